"""The inside of the workshop, in the frame of the hall. What machines name has a model of its own."""

from functools import cache
from random import Random

from recipes.kit.joinery import block, tile
from recipes.kit.lamplight import Lamp, Lamplight, diced
from recipes.kit.nodes import Node, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, plate
from recipes.kit.trimmings import crate
from recipes.models import _workshop_furniture as furniture
from recipes.models import _workshop_things as things
from recipes.models._workshop_furniture import BENCH_TOP, BOARDS, DEEP_TEAL
from recipes.palette import GOLD, LEAF, PLANK, TIMBER, WALL, mix, shade, srgb
from recipes.town.indoors import FURNITURE

SIDE, BACK, FRONT, CEILING, FLOOR = 5.2, -2.7, 4.7, 3.9, 0.03
DOOR_WIDTH, DOOR_HEIGHT = 3.4, 3.4
PENDANTS = ((0, 2.9, 0.3), (-3.1, 3, -0.8), (3.1, 3, -0.8), (-3.4, 2.9, 2.2), (3.4, 2.9, 2.2))

_PLASTER, _WAINSCOT = srgb("#FBE6C0"), srgb("#4E9C94")
_LAMPS = (
    *(Lamp((x, y - 0.2, z), (0.95, 0.74, 0.45), 2.1) for x, y, z in PENDANTS),
    Lamp((0, 2.2, 5.6), (0.4, 0.38, 0.34), 4),  # from the door
    Lamp((-4.3, 0.55, -0.45), (0.9, 0.36, 0.08), 0.9),  # from the stove
)
_AMBIENT = (0.46, 0.38, 0.33)
_GRAIN = 0.45  # metres between the points at which light is worked out


def room_parts() -> dict[str, Shape]:
    """Each is a collider of the hall, apart from `trim`."""
    return {name: _light().on(shape) for name, shape in _fixtures().items()}


def mending_bench() -> Node:
    return _piece("mending_bench", [(0, BENCH_TOP, 0.1)])


def waiting_shelf() -> Node:
    return _piece("waiting_shelf", [(x, BOARDS[2], 0.05) for x in (0.8, 0, -0.8)])


def mended_shelf() -> Node:
    return _piece("mended_shelf", [(x, BOARDS[n], 0.05) for n in (2, 1, 3) for x in (-0.9, -0.3, 0.3, 0.9)])


def _piece(name: str, places: list[Point]) -> Node:
    x, z, turn = FURNITURE[name]
    shape = _light().on(_movables()[name]).at(-x, 0, -z).turned(y=-turn)
    spots = [point(f"placeholder_{n}", (x, y + FLOOR, z)) for n, (x, y, z) in enumerate(places, 1)]
    return Node(
        name, shape, spots, extras={"range": 60, "shadow": False}, far={60: block(1, 0.4, 0, 1, TIMBER)}
    )


@cache
def _light() -> Lamplight:
    return Lamplight(join([*_fixtures().values(), *_movables().values()]), _LAMPS, _AMBIENT)


@cache
def _movables() -> dict[str, Shape]:
    spares = things.carton(0.55, 0.3).at(-0.8) + things.books(5, 9).at(-0.1) + things.pot_plant(4).at(0.85)
    shapes = {
        "mending_bench": furniture.bench(),
        "waiting_shelf": furniture.shelves("TO MEND", things.CHERRY) + furniture.waiting_things(),
        "mended_shelf": furniture.shelves("MENDED", LEAF) + spares.at(y=BOARDS[0]),
    }
    return {
        name: diced(shapes[name], _GRAIN).turned(y=turn).at(x, FLOOR, z)
        for name, (x, z, turn) in FURNITURE.items()
    }


@cache
def _fixtures() -> dict[str, Shape]:
    crates = crate(0.8) + crate(0.6).turned(y=15).at(y=0.8) + things.pot_plant(7).scaled(1.3).at(y=1.4)
    solid = {
        "tool_wall": furniture.tool_wall().at(0, 0, BACK + 0.28),
        "radio_desk": furniture.radio_desk().turned(y=90).at(0.4 - SIDE, 0, 1.7),
        "stove": furniture.stove(CEILING).turned(y=90).at(0.4 - SIDE, 0, -0.45),
        "armchair": furniture.armchair().turned(y=-55).at(4.3, 0, -0.3),
        "stool": furniture.stool().at(-4.6, 0, 3.4),
        "crates": crates.at(4.6, 0, 4.1),
    }
    hung = join(things.pendant(CEILING - y).at(x, y, z) for x, y, z in PENDANTS)
    hung += furniture.hung_bicycle().turned(y=-90).at(SIDE, 1.85, 1.8)
    parts = {name: shape.at(y=FLOOR) for name, shape in solid.items()}
    return {name: diced(shape, _GRAIN) for name, shape in (parts | {"trim": _shell() + hung}).items()}


def _shell() -> Shape:
    depth, middle, pier = FRONT - BACK, (FRONT + BACK) / 2, SIDE - DOOR_WIDTH / 2
    walls = _wall(2 * SIDE).at(z=BACK) + _wall(depth).turned(y=90).at(-SIDE, 0, middle).both_sides()
    walls += _wall(pier).turned(y=180).at(SIDE - pier / 2, 0, FRONT).both_sides()
    over = CEILING - DOOR_HEIGHT
    walls += plate(DOOR_WIDTH, over, _PLASTER).turned(y=180).at(0, CEILING - over / 2, FRONT)
    ceiling = tile(2 * SIDE, depth, mix(PLANK, WALL, 0.35)).turned(z=180).at(0, CEILING, middle)
    beams = join(
        box(2 * SIDE, 0.22, 0.2, TIMBER).at(0, CEILING - 0.11, z) for z in (-2.6, -0.8, 0.3, 2.2, 4.1)
    )
    posts = join(block(0.2, 0.2, 0, CEILING, TIMBER).at(SIDE - 0.05, 0, z) for z in (-2.6, 4.6)).both_sides()
    return walls + ceiling + beams + posts + _floor()


def _wall(width: float) -> Shape:
    boards = round(width / _GRAIN + 0.5)
    board = plate(width / boards, 1.1, _WAINSCOT)
    low = join(board.at(width * ((n + 0.5) / boards - 0.5), 0.55).mottled(0.1, n) for n in range(boards))
    return (
        low
        + box(width, 0.07, 0.06, DEEP_TEAL).at(y=1.12)
        + plate(width, CEILING - 1.1, _PLASTER).at(y=(CEILING + 1.1) / 2)
    )


def _floor() -> Shape:
    random, count = Random(4), 26
    boards = []
    for n in range(count):
        x, joint = SIDE * ((2 * n + 1) / count - 1), random.uniform(BACK + 1.5, FRONT - 1.5)
        for start, end in ((BACK, joint), (joint, FRONT + 0.3)):
            colour = shade(PLANK, random.uniform(0.8, 1.12))
            boards.append(tile(2 * SIDE / count, end - start, colour).at(x, FLOOR, (start + end) / 2))
    stripes = (things.CHERRY, WALL, DEEP_TEAL, GOLD, things.CHERRY, GOLD, DEEP_TEAL, WALL, things.CHERRY)
    rug = join(tile(0.3, 1.5, colour).at(0.3 * (n - 4)) for n, colour in enumerate(stripes))
    return join(boards) + rug.at(0, FLOOR + 0.012, 1.6)


RECIPES = [mending_bench, waiting_shelf, mended_shelf]
