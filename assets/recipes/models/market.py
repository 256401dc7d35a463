"""What furnishes a square."""

from recipes.kit.joinery import bead, block, post, ribbon, tile
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import box, lathe, plate, strut
from recipes.models.street import IRON, POST_RED
from recipes.palette import (
    GOLD,
    PLANK,
    TEAL,
    TIMBER,
    WALL,
    WHITE,
    Colour,
    mix,
    shade,
)


def market_stall() -> Node:
    """It is bare. market_day.py has its shutters and its wares."""
    counter = darker_below(block(2.8, 1, -0.3, 0.85, PLANK), 0, 0.85).at(z=0.4)
    boards = join(plate(0.36, 0.66, (TEAL, WALL)[i % 2]).at(0.39 * i, 0.44, 0.905) for i in range(-3, 4))
    posts = (
        post(0.09, 2.3, TIMBER).at(1.42, 0, 0.92) + post(0.09, 2.3, TIMBER).at(1.42, 0, -0.92)
    ).both_sides()
    stripes = join(_stripe(0.4, (POST_RED, WHITE)[i % 2]).at(0.4 * i - 1.4) for i in range(8))
    far = counter + ribbon((1.42, 0, 0.92), (1.42, 2.3, 0.92), 0.1, TIMBER).both_sides().front_and_back()
    far += plate(2.7, 0.66, TEAL).at(0, 0.44, 0.93)
    far += join(
        _slope(0.8, (POST_RED, WHITE)[i % 2]).front_and_back().two_faced().at(0.8 * i - 1.2) for i in range(4)
    )
    return Node("market_stall", counter + boards + posts + stripes, extras={"range": 110}, far={26: far})


def cafe_table() -> Node:
    table = lathe([(0.25, -0.1), (0.22, 0.03), (0.03, 0.08)], IRON, 6, caps=False) + lathe(
        [(0.46, 0.7), (0.46, 0.75)], WHITE, 10
    )
    pole = strut((0, 0, 0), (0, 2.6, 0), 0.028, PLANK)
    cups = lathe([(0.035, 0.75), (0.05, 0.84)], TEAL, 5).at(0.26, 0, 0.1).around(2)
    gore = polygon([(-0.46, 2.1, 1.11), (0.46, 2.1, 1.11), (0, 2.58, 0)], WHITE)
    hem = polygon([(-0.46, 2.1, 1.11), (-0.36, 1.97, 1.12), (0.36, 1.97, 1.12), (0.46, 2.1, 1.11)], WHITE)
    chairs = _chair().at(z=-0.78).turned(y=80).around(2)
    far = (
        _parasol(gore)
        + pole
        + block(0.8, 0.8, 0.68, 0.75, WHITE)
        + block(0.4, 0.4, 0, 0.5, TEAL).at(0.8).both_sides()
    )
    shape = table + pole + cups + chairs + _parasol(gore + hem) + bead(0.06, PLANK).at(y=2.63)
    return Node("cafe_table", shape, extras={"range": 90}, far={22: far})


def crates() -> Node:
    stack = _crate(0.8).at(-0.55, 0, -0.25) + _crate(0.6).turned(y=20).at(-0.52, 0.8, -0.25)
    stack += _tray(POST_RED).scaled(1.1).turned(y=70).at(-0.2, 0.02, 0.48)
    cask = lathe([(0.3, -0.2), (0.39, 0.3), (0.39, 0.6), (0.32, 0.92)], mix(PLANK, TIMBER, 0.5), 9).mottled(
        0.08
    )
    hoops = join(
        lathe(band, IRON, 9, caps=False)
        for band in ([(0.38, 0.17), (0.392, 0.24)], [(0.388, 0.66), (0.374, 0.73)])
    )
    far = block(0.8, 0.8, -0.2, 0.8, PLANK).at(-0.55, 0, -0.25) + block(0.6, 0.6, 0.8, 1.4, PLANK).at(
        -0.52, 0, -0.25
    )
    far += lathe([(0.37, -0.2), (0.37, 0.92)], TIMBER, 6).at(0.52, 0, -0.1)
    shape = darker_below(stack + (cask + hoops).at(0.52, 0, -0.1), 0, 0.5, 0.75)
    return Node("crates", shape, extras={"range": 60}, far={20: far})


def _slope(width: float, colour: Colour) -> Shape:
    x = width / 2
    return polygon([(-x, 2.15, 1.3), (x, 2.15, 1.3), (x, 2.8, 0), (-x, 2.8, 0)], colour)


def _stripe(width: float, colour: Colour) -> Shape:
    x = width / 2
    scallop = polygon(
        [(-x, 2.15, 1.3), (-x, 2.03, 1.3), (0, 1.92, 1.3), (x, 2.03, 1.3), (x, 2.15, 1.3)], colour
    )
    return (_slope(width, colour) + scallop).two_faced().front_and_back()


def _tray(produce: Colour) -> Shape:
    tray = block(0.6, 0.56, -0.1, 0.14, shade(PLANK, 1.15)) + tile(0.53, 0.49, shade(produce, 0.5)).at(
        y=0.145
    )
    fruit = lathe([(0.105, 0.14), (0, 0.27)], produce, 5, caps=False)
    return tray + join(
        fruit.turned(y=50 * i).at(0.17 * (i % 3 - 1), 0, 0.24 * (i // 3) - 0.12) for i in range(6)
    ).mottled(0.12)


def _parasol(gore: Shape) -> Shape:
    return (gore + gore.painted(lambda *_: GOLD).turned(y=45)).around(4).two_faced()


def _chair() -> Shape:
    legs = strut((0.19, -0.15, 0.2), (0.17, 0.45, 0.17), 0.02, IRON, 3) + strut(
        (0.19, -0.15, -0.16), (0.17, 0.9, -0.22), 0.02, IRON, 3
    )
    return (
        legs.both_sides()
        + box(0.42, 0.04, 0.42, TEAL).at(y=0.45)
        + box(0.42, 0.2, 0.03, TEAL).at(0, 0.8, -0.19)
    )


def _crate(size: float) -> Shape:
    inner = shade(PLANK, 0.6)
    slats = join(plate(0.8, 0.24, inner).at(0, y, 0.503) for y in (0.24, 0.5, 0.76)).mottled(0.15)
    brace = plate(1.1, 0.12, PLANK).turned(z=45).at(0, 0.5, 0.51)
    return (
        block(1, 1, -0.2, 1, PLANK) + (slats + brace).around(4) + tile(0.8, 0.8, inner).at(y=1.004)
    ).scaled(size)


RECIPES = [market_stall, cafe_table, crates]
