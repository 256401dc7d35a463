"""map.json: what stands where."""

import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from attrs import field, frozen
from numpy.typing import NDArray

from fabrik.content.jsonfile import Json, Triple, read_json
from fabrik.problems import ContentError

VERSION = 1
MARKER_ROLES = ("site", "spawn", "zone", "road")


@frozen(eq=False)
class MapNode:
    """A placement of the model `name` or, with a `role`, a marker. Its transform is in world space."""

    name: str
    position: Triple
    rotation: Triple  # Euler XYZ, in radians
    scale: Triple
    id: str = ""
    role: str = ""
    shape: str = "box"  # of a zone
    confines: bool = False  # a zone that the player cannot leave
    points: tuple[Triple, ...] = ()  # along a road
    source: Json = field(kw_only=True, repr=False)

    @cached_property
    def basis(self) -> NDArray[np.float64]:
        """Rotation and scale, as a 3×3 matrix."""
        turns = [(math.sin(angle), math.cos(angle)) for angle in self.rotation]
        return np.asarray(_rotation(turns) * self.scale)

    @property
    def key(self) -> str:
        return self.id or self.name

    @property
    def yaw(self) -> float:
        forward = self.basis[:, 2]
        return math.atan2(forward[0], forward[2])


def matrices_of(nodes: Sequence[MapNode]) -> NDArray[np.float64]:
    """Many nodes' transforms at once, as n × 3 × 4."""
    numbers = np.array([(*node.position, *node.rotation, *node.scale) for node in nodes]).reshape(-1, 9)
    rotations = _rotation([(np.sin(angles), np.cos(angles)) for angles in numbers.T[3:6]]).transpose(2, 0, 1)
    return np.concatenate([rotations * numbers[:, None, 6:], numbers[:, :3, None]], axis=2)


def _rotation(turns: Sequence[tuple[Any, Any]]) -> NDArray[np.float64]:
    """From the sine and the cosine of each Euler angle."""
    (sx, cx), (sy, cy), (sz, cz) = turns
    return np.array(
        [
            [cy * cz, -cy * sz, sy],
            [cx * sz + sx * sy * cz, cx * cz - sx * sy * sz, -sx * cy],
            [sx * sz - cx * sy * cz, sx * cz + cx * sy * sz, cx * cy],
        ]
    )


@frozen(eq=False)
class TownMap:
    nodes: int
    placements: tuple[MapNode, ...]
    markers: tuple[MapNode, ...]

    @cached_property
    def named(self) -> dict[str, list[MapNode]]:
        """The nodes that answer to each name: by their id, or else by their name, those with no id first."""
        nodes = (*self.markers, *self.placements)
        rounds = (
            [(node.id, node) for node in nodes if node.id],
            [(node.name, node) for node in nodes if not node.id],
            [(node.name, node) for node in nodes],
        )
        named: dict[str, list[MapNode]] = {}
        for pairs in rounds:
            taken = set(named)
            for name, node in pairs:
                if name not in taken:
                    named.setdefault(name, []).append(node)
        return named


def read_map(file: Path) -> TownMap:
    document = read_json(file)
    if isinstance(document.value, dict):
        document.check_version(VERSION)
    roots = [document] if isinstance(document.value, dict) else document.items()
    waiting = [(node, False) for node in reversed(roots)]
    count, placements, markers = 0, [], []
    while waiting:
        node, under_placement = waiting.pop()
        count += 1
        role = node["role"].text("")
        if role in MARKER_ROLES:
            markers.append(_node(node, role))
        elif role != "group" and not (under_placement and node["type"].text("") == "Mesh"):
            placements.append(_node(node, ""))
            under_placement = True
        waiting += [(child, under_placement) for child in reversed(node["children"].items())]
    return TownMap(count, tuple(placements), tuple(markers))


def _node(node: Json, role: str) -> MapNode:
    shape = node["shape"].text("box") if role == "zone" else "box"
    if shape not in ("box", "cylinder"):
        raise node["shape"].expected('"box" or "cylinder"')
    return MapNode(
        name=node["name"].text(),
        position=node["position"].triple((0, 0, 0)),
        rotation=node["rotation"].triple((0, 0, 0)),
        scale=node["scale"].triple((1, 1, 1)),
        id=str(node["id"].value) if node["id"] else "",
        role=role,
        shape=shape,
        confines=role == "zone" and node["confines"].value is True,
        points=_points(node) if role == "road" else (),
        source=node,
    )


def _points(road: Json) -> tuple[Triple, ...]:
    """Only autoplay follows them, so a road whose points are another tool's is left without."""
    try:
        return tuple(point.triple() for point in road["points"].items())
    except ContentError:
        return ()
