"""Filter, level and save mono sound, and choose which sounds a recipe builds."""

import sys
import zlib
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy import ndimage, signal

Samples = NDArray[np.float64]

SOUNDS = Path(__file__).parents[2] / "sounds"
CEILING = 0.75  # Vorbis overshoots the peaks that it is given


def band_pass(samples: Samples, rate: int, band: Sequence[float]) -> Samples:
    return np.asarray(signal.sosfilt(signal.butter(2, band, "bandpass", fs=rate, output="sos"), samples))


def envelope(samples: Samples, rate: int) -> Samples:
    """The RMS of the 20 ms around each sample."""
    return np.asarray(np.sqrt(np.abs(ndimage.uniform_filter1d(samples**2, rate // 50))))


def audible(samples: Samples, rate: int, within_db: float) -> NDArray[np.intp]:
    """The indices where the sound is within so many decibels of its loudest."""
    strength = envelope(samples, rate)
    return np.flatnonzero(strength > strength.max() * 10 ** (-within_db / 20))


def fade(samples: Samples, rate: int, rise: float, fall: float) -> Samples:
    """Ramp both ends to zero, so that neither clicks."""
    time = np.arange(len(samples)) / rate
    return np.asarray(samples * np.minimum(1, np.minimum(time / rise, time[::-1] / fall)))


def trim(samples: Samples, rate: int) -> Samples:
    kept = audible(samples, rate, within_db=42)
    margin = rate // 40
    return fade(samples[max(0, kept[0] - margin) : kept[-1] + margin], rate, 0.005, 0.02)


def level(samples: Samples, rate: int, dbfs: float, ceiling: float = CEILING) -> Samples:
    """Set the RMS of all but the pauses, and duck round any peak that would pass the ceiling."""
    rms = np.sqrt(np.mean(samples[audible(samples, rate, within_db=20)] ** 2))
    scaled = samples * 10 ** (dbfs / 20) / rms
    width = rate // 100
    peaks = ndimage.maximum_filter1d(np.abs(scaled), 2 * width + 1)
    return np.asarray(scaled * ndimage.uniform_filter1d(ceiling / np.maximum(peaks, ceiling), width))


def save(path: Path, samples: Samples, rate: int, compression: float | None = None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples, rate, format="OGG", subtype="VORBIS", compression_level=compression)


def chosen(names: Collection[str]) -> list[str]:
    """The names on the command line, or all of them."""
    if unknown := [name for name in sys.argv[1:] if name not in names]:
        sys.exit(f"No recipe for {', '.join(unknown)}. Choose from: {', '.join(names)}.")
    return sys.argv[1:] or list(names)


def seeded(name: str) -> np.random.Generator:
    """A generator of its own for each sound, so that changing one leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))
