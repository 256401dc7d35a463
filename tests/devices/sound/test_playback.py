"""The speakers, with the real mixer, on a device that is only pulled by the test."""

import threading

import numpy as np
import pytest
import soundfile

from fabrik.content.sound.clips import RATE
from fabrik.devices.sound import playback as module
from fabrik.devices.sound.mixer import Channel, Mixer
from fabrik.devices.sound.playback import LOST_DEVICE, NO_DEVICE, SoundPlayer
from fabrik.game.input import Input
from fabrik.game.narrative import speech
from tests.playing import Playing


class Device:
    mixes_voices = True

    def __init__(self):
        self.mixer, self.lines, self.alive = Mixer(), [], True

    def speak(self, clip):
        self.lines.append(clip)
        return self.mixer.add(Channel(clip, (1, 1)))

    def close(self):
        self.alive = False


class Room:
    def __init__(self, game, device):
        self.game, self.device, self.told = game, device, []
        self.sound_player = SoundPlayer(
            game, self.told.append, lambda: device if device and device.alive else None
        )
        self.sound_player.open()

    def play(self, seconds):
        """What was heard."""
        heard = b""
        for _ in range(round(seconds * 60)):
            self.game.tick(Input(audio_ended=self.sound_player.ended()))
            self.sound_player.follow()
            if self.device and self.device.alive:
                heard += self.device.mixer.render(RATE // 60)
        return np.frombuffer(heard, np.int16) / 32768


@pytest.fixture
def game(game):
    """Two lines are waiting, and the first has not begun."""
    game.world.speech.queue.clear()
    for line in ("first_job", "go_to_square"):
        speech.enqueue(game.world.speech, line, "game")
    return game


@pytest.fixture
def room(game, monkeypatch):
    monkeypatch.setattr(module, "monotonic", lambda: game.world.seconds)
    monkeypatch.setattr(module, "_PATIENCE", 30)  # the test's ticks take no time
    room = Room(game, Device())
    yield room
    room.sound_player.close()


def test_with_no_device_it_says_so_once_and_lines_last_as_long_as_their_clips(game):
    room = Room(game, None)
    room.play(game.length_of("first_job") - game.world.speech.queue[0].ticks / 60 - 0.05)
    assert game.lines[0] == "first_job"
    room.play(0.1)
    assert (game.lines, room.told) == (["go_to_square"], [NO_DEVICE])


def test_a_pause_silences_all_and_the_line_goes_on_from_there(room, game):
    room.play(1)
    room.sound_player.pause()
    room.device.mixer.render(500)
    assert not any(room.device.mixer.render(RATE))
    room.play(1 / 60)
    left = game.length_of("first_job") - game.world.speech.queue[0].ticks / 60
    assert room.device.lines[-1].seconds == pytest.approx(left, abs=0.01)


def test_a_voice_that_lingers_after_a_stop_is_not_talked_over(room, game):
    room.device.mixes_voices = False
    room.play(0.1)
    game.tick(Input(skip=True))
    room.play(0.25)
    assert len(room.device.lines) == 1
    room.play(0.1)
    assert room.device.lines[1].seconds == pytest.approx(game.length_of("go_to_square"), abs=0.01)
    peak = np.abs(np.frombuffer(room.device.lines[1].samples, np.int16)).max() / 32768
    assert room.device.mixer.ceiling + peak < 1


def test_a_device_that_swallows_sounds_at_once_does_not_cut_lines_short(room, game):
    room.play(0.1)
    room.device.mixer.render(10 * RATE)
    room.play(0.1)
    assert game.lines[0] == "first_job"


def test_the_game_goes_on_while_a_line_is_decoded_and_none_of_it_is_lost(room, game, monkeypatch):
    decoded, voiced = threading.Event(), module.voiced
    monkeypatch.setattr(module, "_PATIENCE", 0)
    monkeypatch.setattr(module, "voiced", lambda *clip, **how: decoded.wait(30) and voiced(*clip, **how))
    room.play(0.1)
    assert room.device.lines == []
    decoded.set()
    while not room.device.lines:
        room.sound_player.follow()
        room.device.mixer.render(1)
    assert room.device.lines[0].seconds == pytest.approx(game.length_of("first_job"), abs=0.01)


def test_a_device_that_goes_costs_one_sentence_and_is_taken_up_when_it_is_back(room, game):
    room.play(0.5)
    room.device.alive = False
    room.play(15)
    assert (game.lines, room.told) == ([], [LOST_DEVICE])
    room.device.alive, room.device.mixer = True, Mixer()
    room.play(9)
    speech.enqueue(game.world.speech, "lost", "game")
    assert (np.abs(room.play(1)).max() > 0.05, room.told) == (True, [LOST_DEVICE])


def test_a_voice_is_audible_only_with_a_device_a_volume_and_a_clip_that_decodes(room, game, monkeypatch):
    player = room.sound_player
    room.play(0.1)
    assert (player.is_audible, Room(game, None).sound_player.is_audible) == (True, False)
    player.volumes.voice = 0
    assert not player.is_audible
    player.volumes.voice = 0.1
    monkeypatch.setattr(type(game.content.assets), "clip", lambda *_: None)
    game.tick(Input(skip=True))
    room.play(0.1)
    assert (game.lines, player.is_audible) == (["go_to_square"], False)


@pytest.mark.parametrize("only", ["music", "effects", "voice", None])
def test_each_volume_is_its_own(room, only):
    for name in ("music", "effects", "voice"):
        setattr(room.sound_player.volumes, name, float(name == only))
    room.play(1 / 60)
    room.sound_player._spatial._loader.submit(int).result()  # the loops are decoded on that thread
    loudest = np.abs(room.play(0.5)).max()
    assert (loudest > 0.005, bool(np.any(np.frombuffer(room.device.lines[0].samples, np.int16)))) == (
        bool(only),
        only == "voice",
    )


def test_a_line_is_spoken_by_the_voice_of_the_players_language(copy):
    voices = copy.folder / "assets/sounds/dialogue"
    (voices / "fr").mkdir()
    soundfile.write(voices / "fr/first_job.wav", np.full(RATE // 4, 0.5), RATE)
    game = Playing(copy.load())
    for language, seconds in (("fr", 0.25), ("en", game.length_of("first_job"))):
        game.world.speech.queue.clear()
        speech.enqueue(game.world.speech, "first_job", "game")
        player = (room := Room(game, Device())).sound_player
        player.language = language
        while not room.device.lines:
            player.follow()
        assert room.device.lines[0].seconds == pytest.approx(seconds, abs=0.02)
