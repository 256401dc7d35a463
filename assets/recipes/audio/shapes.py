"""The short waves that effects, instruments and ambience are built from."""

from collections.abc import Sequence

import numpy as np
from scipy import signal

from .samples import Samples, band_pass, fade

Layer = tuple[float, float, Samples]
Random = np.random.Generator

RATE = 44_100


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def struck(wave: Samples, attack: float = 0.003) -> Samples:
    """Shape a wave to rise at once and die away over its length."""
    return fade(wave * np.exp(np.linspace(0, -5, len(wave))), RATE, attack, len(wave) / RATE / 5)


def glide(start: float, end: float, seconds: float) -> Samples:
    """A sine that slides from one frequency to another."""
    hertz = np.geomspace(start, end, round(seconds * RATE))
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / RATE))


def noise(low: float, high: float, seconds: float) -> Samples:
    hiss = band_pass(np.random.default_rng(1).standard_normal(round(seconds * RATE)), RATE, (low, high))
    return np.asarray(hiss / np.abs(hiss).max())


def note(hertz: float, seconds: float) -> Samples:
    """A soft mallet on a bar: the overtones die first."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for overtone, gain in ((1, 1.0), (2, 0.35), (4, 0.12)):
        wave += (
            gain * np.sin(2 * np.pi * hertz * overtone * time) * np.exp(-2 * (overtone - 1) * time / seconds)
        )
    return struck(wave, attack=0.006)


def knock(hertz: float, seconds: float) -> Samples:
    """Two hard things meeting: a latch when high and short, a thud when low and long."""
    body = glide(hertz, hertz * 0.75, seconds)
    return struck(body + 0.7 * noise(hertz, hertz * 4, seconds), attack=0.001)


def hinge(start: float, end: float, seconds: float) -> Samples:
    """A hinge sticks and slips many times a second, and each slip rings the lid."""
    slips = np.maximum(glide(start, end, seconds), 0) ** 12
    creak = band_pass(slips, RATE, (500, 1100))
    return np.asarray(creak / np.abs(creak).max() * np.hanning(len(creak)))


def mix(*layers: Layer) -> Samples:
    """Sum layers, each given as its start in seconds, its gain and its sound."""
    placed = [np.pad(gain * sound, (round(start * RATE), 0)) for start, gain, sound in layers]
    total = np.zeros(max(len(sound) for sound in placed))
    for sound in placed:
        total[: len(sound)] += sound
    return total


def unit(wave: Samples) -> Samples:
    return np.asarray(wave / np.abs(wave).max())


def low_pass(wave: Samples, hertz: float) -> Samples:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, fs=RATE, output="sos"), wave))


def curve(seconds: float, *values: float) -> Samples:
    """A smooth line through values that are evenly spaced in time."""
    along = np.linspace(0, len(values) - 1, round(seconds * RATE))
    eased = along - np.sin(2 * np.pi * along) / (4 * np.pi)
    return np.asarray(np.interp(eased, np.arange(len(values)), values))


def tone(hertz: Samples, harmonics: Sequence[float] = (1,)) -> Samples:
    """A wave whose frequency is given for each sample."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return np.asarray(sum(gain * np.sin(number * phase) for number, gain in enumerate(harmonics, 1)))


def ring(seconds: float, *modes: tuple[float, float, float]) -> Samples:
    """A struck body. Each mode is a frequency, a gain and the seconds it takes to fall by 1/e."""
    time = clock(seconds)
    wave = sum(gain * np.sin(2 * np.pi * hertz * time) * np.exp(-time / life) for hertz, gain, life in modes)
    return fade(np.asarray(wave), RATE, 0.001, seconds / 4)


def hiss(random: Random, low: float, high: float, seconds: float) -> Samples:
    """Noise in a band, different on every call."""
    return unit(band_pass(random.standard_normal(round(seconds * RATE)), RATE, (low, high)))


def grit(random: Random, low: float, high: float, per_second: Samples) -> Samples:
    """Countless small ticks: gravel, leaves or sparks, according to the band."""
    ticks = (random.random(len(per_second)) < per_second / RATE) * random.standard_normal(len(per_second))
    return unit(low_pass(band_pass(ticks, RATE, (low, high)), high * 1.5))


def bubble(hertz: float) -> Samples:
    """A bubble's pitch rises as it nears the surface, and a small one dies sooner."""
    return struck(glide(hertz, hertz * 1.45, 0.012 + 32 / hertz), attack=0.0015)


def bubbles(random: Random, low: float, high: float, seconds: float, count: int) -> Samples:
    pitches = low * (high / low) ** random.random(count)
    layers = [(random.uniform(0, seconds), random.random() ** 2, bubble(hertz)) for hertz in pitches]
    return unit(mix(*layers))


def metal(random: Random, hertz: float, seconds: float) -> Samples:
    """A steel bar. Its modes are a little different on every call, as no two bars are alike."""
    ratios = np.array([1, 1.52, 2.32, 2.76, 3.9, 5.4, 6.8]) * random.uniform(0.96, 1.04, 7)
    modes = [(hertz * each, random.uniform(0.5, 1) / each, seconds / 4 / each**0.6) for each in ratios]
    strike = struck(hiss(random, hertz, min(hertz * 8, 9000), 0.02), attack=0.0005)
    return unit(mix((0, 1, ring(seconds, *modes)), (0, 0.9, strike)))


def creak(random: Random, slips: Samples, *resonances: float, life: float) -> Samples:
    """Something that sticks and slips so many times a second, and rings for `life` seconds at each slip."""
    unsteady = slips * (1 + 0.12 * unit(low_pass(random.standard_normal(len(slips)), 25)))
    pulses = np.diff(np.floor(np.cumsum(unsteady) / RATE), prepend=0) * random.uniform(0.6, 1, len(slips))
    body = ring(6 * life, *((hertz, 0.8**index, life) for index, hertz in enumerate(resonances)))
    return unit(signal.fftconvolve(pulses, body)[: len(slips)])
