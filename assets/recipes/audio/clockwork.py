"""The school's clock and the music box, ailing and well."""

from functools import partial

import numpy as np

from . import themes
from .controls import click
from .foley import Recipes
from .instruments import comb, old_comb
from .loops import place, wander, wash
from .music import record
from .notation import BAR, hertz_of, key_of, tune
from .samples import Samples
from .scores import music_box
from .shapes import Random, clock, creak, curve, hiss, knock, metal, mix, ring, struck

# A bell's hum, prime, minor third, fifth, nominal and what is above those: a ratio, a gain and a life.
_PARTIALS = (
    (0.5, 0.5, 1.5),
    (1, 0.7, 1),
    (1.19, 0.45, 0.8),
    (1.5, 0.2, 0.5),
    (2, 1, 0.7),
    (3, 0.4, 0.3),
    (4.1, 0.2, 0.15),
)
_TEETH = "C6 D6 E6 F6 G6 A6 B6 C7"


def bell(random: Random, name: str = "A3") -> Samples:
    """On A, its minor third is the C that the music is in."""
    hertz = hertz_of(key_of(name))
    modes = [
        (hertz * ratio + beat, gain * share, life)
        for ratio, gain, life in _PARTIALS
        for beat, share in ((0, 1), (1.3, 0.35))
    ]
    return mix((0, 1, ring(4, *modes)), (0, 0.5, struck(hiss(random, 600, 3500, 0.03), attack=0.0005)))


def peal(random: Random) -> Samples:
    return mix(
        *((0.55 * beat, 1, bell(random, name)) for beat, name in enumerate(("E4", "G4", "D5", "C5"))),
        (2.6, 1.4, bell(random)),
    )


def ratchet(random: Random) -> Samples:
    return mix(
        *((0.045 * n, 0.5, click(random, 900, 0.04)) for n in range(4)), (0.18, 1, metal(random, 420, 0.2))
    )


def _tick(random: Random, hertz: float) -> Samples:
    return mix(
        (0, 0.7, click(random, 2.3 * hertz, 0.05)),
        (0.004, 1, knock(hertz, 0.09)),
        (0, 0.2, metal(random, 3 * hertz, 0.12)),
    )


def ticking(random: Random) -> Samples:
    loop = 0.01 * wash(random, 150, 700, 4)
    for beat in range(4):
        place(loop, 0.5 + beat, _tick(random, 380 if beat % 2 else 520))
    return loop


def racing(random: Random) -> Samples:
    seconds = 3
    loop = 0.06 * wash(random, 500, 2200, seconds) * (0.5 + np.sin(np.pi * 30 * clock(seconds)) ** 2)
    for beat in range(27):
        place(
            loop,
            beat / 9 + 0.025 * (beat % 3),
            random.uniform(0.5, 1) * _tick(random, 560 if beat % 2 else 700),
        )
    return np.asarray(loop)


def limping(random: Random) -> Samples:
    """The tune drags and stumbles, on teeth that buzz, miss or are out of tune."""
    seconds, notes = 13, [each for each in tune(themes.MUSIC_BOX) if each.beat < 4 * BAR]
    loop = 0.012 * wash(random, 700, 3000, seconds) * (0.5 + wander(random, 6, seconds))
    bends = {key: random.uniform(-0.9, 0.9) for key in sorted({each.key for each in notes})}
    for index, note in enumerate(notes):
        start = 0.3 + seconds * (note.beat + 0.4 * (note.beat // 1 % 2)) / (4 * BAR)
        sound = comb(random, hertz_of(note.key) * 2 ** (bends[note.key] / 12), 1, 0.8)
        place(loop, start, 0.6 * click(random, 1500, 0.06) if index % 4 == 2 else sound)
    for start in (2.9, 6.1, 9.4):
        place(
            loop,
            start,
            0.25 * creak(random, curve(0.35, 40, 70), 900, 1500, life=0.002) * curve(0.35, 0, 1, 0),
        )
    return loop


def twang(random: Random) -> Samples:
    return mix((0, 1, click(random, 1700, 0.05)), (0, 0.4, metal(random, 1100, 0.12)))


def _note(name: str, random: Random) -> Samples:
    return old_comb(random, hertz_of(key_of(name)), 1, 0.8)


CLOCKWORK_EFFECTS: Recipes = {
    "clock_bell": (-24, bell),
    "clock_peal": (-24, peal),
    "clock_ratchet": (-29, ratchet),
    "comb_twang": (-33, twang),
    **{f"comb_note_{n}": (-29, partial(_note, name)) for n, name in enumerate(_TEETH.split(), 1)},
}
CLOCKWORK_LOOPS: Recipes = {
    "clock_tick": (-36, ticking),  # its pauses count in its level
    "clock_racing": (-30, racing),
    "music_box_limping": (-29, limping),
    "music_box_old_comb": (-23, lambda random: record(random, music_box(old_comb)).mean(0)),
    "music_box_new_comb": (-23, lambda random: record(random, music_box(comb)).mean(0)),
}
