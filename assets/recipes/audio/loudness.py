"""Level a clip by how loud it seems. At the same RMS, a thin voice seems louder than a deep one."""

from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

from .samples import Samples, level, save

HIGHEST_PEAK = 0.82
COMPRESSION = 0.8  # Vorbis's quality 2

# The K-weighting of ITU-R BS.1770, which gives its coefficients for this rate only.
METER_RATE = 48_000
K_WEIGHTING = [
    [1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585],
    [1, -2, 1, 1, -1.99004745483398, 0.99007225036621],
]


def lufs(samples: Samples, rate: int) -> float:
    power = signal.sosfilt(K_WEIGHTING, signal.resample_poly(samples, METER_RATE, rate)) ** 2
    step = METER_RATE // 10
    blocks = np.lib.stride_tricks.sliding_window_view(power, 4 * step)[::step].mean(axis=1)
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def level_to_lufs(samples: Samples, rate: int, target: float) -> Samples:
    miss = lufs(level(samples, rate, target), rate) - target
    return level(samples, rate, target - miss)


def save_at_lufs(path: Path, samples: Samples, rate: int, target: float) -> None:
    # Vorbis overshoots most on a loud S, so duck the peaks a decibel further until the file's own will do.
    for headroom in range(6):
        save(path, level_to_lufs(samples, rate, target + headroom) / 10 ** (headroom / 20), rate, COMPRESSION)
        if np.abs(soundfile.read(path)[0]).max() < HIGHEST_PEAK:
            break
