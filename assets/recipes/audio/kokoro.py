"""The speech synthesiser, Kokoro-82M. What it has once said is kept in the recipes' environment."""

import hashlib
import json
import sys
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

from .samples import Samples

RATE = 24_000
MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES = Path(sys.prefix) / "kokoro-js-1.2.1.tgz"  # its author's npm package, which the Makefile fetches
TAKES = Path(sys.prefix) / "takes"


@cache
def _model() -> onnxruntime.InferenceSession:
    return onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))


@cache
def _tokens() -> dict[str, int]:
    return dict(json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"])


@cache
def _styles() -> dict[str, NDArray[np.float32]]:
    """By voice. Each has a row for every number of tokens."""
    with tarfile.open(VOICES) as package:
        return {
            Path(member.name).stem: np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)
            for member in package
            if member.name.startswith("package/voices/") and (file := package.extractfile(member))
        }


def _style(blend: dict[str, float], tokens: int) -> NDArray[np.float32]:
    if unknown := [name for name in blend if name not in _styles()]:
        sys.exit(f"Kokoro has no voice {unknown[0]}. Choose from: {', '.join(sorted(_styles()))}.")
    rows = [_styles()[name][tokens] for name in blend]
    return np.asarray(np.average(rows, axis=0, weights=list(blend.values())), np.float32)


def synthesise(phonemes: str, blend: dict[str, float], speed: float) -> Samples:
    """The voice is the weighted mean of those in `blend`. It can say 500 phonemes at a time."""
    wanted = json.dumps([phonemes, blend, round(speed, 3)], sort_keys=True)
    take = TAKES / f"{hashlib.sha256(wanted.encode()).hexdigest()[:24]}.npy"
    if not take.exists():
        tokens = [_tokens()[each] for each in phonemes if each in _tokens()]
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]]),
            "style": _style(blend, len(tokens)),
            "speed": np.array([speed], np.float32),
        }
        TAKES.mkdir(exist_ok=True)
        np.save(unfinished := take.with_suffix(".new.npy"), _model().run(None, inputs)[0].ravel())
        unfinished.replace(take)
    return np.asarray(np.load(take), np.float64)
