"""Bruno, of the café: very tall and thin, with a quiff, a curled moustache, a waistcoat and a tray."""

from recipes.kit.decals import dot, flat
from recipes.kit.hardware import ball, hose
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import prism
from recipes.palette import GOLD, INK, RED, WHITE, shade, srgb
from recipes.people import heads, props
from recipes.people.actor import EYES_SHUT, MOUTH_OPEN, Actor, beats
from recipes.people.build import Build
from recipes.people.figure import TRUNK, arm, boot, elbow, fist, knee, leg, shaded
from recipes.people.pastimes import ELBOWS_DOWN, ELBOWS_OUT, both
from recipes.people.posing import Stance
from recipes.people.tailoring import Ring, on_front, stacked

SKIN = srgb("#E3AE84")
HAIR = srgb("#38303A")
WINE = srgb("#A3324A")
BLACK = srgb("#454558")
BUILD = Build(legs=1.24, trunk=1.06, arms=1.14, head=0.95, limbs=0.76, shoulders=0.17, hips=0.075, stoop=-4)

TRAY: Stance = {"reach.L": (0.5, -0.24, 0.22), "elbow.L": (0.3, -1, 0), "tray": (0, 0, 0)}
HEART: Stance = {"reach.R": (0.0, -0.22, 0.17), "elbow.R": (-1, -0.6, -0.1)}


def waiter() -> Node:
    held = {
        "tray": ("hand.L", props.tray()),
        "glass": ("hand.L", props.glass()),
        "cloth": ("hand.R", props.cloth()),
    }
    behind: Stance = {"reach.R": (-0.03, -0.52, -0.13), "elbow.R": (-1, 0, -0.4)}
    face = {"eyelids": heads.eyelids(SKIN), "mouth": heads.open_mouth(0.046)}
    actor = Actor(BUILD, held, face, TRAY | behind)
    awake = TRAY | HEART | {"eyelids": (0,), "mouth": (0,)}
    flung: Stance = {"reach.R": (-0.7, 0.14, 0.3), "chest_turn": (-8, -12, -4), "head_turn": (-16, -18, 0)}
    woe = EYES_SHUT | {"reach.R": (-0.04, 0.24, 0.17), "chest_turn": (-12, 6, 5), "head_turn": (-24, 14, 8)}
    plea: Stance = {"reach.R": (-0.2, -0.25, 0.5), "chest_turn": (12, 4, 0), "head_turn": (6, 0, -8)}
    bow = HEART | {"hips": (0, 0.98, -0.06), "hips_turn": (20, 0, 0), "chest_turn": (48, 0, 0)}
    bow |= {"head_turn": (30, 0, 0), "reach.L": (0.55, 0.02, -0.05)}
    rubbing = ELBOWS_DOWN | {"reach.L": (0.05, -0.3, 0.33), "reach.R": (-0.04, -0.17, 0.33)}
    rubbing |= {"glass": (0, 0, 20), "cloth": (0, 0, 0), "head_turn": (20, 0, 0)}
    rubs = beats(
        0.2,
        0.2,
        6,
        {"reach.R": (-0.07, -0.2, 0.36), "cloth": (10, 0, 14)},
        {"reach.R": (-0.02, -0.15, 0.3), "cloth": (-10, 0, -8)},
    )
    light: Stance = {"reach.L": (0.14, 0.22, 0.44), "glass": (0, 0, -10), "head_turn": (-20, 14, 10)}
    check = {
        2.5: {name: rubbing[name] for name in light},
        3.2: light,
        4.2: light | {"head_turn": (-20, 16, -8)},
    }
    aria = ELBOWS_OUT | MOUTH_OPEN | EYES_SHUT | both(0.62, 0.3, 0.2) | {"tray": (0, 0, 0)}
    aria |= {"chest_turn": (-10, 0, 7), "head_turn": (-22, 0, 8)}
    clips = [
        actor.loop(
            "talk",
            5,
            awake,
            {
                0.9: flung,
                1.5: flung | {"eyelids": (0,)},
                2.3: woe,
                3.0: woe,
                3.7: plea | {"eyelids": (0,)},
                4.2: plea,
            },
        ),
        actor.loop("polish", 5, rubbing, rubs, check),
        actor.loop("serve", 5, awake, {0.8: {"head_turn": (-6, 20, 0)}, 2.0: bow, 2.8: bow, 4.0: flung}),
        actor.loop(
            "sing",
            5,
            awake | EYES_SHUT | MOUTH_OPEN,
            {
                1.2: plea,
                2.6: flung,
                4.0: flung | {"reach.R": (-0.5, 0.46, 0.25), "head_turn": (-28, -10, -6)},
            },
        ),
        actor.loop(
            "cheer",
            2,
            aria,
            {1.0: both(0.45, 0.48, 0.15) | {"chest_turn": (-10, 0, -7), "head_turn": (-22, 0, -8)}},
        ),
    ]
    return actor.model("waiter", _body() + _limbs() + BUILD.mounted(_head()), [*actor.everyday(), *clips])


def _body() -> Shape:
    trunk = stacked(
        [
            Ring(0.88, 0, 0, BLACK),
            Ring(0.91, 0.12, 0.085, BLACK),
            Ring(1.0, 0.148, 0.104, BLACK),
            Ring(1.05, 0.138, 0.1, WINE),
            Ring(1.05, 0.148, 0.11, WINE),
            Ring(1.19, 0.122, 0.096, WINE, 0.004),
            Ring(1.36, 0.148, 0.122, WINE, 0.016),
            Ring(1.48, 0.155, 0.088, WINE),
            Ring(1.525, 0.055, 0.052, WHITE),
            Ring(1.57, 0.058, 0.058, WHITE, -0.004),
            Ring(1.56, 0, 0, WHITE),
        ]
    )
    shirt = flat([(-0.075, 1.52), (0, 1.27), (0.075, 1.52)], WHITE)
    buttons = join(dot(0.009, GOLD, 6).at(y=y) for y in (1.1, 1.165, 1.23))
    tie = prism([(0, 0), (0.065, -0.032), (0.065, 0.032)], 0.02, INK).both_sides() + ball(0.016, RED, 5, 3)
    return BUILD.body(
        (shaded(trunk) + on_front(trunk, shirt + buttons) + tie.at(0, 1.505, 0.088)).bound(TRUNK)
    )


def _limbs() -> Shape:
    cuff = [(0.033, 0.86, SKIN), (0.035, 0.93, WHITE), (0.054, 0.925, WHITE), (0.05, 0.98, WHITE)]
    garter = [(0.057, 1.115, WHITE), (0.057, 1.17, WHITE), (0.06, 1.27, WINE), (0.061, 1.3, WHITE)]
    shin = leg([(0.045, 0.1, RED), (0.045, 0.2, BLACK), (0.068, 0.2, BLACK)], BLACK)
    sleeve = shaded(arm([*cuff, *garter], WHITE)) + elbow(WHITE)
    return BUILD.limbed(
        sleeve, shaded(fist(SKIN)), shaded(shin) + knee(BLACK), shaded(boot(INK, shade(INK, 0.6)))
    )


def _head() -> Shape:
    hair = heads.hair(HAIR, (0.095, 0.09, 0.07, -0.06, 0.01, -0.05, -0.09, -0.1, -0.1)) + heads.scalp(HAIR)
    quiff = ball(0.085, HAIR, 8, 4).scaled(1.15, 1.55, 0.85)
    curl = [
        (0.004, -0.064, 0.165),
        (0.06, -0.082, 0.165),
        (0.125, -0.07, 0.15),
        (0.14, -0.025, 0.145),
        (0.108, -0.024, 0.145),
    ]
    moustache = hose(curl, 0.008, HAIR, 1, 4) + ball(0.04, HAIR, 6, 3).scaled(1, 0.42, 0.45).at(
        0.04, -0.07, 0.16
    )
    nose = ball(0.024, SKIN, 6, 3).scaled(0.9, 1, 2).turned(x=25).at(0, -0.03, 0.17)
    head = (
        heads.bare(SKIN)
        + hair
        + quiff.turned(x=62, y=22).at(0.01, 0.16, 0.075)
        + nose
        + moustache.both_sides()
    )
    return (
        shaded(head)
        + heads.face(SKIN, HAIR, brow=0.015, grin=False)
        + heads.painted(heads.lips(0.02, 0.004).at(y=-0.008))
    )
