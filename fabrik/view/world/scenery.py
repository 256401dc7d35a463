"""Choosing, for one view, which of the map's placements to draw and in how much detail."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from fabrik.content.townmap import MapNode
from fabrik.game.content import Content
from fabrik.game.geometry import Vec
from fabrik.view.camera import FAR, Camera, Matrix, frustum_planes
from fabrik.view.picture import Picture
from fabrik.view.presets import Preset
from fabrik.view.world.shapes import Draws, Rows, Shapes
from fabrik.view.world.stock import GROUND, RANGE, Copies, lawn, stock_of

Lines = NDArray[np.intp]

_LAWN_STEP = 4.0
_CRISP, _CRISP_GROUND = 16.0, 28.0  # metres within which low finds a thing's shadows for each pixel
_IN_THE_DARK = 2.2  # how much further off things are taken to be, behind the bubble's shroud


@frozen
class Seen:
    near: Draws | None  # what is lit in the most detail that the preset has,
    far: Draws | None  # and what is lit for each vertex
    water: float | None  # the height of the water that fills most of the view


class Scenery:
    def __init__(self, content: Content, copies: list[Copies], preset: Preset) -> None:
        self._shapes, self._preset = Shapes(), preset
        stock = stock_of(copies, self._shapes)
        self._has_lawn = not content.town.has_terrain
        if self._has_lawn:
            stock = np.concatenate([stock, lawn(self._shapes)])
        # Each column apart, and each axis apart, which is what numpy is quick at.
        self._rows: Rows = stock["row"].copy()
        self._spheres = np.vstack([stock["centre"].T, stock["radius"]]).copy()
        self._steps = (stock["steps"].T * preset.detail).copy()
        self._shape, self._casts = stock["shape"].astype(np.intp), stock["casts"].copy()
        self._vegetation, self._water = stock["vegetation"].copy(), stock["water"].copy()
        ground = self._rows[:, GROUND] > 0
        self._range = np.where(ground, FAR + stock["radius"], np.minimum(stock["range"] * preset.detail, FAR))
        # A thing shrinks towards its origin, so one that was modelled far from there must vanish at once.
        shrinks = ~ground & (
            np.linalg.norm(stock["centre"] - self._rows[:, 3:12:4], axis=1) < 2 * stock["radius"]
        )
        self._rows[:, RANGE] = shrinks / self._range.clip(min=1e-3)
        self._crisp = stock["radius"] + np.where(
            ground, _CRISP_GROUND, np.where(self._vegetation, -np.inf, _CRISP)
        )
        self._placement = stock["placement"].copy()
        self._numbers = {node: at for at, node in enumerate(content.assets.map.placements)}
        self._lines: dict[MapNode, Lines] = {}

    def seen(self, picture: Picture, camera: Camera, *, dark: bool) -> Seen:
        """All that can be seen from within the preset's slack of a camera."""
        eye, preset = camera.eye, self._preset
        if self._has_lawn:
            self._rows[-1, [3, 11]] = eye.x // _LAWN_STEP * _LAWN_STEP, eye.z // _LAWN_STEP * _LAWN_STEP
        distances = _distances(self._spheres, eye)
        if dark and not preset.per_pixel:
            distances[self._rows[:, GROUND] == 0] *= _IN_THE_DARK
        shown = distances < self._range + preset.slack
        for placement in picture.in_pieces:
            shown[self._lines_of(placement)] = False
        lines = shown.nonzero()[0]
        spheres, wider = self._spheres.take(lines, axis=1), camera.widened(preset.turn_slack)
        shown = _inside(wider.matrix, spheres, preset.slack)
        water = self._water_among(lines[shown], distances) if preset.reflections else None
        if water is not None:
            shown |= _inside(wider.mirrored(water, wider.size).matrix, spheres, preset.slack)
        if bubble := picture.bubble:
            shown &= ~self._vegetation[lines] | (
                _distances(spheres, bubble.centre) > bubble.radius + spheres[3]
            )
        lines = lines[shown]
        away = distances[lines]
        if preset.per_pixel:
            return Seen(self._draws(lines, away, eye), None, water)
        if dark:
            return Seen(None, self._draws(lines, away, eye), water)
        crisp = away < self._crisp[lines]
        return Seen(
            self._draws(lines[crisp], away[crisp], eye), self._draws(lines[~crisp], away[~crisp], eye), water
        )

    def casting(self, matrix: Matrix, centre: Vec, without: Iterable[MapNode]) -> Draws:
        """What casts a shadow, in the detail in which it is seen from `centre`."""
        away = _distances(self._spheres, centre)
        casts = self._casts & (away < self._range + _CRISP)
        for placement in without:
            casts[self._lines_of(placement)] = False
        lines = np.flatnonzero(casts)
        lines = lines[_inside(matrix, self._spheres.take(lines, axis=1), 0)]
        return self._draws(lines, np.maximum(away[lines] - _CRISP, 0), centre)

    def _lines_of(self, placement: MapNode) -> Lines:
        if placement not in self._lines:
            self._lines[placement] = np.flatnonzero(self._placement == self._numbers[placement])
        return self._lines[placement]

    def _water_among(self, lines: Lines, distances: NDArray[np.float32]) -> float | None:
        wet = lines[np.isfinite(self._water[lines])]
        return (
            self._water.item(wet[(self._spheres[3, wet] / (distances[wet] + 20)).argmax()])
            if len(wet)
            else None
        )

    def _draws(self, lines: Lines, away: NDArray[Any], eye: Vec) -> Draws:
        shapes = self._shape[lines] + (away > self._steps.take(lines, axis=1)).sum(axis=0)
        return self._shapes.draws(shapes, self._rows.take(lines, axis=0), np.minimum(away, FAR), eye.xyz)


def _distances(spheres: NDArray[np.float32], point: Vec) -> NDArray[np.float32]:
    offsets = spheres[:3] - np.array(point.xyz, np.float32)[:, None]
    offsets *= offsets
    return np.asarray(np.sqrt(offsets[0] + offsets[1] + offsets[2]))


def _inside(matrix: Matrix, spheres: NDArray[np.float32], slack: float) -> NDArray[np.bool_]:
    planes = frustum_planes(matrix).astype(np.float32)
    limits = -slack - planes[:, 3:]
    planes[:, 3] = 1  # to add the radius
    return np.asarray((planes @ spheres > limits).all(axis=0))
