"""The sounds of the town's machines as they fail, fall and start again."""

import numpy as np

from .foley import Recipes, air, scuff, weight
from .samples import Samples
from .shapes import Random, bubbles, creak, curve, glide, grit, hiss, knock, metal, mix, struck, tone

MAINS = (0.8, 0.8, 0.6, 0.5, 0.22, 0.3, 0.1, 0.14, 0.06, 0.06, 0.03, 0.04)
IMPACT = 2.0  # seconds into the crash: the pylon takes this long to fall


def sputter(random: Random) -> Samples:
    """The motor's whine cuts out, catches and sinks."""
    catching = curve(1.6, 1, 1, 0, 0.9, 0.8, 0, 0, 0.8, 0.1, 0.6, 0, 0, 0.5, 0.2, 0, 0.3, 0)
    whine = tone(curve(1.6, 196, 175, 135, 90, 48) * (0.9 + 0.1 * catching), (0.5, 1, 0.1, 0.4, 0.05, 0.15))
    fizz = (
        grit(random, 2000, 6000, curve(2, 300, 900, 500, 60)) + 0.4 * hiss(random, 3000, 7000, 2)
    ) * curve(2, 0, 0.7, 0.5, 1, 0.8, 0.3, 0)
    coughs = [(start, 1 - start / 2, weight(random, 150, 0.12)) for start in (0.17, 0.48, 0.78, 1.0, 1.38)]
    return mix((0, 0.35, whine * catching), (0, 0.45, fizz), *coughs)


def crash(random: Random) -> Samples:
    groan = creak(random, curve(IMPACT, 14, 33, 58, 47, 72, 96), 131, 207, 342, 521, 790, 1170, life=0.03)
    bending = curve(IMPACT, 150, 215, 190, 250, 205, 140) * curve(IMPACT, *random.uniform(0.98, 1.02, 60))
    shriek = tone(bending, (0.3, 0.5, 0.4, 0.15, 0.2, 0.05, 0.08)) * (0.5 + np.abs(groan))
    after = np.sort(random.uniform(0, 1, 26)) ** 1.7 * 1.75 + 0.08
    clatter = [
        (IMPACT + delay, 0.85 * np.exp(-0.8 * delay) * random.uniform(0.4, 1), metal(random, hertz, 0.55))
        for delay, hertz in zip(after, random.uniform(240, 1000, len(after)), strict=True)
    ]
    return mix(
        (0, 0.6, (groan + 0.5 * shriek) * curve(IMPACT, 0, 0.6, 0.8, 0.55, 0.9, 1, 0.8, 0)),
        (0.5, 0.12, metal(random, 820, 0.3)),
        (1.15, 0.15, metal(random, 640, 0.3)),
        (1.2, 0.25, air(random, 0.8, 500, 350, 220)),
        (IMPACT, 1, struck(glide(85, 38, 1.1))),
        (IMPACT, 1.1, struck(hiss(random, 70, 1400, 0.9))),
        (IMPACT, 0.7, metal(random, 105, 2.5)),
        (IMPACT, 0.6, metal(random, 263, 1.7)),
        (IMPACT + 0.37, 0.55, weight(random, 70, 0.6)),
        (IMPACT, 0.2, scuff(random, 500, 3500, 2.0)),
        *clatter,
    )


def power_down(random: Random) -> Samples:
    dying = tone(curve(2, 98, 80, 52, 34, 24), MAINS) + 0.55 * glide(784, 70, 2)
    return mix(
        (0, 1, knock(120, 0.25)),
        (0, 0.5, metal(random, 420, 0.2)),
        (0, 0.3, scuff(random, 1800, 6000, 0.3)),
        (0, 0.3, dying * curve(2, 1, 0.9, 0.6, 0.25, 0)),
    )


def power_up(random: Random) -> Samples:
    """It rises to the pitch of the transformer's hum."""
    hertz = curve(2, 30, 58, 88, 98, 98, 98)
    rising = tone(hertz, MAINS) + 0.5 * tone(8 * hertz) * curve(2, 0, 0.5, 1, 0.6)
    relays = [(start, 0.22, metal(random, 900 + 300 * start, 0.07)) for start in (0.55, 0.82, 1.02)]
    return mix(
        (0, 0.9, knock(140, 0.2)),
        (0, 0.5, metal(random, 470, 0.2)),
        (0, 0.3, rising * curve(2, 0.1, 0.55, 0.9, 1, 0.7, 0)),
        *relays,
    )


def gate(random: Random) -> Samples:
    running = curve(1.2, 0, 1, 1, 1, 1, 1, 0.8, 0)
    drive = tone(curve(1.2, 80, 145, 147, 149, 147, 140, 95), (0.6, 1, 0.5, 0.3, 0.15, 0.1))
    rack = creak(random, curve(1.2, 12, 26, 27, 26, 14), 390, 730, 1250, life=0.006)
    return mix(
        (0, 0.5, metal(random, 700, 0.1)),
        (0.02, 1, (0.17 * drive + 0.25 * rack + 0.35 * hiss(random, 110, 600, 1.2)) * running),
        (1.14, 0.6, metal(random, 260, 0.26)),
        (1.14, 0.6, knock(140, 0.16)),
    )


def thud(random: Random) -> Samples:
    return mix(
        (0, 1, struck(glide(90, 44, 0.7))),
        (0, 1, weight(random, 110, 0.4)),
        (0.005, 0.7, metal(random, 147, 1.3)),
        (0, 0.6, knock(240, 0.2)),
        (0.17, 0.35, weight(random, 95, 0.3)),
        (0.19, 0.25, metal(random, 430, 0.4)),
        (0.03, 0.18, scuff(random, 700, 3000, 0.8)),
    )


def valve(random: Random) -> Samples:
    turns = [
        (
            start,
            0.35,
            creak(random, curve(0.3, hertz, hertz * 1.25, hertz * 1.1), 950, 1480, life=0.002)
            * curve(0.3, 0, 1, 0.8, 0),
        )
        for start, hertz in ((0.02, 760), (0.42, 840))
    ]
    rush = hiss(random, 250, 1300, 1.45) + 0.4 * hiss(random, 1500, 5000, 1.45)
    gurgle = bubbles(random, 280, 1900, 1.5, 190)[: len(rush)]
    return mix(
        (0, 0.35, metal(random, 520, 0.12)),
        *turns,
        (0.72, 0.4, metal(random, 190, 0.4)),
        (0.55, 0.7, (rush + gurgle) * curve(1.45, 0, 0.7, 1, 0.9, 0.55, 0)),
    )


MACHINERY: Recipes = {
    "sputter": (-27, sputter),
    "crash": (-23, crash),
    "power_down": (-26, power_down),
    "power_up": (-26, power_up),
    "gate": (-28, gate),
    "thud": (-23, thud),
    "valve": (-28, valve),
}
