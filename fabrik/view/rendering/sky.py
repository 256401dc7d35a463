"""The sky's dome, and the clouds that drift round the town."""

from collections.abc import Iterator

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from fabrik.content.models.mesh import Mesh, grid_triangles, joined, painted, unit
from fabrik.view.camera import FAR

_CLOUDS = 16
_BELOW = -0.06  # radians: the dome stops just under the horizon, where the ground mostly hides the sky


def dome(*, fine: bool) -> Mesh:
    """It is black and the clouds are white, which is how their shader tells them apart."""
    sides, rings = (96, 36) if fine else (28, 10)
    heights = _BELOW + (np.pi / 2 - _BELOW) * np.linspace(0, 1, rings + 1) ** 1.7
    return painted(
        _ball(heights, sides) * FAR * 0.99, grid_triangles(rings + 1, sides + 1)[:, ::-1], (0, 0, 0)
    )


def clouds(*, fine: bool) -> Mesh:
    return joined(_puffs(*((16, 7) if fine else (6, 3))))


def _ball(heights: NDArray[np.float64], sides: int) -> NDArray[np.float64]:
    up, around = np.meshgrid(heights, np.linspace(0, 2 * np.pi, sides + 1), indexing="ij")
    points = np.stack([np.cos(up) * np.sin(around), np.sin(up), np.cos(up) * np.cos(around)], axis=-1)
    return np.asarray(points.reshape(-1, 3))


def _puffs(sides: int, rings: int) -> Iterator[Mesh]:
    """Heaps of domes on a flat base, placed from the eye. Each heap is shaded almost as one."""
    chance = np.random.default_rng(8)
    ball = _ball(np.array([-np.pi / 2, *np.linspace(-0.5, np.pi / 2, rings)]), sides)
    puff = painted(ball, grid_triangles(rings + 1, sides + 1), (1, 1, 1))
    for number in range(_CLOUDS):
        bearing, away = number * 2.39996, 560 + 600 * (number + 0.5) / _CLOUDS
        outward = np.array([np.sin(bearing), 0, np.cos(bearing)])
        size, peak = chance.uniform(24, 46) * (0.5 + away / 1100), chance.uniform(-0.45, 0.45)
        base = outward * away + (0, chance.uniform(230, 340), 0)
        for place in np.linspace(-1, 1, 6):
            height = max(1 - abs(place - peak) * 0.8, 0.1)
            radius = size * (0.45 + 0.55 * height) * chance.uniform(0.8, 1.15)
            points = ball * radius * (1.15, 0.5 + 0.55 * height, 1.15) + (0, radius * 0.5 * height, 0)
            points[:, 1] = np.maximum(points[:, 1], 0)
            points += (
                np.cross((0, 1, 0), outward) * place * size * 1.55
                + outward * chance.uniform(-0.3, 0.3) * size
            )
            normals = unit(ball * 0.45 + points / size * (0.25, 1.5, 0.25) - (0, 0.55, 0))
            yield evolve(puff, positions=(points + base).astype(np.float32), normals=normals)
