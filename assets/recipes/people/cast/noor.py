"""Noor, the teacher: upright, with a teal headscarf, round glasses, a long skirt and a book."""

from math import cos, sin, tau

from recipes.kit.decals import dot, flat
from recipes.kit.hardware import ball
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import loft, ring, strut
from recipes.palette import GOLD, INK, TEAL, TIMBER, WALL, shade, srgb
from recipes.people import heads, pastimes, props
from recipes.people.actor import MOUTH_OPEN, Actor, beats
from recipes.people.build import Build
from recipes.people.figure import arm, boot, elbow, fist, leg, shaded, skirted
from recipes.people.pastimes import ELBOWS_DOWN, both
from recipes.people.posing import Stance
from recipes.people.tailoring import Ring, on_front, stacked

SKIN = srgb("#C98F63")
BROWS = srgb("#3A2A2C")
JACKET = srgb("#E8B33F")
SKIRT = srgb("#3F4A80")
BUILD = Build(legs=0.97, trunk=0.95, arms=0.95, head=0.96, limbs=0.84, shoulders=0.175, hips=0.085, stoop=-2)


def teacher() -> Node:
    held = {"book": ("hand.L", props.shut_book()), "pages": ("hand.L", props.open_book())}
    held |= {
        "bell": ("hand.R", props.bell()),
        "basket": ("hand.L", props.basket()),
        "apple": ("hand.R", props.apple()),
    }
    hugged: Stance = {"reach.L": (0.09, -0.37, 0.22), "elbow.L": (1, -0.6, -0.5), "book": (-4, 14, 8)}
    actor = Actor(BUILD, held, {"eyelids": heads.eyelids(SKIN), "mouth": heads.open_mouth(0.035)}, hugged)
    poised = hugged | {"reach.R": (-0.2, -0.3, 0.26), "elbow.R": (-0.5, -1, -0.2)}
    counts = beats(
        0.5,
        0.3,
        2,
        {"reach.R": (-0.24, 0.02, 0.28), "head_turn": (-4, 0, 0)},
        {"reach.R": (-0.22, -0.08, 0.33), "head_turn": (5, 0, 0)},
    )
    rethinks = beats(1.9, 0.25, 2, {"head_turn": (0, 10, 0)}, {"head_turn": (0, -10, 0)})
    glasses: Stance = {"reach.R": (-0.12, 0.12, 0.2), "head_turn": (6, 0, 5)}
    reading = ELBOWS_DOWN | both(0.16, -0.24, 0.3) | {"pages": (35, 0, 0), "head_turn": (22, 8, 0)}
    lines = beats(1.0, 0.6, 3, {"head_turn": (23, -8, 0)}, {"head_turn": (24, 8, 0)})
    page: dict[float, Stance] = {4.0: {"reach.R": (-0.16, -0.24, 0.3)}, 4.5: {"reach.R": (0.02, -0.13, 0.26)}}
    out: Stance = {"reach.R": (-0.36, 0.1, 0.32), "bell": (95, -20, 0)}
    back: Stance = {"reach.R": (-0.35, 0.22, 0.2), "bell": (5, -20, 0)}
    peal = beats(0.6, 0.2, 5, back, out)
    clapping = ELBOWS_DOWN | MOUTH_OPEN | both(0.04, -0.12, 0.3) | {"head_turn": (-10, 0, 0)}
    clips = [
        actor.loop(
            "talk",
            4.2,
            poised,
            counts,
            rethinks,
            {2.7: {"reach.R": (-0.2, -0.1, 0.3)}, 3.2: glasses, 3.5: glasses},
        ),
        actor.loop("read", 5, reading, lines, page),
        actor.loop("sit", 5, pastimes.seated(BUILD) | reading, lines, page),
        actor.loop(
            "ring",
            5,
            poised | {"bell": (170, 0, 0)},
            peal,
            {
                3.2: poised | {"bell": (170, 0, 0)},
                3.8: {"head_turn": (0, 25, 0)},
                4.4: {"head_turn": (0, -20, 0)},
            },
        ),
        pastimes.browse(actor),
        actor.loop(
            "cheer", 1.2, clapping, beats(0.2, 0.2, 3, both(0.15, -0.13, 0.29), both(0.04, -0.12, 0.3))
        ),
    ]
    return actor.model("teacher", _body() + _limbs() + BUILD.mounted(_head()), [*actor.everyday(), *clips])


def _body() -> Shape:
    dress = stacked(
        [
            Ring(0.3, 0, 0, SKIRT),
            Ring(0.15, 0.31, 0.25, SKIRT),
            Ring(0.21, 0.3, 0.243, TEAL),
            Ring(0.26, 0.292, 0.236, SKIRT),
            Ring(0.45, 0.258, 0.205, SKIRT),
            Ring(0.6, 0.232, 0.182, SKIRT),
            Ring(0.8, 0.2, 0.152, SKIRT),
            Ring(1.0, 0.172, 0.128, JACKET),
            Ring(1.0, 0.186, 0.14, JACKET),
            Ring(1.17, 0.132, 0.102, JACKET),
            Ring(1.34, 0.155, 0.128, JACKET, 0.015),
            Ring(1.48, 0.158, 0.088, JACKET),
            Ring(1.53, 0.06, 0.055, JACKET),
        ]
    )
    drape = stacked(
        [
            Ring(1.4, 0.1, 0.1, TEAL),
            Ring(1.42, 0.19, 0.15, TEAL, 0.005),
            Ring(1.52, 0.165, 0.12, TEAL),
            Ring(1.6, 0.09, 0.09, TEAL),
        ]
    )
    tail = stacked(
        [
            Ring(1.08, 0, 0, GOLD, -0.13),
            Ring(1.16, 0.07, 0.02, TEAL, -0.135),
            Ring(1.48, 0.11, 0.03, TEAL, -0.12),
        ],
        6,
    )
    blouse = flat([(-0.06, 1.43), (0, 1.24), (0.06, 1.43)], WALL) + join(
        dot(0.01, TIMBER, 6).at(y=y) for y in (1.07, 1.13, 1.2)
    )
    pin = ball(0.018, GOLD, 6, 3).at(-0.07, 1.46, 0.135)
    return BUILD.body((shaded(dress + drape + tail) + on_front(dress, blouse) + pin).bound(skirted))


def _limbs() -> Shape:
    cuff = [(0.032, 0.86, SKIN), (0.034, 0.92, WALL), (0.048, 0.915, WALL), (0.05, 0.96, JACKET)]
    sleeve = arm([*cuff, (0.055, 1.115, JACKET), (0.056, 1.17, JACKET), (0.058, 1.225, JACKET)], JACKET)
    shin = leg([(0.045, 0.1, SKIRT), (0.05, 0.2, SKIRT)], SKIRT)
    return BUILD.limbed(shaded(sleeve) + elbow(JACKET), shaded(fist(SKIN)), shin, shaded(boot(TIMBER, INK)))


def _head() -> Shape:
    def hoop(wide: float, high: float, z: float, y: float) -> list[tuple[float, float, float]]:
        return [(wide * cos(tau * i / 14), y + high * sin(tau * i / 14), z) for i in range(14)]

    hood = [
        hoop(0, 0, -0.24, 0.04),
        hoop(0.11, 0.12, -0.2, 0.03),
        hoop(0.185, 0.195, -0.07, 0),
        hoop(0.182, 0.19, 0.05, -0.005),
    ]
    edge = [hood[-1], hoop(0.15, 0.15, 0.118, -0.025), hoop(0.125, 0.122, 0.085, -0.03)]
    scarf = loft(hood, TEAL, True, caps=False) + loft(edge, shade(TEAL, 1.3), True, caps=False)
    lens = ring(0.04, 0.0055, GOLD, 12, 3).turned(y=16).at(0.058, -0.004, 0.16)
    glasses = (lens + strut((0.096, 0, 0.15), (0.14, 0.005, 0.09), 0.004, GOLD, 3)).both_sides()
    glasses += strut((-0.02, 0.004, 0.17), (0.02, 0.004, 0.17), 0.005, GOLD, 3)
    face = heads.face(SKIN, BROWS, brow=0.009, lashes=True, grin=False) + heads.painted(
        heads.lips(0.03, 0.009)
    )
    return shaded(heads.bare(SKIN, 0.02, ears=False) + scarf) + glasses + face
