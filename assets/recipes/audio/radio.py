"""Make a voice sound as it does from a walkie-talkie."""

import numpy as np
from scipy import signal

from .samples import Samples, fade

BAND = (300, 3400)  # Hz
DRIVE = 1.8
KEY_UP = 0.14  # seconds before the voice
HANG = 0.08  # seconds from the voice's end to the squelch
SQUELCH = 0.13

# Ratios to the voice's RMS.
HISS = 0.018
CLICK_PEAK = 2.5
SQUELCH_NOISE = 0.4


def narrow(samples: Samples, rate: int) -> Samples:
    return np.asarray(signal.sosfilt(signal.butter(4, BAND, "bandpass", fs=rate, output="sos"), samples))


def noise(length: int, rate: int, random: np.random.Generator) -> Samples:
    """Static with an RMS of one."""
    static = narrow(random.standard_normal(length), rate)
    return np.asarray(static / static.std())


def key_up(rate: int, random: np.random.Generator) -> Samples:
    """The snap of the talk button, with a peak of one."""
    time = np.arange(round(KEY_UP * rate)) / rate
    snap = noise(len(time), rate, random) * np.exp(-time / 0.004)
    ring = np.sin(2 * np.pi * 1250 * time) * np.exp(-time / 0.009)
    click = narrow(snap + ring, rate)
    return np.asarray(click / np.abs(click).max())


def transmit(voice: Samples, rate: int, seed: int) -> Samples:
    """The voice starts `KEY_UP` seconds into the result."""
    random = np.random.default_rng(seed)
    spoken = narrow(voice, rate)
    # Saturation adds harmonics that the loudspeaker could not play, hence the second filter.
    spoken = narrow(np.tanh(DRIVE * spoken / np.abs(spoken).max()), rate)
    squelch = fade(noise(round(SQUELCH * rate), rate, random), rate, 0.004, 0.05)
    clip = np.concatenate(
        [
            CLICK_PEAK * key_up(rate, random),
            spoken / spoken.std(),
            np.zeros(round(HANG * rate)),
            SQUELCH_NOISE * squelch,
        ]
    )
    return fade(voice.std() * (clip + HISS * noise(len(clip), rate, random)), rate, 0.001, 0.02)
