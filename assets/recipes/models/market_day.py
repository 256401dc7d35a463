"""What the square's stalls and tables hold. Each model is fitted to the layout, so one `hide` is enough."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, degrees, sin, tau

from recipes.kit.fixings import printed_tag
from recipes.kit.hardware import sag, spun
from recipes.kit.joinery import bead, block
from recipes.kit.nodes import Node, light
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import blob, box, lathe, plate, strut
from recipes.models.shops import CHERRY, CRUST, RACK, SHELF_TIP, SHELVES
from recipes.palette import (
    BLUE,
    GLOW,
    GOLD,
    INK,
    LEAF,
    LIME,
    ORANGE,
    PINK,
    PLANK,
    STEEL,
    TIMBER,
    VIOLET,
    WHEAT,
    WHITE,
    Colour,
    mix,
    shade,
    srgb,
)
from recipes.town import plan
from recipes.town.districts import surveyed
from recipes.town.geometry import step
from recipes.town.survey import Placement

PLUM, RYE, CRUMB = srgb("#8E5AA8"), srgb("#9A5B2E"), srgb("#F6E3B4")
WEATHERED, WICKER = srgb("#8FA3A0"), srgb("#C9A063")
_DRESSING = {"solid": False, "shadow": False, "range": 120}


def _all(model: str) -> list[Placement]:
    return [each for each in surveyed().placements if each.model == model]


def _in_the_square(model: str) -> list[Placement]:
    return [each for each in _all(model) if each.district == "square"]


def _at(thing: Placement, origin: str, x: float = 0, y: float = 0, z: float = 0) -> Point:
    """A point in a thing's own frame, from the placement of the model `origin`, which is not turned."""
    (east, south), (x0, z0) = step(thing.spot, thing.yaw, z, x), _all(origin)[0].spot
    return east - x0, y + thing.lift - plan.PAVING, south - z0


def _on(thing: Placement, origin: str, shape: Shape) -> Shape:
    return shape.turned(y=degrees(thing.yaw)).at(*_at(thing, origin))


def market_shutters() -> Node:
    planks = join(box(0.335, 1.2, 0.03, WEATHERED).at(0.345 * i - 1.21, 1.45) for i in range(8)).mottled(0.12)
    bars = join(box(2.8, 0.08, 0.03, TIMBER).at(0, y, 0.03) for y in (1.0, 1.8))
    notice = printed_tag("CLOSED", 0.26, INK, WHITE).scaled(1, 1, 5).turned(z=-5).at(0, 1.42, 0.03)
    props = box(0.07, 1.9, 0.04, TIMBER).at(1.32, 0.93, 0.04).both_sides()
    stalls = _in_the_square("market_stall")
    near, far = (
        join(_on(stall, "market_shutters", shape.at(z=0.93)) for stall in stalls)
        for shape in (planks + bars + notice + props, box(2.76, 1.2, 0.03, WEATHERED).at(y=1.45))
    )
    return Node("market_shutters", near, extras=_DRESSING, far={45: far})


def market_wares() -> Node:
    loaves = [_loaf(CRUST), _loaf(RYE), _loaf(WHEAT)]
    trades = (
        ("FLOWERS", [_bunch(each) for each in (PINK, GOLD, VIOLET, WHITE)], PINK),
        ("FRUIT", [_heap(each) for each in (CHERRY, LIME, ORANGE, PLUM)], CHERRY),
        ("CHEESE", [_cheeses(each) for each in (GOLD, CRUMB, CHERRY)], GOLD),
        ("BREAD", [each.at(0.11).both_sides() + each.turned(y=80).at(y=0.13) for each in loaves], CRUST),
        ("GREENS", [_heap(each) for each in (LEAF, ORANGE, LIME, CHERRY)], LIME),
    )
    near, far, lights = Shape(), Shape(), []
    for stall, (name, goods, colour) in zip(_in_the_square("market_stall"), trades, strict=True):
        near += _on(stall, "market_wares", _stocked(name, goods))
        far += _on(stall, "market_wares", block(2.6, 0.9, 0.85, 1.5, colour, 0.2).at(z=0.4))
        lights.append(light(_at(stall, "market_wares", 0, 1.85, 0.95), 4))
    shelf = join(loaves[i % 3].at(0.28 * i - 0.7, 0.02) for i in range(6)).turned(x=SHELF_TIP)
    rack = join(shelf.scaled(1 - 2 * (row % 2), 1, 1).at(y=y) for row, y in enumerate(SHELVES))
    rack += _baguettes().at(1.2, 0, 0.1)
    near += _on(_in_the_square("shop")[0], "market_wares", rack.at(*RACK))
    return Node("market_wares", near.mottled(0.07), lights, extras=_DRESSING, far={45: far})


def _stocked(name: str, goods: Sequence[Shape]) -> Shape:
    """Two tiers on the counter, baskets before it, and a sign and lamps above."""
    tier = block(2.7, 0.45, 0.85, 1.17, shade(PLANK, 0.8)).at(z=0.12)
    rows = join(
        goods[(i + row) % len(goods)].at(0.54 * i - 1.08, y, z)
        for row, (y, z) in enumerate(((0.85, 0.63), (1.17, 0.12)))
        for i in range(5)
    )
    basket = lathe([(0.18, -0.02), (0.27, 0.34)], WICKER, 7)
    baskets = join((basket + goods[i].at(y=0.33)).at(x, 0, 1.1) for i, x in enumerate((-1.05, 1.05)))
    sign = printed_tag(name, 0.26, INK, WHITE).scaled(1, 1, 5).at(0, 0.5, 0.92)
    lamps = join(_bulb().at(0.6 * i, 1.95, 1.28) for i in range(-2, 3))
    return tier + rows + baskets + sign + lamps


def _loaf(crust: Colour) -> Shape:
    loaf = spun([(0.11, 0, crust), (0.125, 0.06, crust), (0.08, 0.135, crust), (0, 0.155, crust)], 6)
    slashes = join(
        plate(0.1, 0.02, CRUMB).turned(x=-90 + 120 * z).at(0, 0.158 - abs(z) * 0.13, z)
        for z in (-0.07, 0, 0.07)
    )
    return loaf.scaled(1, 1, 1.7) + slashes


def _baguettes() -> Shape:
    stick = spun([(0.04, 0.2, CRUST), (0.05, 0.95, CRUST), (0, 1.05, CRUST)], 5)
    return lathe([(0.17, -0.02), (0.23, 0.55)], WICKER, 7) + stick.turned(x=9).at(z=0.03).around(6)


def _heap(colour: Colour) -> Shape:
    fruit = spun([(0.06, 0, colour), (0.11, 0.08, colour), (0, 0.18, colour)], 5)
    return block(0.48, 0.44, 0, 0.07, WICKER) + fruit.at(0.11, 0.05, 0.1).around(4) + fruit.at(y=0.17)


def _cheeses(rind: Colour) -> Shape:
    wheels = ((0.23, 0, rind), (0.18, 0.13, mix(rind, GOLD, 0.5)), (0.11, 0.26, WHITE))
    return join(lathe([(radius, y), (radius, y + 0.125)], colour, 7) for radius, y, colour in wheels)


def _bunch(petals: Colour) -> Shape:
    pail = lathe([(0.1, 0), (0.14, 0.2)], STEEL, 5, caps=False) + lathe([(0.1, 0.18), (0.22, 0.36)], LEAF, 5)
    return pail + bead(0.11, petals).at(0.15, 0.41).around(5) + bead(0.12, petals).at(y=0.48)


def _bulb(colour: Colour = GLOW) -> Shape:
    return bead(0.075, colour).at(y=-0.07).finished("lamp")


def terrace_dressing() -> Node:
    """Cloths, cakes and lamps on the café's tables, flowers at its door, and strings of lights between."""
    tables, cafe, name = _in_the_square("cafe_table"), _in_the_square("cafe")[0], "terrace_dressing"
    shape = join(_on(table, name, _laid_table()) for table in tables)
    tips = [_at(table, name, y=2.63) for table in tables]
    hooks = [_at(cafe, name, x, 3.55, 3.45) for x in (3.6, 1.5, -1.5, -3.6)]
    spans = [*pairwise(tips), *zip(tips, hooks, strict=False), *zip(tips, hooks[1:], strict=True)]
    shape += join(_string(start, end) for start, end in spans)
    shape += _on(cafe, name, _bunch(PINK).scaled(1.6).at(1.05, 0, 3.75).both_sides())
    lights = [light(_at(table, name, 0, 0.95, 0.2), 4) for table in tables]
    return Node(name, shape, lights, extras=_DRESSING | {"range": 90})


def _laid_table() -> Shape:
    cloth = lathe([(0.5, 0.52), (0.48, 0.756), (0, 0.758)], CHERRY, 12, caps=False)
    checks = Shape(cloth.faces[::2]) + Shape(cloth.faces[1::2]).painted(lambda *_: WHITE)
    lamp = lathe([(0.05, 0.757), (0.06, 0.88), (0, 0.95)], GLOW, 5, caps=False).finished("lamp").at(z=0.2)
    cake = lathe([(0.13, 0.757), (0.13, 0.77)], WHITE, 7) + lathe([(0.09, 0.77), (0.09, 0.85)], PINK, 7)
    pot = spun([(0.05, 0.757, BLUE), (0.075, 0.83, BLUE), (0.04, 0.92, WHITE), (0, 0.95, WHITE)], 6)
    angles = [tau * (i + 0.5) / 8 for i in range(8)]
    rim = join(_bulb().at(1.2 * sin(a), 2.08, 1.2 * cos(a)) for a in angles)
    return (
        checks
        + lamp
        + (cake + blob(0.02, CHERRY).at(y=0.86)).at(0.08, 0, -0.25)
        + pot.at(-0.2, 0, 0.18)
        + rim
    )


def _string(start: Point, end: Point) -> Shape:
    path = sag(start, end, 0.12, 6)
    wire = join(strut(a, b, 0.012, INK, 3) for a, b in pairwise(path))
    return wire + join(_bulb().at(*each) for each in path[1:-1])


RECIPES = [market_shutters, market_wares, terrace_dressing]
