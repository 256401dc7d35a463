"""The roads, the paths to doors, and the floors of the yards: all that is laid on the terrain."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise, product
from math import dist

import numpy as np
from mathutils import Vector

from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join, polygon
from recipes.palette import GRASS, PATH, Colour, mix, shade, srgb
from recipes.town import floors, land, plan, relief
from recipes.town.districts import surveyed
from recipes.town.geometry import Plot, Road, Spot, patches

Locate = Callable[[float, float], Spot]  # from metres along a way, and metres to its left
Piece = tuple[int, int, list[Vector]]  # its row, its column and its corners

CLEARANCE, TUCK = 0.018, 0.25
SETTS, KERB, FLAG = srgb("#DCC59B"), srgb("#F0E5CC"), srgb("#EBD9B4")
RUT, EDGE, TURF = shade(PATH, 1.06), mix(shade(PATH, 0.8), GRASS, 0.12), mix(PATH, GRASS, 0.75)


def roads() -> Node:
    shape = join(map(_road, plan.ROADS)) + join(map(_flags, surveyed().paths)) + floors.floors()
    discs = [
        Node(
            f"paved.{site.zone}",
            position=(site.spot[0], site.level + plan.PAVING, site.spot[1]),
            extras={"paved": round(site.floor * 0.97, 2)},
        )
        for site in plan.SITES
    ]
    return Node("roads", shape, discs, extras={"solid": False, "shadow": False, "floor": True})


def _road(road: Road) -> Shape:
    """It ends just under the edge of the floor or the greater road that it meets."""
    greater = plan.ROADS[: plan.ROADS.index(road)]
    lines = [(np.array([spot for spot, _ in other.stations(0.3)]), other.width / 2) for other in greater]

    def covered(spot: Spot) -> bool:
        on_road = any(np.hypot(*(line - spot).T).min() < half - TUCK for line, half in lines)
        return on_road or _on_floor(spot)

    lefts = [share * road.width / 2 for share, _ in _section(road)]
    lift = 0.058 if road in plan.ROADS[:4] else 0.044 if road in plan.ROADS[4:6] else 0.032
    pieces = _pieces(lambda *at: road.beside(*at)[0], road.length, len(road.stations()), lefts, covered, lift)
    return join(_surface(road, *piece) for piece in list(pieces))


def _section(road: Road) -> list[tuple[float, Colour]]:
    """From right to left: the share of the half width, and the colour there."""
    if road.paved:
        return [(-1, KERB), (-0.86, SETTS), (0.86, SETTS), (1, KERB)]
    if road is plan.FIELD_TRACK:
        return [(-1, PATH), (0, TURF), (1, PATH)]
    crown = [(0, shade(PATH, 0.84))] if road is plan.LANE else []
    return [(-1, EDGE), (-0.55, RUT), *crown, (0.55, RUT), (1, EDGE)]


def _surface(road: Road, row: int, column: int, corners: list[Vector]) -> Shape:
    if road.paved:
        return polygon(corners, shade(SETTS, 1 - 0.11 * (row % 2)) if column == 1 else KERB, smooth=True)
    (_, right), (_, left) = _section(road)[column : column + 2]

    def paint(point: Vector, _: Colour) -> Colour:
        return shade(right if point in corners[:2] else left, 1 + 0.2 * patches((point.x, point.z), 2.7, 1))

    return polygon(corners, PATH, smooth=True).painted(paint)


def _flags(path: Plot) -> Shape:
    def covered(spot: Spot) -> bool:
        return relief.off_road(spot) < -TUCK or _on_floor(spot)

    def locate(metres: float, left: float) -> Spot:
        return path.at(left, metres - path.depth / 2)

    lefts = np.linspace(-path.width / 2, path.width / 2, min(3, round(path.width / 1.1)) + 1).tolist()
    pieces = list(_pieces(locate, path.depth, round(path.depth / 1.1) + 1, lefts, covered, 0.022))
    flags = (
        polygon(corners, shade(FLAG, 1 - 0.17 * ((row + column) % 2))) for row, column, corners in pieces
    )
    return join(flags).mottled(0.04)


def _on_floor(spot: Spot) -> bool:
    return any(dist(spot, site.spot) < site.floor - TUCK for site in plan.SITES)


def _pieces(
    locate: Locate, length: float, rows: int, lefts: list[float], covered: Callable[[Spot], bool], lift: float
) -> Iterator[Piece]:
    """Quads draped on the ground, between lines that each stop where they are covered."""
    lines = []
    for left in lefts:
        bare = [m for m in np.linspace(0, length, round(length * 10)) if not covered(locate(m, left))]
        stops = np.linspace(0, length, rows).clip(bare[0], bare[-1])
        lines.append([land.on_ground(locate(metres, left), lift) for metres in stops])
    for row, (column, (right, left)) in product(range(rows - 1), enumerate(pairwise(lines))):
        corners = [right[row], right[row + 1], left[row + 1], left[row]]
        _raise_clear(corners)
        yield row, column, corners


def _raise_clear(corners: Sequence[Vector]) -> None:
    """The ground can bulge between corners. Neighbours share them, and so follow."""
    for (a, b), share in product(combinations(corners, 2), (0.25, 0.5, 0.75)):
        point = a.lerp(b, share)
        short = max(0, land.height((point.x, point.z)) + CLEARANCE - point.y)
        a.y, b.y = a.y + short, b.y + short


RECIPES = [roads]
