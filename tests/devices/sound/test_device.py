"""Real playback, into the null sink of a PulseAudio server of the test's own."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from fabrik.content.sound.clips import RATE, read_clip
from fabrik.devices.sound.playback import LOST_DEVICE
from tests.devices.sound.sound_server import pulseaudio

# A second and a half that rises from 700 Hz, so that no stretch of it is like another, or like its reverse.
SECONDS = np.arange(RATE * 3 // 2) / RATE
WHISTLE = 0.5 * np.sin(2 * np.pi * (700 + 500 * SECONDS) * SECONDS)

OPEN = """
import json, sys, time
from pathlib import Path
from fabrik.devices.sound import device, playback
from fabrik.game.content import load_content
from fabrik.game.input import Input
from fabrik.game.manager import GameManager

game = GameManager(load_content(Path(sys.argv[2])))
game.restore(json.loads(input()))
game.listeners.append(lambda step: print(step.event))
opened = device.open_output(mix_voices=sys.argv[1] == "miniaudio")
sound_player = playback.SoundPlayer(game, print, lambda: opened)
sound_player.volumes.music = sound_player.volumes.effects = 0.1
sound_player.open()
"""

# The game's clock stands still here, so only the device's own word can end the line.
ONE_LINE = """
while sound_player.follow() or (ended := sound_player.ended()) is None:
    time.sleep(0.02)
game.tick(Input(audio_ended=ended))
print(game.active["ebike"], opened.mixes_voices)
time.sleep(0.3)
sound_player.close()
"""

PLAY_ON = """
sound_player.follow()
print("playing", flush=True)
input()
playback._DEAD = 0.3
while sound_player._output or game.active["ebike"] != ["complete"]:
    game.tick(Input(audio_ended=sound_player.ended()))
    sound_player.follow()
    time.sleep(0.005)
sound_player.close()
print(game.active["ebike"])
"""


@pytest.fixture
def sound_server(tmp_path_factory):
    if not shutil.which("pulseaudio"):
        pytest.skip("PulseAudio is not installed")
    with pulseaudio(tmp_path_factory.mktemp("pulse")) as running:
        yield running


@pytest.fixture
def last_line(at):
    """A save in which the e-bike's mission waits for its last line, which has just begun."""
    game = at("ebike:done")
    game.wait_until(lambda: game.lines == ["ebike_fixed"])
    return json.dumps(game.snapshot()) + "\n"


@pytest.fixture(params=["simpleaudio", "miniaudio"])
def output(request):
    if request.param == "simpleaudio":
        pytest.importorskip("simpleaudio")
    return request.param


RECORD = """
import sys, time
from pathlib import Path
from fabrik.content.sound.clips import read_clip
from fabrik.devices.sound.preview_and_record import PreviewRecorder

previewer, clip = PreviewRecorder(), read_clip(Path(sys.argv[1]))
previewer.record()
while not previewer._take:
    time.sleep(0.05)
assert previewer.play(clip, radio=False)
while previewer._playing.is_playing():
    time.sleep(0.05)
time.sleep(0.6)
Path(sys.argv[2]).write_bytes(previewer.finish())
previewer.close()
"""


def test_the_editor_records_from_the_sound_server_what_it_plays_into_it(sound_server, tmp_path):
    """The null sink's monitor is the only microphone."""
    soundfile.write(tmp_path / "line.wav", WHISTLE, RATE)
    command = [sys.executable, "-c", RECORD, tmp_path / "line.wav", tmp_path / "take.wav"]
    subprocess.run(command, env=sound_server[0], check=True, timeout=120)
    take = np.frombuffer(read_clip(tmp_path / "take.wav").samples, np.int16).astype(float)
    assert share_found(WHISTLE, take) > 0.5 > 0.2 >= share_found(WHISTLE[::-1], take)


def share_found(spoken, recorded):
    """How many of a line's loud tenths of a second are in a recording. A busy machine may part them."""
    size, tenth = 1 << len(recorded).bit_length(), RATE // 10
    spectrum, energy = np.fft.rfft(recorded, size), np.cumsum(recorded**2)
    around = np.sqrt(energy[tenth:] - energy[:-tenth] + 1)
    pieces = sorted(spoken[: len(spoken) // tenth * tenth].reshape(-1, tenth), key=np.std)[-10:]
    matches = (
        np.fft.irfft(spectrum * np.fft.rfft(each, size).conj()) / np.linalg.norm(each) for each in pieces
    )
    return np.mean([(match[1 : len(around) + 1] / around).max() > 0.9 for match in matches])


def test_a_line_is_really_played_and_its_end_moves_the_machine(
    sound_server, copy, last_line, tmp_path, output
):
    env = sound_server[0]
    soundfile.write(copy.folder / "assets/sounds/dialogue/ebike_fixed.wav", WHISTLE, RATE)
    listen = f"parec -d null.monitor --latency-msec=10 --channels=1 --rate={RATE} --format=s16le".split()
    with (tmp_path / "heard").open("wb") as heard:
        recorder = subprocess.Popen(listen, env=env, stdout=heard)
        try:
            command = [sys.executable, "-c", OPEN + ONE_LINE, output, copy.folder]
            done = subprocess.run(
                command, env=env, input=last_line, capture_output=True, text=True, timeout=120
            )
        finally:
            recorder.terminate()
            recorder.wait()
    assert "audio.ended.ebike_fixed" in done.stdout, done.stderr
    assert done.stdout.endswith(f"['complete'] {output == 'miniaudio'}\n")
    recorded = np.fromfile(tmp_path / "heard", np.int16).astype(float)
    assert share_found(WHISTLE, recorded) >= 0.7 > 0.2 >= share_found(WHISTLE[::-1], recorded)
    assert np.abs(recorded).max() < 32767


def test_a_sound_server_that_dies_in_play_costs_a_warning(sound_server, small, last_line, output):
    (env, server), pipe = sound_server, subprocess.PIPE
    command = [sys.executable, "-c", OPEN + PLAY_ON, output, small.folder]
    with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as game:
        try:
            print(last_line, end="", file=game.stdin, flush=True)
            assert game.stdout.readline() == "playing\n"
            server.kill()
            server.wait()
            printed, errors = game.communicate("\n", timeout=60)
        finally:
            game.kill()
    assert (game.returncode, printed.count(LOST_DEVICE)) == (0, 1), errors
    assert printed.endswith("['complete']\n")
