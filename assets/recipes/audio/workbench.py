"""What a repair says back to the player: its instruments, its mishaps and its rewards."""

import numpy as np

from .controls import click
from .foley import Recipes, air, chime, weight
from .instruments import held
from .machinery import MAINS
from .samples import Samples
from .shapes import Random, curve, glide, grit, hiss, knock, low_pass, metal, mix, ring, struck, tone, unit


def probe_stop(random: Random) -> Samples:
    beep = held(tone(curve(0.11, 2093, 2093), (1, 0.05, 0.08)), 0.006, 0.025)
    return mix((0, 1, click(random, 1800, 0.03)), (0.05, 0.3, np.pad(beep, (0, len(beep) // 4))))


def screw_out(random: Random) -> Samples:
    """It leaves its last thread with a ping. The rubber mat damps each bounce."""
    bounces = (0.14, 1), (0.235, 0.5), (0.295, 0.26), (0.33, 0.12)
    return mix(
        (0, 0.22, ring(0.14, (2640, 1, 0.03), (4310, 0.4, 0.02))),
        *((start, gain, weight(random, 270, 0.07)) for start, gain in bounces),
        *((start, 0.4 * gain, metal(random, random.uniform(1700, 2100), 0.04)) for start, gain in bounces),
    )


def stuck(random: Random) -> Samples:
    tugs = (0, 1, 250), (0.055, 0.45, 330), (0.14, 0.85, 235), (0.19, 0.4, 310), (0.235, 0.18, 280)
    knocks = [(start, gain, knock(hertz, 0.08)) for start, gain, hertz in tugs]
    play = [(start, 0.6 * gain, metal(random, 1.7 * hertz, 0.07)) for start, gain, hertz in tugs]
    return low_pass(mix(*knocks, *play), 1500)


def zap(random: Random) -> Samples:
    flicker = curve(0.34, 1, 0.9, 0.35, 1, 0.7, 0.2, 0.55, 0.15, 0)
    buzz = unit(tone(curve(0.34, 98, 98), [1 / number**0.7 for number in range(1, 26)]))
    arc = hiss(random, 900, 5500, 0.34) * np.abs(buzz)
    crackle = np.tanh(3 * grit(random, 1500, 6000, 900 * flicker))
    return mix(
        (0, 1, struck(hiss(random, 700, 7000, 0.03), attack=0.0005)),
        (0, 0.35, struck(glide(2600, 260, 0.09))),
        (0, 1, (0.5 * buzz + arc + 0.3 * crackle) * flicker),
    )


def blow(random: Random) -> Samples:
    """The wire pops inside its glass, and the hum that it carried dies."""
    fizzle = grit(random, 2000, 6000, curve(0.45, 1500, 400, 120, 30)) * curve(0.45, 1, 0.6, 0.3, 0)
    return mix(
        (0, 1, struck(hiss(random, 500, 6000, 0.035), attack=0.0005)),
        (0, 0.9, struck(glide(620, 110, 0.09), attack=0.001)),
        (0.004, 0.1, ring(0.25, (3320, 1, 0.05), (5150, 0.5, 0.03))),
        (0.02, 0.25, fizzle),
        (0.01, 0.09, struck(tone(curve(0.55, 98, 70, 45), MAINS))),
    )


def hint(random: Random) -> Samples:
    """It rises to a note off the chord, as a question does."""
    return low_pass(mix((0, 0.8, chime(random, "G4", 0.5)), (0.17, 1, chime(random, "D5", 0.7))), 2200)


def alive(random: Random) -> Samples:
    """A relay closes, something spins up, and a run of notes lands on the chord of C."""
    spinning = tone(curve(1.55, 45, 105, *[130.8] * 5), (0.7, 1, 0.5, 0.35, 0.12, 0.1))
    run = ("C5", "E5", "G5")
    chord = ((0.58, 0.4, "C4"), (0.58, 0.35, "G4"), (0.59, 0.4, "E5"), (0.6, 0.8, "C6"), (0.74, 0.22, "G6"))
    return mix(
        (0, 1.1, click(random, 1100, 0.05)),
        (0, 0.9, knock(160, 0.14)),
        (0.02, 0.22, spinning * curve(1.55, 0.1, 0.6, 1, 0.85, 0.55, 0.25, 0)),
        (0.04, 0.7, air(random, 0.65, 300, 600, 1200, 2400)),
        *(
            (0.25 + 0.11 * index, 0.4 + 0.06 * index, chime(random, name, 0.5))
            for index, name in enumerate(run)
        ),
        *((start, gain, chime(random, name, 1.58 - start)) for start, gain, name in chord),
    )


def gauge_hiss(random: Random) -> Samples:
    """A little escapes until the collar seals."""
    escape = hiss(random, 2200, 6500, 0.36) + 0.35 * hiss(random, 800, 2000, 0.36)
    return mix(
        (0, 0.7, metal(random, 1150, 0.05)),
        (0.015, 0.6, low_pass(escape, 7500) * curve(0.36, 0, 1, 0.8, 0.55, 0.4, 0.3, 0.2, 0)),
        (0.33, 0.6, click(random, 950, 0.05)),
        (0.33, 0.45, knock(280, 0.1)),
    )


WORKBENCH: Recipes = {
    "probe_stop": (-33, probe_stop),
    "screw_out": (-31, screw_out),
    "stuck": (-26, stuck),
    "zap": (-27, zap),
    "blow": (-25, blow),
    "hint": (-32, hint),
    "alive": (-26, alive),
    "gauge_hiss": (-33, gauge_hiss),
}
