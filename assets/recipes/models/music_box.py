"""Pia's music box on its painted table, the comb that could replace its own, and her carousel."""

from dataclasses import replace

from mathutils import Vector

from recipes.kit.clockwork import BRASS, OLD_BRASS, engraved, quaver
from recipes.kit.decals import dot, flat
from recipes.kit.hardware import ball, pebble, spun, stud
from recipes.kit.joinery import bead, block
from recipes.kit.nodes import Node, light, part, point, repairable
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import box, lathe, plate, ring, strut, tube
from recipes.models import _music_box_works as works
from recipes.palette import BLUE, CHROME, GLOW, GOLD, GREEN, INK, PINK, RED, TEAL, TIMBER, WALL, WHITE, srgb

_ROSEWOOD, _VELVET, _SKIN = srgb("#A5483A"), srgb("#3F5FA0"), srgb("#F2C6A0")
_WIDE, _DEEP = 0.53, 0.32
_TABLE, _BED, _RIM, _LID = 0.62, 0.712, 0.72, 0.095


def music_box() -> Node:
    inside = [
        replace(it, position=tuple(Vector(it.position) + Vector((0, _BED, 0)))) for it in works.works_nodes()
    ]
    far = _table() + block(_WIDE, _DEEP, _TABLE, _RIM + _LID, _ROSEWOOD)
    far += lathe([(0.01, 0), (0.08, 0.14), (0.02, 0.17), (0.02, 0.3)], PINK, 5).at(y=_RIM + _LID)
    root = repairable(
        "music_box",
        part("table", _table(), (0, 0, 0)),
        part("casket", _casket(), (0, 0.25, 0), *_fittings()),
        part("clockwork", works.bedplate().at(y=_BED), (0, 0.55, 0), *inside),
        part("casket_lid", _hinges(), (0, 0.9, 0), _lid()),
        far={20: far},
    )
    return replace(root, extras={"range": 70})


def _table() -> Shape:
    legs = block(0.06, 0.06, -0.05, _TABLE - 0.04, TEAL).at(0.36, 0, 0.22).both_sides().front_and_back()
    cloth = block(0.92, 0.62, _TABLE - 0.045, _TABLE, WALL, 0.004)
    colours = (RED, GOLD, BLUE, GREEN, PINK, GOLD)
    flags = join(
        flat([(-0.075, 0), (0, -0.14), (0.075, 0)], c).at(0.15 * (i - 2.5)) for i, c in enumerate(colours)
    )
    return legs + cloth + flags.at(z=0.001).front_and_back().at(0, _TABLE - 0.04, 0.311).around(2)


def _walls(low: float, high: float) -> Shape:
    middle, height = (low + high) / 2, high - low
    walls = box(_WIDE, height, 0.016, _ROSEWOOD).at(0, middle, _DEEP / 2 - 0.008).front_and_back()
    return walls + box(0.016, height, _DEEP - 0.032, _ROSEWOOD).at(_WIDE / 2 - 0.008, middle).both_sides()


def _casket() -> Shape:
    foot = box(_WIDE + 0.024, 0.018, _DEEP + 0.024, TIMBER, 0.005).at(y=_TABLE + 0.009)
    slot = engraved(
        plate(0.125, 0.036, BRASS),
        plate(0.062, 0.008, INK) + dot(0.007, RED, 8).at(-0.048) + dot(0.007, GREEN, 8).at(0.048),
    )
    front = slot.at(0.165) + engraved(
        join(quaver(0.042, GOLD).at(-0.21 + 0.045 * i, 0.006 * (i % 2)) for i in range(3))
    )
    floor = box(_WIDE - 0.03, 0.06, _DEEP - 0.03, _VELVET).at(y=_BED - 0.036)
    return _walls(_TABLE, _RIM) + foot + floor + front.at(0, 0.676, _DEEP / 2)


def _fittings() -> list[Node]:
    hook = pebble(0.016, 0.062, 0.006, GOLD, 0.002).at(y=0.024) + stud(0.009).at(z=0.003)
    key = strut((0, 0, 0), (-0.04, 0, 0), 0.006, BRASS, 6) + ring(0.02, 0.006, BRASS, 10).at(-0.055, 0.02)
    key += ring(0.02, 0.006, BRASS, 10).at(-0.055, -0.02)
    return [
        Node("hook", hook, position=(0, _RIM - 0.026, _DEEP / 2 + 0.005)),
        Node("lever", ball(0.014, WHITE).at(z=0.014), position=(0.14, 0.676, _DEEP / 2)),
        Node("key", key, position=(-_WIDE / 2, 0.685, -0.06)),
        point("box_view", (0, 0.86, 0)),
    ]


def _hinges() -> Shape:
    return tube([(0.13, _RIM, -_DEEP / 2), (0.19, _RIM, -_DEEP / 2)], 0.006, BRASS, 6).both_sides()


def _lid() -> Node:
    top = box(_WIDE + 0.012, 0.014, _DEEP + 0.012, _ROSEWOOD, 0.004).at(y=_LID - 0.007)
    inlay = engraved(plate(0.47, 0.26, GOLD), plate(0.458, 0.248, srgb("#7E3430")))
    stars = join(
        dot(0.005, GLOW, 5).at(0.2 * ((i * 0.618) % 1 * 2 - 1), 0.11 * ((i * 0.41) % 1 * 2 - 1))
        for i in range(22)
    )
    lining = engraved(
        plate(_WIDE - 0.03, _DEEP - 0.03, _VELVET),
        stars,
        dot(0.05, GLOW, 16),
        dot(0.044, _VELVET, 16).at(0.022, 0.012),
    )
    front = engraved(plate(0.17, 0.004, GOLD).at(0.14).both_sides() + works.heart(0.03, GOLD).at(y=0.012)).at(
        0, 0.05, _DEEP / 2
    )
    dais = spun([(0.085, 0, OLD_BRASS), (0.08, 0.014, CHROME), (0, 0.014, CHROME)], 16)
    shape = _walls(0, _LID - 0.01) + top + front + works.lying(inlay).at(y=_LID) + dais.at(y=_LID)
    shape += lining.turned(x=90).at(y=_LID - 0.015)
    stands = (0, _LID + 0.014, _DEEP / 2)
    on_it = [Node("dancer", _dancer(), position=stands), point("dancer_toe", stands)]
    return Node("lid", shape.at(z=_DEEP / 2), on_it, (0, _RIM, -_DEEP / 2))


def _dancer() -> Shape:
    legs = tube([(0, 0, 0), (0, 0.06, 0), (0, 0.135, 0)], 0.007, WHITE, 6)
    legs += tube([(0.006, 0.13, 0), (0.052, 0.098, 0.01), (0.006, 0.07, 0.004)], 0.0065, WHITE, 6)
    shoes = ball(0.009, PINK, 6).scaled(1, 1.6, 1).at(y=0.012) + ball(0.009, PINK, 6).at(0.01, 0.07, 0.004)
    frill = lathe([(0, 0.128), (0.066, 0.126), (0.014, 0.15)], WHITE, 9, caps=False)
    tutu = frill + lathe([(0.058, 0.135), (0.012, 0.156)], PINK, 9, caps=False).turned(y=20)
    bodice = spun(
        [
            (0.011, 0.148, PINK),
            (0.018, 0.185, _SKIN),
            (0.016, 0.196, _SKIN),
            (0.005, 0.2, _SKIN),
            (0.005, 0.21, _SKIN),
        ],
        8,
    )
    arms = tube(
        [(0.015, 0.192, 0), (0.043, 0.228, 0), (0.034, 0.262, 0), (0.008, 0.278, 0)], 0.0048, _SKIN, 5
    )
    arms += tube([(-0.015, 0.192, 0), (-0.05, 0.186, 0.006), (-0.085, 0.2, 0.012)], 0.0048, _SKIN, 5)
    head = (
        ball(0.018, _SKIN)
        + ball(0.0185, TIMBER).at(0, 0.004, -0.005)
        + ball(0.009, TIMBER, 6).at(0, 0.024, -0.008)
    )
    head += dot(0.002, INK, 5).at(0.006, 0, 0.0172).both_sides()
    return legs + shoes + tutu + bodice + arms + head.at(y=0.223)


def music_box_comb() -> Node:
    bright = srgb("#7CC4FF")
    teeth = join(works.tooth(n, bright).at(works.across(n)) for n in range(1, works.TEETH + 1))
    return Node("music_box_comb", works.comb_back(bright, quaver(0.034, WHITE)) + teeth)


def carousel() -> Node:
    """A parasol hung with notes, which goes up over the music box once that plays."""
    pole = spun([(0.035, 0.3 * i - 0.1, RED if i % 2 else WHITE) for i in range(11)], 6)
    canopy = Shape()
    for i in range(12):
        colour = PINK if i % 2 else WHITE
        gore = polygon([(-0.335, 0, 1.25), (0.335, 0, 1.25), (0, 0.62, 0)], colour).two_faced()
        gore += (
            flat([(-0.335, 0), (-0.2, -0.15), (0.2, -0.15), (0.335, 0)], colour)
            .at(z=0.001)
            .front_and_back()
            .at(z=1.25)
        )
        gore += bead(0.06, GLOW).finished("lamp").at(0.335, -0.1, 1.27)
        if i % 2:
            drop = 0.42 + 0.1 * (i % 4 == 1)
            note = quaver(0.36, GOLD).at(z=0.001).front_and_back().finished("lamp").at(0, -drop, 1.15)
            gore += note + strut((0, 0.04, 1.15), (0, 0.15 - drop, 1.15), 0.005, WALL, 3)
        canopy += gore.turned(y=30 * i)
    top = Node(
        "canopy",
        canopy + ball(0.08, GOLD, 6).at(y=0.66),
        position=(0, 2.55, 0),
        extras={"spin": [0, 0.45, 0]},
    )
    return Node(
        "carousel",
        pole + strut((0, 2.9, 0), (0, 3.15, 0), 0.03, WHITE),
        [top, light((0.3, 2.3, 0.5), 6)],
        extras={"solid": False, "range": 120},
    )


RECIPES = [music_box, music_box_comb, carousel]
