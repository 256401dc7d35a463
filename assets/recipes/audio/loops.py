"""Sound on a circle: whatever runs off the end comes back at the start, so a loop has no seam.

Time is the last axis. A stereo sound has two rows.
"""

from pathlib import Path

import numpy as np
import soundfile
from scipy import fft, ndimage

from .samples import Samples, band_pass, fade
from .shapes import RATE, Random, clock

PEAK = 0.44  # under 0.5 once Vorbis has overshot it
BLOCK = 8192  # libsndfile overflows its stack when handed a long Vorbis file at once


def rms(sound: Samples) -> float:
    return float(np.sqrt(np.mean(sound**2)))


def at_level(sound: Samples, db: float) -> Samples:
    return np.asarray(sound * 10 ** (db / 20) / rms(sound))


def panned(sound: Samples, pan: float) -> Samples:
    """Place a mono sound between left (-1) and right (1)."""
    angle = (pan + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], sound) * 2**0.5


def place(loop: Samples, seconds: float, sound: Samples) -> None:
    start = round(seconds * RATE) % loop.shape[-1]
    while sound.size:
        fits = min(sound.shape[-1], loop.shape[-1] - start)
        loop[..., start : start + fits] += sound[..., :fits]
        start, sound = 0, sound[..., fits:]


def filtered(loop: Samples, low: float, high: float, dip: float = 0) -> Samples:
    """Keep a band. `dip` takes so many decibels from around 1.8 kHz, where speech is understood."""
    hertz = np.maximum(fft.rfftfreq(loop.shape[-1], 1 / RATE), 1e-6)
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    gain *= 10 ** (-dip / 20 * np.exp(-((np.log2(hertz / 1800) / 0.9) ** 2)))
    return np.asarray(fft.irfft(fft.rfft(loop) * gain, loop.shape[-1]))


def wash(random: Random, low: float, high: float, seconds: float) -> Samples:
    """Endless noise in a band, with an RMS of one."""
    return at_level(filtered(random.standard_normal(round(seconds * RATE)), low, high), 0)


def wander(random: Random, hertz: float, seconds: float) -> Samples:
    """A value that drifts between 0 and 1, no faster than so many times a second."""
    count = max(1, round(hertz * seconds))
    spectrum = np.append(0, random.standard_normal(count) + 1j * random.standard_normal(count))
    drift = fft.irfft(spectrum, round(seconds * RATE))
    return np.asarray((drift - drift.min()) / np.ptp(drift))


def reverberation(random: Random, loop: Samples, seconds: float) -> Samples:
    """What a hall gives back to a stereo loop. The lows take `seconds` to die, and the highs less."""
    time = clock(seconds)
    sides = []
    for side in loop:
        hall = sum(
            band_pass(random.standard_normal(len(time)), RATE, band) * 10 ** (-3 * time / (seconds * share))
            for band, share in (((180, 900), 1.0), ((900, 3000), 0.7), ((3000, 7000), 0.4))
        )
        echo = np.pad(fade(np.asarray(hall), RATE, 0.02, 0.1), (RATE // 60, 0))
        sides.append(
            fft.irfft(fft.rfft(0.7 * side + 0.3 * loop.mean(0)) * fft.rfft(echo, len(side)), len(side))
        )
    return at_level(np.array(sides), 0) * rms(loop)


def save_loop(path: Path, loop: Samples, dbfs: float, compression: float) -> None:
    """Set the RMS, duck round any peak that is too high, and write the file."""
    scaled = at_level(np.atleast_2d(loop), dbfs)
    width = RATE // 100
    peaks = ndimage.maximum_filter1d(np.abs(scaled).max(0), 2 * width + 1, mode="wrap")
    frames = (scaled * ndimage.uniform_filter1d(PEAK / np.maximum(peaks, PEAK), width, mode="wrap")).T
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, len(scaled), "VORBIS", compression_level=compression) as file:
        for start in range(0, len(frames), BLOCK):
            file.write(frames[start : start + BLOCK])
    print(f"{path.stem:20}{len(frames) / RATE:4.1f} s {path.stat().st_size // 1000:4} KB")
