"""Editing a road point by point, and finding the road or the point that the mouse is on."""

from collections.abc import Sequence

import numpy as np

from fabrik.content.json_file import Triple
from fabrik.content.map.reader import ROAD_WIDTH
from fabrik.editor.documents.json_text import inserted, put, rounded
from fabrik.editor.documents.map_edits import MapDocument, new_node
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.world_transforms import Array

NARROWEST, WIDEST = 0.5, 50.0  # metres


def points_of(road: Node) -> tuple[Triple, ...]:
    return road.placed.points if road.placed else ()


def is_legible(road: Node) -> bool:
    """Points in some other tool's notation are never written over."""
    return bool(points_of(road)) or road.value.get("points") in (None, [])


def add_road(document: MapDocument, points: Sequence[Sequence[float]], near: Node | None = None) -> Node:
    value = new_node(document.new_name("road"), points[0], "road")
    return document.add(value | {"width": ROAD_WIDTH, "points": list(map(_written, points))}, near)


def move_point(document: MapDocument, road: Node, index: int, point: Sequence[float]) -> None:
    """Numbers that are the same are left as written."""
    own = road.own
    for axis, (was, now) in enumerate(zip(points_of(road)[index], point, strict=True)):
        if abs(was - now) > 1e-4:
            own = put(own, ("points", index, axis), rounded(now, 2))
    _change(document, road, f"Move point {index + 1} of {road.title}", own)


def insert_point(document: MapDocument, road: Node, index: int, point: Sequence[float]) -> None:
    """At 0, or at the number of its points, this extends it."""
    if not is_legible(road):
        raise document.refusal(f"the points of {road.title} cannot be read. Write each as [x, y, z].")
    own = inserted(road.own, ("points",), index, _written(point))
    _change(document, road, f"Add a point to {road.title}", own)


def delete_point(document: MapDocument, road: Node, index: int) -> None:
    if len(points_of(road)) <= 2:
        raise document.refusal("a road keeps at least two points. To delete it all, press Esc and Delete.")
    _change(
        document, road, f"Delete point {index + 1} of {road.title}", put(road.own, ("points", index), None)
    )


def set_width(document: MapDocument, road: Node, width: float) -> None:
    document.set([road], "width", rounded(min(max(width, NARROWEST), WIDEST), 2))


def distances_to(spot: Array, starts: Array, ends: Array) -> Array:
    """From a spot to each of some segments."""
    along = ends - starts
    shares = ((spot - starts) * along).sum(axis=1) / np.maximum((along * along).sum(axis=1), 1e-12)
    return np.asarray(np.linalg.norm(starts + along * shares.clip(0, 1)[:, None] - spot, axis=1))


def _written(point: Sequence[float]) -> list[float]:
    return [rounded(each, 2) for each in point]


def _change(document: MapDocument, road: Node, label: str, own: str) -> None:
    """A road whose position is its first point stays so, or its pin would be left off it."""
    assert road.placed
    before, position = points_of(road)[:1], road.placed.position
    with document.history.step(label):
        document.history.set(road, road.state.reworded(own))
        first = points_of(road)[0]
        if before and before[0] != first and before[0][::2] == position[::2] and not road.placed.foreign:
            document.put_keys(road, {"position": _written(first)})
