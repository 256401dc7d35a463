import miniaudio
import numpy as np
import pytest

from fabrik.content.texts import read_texts
from tests.places import PROJECT

RATE = 44_100
SOUNDS = PROJECT / "assets" / "sounds"
LOOPS = sorted([*SOUNDS.glob("music/*.ogg"), *SOUNDS.glob("ambience/*.ogg")])
GESTURES = "turn", "slide", "swing", "press", "plug", "rub"
UNHEARD = 0.003  # -50 dBFS: compression leaves a step smaller than this at any seam


def decoded(file):
    sound = miniaudio.decode(file.read_bytes(), miniaudio.SampleFormat.SIGNED16, 2, RATE)
    return np.frombuffer(sound.samples, np.int16).reshape(-1, 2)


def peak(frames):
    return max(int(frames.max()), -int(frames.min())) / 32_768


def around_the_seam(frames, seconds):
    reach = round(seconds * RATE)
    return np.concatenate([frames[-reach:], frames[:reach]]) / 32_768


def clicks(frames):
    bends = np.abs(np.diff(around_the_seam(frames, 0.05), 2, axis=0)).max(axis=1)
    before, seam, after = np.split(bends, [len(bends) // 2 - 1, len(bends) // 2 + 1])
    return seam.max() > max(UNHEARD, before.max(), after.max())


def dips(frames):
    levels = around_the_seam(frames, 0.1).reshape(20, -1).std(axis=1)
    return levels[9:11].min() < 0.4 * min(np.median(levels[:9]), np.median(levels[11:]))


@pytest.mark.parametrize("file", LOOPS, ids=lambda file: file.stem)
def test_a_loop_joins_without_a_click_or_a_dip_and_leaves_headroom(file):
    frames = decoded(file)
    assert not clicks(frames)
    assert not dips(frames)
    assert 0.02 < peak(frames) < 0.5


def test_a_loop_that_is_cut_short_or_padded_is_noticed():
    frames = decoded(SOUNDS / "ambience" / "hum.ogg")
    assert clicks(frames[:-200])
    assert dips(np.pad(frames, ((0, 512), (0, 0))))


def test_every_effect_is_heard_and_none_clips():
    peaks = {file.stem: peak(decoded(file)) for file in SOUNDS.glob("effects/*.ogg")}
    assert peaks
    assert {name: found for name, found in peaks.items() if not 0.02 < found < 0.6} == {}


@pytest.mark.parametrize("gesture", GESTURES)
def test_a_tick_is_brief_and_far_quieter_than_its_stop(gesture):
    tick, stop = (decoded(SOUNDS / "effects" / f"{gesture}_{kind}.ogg") for kind in ("tick", "stop"))
    assert 0.03 <= len(tick) / RATE <= (0.16 if gesture == "rub" else 0.09)
    assert peak(tick) < peak(stop) / 2


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_stop_has_a_caption_and_a_tick_has_none(language):
    texts = read_texts(PROJECT / "assets" / "text" / f"{language}.json").by_key
    assert [gesture for gesture in GESTURES if f"sound.{gesture}_stop" not in texts] == []
    assert [gesture for gesture in GESTURES if f"sound.{gesture}_tick" in texts] == []
