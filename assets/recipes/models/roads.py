"""The roads, the paths to doors, and the floors of the yards: all that is laid on the terrain."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import dist, tau
from random import Random

from mathutils import Vector

from recipes.kit.nodes import Node
from recipes.kit.shape import Face, Shape, join, polygon
from recipes.palette import GRASS, PATH, STONE, Colour, mix, shade, srgb
from recipes.town import floors, land, plan, relief
from recipes.town.districts import surveyed
from recipes.town.geometry import Plot, Road, patches, step

CLEARANCE = 0.018
SETTS, KERB, FLAG = srgb("#D4BB98"), srgb("#EBDFC6"), srgb("#E2CFAA")
EDGE = mix(shade(PATH, 0.8), GRASS, 0.12)
# From a road's edge to its middle: the share of the half width, and the colour there.
DIRT = ((1, EDGE), (0.8, shade(PATH, 0.95)), (0.45, shade(PATH, 1.06)), (0, shade(PATH, 0.86)))
TRACK = ((1, EDGE), (0.55, PATH), (0, mix(PATH, GRASS, 0.75)))
PAVED = ((1, KERB), (0.84, shade(SETTS, 0.82)), (0, shade(SETTS, 1.06)))


def roads() -> Node:
    shape = join(map(_ribbon, plan.ROADS)) + join(map(_stones, plan.ROADS[:9])) + floors.floors()
    return Node(
        "roads", shape + join(map(_flags, surveyed().paths)), extras={"solid": False, "shadow": False}
    )


def _lift(road: Road) -> float:
    """A side road dips under the one that it joins, and every road under a yard's floor."""
    return 0.055 if road in plan.ROADS[:4] else 0.038 if road in plan.ROADS[4:6] else 0.024


def _ribbon(road: Road) -> Shape:
    half = PAVED if road.paved else TRACK if road is plan.FIELD_TRACK else DIRT
    section: Sequence[tuple[float, Colour]] = [*((-out, colour) for out, colour in half), *half[-2::-1]]
    rows = []
    for centre, yaw in road.stations():
        if any(dist(centre, site.spot) < site.floor - 3.2 for site in plan.SITES):
            continue
        row = []
        for out, colour in section:
            wander = 0 if road.paved else 0.2 * patches(step(centre, yaw, 0, out * 3), 3.3)
            spot = step(centre, yaw, 0, out * road.width / 2 * (1 + wander))
            colour = floors.tracked(spot, colour)
            row.append((land.on_ground(spot, _lift(road)), shade(colour, 1 + 0.16 * patches(spot, 2.7, 1))))
        rows.append(row)
    quads = (
        zip(a, b, c, d, strict=True)
        for near, far in pairwise(rows)
        for (a, d), (b, c) in zip(pairwise(near), pairwise(far), strict=True)
    )
    faces = tuple(Face(corners, colours, smooth=True) for corners, colours in map(tuple, quads))
    for face in faces:
        _raise_clear(face.corners)
    return Shape(faces)


def _raise_clear(corners: Sequence[Vector]) -> None:
    """Where roads meet on a slope, the ground can bulge between corners. Neighbours follow."""
    samples = (a.lerp(b, share) for a, b in combinations(corners, 2) for share in (0.25, 0.5, 0.75))
    short = max(land.height((point.x, point.z)) + CLEARANCE - point.y for point in samples)
    for corner in corners:
        corner.y += max(0, short)


def _stones(road: Road) -> Shape:
    """Flat stones that show through the surface, and give the eye something to pass."""
    random, stones = Random(road.name), Shape()
    for centre, yaw in road.stations(3 if road is plan.LANE else 13):
        if any(dist(centre, site.spot) < site.floor + 2 for site in plan.SITES):
            continue
        left = random.uniform(-0.33, 0.33) * road.width
        for i in range(3):
            spot = step(centre, yaw, i * 0.5 - 0.5, left + random.uniform(-0.4, 0.4))
            size, turn = random.uniform(0.12, 0.24), random.uniform(0, tau)
            rim = [step(spot, turn + tau * k / 5, size * random.uniform(0.8, 1.2)) for k in range(5)]
            if road.paved:
                rim = Plot(step(centre, yaw, i % 2 * 0.36, left + i * 0.3 - 0.3), 0.52, 0.3, yaw).corners()
            colour = shade(SETTS if road.paved else mix(PATH, STONE, 0.15), random.choice((0.7, 0.8, 1.22)))
            stones += polygon([land.on_ground(corner, _lift(road) + 0.015) for corner in rim], colour)
    return stones


def _flags(path: Plot) -> Shape:
    random, flags = Random(path.depth), Shape()
    columns, rows = round(path.width / 1.1), round(path.depth / 0.95)
    width, depth = path.width / columns, path.depth / rows
    for row in range(rows):
        for column in range(columns):
            centre = path.at((column + 0.5) * width - path.width / 2, (row + 0.5) * depth - path.depth / 2)
            if relief.off_road(centre) > 0.1:
                flag = Plot(centre, width - 0.08, depth - 0.08, path.yaw + random.uniform(-0.06, 0.06))
                corners = [land.on_ground(corner, 0.045) for corner in flag.corners()]
                flags += polygon(corners, shade(FLAG, random.uniform(0.82, 1.05)))
    return flags


RECIPES = [roads]
