"""The keeper: a fisherman's jersey, a red knitted cap, a grey plait and spectacles."""

from recipes.kit.decals import flat
from recipes.kit.hardware import ball, spun
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import ring
from recipes.palette import GOLD, srgb
from recipes.people import everyday, heads
from recipes.people.figure import TRUNK, arm, boot, fist, joints, leg, paired, shaded
from recipes.people.skeleton import BONES
from recipes.people.tailoring import Ring, on_front, stacked
from recipes.starter.colours import IRON, LIMEWASH, NAVY, SIGNAL

_SKIN, _GREY, _TWEED = srgb("#E9B392"), srgb("#D5D3D6"), srgb("#6B6F66")


def keeper() -> Node:
    clips = [clip for clip in everyday.CLIPS if clip.name != "work"]
    return Node("keeper", _body() + _limbs() + heads.mounted(_head()), bones=BONES, clips=clips)


def _body() -> Shape:
    trunk = stacked(
        [
            Ring(0.85, 0, 0, _TWEED),
            Ring(0.88, 0.17, 0.12, NAVY),
            Ring(0.94, 0.205, 0.15, NAVY),
            Ring(1.1, 0.185, 0.14, NAVY),
            Ring(1.24, 0.18, 0.145, LIMEWASH, 0.008),
            Ring(1.34, 0.185, 0.15, NAVY, 0.01),
            Ring(1.43, 0.183, 0.122, NAVY, -0.005),
            Ring(1.505, 0.16, 0.092, NAVY, -0.01),
            Ring(1.545, 0.07, 0.06, NAVY, -0.005),
        ]
    )
    collar = spun(
        [(0.085, 1.51, LIMEWASH), (0.095, 1.55, LIMEWASH), (0.075, 1.6, LIMEWASH), (0, 1.59, LIMEWASH)], 10
    )
    diamond = flat([(-0.026, 0), (0, -0.036), (0.026, 0), (0, 0.036)], SIGNAL)
    pattern = on_front(trunk, join(diamond.at(0.062 * i, 1.29) for i in range(-2, 3)))
    return (shaded(trunk + collar) + pattern).bound(TRUNK)


def _limbs() -> Shape:
    sleeve = [(0.034, 0.86, _SKIN), (0.036, 0.91, LIMEWASH), (0.048, 0.915, LIMEWASH), (0.05, 0.97, NAVY)]
    sleeve += [(0.057, 1.115, NAVY), (0.059, 1.17, NAVY), (0.062, 1.225, NAVY)]
    shaft = [(0.058, 0.1, GOLD), (0.062, 0.2, GOLD), (0.078, 0.33, LIMEWASH), (0.082, 0.39, _TWEED)]
    return paired(shaded(arm(sleeve, NAVY), fist(_SKIN), leg(shaft, _TWEED), boot(GOLD, IRON))) + joints(
        NAVY, _TWEED
    )


def _head() -> Shape:
    cuff = [(0.15, 0, SIGNAL), (0.178, 0.005, SIGNAL), (0.175, 0.055, SIGNAL), (0.158, 0.06, SIGNAL)]
    cap = spun([*cuff, (0.125, 0.125, SIGNAL), (0, 0.16, SIGNAL)], 14) + ball(0.048, LIMEWASH).at(y=0.185)
    hair = heads.hair(_GREY, (0.085, 0.07, 0.04, -0.04, -0.06, -0.1, -0.12, -0.12, -0.12))
    plait = join(
        ball(0.046 - 0.004 * i, _GREY, 6, 3).at(0.135, -0.1 - 0.058 * i, 0.03 * i - 0.01) for i in range(5)
    )
    spectacles = ring(0.04, 0.0045, IRON, 12, 3).at(0.056, -0.006, 0.162).both_sides()
    head = heads.bare(_SKIN) + hair + plait + cap.turned(x=-14).at(0, 0.075, -0.012)
    return shaded(head) + spectacles + heads.face(_SKIN, _GREY)


RECIPES = [keeper]
