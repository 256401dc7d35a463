"""The terrain, and the roads and plazas that lie on it."""

from itertools import pairwise
from math import cos, dist, hypot, sin, tau
from random import Random

from mathutils import Vector, noise

from recipes.kit.nodes import Node
from recipes.kit.shape import Face, Point, Shape, join, polygon
from recipes.palette import GRASS, LEAF, LIME, PATH, ROOF, STONE, WALL, WHEAT, Colour, mix, shade
from recipes.town import land, plan

# Across a road, from verge to verge: how far out, how high, and how worn.
CAMBER = [(-1.15, 0.045, 0), (-0.95, 0.055, 1), (-0.45, 0.06, 1.08), (0, 0.06, 0.93)]
CAMBER += [(-across, lift, wear) for across, lift, wear in CAMBER[-2::-1]]


def terrain() -> Node:
    grid = [[_on_ground(x, z, 0) for z in land.ZS] for x in land.XS]
    faces = []
    for west, east in pairwise([[(Vector(p), _grass(*p)) for p in row] for row in grid]):
        for (a, b), (d, c) in zip(pairwise(west), pairwise(east), strict=True):
            for triangle in ((a, b, c), (a, c, d)):
                corners, colours = zip(*triangle, strict=True)
                faces.append(Face(corners, colours, smooth=True))
    return Node("terrain", Shape(tuple(faces)))


def roads() -> Node:
    shape = join(map(_ribbon, plan.ROADS)) + join(map(_plaza, plan.SITES)) + _flagstones()
    return Node("roads", shape, extras={"solid": False})


def _on_ground(x: float, z: float, lift: float) -> Point:
    return x, land.height(x, z) + lift, z


def _grass(x: float, y: float, z: float) -> Colour:
    patches = noise.noise((x / 30, z / 30, 0.5)) + 0.45 * noise.noise((x / 8, z / 8, 4.5))
    colour = mix(GRASS, LIME, patches) if patches > 0 else mix(GRASS, LEAF, -patches * 0.9)
    colour = mix(colour, LEAF, min(0.6, (y - 10) / 50))
    colour = mix(colour, LIME, 0.6 * (1 - dist((x, z), plan.MEADOW) / plan.MEADOW_RADIUS))
    outside = min(field.distance((x, z)) for field in plan.FIELDS)
    return mix(colour, shade(WHEAT, 0.85), 1 - outside / 3)


def _ribbon(road: plan.Road) -> Shape:
    random = Random(road.name)
    rows = []
    for (x, z), yaw in road.stations:
        if any(dist((x, z), site.spot) < plan.PLAZA_RADIUS - 2.5 for site in plan.SITES):
            continue
        dust = shade(PATH, random.uniform(0.95, 1.03))
        row = []
        for across, lift, wear in CAMBER:
            out = across * road.width / 2 * random.uniform(0.96, 1.04)
            point = _on_ground(x + cos(yaw) * out, z - sin(yaw) * out, lift)
            row.append((Vector(point), shade(dust, wear) if wear else _grass(*point)))
        rows.append(row)
    faces = []
    for near, far in pairwise(rows):
        for (a, d), (b, c) in zip(pairwise(near), pairwise(far), strict=True):
            corners, colours = zip(a, b, c, d, strict=True)
            faces.append(Face(corners, colours, smooth=True))
    return Shape(tuple(faces))


def _flagstones() -> Shape:
    """A path from the workshop's doors to the lane."""
    random = Random(2)
    stones = Shape()
    for row in range(7):
        for column in range(3 + row % 2):
            centre = plan.step(plan.WORKSHOP, plan.WORKSHOP_YAW, 6.6 + row, column - 1 - row % 2 / 2)
            rim = [plan.step(centre, tau * i / 6, random.uniform(0.4, 0.52)) for i in range(6)]
            stones += polygon([_on_ground(x, z, 0.035) for x, z in rim], mix(STONE, PATH, 0.5))
    return stones.mottled(0.12)


def _plaza(site: plan.Site) -> Shape:
    """Rings of paving stones, with a darker kerb."""
    pale = mix(PATH, WALL, 0.35)
    radii = [0, 1.2, 2.4, 2.8, 4, 5.2, 6.4, 6.8, 8, 9.2, plan.PLAZA_RADIUS - 0.6, plan.PLAZA_RADIUS]
    stones = Shape()
    for inner, outer in pairwise(radii):
        colour = pale if outer - inner > 1 else mix(ROOF, PATH, 0.4)
        colour = STONE if outer == plan.PLAZA_RADIUS else colour
        for start, end in pairwise(tau * i / 40 for i in range(41)):
            corners = ((inner, start), (outer, start), (outer, end), (inner, end))
            stones += polygon([(r * sin(a), 0, r * cos(a)) for r, a in corners], colour)
    x, z = site.spot
    return stones.mottled(0.09, round(hypot(x, z))).at(x, site.level + plan.PAVING, z)


RECIPES = [terrain, roads]
