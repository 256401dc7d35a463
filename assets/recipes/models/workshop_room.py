"""The inside of the workshop, in the frame of the hall. What machines name has a model of its own."""

from functools import cache

from recipes.kit.lamplight import Lamp, Lamplight, diced
from recipes.kit.nodes import Node, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.trimmings import crate
from recipes.models import _workshop_comforts as comforts
from recipes.models import _workshop_furniture as furniture
from recipes.models import _workshop_things as things
from recipes.models._workshop_furniture import BENCH_TOP, BOARDS
from recipes.models._workshop_shell import BACK, CEILING, FLOOR, FRONT, SIDE, shell
from recipes.palette import LEAF
from recipes.town.indoors import FURNITURE

PENDANTS = ((0, 2.9, 0.3), (-3.1, 3, -0.8), (3.1, 3, -0.8), (-3.4, 2.9, 2.2), (3.4, 2.9, 2.2))

_LAMPS = (
    *(Lamp((x, y - 0.2, z), (0.95, 0.72, 0.44), 1.9) for x, y, z in PENDANTS),
    Lamp((0, 2.2, 5.6), (0.4, 0.38, 0.34), 4),  # from the door
    Lamp((-4.3, 0.55, -0.45), (0.9, 0.36, 0.08), 0.9),  # from the stove
    Lamp((4.7, 1.35, -0.95), (0.7, 0.45, 0.16), 1),  # and by the armchair
)
_AMBIENT = (0.42, 0.33, 0.29)
_GRAIN = 0.55  # metres between the points at which light is worked out


def room_parts() -> dict[str, Shape]:
    """Each is a collider of the hall, apart from `trim`."""
    return {name: _light().on(shape) for name, shape in _fixtures().items()}


def mending_bench() -> Node:
    return _piece("mending_bench", [(-0.1, BENCH_TOP, 0.1)])


def waiting_shelf() -> Node:
    return _piece("waiting_shelf", [(x, BOARDS[2], 0.05) for x in (0.8, 0, -0.8)])


def mended_shelf() -> Node:
    return _piece("mended_shelf", [(x, BOARDS[n], 0.05) for n in (2, 1, 3) for x in (-0.9, -0.3, 0.3, 0.9)])


def _piece(name: str, places: list[Point]) -> Node:
    x, z, turn = FURNITURE[name]
    shape = _light().on(_movables()[name]).at(-x, 0, -z).turned(y=-turn)
    spots = [point(f"placeholder_{n}", (x, y + FLOOR, z)) for n, (x, y, z) in enumerate(places, 1)]
    return Node(name, shape, spots, extras={"range": 60, "shadow": False})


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
    stack = crate(0.6).at(z=0.31).front_and_back() + things.carton(0.5, 0.36).at(0, 0.6, -0.2)
    solid = {
        "tool_wall": furniture.tool_wall().at(0, 0, BACK + 0.28),
        "radio_desk": _on_the_left(furniture.radio_desk().at(z=0.4), 1.7),
        "stove": _on_the_left(
            furniture.stove(CEILING).at(z=0.4) + comforts.log_basket().at(0.8, 0, 0.35), -0.45
        ),
        "stool": furniture.stool().at(-4.6, 0, 3.4),
        "armchair": furniture.armchair().turned(y=-55).at(4.1, 0, -0.2),
        "reading_lamp": comforts.reading_lamp().at(4.8, 0, -1.05),
        "tea_table": comforts.tea_table().at(4.45, 0, 0.95),
        # The back corners are filled, or they would be pockets.
        "left_corner": stack.at(0.33 - SIDE, 0, BACK + 0.65),
        "right_corner": stack.at(SIDE - 0.33, 0, BACK + 0.65),
        "crates": (crates + things.carton(0.6, 0.45).turned(y=70).at(0.1, 0, -0.85)).at(4.6, 0, 4.1),
    }
    hung = join(things.pendant(CEILING - y).at(x, y, z) for x, y, z in PENDANTS)
    hung += _on_the_left(comforts.wall_shelf(2).at(y=2.35), -1.65) + _on_the_left(
        furniture.notice_board().at(y=2.1), 2.2
    )
    hung += (furniture.hung_bicycle().at(0.85, 2.3) + comforts.picture().at(-1.5, 2.4)).turned(y=-90).at(SIDE)
    front = (
        comforts.coat_hooks().at(2.7, 2)
        + comforts.wall_shelf(11).at(-2.7, 1.9)
        + things.pot_plant(3).at(4.2, 1.33)
    )
    hung += (
        front.turned(y=180).at(z=FRONT)
        + comforts.pennants((0.6, 3.6, -2.64), (5, 3.6, -2.64), 16).both_sides()
    )
    rugs = comforts.striped_rug().at(z=1.6) + comforts.round_rug().at(3.65, 0, 0.45)
    parts = {name: shape.at(y=FLOOR) for name, shape in solid.items()}
    parts["trim"] = shell() + hung + rugs.at(y=FLOOR)
    return {name: diced(shape, _GRAIN) for name, shape in parts.items()}


def _on_the_left(shape: Shape, z: float) -> Shape:
    return shape.turned(y=90).at(-SIDE, 0, z)


RECIPES = [mending_bench, waiting_shelf, mended_shelf]
