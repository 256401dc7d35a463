"""Synthesise the sound effects. From `assets`: `python -m recipes.audio.effects`."""

import numpy as np

from .samples import SOUNDS, Samples, band_pass, fade, level, save

RATE = 44_100


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def struck(wave: Samples, attack: float = 0.003) -> Samples:
    """Shape a wave to rise at once and die away over its length."""
    return fade(wave * np.exp(np.linspace(0, -5, len(wave))), RATE, attack, len(wave) / RATE / 5)


def glide(start: float, end: float, seconds: float) -> Samples:
    """A sine that slides from one frequency to another."""
    hertz = np.geomspace(start, end, round(seconds * RATE))
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / RATE))


def noise(low: float, high: float, seconds: float) -> Samples:
    hiss = band_pass(np.random.default_rng(1).standard_normal(round(seconds * RATE)), RATE, (low, high))
    return np.asarray(hiss / np.abs(hiss).max())


def note(hertz: float, seconds: float) -> Samples:
    """A soft mallet on a bar: the overtones die first."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for overtone, gain in ((1, 1.0), (2, 0.35), (4, 0.12)):
        wave += (
            gain * np.sin(2 * np.pi * hertz * overtone * time) * np.exp(-2 * (overtone - 1) * time / seconds)
        )
    return struck(wave, attack=0.006)


def knock(hertz: float, seconds: float) -> Samples:
    """Two hard things meeting: a latch when high and short, a thud when low and long."""
    body = glide(hertz, hertz * 0.75, seconds)
    return struck(body + 0.7 * noise(hertz, hertz * 4, seconds), attack=0.001)


def hinge(start: float, end: float, seconds: float) -> Samples:
    """A hinge sticks and slips many times a second, and each slip rings the lid."""
    slips = np.maximum(glide(start, end, seconds), 0) ** 12
    creak = band_pass(slips, RATE, (500, 1100))
    return np.asarray(creak / np.abs(creak).max() * np.hanning(len(creak)))


def mix(*layers: tuple[float, float, Samples]) -> Samples:
    """Sum layers, each given as its start in seconds, its gain and its sound."""
    placed = [np.pad(gain * sound, (round(start * RATE), 0)) for start, gain, sound in layers]
    total = np.zeros(max(len(sound) for sound in placed))
    for sound in placed:
        total[: len(sound)] += sound
    return total


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect's level in dBFS, and its sound. The most often heard are the quietest."""
    chime = [(0.11 * beat, 1.0, note(hertz, 1.1)) for beat, hertz in enumerate((523.3, 659.3, 784.0, 1046.5))]
    return {
        "case_pop": (-26, mix((0, 1, struck(glide(220, 900, 0.16))), (0.07, 0.3, note(784, 0.3)))),
        "case_open": (
            -29,
            mix((0, 1, knock(1300, 0.05)), (0.09, 0.9, knock(1050, 0.06)), (0.18, 0.4, hinge(70, 130, 0.6))),
        ),
        "case_close": (
            -28,
            mix((0, 0.25, hinge(120, 80, 0.22)), (0.2, 1, knock(190, 0.18)), (0.28, 0.5, knock(1200, 0.05))),
        ),
        "press": (-30, mix((0, 1, note(660, 0.09)), (0, 0.3, knock(1400, 0.02)))),
        "grab": (
            -30,
            mix((0, 1, struck(glide(280, 520, 0.13), 0.015)), (0, 0.4, struck(noise(600, 2000, 0.08)))),
        ),
        "snap": (
            -27,
            mix((0, 0.6, knock(1500, 0.03)), (0.04, 1, knock(520, 0.09)), (0.04, 0.3, note(1047, 0.22))),
        ),
        "drop": (-28, mix((0, 1, knock(180, 0.16)), (0.13, 0.35, knock(220, 0.1)))),
        "wrong": (-28, mix((0, 1, struck(glide(370, 300, 0.16))), (0.13, 1, struck(glide(330, 230, 0.26))))),
        "scan": (-33, note(1319, 0.06)),
        "fault": (-26, mix((0, 1, note(220, 0.45)), (0.22, 1, note(174.6, 0.7)))),
        "success": (-27, mix(*chime)),
    }


def main() -> None:
    for name, (dbfs, sound) in effects().items():
        save(SOUNDS / "effects" / f"{name}.ogg", level(sound, RATE, dbfs), RATE)
        print(f"{name:20}{len(sound) / RATE:4.2f} s")


if __name__ == "__main__":
    main()
