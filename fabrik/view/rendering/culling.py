"""Choosing, for one view, which of the map's placements to draw and in how much detail."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from fabrik.content.map.reader import MapNode
from fabrik.content.models.material import Texture
from fabrik.content.models.model import Model
from fabrik.game.geometry import Vec
from fabrik.view.camera import FAR, Camera, Matrix
from fabrik.view.graphics_presets import Preset
from fabrik.view.rendering.bounds import boxes_inside, distances_to, spheres_inside
from fabrik.view.rendering.gpu_meshes import DrawList, Rows
from fabrik.view.rendering.occluders import Occluders
from fabrik.view.rendering.open_ground import OpenGround
from fabrik.view.rendering.placement_table import (
    GROUND,
    RANGE,
    ModelInstances,
    PlacementTableBuilder,
    StaticScene,
)
from fabrik.view.rendering.value_slots import ValueSlots
from fabrik.view.scene.picture import Picture

Indices = NDArray[np.intp]

_LAWN_STEP = 4.0
_CRISP = 16.0  # metres within which low finds a thing's shadows for each pixel
_CRISP_PAVING, _CRISP_TERRAIN = 44.0, 28.0  # from the edge of a tile. The terrain's tiles are far larger
_CLOSE_UP = 3.0  # metres beyond which nothing is drawn behind a device, where the town is all but black
_IN_THE_DARK = 2.2  # how much further off things are taken to be, behind the bubble's shroud


@frozen
class VisibleSet:
    near: DrawList | None  # what is lit in the most detail that the preset has,
    far: DrawList | None  # and what is lit for each vertex
    water: float | None  # the height of the water that fills most of the view


class _Table(NamedTuple):
    """The placement table with each column apart, and each axis apart, which is what numpy is quick at."""

    rows: Rows
    spheres: NDArray[Any]
    boxes: NDArray[Any]
    steps: NDArray[Any]
    shape: NDArray[Any]
    casts: NDArray[Any]
    vegetation: NDArray[Any]
    water: NDArray[Any]
    ground: NDArray[Any]
    range: NDArray[Any]
    crisp: NDArray[Any]
    placement: NDArray[Any]

    @classmethod
    def of(cls, lines: NDArray[Any], preset: Preset) -> "_Table":
        rows, radius = lines["row"].copy(), lines["radius"]
        ground = rows[:, GROUND] > 0
        reach = np.where(ground, FAR + radius, np.minimum(lines["range"] * preset.detail, FAR))
        # A thing shrinks towards its origin, so one that was modelled far from there must vanish at once.
        shrinks = ~ground & (np.linalg.norm(lines["centre"] - rows[:, 3:12:4], axis=1) < 2 * radius)
        rows[:, RANGE] = shrinks / reach.clip(min=1e-3)
        return cls(
            rows,
            np.vstack([lines["centre"].T, radius]).copy(),
            lines["box"].T.copy(),
            (lines["steps"].T * preset.detail).copy(),
            lines["shape"].astype(np.intp),
            casts=lines["casts"].copy(),
            vegetation=lines["vegetation"].copy(),
            water=lines["water"].copy(),
            ground=ground,
            range=reach,
            crisp=radius
            + np.select(
                [rows[:, GROUND] > 1, ground, lines["vegetation"]],
                [_CRISP_TERRAIN, _CRISP_PAVING, -np.inf],
                _CRISP,
            ),
            placement=lines["placement"].copy(),
        )


class Culler:
    def __init__(self, scene: StaticScene, preset: Preset, slots: ValueSlots) -> None:
        self._builder, self._preset, self._numbers = PlacementTableBuilder(slots), preset, scene.numbers
        self._has_lawn = not scene.has_terrain
        lines = self._builder.lines(scene.copies)
        self._table = _Table.of(
            np.concatenate([self._builder.lawn(), lines]) if self._has_lawn else lines, preset
        )
        self._occluders = Occluders([] if preset.per_pixel else scene.copies)
        self._lines: dict[MapNode, Indices] = {}

    def place(self, placements: Indices, copies: list[ModelInstances], seen: VisibleSet | None) -> bool:
        """Some placements are now these copies, or gone. Returns whether `seen` could be made to follow."""
        new, table = _Table.of(self._builder.lines(copies), self._preset), self._table
        stale = (
            table.placement == placements[0] if len(placements) == 1 else np.isin(table.placement, placements)
        )
        self._lines.clear()
        if len(old := np.flatnonzero(stale)) != len(new.placement):
            columns = zip(table[1:], new[1:], strict=True)
            self._table = _Table(
                np.concatenate([table.rows[~stale], new.rows]),
                *(np.concatenate([column.compress(~stale, -1), values], -1) for column, values in columns),
            )
            return False
        alike, table.rows[old] = np.array_equal(table.shape[old], new.shape), new.rows
        for column, values in zip(table[1:], new[1:], strict=True):
            column[..., old] = values
        found = 0
        for draws in filter(None, (seen.near, seen.far) if seen and alike else ()):
            at = np.flatnonzero(stale.take(draws.sources))
            draws.rows[at], found = table.rows[draws.sources[at]], found + len(at)
            draws.geometry.amend(draws.rows, draws.commands, at.tolist())
        return found == len(old)

    def forget(self, models: Collection[Model]) -> set[Texture]:
        return self._builder.forget(models)

    def seen(
        self, picture: Picture, camera: Camera, slack: float, open_ground: OpenGround | None, *, dark: bool
    ) -> VisibleSet:
        """All that can be seen from within `slack` metres of a camera."""
        eye, preset = camera.eye, self._preset
        if self._has_lawn:
            self._table.rows[0, [3, 11]] = eye.x // _LAWN_STEP * _LAWN_STEP, eye.z // _LAWN_STEP * _LAWN_STEP
        distances = distances_to(self._table.spheres, eye)
        if dark and not preset.per_pixel:
            distances[~self._table.ground] *= _IN_THE_DARK
        shown = distances < self._table.range + slack
        if dark and not preset.per_pixel and picture.is_close_up:
            gaps = distances_to(self._table.spheres, eye) - self._table.spheres[3]
            shown &= ~self._table.ground & (gaps < _CLOSE_UP + slack)
        for placement in picture.in_pieces:
            shown[self._lines_of(placement)] = False
        lines = shown.nonzero()[0]
        spheres, wider = self._table.spheres.take(lines, axis=1), camera.widened(preset.turn_slack)
        shown = spheres_inside(wider.matrix, spheres, slack)
        boxes = self._table.boxes.take(lines[shown], axis=1)
        in_view = boxes_inside(wider.matrix, boxes, slack)
        if not (dark or preset.per_pixel):
            in_view &= ~self._occluders.hide(boxes, eye, slack, self._gone(picture))
        shown[shown] = in_view
        water = self._water_among(lines[shown], distances) if preset.reflections else None
        if water is not None:
            shown |= spheres_inside(wider.mirrored(water, wider.size).matrix, spheres, slack)
        if bubble := picture.bubble:
            shown &= ~self._table.vegetation[lines] | (
                distances_to(spheres, bubble.centre) > bubble.radius + spheres[3]
            )
        lines = lines[shown]
        away = distances[lines]
        if preset.per_pixel:
            return VisibleSet(self._draws(lines, away, eye), None, water)
        if dark:
            return VisibleSet(None, self._draws(lines, away, eye), water)
        crisp = away < self._table.crisp[lines]
        if open_ground:
            ground = np.flatnonzero(crisp & self._table.ground[lines])
            crisp[ground] = ~open_ground.holds(self._table.boxes.take(lines[ground], axis=1))
        return VisibleSet(
            self._draws(lines[crisp], away[crisp], eye), self._draws(lines[~crisp], away[~crisp], eye), water
        )

    def paved_rows(self, picture: Picture, camera: Camera) -> int:
        return self._occluders.paved_rows(camera, self._gone(picture))

    def _gone(self, picture: Picture) -> list[int]:
        return [self._numbers[placement] for placement in picture.in_pieces]

    def casting(self, matrix: Matrix, centre: Vec, without: Iterable[MapNode]) -> DrawList:
        """What casts a shadow, in the detail in which it is seen from `centre`."""
        away = distances_to(self._table.spheres, centre)
        casts = self._table.casts & (away < self._table.range + _CRISP)
        for placement in without:
            casts[self._lines_of(placement)] = False
        lines = np.flatnonzero(casts)
        lines = lines[spheres_inside(matrix, self._table.spheres.take(lines, axis=1), 0)]
        return self._draws(lines, np.maximum(away[lines] - _CRISP, 0), centre)

    def _lines_of(self, placement: MapNode) -> Indices:
        if placement not in self._lines:
            self._lines[placement] = np.flatnonzero(self._table.placement == self._numbers[placement])
        return self._lines[placement]

    def _water_among(self, lines: Indices, distances: NDArray[np.float32]) -> float | None:
        wet = lines[np.isfinite(self._table.water[lines])]
        return (
            self._table.water.item(wet[(self._table.spheres[3, wet] / (distances[wet] + 20)).argmax()])
            if len(wet)
            else None
        )

    def _draws(self, lines: Indices, away: NDArray[Any], eye: Vec) -> DrawList:
        shapes = self._table.shape[lines] + (away > self._table.steps.take(lines, axis=1)).sum(axis=0)
        return self._builder.shapes.draws(shapes, self._table.rows, np.minimum(away, FAR), eye.xyz, lines)
