"""Synthesise the sea round the island. From `assets`: `python -m recipes.starter.surf`."""

import numpy as np

from recipes.audio.loops import at_level, save_loop, wander, wash
from recipes.audio.samples import seeded
from recipes.audio.shapes import RATE
from recipes.starter import STARTER

SECONDS, WAVES = 14, 2


def main() -> None:
    """Each wave swells, breaks, and hisses back, a little later on the right than on the left."""
    random, sides = seeded("surf"), []
    swell = np.sin(np.linspace(0, WAVES * np.pi, SECONDS * RATE, endpoint=False)) ** 4
    swell *= 0.6 + 0.4 * wander(random, 0.15, SECONDS)
    for wave in (swell, np.roll(swell, RATE // 3)):
        rumble = wash(random, 70, 420, SECONDS) * (0.35 + wave)
        sides.append(rumble + 0.45 * wash(random, 700, 4200, SECONDS) * (0.06 + np.roll(wave, RATE)))
    save_loop(STARTER / "sounds/ambience/surf.ogg", at_level(np.array(sides), 0), -34, 0.9)


if __name__ == "__main__":
    main()
