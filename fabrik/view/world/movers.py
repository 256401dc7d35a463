"""A picture's props, as commands to draw."""

import numpy as np

from fabrik.content.mesh import Mesh
from fabrik.game.geometry import Vec
from fabrik.view.gpu.geometry import ROW
from fabrik.view.picture import Picture
from fabrik.view.props import Prop
from fabrik.view.world.shapes import Draws, Shapes


class Movers:
    def __init__(self) -> None:
        self._shapes = Shapes()
        self._numbers: dict[tuple[Mesh, bool], int] = {}

    def draws(self, picture: Picture, eye: Vec) -> list[Draws | None]:
        """Those that are solid, those that are outlined, and the ghosts of missing parts."""
        groups: list[list[Prop]] = [[], [], []]
        for prop in picture.props.values():
            if (key := (prop.mesh, prop.mirrored)) not in self._numbers:
                self._numbers[key] = self._shapes.add(prop.mesh, mirrored=prop.mirrored)
            groups[2 if prop.opacity < 1 else prop.outlined].append(prop)
        return [self._draws(props, eye) if props else None for props in groups]

    def _draws(self, props: list[Prop], eye: Vec) -> Draws:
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
        shapes = np.array([self._numbers[prop.mesh, prop.mirrored] for prop in props])
        return self._shapes.draws(shapes, rows, np.zeros(len(props)), eye.xyz)
