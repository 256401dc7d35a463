"""Pia, who is seven: half height, with pigtails, a paper crown and red boots."""

from math import cos, sin, tau

from recipes.kit.decals import dot, flat
from recipes.kit.hardware import ball, spun
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import plate
from recipes.palette import BLUE, GOLD, PINK, RED, TIMBER, WHITE, mix, shade, srgb
from recipes.people import heads, pastimes, props
from recipes.people.actor import MOUTH_OPEN, Actor, beats
from recipes.people.build import Build
from recipes.people.figure import arm, boot, elbow, fist, knee, leg, shaded, skirted
from recipes.people.pastimes import ELBOWS_OUT, aloft, both
from recipes.people.posing import STANDING, Stance
from recipes.people.tailoring import Ring, on_front, stacked

SKIN = srgb("#E9B48C")
HAIR = srgb("#7A4426")
BOOTS = srgb("#E8392F")
BUILD = Build(legs=0.5, trunk=0.54, arms=0.56, head=0.92, limbs=0.62, shoulders=0.125, hips=0.062, girth=0.03)
_SKIP = 0.8  # seconds


def child() -> Node:
    face = {"eyelids": heads.eyelids(SKIN), "mouth": heads.open_mouth(0.044)}
    actor = Actor(BUILD, {"rope": ("hips", props.skipping_rope(0.3, 0.7))}, face, waddle=4)
    behind = ELBOWS_OUT | both(0.06, -0.3, -0.14) | {"head_turn": (-8, 0, 0)}
    tiptoe = beats(0.3, 0.3, 2, aloft(0.05) | {"head_turn": (-10, 0, 14)}, aloft(0))
    huge = {1.5: behind, 1.8: both(0.3, -0.25, 0.08), 2.1: both(0.42, 0.1, 0.06), 2.7: both(0.44, 0.04, 0.06)}
    huge |= {3.1: both(0.3, -0.25, 0.04) | {"head_turn": (-6, 0, -16)}}
    wings = ELBOWS_OUT | both(0.42, -0.1, 0)

    def hopping(height: float, tilt: float) -> Stance:
        tucked: Stance = {"foot.R": (-0.1, 0.45 + height, -0.3), "foot_turn.R": (60, 0, 0)}
        arms: Stance = {"reach.L": (0.42, -0.1 + tilt / 90, 0), "reach.R": (-0.42, -0.1 - tilt / 90, 0)}
        return wings | aloft(height) | tucked | arms | {"chest_turn": (6, 0, tilt), "head_turn": (16, 0, 0)}

    hops = (hopping(height, tilt) for tilt in (8, -8) for height in (-0.12, 0.14, 0.1))
    swinging = pastimes.seated(BUILD, 0.6) | both(0.2, -0.32, 0.04)
    kicks = beats(
        0.5,
        0.5,
        4,
        *(
            {key: value for key, value in pastimes.seated(BUILD, kick).items() if "foot" in key}
            for kick in (-0.6, 0.6)
        ),
    )
    star = ELBOWS_OUT | MOUTH_OPEN | both(0.3, -0.15, 0.1) | aloft(-0.16) | {"head_turn": (-14, 0, 0)}
    clips = [
        actor.loop("talk", 3.6, behind, tiptoe, huge),
        actor.moving("skip", _SKIP, _skipping, 1),
        actor.loop("hop", 1.2, hopping(-0.12, 8), beats(0, 0.2, 1, *hops)),
        actor.moving("dance", 2.4, _dancing, 2),
        actor.loop(
            "sit", 4, swinging, kicks, {1.0: {"head_turn": (-8, 25, 8)}, 2.8: {"head_turn": (-14, -20, -8)}}
        ),
        pastimes.doze(actor),
        actor.loop(
            "cheer", 0.8, star, {0.15: aloft(0), 0.4: aloft(0.45) | both(0.33, 0.2, 0.04), 0.65: aloft(0)}
        ),
    ]
    return actor.model("child", _body() + _limbs() + BUILD.mounted(_head()), [*actor.everyday(), *clips])


def _skipping(seconds: float) -> Stance:
    """She is at the top of her jump as the rope passes under her."""
    angle = tau * seconds / _SKIP
    height = 0.08 + 0.2 * cos(angle)
    y, z = -0.2 - 0.04 * cos(angle), 0.06 - 0.04 * sin(angle)
    rope = (360 * seconds / _SKIP, 0, 0, 0, (0.985 + height) * BUILD.legs + 0.56 * BUILD.trunk + y + 0.06, z)
    return STANDING | ELBOWS_OUT | MOUTH_OPEN | aloft(height) | both(0.3, y + 0.06, z) | {"rope": rope}


def _dancing(seconds: float) -> Stance:
    """A music box's dancer, who rocks from foot to foot."""
    sway = sin(tau * seconds / 2.4)
    stance = STANDING | ELBOWS_OUT | MOUTH_OPEN | {"hips": (0.1 * sway, 0.92 + 0.05 * abs(sway), 0)}
    stance |= {"chest_turn": (-4, 30 * sway, -12 * sway), "head_turn": (-10, 30 * sway, -16 * sway)}
    stance |= {
        "reach.L": (0.36, 0.02 - 0.2 * sway, -0.1 * sway),
        "reach.R": (-0.36, 0.02 + 0.2 * sway, 0.1 * sway),
    }
    return stance | {
        "foot.L": (0.12, 0.09 + 0.14 * max(-sway, 0), 0),
        "foot.R": (-0.12, 0.09 + 0.14 * max(sway, 0), 0),
    }


def _body() -> Shape:
    pinafore = stacked(
        [
            Ring(0.8, 0, 0, BLUE),
            Ring(0.64, 0.2, 0.17, WHITE),
            Ring(0.7, 0.192, 0.162, BLUE),
            Ring(1.0, 0.142, 0.118, BLUE),
            Ring(1.19, 0.118, 0.1, BLUE),
            Ring(1.32, 0.114, 0.094, WHITE),
            Ring(1.47, 0.112, 0.074, WHITE),
            Ring(1.55, 0.045, 0.042, WHITE),
        ]
    )
    straps = plate(0.028, 0.22, BLUE).at(0.058, 1.42).both_sides()
    star = flat(
        [
            ((0.045, 0.02)[i % 2] * sin(tau * i / 10), (0.085, 0.038)[i % 2] * cos(tau * i / 10))
            for i in range(10)
        ],
        GOLD,
    )
    buttons = dot(0.011, GOLD, 6).scaled(1, 1.8, 1).at(0.058, 1.31).both_sides()
    return BUILD.body(
        (shaded(pinafore) + on_front(pinafore, straps + star.at(y=1.09), buttons, coat=0.003)).bound(skirted)
    )


def _limbs() -> Shape:
    stripes = [(0.054, y, (PINK, WHITE)[i % 2]) for i, y in enumerate((0.95, 1.03, 1.115, 1.17, 1.225, 1.3))]
    sleeve = arm([(0.036, 0.86, SKIN), (0.038, 0.955, PINK), *stripes], WHITE)
    shin = leg(
        [(0.07, 0.1, BOOTS), (0.074, 0.2, BOOTS), (0.095, 0.42, shade(BOOTS, 0.5)), (0.07, 0.42, SKIN)], SKIN
    )
    foot = boot(BOOTS, WHITE).at(-0.1).scaled(1.15, 1.2, 1).at(0.1)
    return BUILD.limbed(
        shaded(sleeve) + elbow(WHITE), shaded(fist(SKIN)), shaded(shin) + knee(SKIN), shaded(foot)
    )


def _head() -> Shape:
    hair = heads.hair(HAIR, (0.062, 0.066, 0.05, -0.04, 0.0, -0.07, -0.1, -0.11, -0.11)) + heads.scalp(HAIR)
    tail = spun(
        [(0.025, 0, RED), (0.03, 0.035, HAIR), (0.062, 0.1, HAIR), (0.045, 0.17, HAIR), (0, 0.24, HAIR)], 7
    )
    pigtails = tail.turned(z=-98).at(0.15, 0.05, -0.04).both_sides()
    point = polygon(
        [(-0.053, 0, 0.11), (0.053, 0, 0.11), (0.058, 0.055, 0.12), (0, 0.14, 0.135), (-0.058, 0.055, 0.12)],
        GOLD,
    )
    crown = (
        (point.two_faced() + ball(0.014, RED, 4, 2).at(0, 0.045, 0.12))
        .around(7)
        .turned(x=-8, z=10)
        .at(-0.015, 0.125)
    )
    freckles = join(
        dot(0.0035, mix(SKIN, TIMBER, 0.7), 4).at(x, y)
        for x, y in ((0.04, -0.04), (0.056, -0.046), (0.066, -0.037))
    )
    face = heads.face(SKIN, HAIR, brow=0.007, lashes=True, grin=False) + heads.painted(
        heads.lips(0.036, 0.016), freckles.both_sides()
    )
    return shaded(heads.bare(SKIN, 0.018) + hair + pigtails) + crown + face
