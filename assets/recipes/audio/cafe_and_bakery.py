"""The sounds of the café's radio, the baker's mixer and the market. The waltz is in C, like all the music."""

import numpy as np

from .devices import drone
from .foley import Recipes, weight
from .instruments import bass, clarinet, guitar, held
from .loops import at_level, filtered, place, wander, wash
from .notation import VOICINGS, hertz_of, key_of
from .samples import Samples, band_pass
from .shapes import RATE, Random, clock, curve, grit, hiss, knock, metal, mix, tone

# Three beats to a bar, each bar after its chord. A dash holds the last note for one more beat.
WALTZ = """
    C: G4 C5 E5 | C: G5 - E5 | Dm: F5 E5 D5 | Dm: A4 - -
    | G: G4 B4 D5 | G: F5 - D5 | C: E5 D#5 E5 | C: G4 - -
    | C: G4 C5 E5 | Am: A5 - G5 | F: F5 E5 F5 | Dm: A4 - D5
    | C: E5 - C5 | G: D5 A4 B4 | C: C5 - - | C: - - -
    | Am: E5 - A4 | Am: C5 B4 A4 | E: G#4 - B4 | E: E5 - -
    | E: D5 - G#4 | E: B4 C5 D5 | Am: C5 - A4 | Am: E5 - -
    | F: A5 - F5 | F: C5 F5 A5 | C: G5 - E5 | Am: C5 - E5
    | Dm: F5 E5 D5 | Dm: A4 - C5 | G: B4 - D5 | G: F5 D5 B4
"""
BEAT = 0.375  # seconds

VOWELS = ((730, 1090), (530, 1840), (390, 1990), (570, 840), (440, 1020))  # their first two formants


def accordion(random: Random, hertz: float, seconds: float) -> Samples:
    """Three reeds, two of them tuned a little apart so that they beat."""
    steady, harmonics = np.ones(len(clock(seconds))), [1 / number**1.1 for number in range(1, 9)]
    reeds = sum(
        gain * tone(steady * (hertz + beat), harmonics) for beat, gain in ((0, 1), (3.5, 0.45), (-3, 0.45))
    )
    return held(reeds * curve(seconds, 0.8, random.uniform(0.9, 1.1), 0.75), 0.025, 0.07)


def waltz(random: Random) -> Samples:
    bars = [bar.split() for bar in WALTZ.split("|")]
    tune, under, oom, pah = np.zeros((4, round(len(bars) * 3 * BEAT * RATE)))
    beats = [name for bar in bars for name in bar[1:]]
    starts = [at for at, name in enumerate(beats) if name != "-"]
    for at, end in zip(starts, [*starts[1:], len(beats)], strict=True):
        seconds = min(end - at, 4) * BEAT * 0.96
        place(tune, at * BEAT + 0.06, accordion(random, hertz_of(key_of(beats[at])), seconds))
    for number, (chord, *_) in enumerate(bars):
        root, *voices = (hertz_of(key_of(name)) for name in VOICINGS[chord.rstrip(":")].split())
        start = number * 3 * BEAT + 0.06
        place(oom, start, bass(random, root, BEAT, 0.9))
        place(under, start, clarinet(random, voices[2], 3 * BEAT, 0.5))
        for beat in (0.94, 2):  # the second beat comes early, as a café's band plays it
            for string, hertz in enumerate(voices):
                place(pah, start + beat * BEAT + 0.01 * string, guitar(random, hertz, 0.15, 0.7))
    band = at_level(tune, 0) + at_level(under, -12) + at_level(oom, -5) + at_level(pah, -6)
    return filtered(band, 110, 4200, dip=2)


def radio_hiss(random: Random) -> Samples:
    """With the whistle of a far station."""
    seconds = 4
    whistle = np.sin(2 * np.pi * 1180 * clock(seconds) + 160 * wander(random, 0.6, seconds))
    return np.asarray(
        wash(random, 500, 4200, seconds) * (0.7 + 0.3 * wander(random, 3, seconds)) + 0.14 * whistle
    )


def radio_crackle(random: Random) -> Samples:
    seconds = 4
    loop = 0.05 * drone(random, 98, seconds, 0.5, 1, 0.6, 0.3)
    for start in random.uniform(0, seconds, 11):
        length = random.uniform(0.05, 0.3)
        place(loop, start, 0.5 * grit(random, 700, 4000, curve(length, 0, 600, 200, 0)))
    return np.asarray(loop)


def belt_squeal(random: Random) -> Samples:
    """The belt chirps as it slips, over a bearing that grinds."""
    seconds = 4
    loop = 0.12 * wash(random, 180, 1100, seconds) * (0.6 + 0.4 * np.sin(2 * np.pi * 6 * clock(seconds)))
    for start, length in ((0.3, 0.55), (1.15, 0.2), (1.9, 0.7), (3.1, 0.25)):
        pitch = random.uniform(950, 1150) * curve(length, 0.85, 1.05, 0.98, 1.08, 0.8)
        place(loop, start, 0.3 * tone(pitch, (1, 0.4, 0.15)) * curve(length, 0, 1, 0.6, 1, 0))
    return np.asarray(loop)


def kneading(random: Random) -> Samples:
    """The dough slaps the bowl, and the belt's joint ticks over its wheels."""
    seconds = 3
    loop = 0.05 * drone(random, 131, seconds, 1, 0.4, 0.2) + 0.04 * wash(random, 150, 700, seconds)
    for stroke in range(4):
        place(loop, 0.2 + 0.75 * stroke, random.uniform(0.7, 1) * weight(random, 130, 0.2))
        place(loop, 0.26 + 0.75 * stroke, 0.15 * hiss(random, 400, 1600, 0.25) * curve(0.25, 0, 1, 0.3, 0))
        place(loop, 0.6 + 0.75 * stroke, 0.15 * knock(700, 0.03))
    return np.asarray(loop)


def _phrase(random: Random, hertz: float) -> Samples:
    """Syllables with no words, on a pitch that falls."""
    syllables = []
    for fall in np.linspace(1.12, 0.88, random.integers(4, 11)):
        seconds, pitch = random.uniform(0.11, 0.26), hertz * fall * random.uniform(0.92, 1.1)
        throat = tone(curve(seconds, pitch, pitch * random.uniform(0.9, 1.1)), [1 / n for n in range(1, 13)])
        mouth = sum(
            band_pass(throat, RATE, (0.85 * it, 1.15 * it)) for it in VOWELS[random.integers(len(VOWELS))]
        )
        syllables.append(mouth * curve(seconds, 0, 1, 0.8, 0) * random.uniform(0.5, 1))
    return np.concatenate(syllables)


def market(random: Random) -> Samples:
    """Many voices, too far off to be understood, with coins and crates."""
    seconds = 12
    voices, trade = np.zeros((2, seconds * RATE))
    for start in np.linspace(0, seconds, 70, endpoint=False):
        place(voices, start, random.uniform(0.3, 1) * _phrase(random, random.uniform(105, 250)))
    for start in random.uniform(0, seconds, 5):
        place(trade, start, metal(random, random.uniform(2200, 3000), 0.2))
        place(trade, start + random.uniform(0.8, 1.6), knock(random.uniform(180, 320), 0.1))
    murmur = filtered(voices + 0.5 * np.roll(voices, RATE // 13), 150, 1500)
    return at_level(murmur, 0) + at_level(trade, -17) + at_level(wash(random, 200, 900, seconds), -13)


def belt_snap(random: Random) -> Samples:
    shriek = tone(curve(0.5, 900, 1400, 1700), (1, 0.4, 0.15)) * curve(0.5, 0, 0.6, 1, 0)
    return mix((0, 0.4, shriek), (0.45, 1, knock(420, 0.08)), (0.56, 0.5, weight(random, 160, 0.12)))


def shutters_up(random: Random) -> Samples:
    """Three stalls, each further off."""
    slats = mix(*((0.045 * i, random.uniform(0.4, 0.8), knock(380 + 22 * i, 0.04)) for i in range(12)))
    shutter = mix((0, 1, slats), (0.56, 1, knock(200, 0.14)))
    return mix((0, 1, shutter), (0.5, 0.55, shutter), (0.9, 0.3, shutter))


BAKERY_EFFECTS: Recipes = {"belt_snap": (-27, belt_snap), "shutters_up": (-30, shutters_up)}
CAFE_AND_BAKERY: Recipes = {
    "waltz": (-23, waltz),
    "radio_hiss": (-35, radio_hiss),
    "radio_crackle": (-37, radio_crackle),
    "belt_squeal": (-34, belt_squeal),
    "kneading": (-31, kneading),
    "market": (-34, market),
}
