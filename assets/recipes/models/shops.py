"""The bakery and the cafe."""

from dataclasses import replace

from recipes.kit.building import FOOTING, LARGE, Detail, Parts, building
from recipes.kit.greenery import GERANIUM, ivy, raised_bed
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, core, emitter, light
from recipes.kit.openings import Joinery
from recipes.kit.roofs import APRICOT, RUSSET, gabled, terrace
from recipes.kit.rooftop import chimney, panels
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import box, lathe, plate, ring, strut
from recipes.kit.trimmings import awning, signboard, woodpile
from recipes.kit.walls import CREAM, Block, batten, boarding, pier, rectangle, stonework
from recipes.palette import GLOW, INK, PLANK, TIMBER, WHITE, shade, srgb

ROSE = srgb("#EBA79A")
BUTTER = srgb("#F7DD94")
CHERRY = srgb("#C9483F")
BOTTLE = srgb("#3F8A68")
CRUST = srgb("#DE9E4C")

RACK, SHELVES, SHELF_TIP = (2.05, 0, 3.45), (0.45, 0.9, 1.35), 14


def shop() -> Node:
    def draw(detail: Detail) -> Parts:
        wood = Joinery(detail, CHERRY)
        plain = replace(wood, shutters=False)
        below, above = Block(detail, 6.8, 6, 3.9, ROSE), Block(detail, 7.3, 6.5, 6.5, CREAM, 3.9)
        front = wood.door().at(-2.3) + wood.shopfront(3.6, 1.5, 4).at(1, 1.7)
        front += awning(detail, 4.4, 1.2, CHERRY).at(1, 3.05) + signboard(
            detail, "BAKERY", 3.8, 0.8, CHERRY
        ).at(0.0, 3.65, 0.3)
        side = wood.windows([0], 1.9)
        back = wood.door(colour=TIMBER).at(1.8) + detail.fine(stonework(-1.6, 2.6))
        body = below.faced(front, side, back, side + ivy(detail, 3.6, 0.4, 3).at(-2.3))
        truss = batten((-1.9, 6.5), (-0.7, 9.1), 0.16, TIMBER).both_sides()
        gable = _framing(detail, 7.3) + plain.windows([0], 7.5) + detail.fine(truss.at(z=0.03))
        flank = _framing(detail, 6.5) + plain.windows([-1, 1], 5.3)
        body += above.faced(
            gable + plain.windows([-1.1, 1.1], 5.3, flowers=True),
            flank,
            gable + plain.windows([-1.1, 1.1], 5.3),
            flank,
        )
        body += detail.coarse(
            polygon(rectangle(7.3, 6.5, 3.9)[::-1], TIMBER),
            above.course(4, TIMBER, 0.26),
            above.course(6.45, TIMBER),
            above.posts(TIMBER),
        )
        body += gabled(above, 3.4, RUSSET, facing=True, sunny=panels(detail, 4))
        body += chimney(detail, 7.5, 10.3).at(-1.5, 0, -1.8) + detail.fine(_pretzel().at(3.3, 3.2, 3.75))
        logs = woodpile(detail, 5).at(-1.2, 0, 3).turned(y=180)
        return {"body": body, "rack": detail.fine(_bread_rack().at(*RACK)), "logs": logs}

    smoke = emitter("smoke", (-1.5, 10.7, -1.8))
    return building("shop", LARGE, draw, smoke, light((-1.3, 2.2, 3.4), 5), core(6.8, 6, 6.5))


def _bread_rack() -> Shape:
    """It is empty. market_day.py has its loaves."""
    side = pier(0.06, 0.5, FOOTING, 1.95, TIMBER).at(0.9).both_sides()
    shelf = box(1.8, 0.04, 0.5, PLANK) + box(1.8, 0.08, 0.03, WHITE).at(0, 0.02, 0.25)
    shelves = join(shelf.turned(x=SHELF_TIP).at(y=height) for height in SHELVES)
    back = boarding(1.8, 0, 1.95, shade(PLANK, 0.6), 0.3).at(z=-0.22)
    board = box(1.9, 0.3, 0.05, TIMBER) + lettering("FRESH BREAD", 0.23, WHITE).at(z=0.035)
    return side + shelves + back + board.at(0, 2.02, 0.24)


def _framing(detail: Detail, width: float) -> Shape:
    x = width / 2
    brace = batten((x - 0.2, 4.1), (x - 1.3, 6.4), 0.16, TIMBER).at(z=0.025)
    studs = plate(0.16, 2.4, TIMBER).at(x - 1.4, 5.25, 0.03).both_sides() + plate(0.16, 2.4, TIMBER).at(
        0, 5.25, 0.03
    )
    return detail.coarse(brace.both_sides().at(z=0.015)) + detail.fine(studs)


def _pretzel() -> Shape:
    loop = ring(0.2, 0.06, CRUST, 6, 3)
    knot = loop.at(0.16, 0.05).both_sides() + loop.at(y=-0.14)
    return knot.turned(y=90).at(y=0.3) + strut((0, 0.6, -0.7), (0, 0.6, 0.4), 0.04, INK, 3)


def cafe() -> Node:
    def draw(detail: Detail) -> Parts:
        wood = Joinery(detail, BOTTLE)
        home, room = Block(detail, 7.4, 3.8, 6.4, BUTTER), Block(detail, 7.4, 3.4, 3.6, BUTTER)
        upstairs = wood.windows([-2.2, 2.2], 5.2) + wood.shopfront(1, 1.9, 2).at(y=4.7)
        side = wood.windows([0], 1.8, 5)
        back = wood.windows([-2, 0.6], 1.8, 5) + ivy(detail, 5, -0.5, 4, GERANIUM).at(2.9)
        body = home.faced(upstairs, side, back, side) + chimney(detail, 6.8, 8.9).at(2.6, 0, -0.6)
        body += gabled(home, 1.7, APRICOT, sunny=panels(detail, 4).at(-0.9))
        bay = wood.shopfront(2, 1.6).at(y=1.65) + awning(detail, 2.6, 1, BOTTLE).at(y=3.05)
        front = (
            wood.door()
            + bay.at(2.3).both_sides()
            + signboard(detail, "CAFÉ", 2.7, 0.9, BOTTLE).at(0, 3.7, 0.12)
        )
        flank = wood.shopfront(2, 1.6).at(y=1.65)
        saloon = room.faced(front, flank, left=flank) + terrace(room, PLANK)
        saloon += _parasol(detail).at(-2, 3.6, 0.2) + raised_bed(detail, 1.8).at(2.4, 3.6, 1.1)
        saloon += detail.fine(_bulbs().at(3.55, 3.6, 0).both_sides())
        return {"body": body.at(z=-1.9), "saloon": saloon.at(z=1.7)}

    return building("cafe", LARGE, draw, light((1, 2.2, 3.8), 6), core(7.4, 3.8, 6.4, z=-1.9))


def _parasol(detail: Detail) -> Shape:
    cloth = lathe([(1.3, 2), (0, 2.6)], GERANIUM, 8, caps=False)
    stripes = join(Shape((face,)).painted(lambda *_: WHITE) for face in cloth.faces[::2]) + Shape(
        cloth.faces[1::2]
    )
    table = lathe([(0.05, 0.65), (0.5, 0.75), (0, 0.75)], WHITE, 6, caps=False)
    return detail.coarse(stripes.two_faced(), strut((0, 0, 0), (0, 2.5, 0), 0.05, TIMBER, 3)) + detail.fine(
        table
    )


def _bulbs() -> Shape:
    """A string of lights from the house to a pole."""
    points = [(0, 2.5 - 0.35 * (1 - (i / 2 - 1) ** 2), 0.8 * i - 1.7) for i in range(5)]
    wire = join(strut(points[i], points[i + 1], 0.015, INK, 3) for i in range(4))
    bulb = lathe([(0, -0.22), (0.1, -0.12), (0, 0)], GLOW, 3, caps=False).finished("lamp")
    return (
        wire
        + join(bulb.at(*point) for point in points[1:4])
        + strut((0, 0, 1.5), (0, 2.6, 1.5), 0.05, TIMBER, 3)
    )


RECIPES = [shop, cafe]
