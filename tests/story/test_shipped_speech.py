import json
import tomllib

import numpy as np
import pytest

from assets.recipes.audio.ledger import Ledger
from assets.recipes.audio.script import read_script
from fabrik.content.dialogues import read_dialogues
from fabrik.content.sound.clips import RATE, read_clip
from fabrik.content.subtitles.reader import read_subtitles
from tests.places import PROJECT

ASSETS = PROJECT / "assets"
MANIFEST = ASSETS / "sounds/dialogue/dialogues.json"
LANGUAGES = ("en", "fr")
FRAME = RATE // 10
FREQUENCIES = np.fft.rfftfreq(FRAME, 1 / RATE)


@pytest.fixture(scope="module")
def dialogues():
    return read_dialogues(MANIFEST, ASSETS)


@pytest.fixture(scope="module")
def sounds(dialogues):
    """By line and language."""
    clips = {(line.id, "en"): line.audio for line in dialogues.lines.values()}
    clips |= {(name, "fr"): MANIFEST.parent / f"fr/{name}.ogg" for name in dialogues.lines}
    return {
        key: np.frombuffer(read_clip(clip).samples, np.int16) / np.float32(32768)
        for key, clip in clips.items()
    }


@pytest.fixture(scope="module")
def spectra(sounds):
    """The power of each clip, by tenth of a second and by frequency."""
    return {
        name: np.abs(np.fft.rfft(sound[: -(len(sound) % FRAME) or None].reshape(-1, FRAME))) ** 2
        for name, sound in sounds.items()
    }


def cues_in(language, dialogues):
    by_voice = {voice.id: read_subtitles(voice.subtitles[language]) for voice in dialogues.voices.values()}
    return {line.id: [by_voice[line.voice.id][at] for at in line.cues] for line in dialogues.lines.values()}


def loudness(spectrum):
    """Close to BS.1770, give or take a constant: treble counts for more, and pauses do not count."""
    power = spectrum @ np.interp(FREQUENCIES, [20, 100, 500, 1000, 2000, 4000], [0, 0.8, 1, 1.17, 2, 2.5])
    blocks = np.convolve(power, np.ones(4), "valid")
    return 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean())


def test_at_least_forty_lines_are_spoken(dialogues):
    assert len(dialogues.lines) >= 40


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_has_cues_in_order_that_end_with_its_clip(dialogues, sounds, language):
    for name, cues in cues_in(language, dialogues).items():
        times = [time for cue in cues for time in (cue.start, cue.end)]
        assert cues and all(cue.start < cue.end for cue in cues), name
        assert times == sorted(times) and abs(len(sounds[name, language]) / RATE - times[-1]) < 0.01, name


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_subtitles_are_the_script(dialogues, language):
    script = tomllib.loads((ASSETS / "recipes/audio/script.toml").read_text(encoding="utf-8"))
    written = {name: [cue[language] for cue in line["cues"]] for name, line in script["lines"].items()}
    shown = {name: [cue.text for cue in cues] for name, cues in cues_in(language, dialogues).items()}
    assert shown == written


def test_every_clip_is_a_take_of_the_scripts_present_words_that_was_understood():
    ledger = Ledger(ASSETS, script := read_script())
    stale = [each.clip for each in script.readings() if not ledger.is_current(each)]
    assert [clip for clip in stale if not ledger.recording_for(clip)] == [], "run `make voices`"


def test_no_line_is_louder_than_the_others(spectra):
    levels = {name: loudness(spectrum) for name, spectrum in spectra.items()}
    usual = np.median(list(levels.values()))
    assert [name for name, level in levels.items() if abs(level - usual) > 1] == []


def test_no_line_clips(sounds):
    assert [name for name, sound in sounds.items() if not 0.2 < np.abs(sound).max() < 0.85] == []


def test_only_the_narrator_is_marked_as_on_the_radio():
    voices = json.loads(MANIFEST.read_text(encoding="utf-8"))["voices"]
    assert [voice["id"] for voice in voices if voice.get("radio")] == ["narrator"]


def test_the_narrator_keeps_to_the_radio_band_and_the_others_do_not(dialogues, spectra):
    beyond = (FREQUENCIES < 200) | (FREQUENCIES > 4000)
    for (name, _), spectrum in spectra.items():
        share = spectrum[:, beyond].sum() / spectrum.sum()
        assert share < 0.01 if dialogues.lines[name].voice.id == "narrator" else share > 0.02, name
