"""Anselm, the farmer: a straw hat, a white beard, braces and wellingtons."""

from recipes.kit.decals import dot, stroke
from recipes.kit.hardware import ball, spun
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.palette import GOLD, LEAF, OCHRE, RUBBER, WALL, WHEAT, WHITE, mix, srgb
from recipes.people import everyday, heads, pastimes, props
from recipes.people.actor import Actor
from recipes.people.build import Build
from recipes.people.figure import TRUNK, arm, boot, fist, joints, leg, paired, shaded
from recipes.people.pastimes import ELBOWS_OUT, both
from recipes.people.posing import Stance
from recipes.people.tailoring import Ring, on_back, on_front, stacked

SKIN = srgb("#F3BE9C")
SHIRT = srgb("#D2574A")
CORD = srgb("#8B7355")
WELLINGTON = srgb("#3F8552")
STRAW = mix(WHEAT, OCHRE, 0.45)


def farmer() -> Node:
    held = {"cup": ("hand.R", props.mug(WHITE, LEAF, 0.85)), "carrots": ("hand.R", props.carrots())}
    actor = Actor(Build(), held, {"eyelids": heads.eyelids(SKIN)})
    # With his thumbs in his braces, he goes so far as to nod, and to touch his hat.
    content = ELBOWS_OUT | both(0.14, -0.27, 0.21) | {"head_turn": (-10, 0, 0)}
    brim: Stance = {"reach.R": (-0.2, 0.24, 0.26)}
    nod: dict[float, Stance] = {
        0.7: {"head_turn": (8, 0, 0)},
        1.3: content,
        2.0: brim,
        2.6: brim | {"head_turn": (10, 0, 4)},
    }
    clips = [
        pastimes.sit(actor, "cup"),
        pastimes.sell(actor, "carrots"),
        pastimes.doze(actor, both(0.07, -0.36, 0.25)),
        actor.loop("cheer", 3.6, content, nod),
    ]
    return actor.model("farmer", _body() + _limbs() + heads.mounted(_head()), [*everyday.CLIPS, *clips])


def _body() -> Shape:
    trunk = stacked(
        [
            Ring(0.85, 0, 0, CORD),
            Ring(0.89, 0.155, 0.115, CORD),
            Ring(1.0, 0.203, 0.16, CORD, 0.014),
            Ring(1.12, 0.21, 0.182, CORD, 0.034),
            Ring(1.122, 0.202, 0.175, SHIRT, 0.034),
            Ring(1.21, 0.2, 0.174, SHIRT, 0.032),
            Ring(1.32, 0.19, 0.155, SHIRT, 0.012),
            Ring(1.43, 0.188, 0.128, SHIRT, -0.008),
            Ring(1.505, 0.168, 0.095, SHIRT, -0.01),
            Ring(1.545, 0.07, 0.06, SHIRT, -0.005),
        ]
    )
    collar = spun([(0.095, 1.52, WALL), (0.07, 1.575, WALL), (0, 1.56, WALL)], 8)
    braces = stroke([(0.11, 1.1), (0.118, 1.55)], 0.04, WALL).both_sides()
    buttons = join(dot(0.01, WALL, 6).at(y=y) for y in (1.17, 1.26, 1.35))
    clips = dot(0.02, GOLD, 6).at(0.11, 1.095).both_sides()
    crossed = stroke([(-0.085, 1.1), (0.128, 1.55)], 0.04, WALL)
    paint = on_front(trunk, braces + buttons, clips) + on_back(trunk, crossed, crossed.scaled(-1, 1, 1))
    return (shaded(trunk + collar) + paint).bound(TRUNK)


def _limbs() -> Shape:
    forearm = [(0.034, 0.86, SKIN), (0.037, 0.93, SKIN), (0.047, 1.05, WALL)]
    sleeve = [
        (0.062, 1.045, WALL),
        (0.065, 1.095, SHIRT),
        (0.057, 1.115, SHIRT),
        (0.059, 1.17, SHIRT),
        (0.062, 1.225, SHIRT),
    ]
    rim = mix(WELLINGTON, WHITE, 0.2)
    shaft = [
        (0.058, 0.1, WELLINGTON),
        (0.062, 0.2, WELLINGTON),
        (0.082, 0.38, rim),
        (0.088, 0.42, rim),
        (0.066, 0.415, CORD),
    ]
    pieces = arm([*forearm, *sleeve], SHIRT), fist(SKIN), leg(shaft, CORD), boot(WELLINGTON, RUBBER)
    return paired(shaded(*pieces)) + joints(SHIRT, CORD)


def _head() -> Shape:
    brim = [(0.13, 0.004, STRAW), (0.305, -0.012, STRAW), (0.305, 0, STRAW), (0.23, 0.004, STRAW)]
    crown = [
        (0.165, 0.018, LEAF),
        (0.157, 0.058, STRAW),
        (0.135, 0.125, STRAW),
        (0.09, 0.148, STRAW),
        (0, 0.15, STRAW),
    ]
    hat = spun([*brim, *crown], 14).mottled(0.05).turned(x=-15, z=4).at(0, 0.078, -0.012)
    beard = stacked(
        [
            Ring(-0.3, 0, 0, WHITE, 0.145),
            Ring(-0.255, 0.07, 0.045, WHITE, 0.125),
            Ring(-0.18, 0.128, 0.095, WHITE, 0.08),
            Ring(-0.11, 0.158, 0.128, WHITE, 0.045),
            Ring(-0.072, 0.158, 0.122, WHITE, 0.03),
            Ring(-0.02, 0.156, 0.05, WHITE, 0.01),
        ]
    )
    moustache = (
        ball(0.048, WHITE, 6, 3).scaled(0.5, 1.1, 0.45).turned(z=72).turned(y=18).at(0.044, -0.078, 0.158)
    )
    hair = heads.hair(WHITE, (0.098, 0.098, 0.07, -0.04, 0.005, -0.06, -0.095, -0.085, -0.105))
    head = heads.bare(SKIN, 0.032) + hair + hat + beard + moustache.both_sides()
    mouth = on_front(beard, *(layer.at(y=-0.105) for layer in heads.smile(0.04)), coat=0.002)
    return shaded(head) + mouth + heads.face(SKIN, WHITE, brow=0.022, grin=False)
