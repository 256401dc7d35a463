"""Real playback, into the null sink of a PulseAudio server of the test's own."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from fabrik.content.clips import RATE, read_clip
from fabrik.devices.speakers import LOST_DEVICE
from tests.sound_server import pulseaudio

OPEN = """
import json, sys, time
from fabrik.devices import outputs
from fabrik.devices.speakers import Speakers
from fabrik.game.content import load_content
from fabrik.game.input import Input
from fabrik.game.manager import GameManager

game = GameManager(load_content())
game.restore(json.loads(input()))
game.listeners.append(lambda step: print(step.event))
opened = outputs.open_output(getattr(outputs, sys.argv[1]))
speakers = Speakers(game, print, lambda: opened)
speakers.open()
"""

# The game's clock stands still here, so only the device's own word can end the line.
ONE_LINE = """
while speakers.follow() or (ended := speakers.ended()) is None:
    time.sleep(0.02)
game.tick(Input(audio_ended=ended))
print(game.active["ebike"], opened.mixes_voices)
time.sleep(0.3)
speakers.close()
"""

PLAY_ON = """
speakers.follow()
print("playing", flush=True)
input()
for _ in range(330):
    game.tick(Input(audio_ended=speakers.ended()))
    speakers.follow()
    time.sleep(0.01)
speakers.close()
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


@pytest.fixture(params=["SimpleaudioOutput", "MiniaudioOutput"])
def output(request):
    if request.param == "SimpleaudioOutput":
        pytest.importorskip("simpleaudio")
    return request.param


BOOTH = """
import sys, time
from pathlib import Path
from fabrik.content.clips import read_clip
from fabrik.devices.booth import Booth

booth, clip = Booth(), read_clip(Path(sys.argv[1]))
booth.record()
while not booth._take:
    time.sleep(0.05)
assert booth.play(clip, radio=False)
while booth._playing.is_playing():
    time.sleep(0.05)
time.sleep(0.6)
Path(sys.argv[2]).write_bytes(booth.finish())
booth.close()
"""


def test_the_editor_records_from_the_sound_server_what_it_plays_into_it(sound_server, content, tmp_path):
    """The null sink's monitor is the only microphone."""
    line = min(content.assets.dialogues.lines.values(), key=lambda line: content.assets.length(line.id))
    command = [sys.executable, "-c", BOOTH, line.audio, tmp_path / "take.wav"]
    subprocess.run(command, env=sound_server[0], check=True, timeout=120)
    spoken, take = (
        np.frombuffer(read_clip(file).samples, np.int16).astype(float)
        for file in (line.audio, tmp_path / "take.wav")
    )
    assert share_found(spoken, take) > 0.5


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
    sound_server, content, last_line, tmp_path, output
):
    env = sound_server[0]
    listen = f"parec -d null.monitor --latency-msec=10 --channels=1 --rate={RATE} --format=s16le".split()
    with (tmp_path / "heard").open("wb") as heard:
        recorder = subprocess.Popen(listen, env=env, stdout=heard)
        try:
            command = [sys.executable, "-c", OPEN + ONE_LINE, output]
            done = subprocess.run(
                command, env=env, input=last_line, capture_output=True, text=True, timeout=120
            )
        finally:
            recorder.terminate()
            recorder.wait()
    assert "audio.ended.ebike_fixed" in done.stdout, done.stderr
    assert done.stdout.endswith(f"['complete'] {output == 'MiniaudioOutput'}\n")
    recorded = np.fromfile(tmp_path / "heard", np.int16).astype(float)
    spoken, other = (
        np.frombuffer(content.assets.clip(line).samples, np.int16).astype(float)
        for line in ("ebike_fixed", "farm_fixed")
    )
    assert share_found(spoken, recorded) >= 0.7 > 0.2 >= share_found(other, recorded)
    assert np.abs(recorded).max() < 32767


def test_a_sound_server_that_dies_in_play_costs_a_warning(sound_server, last_line, output):
    (env, server), pipe = sound_server, subprocess.PIPE
    command = [sys.executable, "-c", OPEN + PLAY_ON, output]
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
