"""Synthesise the loops of the town. From `assets`: `python -m recipes.audio.ambience [NAME ...]`."""

from collections.abc import Callable

import numpy as np

from .cafe_and_bakery import CAFE_AND_BAKERY
from .clockwork import CLOCKWORK_LOOPS
from .devices import DEVICES
from .loops import at_level, filtered, panned, place, reverberation, save_loop, wander, wash
from .machinery import MAINS
from .samples import SOUNDS, Samples, chosen, fade, seeded
from .shapes import RATE, Random, bubble, bubbles, clock, curve, grit, hiss, struck, tone, unit
from .watersides import WATERSIDE_LOOPS
from .wildlife import blackbird, cricket, dove, finch, owl, sparrow, tit


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE))


def breeze(random: Random, seconds: float, leaves: float) -> Samples:
    """Each gust crosses from left to right, and stirs the leaves as it goes."""
    gusts = wander(random, 0.22, seconds)
    sides = []
    for gust in (gusts, np.roll(gusts, RATE // 2)):
        air = (
            wash(random, 90, 320, seconds) * (0.35 + 0.65 * gust)
            + 0.6 * wash(random, 300, 800, seconds) * gust**2
        )
        rustle = wash(random, 1800, 5000, seconds) * (0.4 + wander(random, 22, seconds)) * (0.15 + gust**2)
        sides.append(air + leaves * rustle)
    return at_level(np.array(sides), 0)


def day(random: Random) -> Samples:
    seconds = 38
    birds = panned(silence(seconds), 0)
    for song, pan, gain, starts in (
        (blackbird, -0.55, 0.8, (1.5, 7.2, 19.0, 25.5)),
        (blackbird, 0.7, 0.3, (11.0, 22.3, 33.5)),
        (tit, 0.45, 0.45, (4.4, 16.2, 30.6)),
        (finch, -0.15, 0.5, (13.1, 28.2)),
        (sparrow, 0.8, 0.4, (0.4, 9.4, 23.4, 35.6)),
        (sparrow, -0.85, 0.25, (5.6, 17.7, 32.0)),
        (dove, -0.4, 0.25, (14.3, 33.0)),
    ):
        for start in starts:
            place(birds, start, panned(gain * random.uniform(0.75, 1) * song(random), pan))
    return filtered(breeze(random, seconds, 0.3), 60, 7000) + at_level(
        birds + 0.55 * reverberation(random, birds, 1.3), -3
    )


def dusk(random: Random) -> Samples:
    seconds = 32
    crickets, owls = panned(silence(seconds), 0), panned(silence(seconds), 0)
    for hertz, strokes, chirps, pan, gain in (
        (4300, 4, 61, -0.7, 1.0),
        (4650, 3, 83, 0.6, 0.7),
        (3950, 5, 47, 0.15, 0.5),
        (4900, 3, 97, -0.25, 0.3),
        (3140, 8, 53, 0.85, 0.25),
    ):
        singer = silence(seconds)
        for start in (
            (np.arange(chirps) + random.random() + random.normal(0, 0.04, chirps)) * seconds / chirps
        ):
            place(singer, start, cricket(hertz * random.uniform(0.995, 1.005), strokes))
        crickets += panned(gain * singer * np.minimum(1, 1.6 * wander(random, 0.13, seconds)), pan)
    place(owls, 5.5, panned(owl(random), -0.5))
    place(owls, 21.0, panned(0.6 * owl(random), 0.4))
    return (
        filtered(breeze(random, seconds, 0.12), 60, 3500)
        + at_level(crickets + 0.7 * reverberation(random, crickets, 1.2), -5)
        + at_level(0.8 * owls + reverberation(random, owls, 2.4), -8)
    )


def lake(random: Random) -> Samples:
    """Each wave swells, slaps the bank and drains through the stones."""
    seconds = 14
    loop = 0.03 * wash(random, 120, 700, seconds) * (0.6 + wander(random, 0.6, seconds))
    for start in np.arange(7) * 2 + random.uniform(-0.45, 0.45, 7):
        size = random.uniform(0.55, 1)
        place(loop, start, size * 0.6 * hiss(random, 160, 750, 1.8) * curve(1.8, 0, 0.5, 1, 0.45, 0.15, 0))
        place(loop, start + 0.5, size * 0.55 * bubbles(random, 230, 750, 0.45, 14))
        place(
            loop,
            start + 0.55,
            size * 0.16 * hiss(random, 900, 3200, 1.6) * curve(1.6, 0, 1, 0.55, 0.3, 0.1, 0),
        )
        place(loop, start + 0.75, size * 0.2 * bubbles(random, 650, 2300, 1.2, 45))
    return loop


def hum(random: Random) -> Samples:
    """It hums on a G, two hertz under a real transformer, so as not to quarrel with the music."""
    seconds = 6
    loop = 0.05 * wash(random, 400, 4000, seconds) * np.sin(np.pi * 98 * clock(seconds)) ** 4
    for number, gain in enumerate(MAINS, 1):
        wave = np.sin(2 * np.pi * (98 * number * clock(seconds) + random.random()))
        loop += gain * wave * (0.75 + 0.25 * wander(random, 0.7, seconds))
    return np.asarray(loop)


def water(random: Random) -> Samples:
    seconds = 12
    trickle, drips = silence(seconds), silence(seconds)
    for loop, count, low, high in ((trickle, 2200, 550, 3200), (drips, 26, 450, 1300)):
        for start in random.uniform(0, seconds, count):
            place(loop, start, (0.15 + random.random() ** 3) * bubble(low * (high / low) ** random.random()))
    time = clock(seconds)
    jets = (0.5 + 0.5 * np.sin(2 * np.pi * 4.5 * time)) ** 4 * (0.6 + 0.4 * np.sin(2 * np.pi * time / 6))
    return (
        at_level(trickle * (0.5 + wander(random, 3, seconds)), 0)
        + at_level(drips, -9)
        + at_level(wash(random, 3200, 6500, seconds) * (0.3 + jets), -8)
        + at_level(wash(random, 250, 1200, seconds), -11)
    )


def turbines(random: Random) -> Samples:
    """A blade's swoosh is bright as it comes and dull as it goes."""
    seconds, blades = 10.8, 6
    turn = 2 * np.pi * blades * clock(seconds) / seconds
    loop = 0.3 * wash(random, 60, 220, seconds)
    for low, high, gain, lag in ((800, 1700, 0.35, 1.9), (380, 800, 0.8, 2.4), (130, 380, 1, 2.9)):
        loop += gain * wash(random, low, high, seconds) * (0.08 + (0.5 + 0.5 * np.cos(turn - lag)) ** 3)
    return np.asarray(filtered(loop, 40, 2500) * (0.8 + 0.2 * wander(random, 0.3, seconds)))


def sparks(random: Random) -> Samples:
    seconds = 9
    loop = 0.012 * wash(random, 1500, 6000, seconds) * (0.3 + np.sin(np.pi * 98 * clock(seconds)) ** 4)
    for start, length in (
        (0.5, 0.5),
        (1.2, 0.16),
        (2.7, 0.85),
        (4.5, 0.14),
        (4.8, 0.3),
        (6.4, 0.6),
        (7.9, 0.22),
    ):
        flicker = curve(length, 1, *random.uniform(0.1, 1, round(length * 22)), 0)
        mains = tone(np.full(len(flicker), 98.0), [1 / number for number in range(1, 14)])
        arc = hiss(random, 700, 5000, length) * np.maximum(unit(mains), 0) + 0.1 * mains
        crackle = np.tanh(3 * grit(random, 1200, 6000, 700 * flicker))
        place(loop, start, fade((0.8 * arc + 0.6 * crackle) * flicker, RATE, 0.002, 0.02))
        place(loop, start, 0.6 * struck(hiss(random, 500, 6000, 0.03), attack=0.0005))
    return filtered(loop, 80, 7000)


def motor(random: Random) -> Samples:
    """It is bright enough to bear being played an octave slower."""
    seconds = 4
    phase = 2 * np.pi * 392 * clock(seconds) + 2.5 * wander(random, 2, seconds)
    whine = sum(
        gain * np.sin(ratio * phase) for ratio, gain in ((0.5, 0.5), (1, 1), (2, 0.4), (3, 0.15), (4, 0.07))
    )
    wheel = 1 + 0.15 * np.sin(2 * np.pi * 4 * clock(seconds))
    stones = (random.random(len(wheel)) < 1800 / RATE) * random.uniform(-1, 1, len(wheel))
    return (
        at_level(np.asarray(whine) * (0.8 + 0.2 * wander(random, 9, seconds)), -2)
        + at_level(wash(random, 130, 650, seconds) * wheel, 0)
        + at_level(filtered(stones, 900, 3600) * wheel, -7)
    )


LOOPS: dict[str, tuple[float, Callable[[Random], Samples]]] = {
    **CLOCKWORK_LOOPS,
    "day": (-36, day),
    "dusk": (-36, dusk),
    "lake": (-28, lake),
    "hum": (-28, hum),
    "water": (-28, water),
    **WATERSIDE_LOOPS,
    "turbines": (-28, turbines),
    "sparks": (-30, sparks),  # its pauses count in its level
    "motor": (-28, motor),
    **CAFE_AND_BAKERY,
    **DEVICES,
}


def main() -> None:
    for name in chosen(LOOPS):
        dbfs, recipe = LOOPS[name]
        loop = filtered(recipe(seeded(name)), 30, 12_000)
        # A short steady loop would show the slightest step that compression left at its seam.
        save_loop(SOUNDS / "ambience" / f"{name}.ogg", loop, dbfs, 0.7 if loop.ndim == 2 else 0.3)


if __name__ == "__main__":
    main()
