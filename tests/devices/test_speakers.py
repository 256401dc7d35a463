"""Real playback, into the null sink of a PulseAudio server of the test's own."""

import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from attrs import evolve

from fabrik.content.clips import RATE
from fabrik.devices.outputs import OutputError
from fabrik.devices.speakers import LOST_DEVICE, NO_DEVICE, Speakers
from fabrik.game.input import Input

# The game's clock barely moves here, so only the device's own word can end the line.
PLAYER = """
import sys, time
from fabrik.devices import outputs
from fabrik.devices.speakers import Speakers
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.input import Input
from fabrik.game.manager import GameManager

game = GameManager(load_content())
Run(game).until(lambda: game.is_in("ebike:done"))
game.listeners.append(lambda step: print(step.event))
speakers = Speakers(game.content.assets, sys.exit, lambda: outputs.open_output(getattr(outputs, sys.argv[1])))
speakers.open()
speakers.follow(game.world.speech, [])
while (ended := speakers.ended(game.world.speech)) is None:
    time.sleep(0.02)
game.tick(Input(audio_ended=ended))
print(game.active["ebike"])
time.sleep(0.3)
speakers.close()
"""


@pytest.fixture
def sound_server(tmp_path_factory):
    if not shutil.which("pulseaudio"):
        pytest.skip("PulseAudio is not installed")
    home = tmp_path_factory.mktemp("pulse")
    (home / ".asoundrc").write_text("pcm.!default { type pulse }\n")
    env = os.environ | {
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "PULSE_SERVER": f"unix:{home}/socket",
    }
    modules = [
        "-L",
        f"module-native-protocol-unix socket={home}/socket auth-anonymous=1",
        "-L",
        "module-null-sink",
    ]
    command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", *modules]
    server = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL)
    while subprocess.run(["pactl", "info"], env=env, capture_output=True).returncode:
        assert server.poll() is None
        time.sleep(0.1)
    yield env
    server.terminate()
    server.wait()


def loudness(data):
    samples = np.frombuffer(data[: len(data) // 882 * 882], np.int16).astype(float)
    return np.sqrt((samples.reshape(-1, 441) ** 2).mean(axis=1))


@pytest.mark.parametrize("output", ["SimpleaudioOutput", "MiniaudioOutput"])
def test_a_line_is_really_played_and_its_end_moves_the_machine(sound_server, content, tmp_path, output):
    if output == "SimpleaudioOutput":
        pytest.importorskip("simpleaudio")
    listen = [
        "parec",
        "-d",
        "null.monitor",
        "--latency-msec=10",
        "--channels=1",
        f"--rate={RATE}",
        "--format=s16le",
    ]
    with (tmp_path / "heard").open("wb") as heard:
        recorder = subprocess.Popen(listen, env=sound_server, stdout=heard)
        try:
            command = [sys.executable, "-c", PLAYER, output]
            done = subprocess.run(command, env=sound_server, capture_output=True, text=True, timeout=120)
        finally:
            recorder.terminate()
            recorder.wait()
    assert "audio.ended.ebike_fixed" in done.stdout, done.stderr
    assert done.stdout.endswith("['complete']\n")
    # The energy is compared, since a busy machine may put gaps in the sound.
    recorded, spoken = (
        loudness((tmp_path / "heard").read_bytes()),
        loudness(content.assets.clip("ebike_fixed").samples),
    )
    assert (recorded**2).sum() == pytest.approx((spoken**2).sum(), rel=0.25)


class Recorded:
    """An output that only remembers what it was given."""

    def __init__(self):
        self.played, self.playing, self.gone = [], True, False

    def play(self, samples):
        if self.gone:
            raise OutputError
        self.played.append(samples)
        return self

    def is_playing(self):
        return self.playing

    def stop(self):
        self.playing = False

    close = stop


def play(game, speakers, seconds):
    for _ in range(round(seconds * 60)):
        game.tick(evolve(Input(), audio_ended=speakers.ended(game.world.speech)))
        speakers.follow(game.world.speech, game.sounds)


def opened(game, output):
    said = []
    speakers = Speakers(game.content.assets, said.append, lambda: output)
    speakers.open()
    return speakers, said


def test_with_no_device_it_says_so_once_and_lines_last_as_long_as_their_clips(game):
    speakers, said = opened(game, None)
    play(game, speakers, game.length_of("welcome") - 0.05)
    assert game.lines[0] == "welcome"
    play(game, speakers, 0.1)
    assert (game.lines, said) == (["go_to_square"], [NO_DEVICE])


def test_a_pause_stops_the_line_and_it_goes_on_from_there(game):
    speakers, _ = opened(game, output := Recorded())
    play(game, speakers, 2)
    speakers.hush()
    assert not output.playing
    play(game, speakers, 1 / 60)
    assert game.lines[0] == "welcome"
    assert output.played[-1] == game.content.assets.clip("welcome").after(2 + 1 / 60)


def test_a_device_that_swallows_sounds_at_once_does_not_cut_lines_short(game):
    speakers, _ = opened(game, output := Recorded())
    output.playing = False
    play(game, speakers, 0.1)
    assert game.lines[0] == "welcome"


def test_a_device_that_goes_costs_one_sentence(game):
    speakers, said = opened(game, output := Recorded())
    output.gone = True
    play(game, speakers, 20)
    assert (game.lines, said) == ([], [LOST_DEVICE])
