"""The focus bubble's floor, which is draped over the ground."""

import math
from collections.abc import Callable

import numpy as np

from fabrik.content.models.mesh import grid_triangles, painted
from fabrik.game.geometry import Vec, facing
from fabrik.game.world import Bubble
from fabrik.view.rendering.gpu_meshes import DrawList, draw_list_of

_RINGS, _SIDES = 8, 20
_ABOVE = 0.02


class BubbleFloor:
    def __init__(self, ground: Callable[[Vec], float]) -> None:
        self._ground = ground
        self._last: tuple[tuple[Vec, float], DrawList] | None = None

    def under(self, bubble: Bubble) -> DrawList:
        centre, radius = key = bubble.centre, bubble.full_radius
        if not self._last or self._last[0] != key:
            lift = centre.y - self._ground(centre) + _ABOVE  # the object stands on whatever paves the site
            rings = (
                centre + facing(math.tau * side / _SIDES) * (radius * ring / _RINGS)
                for ring in range(_RINGS + 1)
                for side in range(_SIDES + 1)
            )
            points = np.array([point.at_height(self._ground(point) + lift).xyz for point in rings])
            triangles = grid_triangles(_RINGS + 1, _SIDES + 1)[:, ::-1]
            self._last = key, draw_list_of(painted(points, triangles, (0, 0, 0)))
        return self._last[1]
