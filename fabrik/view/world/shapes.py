"""Meshes made ready for the GPU, and the lists of commands that draw copies of them."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

import numpy as np
from attrs import Factory, define, evolve, frozen
from numpy.typing import NDArray

from fabrik.content.material import Material, Texture
from fabrik.content.mesh import Mesh, joined
from fabrik.view.gpu.geometry import COPIES, FIRST_ROW, ROW, VERTEX, Commands, Geometry

Rows = NDArray[np.float32]

_SOLID_ENOUGH = 0.99  # the opacity from which a blended surface hides what is behind it
_BEHIND = 4096.0  # metres added to the ground's distance: drawn last, it is mostly hidden already
_APART = 16384.0  # more than any distance


class Layer(IntEnum):
    SOLID = 0
    WATER = 1
    CLEAR = 2


@frozen
class Surface:
    """What of a material cannot be carried by its vertices, and so needs a draw of its own."""

    layer: Layer
    texture: Texture | None = None
    glow_texture: Texture | None = None
    cutoff: float = 0.0

    @property
    def is_plain(self) -> bool:
        return not (self.texture or self.glow_texture or self.cutoff)


@frozen
class Draws:
    geometry: Geometry
    rows: Rows
    commands: Commands
    runs: list[tuple[Surface, int, int]]  # the commands from one index to another share a surface


@define
class Shapes:
    """A shape is a mesh, or a tile of one. It has a part for each of its surfaces."""

    count: int = 0
    _vertices: list[NDArray[Any]] = Factory(list)
    _indices: list[NDArray[np.uint32]] = Factory(list)
    _ends: tuple[int, int] = (0, 0)  # of the vertices and the indices
    _surfaces: dict[Surface, int] = Factory(dict)
    _parts: list[tuple[float, ...]] = Factory(
        list
    )  # a command; its shape, surface, layer, lateness and centre
    _ready: tuple[Geometry, NDArray[np.float64]] | None = None

    def add(self, mesh: Mesh, tiles: Sequence[NDArray[Any]] = (), *, mirrored: bool = False) -> int:
        """Returns the number of the shape, or of the first of `tiles`, each a list of its triangles."""
        whole, backs = _with_backs(mesh)
        triangles = whole.triangles[:, ::-1] if mirrored else whole.triangles
        materials = whole.made_of[triangles[:, 0]]
        first, first_vertex = self.count, self._ends[0]
        self._vertices.append(_packed(whole))
        self._ends = first_vertex + len(whole.positions), self._ends[1]
        # Clear materials stay apart, to be sorted by distance. The rest are merged where they can be.
        members: dict[tuple[Surface, int], NDArray[np.bool_]] = {}
        for index, material in enumerate(whole.materials):
            for surface in _surfaces_of(material, whole, index):
                key = surface, index % len(mesh.materials) if surface.layer == Layer.CLEAR else 0
                members.setdefault(key, np.zeros(len(whole.materials), bool))[index] = True
        for tile in tiles or [np.arange(len(mesh.triangles))]:
            both = np.concatenate([backs[tile][backs[tile] >= 0], tile])  # a clear thing's inside comes first
            for (surface, _), has in members.items():
                if len(chosen := triangles[both[has[materials[both]]]]):
                    clear = surface.layer == Layer.CLEAR
                    centre = whole.positions[chosen.ravel()].mean(axis=0).tolist() if clear else (0, 0, 0)
                    command = (chosen.size, 0, self._ends[1], first_vertex, 0)
                    number = self._surfaces.setdefault(surface, len(self._surfaces))
                    self._parts.append(
                        (*command, self.count, number, surface.layer, _BEHIND * bool(tiles), *centre)
                    )
                    self._indices.append(chosen.ravel())
                    self._ends = self._ends[0], self._ends[1] + chosen.size
            self.count += 1
        self._ready = None
        return first

    def draws(self, shapes: NDArray[Any], rows: Rows, away: NDArray[Any], eye: Sequence[float]) -> Draws:
        """Copies of shapes, each `away` from the eye. The solid go near to far, and the clear far to near."""
        geometry, parts = self._uploaded()
        order = np.argsort(shapes * _APART + away)
        rows, away, copies = rows.take(order, axis=0), away[order], np.bincount(shapes, minlength=self.count)
        owners = parts[:, 5].astype(np.intp)
        parts[:, COPIES], parts[:, FIRST_ROW] = copies[owners], (np.cumsum(copies) - copies)[owners]
        parts = parts.compress(parts[:, COPIES] > 0, axis=0)
        clear = parts[:, 7] == Layer.CLEAR
        solid = parts.compress(~clear, axis=0)
        nearest = away[solid[:, FIRST_ROW].astype(np.intp)] + solid[:, 8]
        ordered = solid.take(np.argsort(solid[:, 6] * _APART + nearest), axis=0)
        if len(solid) < len(parts):
            ordered = np.concatenate([ordered, _far_to_near(parts[clear], rows, eye)])
        numbers, surfaces = ordered[:, 6], list(self._surfaces)
        starts = [0, *(np.flatnonzero(numbers[1:] != numbers[:-1]) + 1).tolist()] if len(numbers) else []
        spans = zip(starts, [*starts[1:], len(numbers)], strict=False)
        runs = [(surfaces[int(numbers[start])], start, end) for start, end in spans]
        return Draws(geometry, rows, ordered[:, :5].astype(np.uint32), runs)

    def _uploaded(self) -> tuple[Geometry, NDArray[np.float64]]:
        if not self._ready:
            vertices = np.concatenate([np.zeros(0, VERTEX), *self._vertices])
            indices = np.concatenate([np.zeros(0, np.uint32), *self._indices])
            self._vertices, self._indices = [vertices], [indices]
            self._ready = Geometry(vertices, indices), np.array(self._parts, np.float64).reshape(-1, 12)
        return self._ready


def lone(mesh: Mesh) -> Draws:
    """One mesh, where it is."""
    shapes = Shapes()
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
    offsets = np.einsum("nij,nj->ni", matrices[:, :, :3], single[:, 9:]) + matrices[:, :, 3] - eye
    return single[np.argsort(-np.einsum("ni,ni->n", offsets, offsets))]


def _surfaces_of(material: Material, mesh: Mesh, index: int) -> list[Surface]:
    if material.water:
        return [Surface(Layer.WATER)]
    solid = Surface(
        Layer.SOLID, material.texture, material.texture if material.unlit else material.glow_texture
    )
    if material.alpha != "BLEND":
        return [evolve(solid, cutoff=material.cutoff) if material.alpha == "MASK" else solid]
    # Exporters mark whole models as blended. What is opaque in them must still hide and shade the rest.
    has_opaque = (mesh.colours[mesh.made_of == index, 3] >= _SOLID_ENOUGH).any()
    return [evolve(solid, layer=Layer.CLEAR)] + [evolve(solid, cutoff=_SOLID_ENOUGH)] * int(has_opaque)


def _with_backs(mesh: Mesh) -> tuple[Mesh, NDArray[np.intp]]:
    """Double-sided triangles get a twin that faces the other way. Also returns each one's twin, or -1."""
    twins = np.full(len(mesh.triangles), -1)
    doubled = np.array([material.double_sided for material in mesh.materials], bool)
    if not doubled.any():
        return mesh, twins
    has_twin = doubled[mesh.made_of[mesh.triangles[:, 0]]]
    twins[has_twin] = len(twins) + np.arange(has_twin.sum())
    backs = mesh.picked(*np.unique(mesh.triangles[has_twin, ::-1], return_inverse=True))
    return joined([mesh, evolve(backs, normals=-backs.normals)]), twins


def _packed(mesh: Mesh) -> NDArray[Any]:
    """Colours are stored as their square roots, since eight linear bits would band in the dark."""
    table = [(*m.glow, m.powered, m.unlit, m.sway, m.crop, m.foot) for m in mesh.materials]
    traits = np.array(table, np.float32).reshape(-1, 8)[mesh.made_of]
    colours, glows = mesh.colours.clip(0, 1), traits[:, :4].clip(0, 1)
    if (unlit := traits[:, 4] > 0).any():
        glows[unlit, :3], colours[unlit, :3] = colours[unlit, :3], 0
    colours[:, :3], glows[:, :3] = np.sqrt(colours[:, :3]), np.sqrt(glows[:, :3])
    height = np.maximum(mesh.positions[:, 1] - traits[:, 7], 0)
    vertices = np.empty(len(mesh.positions), VERTEX)
    vertices["position"][:, :3], vertices["position"][:, 3] = mesh.positions, height * traits[:, 5]
    vertices["normal"][:, :3] = np.nan_to_num(mesh.normals * 127).round()
    vertices["normal"][:, 3] = (height * 50).clip(1, 127) * traits[:, 6]  # in steps of 2 cm
    vertices["colour"], vertices["glow"] = np.nan_to_num(colours * 255).round(), (glows * 255).round()
    vertices["uv"] = mesh.uvs
    return vertices
