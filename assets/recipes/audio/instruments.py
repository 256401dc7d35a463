"""The band. An instrument takes a frequency, the seconds that it is held and a force from 0 to 1."""

from collections.abc import Callable

import numpy as np
from scipy import signal

from .samples import Samples, band_pass, fade
from .shapes import RATE, Random, clock, hiss, low_pass, mix, ring, struck, tone, unit

Instrument = Callable[[Random, float, float, float], Samples]


def held(wave: Samples, attack: float, release: float) -> Samples:
    """Ease a note in, and out over its last `release` seconds."""
    ramps = fade(np.ones(len(wave)), RATE, attack, release)
    return np.asarray(wave * np.sin(ramps * np.pi / 2) ** 2)


def guitar(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    """A nylon string by Karplus-Strong. An all-pass supplies the fraction of a sample that tunes it."""
    period = RATE / hertz
    whole = int(period - 1.5)
    fraction = period - 1 - whole  # the smoothing delays by one sample
    tuning = (1 - fraction) / (1 + fraction)
    feedback = np.zeros(whole + 4)
    feedback[:2] = 1, tuning
    feedback[whole:] -= 10 ** (-3 / (hertz * 3.2)) * np.convolve([0.25, 0.5, 0.25], [tuning, 1])
    pull = np.interp(np.arange(whole) / whole, [0, random.uniform(0.13, 0.2), 1], [0, 1, 0])
    pull += 0.08 * random.standard_normal(whole)
    pluck = np.zeros(round((seconds + 0.25) * RATE))
    pluck[:whole] = pull - pull.mean()
    string = signal.lfilter([1, tuning], feedback, low_pass(pluck, 1500 + 2500 * force))
    body = 0.5 * string + 0.3 * band_pass(string, RATE, (170, 240)) + band_pass(string, RATE, (420, 3500))
    return held(unit(body), 0.003, 0.25)


def piano(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    """A felted piano: stiff strings in slightly mistuned pairs, with a quick decay and then a long one."""
    time = clock(seconds + 0.35)
    wave = np.zeros_like(time)
    for number in range(1, min(10, int(4500 / hertz)) + 1):
        partial = hertz * number * np.sqrt(1 + 0.0003 * (number**2 - 1))
        life = 2.4 * (262 / hertz) ** 0.5 / number**0.7
        decay = 0.6 * np.exp(-4 * time / life) + 0.4 * np.exp(-time / life)
        phase = 2 * np.pi * partial * time + random.uniform(0, 2 * np.pi)
        strings = np.sin(phase) + 0.4 * np.sin(phase * (1 + random.uniform(0.0005, 0.0012)))
        wave += strings * decay / number**0.9 / (1 + (partial / (700 + 900 * force)) ** 2)
    return held(mix((0, 1, unit(wave)), (0, 0.1, struck(hiss(random, 90, 600, 0.05)))), 0.006, 0.35)


def kalimba(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    """A tine rings on however briefly it is played."""
    modes = (hertz, 1, 0.42), (2 * hertz, 0.1, 0.2), (3 * hertz, 0.04, 0.1), (6.05 * hertz, 0.2 * force, 0.04)
    thumb = struck(hiss(random, 200, 1200, 0.025))
    return held(mix((0, 1, ring(1.9, *modes)), (0, 0.15, thumb)), 0.003, 0.2)


def comb(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    """A music box's tooth, as a pin lets go of it."""
    life = 0.55 * (1000 / hertz) ** 0.5
    modes = (hertz, 1, life), (2 * hertz, 0.12, life / 3), (6.27 * hertz, 0.22 * force * (hertz < 1800), 0.05)
    return held(mix((0, 1, ring(2, *modes)), (0, 0.12, struck(hiss(random, 2000, 7000, 0.012)))), 0.001, 0.2)


def old_comb(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    """It is mellower, and its top A is two fifths of a semitone flat."""
    flat = 2 ** (-0.4 / 12) if round(hertz) == 1760 else 1
    return low_pass(comb(random, hertz * flat, seconds, 0.4 * force), 4500)


def marimba(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    life = 0.27 * (440 / hertz) ** 0.5
    modes = (hertz, 1, life), (4 * hertz, 0.3 * force, life / 5), (9.9 * hertz, 0.06 * force, life / 14)
    return held(
        mix((0, 1, ring(5 * life, *modes)), (0, 0.15, struck(hiss(random, 250, 1500, 0.02)))), 0.003, 0.1
    )


def bass(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    """Round, but with enough overtones to be heard on a laptop."""
    gains = (1, 0.6 * force, 0.28 * force, 0.1 * force, 0.04 * force)
    modes = [(hertz * number, gain, 1.3 / number**0.7) for number, gain in enumerate(gains, 1)]
    return held(ring(seconds + 0.12, *modes), 0.012, 0.12)


def pad(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    """Three soft voices that drift round one pitch."""
    time = clock(seconds + 0.6)
    harmonics = [1 / number / (1 + (hertz * number / 750) ** 2) for number in range(1, 8)]
    wave = np.zeros_like(time)
    for detune, gain in ((-0.0028, 0.4), (0, 1), (0.0033, 0.4)):
        drift = 0.0012 * np.sin(2 * np.pi * (random.uniform(0.3, 0.9) * time + random.random()))
        wave += gain * tone(hertz * (1 + detune + drift), harmonics)
    return held(wave, 0.55, 0.8)


def blown(random: Random, hertz: float, seconds: float, harmonics: list[float], breath: float) -> Samples:
    """A pipe: the note is reached from just below, and vibrato comes only as it is held."""
    time = clock(seconds + 0.09)
    vibrato = np.sin(2 * np.pi * random.uniform(4.6, 5.2) * time) * np.clip((time - 0.25) / 0.6, 0, 1)
    pitch = hertz * (1 + 0.004 * vibrato - 0.008 * np.exp(-time / 0.035))
    unsteady = unit(low_pass(random.standard_normal(len(time)), 14))
    swell = (0.8 + 0.2 * np.sin(np.pi * time / time[-1])) * np.exp(-0.2 * time)
    air = hiss(random, hertz * 0.9, hertz * 2.2, seconds + 0.09) + 0.2 * hiss(
        random, 3000, 6000, seconds + 0.09
    )
    pipe = tone(pitch, harmonics) * (1 + 0.08 * vibrato + 0.06 * unsteady)
    return np.asarray((pipe + breath * air * (1 + 2 * np.exp(-time / 0.06))) * swell)


def flute(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    colour = force * min(1, 480 / hertz)
    return held(
        blown(random, hertz, seconds, [1, 0.36 * colour, 0.15 * colour, 0.04 * colour], 0.1), 0.06, 0.13
    )


def clarinet(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    harmonics = [1, 0.06, 0.45 * force, 0.05, 0.16 * force, 0.02, 0.04 * force]
    return held(blown(random, hertz, seconds, harmonics, 0.035), 0.035, 0.1)


def brush(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    """A tap when short and a sweep when long. It has no pitch."""
    wires = low_pass(hiss(random, 3500, 8000, seconds + 0.08), 9000)
    return struck(wires + 0.3 * hiss(random, 200, 700, seconds + 0.08), attack=0.004 + seconds / 7)


def woodblock(random: Random, hertz: float, seconds: float, force: float) -> Samples:
    return ring(
        0.1, (hertz, 1, 0.014), (hertz * random.uniform(2.5, 2.7), 0.35, 0.006), (hertz * 5.3, 0.2, 0.003)
    )
