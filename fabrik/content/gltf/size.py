"""How much a glTF file's scenes would make, counted before any of it is made."""

from functools import cache
from typing import Any

from fabrik.content.gltf.accessors import Accessors
from fabrik.content.gltf.document import TooLarge
from fabrik.content.gltf.instances import instance_count
from fabrik.content.gltf.primitives import is_surface, stated_triangles

MAX_NODES = 100_000
MAX_DEPTH = 200
MAX_PRIMITIVES = 100_000
MAX_TRIANGLES = 5_000_000


def check_size(accessors: Accessors, scenes: list[Any]) -> None:
    """A mesh counts once for each node that has it. Each instance counts as a node."""
    gltf, nodes, primitives, triangles = accessors.gltf, 0, 0, 0

    @cache
    def size_of(mesh: int) -> tuple[int, int]:
        parts = gltf.meshes[mesh].primitives
        return len(parts), sum(stated_triangles(accessors, each) for each in filter(is_surface, parts))

    for scene in scenes:
        waiting, seen = [(index, 1) for index in scene.nodes or ()], set()
        while waiting:
            index, depth = waiting.pop()
            node = gltf.nodes[index]
            if index in seen:
                raise ValueError(f"node {index} has two parents, or is in a cycle")
            seen.add(index)
            more = (0, 0) if node.mesh is None else size_of(node.mesh)
            copies = instance_count(accessors, node) or 1
            nodes, primitives, triangles = nodes + copies, primitives + more[0], triangles + more[1] * copies
            _check(nodes, MAX_NODES, "nodes and instances" if copies > 1 else "nodes")
            _check(depth, MAX_DEPTH, "levels of nodes")
            _check(primitives, MAX_PRIMITIVES, "primitives")
            _check(triangles, MAX_TRIANGLES, "triangles")
            waiting += [(child, depth + 1) for child in node.children or ()]


def _check(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise TooLarge(f"more than the limit of {limit:,} {what}")
