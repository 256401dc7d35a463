"""Speak one line, again and again until it is understood."""

import shutil
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy import signal

from .kokoro import RATE, synthesise
from .listening import Hearing, listen
from .loudness import save_at_lufs
from .phonemes import phonemes
from .radio import KEY_UP, transmit
from .samples import Samples, band_pass, level, trim
from .script import Reading, Script, Timbre, sentences_of

LOUDNESS = -19.0  # LUFS
BAND = (60, 10_500)  # Hz: all of a voice, without the model's rumble
PAUSE = 0.32  # seconds between two cues
SENTENCE_PAUSE = 0.22

# For each take: its pace as a ratio to the voice's, and whether each sentence is spoken by itself.
MANNERS = ((1.0, False), (0.92, True), (0.86, False), (1.04, True))


@dataclass(frozen=True)
class Take:
    number: int
    times: list[int]  # milliseconds: when each piece starts, and when the clip ends
    hearing: Hearing


def _joined(pieces: list[Samples], pause: float) -> Samples:
    gap = np.zeros(round(pause * RATE))
    return np.concatenate([part for piece in pieces for part in (gap, piece)][1:])


def _at_pitch(sounds: str, timbre: Timbre, pace: float) -> Samples:
    """A higher voice is spoken slowly and played fast, which leaves it at its own pace."""
    percent = round(100 * 2 ** (timbre.pitch / 12))
    spoken = synthesise(sounds, timbre.blend, timbre.pace * pace * 100 / percent)
    return np.asarray(signal.resample_poly(spoken, 100, percent))


def _speak(reading: Reading, script: Script, pace: float, apart: bool, file: Path) -> list[int]:
    def said(text: str) -> Samples:
        sounds = phonemes(script.spelt(text, reading.language), reading.timbre.accent)
        spoken = _at_pitch(sounds, reading.timbre, pace)
        return level(trim(band_pass(spoken, RATE, BAND), RATE), RATE, LOUDNESS)

    parts = (sentences_of(text) if apart else [text] for text in reading.pieces)
    pieces = [_joined(list(map(said, texts)), SENTENCE_PAUSE) for texts in parts]
    speech = _joined(pieces, PAUSE)
    clip = transmit(speech, RATE, seed=1) if reading.radio else speech
    save_at_lufs(file, clip, RATE, LOUDNESS)
    lengths = (len(piece) / RATE + PAUSE for piece in pieces[:-1])
    starts = accumulate(lengths, initial=KEY_UP if reading.radio else 0.0)
    return [int(seconds * 1000) for seconds in (*starts, len(clip) / RATE)]


def record(reading: Reading, script: Script, clip: Path) -> Take:
    """The first take that is understood is saved as `clip`. If none is, the last is only returned."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "take.ogg")
        for number, (pace, apart) in enumerate(MANNERS, start=1):
            times = _speak(reading, script, pace, apart, file)
            take = Take(number, times, listen(file, times, reading, script))
            if take.hearing.understood:
                clip.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, clip)
                break
    return take
