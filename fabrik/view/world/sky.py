"""The sky, and the clouds that drift round the town."""

import numpy as np
from attrs import evolve
from pyglet import gl

from fabrik.content.mesh import Mesh, grid_triangles, joined, painted, unit
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import Quads
from fabrik.view.world.painter import Painter
from fabrik.view.world.shapes import Shapes, rows_of

_CLOUDS = 22
_ONE = np.zeros((1, 4), np.float32)


class Sky:
    def __init__(self, painter: Painter, *, fine: bool) -> None:
        self._painter, self._screen = painter, Quads(1)
        self._programs: dict[bool, Program] = {}
        shapes = Shapes()
        shape = shapes.add(_clouds(*((14, 8) if fine else (8, 5))))
        self._clouds = shapes.draws(np.array([shape]), rows_of(np.eye(3, 4)[None]), np.zeros(1), (0, 0, 0))

    def draw(self, *, bubble: bool) -> None:
        """Behind all that has been drawn."""
        self._painter.paint(self._clouds, self._clouds.runs, "cloud", bubble=bubble)
        if bubble not in self._programs:
            self._programs[bubble] = Program("sky", BUBBLE=bubble)
        self._programs[bubble].use()
        gl.glDisable(gl.GL_CULL_FACE)  # in a reflection, it would face away
        self._screen.draw(_ONE)
        gl.glEnable(gl.GL_CULL_FACE)


def _clouds(sides: int, rings: int) -> Mesh:
    """Rows of flat-bottomed puffs, placed from the eye. The further off, the lower in the sky."""
    chance = np.random.default_rng(5)
    up, around = np.meshgrid(
        np.linspace(1.571, -1.571, rings + 1), np.linspace(0, 2 * np.pi, sides + 1), indexing="ij"
    )
    ball = np.stack([np.cos(up) * np.sin(around), np.sin(up), np.cos(up) * np.cos(around)], axis=-1).reshape(
        -1, 3
    )
    puff = evolve(painted(ball, grid_triangles(rings + 1, sides + 1)[:, ::-1], (1, 1, 1)), normals=unit(ball))
    puffs = []
    for number in range(_CLOUDS):
        bearing, away = number * 2.39996, 330 + 720 * ((number + 0.5) / _CLOUDS) ** 0.8
        outward, along = (
            np.array([np.sin(bearing), 0, np.cos(bearing)]),
            np.array([np.cos(bearing), 0, -np.sin(bearing)]),
        )
        size, base = chance.uniform(15, 27) * (0.6 + away / 900), chance.uniform(170, 250)
        count = int(chance.integers(4, 7))
        for place in np.linspace(-1, 1, count):
            radius = size * (1.15 - 0.7 * abs(place)) * chance.uniform(0.8, 1.2)
            points = ball * radius * (1.25, 0.85, 1.25) + (0, radius * 0.3, 0)
            points[:, 1] = np.maximum(points[:, 1], points[:, 1] * 0.15)
            centre = outward * (away + chance.uniform(-0.5, 0.5) * size) + along * place * size * count * 0.4
            puffs.append(evolve(puff, positions=(points + centre + (0, base, 0)).astype(np.float32)))
    return joined(puffs)
