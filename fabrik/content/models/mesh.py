"""Triangles, and what each of their vertices carries."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any

import numpy as np
from attrs import Factory, evolve, frozen
from numpy.typing import NDArray

from fabrik.content.json_file import Triple
from fabrik.content.models.material import Material

Floats = NDArray[np.float32]

_OF_A_VERTEX = ("positions", "normals", "colours", "uvs", "made_of")


@frozen(eq=False)
class Mesh:
    positions: Floats  # n × 3
    normals: Floats
    colours: Floats  # linear RGB, and opacity
    triangles: NDArray[np.uint32]  # m × 3
    # Where each vertex is on its base texture, and then on its glow's.
    uvs: Floats = Factory(lambda self: np.zeros((len(self.positions), 4), np.float32), takes_self=True)
    # For each vertex, an index into `materials`. A triangle's three agree.
    made_of: NDArray[np.int32] = Factory(lambda self: np.zeros(len(self.uvs), np.int32), takes_self=True)
    materials: tuple[Material, ...] = (Material(),)
    # Where it can move: for each vertex, four of its rig's joints and then their weights.
    influences: Floats | None = None

    @cached_property
    def bounds(self) -> tuple[Triple, Triple]:
        if not len(self.positions):
            return (0, 0, 0), (0, 0, 0)
        axes = np.ascontiguousarray(self.positions.T)  # numpy is ten times slower down a column
        return tuple(axes.min(axis=1).tolist()), tuple(axes.max(axis=1).tolist())

    @property
    def water(self) -> NDArray[np.uint32]:
        """Those of its triangles that are water."""
        wet = np.array([material.water for material in self.materials], bool)
        return self.triangles[wet[self.made_of[self.triangles[:, 0]]] if wet.any() else slice(0)]

    def _picked(self, vertices: NDArray[Any] | slice, triangles: NDArray[Any]) -> "Mesh":
        """Some of its vertices, joined by new triangles."""
        kept = {name: getattr(self, name)[vertices] for name in _OF_A_VERTEX}
        if self.influences is not None:
            kept["influences"] = self.influences[vertices]
        return evolve(self, triangles=triangles.astype(np.uint32).reshape(-1, 3), **kept)

    def only(self, triangles: NDArray[Any]) -> "Mesh":
        """Some triangles, and just the vertices that they use."""
        return self._picked(*np.unique(triangles, return_inverse=True))

    def repeated(self, matrices: NDArray[Any]) -> "Mesh":
        """A copy at each of n × 4 × 4 matrices, one after another."""
        count, bases = len(self.positions), matrices[:, :3, :3].transpose(0, 2, 1)
        cofactors = np.cross(bases[:, [1, 2, 0]], bases[:, [2, 0, 1]])
        mirrored = (np.linalg.det(bases) < 0)[:, None, None]
        triangles = np.where(mirrored, self.triangles[:, ::-1], self.triangles)
        triangles += np.arange(len(matrices), dtype=np.uint32)[:, None, None] * count
        return evolve(
            self._picked(np.tile(np.arange(count), len(matrices)), triangles),
            positions=(self.positions @ bases + matrices[:, None, :3, 3]).astype(np.float32).reshape(-1, 3),
            normals=unit((self.normals @ np.where(mirrored, -cofactors, cofactors)).reshape(-1, 3)),
        )

    def copies(self, count: int) -> Iterator["Mesh"]:
        """Those that `repeated` made it of."""
        vertices = len(self.positions) // count
        for at, triangles in enumerate(np.split(self.triangles, count)):
            yield self._picked(slice(at * vertices, (at + 1) * vertices), triangles - at * vertices)

    def faceted(self) -> "Mesh":
        """With each triangle's own normal at its corners."""
        loose = self._picked(self.triangles.ravel(), np.arange(self.triangles.size))
        a, b, c = loose.positions.reshape(-1, 3, 3).transpose(1, 0, 2)
        return evolve(loose, normals=np.repeat(unit(np.cross(b - a, c - a)), 3, axis=0))


_POINTS = np.zeros((0, 3), np.float32)
_NOTHING = Mesh(_POINTS, _POINTS, np.zeros((0, 4), np.float32), np.zeros((0, 3), np.uint32), materials=())


def joined(meshes: Iterable[Mesh]) -> Mesh:
    all_of = list(meshes) or [_NOTHING]
    if len(all_of) == 1:
        return all_of[0]
    vertices = accumulate((len(mesh.positions) for mesh in all_of), initial=0)
    materials = accumulate((len(mesh.materials) for mesh in all_of), initial=0)
    influences = [mesh.influences for mesh in all_of if mesh.influences is not None]
    return Mesh(
        np.concatenate([mesh.positions for mesh in all_of]),
        np.concatenate([mesh.normals for mesh in all_of]),
        np.concatenate([mesh.colours for mesh in all_of]),
        np.concatenate([mesh.triangles + start for mesh, start in zip(all_of, vertices, strict=False)]),
        np.concatenate([mesh.uvs for mesh in all_of]),
        np.concatenate([mesh.made_of + start for mesh, start in zip(all_of, materials, strict=False)]),
        tuple(material for mesh in all_of for material in mesh.materials),
        np.concatenate(influences) if len(influences) == len(all_of) else None,
    )


def unit(vectors: NDArray[Any]) -> Floats:
    lengths = np.maximum(np.sqrt(np.einsum("ij,ij->i", vectors, vectors)), 1e-20)
    return np.asarray(vectors / lengths[:, None], np.float32)


def painted(positions: NDArray[Any], triangles: NDArray[Any], colour: Triple) -> Mesh:
    """A mesh of one colour, whose normals all point up."""
    up = np.full((len(positions), 3), (0, 1, 0), np.float32)
    colours = np.full((len(positions), 4), (*colour, 1), np.float32)
    return Mesh(positions.astype(np.float32), up, colours, triangles.astype(np.uint32).reshape(-1, 3))


def grid_triangles(rows: int, columns: int) -> NDArray[np.int64]:
    """Over vertices that are listed row by row. With rows along x and columns along z, they face up."""
    corners = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    return np.reshape(corners + np.array([0, 1, columns + 1, 0, columns + 1, columns]), (-1, 3))


def box(centre: Triple, size: Triple, colour: Triple) -> Mesh:
    corners = np.array([(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)])
    faces = np.array([(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])
    return painted(corners * size + centre, faces[:, (0, 1, 2, 0, 2, 3)], colour).faceted()
