"""The sounds of feet, hands and the things that they handle."""

from collections.abc import Callable

from .instruments import kalimba, marimba
from .notation import hertz_of, key_of
from .samples import Samples
from .shapes import Random, bubbles, creak, curve, glide, grit, hiss, knock, metal, mix, struck, tone

Recipes = dict[str, tuple[float, Callable[[Random], Samples]]]


def weight(random: Random, hertz: float, seconds: float) -> Samples:
    """Something soft meeting the ground."""
    return struck(0.5 * glide(hertz, hertz * 0.6, seconds) + hiss(random, hertz, hertz * 4, seconds), 0.006)


def scuff(random: Random, low: float, high: float, seconds: float) -> Samples:
    shape = curve(seconds, 0, 1, 0.6, 0.3, 0.1, 0)
    return shape * (grit(random, low, high, 2500 * shape) + 0.3 * hiss(random, low, high, seconds))


def air(random: Random, seconds: float, *bands: float) -> Samples:
    """A breath of wind that passes through each band in turn."""
    layers = []
    for index, hertz in enumerate(bands):
        gust = hiss(random, hertz, hertz * 1.7, seconds * 0.6) * curve(seconds * 0.6, 0, 0.7, 1, 0.35, 0)
        layers.append((0.4 * seconds * index / (len(bands) - 1), (300 / hertz) ** 0.5, gust))
    return mix(*layers)


def chime(random: Random, name: str, seconds: float) -> Samples:
    hertz = hertz_of(key_of(name))
    both = mix((0, 1, kalimba(random, hertz, seconds, 0.7)), (0, 0.5, marimba(random, hertz, seconds, 0.7)))
    damper = curve(seconds, 1, 0.9, 0.45, 0)
    return both[: len(damper)] * damper


def step_grass(random: Random) -> Samples:
    return mix((0, 1, weight(random, 120, 0.13)), (0, 0.7, scuff(random, 1200, 4500, 0.22)))


def step_stone(random: Random) -> Samples:
    heel, toe = struck(hiss(random, 450, 1900, 0.045), 0.002), struck(hiss(random, 600, 2400, 0.04))
    return mix(
        (0, 1, weight(random, 135, 0.08)),
        (0, 1.3, heel),
        (0.055, 0.5, toe),
        (0.02, 0.2, scuff(random, 1500, 5000, 0.14)),
    )


def step_water(random: Random) -> Samples:
    return mix(
        (0, 0.5, weight(random, 120, 0.15)),
        (0, 0.6, scuff(random, 700, 3800, 0.3)),
        (0.02, 0.7, bubbles(random, 300, 800, 0.1, 6)),
        (0.09, 0.3, bubbles(random, 800, 2300, 0.25, 16)),
    )


def jump(random: Random) -> Samples:
    return mix(
        (0, 0.8, weight(random, 130, 0.09)),
        (0, 0.3, scuff(random, 900, 3500, 0.1)),
        (0.02, 0.5, air(random, 0.26, 350, 650, 1100)),
    )


def land(random: Random) -> Samples:
    return mix(
        (0, 1, weight(random, 80, 0.24)),
        (0.045, 0.6, weight(random, 115, 0.15)),
        (0.01, 0.5, scuff(random, 800, 3500, 0.3)),
    )


def notice(random: Random) -> Samples:
    """The first four notes of the theme."""
    motif = ((0, 0.7, "E5"), (0.13, 0.75, "G5"), (0.26, 0.9, "D6"), (0.58, 0.8, "C6"), (0.58, 0.4, "C5"))
    return mix(
        *((start, gain, chime(random, name, 0.9 if start > 0.5 else 0.55)) for start, gain, name in motif)
    )


def stand(random: Random) -> Samples:
    spring = struck(tone(curve(0.2, 480, 610, 570, 600), (1, 0.4, 0.3)))
    return mix(
        (0, 0.4, metal(random, 950, 0.07)),
        (0.03, 0.14, spring),
        (0.15, 1, metal(random, 560, 0.22)),
        (0.15, 0.7, knock(210, 0.08)),
        (0.27, 0.25, scuff(random, 900, 3500, 0.15)),
    )


def brake(random: Random) -> Samples:
    squeak = tone(curve(0.42, 1580, 1720, 1680, 1700, 1600, 1490), (1, 0.2, 0.08)) * curve(
        0.42, 0, 0.6, 1, 0.5, 0.7, 0
    )
    return mix(
        (0, 1, scuff(random, 600, 3500, 0.85)), (0, 0.5, scuff(random, 130, 600, 0.7)), (0.1, 0.2, squeak)
    )


def rattle(random: Random) -> Samples:
    shakes = ((0, 1), (0.06, 0.45), (0.19, 0.85), (0.24, 0.4), (0.37, 0.7), (0.43, 0.3), (0.5, 0.15))
    latch = [(start, gain, metal(random, random.uniform(520, 760), 0.12)) for start, gain in shakes]
    return mix(*latch, *((start, 0.5 * gain, metal(random, 170, 0.45)) for start, gain in shakes[:5:2]))


def rope(random: Random) -> Samples:
    fibres = creak(random, curve(1, 22, 48, 85, 70, 100, 35), 310, 520, 870, 1400, life=0.004)
    return (fibres + 0.08 * hiss(random, 900, 3000, 1)) * curve(1, 0, 0.7, 1, 0.6, 0.9, 0.5, 0)


def lever(random: Random) -> Samples:
    travel = creak(random, curve(0.24, 35, 75), 620, 1050, 1700, life=0.003) * curve(0.24, 0, 1, 0.8, 0)
    return mix(
        (0, 0.35, metal(random, 800, 0.07)),
        (0.02, 0.25, travel),
        (0.25, 1, knock(135, 0.22)),
        (0.25, 0.8, metal(random, 340, 0.45)),
        (0.3, 0.3, metal(random, 1100, 0.06)),
    )


def apart(random: Random) -> Samples:
    run = ("C5", "E5", "G5", "D6", "E6")
    return mix(
        (0, 0.35, knock(700, 0.05)),
        (0, 1, air(random, 1.4, 250, 450, 800, 1500, 2800)),
        *((0.15 + 0.13 * index, 0.22, chime(random, name, 0.7)) for index, name in enumerate(run)),
    )


def together(random: Random) -> Samples:
    run = ("E6", "D6", "G5", "E5", "C5")
    clicks = ((0.52, 1700), (0.68, 1300), (0.8, 1500), (0.89, 1100), (0.96, 1250))
    return mix(
        (0, 1, air(random, 1.1, 2800, 1500, 800, 450, 250)),
        *((0.08 + 0.12 * index, 0.19, chime(random, name, 0.55)) for index, name in enumerate(run)),
        *((start, 0.65, knock(hertz, 0.03)) for start, hertz in clicks),
        (1.04, 0.9, knock(330, 0.16)),
    )


FOLEY: Recipes = {
    "step_grass": (-36, step_grass),
    "step_stone": (-36, step_stone),
    "step_water": (-36, step_water),
    "jump": (-35, jump),
    "land": (-32, land),
    "notice": (-27, notice),
    "stand": (-30, stand),
    "brake": (-32, brake),
    "rattle": (-28, rattle),
    "rope": (-30, rope),
    "lever": (-26, lever),
    "apart": (-29, apart),
    "together": (-29, together),
}
