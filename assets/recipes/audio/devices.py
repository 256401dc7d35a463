"""The loops of the things that the player repairs, ailing and well.

Every steady frequency makes a whole number of cycles in its loop.
"""

import numpy as np

from .foley import Recipes, weight
from .loops import at_level, place, wander, wash
from .machinery import MAINS
from .samples import Samples
from .shapes import RATE, Random, bubble, clock, curve, hiss, metal, struck, tone


def drone(random: Random, hertz: float, seconds: float, *harmonics: float) -> Samples:
    phase = 2 * np.pi * hertz * clock(seconds) + 0.6 * wander(random, 2, seconds)
    return at_level(
        np.asarray(
            sum(
                gain * np.sin(number * phase + random.uniform(0, 2 * np.pi))
                for number, gain in enumerate(harmonics, 1)
            )
        ),
        0,
    )


def motor_judder(random: Random) -> Samples:
    """It catches, shakes and drops out, never twice for as long."""
    seconds = 3
    loop = 0.04 * drone(random, 98, seconds, *MAINS) + 0.02 * wash(random, 130, 650, seconds)
    for start, length in (
        (0.12, 0.3),
        (0.5, 0.13),
        (0.7, 0.42),
        (1.33, 0.12),
        (1.52, 0.16),
        (1.85, 0.48),
        (2.45, 0.13),
        (2.64, 0.22),
    ):
        top = 150 + 110 * length + random.uniform(-8, 8)
        whine = tone(curve(length, 0.7 * top, top, 0.95 * top, 0.7 * top), (0.5, 1, 0.25, 0.4, 0.1, 0.15))
        shake = 0.25 + 0.75 * np.cos(np.pi * 21 * clock(length)) ** 2
        growl = (0.3 * whine + 0.4 * hiss(random, 200, 1400, length)) * shake
        place(loop, start, growl * curve(length, 0, 1, 1, 0.9, 0.7, 0))
        place(loop, start, 0.6 * weight(random, 140, 0.09))
        place(loop, start + 0.9 * length, 0.2 * metal(random, random.uniform(480, 620), 0.06))
    return loop


def pump_run(random: Random) -> Samples:
    seconds = 3
    flow = np.zeros(seconds * RATE)
    for start in random.uniform(0, seconds, 420):
        place(flow, start, (0.2 + random.random() ** 3) * bubble(450 * 4.5 ** random.random()))
    strokes = 1 + 0.2 * np.sin(2 * np.pi * 12 * clock(seconds))
    return np.asarray(
        drone(random, 196, seconds, 1, 0.55, 0.2, 0.22, 0.05, 0.08) * strokes
        + at_level(wash(random, 250, 1500, seconds) * strokes, -5)
        + at_level(flow, -8)
    )


def pump_stall(random: Random) -> Samples:
    """It is an octave under the healthy pump and has no water in it. It heaves, and is held."""
    seconds = 2
    strain = (0.5 - 0.5 * np.cos(2 * np.pi * clock(seconds) / seconds)) ** 2
    rasp = drone(random, 98, seconds, 0, 0, *(1 / number**0.8 for number in range(1, 15)))
    chatter = wash(random, 700, 2200, seconds) * np.sin(np.pi * 49 * clock(seconds)) ** 8
    loop = (
        drone(random, 98, seconds, *MAINS) * (0.75 + 0.25 * strain)
        + 0.3 * drone(random, 101, seconds, 0.6, 1, 0.5)
        + (0.7 * rasp + 0.45 * chatter) * (0.2 + 0.8 * strain)
    )
    place(loop, 1.15, 2.5 * metal(random, 310, 0.14))
    return np.asarray(loop)


def dribble(random: Random) -> Samples:
    seconds = 4
    loop = 0.006 * wash(random, 500, 2600, seconds) * (0.6 + 0.4 * wander(random, 5, seconds))
    for start, gain, hertz in (
        (0.3, 1, 820),
        (1.05, 0.6, 1080),
        (1.27, 0.35, 1350),
        (2.1, 0.9, 740),
        (2.85, 0.5, 1190),
        (3.5, 0.7, 930),
    ):
        place(loop, start, 0.3 * gain * struck(hiss(random, 1200, 4500, 0.015), attack=0.0005))
        place(loop, start + 0.008, gain * bubble(hertz))
        place(loop, start + random.uniform(0.07, 0.11), 0.15 * gain * bubble(1.8 * hertz))
    return np.asarray(loop)


DEVICES: Recipes = {
    "motor_judder": (-28, motor_judder),
    "pump_run": (-29, pump_run),
    "pump_stall": (-28, pump_stall),
    "dribble": (-42, dribble),  # its pauses count in its level
}
