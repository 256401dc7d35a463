"""The sounds of the fountain and of the jetty's lamp, once they are mended."""

import numpy as np

from .foley import Recipes
from .loops import at_level, place, wander, wash
from .samples import Samples
from .shapes import RATE, Random, bubble, bubbles, creak, curve, hiss, mix, ring, struck
from .wildlife import dove, finch, sparrow


def fountain(random: Random) -> Samples:
    """The tall jet falls in slaps, over the steady patter of the small ones."""
    seconds = 16
    patter, slaps, birds = np.zeros((3, seconds * RATE))
    for start in random.uniform(0, seconds, 3400):
        place(patter, start, (0.1 + random.random() ** 3) * bubble(480 * 7 ** random.random()))
    for start in random.uniform(0, seconds, 110):
        place(slaps, start, random.random() ** 2 * struck(hiss(random, 400, 3800, 0.16)))
    for start, call in ((0.8, dove), (4.6, sparrow), (7.5, finch), (10.2, dove), (14, sparrow)):
        place(birds, start, call(random))
    rush = wash(random, 700, 6000, seconds) * (0.7 + 0.3 * wander(random, 1.5, seconds))
    return at_level(patter, 0) + at_level(slaps, -5) + at_level(rush, -3) + at_level(birds, -8)


def _bell(hertz: float, seconds: float) -> Samples:
    partials = (0.5, 0.3, 1), (1, 1, 0.7), (1.2, 0.45, 0.5), (2, 0.5, 0.35), (3, 0.2, 0.2), (4.2, 0.1, 0.1)
    return ring(seconds, *((hertz * ratio, gain, life * seconds / 3) for ratio, gain, life in partials))


def mooring(random: Random) -> Samples:
    """A hull nudges the piles, its rope creaks, and the swell rocks a small bell in G."""
    seconds = 15
    loop = 0.01 * wash(random, 120, 700, seconds)
    for start in (0.5, 4.1, 8.2, 11.6):
        rope = creak(random, curve(0.9, 22, 48, 30), 310, 720, life=0.012) * curve(0.9, 0, 1, 0.6, 0)
        place(loop, start, 0.25 * rope)
        place(loop, start + 1, 0.3 * ring(0.4, (120, 1, 0.07), (205, 0.5, 0.05)))
        place(loop, start + 1.05, 0.2 * bubbles(random, 250, 900, 0.6, 12))
    for start, gain in ((2.2, 0.2), (2.9, 0.09), (9.9, 0.15)):
        place(loop, start, gain * _bell(784, 3))
    return np.asarray(loop)


def wings(random: Random) -> Samples:
    beats = (
        (0.25 * bird + 0.11 * beat, 0.85**beat, struck(hiss(random, 300, 2600, 0.08), 0.012))
        for bird in range(4)
        for beat in range(9)
    )
    return mix(*beats, (1.4, 0.3, dove(random)))


def harbour_bell(_random: Random) -> Samples:
    return mix((0, 1, _bell(784, 2.6)), (0.55, 0.8, _bell(784, 3)))


WATERSIDE_LOOPS: Recipes = {"fountain": (-27, fountain), "mooring": (-34, mooring)}
WATERSIDE_EFFECTS: Recipes = {"wings": (-31, wings), "harbour_bell": (-31, harbour_bell)}
