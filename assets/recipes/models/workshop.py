"""La Fabrik: a barn of a workshop with its doors open, a cog that turns and a wind wheel on its ridge."""

from itertools import pairwise

from recipes.kit.building import FOOTING, LANDMARK, NOTHING, Detail, Parts, building
from recipes.kit.greenery import GERANIUM, WISTERIA, ivy, potted
from recipes.kit.markings import cog, lettering, wrench
from recipes.kit.nodes import Node, emitter, light
from recipes.kit.openings import Joinery, circle, lantern
from recipes.kit.roofs import TERRACOTTA, VERDIGRIS, gabled, hipped
from recipes.kit.rooftop import chimney, panels
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate, strut
from recipes.kit.trimmings import awning, rain_barrel, woodpile
from recipes.kit.walls import CREAM, DRESSING, SANDSTONE, Block, batten, boarding, flat, pier, slab, stonework
from recipes.models._workshop_furniture import DEEP_TEAL
from recipes.models._workshop_shell import (
    BACK,
    DOOR_HEIGHT,
    DOOR_WIDTH,
    FRONT,
    FRONT_PANE,
    FRONT_WINDOW,
    LEFT_WINDOWS,
    RIGHT_WINDOWS,
    SIDE,
    SIDE_PANE,
)
from recipes.models._workshop_stock import lean_to, wheel
from recipes.models.workshop_room import PENDANTS, room_parts
from recipes.palette import GOLD, METAL, TEAL, TIMBER, WHITE, shade, srgb

HONEY = srgb("#DFA05C")
EAVES, RISE = 5.4, 3.6
LINING = 0.1  # between the walls and the room, which their plinths must not reach


def workshop() -> Node:
    gear = Node("cog", cog(1, 0.14, GOLD, 8), position=(0, 7.05, 5.16), extras=_spinning(-0.25))
    sails = Node("wind_wheel", _sails(), position=(0, 12.5, 3.35), extras=_spinning(1.6))
    fittings = gear, sails, emitter("smoke", (-3, 10.5, -2.9)), light((0, 2.9, 5.4), 8), light(PENDANTS[0], 8)
    return building("workshop", LANDMARK, _draw, *fittings)


def _spinning(speed: float) -> dict[str, object]:
    return {"spin": [0.0, 0.0, speed], "solid": False}


def _draw(detail: Detail) -> Parts:
    wood, whole = (
        Joinery(detail, TEAL, width=SIDE_PANE[0], height=SIDE_PANE[1]),
        Block(detail, 11, 10, EAVES, CREAM),
    )
    solar = panels(detail, 5, 2)
    roof = gabled(
        whole,
        RISE,
        TERRACOTTA,
        facing=True,
        eaves=0.6,
        verge=0.6,
        trim=DRESSING,
        sunny=solar.at(0.6),
        shady=solar.at(1),
    )
    roof += chimney(detail, 6.4, 10.1, width=1).at(-3, 0, -2.9) + _cupola(detail).at(z=3)
    roof += detail.coarse(whole.posts(TIMBER, 0.36), whole.course(EAVES - 0.05, TIMBER, 0.3))

    left = wood.windows(LEFT_WINDOWS, SIDE_PANE[2], flowers=True) + detail.fine(stonework(-2.8, 3.4))
    back = wood.windows([-2.7, 2.7], 2.5, flowers=True) + wood.porthole(0.6).at(0, 6.6, 0.04) + wood.door()
    back += _boarded_gable(detail) + ivy(detail, 4.6, -0.5, 2).at(4.8)
    right, front, store = (
        wood.windows([-z for z in RIGHT_WINDOWS], SIDE_PANE[2]),
        _front(wood).at(z=5),
        lean_to(detail).at(7, 0, 1.5),
    )
    if detail is not Detail.NEAR:
        return {"hall": whole.faced(NOTHING, right, back, left) + roof, "trim": front, "store": store}

    # From near it is hollow, and each wall is a part. The room is lined with walls of its own.
    room, behind, pier_width = room_parts(), 5 + BACK - LINING, 5.5 - DOOR_WIDTH / 2
    side = _wall(5.5 - SIDE - LINING, 10 - behind, "back", "left").at(
        (5.5 + SIDE + LINING) / 2, 0, behind / 2
    )
    jamb = _wall(pier_width, 5 - FRONT - LINING, "back", "right").at(
        5.5 - pier_width / 2, 0, (5 + FRONT + LINING) / 2
    )
    windows = right.at(z=5.5).turned(y=90) + left.at(z=5.5).turned(y=-90)
    return room | {
        "hall": _wall(11, behind, "front").at(z=behind / 2 - 5) + back.at(z=5).turned(y=180),
        "right_wall": side,
        "left_wall": side.scaled(-1, 1, 1),
        "right_pier": jamb,
        "left_pier": jamb.scaled(-1, 1, 1),
        "trim": room["trim"] + front + roof + windows + _doorway().at(z=5),
        "store": store,
        "barrel": rain_barrel(detail, 5.2, TEAL).at(3.6, 0, 5.5).turned(y=-90),
        "logs": woodpile(detail, 5).at(3.6, 0, 5.5).turned(y=90),
    }


def _wall(width: float, depth: float, *buried: str) -> Shape:
    return Block(Detail.NEAR, width, depth, EAVES, CREAM, buried=buried).walls()


def _front(wood: Joinery) -> Shape:
    detail = wood.detail
    front = _boarded_gable(detail)
    name = lettering("LA FABRIK", 1.32, WHITE).at(z=0.245 + detail.gap).finished("lamp")
    sign = plate(7.4, 1.25, DEEP_TEAL).at(z=0.23) + name + detail.coarse(slab(7.7, 1.55, 0.19, GOLD))
    hub = circle(0.6, DEEP_TEAL, 12) + detail.fine(wrench(0.95, WHITE).turned(z=-40))
    front += sign.at(y=5.05) + detail.coarse(
        hub.at(0, 7.05, 0.28), wood.porthole(0.3).at(2.3, 6.45, 0.04).both_sides()
    )
    front += awning(detail, 4.4, 1.1, GOLD).at(y=4.15)
    front += (_door_leaf(detail).at(2.42) + lantern(detail).scaled(1.3).at(3.55, 3.5)).both_sides()
    front += wood.shopfront(*FRONT_PANE[:2], 2, 3).at(FRONT_WINDOW, FRONT_PANE[2]).both_sides()
    if detail is not Detail.NEAR:
        return front + plate(3.4, 3.3, shade(HONEY, 0.7)).at(0, 1.65, 0.12).finished("window")
    vine = ivy(detail, 5.2, 0.75, 4, WISTERIA).scaled(0.75, 1, 1).at(-5.25) + ivy(
        detail, 3.2, 0.5, 9, WISTERIA
    ).scaled(0.8, 0.8, 1).turned(z=-42).at(-5, 4.9, 0.03)
    pots = potted(detail, 0.33, GERANIUM).at(3.7, 0, 0.42) + potted(detail, 0.42, WHITE).at(4.7, 0, 0.45)
    return front + pots + vine + wheel(0.45).at(4.55, 4.3, 0.08)


def _boarded_gable(detail: Detail) -> Shape:
    edges = [11 * (i / 22 - 0.5) for i in range(23)] if detail is Detail.NEAR else [-5.5, 0, 5.5]
    tops = [(x, EAVES + RISE * (1 - abs(x) / 5.5)) for x in edges]
    boards = join(flat([(a[0], EAVES), (b[0], EAVES), b, a], HONEY) for a, b in pairwise(tops))
    return boards.mottled(detail.pick(0.17, 0, 0), 3).at(z=detail.gap)


def _door_leaf(detail: Detail) -> Shape:
    """It has been slid aside."""
    rails = join(plate(1.4, 0.15, DRESSING).at(y=y) for y in (0.25, 1.75, 3.2))
    braces = batten((-0.62, 0.3), (0.62, 1.7), 0.13, DRESSING) + batten(
        (0.62, 1.8), (-0.62, 3.15), 0.13, DRESSING
    )
    near = slab(1.44, 3.3, 0.16, DEEP_TEAL).at(y=1.72) + boarding(1.4, 0.1, 3.35, TEAL, 0.28).at(z=0.18)
    near += braces.at(z=0.2) + rails.at(z=0.225)
    return near if detail is Detail.NEAR else plate(1.44, 3.3, TEAL).at(0, 1.72, 0.12)


def _doorway() -> Shape:
    lintel = plate(DOOR_WIDTH, EAVES - DOOR_HEIGHT, shade(CREAM, 0.9)).at(y=(EAVES + DOOR_HEIGHT) / 2)
    depth = 5 - FRONT
    frame = (
        box(0.24, DOOR_HEIGHT, depth, TIMBER)
        .at(DOOR_WIDTH / 2, DOOR_HEIGHT / 2, 0.05 - depth / 2)
        .both_sides()
    )
    frame += box(DOOR_WIDTH, 0.16, depth, TIMBER).at(0, DOOR_HEIGHT, 0.05 - depth / 2)
    step = pier(4, 1, FOOTING, 0.05, SANDSTONE).at(z=0.4)
    return lintel + frame + step + slab(6.4, 0.14, 0.24, METAL).at(y=3.44)


def _cupola(detail: Detail) -> Shape:
    turret = Block(detail, 1.6, 1.6, 10.4, DRESSING, 8.5)
    pane = Joinery(detail, TEAL, shutters=False, width=0.8, height=0.65).window().at(y=9.85)
    mast = strut((0, 11.2, 0), (0, 12.6, 0), 0.08, METAL, 3)
    tail = strut((0, 12.5, 0.35), (0, 12.5, -1), 0.05, METAL, 3)
    tail += flat([(0.6, 0), (1.6, -0.4), (1.4, 0), (1.6, 0.4)], GERANIUM).two_faced().turned(y=90).at(y=12.5)
    return (
        turret.faced(pane, pane, left=pane) + hipped(turret, 1, VERDIGRIS, 0.3) + mast + detail.coarse(tail)
    )


def _sails() -> Shape:
    sail = flat([(0, 0), (0.26, 1.05), (-0.26, 1.05)], WHITE).turned(y=20).two_faced()
    return (sail + sail.painted(lambda *_: TEAL).turned(z=45)).fanned(4)


RECIPES = [workshop]
