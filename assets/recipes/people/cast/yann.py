"""Yann, the fisher: old and bent, in a yellow oilskin and a sou'wester, with a rod."""

from recipes.kit.decals import dot, stroke
from recipes.kit.hardware import ball
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import plate
from recipes.palette import INK, LEAF, RED, TIMBER, WHITE, mix, shade, srgb
from recipes.people import heads, pastimes, props
from recipes.people.actor import MOUTH_OPEN, Actor, beats
from recipes.people.build import Build
from recipes.people.figure import arm, boot, elbow, fist, knee, leg, shaded, skirted
from recipes.people.pastimes import ELBOWS_OUT
from recipes.people.posing import Stance
from recipes.people.tailoring import Ring, on_front, stacked

SKIN = srgb("#DFA88A")
HAIR = srgb("#E2E4E8")
OILSKIN = srgb("#FFD83A")
SEAM = srgb("#D9A521")
NAVY = srgb("#38486E")
BUILD = Build(legs=0.8, trunk=1.0, arms=0.98, limbs=0.95, shoulders=0.185, girth=0.035, stoop=37)

ROD: Stance = {"reach.R": (-0.26, -0.27, 0.14), "elbow.R": (-0.5, -1, -0.5), "rod": (-32, 0, 6)}
BACK: Stance = {"reach.L": (0.13, -0.36, -0.42), "elbow.L": (1, 0.3, -0.2)}


def fisher() -> Node:
    held = {"rod": ("hand.R", props.rod()), "cast": ("hand.R", props.rod(2.6, 58))}
    held["cup"] = ("hand.R", props.mug(WHITE, NAVY, 0.85))
    face = {"eyelids": heads.eyelids(SKIN), "mouth": heads.open_mouth(0.034)}
    actor = Actor(BUILD, held, face, ROD | BACK, 2)
    loose = ROD | {"reach.L": (0.24, -0.5, 0.05), "elbow.L": (1, -0.6, -0.3)}
    wind: Stance = {"reach.L": (0.36, 0.22, 0.14), "head_turn": (-22, 22, 0), "chest_turn": (-10, 6, 0)}
    horizon: dict[float, Stance] = {
        0.9: wind,
        1.7: wind,
        2.4: {"reach.L": (0.05, -0.16, 0.42), "head_turn": (0, 0, 0)},
    }
    horizon |= {3.8: {"reach.L": (0.6, -0.18, 0.2), "head_turn": (4, 10, -5), "chest_turn": (0, 10, 0)}}
    fishing = ELBOWS_OUT | {
        "reach.R": (-0.06, -0.38, 0.22),
        "reach.L": (0.03, -0.45, 0.12),
        "cast": (0, 0, 0),
    }
    twitch = beats(
        3.4,
        0.3,
        2,
        {"cast": (0, 2, 0), "reach.R": (-0.06, -0.38, 0.22)},
        {"cast": (-3, 2, 0), "reach.R": (-0.06, -0.33, 0.21)},
    )
    sitting = pastimes.seated(BUILD) | {"chest_turn": (-20, 0, 0), "reach.L": (0.13, -0.42, 0.16)}
    sitting |= {"reach.R": (-0.3, -0.3, 0.16), "rod": (-6, 0, 6), "head_turn": (-4, 0, 0)}
    salute = BACK | MOUTH_OPEN | {"reach.R": (-0.36, 0.26, 0.1), "elbow.R": (-1, -0.4, 0), "rod": (0, 0, 14)}
    salute |= {"chest_turn": (-18, 0, 0), "head_turn": (-14, 0, 0)}
    clips = [
        pastimes.sit(actor, "cup"),
        actor.loop("talk", 5, loose, horizon),
        actor.loop("fish", 6, fishing, twitch, {1.6: {"head_turn": (6, 14, 0), "chest_turn": (2, 3, 0)}}),
        actor.loop(
            "watch",
            6,
            sitting,
            {2.0: {"head_turn": (-6, 18, 0), "chest_turn": (-23, 3, 0)}, 4.2: {"head_turn": (-24, -6, 0)}},
        ),
        actor.loop("cheer", 2, salute, {1.0: {"reach.R": (-0.26, 0.32, 0.1), "rod": (0, 0, -10)}}),
    ]
    return actor.model("fisher", _body() + _limbs() + BUILD.mounted(_head()), [*actor.everyday(), *clips])


def _body() -> Shape:
    coat = stacked(
        [
            Ring(0.65, 0, 0, SEAM),
            Ring(0.5, 0.27, 0.22, SEAM),
            Ring(0.55, 0.265, 0.216, OILSKIN),
            Ring(0.8, 0.235, 0.185, OILSKIN),
            Ring(1.0, 0.21, 0.165, OILSKIN),
            Ring(1.19, 0.2, 0.165, OILSKIN, -0.015),
            Ring(1.35, 0.2, 0.175, OILSKIN, -0.04),
            Ring(1.47, 0.19, 0.145, OILSKIN, -0.035),
            Ring(1.535, 0.1, 0.09, NAVY, -0.01),
            Ring(1.58, 0.085, 0.08, NAVY),
        ]
    )
    seams = (
        stroke([(0.02, 0.55), (0.02, 1.5)], 0.012, SEAM) + plate(0.1, 0.05, SEAM).at(0.13, 0.9).both_sides()
    )
    toggles = join(plate(0.06, 0.018, TIMBER).at(0.02, y) for y in (0.85, 1.04, 1.2, 1.36))
    rose = ball(0.026, RED, 6, 3).at(0.11, 1.42, 0.105) + plate(0.012, 0.07, LEAF).at(0.11, 1.375, 0.112)
    return BUILD.body((shaded(coat) + on_front(coat, seams, toggles, coat=0.007) + rose).bound(skirted))


def _limbs() -> Shape:
    cuff = [(0.03, 0.86, SKIN), (0.032, 0.94, SEAM), (0.064, 0.92, SEAM), (0.062, 0.96, OILSKIN)]
    sleeve = arm([*cuff, (0.06, 1.115, OILSKIN), (0.06, 1.17, OILSKIN), (0.062, 1.225, OILSKIN)], OILSKIN)
    shin = leg([(0.058, 0.1, NAVY), (0.062, 0.2, NAVY), (0.08, 0.36, WHITE), (0.084, 0.41, NAVY)], NAVY)
    return BUILD.limbed(
        shaded(sleeve) + elbow(OILSKIN),
        shaded(fist(SKIN)),
        shaded(shin) + knee(NAVY),
        shaded(boot(NAVY, INK)),
    )


def _head() -> Shape:
    brim = [
        Ring(0.005, 0.14, 0.14, SEAM),
        Ring(-0.03, 0.225, 0.28, OILSKIN, -0.07),
        Ring(-0.02, 0.225, 0.28, OILSKIN, -0.07),
    ]
    dome = [Ring(y, r, r, OILSKIN) for y, r in ((0.025, 0.168), (0.09, 0.148), (0.135, 0.09), (0.148, 0))]
    hat = stacked([*brim, *dome]).turned(x=-22).at(0, 0.072, -0.015)
    hair = heads.hair(HAIR, (0.098, 0.098, 0.07, -0.08, 0.0, -0.07, -0.1, -0.1, -0.1))
    tufts = (
        (0, -0.168, 0.1, 0.056),
        (0.062, -0.15, 0.085, 0.048),
        (0.112, -0.112, 0.06, 0.044),
        (0.14, -0.066, 0.045, 0.032),
    )
    whiskers = join(
        ball(r, HAIR, 6, 4).at(x * side, y, z) for x, y, z, r in tufts for side in ((1, -1) if x else (1,))
    )
    brows = (
        ball(0.034, HAIR, 5, 3).scaled(1.1, 0.4, 0.5).turned(z=-14, y=22).at(0.066, 0.042, 0.14).both_sides()
    )
    bags = stroke(
        [(0.044, -0.034), (0.064, -0.038), (0.084, -0.028)], 0.004, mix(SKIN, TIMBER, 0.5)
    ).both_sides()
    face = heads.face(SKIN, shade(HAIR, 0.8), grin=False) + heads.painted(
        heads.lips(0.028, 0.005), bags + dot(0.004, TIMBER, 4).at(-0.1, 0.01)
    )
    return shaded(heads.bare(SKIN, 0.036) + hair + hat + whiskers + brows) + face
