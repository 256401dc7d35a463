"""Ines, the electrician: a hard hat, a ponytail, a high-visibility vest and a tool belt."""

from recipes.kit.decals import flat, printed
from recipes.kit.hardware import spun
from recipes.kit.markings import lightning
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape
from recipes.kit.solids import box, plate, ring, tube
from recipes.palette import CHROME, GOLD, INK, PLANK, RED, RUBBER, TEAL, TIMBER, WHITE, shade, srgb
from recipes.people import everyday, heads, pastimes, props
from recipes.people.actor import Actor, beats
from recipes.people.build import Build
from recipes.people.figure import TRUNK, arm, boot, fist, joints, leg, paired, shaded
from recipes.people.pastimes import ELBOWS_OUT, aloft, both
from recipes.people.posing import Stance
from recipes.people.tailoring import Ring, on_back, on_front, stacked

SKIN = srgb("#A86E4A")
HAIR = srgb("#3A2A2C")
VEST = srgb("#FF7F2A")
SHIRT = srgb("#6FA3D8")
NAVY = srgb("#41568A")


def electrician() -> Node:
    held = {"cup": ("hand.R", props.mug(WHITE, TEAL, 0.85)), "apple": ("hand.R", props.apple())}
    held["basket"] = ("hand.L", props.basket())
    actor = Actor(Build(), held, {"eyelids": heads.eyelids(SKIN)})

    def jig(side: float) -> Stance:
        hands: Stance = {
            "reach.L": (0.28, 0.14 * side - 0.1, 0.28),
            "reach.R": (-0.28, -0.14 * side - 0.1, 0.28),
        }
        sway: Stance = {"hips": (0.07 * side, 0.97, 0), "chest_turn": (0, 14 * side, 7 * side)}
        return pastimes.ELBOWS_DOWN | hands | sway | {"head_turn": (-4, 8 * side, -8 * side)}

    dips = beats(0.3, 0.6, 2, {"hips": (0, 0.91, 0)})
    crouch = ELBOWS_OUT | aloft(-0.12) | both(0.3, -0.05, 0.25) | {"head_turn": (-12, 0, 0)}
    clips = [
        pastimes.sit(actor, "cup"),
        pastimes.browse(actor),
        actor.loop("dance", 1.2, jig(1), {0.6: jig(-1)}, dips),
        actor.loop(
            "cheer", 1, crouch, {0.2: aloft(0), 0.45: aloft(0.2) | both(0.36, 0.46, 0.08), 0.7: aloft(0)}
        ),
    ]
    return actor.model("electrician", _body() + _limbs() + heads.mounted(_head()), [*everyday.CLIPS, *clips])


def _body() -> Shape:
    trunk = stacked(
        [
            Ring(0.855, 0, 0, NAVY),
            Ring(0.89, 0.15, 0.105, NAVY, -0.01),
            Ring(1.0, 0.194, 0.134, NAVY, -0.012),
            Ring(1.04, 0.184, 0.128, TIMBER, -0.008),
            Ring(1.04, 0.195, 0.138, TIMBER, -0.008),
            Ring(1.09, 0.18, 0.13, VEST, -0.004),
            Ring(1.095, 0.168, 0.122, VEST),
            Ring(1.18, 0.15, 0.114, WHITE, 0.002),
            Ring(1.23, 0.154, 0.12, VEST, 0.006),
            Ring(1.345, 0.172, 0.142, VEST, 0.02),
            Ring(1.43, 0.178, 0.118, VEST, 0.004),
            Ring(1.5, 0.165, 0.084, VEST),
            Ring(1.535, 0.07, 0.06, SHIRT),
        ]
    )
    collar = spun([(0.088, 1.515, SHIRT), (0.066, 1.565, SHIRT), (0, 1.55, SHIRT)], 8)
    bands = plate(0.036, 0.31, WHITE).at(0.108, 1.385).both_sides()
    opening = flat([(-0.07, 1.53), (0, 1.35), (0.07, 1.53)], SHIRT) + plate(0.008, 0.25, shade(VEST, 0.5)).at(
        y=1.225
    )
    front = on_front(trunk, bands + opening)
    back = on_back(trunk, bands + printed(lightning(0.17, INK)).at(y=1.37))
    return (shaded(trunk + collar) + front + back).bound(TRUNK) + _belt().bound("hips")


def _belt() -> Shape:
    handles = tube([(-0.022, 0, 0), (-0.03, 0.115, 0)], 0.013, RED, 5) + tube(
        [(0.02, 0, 0), (0.028, 0.1, 0)], 0.013, GOLD, 5
    )
    pouch = box(0.1, 0.115, 0.05, PLANK, 0.014) + handles
    coil = ring(0.055, 0.015, RED, 8, 3).turned(y=-140).at(-0.145, 0.995, -0.13)
    buckle = box(0.055, 0.05, 0.014, CHROME).turned(x=-5).at(0, 1.065, 0.13)
    return shaded(pouch).turned(x=-8, y=48).at(0.15, 1.02, 0.108) + coil + buckle


def _limbs() -> Shape:
    wrist = [(0.031, 0.86, SKIN), (0.035, 0.97, WHITE), (0.05, 0.965, WHITE), (0.052, 1.005, SHIRT)]
    sleeve = [(0.055, 1.115, SHIRT), (0.056, 1.17, SHIRT), (0.058, 1.225, SHIRT)]
    shin = [
        (0.052, 0.1, PLANK),
        (0.06, 0.2, NAVY),
        (0.071, 0.2, NAVY),
        (0.073, 0.3, WHITE),
        (0.074, 0.335, NAVY),
    ]
    pieces = arm([*wrist, *sleeve], SHIRT), fist(SKIN), leg(shin, NAVY), boot(PLANK, RUBBER)
    return paired(shaded(*pieces)) + joints(SHIRT, NAVY)


def _head() -> Shape:
    brim = [
        Ring(0.004, 0.14, 0.14, GOLD),
        Ring(-0.008, 0.19, 0.222, GOLD, 0.028),
        Ring(0.004, 0.19, 0.222, GOLD, 0.028),
    ]
    dome = [Ring(y, r, r * 1.03, GOLD) for y, r in ((0.022, 0.168), (0.08, 0.153), (0.132, 0.1), (0.152, 0))]
    ridge = tube(
        [(0, 0.05, 0.155), (0, 0.128, 0.11), (0, 0.154, 0), (0, 0.128, -0.11), (0, 0.05, -0.155)],
        0.022,
        GOLD,
        4,
    )
    hat = (stacked([*brim, *dome]) + ridge).turned(x=-12).at(0, 0.07, -0.008)
    locks = (
        (-0.3, 0, -0.205),
        (-0.23, 0.04, -0.235),
        (-0.13, 0.06, -0.24),
        (-0.05, 0.046, -0.222),
        (-0.005, 0, -0.19),
    )
    tail = stacked([Ring(y, r, r * 0.9, HAIR, z) for y, r, z in locks], 8)
    tie = tube([(0, -0.025, -0.15), (0, -0.035, -0.195)], 0.036, TEAL, 6)
    hair = heads.hair(HAIR, (0.095, 0.07, 0.025, -0.06, 0.0, -0.08, -0.11, -0.12, -0.12))
    return shaded(heads.bare(SKIN, 0.021) + hair + hat + tail + tie) + heads.face(SKIN, HAIR, lashes=True)
