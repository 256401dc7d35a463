"""The clock tower in the school's yard, and its spares."""

from collections.abc import Callable
from math import cos, radians, sin
from random import Random

from recipes.kit.clockwork import BRASS, OLD_BRASS
from recipes.kit.decals import coats, dot, flat, printed
from recipes.kit.hardware import ball, dial, pebble, slotted_screw, spun
from recipes.kit.joinery import block
from recipes.kit.markings import cog, lettering
from recipes.kit.nodes import Node, part, point, repairable
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, disc, lathe, leaf, plate, prism, strut
from recipes.models import _clock_works as works
from recipes.models._clock_works import BACK, STRIKING, TRAIN
from recipes.palette import GOLD, GREEN, INK, METAL, ORANGE, RED, RUST, STONE, WALL, WHITE, shade, srgb

_NAVY, _BOARD, _COPPER = srgb("#35629C"), srgb("#2A3B4D"), srgb("#5DB39B")
_FRONT, _OPENING = 0.45, 0.56
_GALLERY, _HEAD, _BELFRY, _EAVES = 2.32, 4.0, 5.8, 6.75
_DIAL = (0.0, 4.88, 0.56)


def clock() -> Node:
    far = _plinth() + block(1.36, 0.9, 0.3, _GALLERY, _NAVY) + _columns(4) + _head() + _belfry(6) + _roof()
    far += (dot(0.8, GOLD) + dot(0.72, WHITE).at(z=0.03).finished("lamp")).at(*_DIAL).at(z=0.02)
    return repairable(
        "clock",
        part("plinth", _plinth(), (0, 0, 0)),
        part(
            "cabinet",
            _cabinet(),
            (0, 0.15, 0),
            Node("boards", works.train_board() + works.striking_board()),
            *_doors(),
            *works.train_nodes(),
            *works.striking_nodes(),
        ),
        part("pendulum_case", _columns(10), (0, 0.35, 0), *works.pendulum_nodes()),
        part("clock_face", _head() + _emblems(), (0, 0.55, 0), *_dial()),
        part("belfry", _belfry(12), (0, 0.75, 0), *_hammer()),
        part("spire", _roof(), (0, 0.95, 0)),
        far={30: far},
    )


def _plinth() -> Shape:
    return block(1.8, 1.34, -0.2, 0.18, STONE, 0.02) + block(1.56, 1.1, 0.18, 0.34, shade(STONE, 1.15), 0.04)


def _cabinet() -> Shape:
    depth, middle = _FRONT - BACK, (_FRONT + BACK) / 2
    body = block(1.36, _FRONT + BACK, 0.3, 2.2, _NAVY).at(z=-depth / 2)
    body += plate(2 * _OPENING, 1.8, _BOARD).at(0, 1.25, BACK + 0.0003)
    body += box(0.12, 1.9, depth, _NAVY).at(_OPENING + 0.06, 1.25, middle).both_sides()
    for low, high in ((0.3, 0.4), (1.12, 1.32), (2.12, 2.2)):
        body += box(2 * _OPENING, high - low, depth, _NAVY).at(0, (low + high) / 2, middle)
    body += box(1.52, 0.13, 1.06, WALL, 0.03).at(y=_GALLERY - 0.065)
    signs = dot(0.028, RED).at(-0.24) + dot(0.028, GREEN).at(0.24)
    body += coats(plate(0.6, 0.12, BRASS), plate(0.34, 0.03, INK) + signs).at(0, 1.22, _FRONT)
    side = coats(plate(0.62, 1.56, GOLD), plate(0.58, 1.52, shade(_NAVY, 0.8))).turned(y=90).at(0.68, 1.27)
    return body + side.both_sides()


def _doors() -> list[Node]:
    def leaf(height: float, emblem: Shape) -> Shape:
        wide = 2 * _OPENING
        panel = coats(
            plate(wide - 0.16, height - 0.16, GOLD), plate(wide - 0.2, height - 0.2, shade(_NAVY, 0.8))
        )
        return box(wide + 0.03, height + 0.03, 0.03, _NAVY, 0.008) + (panel + emblem.at(z=0.006)).at(z=0.015)

    def wheel(radius: float, teeth: int) -> Shape:
        return printed(cog(radius, 0.01, GOLD, teeth)) + coats(dot(radius * 0.35, _NAVY))

    door = leaf(0.8, wheel(0.19, 12).at(-0.11, 0.03) + wheel(0.13, 8).at(0.17, -0.07)).at(_OPENING)
    hatch = leaf(0.72, lettering("1908", 0.2, GOLD))
    catch = pebble(0.13, 0.04, 0.018, GOLD, 0.007).at(-0.03) + slotted_screw(0.013).at(z=0.009)
    knob = dial(
        [(0.014, 0, INK), (0.014, 0.03, RED), (0.046, 0.045, RED), (0.036, 0.08, RED), (0, 0.086, RED)]
    )
    return [
        Node("door", door, position=(-_OPENING, TRAIN, _FRONT + 0.015)),
        Node("catch", catch, position=(0.615, TRAIN, _FRONT + 0.04)),
        Node("hatch", hatch, position=(0, STRIKING, _FRONT + 0.015)),
        *(
            Node(
                f"hatch_screw_{n}",
                slotted_screw(0.027, BRASS).turned(z=40 * n),
                position=(x, STRIKING, _FRONT + 0.03),
            )
            for n, x in enumerate((-0.523, 0.523), 1)
        ),
        Node("brake", knob, position=(-0.14, 1.22, _FRONT)),
    ]


def _columns(sides: int) -> Shape:
    profile = [
        (0.095, _GALLERY),
        (0.095, _GALLERY + 0.1),
        (0.06, _GALLERY + 0.16),
        (0.05, _HEAD - 0.16),
        (0.1, _HEAD),
    ]
    columns = lathe(profile, WALL, sides, caps=False).at(0.6, 0, 0.36).both_sides().front_and_back()
    return columns + box(1.0, _HEAD - _GALLERY, 0.08, _NAVY).at(0, (_HEAD + _GALLERY) / 2, -0.3)


def _head() -> Shape:
    case = block(1.74, 1.12, _HEAD + 0.06, _BELFRY - 0.1, _NAVY)
    return (
        case
        + box(1.84, 0.12, 1.22, WALL, 0.03).at(y=_HEAD + 0.02)
        + box(1.96, 0.14, 1.34, WALL, 0.04).at(y=_BELFRY - 0.07)
    )


def _emblems() -> Shape:
    sun = dot(0.2, GOLD) + flat([(-0.06, 0.25), (0.06, 0.25), (0, 0.44)], GOLD).fanned(10)
    bezel = dial(
        [(0.81, 0, OLD_BRASS), (0.79, 0.06, GOLD), (0.74, 0.06, OLD_BRASS), (0.72, 0.01, OLD_BRASS)], 32
    )
    corners = dot(0.055, GOLD, 6).at(0.74, 0.7, 0.01).both_sides()
    suns = sun.turned(y=90).at(0.88, _DIAL[1]).both_sides() + sun.scaled(1.5).turned(y=180).at(
        0, _DIAL[1], -0.57
    )
    return suns + (bezel + corners + corners.turned(z=180)).at(*_DIAL)


def _dial() -> list[Node]:
    def hand(length: float, width: float) -> Shape:
        half = [(width * 0.6, -0.14), (width * 0.35, 0), (width * 0.35, length * 0.6), (width, length * 0.72)]
        return prism([*half, (0, length), *((-x, y) for x, y in reversed(half))], 0.012, INK)

    figures = join(
        lettering(str(hour), 0.2, INK).at(0.55 * sin(radians(30 * hour)), 0.55 * cos(radians(30 * hour)))
        for hour in range(1, 13)
    )
    x, y, z = _DIAL
    boss = dial([(0.055, 0, GOLD), (0, 0.03, GOLD)], 10)
    return [
        Node("dial", dot(0.73, WHITE, 32), position=(x, y, z + 0.012)),
        Node("figures", figures + plate(0.02, 0.05, INK).at(y=0.69).fanned(12), position=(x, y, z + 0.022)),
        Node("hour_hand", hand(0.43, 0.075), position=(x, y, z + 0.04)),
        Node("minute_hand", hand(0.66, 0.05) + boss, position=(x, y, z + 0.06)),
        point("dial_middle", _DIAL),
    ]


def _belfry(sides: int) -> Shape:
    posts = block(0.13, 0.13, _BELFRY, _EAVES, WALL).at(0.73, 0, 0.42).both_sides().front_and_back()
    profile = [
        (0, 0.1, OLD_BRASS),
        (0.36, 0, GOLD),
        (0.35, 0.06, GOLD),
        (0.25, 0.2, GOLD),
        (0.2, 0.48, GOLD),
        (0.11, 0.6, GOLD),
        (0.03, 0.62, INK),
        (0.03, 0.8, INK),
    ]
    bell = spun(profile, sides) + ball(0.06, INK, 5, 3).at(y=-0.02)
    return posts + bell.at(y=_BELFRY + 0.17)


def _hammer() -> list[Node]:
    """It is modelled against the bell."""
    pivot = (0.55, _BELFRY + 0.07, 0.06)
    head = disc(0.045, 0.12, METAL, 10, 0.008).turned(y=90).turned(z=-25).at(y=0.24)
    hammer = (box(0.03, 0.24, 0.03, RED).at(y=0.12) + head).turned(z=46)
    bracket = block(0.14, 0.1, -0.07, 0.04, METAL) + disc(0.05, 0.11, METAL, 10)

    def leaves(seed: int) -> Shape:
        random = Random(seed)
        heap = (
            leaf(0.13, 0.085, random.choice((ORANGE, RUST, GOLD)))
            .turned(x=random.uniform(-50, 10), z=random.uniform(-110, 110))
            .at(random.uniform(-0.11, 0.11), random.uniform(0.02, 0.08), random.uniform(-0.05, 0.05))
            for _ in range(22)
        )
        return join(heap)

    return [
        Node("hammer_bracket", bracket, position=pivot),
        Node("hammer", hammer, position=pivot),
        Node("hammer_screw", slotted_screw(0.03, BRASS), position=(*pivot[:2], pivot[2] + 0.056)),
        Node("leaves_1", leaves(1), position=(-0.22, _BELFRY, 0.36)),
        Node("leaves_2", leaves(2), position=(0.16, _BELFRY, 0.38)),
        point("bell_view", (0.1, _BELFRY + 0.33, 0.1)),
    ]


def _roof() -> Shape:
    sweep = [(0, 0), (1.12, 0), (1.12, 0.07), (0.66, 0.3), (0.3, 0.7), (0.05, 1.25)]
    roof = lathe(sweep, _COPPER, 4).scaled(1.1, 1, 0.85).mottled(0.05)
    finial = ball(0.1, GOLD, 6, 4).at(y=1.3) + strut((0, 1.3, 0), (0, 1.75, 0), 0.018, INK)
    return (roof + finial + flat([(0, 1.48), (0.42, 1.6), (0, 1.72)], RED).at(z=0.001).front_and_back()).at(
        y=_EAVES
    )


def _spare_wheel(teeth: int) -> Callable[[], Node]:
    def recipe() -> Node:
        return Node(recipe.__name__, works.wheel(teeth))

    recipe.__name__ = f"clock_wheel_{teeth}"
    return recipe


def clock_fly() -> Node:
    return Node("clock_fly", works.fly(whole=True))


RECIPES = [clock, clock_fly, *map(_spare_wheel, (24, 28, 32, 36, 42, 48))]
