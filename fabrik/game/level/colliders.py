"""Colliders and zones, in a pymunk space on the ground plane (x, z). Each has a range of heights.

Bodies are moved by querying the space and never by stepping it: a step keeps contacts from one tick to
the next inside the library, where no snapshot can reach, and a restored game would drift.
"""

import math
from collections.abc import Collection, Iterable, Iterator
from copy import copy
from functools import cached_property

import numpy as np
import pymunk
from attrs import frozen
from numpy.typing import NDArray
from pymunk.autogeometry import to_convex_hull

from fabrik.content.map.reader import MapNode
from fabrik.content.models.mesh import Mesh, joined
from fabrik.content.models.model import Model, ModelNode
from fabrik.game.geometry import Vec
from fabrik.game.level.physics_space import Space

HEAD_HEIGHT = 1.8  # what is above this in a model (a canopy, a roof's overhang) is walked under
STEP_HEIGHT = 0.35

Outline = tuple[tuple[float, float], ...]  # convex, anticlockwise in (x, z)

_CELL = 2.0  # metres
_SOLID, _ZONE = 1, 2
_IS_SOLID = pymunk.ShapeFilter(categories=_SOLID)
_SOLIDS, _ZONES = pymunk.ShapeFilter(mask=_SOLID), pymunk.ShapeFilter(mask=_ZONE)


@frozen(eq=False)
class Collider:
    index: int
    bottom: float
    top: float
    shape: pymunk.Poly
    placement: MapNode | None

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.shape)


def prisms_of(model: Model) -> list[NDArray[np.float64]]:
    """For each of a model's lumps, the corners of an upright convex prism round what is below head height."""
    return [prism for mesh in solid_lumps(model) if (prism := prism_of(mesh)) is not None]


def solid_lumps(model: Model) -> list[Mesh]:
    parts = model.parts if model.extras.get("solid", True) else []
    return [mesh for part in parts if part.extras.get("solid", True) for mesh in _lumps(part)]


def prism_of(mesh: Mesh, head: float = HEAD_HEIGHT) -> NDArray[np.float64] | None:
    if len(points := _rim(_below(mesh, head)[:, ::2].round(2))) < 2:
        return None
    outline = to_convex_hull(points, 0.02)
    return np.array([(x, corner[1], z) for corner in mesh.bounds for x, z in outline])


def _lumps(part: ModelNode) -> Iterator[Mesh]:
    """A part is one lump, except that each instance is its own, or a row of posts would be a wall."""
    meshes = [(node.mesh, node.instances) for node in part.walk() if node.mesh]
    yield joined(mesh for mesh, instances in meshes if instances == 1)
    for mesh, instances in meshes:
        yield from mesh.copies(instances) if instances > 1 else ()


def _rim(points: NDArray[np.float64]) -> list[tuple[float, float]]:
    """Of the points that share an x, only the first and the last can be on their hull."""
    points = points[np.lexsort(points.T[::-1])]
    changes = np.diff(points[:, 0], prepend=-1e30, append=1e30) != 0
    return list(dict.fromkeys((x, z) for x, z in points[changes[:-1] | changes[1:]].tolist()))


def _below(mesh: Mesh, head: float) -> NDArray[np.float64]:
    starts, ends = mesh.triangles.ravel(), mesh.triangles[:, (2, 0, 1)].ravel()
    low, used = mesh.positions[:, 1] <= head, np.bincount(starts, minlength=len(mesh.positions)) > 0
    crossing = low[starts] != low[ends]
    start, end = mesh.positions[starts[crossing]].astype(np.float64), mesh.positions[ends[crossing]]
    cuts = start + (end - start) * ((head - start[:, 1:2]) / (end[:, 1:2] - start[:, 1:2]))
    return np.concatenate([mesh.positions[low & used], cuts])


def outline_of(shape: pymunk.Poly) -> Outline:
    return tuple((point.x, point.y) for point in shape.get_vertices())


class Obstacles:
    def __init__(self) -> None:
        self.space = Space()
        self._moved: Space | None = None  # of the colliders that only this view has
        self._count = 0
        self.colliders: dict[pymunk.Shape, Collider] = {}
        self.zones: dict[pymunk.Poly, MapNode] = {}
        self.limits: list[Outline] = []  # of the zones that confine the player
        self._zones_over: dict[tuple[int, int], list[MapNode] | None] = {}  # each cell, unless one ends in it
        self._probe = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._way = pymunk.Segment(self._probe, (0, 0), (1, 0), 0)
        self._way.filter = _SOLIDS

    def add_prism(self, corners: NDArray[np.float64], placement: MapNode | None = None) -> None:
        space = self._moved or self.space
        shape = pymunk.Poly(space.ground, [(x, z) for x, _, z in corners.tolist()], radius=0.01)
        shape.filter = _IS_SOLID
        space.add(shape)
        heights = corners[:, 1].tolist()
        self.colliders[shape] = Collider(self._count, min(heights), max(heights), shape, placement)
        self._count += 1

    def without(self, placements: Collection[MapNode]) -> "Obstacles":
        """A view of the same space, whose queries pass over the colliders of some placements."""
        view = copy(self)
        view.colliders = {
            shape: each for shape, each in self.colliders.items() if each.placement not in placements
        }
        return view

    def with_prisms(self, prisms: Iterable[tuple[NDArray[np.float64], MapNode]]) -> "Obstacles":
        """A view of the same space, with more colliders. It is not for a view that has some already."""
        view = copy(self)
        view.colliders, view._moved = dict(self.colliders), Space()
        for corners, placement in prisms:
            view.add_prism(corners, placement)
        return view

    def add_zone(self, zone: MapNode) -> None:
        """Its scale is its full width, height and depth."""
        angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
        ring = np.stack([np.sin(angles), angles * 0, np.cos(angles)], axis=1)
        unit = ring if zone.shape == "cylinder" else np.sign(ring[6::12])
        corners = unit / 2 @ zone.basis.T + zone.position
        shape = pymunk.Poly(self.space.ground, [(x, z) for x, _, z in corners.tolist()])
        shape.filter = pymunk.ShapeFilter(categories=_ZONE)
        self.space.add(shape)
        self.zones[shape] = zone
        self._zones_over.clear()
        if zone.confines:
            self.limits.append(outline_of(shape))

    def is_within_limits(self, point: Vec) -> bool:
        return not self.limits or any(zone.confines for zone in self.zones_at(point))

    def is_in(self, zone: str, point: Vec) -> bool:
        return any(zone in (each.name, each.id) for each in self.zones_at(point))

    def zones_at(self, point: Vec) -> list[MapNode]:
        """Zones follow the terrain, so only the ground plane counts."""
        cell = math.floor(point.x / _CELL), math.floor(point.z / _CELL)
        if cell not in self._zones_over:
            hits = self._zone_hits((cell[0] + 0.5) * _CELL, (cell[1] + 0.5) * _CELL, _CELL)
            is_crossed = any(distance > -_CELL for distance in hits.values())
            self._zones_over[cell] = None if is_crossed else [self.zones[shape] for shape in hits]
        if (zones := self._zones_over[cell]) is not None:
            return zones
        return [self.zones[shape] for shape in self._zone_hits(point.x, point.z, 0)]

    def _zone_hits(self, x: float, z: float, metres: float) -> dict[pymunk.Poly, float]:
        """The distance to each zone that is near. It is negative inside one."""
        hits = self.space.point_query((x, z), metres, _ZONES)
        return {hit.shape: hit.distance for hit in hits if isinstance(hit.shape, pymunk.Poly)}

    def is_clear(self, point: Vec, radius: float) -> bool:
        hits = self._near(point, radius)
        return not any(hit.shape in self.colliders for hit in hits)

    def pushed_out(self, base: Vec, radius: float, height: float) -> Vec | None:
        """The nearest free place for an upright cylinder, or None if it is wedged."""
        for _ in range(6):
            blocking = [
                (hit.distance, collider.index, hit.gradient)
                for hit in self._near(base, radius - 1e-4)
                if (collider := self.colliders.get(hit.shape))
                and collider.top > base.y + STEP_HEIGHT
                and collider.bottom < base.y + height
            ]
            if not blocking:
                return base
            distance, _, away = min(blocking)
            base += Vec(away.x, 0.0, away.y) * (radius - distance)
        return None

    def floor_under(self, base: Vec, radius: float, ground: float) -> float:
        """The ground, or the top of whatever a cylinder stands on."""
        hits = self._near(base, radius - 0.01)
        if not hits:
            return ground
        tops = (self.colliders[hit.shape].top for hit in hits if hit.shape in self.colliders)
        return max([ground, *(top for top in tops if top <= base.y + STEP_HEIGHT)])

    def along(self, start: Vec, end: Vec, radius: float) -> list[Collider]:
        """What a disc would touch on a straight way."""
        # As a shape: a segment query finds its candidates along the bare line, and would miss a thin post.
        self._way.unsafe_set_endpoints((start.x, start.z), (end.x, end.z))
        self._way.unsafe_set_radius(radius)
        hits = self.space.shape_query(self._way) + (self._moved.shape_query(self._way) if self._moved else [])
        return [self.colliders[hit.shape] for hit in hits if hit.shape in self.colliders]

    def _near(self, point: Vec, radius: float) -> list[pymunk.PointQueryInfo]:
        hits = self.space.point_query((point.x, point.z), radius, _SOLIDS)
        return hits + self._moved.point_query((point.x, point.z), radius, _SOLIDS) if self._moved else hits
