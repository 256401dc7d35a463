"""The calls of birds and insects."""

import numpy as np

from .samples import Samples
from .shapes import Layer, Random, clock, curve, hiss, mix, tone


def whistle(seconds: float, *hertz: float, burr: float = 0) -> Samples:
    """One syllable, which slides through some frequencies. A burr roughens it."""
    pitch = curve(seconds, *hertz) * (1 + burr * np.sin(2 * np.pi * 70 * clock(seconds)))
    return np.asarray(tone(pitch, (1, 0.06)) * np.hanning(len(pitch)) ** 0.8)


def blackbird(random: Random) -> Samples:
    """A few fluted slurs, never the same twice, and a twitter to finish."""
    layers: list[Layer] = []
    start = 0.0
    for _ in range(random.integers(4, 7)):
        seconds = random.uniform(0.09, 0.26)
        slur = random.uniform(1900, 2900) * random.uniform(0.86, 1.16, 4)
        layers.append(
            (start, random.uniform(0.6, 1), whistle(seconds, *slur, burr=random.choice([0, 0, 0.03])))
        )
        start += seconds + random.uniform(0.02, 0.08)
    twitter = [(start + 0.07 * each, 0.3, whistle(0.05, *random.uniform(3800, 6000, 3))) for each in range(4)]
    return mix(*layers, *twitter)


def tit(random: Random) -> Samples:
    high = random.uniform(4300, 4700)
    pair = mix(
        (0, 0.7, whistle(0.09, high * 1.08, high, high)), (0.13, 1, whistle(0.13, high * 0.78, high * 0.74))
    )
    return mix(*((0.36 * each, random.uniform(0.7, 1), pair) for each in range(random.integers(3, 6))))


def finch(random: Random) -> Samples:
    """A trill that tumbles downwards and ends in a flourish."""
    count = int(random.integers(11, 16))
    pitches = np.geomspace(5200, 3500, count) * random.uniform(0.98, 1.02, count)
    trill = [
        (0.085 * each, 0.4 + 0.6 * each / count, whistle(0.055, hertz * 1.15, hertz, hertz * 0.8))
        for each, hertz in enumerate(pitches)
    ]
    return mix(*trill, (0.085 * count + 0.03, 1, whistle(0.22, 3100, 5000, 4200, 2700, burr=0.03)))


def sparrow(random: Random) -> Samples:
    starts = np.cumsum(random.uniform(0.18, 0.5, random.integers(2, 5)))
    chirp = np.array([3200, 4700, 3700, 4100])
    return mix(
        *((start, 0.8, whistle(0.08, *chirp * random.uniform(0.94, 1.06), burr=0.04)) for start in starts)
    )


def hoot(random: Random, hertz: float, seconds: float, quaver: float = 0) -> Samples:
    call = whistle(seconds, hertz * 0.93, hertz * 1.01, hertz, hertz, hertz * 0.92)
    breath = 0.06 * hiss(random, hertz, 2 * hertz, seconds) * np.hanning(len(call))
    return np.asarray((call + breath) * (1 + quaver * np.sin(2 * np.pi * 11 * clock(seconds))))


def dove(random: Random) -> Samples:
    coo = mix(
        (0, 0.7, hoot(random, 523, 0.2)),
        (0.3, 1, hoot(random, 523, 0.45)),
        (0.9, 0.6, hoot(random, 494, 0.18)),
    )
    return mix((0, 0.8, coo), (1.5, 1, coo))


def owl(random: Random) -> Samples:
    """It hoots on a G, which the finale's chords can take."""
    return mix(
        (0, 1, hoot(random, 392, 0.7)),
        (1.9, 0.5, hoot(random, 380, 0.14)),
        (2.3, 0.9, hoot(random, 392, 1.2, 0.3)),
    )


def cricket(hertz: float, strokes: int) -> Samples:
    """One chirp: a pulse for each stroke of the wings."""
    stroke = whistle(0.02, hertz * 1.02, hertz * 0.98)
    gains = np.hanning(strokes + 4)[2:-2]
    return mix(*((0.031 * each, gain, stroke) for each, gain in enumerate(gains)))
