"""map.json: what stands where."""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from attrs import field, frozen
from numpy.typing import NDArray

from fabrik.content.json_file import Json, Triple, read_json
from fabrik.content.json_lint import MOST, lint_json, shape
from fabrik.content.map.notations import rotation_matrix
from fabrik.content.map.transforms import PARTS, lint_transform, transform_of
from fabrik.content.models.material_overrides import MaterialOverrides, colour_of, overrides_of
from fabrik.content.models.model import number_in
from fabrik.problems import ContentError, Problem

VERSION = 1
MAX_NODES = 500_000
MAX_DEPTH = 200
MARKER_ROLES = ("site", "spawn", "zone", "road")
EMPTY_MAP = "[]\n"  # what a folder with no map.json has
UNTINTED = (1.0, 1.0, 1.0)
ROAD_WIDTH = 3.4  # metres, for a road that gives none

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
    width: float = ROAD_WIDTH
    tint: Triple = UNTINTED  # linear RGB, by which a placement's colours are multiplied
    overrides: MaterialOverrides = ()
    foreign: tuple[str, ...] = ()  # the keys of other tools that its transform is read from
    source: Json = field(kw_only=True, repr=False)

    @cached_property
    def basis(self) -> NDArray[np.float64]:
        """Rotation and scale, as a 3×3 matrix."""
        return np.asarray(rotation_matrix(self.rotation) * self.scale)

    @cached_property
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
    rotations = rotation_matrix(numbers.T[3:6], np).transpose(2, 0, 1)
    return np.concatenate([rotations * numbers[:, None, 6:], numbers[:, :3, None]], axis=2)


@frozen(eq=False)
class TownMap:
    nodes: int
    placements: tuple[MapNode, ...]
    markers: tuple[MapNode, ...]
    source: Json | None = field(default=None, repr=False)

    def lint(self) -> list[Problem]:
        """What is read, though it cannot have been meant."""
        return list(islice(self._problems(), MOST))

    def _problems(self) -> Iterator[Problem]:
        if self.source is not None:
            yield from lint_json(self.source, _NODE)
        nodes, firsts = (*self.placements, *self.markers), dict[str, MapNode]()
        for node in sorted((each for each in nodes if each.id), key=lambda each: each.source.path):
            if (first := firsts.setdefault(node.id, node)) is not node:
                remark = f"the id '{node.id}' is already used on line {first.source['id'].line}. Rename one."
                yield node.source["id"].problem("duplicate-key", remark)
        for node in nodes:
            role = node.source.value.get("role")
            if role and not node.role and (meant := _bare(role)) in (*MARKER_ROLES, "group"):
                yield from node.source["role"].expected(f'"{meant}", or this is a placement').problems
            if node.role == "road" and not node.points:
                yield from _points(node.source)[1]
        for node in nodes:
            transform = {part: getattr(node, part) for part in PARTS}
            yield from lint_transform(node.source, transform, node.foreign)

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
    waiting: list[tuple[Json, bool, tuple[Any, ...]]] = [(node, False, ()) for node in reversed(roots)]
    count, placements, markers = 0, [], []
    while waiting:
        node, under_placement, above = waiting.pop()
        count += 1
        read = read_node(node, above, under_placement=under_placement)
        if read and read.role:
            markers.append(read)
        elif read:
            placements.append(read)
            under_placement = True
        if children := node["children"].items():
            above = node.value, *above
            waiting += [(child, under_placement, above) for child in reversed(children)]
    return TownMap(count, tuple(placements), tuple(markers), document)


def check_outline(document: Json) -> None:
    """Its version, its size and its depth, before any node is read."""
    if isinstance(document.value, dict):
        document.check_version(VERSION)
    count, level = 0, document.value if isinstance(document.value, list) else [document.value]
    for _ in range(MAX_DEPTH):
        if (count := count + len(level)) > MAX_NODES:
            raise document.refusal("too-large", f"the map is over the limit of {MAX_NODES:,} nodes. Thin it.")
        lists = (node.get("children") for node in level if isinstance(node, dict))
        if not (level := [child for children in lists if isinstance(children, list) for child in children]):
            return
    raise document.refusal("too-large", f"the map nests over the limit of {MAX_DEPTH} deep. Flatten it.")


def _bare(word: str) -> str:
    """Its letters alone, small and of the usual width."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKC", word))).lower()


def read_node(node: Json, above: Iterable[dict[str, Any]], *, under_placement: bool) -> MapNode | None:
    """None for a group, and for a piece of a placement's model. `above` are the nodes that hold it."""
    role = node["role"].text("")
    if role not in MARKER_ROLES:
        if role == "group" or (under_placement and node["type"].text("") == "Mesh"):
            return None
        role = ""
    form = node["shape"].text("box") if role == "zone" else "box"
    if form not in ("box", "cylinder"):
        raise node["shape"].expected('"box" or "cylinder"')
    name, (parts, foreign) = node["name"].text(), transform_of(node, above)
    return MapNode(
        name,
        parts["position"],
        parts["rotation"],
        parts["scale"],
        id=_id_of(node["id"]),
        role=role,
        shape=form,
        confines=role == "zone" and node["confines"].value is True,
        points=_points(node)[0] if role == "road" else (),
        width=number_in(node.value, "width", ROAD_WIDTH),
        tint=colour_of(node.value.get("tint")) or UNTINTED,
        overrides=overrides_of(node.value.get("materials")),
        foreign=foreign,
        source=node,
    )


def _id_of(node: Json) -> str:
    """Other tools number their nodes."""
    return str(node.value) if isinstance(node.value, int | float) else node.text("")


def _points(road: Json) -> tuple[tuple[Triple, ...], list[Problem]]:
    """With their faults. Only autoplay follows them, so a road whose points are another tool's has none."""
    try:
        return tuple(point.triple() for point in road["points"].items()), []
    except ContentError as error:
        return (), error.problems
