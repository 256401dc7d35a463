"""A picture's props, as commands to draw."""

from typing import NamedTuple

import numpy as np
from attrs import evolve

from fabrik.content.mesh import Mesh, unit
from fabrik.game.geometry import Vec
from fabrik.view.gpu.geometry import ROW
from fabrik.view.picture import Picture
from fabrik.view.props import Prop
from fabrik.view.world.shapes import Draws, Shapes


class Moving(NamedTuple):
    plain: Draws | None
    outlined: Draws | None
    hulls: Draws | None  # of those that are outlined
    ghosts: Draws | None  # of missing parts


class Movers:
    def __init__(self) -> None:
        self._shapes = Shapes()
        self._numbers: dict[tuple[Mesh, bool, bool], int] = {}

    def draws(self, picture: Picture, eye: Vec) -> Moving:
        solid = [prop for prop in picture.props.values() if prop.opacity == 1]
        outlined = [prop for prop in solid if prop.outlined]
        return Moving(
            self._draws([prop for prop in solid if not prop.outlined], eye),
            self._draws(outlined, eye),
            self._draws(outlined, eye, hull=True),
            self._draws([prop for prop in picture.props.values() if prop.opacity < 1], eye),
        )

    def _draws(self, props: list[Prop], eye: Vec, *, hull: bool = False) -> Draws | None:
        if not props:
            return None
        rows = np.empty((len(props), ROW), np.float32)
        rows[:, :12] = np.concatenate([prop.matrix for prop in props]).reshape(-1, 12)
        rows[:, 12:] = [
            (
                *prop.tint,
                prop.glow,
                prop.unlit,
                prop.opacity,
                prop.scan_height is not None,
                prop.scan_height or 0,
            )
            for prop in props
        ]
        shapes = np.array([self._shape(prop.mesh, prop.mirrored, hull) for prop in props])
        return self._shapes.draws(shapes, rows, np.zeros(len(props)), eye.xyz)

    def _shape(self, mesh: Mesh, mirrored: bool, hull: bool) -> int:
        if (key := (mesh, mirrored, hull)) not in self._numbers:
            self._numbers[key] = self._shapes.add(_rounded(mesh) if hull else mesh, mirrored=mirrored)
        return self._numbers[key]


def _rounded(mesh: Mesh) -> Mesh:
    """With one normal for the vertices at each point, so that it swells without cracking along its edges."""
    _, points = np.unique(
        mesh.positions.round(4) @ np.array([1, np.pi * 1e2, np.e * 1e5]), return_inverse=True
    )
    sums = np.stack([np.bincount(points, axis) for axis in mesh.normals.T], axis=1)
    return evolve(mesh, normals=unit(sums)[points])
