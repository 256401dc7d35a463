"""Meshes made ready for the GPU, and the lists of commands that draw copies of them."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from typing import Any

import numpy as np
from attrs import Factory, define, evolve, frozen
from numpy.typing import NDArray

from fabrik.content.models.material import Material, Texture
from fabrik.content.models.mesh import Mesh, joined
from fabrik.view.gpu.geometry import (
    COPIES,
    FIRST_INDEX,
    FIRST_ROW,
    FIRST_VERTEX,
    ROW,
    VERTEX,
    Commands,
    Geometry,
)
from fabrik.view.rendering.triangle_order import outermost_first
from fabrik.view.rendering.value_slots import ValueSlots
from fabrik.view.rendering.vertices import packed_vertices

Rows = NDArray[np.float32]

# The columns of a part, after those of its command.
_SHAPE, _STATE, _LAYER, _LATENESS, _CENTRE = 5, 6, 7, 8, slice(9, 12)

_SOLID_ENOUGH = 0.99  # the opacity from which a blended surface hides what is behind it
_BEHIND = (
    4096.0  # metres added to paving's distance, and twice to the terrain's: each is mostly hidden by then
)
_APART = 16384.0  # more than any distance


class RenderLayer(IntEnum):
    SOLID = 0
    WATER = 1
    CLEAR = 2


@frozen
class DrawState:
    """What of a material cannot be carried by its vertices, and so needs a draw of its own."""

    layer: RenderLayer
    texture: Texture | None = None
    glow_texture: Texture | None = None
    cutoff: float = 0.0
    skinned: bool = False

    @property
    def is_plain(self) -> bool:
        return not (self.texture or self.glow_texture or self.cutoff)


@frozen(slots=False)
class DrawList:
    geometry: Geometry
    rows: Rows
    commands: Commands
    runs: list[tuple[DrawState, int, int]]  # the commands from one index to another share a state
    sources: NDArray[np.intp]  # where each row was taken from
    ground: NDArray[np.float64]  # for each command, as `MeshPool.add` has it. It rises along a run

    def of_the_ground(self) -> "DrawList":
        runs = (
            (state, end - int((self.ground[start:end] > 0).sum()), end) for state, start, end in self.runs
        )
        return evolve(self, runs=[run for run in runs if run[1] < run[2]])

    @cached_property
    def stages(self) -> tuple["DrawList", "DrawList"]:
        """What stands or lies on the terrain, and then the terrain and water, which that mostly hides."""
        first, last = [], []
        for state, start, end in self.runs:
            is_water = state.layer == RenderLayer.WATER
            cut = start if is_water else end - int((self.ground[start:end] > 1).sum())
            first += [(state, start, cut)] * (start < cut)
            last += [(state, cut, end)] * (cut < end)
        return evolve(self, runs=first), evolve(self, runs=last)


@define
class MeshPool:
    """A shape is a mesh, with a part for each of its draw states."""

    slots: ValueSlots
    layout: np.dtype[Any] = VERTEX
    count: int = 0
    _vertices: list[NDArray[Any]] = Factory(list)
    _indices: list[NDArray[np.uint32]] = Factory(list)
    _vertex_count: int = 0
    _index_count: int = 0
    _sizes: list[tuple[int, int]] = Factory(list)  # each shape's indices and vertices
    _states: dict[DrawState, int] = Factory(dict)
    _parts: list[tuple[float, ...]] = Factory(list)
    _ready: tuple[Geometry, NDArray[np.float64]] | None = None

    def add(self, mesh: Mesh, *, mirrored: bool = False, ground: int = 0) -> int:
        """Returns the shape's number. The `ground` is 2 for the terrain, and 1 for what lies on it."""
        own, mesh, first_index = len(mesh.materials), _with_backs(mesh), self._index_count
        triangles = mesh.triangles[:, ::-1] if mirrored else mesh.triangles
        made_of = mesh.made_of[triangles[:, 0]]
        skinned = self.layout != VERTEX and mesh.influences is not None
        # Clear materials stay apart, to be sorted by distance. The rest are merged where they can be.
        members: dict[tuple[DrawState, int], NDArray[np.bool_]] = {}
        for index, material in enumerate(mesh.materials):
            for state in _states_of(material, mesh, index):
                key = (
                    evolve(state, skinned=True) if skinned else state,
                    index % own if state.layer == RenderLayer.CLEAR else 0,
                )
                members.setdefault(key, np.zeros(len(mesh.materials), bool))[index] = True
        for (state, _), has in members.items():
            if len(chosen := triangles.compress(has[made_of], axis=0)):
                clear = state.layer == RenderLayer.CLEAR
                indices = (chosen if clear or ground or skinned else outermost_first(mesh, chosen)).ravel()
                centre = mesh.positions[indices].mean(axis=0) if clear else (0, 0, 0)
                command = len(indices), 0, self._index_count, self._vertex_count, 0
                number = self._states.setdefault(state, len(self._states))
                self._parts.append((*command, self.count, number, state.layer, _BEHIND * ground, *centre))
                self._indices.append(indices)
                self._index_count += len(indices)
        self._vertices.append(packed_vertices(mesh, self.layout, self.slots))
        self._vertex_count += len(mesh.positions)
        self._sizes.append((self._index_count - first_index, len(mesh.positions)))
        self.count, self._ready = self.count + 1, None
        return self.count - 1

    def remove(self, shapes: list[int]) -> set[Texture]:
        """The others keep their numbers. Returns the textures that none of them uses."""
        if not shapes:
            return set()
        sizes, kept = np.array(self._sizes), ~np.isin(np.arange(self.count), shapes)
        self._indices = [np.concatenate(self._indices)[kept.repeat(sizes[:, 0])]]
        self._vertices = [np.concatenate(self._vertices)[kept.repeat(sizes[:, 1])]]
        self._index_count, self._vertex_count = len(self._indices[0]), len(self._vertices[0])
        parts = np.array(self._parts, np.float64).reshape(-1, 12)
        owners = parts[:, _SHAPE].astype(np.intp)
        parts[:, [FIRST_INDEX, FIRST_VERTEX]] -= np.cumsum(sizes * ~kept[:, None], axis=0)[owners]
        parts, states = parts[kept[owners]], list(self._states)
        used, parts[:, _STATE] = np.unique(parts[:, _STATE], return_inverse=True)
        self._states = {states[int(old)]: new for new, old in enumerate(used)}
        self._parts, self._ready = list(map(tuple, parts.tolist())), None
        self._sizes = list(map(tuple, (sizes * kept[:, None]).tolist()))
        return _textures_of(states) - _textures_of(self._states)

    def draws(
        self,
        shapes: NDArray[Any],
        rows: Rows,
        away: NDArray[Any],
        eye: Sequence[float],
        among: NDArray[np.intp] | None = None,
    ) -> DrawList:
        """Copies of shapes, each `away` from the eye. The solid go near to far, and the clear far to near.

        `among` picks their rows from a longer list.
        """
        geometry, parts = self._uploaded()
        order = np.argsort(shapes * _APART + away)
        sources = order if among is None else among[order]
        rows, away = rows.take(sources, axis=0), away[order]
        copies = np.bincount(shapes, minlength=self.count)
        owners = parts[:, _SHAPE].astype(np.intp)
        parts[:, COPIES], parts[:, FIRST_ROW] = copies[owners], (np.cumsum(copies) - copies)[owners]
        parts = parts.compress(parts[:, COPIES] > 0, axis=0)
        clear = parts[:, _LAYER] == RenderLayer.CLEAR
        solid = parts.compress(~clear, axis=0)
        nearest = away[solid[:, FIRST_ROW].astype(np.intp)] + solid[:, _LATENESS]
        ordered = solid.take(np.argsort(solid[:, _STATE] * _APART + nearest), axis=0)
        if len(solid) < len(parts):
            ordered = np.concatenate([ordered, _far_to_near(parts[clear], rows, eye)])
        numbers, states = ordered[:, _STATE], list(self._states)
        starts = [0, *(np.flatnonzero(numbers[1:] != numbers[:-1]) + 1).tolist()] if len(numbers) else []
        spans = zip(starts, [*starts[1:], len(numbers)], strict=False)
        runs = [(states[int(numbers[start])], start, end) for start, end in spans]
        return DrawList(
            geometry,
            rows,
            ordered[:, :_SHAPE].astype(np.uint32),
            runs,
            sources,
            ordered[:, _LATENESS] / _BEHIND,
        )

    def _uploaded(self) -> tuple[Geometry, NDArray[np.float64]]:
        if not self._ready:
            vertices = np.concatenate([np.zeros(0, self.layout), *self._vertices])
            indices = np.concatenate([np.zeros(0, np.uint32), *self._indices])
            self._vertices, self._indices = [vertices], [indices]
            self._ready = Geometry(vertices, indices), np.array(self._parts, np.float64).reshape(-1, 12)
        return self._ready


def _textures_of(states: Iterable[DrawState]) -> set[Texture]:
    return {texture for each in states for texture in (each.texture, each.glow_texture) if texture}


def draw_list_of(mesh: Mesh) -> DrawList:
    """One mesh, where it is."""
    shapes = MeshPool(ValueSlots())
    return shapes.draws(np.array([shapes.add(mesh)]), rows_of(np.eye(3, 4)[None]), np.zeros(1), (0, 0, 0))


def rows_of(matrices: NDArray[Any]) -> Rows:
    """Instances at n × 3 × 4 matrices, with no tint."""
    rows = np.zeros((len(matrices), ROW), np.float32)
    rows[:, :12], rows[:, 12:15] = matrices.reshape(-1, 12), 1
    return rows


def _far_to_near(parts: NDArray[np.float64], rows: Rows, eye: Sequence[float]) -> NDArray[np.float64]:
    """A command for each copy."""
    copies = parts[:, COPIES].astype(np.intp)
    single = np.repeat(parts, copies, axis=0)
    single[:, FIRST_ROW] += np.arange(len(single)) - np.repeat(np.cumsum(copies) - copies, copies)
    single[:, COPIES] = 1
    matrices = rows[single[:, FIRST_ROW].astype(np.intp), :12].reshape(-1, 3, 4)
    offsets = np.einsum("nij,nj->ni", matrices[:, :, :3], single[:, _CENTRE]) + matrices[:, :, 3] - eye
    return single[np.argsort(-np.einsum("ni,ni->n", offsets, offsets))]


def _states_of(material: Material, mesh: Mesh, index: int) -> list[DrawState]:
    if material.water:
        return [DrawState(RenderLayer.WATER)]
    solid = DrawState(
        RenderLayer.SOLID, material.texture, material.texture if material.unlit else material.glow_texture
    )
    if material.alpha != "BLEND":
        return [evolve(solid, cutoff=material.cutoff) if material.alpha == "MASK" else solid]
    # Exporters mark whole models as blended. What is opaque in them must still hide and shade the rest.
    has_opaque = (mesh.colours[mesh.made_of == index, 3] >= _SOLID_ENOUGH).any()
    return [evolve(solid, layer=RenderLayer.CLEAR)] + [evolve(solid, cutoff=_SOLID_ENOUGH)] * int(has_opaque)


def _with_backs(mesh: Mesh) -> Mesh:
    """Double-sided triangles get twins that face away. Those come first, as a clear thing's inside must."""
    doubled = np.array([material.double_sided for material in mesh.materials], bool)
    if not doubled.any():
        return mesh
    backs = mesh.only(mesh.triangles[doubled[mesh.made_of[mesh.triangles[:, 0]]], ::-1])
    return joined([evolve(backs, normals=-backs.normals), mesh])
