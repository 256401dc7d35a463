"""Gus, the sweeper: huge and broad, with a flat cap, an orange waistcoat and a broom."""

from mathutils import Vector

from recipes.kit.clips import turn
from recipes.kit.decals import blotch, dot, flat
from recipes.kit.hardware import ball
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import plate
from recipes.palette import INK, ORANGE, RUBBER, TEAL, WALL, WHITE, shade, srgb
from recipes.people import heads, pastimes, props
from recipes.people.actor import EYES_SHUT, MOUTH_OPEN, Actor, beats
from recipes.people.build import Build
from recipes.people.figure import TRUNK, arm, boot, elbow, fist, knee, leg, shaded
from recipes.people.pastimes import ELBOWS_OUT
from recipes.people.posing import Stance
from recipes.people.tailoring import Ring, on_back, on_front, stacked

SKIN = srgb("#96603F")
HAIR = srgb("#33292B")
JERSEY = srgb("#5E8467")
TROUSERS = srgb("#55607A")
TWEED = srgb("#8C8A86")
BUILD = Build(
    legs=0.92, trunk=1.42, arms=1.25, head=1.05, limbs=1.7, shoulders=0.43, hips=0.17, girth=0.04, stoop=4
)

BROOM: Stance = {"reach.R": (-0.58, -0.47, 0.32), "elbow.R": (-0.4, -1, -0.6), "broom": (0, 0, 0)}
# Where each of his birds stands, and its yaw.
_BIRDS = {"dove": (0.5, 1.15, -150), "pigeon": (-0.1, 1.35, 170), "squab": (0.95, 0.8, -110)}
_PLUMAGE = srgb("#6F84B0"), srgb("#8B93A6"), srgb("#A8705A")


def sweeper() -> Node:
    held = {"broom": ("hand.R", props.broom()), "perched": ("head", props.pigeon(WHITE).at(0, 0.365, 0.02))}
    held |= {
        name: ("hips", props.pigeon(colour).scaled(1.3))
        for name, colour in zip(_BIRDS, _PLUMAGE, strict=True)
    }
    held["cup"] = ("hand.R", props.mug(WHITE, TEAL, 0.8).at(0.03, 0.03))
    actor = Actor(BUILD, held, {"eyelids": heads.eyelids(SKIN), "mouth": heads.open_mouth()}, BROOM, 4)
    shy = BROOM | {"reach.L": (0.55, -0.82, 0.05), "elbow.L": (1, -0.2, -0.3)}
    scratch = beats(2.6, 0.25, 2, {"reach.L": (0.24, 0.2, -0.06)}, {"reach.L": (0.24, 0.12, -0.08)})
    nods: dict[float, Stance] = {
        0.5: {"head_turn": (14, 0, 0)},
        1.0: {"head_turn": (2, 0, 0)},
        1.6: shy,
        2.1: {"reach.L": (0.62, -0.1, 0.3)},
    }
    nods |= {2.8: {"head_turn": (12, -12, 8)}, 3.9: {"reach.L": (0.62, -0.2, 0.3)}}
    leaning = ELBOWS_OUT | EYES_SHUT | {"reach.R": (-0.04, -0.44, 0.42), "reach.L": (0.02, -0.28, 0.42)}
    leaning |= {"broom": (0, 0, 0), "chest_turn": (8, 0, 0), "head_turn": (22, 0, 10), "mouth": (0,)}
    feeding = BROOM | {
        "reach.L": (0.3, -0.6, 0.3),
        "chest_turn": (10, 8, 0),
        "head_turn": (18, 14, 0),
        "perched": (8, 14, 0),
    }
    pecks = [
        beats(0.3 + 0.2 * i, 0.25, 6, _bird(name, 0), _bird(name, 55), _bird(name, 0))
        for i, name in enumerate(_BIRDS)
    ]
    scatter = beats(0.8, 0.5, 3, {"reach.L": (0.55, -0.45, 0.6)}, {"reach.L": (0.3, -0.6, 0.3)})
    flock = {key: value for name in _BIRDS for key, value in _bird(name, 0).items()}
    company = flock | {"perched": (0, 0, 0)}
    high = (
        MOUTH_OPEN
        | ELBOWS_OUT
        | {"reach.R": (-0.55, 0.45, 0.15), "broom": (0, 0, 190), "head_turn": (-12, 0, 0)}
    )
    clips = [
        actor.loop("talk", 4.6, shy, nods, scratch),
        actor.loop("sweep", 1.8, _sweeping(-1), {0.7: _sweeping(1), 1.25: _sweeping(0, 0.08)}),
        pastimes.sit(actor, "cup"),
        actor.loop("feed", 5, feeding | flock, scatter, *pecks),
        actor.loop("feed_idle", 5, shy | company, *pecks),
        actor.loop("feed_talk", 4.6, shy | company, nods, *pecks),
        actor.loop(
            "doze", 4, leaning, {2.0: MOUTH_OPEN | {"chest_turn": (4, 0, 1), "head_turn": (14, 0, 12)}}
        ),
        actor.loop(
            "cheer",
            2.4,
            high,
            {1.2: {"reach.R": (-0.4, 0.55, 0.15), "broom": (0, 0, 160), "chest_turn": (0, 0, -6)}},
        ),
    ]
    return actor.model("sweeper", _body() + _limbs() + BUILD.mounted(_head()), [*actor.everyday(), *clips])


def _bird(name: str, peck: float) -> Stance:
    x, z, yaw = _BIRDS[name]
    return {name: (peck, yaw, 0, x, 0, z)}


def _sweeping(across: float, lift: float = 0) -> Stance:
    slant = (-20, 0, -30 + 14 * across)
    along = turn(*slant) @ Vector((0, 1, 0))
    low = Vector((-0.22 + 0.12 * across, 1.19 * along.y - 1.6 + lift, 0.4))
    hands = {"reach.R": tuple(low), "reach.L": tuple(low + along * 0.42), "broom": slant}
    lean: Stance = {
        "hips": (0.03 * across, 0.96, -0.05),
        "hips_turn": (8, 4 * across, 0),
        "head_turn": (22, 8 * across - 14, 0),
    }
    return ELBOWS_OUT | hands | lean | {"chest_turn": (16, 9 * across - 6, 0)}


def _body() -> Shape:
    trunk = stacked(
        [
            Ring(0.82, 0, 0, TROUSERS),
            Ring(0.87, 0.26, 0.18, TROUSERS),
            Ring(1.0, 0.335, 0.24, TROUSERS),
            Ring(1.03, 0.335, 0.245, ORANGE),
            Ring(1.03, 0.355, 0.265, ORANGE, 0.01),
            Ring(1.13, 0.375, 0.29, WHITE, 0.02),
            Ring(1.18, 0.385, 0.295, ORANGE, 0.02),
            Ring(1.33, 0.415, 0.28, ORANGE, 0.01),
            Ring(1.46, 0.43, 0.225, ORANGE, -0.015),
            Ring(1.53, 0.33, 0.18, JERSEY, -0.025),
            Ring(1.585, 0.13, 0.115, JERSEY, -0.01),
            Ring(1.58, 0, 0, JERSEY),
        ]
    )
    opening = flat(
        [(-0.05, 1.035), (0.05, 1.035), (0.07, 1.33), (0.17, 1.53), (-0.17, 1.53), (-0.07, 1.33)], JERSEY
    )
    bands = plate(0.07, 0.34, WHITE).at(0.24, 1.35).both_sides()
    buttons = join(dot(0.018, INK, 6).scaled(1, 0.7, 1).at(0.095, y) for y in (1.08, 1.23, 1.3))
    paint = on_front(trunk, opening + bands + buttons, coat=0.01) + on_back(
        trunk, bands, blotch(0.035, WALL, 4).at(0.13, 1.46), coat=0.01
    )
    return BUILD.body((shaded(trunk) + paint).bound(TRUNK))


def _limbs() -> Shape:
    bare = [(0.034, 0.86, SKIN), (0.04, 0.94, SKIN), (0.054, 1.05, JERSEY), (0.064, 1.05, JERSEY)]
    sleeve = arm([*bare, (0.064, 1.115, JERSEY), (0.06, 1.17, JERSEY), (0.066, 1.225, JERSEY)], JERSEY)
    shin = leg([(0.05, 0.1, RUBBER), (0.054, 0.2, TROUSERS), (0.07, 0.2, TROUSERS)], TROUSERS)
    return BUILD.limbed(
        shaded(sleeve) + elbow(JERSEY),
        shaded(fist(SKIN)),
        shaded(shin) + knee(TROUSERS),
        shaded(boot(RUBBER, INK)),
    )


def _head() -> Shape:
    crown = [(0.075, 0.16, 0), (0.115, 0.195, 0.025), (0.16, 0.15, 0.01), (0.18, 0, 0)]
    cap = stacked([Ring(y, r, r * 1.08, TWEED, z) for y, r, z in crown]).mottled(0.07)
    peak = ball(0.13, shade(TWEED, 0.7), 8, 2).scaled(1.05, 0.14, 0.9).turned(x=4).at(0, 0.088, 0.155)
    hair = heads.hair(HAIR, (0.098, 0.098, 0.08, -0.05, 0.01, -0.03, -0.06, -0.07, -0.07))
    jaw = ball(0.15, HAIR, 10, 4).scaled(1, 0.62, 0.9).turned(x=24).at(0, -0.118, 0.008)
    face = heads.face(SKIN, HAIR, brow=0.016, grin=False) + heads.painted(heads.lips(0.036, 0.014))
    return shaded(heads.bare(SKIN, 0.033) + jaw + hair + cap + peak) + face
