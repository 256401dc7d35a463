"""What a ray meets first. Spheres narrow it down, then boxes, and the triangles of the nearest decide."""

from functools import lru_cache
from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from fabrik.content.models.mesh import Mesh
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.world_transforms import MARKER, Array, Numbers, WorldTransforms, numbers_of
from fabrik.game.geometry import Vec

_FURTHEST = 1500.0
_SPARE = 0.002  # for the rounding of single precision
_WHOLE = 0.0, np.inf  # of a ray
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


@frozen
class Hit:
    node: Node | None  # None for the flat ground
    point: Vec
    distance: float


def pick(
    world: WorldTransforms,
    eye: Vec,
    ray: Vec,
    detail: float = 1.0,
    *,
    only_ground: bool = False,
    without: Numbers | None = None,
    ceiling: float | None = None,
) -> Hit | None:
    """Locked placements are met too. What the renderer leaves out, by `detail` or `ceiling`, is not."""
    origin, direction = np.array(eye.xyz, float), np.array(ray.xyz, float)
    at, along = _near_the_ray(world.spheres, origin, direction)
    at = at[world.shown[at] & (world.model[at] != MARKER) & (along < world.spheres[4, at] * detail)]
    at = numbers_of(world.grounds) if only_ground else at
    at = at if without is None else at[~np.isin(at, without)]
    at = at[np.abs(world.transforms[at, 6:]).min(axis=1, initial=1) > 1e-6]

    # In each one's own space. A basis is a rotation and then a scale, so it needs no general inverse.
    matrices, squares = world.matrices[at], np.square(world.transforms[at, 6:])
    origins = np.einsum("nji,nj->ni", matrices[:, :, :3], origin - matrices[:, :, 3]) / squares
    directions = direction @ matrices[:, :, :3] / squares
    steps = 1 / np.where(np.abs(directions) < 1e-12, 1e-12, directions)
    walls = [(corner - origins) * steps for corner in world.boxes(at)]
    entries, exits = np.minimum(*walls).max(axis=1, initial=0), np.maximum(*walls).min(axis=1, initial=np.inf)

    best, number = -eye.y / ray.y if world.land is None and eye.y * ray.y < 0 else _FURTHEST, None
    grounds, uncut = {each.number for each in world.grounds}, _span_under(ceiling, eye, ray)
    crossed = np.flatnonzero(entries <= exits + 1e-6)
    for index in crossed[np.argsort(entries[crossed])].tolist():
        if entries[index] > best:
            break
        mesh, is_ground = world.models[world.model[at[index]]].mesh, at[index] in grounds
        span = _WHOLE if is_ground else uncut
        if (distance := first_triangle(mesh, origins[index], directions[index], span)) <= best:
            best, number = distance, int(at[index])
    if best >= _FURTHEST:
        return None
    return Hit(None if number is None else world.document.tree.nodes[number], eye + ray * best, best)


def surface_under(world: WorldTransforms, point: Vec, above: float, without: Numbers | None = None) -> float:
    """The height of the table, the floor or the terrain that is under a point, or a little `above` it."""
    hit = pick(world, point.raised(above), Vec(0, -1, 0), 1e9, without=without)
    return hit.point.y if hit and hit.node not in world.grounds else world.ground(point)


def _span_under(ceiling: float | None, eye: Vec, ray: Vec) -> tuple[float, float]:
    """From where to where a ray is below it."""
    if ceiling is None:
        return _WHOLE
    crossing = (ceiling - eye.y) / (ray.y or 1e-12)
    return (max(crossing, 0), np.inf) if ray.y < 0 else (0, crossing)


def _near_the_ray(spheres: NDArray[Any], origin: Array, direction: Array) -> tuple[Numbers, NDArray[Any]]:
    """Those that a unit ray touches, and how far along it each one's centre is."""
    ray = Vec(*direction.tolist())
    side = ray.cross(Vec(0, 1, 0) if abs(ray.y) < 0.9 else Vec(1, 0, 0))
    side *= 1 / side.length
    axes = np.array([ray.xyz, side.xyz, ray.cross(side).xyz], np.float32)
    seen = axes @ spheres[:3]
    seen -= (axes @ origin).astype(np.float32)[:, None]
    at = np.flatnonzero(np.abs(seen[1]) <= spheres[3] + _SPARE)  # a slab first, which few are in
    (along, x, y), radii = seen.take(at, axis=1), spheres[3].take(at) + _SPARE
    near = (x * x + y * y <= radii * radii) & (along > -radii)
    return at[near], along[near]


@lru_cache(maxsize=512)
def _spheres_of(mesh: Mesh) -> NDArray[np.float32]:
    corners = mesh.positions.T[:, mesh.triangles.T]
    centres = corners.mean(axis=1)
    return np.vstack([centres, np.sqrt(np.square(corners - centres[:, None]).sum(axis=0).max(axis=0))])


def first_triangle(mesh: Mesh, origin: Array, direction: Array, span: tuple[float, float] = _WHOLE) -> float:
    """In lengths of `direction`, by the method of Möller and Trumbore."""
    near, _ = _near_the_ray(_spheres_of(mesh), origin, direction / np.linalg.norm(direction))
    if not len(near):
        return np.inf
    a, b, c = mesh.positions[mesh.triangles[near]].astype(float).transpose(1, 0, 2)
    first, second, offset = b - a, c - a, origin - a
    across, up = _cross(direction, second), _cross(offset, first)
    areas = (first * across).sum(axis=1)
    areas[np.abs(areas) < 1e-18] = np.nan
    u = (offset * across).sum(axis=1) / areas
    v = up @ direction / areas
    distances = (second * up).sum(axis=1) / areas
    inside = (u >= -1e-9) & (v >= -1e-9) & (u + v <= 1 + 1e-9) & (distances > span[0]) & (distances < span[1])
    return float(distances[inside].min(initial=np.inf))


def _cross(a: Array, b: Array) -> Array:
    """numpy's own takes five times as long to start."""
    return a.take(_NEXT, -1) * b.take(_LAST, -1) - a.take(_LAST, -1) * b.take(_NEXT, -1)
