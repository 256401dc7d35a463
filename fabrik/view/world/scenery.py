"""Choosing, for one view, which of the map's placements to draw and in how much detail."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.game.content import Content
from fabrik.game.geometry import Vec
from fabrik.view.camera import FAR, Camera, Matrix, frustum_planes
from fabrik.view.picture import Picture
from fabrik.view.world.shapes import Draws, Rows, Shapes
from fabrik.view.world.stock import GROUND, Copies, lawn, stock_of

_FADE = 0.15  # the last share of its range, over which a thing shrinks away
_BASIS = np.array([0, 1, 2, 4, 5, 6, 8, 9, 10])  # in a row
_LAWN_STEP = 4.0


class Scenery:
    def __init__(self, content: Content, copies: list[Copies], detail: float) -> None:
        self._shapes = Shapes()
        stock = stock_of(copies, self._shapes)
        self._has_lawn = not content.town.has_terrain
        if self._has_lawn:
            stock = np.concatenate([stock, lawn(self._shapes)])
        self.stock = stock
        # Each column apart, and each axis apart, which is what numpy is quick at.
        self._rows: Rows = stock["row"].copy()
        self._spheres = np.vstack([stock["centre"].T, stock["radius"]]).copy()
        self._steps = (stock["steps"].T * detail).copy()
        self._shape, self._casts = stock["shape"].astype(np.intp), stock["casts"].copy()
        self._vegetation, self._water = stock["vegetation"].copy(), stock["water"].copy()
        self._range = np.minimum(stock["range"] * detail, FAR + stock["radius"])
        self._range[stock["row"][:, GROUND] > 0] = np.inf if self._has_lawn else FAR * 2
        self._spinning = np.flatnonzero(stock["spin"].any(axis=1))
        self._spins = _Spins(stock[self._spinning])
        order = {node: index for index, node in enumerate(content.assets.map.placements)}
        mended = (bench.placement for bench in content.benches.values())
        self._lines_of = {node: np.flatnonzero(stock["placement"] == order[node]) for node in mended}
        self._away = np.zeros(len(stock), np.float32)
        self._near: NDArray[np.intp] = np.zeros(0, np.intp)

    def move_on(self, picture: Picture) -> None:
        """Turn what spins, and find what is near enough to matter and is not hidden."""
        eye = picture.sight.eye
        if len(self._spinning):
            self._rows[self._spinning, :12] = self._spins.at(picture.seconds)
        if self._has_lawn:
            self._rows[-1, [3, 11]] = eye.x // _LAWN_STEP * _LAWN_STEP, eye.z // _LAWN_STEP * _LAWN_STEP
        self._away = self._distances(eye)
        shown = self._away < self._range
        for placement in picture.in_pieces:
            shown[self._lines_of[placement]] = False
        self._near = near = np.flatnonzero(shown)
        if bubble := picture.bubble:
            clear = self._distances(bubble.centre, near) > bubble.radius + self._spheres[3, near]
            self._near = near[clear | ~self._vegetation[near]]

    def seen(self, camera: Camera, coarseness: float = 1.0) -> tuple[Draws, float | None]:
        """Also the height of the water that fills most of the view, if there is any."""
        chosen = self._inside(camera.matrix, self._near)
        away, water = self._away[chosen], self._water[chosen]
        rows = self._rows[chosen]
        sizes = (1 - away * coarseness / self._range[chosen]) / _FADE
        fading = np.flatnonzero(sizes < 1)
        rows[fading[:, None], _BASIS] *= np.maximum(sizes[fading, None], 1e-3)
        wet = np.flatnonzero(water == water)
        level = (
            water.item(wet[(self._spheres[3, chosen[wet]] / (away[wet] + 20)).argmax()]) if len(wet) else None
        )
        return self._draws(chosen, rows, away * coarseness, camera.eye), level

    def casting(self, matrix: Matrix, centre: Vec, slack: float) -> Draws:
        """What casts a shadow, in the detail in which it is seen from within `slack` of `centre`."""
        away = np.maximum(self._distances(centre) - slack, 0)
        chosen = self._inside(matrix, np.flatnonzero(self._casts & (away < self._range)))
        return self._draws(chosen, self._rows[chosen], away[chosen], centre)

    def _draws(self, chosen: NDArray[np.intp], rows: Rows, away: NDArray[Any], eye: Vec) -> Draws:
        levels = (away > self._steps.take(chosen, axis=1)).sum(axis=0)
        return self._shapes.draws(self._shape[chosen] + levels, rows, np.minimum(away, FAR * 2), eye.xyz)

    def _distances(self, point: Vec, among: NDArray[np.intp] | None = None) -> NDArray[np.float32]:
        centres = self._spheres[:3] if among is None else self._spheres[:3].take(among, axis=1)
        offsets = centres - np.array(point.xyz, np.float32)[:, None]
        offsets *= offsets
        return np.asarray(np.sqrt(offsets[0] + offsets[1] + offsets[2]))

    def _inside(self, matrix: Matrix, among: NDArray[np.intp]) -> NDArray[np.intp]:
        planes = frustum_planes(matrix).astype(np.float32)[:5]  # the far one is left to each thing's range
        limits = -planes[:, 3:].copy()
        planes[:, 3] = 1  # to add the radius
        return among.compress((planes @ self._spheres.take(among, axis=1) > limits).all(axis=0))


class _Spins:
    """A turn about an axis is a fixed matrix, one times the sine, and one times the cosine."""

    def __init__(self, lines: NDArray[Any]) -> None:
        self._speeds = np.linalg.norm(lines["spin"], axis=1).astype(np.float64)
        self._starts = lines["placement"] * 2.4  # so that neighbours are out of step
        across = np.cross(np.eye(3), (lines["spin"] / self._speeds[:, None])[:, None])
        placed = lines["row"][:, :12].reshape(-1, 3, 4)

        def about_pivot(turn: NDArray[Any]) -> NDArray[Any]:
            basis = placed[:, :, :3] @ turn
            return np.concatenate([basis, -basis @ lines["pivot"][:, :, None]], axis=2).reshape(-1, 12)

        self._by_sine, self._by_cosine = about_pivot(across), -about_pivot(across @ across)
        self._fixed = placed.reshape(-1, 12) - self._by_cosine

    def at(self, seconds: float) -> NDArray[Any]:
        angles = (self._speeds * seconds + self._starts)[:, None]
        return np.asarray(self._fixed + self._by_sine * np.sin(angles) + self._by_cosine * np.cos(angles))
