"""Speak `script.toml` in Piper's synthetic voices. From `assets`: `python -m recipes.audio.speech`.

Given line ids, it speaks only those, and any line that is new or whose English has changed.
"""

import sys
from functools import cache
from importlib import import_module

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy import signal

from .loudness import save_at_lufs
from .radio import KEY_UP, transmit
from .samples import Samples, band_pass, level, trim
from .script import Line, Script, Voice, read_script
from .subtitles import Cue, clip_path, recorded_cues, write_dialogues

RATE = 22_050
LOUDNESS = -19.0  # LUFS
BAND = (60, 10_500)  # Hz: all of a voice, without the models' rumble
SENTENCE_PAUSE = 0.18
CUE_PAUSE = 0.28


@cache
def download(model: str) -> str:
    hf_hub_download("rhasspy/piper-voices", f"{model}.json")  # Piper looks for it beside the model
    return str(hf_hub_download("rhasspy/piper-voices", model))


def join(pieces: list[Samples], pause: float) -> Samples:
    gap = np.zeros(round(pause * RATE))
    return np.concatenate([part for piece in pieces for part in (gap, piece)][1:])


def say(piper: PiperVoice, voice: Voice, text: str) -> Samples:
    # Resampling shifts pitch and pace together, so the model's own pace makes up for it.
    config = SynthesisConfig(length_scale=voice.pitch / voice.pace, noise_scale=0.55, noise_w_scale=0.6)
    sentences = []
    for chunk in piper.synthesize(text, config):
        shifted = signal.resample_poly(
            chunk.audio_float_array, RATE // 50, round(chunk.sample_rate * voice.pitch / 50)
        )
        sentences.append(level(trim(band_pass(shifted, RATE, BAND), RATE), RATE, LOUDNESS))
    return join(sentences, SENTENCE_PAUSE)


def record(script: Script, line: Line) -> list[Cue]:
    """Save a line's clip, and return its timed cues."""
    # A model takes its seed as it loads. Loading for each line keeps an edit from changing the others.
    import_module("onnxruntime").set_seed(line.take)
    piper = PiperVoice.load(download(line.voice.model))
    pieces = [say(piper, line.voice, script.spoken(text)) for text in line.cues]
    speech = join(pieces, CUE_PAUSE)
    clip = transmit(speech, RATE, line.take) if line.voice.radio else speech
    save_at_lufs(clip_path(line), clip, RATE, LOUDNESS)

    cues, start = [], KEY_UP if line.voice.radio else 0.0
    for text, piece in zip(line.cues, pieces, strict=True):
        end = min(start + len(piece) / RATE + CUE_PAUSE, len(clip) / RATE)
        cues.append(Cue(line, text, int(start * 1000), int(end * 1000)))
        start = end
    return cues


def main() -> None:
    script = read_script()
    chosen = script.choose(sys.argv[1:])
    cues: list[Cue] = []
    for line in script.lines:
        timed = [] if line in chosen else recorded_cues(line)
        if not timed:
            timed = record(script, line)
            print(f"{line.id:20}{timed[-1].end / 1000:4.1f} s")
        cues += timed
    write_dialogues(script.voices, script.lines, cues)
    if overlong := sorted({cue.line.id for cue in cues if cue.end / 1000 > cue.line.longest}):
        sys.exit(f"Too long: {', '.join(overlong)}. Cut some words, or raise `longest` in script.toml.")


if __name__ == "__main__":
    main()
