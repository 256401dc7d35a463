"""The sounds of working a control: for each gesture, a tick as it moves and a stop as it arrives.

A tick is heard many times a second, so it is quiet, and dull above 3 kHz, where the ear tires soonest.
A stop lands within 60 ms of its start, or it would seem to lag behind the hand.
"""

from .foley import Recipes, scuff, weight
from .samples import Samples
from .shapes import Random, creak, curve, glide, grit, hiss, knock, low_pass, metal, mix, ring, struck


def click(random: Random, hertz: float, seconds: float) -> Samples:
    """Small hard parts meeting. They hardly ring, so that a run of clicks makes no tune."""
    modes = (hertz, 1, seconds / 7), (1.73 * hertz, 0.5, seconds / 10), (2.61 * hertz, 0.25, seconds / 14)
    edge = struck(hiss(random, hertz, 3 * hertz, seconds / 3), attack=0.0005)
    return mix((0, 0.7, ring(seconds, *modes)), (0, 1, edge))


def turn_tick(random: Random) -> Samples:
    """A pawl rides up one tooth and drops."""
    pawl = mix((0, 0.3, click(random, 1500, 0.015)), (0.008, 1, click(random, 1050, 0.04)))
    return low_pass(mix((0, 1, pawl), (0.008, 0.35, knock(380, 0.045))), 2800)


def turn_stop(random: Random) -> Samples:
    """A sprung ball falls into its seat."""
    return mix(
        (0, 0.35, click(random, 1900, 0.02)),
        (0.022, 1, click(random, 1180, 0.07)),
        (0.022, 0.75, ring(0.15, (392, 1, 0.022), (830, 0.4, 0.014))),
        (0.024, 0.05, ring(0.17, (2350, 1, 0.04))),
    )


def slide_tick(random: Random) -> Samples:
    rail = hiss(random, 380, 1100, 0.08) + 0.25 * grit(random, 1100, 2200, curve(0.08, 2500, 2500))
    return low_pass(rail, 2400) * curve(0.08, 0, 1, 0.8, 0.4, 0)


def slide_stop(random: Random) -> Samples:
    """A bolt shoots home, and bounces once."""
    return mix(
        (0, 0.4, hiss(random, 900, 3200, 0.055) * curve(0.055, 0.2, 0.6, 1, 0)),
        (0.045, 1, metal(random, 640, 0.24)),
        (0.045, 0.8, knock(200, 0.11)),
        (0.098, 0.3, metal(random, 1250, 0.06)),
    )


def swing_tick(random: Random) -> Samples:
    pin = creak(random, curve(0.09, 85, 110), 540, 860, 1330, life=0.0025)
    return low_pass(pin, 2200) * curve(0.09, 0, 1, 0.9, 0.5, 0)


def swing_stop(random: Random) -> Samples:
    """A hollow panel meets its frame, one corner after the other."""
    panel = ring(0.3, (165, 1, 0.045), (277, 0.8, 0.04), (445, 0.55, 0.03), (710, 0.3, 0.02))
    return mix(
        (0, 0.5, panel),
        (0, 0.6, weight(random, 130, 0.12)),
        (0, 0.6, click(random, 720, 0.05)),
        (0.055, 0.22, knock(480, 0.06)),
    )


def press_tick(random: Random) -> Samples:
    dome = struck(glide(480, 380, 0.05) + hiss(random, 500, 1400, 0.05), attack=0.004)
    return low_pass(dome, 1800)


def press_stop(random: Random) -> Samples:
    """A leaf spring snaps over, and the button bottoms out."""
    return mix(
        (0, 1, click(random, 2300, 0.035)),
        (0.013, 0.7, click(random, 1450, 0.08)),
        (0.013, 0.3, knock(620, 0.05)),
    )


def plug_tick(random: Random) -> Samples:
    pins = creak(random, curve(0.065, 260, 330), 1150, 1750, life=0.0008)
    return low_pass(0.6 * pins + hiss(random, 900, 2200, 0.065), 2600) * curve(0.065, 0, 1, 0.6, 0.3, 0)


def plug_stop(random: Random) -> Samples:
    """The shell seats on a cushion of air, and then its clip catches."""
    return mix(
        (0, 1, struck(glide(330, 190, 0.13), attack=0.004)),
        (0, 0.5, struck(hiss(random, 400, 1500, 0.05))),
        (0.058, 0.9, click(random, 1700, 0.05)),
        (0.058, 0.3, knock(800, 0.09)),
    )


def rub_tick(random: Random) -> Samples:
    bristles = hiss(random, 900, 2800, 0.15) + 0.5 * grit(random, 1200, 3000, curve(0.15, 3000, 5000, 2000))
    return low_pass(bristles + 0.4 * hiss(random, 300, 800, 0.15), 3000) * curve(0.15, 0, 0.8, 1, 0.45, 0)


def rub_stop(random: Random) -> Samples:
    """A last flick of the brush, and a glint on the chord of C."""
    glints = [
        (start, gain, ring(0.42, (hertz, 1, 0.09), (hertz * 1.004, 0.4, 0.12)))
        for start, gain, hertz in ((0.02, 0.7, 1568), (0.07, 0.6, 2093), (0.12, 0.45, 2637))
    ]
    return mix((0, 0.6, scuff(random, 2000, 6000, 0.11)), *glints)


CONTROLS: Recipes = {
    "turn_tick": (-39, turn_tick),
    "turn_stop": (-29, turn_stop),
    "slide_tick": (-40, slide_tick),
    "slide_stop": (-28, slide_stop),
    "swing_tick": (-40, swing_tick),
    "swing_stop": (-25, swing_stop),
    "press_tick": (-37, press_tick),
    "press_stop": (-29, press_stop),
    "plug_tick": (-41, plug_tick),
    "plug_stop": (-28, plug_stop),
    "rub_tick": (-42, rub_tick),
    "rub_stop": (-35, rub_stop),
}
