"""Check by ear that the shipped clips say what the script says. Whisper listens, and never sees the script.

From `assets`: `python -m recipes.audio.listening`, with line ids to hear only those. It exits with 1 when
a line is garbled. It needs an environment of its own, as these are too heavy for `requirements.txt`:
`pip install torch transformers pyloudnorm scipy soundfile`. The model, of 1 GB, is fetched on first use.
"""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

import numpy as np
import soundfile
from scipy import signal

from .samples import Samples
from .script import Line, read_script
from .subtitles import clip_path

MODEL = "openai/whisper-small"
MODEL_RATE = 16_000

# What a listener may write for a proper name or a true homophone, and the script's spelling of it.
SOUNDS_ALIKE = {
    "lefabriek": "la fabrik",
    "cant": "can not",
    "alright": "all right",
}


@dataclass(frozen=True)
class Hearing:
    line: Line
    transcript: str
    written: list[str]
    heard: list[str]
    lufs: float
    peak: float

    @property
    def errors(self) -> int:
        """The fewest words to add, drop or replace to turn what was heard into what was written."""
        row = list(range(len(self.heard) + 1))
        for count, written in enumerate(self.written, start=1):
            above, row = row, [count]
            for at, heard in enumerate(self.heard):
                row.append(min(above[at] + (written != heard), above[at + 1] + 1, row[at] + 1))
        return row[-1]

    @property
    def garbled(self) -> bool:
        return respelt(self.heard) != respelt(self.written)


def respelt(words: list[str]) -> str:
    text = f" {' '.join(words)} "
    for other, usual in SOUNDS_ALIKE.items():
        text = text.replace(f" {other} ", f" {usual} ")
    return text


def load_listener() -> Callable[[Line], Hearing]:
    transformers = import_module("transformers")
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    processor = transformers.WhisperProcessor.from_pretrained(MODEL)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL)

    def transcribe(samples: Samples, rate: int) -> str:
        resampled = signal.resample_poly(samples, MODEL_RATE, rate)
        features = processor(resampled, sampling_rate=MODEL_RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=80)
        return str(processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()

    def words(text: str) -> list[str]:
        """Whisper's own normaliser: no punctuation, numbers in digits, American spelling."""
        plain = processor.tokenizer.normalize(text)
        return re.sub(r"(?<=\d) ?(v|volts?)\b", " volts", plain).split()  # it may write "24V"

    def listen(line: Line) -> Hearing:
        samples, rate = soundfile.read(clip_path(line))
        transcript = transcribe(samples, rate)
        lufs = import_module("pyloudnorm").Meter(rate).integrated_loudness(samples)
        return Hearing(line, transcript, words(line.english), words(transcript), lufs, np.abs(samples).max())

    return listen


def summarise(hearings: list[Hearing]) -> None:
    errors, words = sum(each.errors for each in hearings), sum(len(each.written) for each in hearings)
    print(f"{sum(not each.errors for each in hearings)} of {len(hearings)} lines word for word")
    print(f"word error rate {errors / words:.2%} ({errors} of {words} words, names and homophones included)")
    loudness, peaks = [each.lufs for each in hearings], [each.peak for each in hearings]
    print(f"loudness {min(loudness):.1f} to {max(loudness):.1f} LUFS")
    print(f"peaks {min(peaks):.2f} to {max(peaks):.2f}")


def main() -> None:
    lines = read_script().choose(sys.argv[1:])
    hearings = []
    for hearing in map(load_listener(), lines):
        hearings.append(hearing)
        if hearing.errors:
            print(f"{hearing.line.id}: {'garbled' if hearing.garbled else 'sounds alike'}")
            print(f"  written: {hearing.line.english}\n  heard:   {hearing.transcript}")
    summarise(hearings)
    if garbled := [each.line.id for each in hearings if each.garbled]:
        sys.exit(f"Garbled: {', '.join(garbled)}. Try another `take`, a [pronounce] entry, or other words.")


if __name__ == "__main__":
    main()
