"""The sky's dome, and the clouds that drift round the town."""

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from fabrik.content.mesh import Mesh, grid_triangles, joined, painted, unit
from fabrik.view.camera import FAR

_CLOUDS = 20
_BELOW = -0.06  # radians: the dome stops just under the horizon, where the ground mostly hides the sky


def sky(*, fine: bool) -> Mesh:
    """The clouds are white and the dome is black, which is how its shader tells them apart."""
    sides, rings = (96, 36) if fine else (28, 10)
    heights = _BELOW + (np.pi / 2 - _BELOW) * np.linspace(0, 1, rings + 1) ** 1.7
    dome = painted(
        _ball(heights, sides) * FAR * 0.99, grid_triangles(rings + 1, sides + 1)[:, ::-1], (0, 0, 0)
    )
    return joined([*_puffs(*((16, 9) if fine else (7, 4))), dome])


def _ball(heights: NDArray[np.float64], sides: int) -> NDArray[np.float64]:
    up, around = np.meshgrid(heights, np.linspace(0, 2 * np.pi, sides + 1), indexing="ij")
    return np.stack([np.cos(up) * np.sin(around), np.sin(up), np.cos(up) * np.cos(around)], axis=-1).reshape(
        -1, 3
    )


def _puffs(sides: int, rings: int) -> list[Mesh]:
    """Heaps of flat-bottomed puffs, placed from the eye."""
    chance = np.random.default_rng(5)
    ball = _ball(np.linspace(-np.pi / 2, np.pi / 2, rings + 1), sides)
    puff = evolve(painted(ball, grid_triangles(rings + 1, sides + 1), (1, 1, 1)), normals=unit(ball))
    puffs = []
    for number in range(_CLOUDS):
        bearing, away = number * 2.39996, 420 + 640 * ((number + 0.5) / _CLOUDS) ** 0.8
        outward = np.array([np.sin(bearing), 0, np.cos(bearing)])
        size, base = chance.uniform(20, 36) * (0.6 + away / 900), chance.uniform(220, 330)
        peak = chance.uniform(-0.4, 0.4)
        for place in np.linspace(-1, 1, int(chance.integers(3, 6))):
            radius = size * (1.2 - 0.6 * abs(place - peak)) * chance.uniform(0.8, 1.15)
            points = ball * radius * (1.4, 0.9, 1.4) + (0, radius * 0.15, 0)
            points[:, 1] = np.maximum(points[:, 1], points[:, 1] * 0.12)
            along = np.cross((0, 1, 0), outward) * (place + chance.uniform(-0.15, 0.15)) * size * 1.7
            centre = outward * (away + chance.uniform(-0.5, 0.5) * size) + along + (0, base, 0)
            puffs.append(evolve(puff, positions=(points + centre).astype(np.float32)))
    return puffs
