"""map.json: what stands where."""

import math
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from attrs import field, frozen
from numpy.typing import NDArray

from fabrik.content.doubts import MOST, doubts_in, shape
from fabrik.content.finishes import Finishes, colour_of, finishes_of
from fabrik.content.jsonfile import Json, Triple, read_json
from fabrik.problems import ContentError, Problem

VERSION = 1
MAX_NODES = 500_000
MAX_DEPTH = 200
MARKER_ROLES = ("site", "spawn", "zone", "road")
UNTINTED = (1.0, 1.0, 1.0)

_NODE = shape("version name id type role position rotation scale shape confines points width tint materials")
_NODE["children"] = _NODE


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
    tint: Triple = UNTINTED  # linear RGB, by which a placement's colours are multiplied
    finishes: Finishes = ()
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
    return composed_matrices(transforms_of(nodes))


def transforms_of(nodes: Sequence[MapNode]) -> NDArray[np.float64]:
    """A row for each: its position, rotation and scale."""
    return np.array([(*node.position, *node.rotation, *node.scale) for node in nodes]).reshape(-1, 9)


def composed_matrices(numbers: NDArray[np.float64]) -> NDArray[np.float64]:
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
    source: Json | None = field(default=None, repr=False)

    def doubts(self) -> list[Problem]:
        """What is read, though it cannot have been meant."""
        found = doubts_in(self.source, _NODE) if self.source is not None else []
        firsts: dict[str, MapNode] = {}
        for node in sorted((n for n in (*self.placements, *self.markers) if n.id), key=_place_of):
            if (first := firsts.setdefault(node.id, node)) is not node and len(found) < MOST:
                remark = f"the id '{node.id}' is already used on line {first.source['id'].line}. Rename one."
                found += node.source["id"].problem("duplicate-key", remark).problems
        for node in self.placements:
            role = node.source.value.get("role")
            if role and (meant := _bare(role)) in (*MARKER_ROLES, "group") and len(found) < MOST:
                found += node.source["role"].expected(f'"{meant}", or this is a placement').problems
        for node in self.markers:
            if node.role == "road" and not node.points and len(found) < MOST:
                found += _faults_of_points(node.source)
        return found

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
    return map_of(read_json(file))


def map_of(document: Json) -> TownMap:
    check_outline(document)
    roots = [document] if isinstance(document.value, dict) else document.items()
    waiting = [(node, False) for node in reversed(roots)]
    count, placements, markers = 0, [], []
    while waiting:
        node, under_placement = waiting.pop()
        count += 1
        read = read_node(node, under_placement=under_placement)
        if read and read.role:
            markers.append(read)
        elif read:
            placements.append(read)
            under_placement = True
        waiting += [(child, under_placement) for child in reversed(node["children"].items())]
    return TownMap(count, tuple(placements), tuple(markers), document)


def check_outline(document: Json) -> None:
    """Its version, its size and its depth, before any node is read."""
    if isinstance(document.value, dict):
        document.check_version(VERSION)
    count, level = 0, document.value if isinstance(document.value, list) else [document.value]
    for _ in range(MAX_DEPTH):
        if (count := count + len(level)) > MAX_NODES:
            raise document.problem("too-large", f"the map is over the limit of {MAX_NODES:,} nodes. Thin it.")
        lists = (node.get("children") for node in level if isinstance(node, dict))
        if not (level := [child for children in lists if isinstance(children, list) for child in children]):
            return
    raise document.problem("too-large", f"the map nests over the limit of {MAX_DEPTH} deep. Flatten it.")


def _bare(word: str) -> str:
    """Its letters alone, small and of the usual width."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKC", word))).lower()


def _place_of(node: MapNode) -> tuple[str | int, ...]:
    return node.source.path


def read_node(node: Json, *, under_placement: bool) -> MapNode | None:
    """None for a group, and for a piece of a placement's model."""
    role = node["role"].text("")
    if role not in MARKER_ROLES:
        if role == "group" or (under_placement and node["type"].text("") == "Mesh"):
            return None
        role = ""
    form = node["shape"].text("box") if role == "zone" else "box"
    if form not in ("box", "cylinder"):
        raise node["shape"].expected('"box" or "cylinder"')
    return MapNode(
        name=node["name"].text(),
        position=node["position"].triple((0, 0, 0)),
        rotation=node["rotation"].triple((0, 0, 0)),
        scale=node["scale"].triple((1, 1, 1)),
        id=_id_of(node["id"]),
        role=role,
        shape=form,
        confines=role == "zone" and node["confines"].value is True,
        points=_points(node) if role == "road" else (),
        tint=colour_of(node.value.get("tint")) or UNTINTED,
        finishes=finishes_of(node.value.get("materials")),
        source=node,
    )


def _id_of(node: Json) -> str:
    """Other tools number their nodes."""
    return str(node.value) if isinstance(node.value, int | float) else node.text("")


def _points(road: Json) -> tuple[Triple, ...]:
    """Only autoplay follows them, so a road whose points are another tool's is left without."""
    try:
        return tuple(point.triple() for point in road["points"].items())
    except ContentError:
        return ()


def _faults_of_points(road: Json) -> list[Problem]:
    try:
        [point.triple() for point in road["points"].items()]
    except ContentError as error:
        return error.problems
    return []
