"""A model as the game sees it: named nodes, with their triangles in the model's own space."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from attrs import Factory, frozen
from numpy.typing import NDArray

from fabrik.content.jsonfile import Triple

Floats = NDArray[np.float32]

PLACEHOLDER = "placeholder_"


@frozen(eq=False)
class Mesh:
    positions: Floats  # n × 3
    normals: Floats
    colours: Floats  # linear RGB
    triangles: NDArray[np.uint32]  # m × 3

    @property
    def bounds(self) -> tuple[Triple, Triple]:
        if not len(self.positions):
            return (0, 0, 0), (0, 0, 0)
        return tuple(self.positions.min(axis=0).tolist()), tuple(self.positions.max(axis=0).tolist())


def joined(meshes: Iterable[Mesh]) -> Mesh:
    nothing = np.zeros((0, 3), np.float32)
    all_of = [Mesh(nothing, nothing, nothing, np.zeros((0, 3), np.uint32)), *meshes]
    starts = np.cumsum([0] + [len(mesh.positions) for mesh in all_of[:-1]], dtype=np.uint32)
    return Mesh(
        np.concatenate([mesh.positions for mesh in all_of]),
        np.concatenate([mesh.normals for mesh in all_of]),
        np.concatenate([mesh.colours for mesh in all_of]),
        np.concatenate([mesh.triangles + start for mesh, start in zip(all_of, starts, strict=True)]),
    )


def faceted(corners: Floats, colours: Floats) -> Mesh:
    """A flat-shaded mesh from each triangle's three corners in turn."""
    a, b, c = corners.reshape(-1, 3, 3).transpose(1, 0, 2)
    triangles = np.arange(len(corners), dtype=np.uint32).reshape(-1, 3)
    return Mesh(corners, np.repeat(unit(np.cross(b - a, c - a)), 3, axis=0), colours, triangles)


def unit(vectors: NDArray[Any]) -> Floats:
    lengths = np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-20)
    return np.asarray(vectors / lengths, np.float32)


def box(centre: Triple, size: Triple, colour: Triple) -> Mesh:
    corners = np.array([(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)])
    faces = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    order = [face[corner] for face in faces for corner in (0, 1, 2, 0, 2, 3)]
    positions = (corners[order] * size + centre).astype(np.float32)
    return faceted(positions, np.tile(np.array(colour, np.float32), (len(order), 1)))


@frozen(eq=False)
class ModelNode:
    name: str
    origin: Triple = (0, 0, 0)
    mesh: Mesh | None = None
    children: tuple["ModelNode", ...] = ()
    extras: dict[str, Any] = Factory(dict)

    def walk(self) -> list["ModelNode"]:
        """Itself and all below it."""
        return [self, *(node for child in self.children for node in child.walk())]

    def whole_mesh(self, without: Iterable["ModelNode"] = ()) -> Mesh:
        left_out = {node for top in without for node in top.walk()}
        return joined(node.mesh for node in self.walk() if node.mesh and node not in left_out)


@frozen(eq=False)
class Model:
    name: str
    root: ModelNode  # the scene
    stand_in: bool = False
    clips: tuple[str, ...] = ()  # the names of its animations

    @cached_property
    def mesh(self) -> Mesh:
        return self.root.whole_mesh()

    @cached_property
    def parts(self) -> list[ModelNode]:
        """The modeller's groups: the children of the first node that has more than one with a mesh."""
        node, shells = self.root, []
        while True:
            bearing = [child for child in node.children if any(each.mesh for each in child.walk())]
            if node.mesh:  # a wrapper's own mesh is a part too
                shells.append(ModelNode(node.name, node.origin, node.mesh, (), node.extras))
            if len(bearing) != 1:
                return shells + bearing
            node = bearing[0]

    @cached_property
    def placeholders(self) -> list[ModelNode]:
        found = (node for node in self.root.walk() if node.name.startswith(PLACEHOLDER))
        return sorted(found, key=lambda node: (len(node.name), node.name))  # 2 before 10

    def node(self, name: str) -> ModelNode | None:
        """The first node with exactly this name and something to draw."""
        named = (node for node in self.root.walk() if node.name == name)
        return next((node for node in named if any(each.mesh for each in node.walk())), None)

    def extra(self, key: str, default: object) -> object:
        """A custom property of the scene or of a top-level node."""
        return next(
            (node.extras[key] for node in (self.root, *self.root.children) if key in node.extras), default
        )
