"""Whether a clip says what it should. Whisper listens, and is told only the language."""

import hashlib
import re
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from scipy import signal

from .kokoro import TAKES
from .phonemes import phonemes
from .samples import Samples
from .script import Reading, Script

MODEL_RATE = 16_000
WINDOW = 12  # seconds, at least. Whisper takes four times as long over its usual 30, most of them silence

# A larger one is asked only when the one before it has misheard.
MODELS = {
    "en": ("openai/whisper-tiny", "openai/whisper-small"),
    "fr": ("openai/whisper-base", "openai/whisper-small"),
}

_SIGNS = {"en": {"v": "volts", "%": "percent"}, "fr": {"v": "volts", "%": "pour cent"}}  # after a number
_SAME_SOUNDS = {"fr": str.maketrans("ɛɔœ", "eoø", "ə")}  # as speakers differ, and spellings with them


@dataclass(frozen=True)
class Hearing:
    model: str
    transcript: str
    words: int  # that were written
    errors: int  # words to add, drop or replace, of which a homophone is one
    understood: bool  # it has the same words, or words that sound the same


@cache
def _whisper(name: str) -> tuple[Any, Any]:
    """With weights of 8 bits, which are kept in the recipes' environment."""
    transformers, ctranslate2 = import_module("transformers"), import_module("ctranslate2")
    transformers.logging.set_verbosity_error()
    if not (folder := Path(sys.prefix) / Path(name).name).exists():
        unfinished = folder.with_suffix(".new")
        ctranslate2.converters.TransformersConverter(name).convert(
            unfinished, quantization="int8", force=True
        )
        unfinished.rename(folder)
    return transformers.WhisperProcessor.from_pretrained(name), ctranslate2.models.Whisper(str(folder))


def transcribe(samples: Samples, rate: int, language: str, name: str) -> str:
    """Up to half a minute of speech."""
    kept = TAKES / f"{hashlib.sha256(samples.tobytes() + f'{language} {name}'.encode()).hexdigest()[:24]}.txt"
    if not kept.exists():
        (processor, model), seconds = _whisper(name), len(samples) // rate
        resampled = signal.resample_poly(samples, MODEL_RATE, rate)
        features = processor(resampled, sampling_rate=MODEL_RATE, return_tensors="np").input_features
        window = features[..., : 100 * max(seconds + 3, WINDOW)].copy()
        (result,) = model.generate(
            import_module("ctranslate2").StorageView.from_array(window),
            [["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]],
            beam_size=1,
            max_length=40 + 14 * seconds,
        )
        kept.write_text(processor.decode(result.sequences_ids[0]).strip(), encoding="utf-8")
    return kept.read_text(encoding="utf-8")


def words_of(text: str, language: str) -> list[str]:
    """With no case or punctuation, and with numbers and their units in letters."""
    spell = import_module("num2words").num2words
    text = text.lower().replace("’", "'").replace("œ", "oe")
    text = re.sub(r"(?<=\d)\s?(v\b|%)", lambda sign: f" {_SIGNS[language][sign[1]]}", text)
    text = re.sub(r"\d+", lambda number: f" {spell(int(number[0]), lang=language)} ", text)
    return re.findall(r"\w+(?:'\w+)*", text)


def word_errors(written: list[str], heard: list[str]) -> int:
    row = list(range(len(heard) + 1))
    for count, word in enumerate(written, start=1):
        above, row = row, [count]
        for at, other in enumerate(heard):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def _sound_alike(written: list[str], heard: list[str], script: Script, reading: Reading) -> bool:
    """Word by word, or else run together, since each way hides differences that nobody could hear.

    A sound that ends one word and starts the next is said once.
    """

    def sounds(words: list[str], between: str) -> str:
        spelt = script.spelt(" ".join(words), reading.language).replace(" ", between)
        bare = re.sub("[ˈˌː ,]", "", phonemes(spelt, reading.timbre.accent))
        return re.sub(r"(.)\1+", r"\1", bare.translate(_SAME_SOUNDS.get(reading.language, {})))

    return any(sounds(written, between) == sounds(heard, between) for between in (", ", " "))


def listen(clip: Path, times: list[int], reading: Reading, script: Script) -> Hearing:
    """A long clip is heard a piece at a time. Its pieces start and end at `times`, in milliseconds."""
    samples, rate = soundfile.read(clip)
    parts = np.split(samples, [time * rate // 1000 for time in times[1:-1] if times[-1] > 25_000])
    written = words_of(" ".join(reading.pieces), reading.language)
    for name in MODELS[reading.language]:
        transcript = " ".join(transcribe(part, rate, reading.language, name) for part in parts)
        heard = words_of(script.with_names(transcript), reading.language)
        errors = word_errors(written, heard)
        if understood := not errors or (bool(heard) and _sound_alike(written, heard, script, reading)):
            break
    return Hearing(name, transcript, len(written), errors, understood)
