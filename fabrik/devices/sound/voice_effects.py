"""Makes any recording of a line sit with the others: as loud, and on the radio if its voice is."""

import numpy as np
from numpy.typing import NDArray

from fabrik.content.sound.clips import RATE, Clip

Samples = NDArray[np.float32]

HEADROOM = 0.85  # a voice at full volume leaves the rest of the mix some room

_LOUDNESS, _NEAR_ENOUGH = 10 ** (-19 / 20), 10 ** (3 / 20)
_PEAK = 0.85
_RADIO = 300.0, 3400.0  # Hz
_FRAME = 1024


def voiced(clip: Clip, *, radio: bool, volume: float, after: float = 0.0) -> tuple[Clip, float]:
    """What is left of it `after` some seconds, and its peak."""
    samples = np.frombuffer(clip.samples, np.int16).astype(np.float32) * np.float32(1 / 32768)
    if radio and not _is_narrow(samples):
        size = 1 << len(samples).bit_length()
        samples = np.fft.irfft(np.fft.rfft(samples, size) * _band(size))[: len(samples)].astype(np.float32)
    peak = max(float(np.abs(samples).max(initial=0)), 1e-4)
    gain = _LOUDNESS / max(_loudness(samples), 1e-3)
    gain = min(1.0 if 1 / _NEAR_ENOUGH < gain < _NEAR_ENOUGH else gain, _PEAK / peak) * min(volume, 1.0)
    rest = samples[round(after * RATE) :] * (gain * 32767)
    return Clip(rest.astype(np.int16).tobytes()), peak * gain


def _frames(samples: Samples) -> Samples:
    return np.pad(samples, (0, _FRAME - len(samples) % _FRAME)).reshape(-1, _FRAME)


def _loudness(samples: Samples) -> float:
    """The RMS of all but the pauses."""
    powers = np.square(_frames(samples)).mean(axis=1)
    return float(np.sqrt(powers[powers >= powers.max() / 100].mean()))


def _band(size: int, margin: float = 1.0) -> NDArray[np.float64]:
    hertz = np.fft.rfftfreq(size, 1 / RATE).clip(1)
    return np.asarray(1 / np.sqrt(1 + (_RADIO[0] / margin / hertz) ** 8 + (hertz / _RADIO[1] / margin) ** 8))


def _is_narrow(samples: Samples) -> bool:
    powers = np.square(np.abs(np.fft.rfft(_frames(samples)[::4] * np.hanning(_FRAME)))).sum(axis=0)
    return bool(powers @ _band(_FRAME, 1.5) ** 2 >= 0.95 * powers.sum())
