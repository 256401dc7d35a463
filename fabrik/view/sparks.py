"""The shower of particles round a mended object. It is a function of time, so it needs no state."""

import numpy as np

from fabrik.content.model import box
from fabrik.game.sight import Sparks
from fabrik.view import gpu, palette
from fabrik.view.camera import Matrix

_COUNT = 160
_LIFE = 1.6


class SparkShower:
    def __init__(self) -> None:
        colours = (palette.REPAIRED, palette.USABLE)
        self._meshes = [gpu.solid(box((0, 0, 0), (1, 1, 1), (r**2.2, g**2.2, b**2.2))) for r, g, b in colours]
        self._chance = np.random.default_rng(1).random((5, _COUNT))

    def draw(self, sparks: Sparks) -> None:
        matrices = self._matrices(sparks)
        for index, mesh in enumerate(self._meshes):
            mesh.draw(matrices[index :: len(self._meshes)])

    def _matrices(self, sparks: Sparks) -> Matrix:
        delay, angle, out, up, bulk = self._chance
        spot = sparks.spot
        lives = np.maximum(sparks.seconds / _LIFE - delay, 0)
        age, half_height = lives % 1, spot.stretch + spot.radius
        around = angle * 2 * np.pi + age * 2.5
        away = spot.radius * (0.6 + 0.5 * out) + 0.7 * age
        size = np.sin(age * np.pi) * (0.02 + 0.03 * bulk) * (0.7 + 0.25 * half_height)
        sin, cos = np.sin(around * 3) * size, np.cos(around * 3) * size
        matrices = np.zeros((_COUNT, 3, 4))
        matrices[:, 0, 0], matrices[:, 0, 1], matrices[:, 1, 0], matrices[:, 1, 1] = cos, -sin, sin, cos
        matrices[:, 2, 2] = size
        rise = (1.6 * up - 1) * half_height + 1.4 * age
        matrices[:, :, 3] = (
            np.stack([np.sin(around) * away, rise, np.cos(around) * away], axis=1) + spot.centre.xyz
        )
        return matrices
