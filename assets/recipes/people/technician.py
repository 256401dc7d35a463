"""The player: dungarees, rolled sleeves, work gloves, a cap and a walkie-talkie."""

from recipes.kit.decals import dot, flat, printed, stroke
from recipes.kit.hardware import spun
from recipes.kit.markings import wrench
from recipes.kit.shape import Shape
from recipes.kit.solids import box, plate, strut
from recipes.palette import GOLD, GREEN, INK, RUBBER, TEAL, TIMBER, WALL, WHITE, mix, shade, srgb
from recipes.people import heads
from recipes.people.figure import TRUNK, arm, boot, fist, joints, leg, paired, shaded
from recipes.people.tailoring import Ring, on_back, on_front, stacked

SKIN = srgb("#D99E72")
HAIR = srgb("#553527")
CAP = srgb("#E8603F")
TURN_UP = mix(TEAL, WHITE, 0.35)


def look() -> Shape:
    return _body() + _limbs() + heads.mounted(_head())


def _body() -> Shape:
    trunk = stacked(
        [
            Ring(0.855, 0, 0, TEAL),
            Ring(0.89, 0.15, 0.105, TEAL, -0.008),
            Ring(1.0, 0.192, 0.132, TEAL, -0.008),
            Ring(1.15, 0.174, 0.126, TEAL),
            Ring(1.152, 0.166, 0.12, WALL),
            Ring(1.28, 0.172, 0.128, WALL, 0.004),
            Ring(1.42, 0.184, 0.12, WALL),
            Ring(1.5, 0.17, 0.088, WALL),
            Ring(1.535, 0.07, 0.06, WALL),
        ]
    )
    # Closed on top, as it is looked down on in first person.
    scarf = spun([(0.085, 1.515, CAP), (0.088, 1.545, CAP), (0.06, 1.568, CAP), (0, 1.56, CAP)], 8)
    strap = stroke([(0.082, 1.37), (0.115, 1.54)], 0.042, TEAL)
    bib = flat([(-0.125, 1.14), (0.125, 1.14), (0.104, 1.39), (-0.104, 1.39)], TEAL)
    pocket = flat([(-0.06, 1.32), (-0.06, 1.23), (0, 1.205), (0.06, 1.23), (0.06, 1.32)], TURN_UP)
    knot = flat([(-0.055, 1.53), (0, 1.445), (0.055, 1.53)], CAP)
    buttons = dot(0.016, GOLD, 6).at(0.08, 1.365).both_sides()
    front = on_front(trunk, bib + strap.both_sides() + knot, pocket + buttons)
    yoke = flat([(-0.125, 1.14), (0.125, 1.14), (0.075, 1.39), (-0.075, 1.39)], TEAL)
    straps = stroke([(0.05, 1.38), (0.118, 1.54)], 0.044, TEAL).both_sides()
    pockets = plate(0.075, 0.08, shade(TEAL, 0.72)).at(0.085, 1.05).both_sides()
    back = on_back(trunk, yoke + straps + pockets, printed(wrench(0.16, GOLD)).turned(z=-35).at(y=1.275))
    return (shaded(trunk + scarf) + front + back + _radio().turned(x=-14, y=20).at(0.1, 1.425, 0.125)).bound(
        TRUNK
    )


def _radio() -> Shape:
    front = plate(0.036, 0.022, GREEN).at(y=0.02) + plate(0.036, 0.03, INK).at(y=-0.018)
    aerial = strut((0.016, 0.04, 0), (0.016, 0.095, 0), 0.007, INK)
    return box(0.06, 0.095, 0.036, RUBBER, 0.008) + front.at(z=0.02) + aerial


def _limbs() -> Shape:
    cuff = shade(GOLD, 0.8)
    glove = [
        (0.034, 0.86, GOLD),
        (0.039, 0.925, CAP),
        (0.042, 0.945, GOLD),
        (0.056, 0.99, cuff),
        (0.038, 0.985, SKIN),
    ]
    forearm = [(0.05, 1.115, SKIN), (0.051, 1.17, SKIN), (0.05, 1.215, WHITE)]
    roll = [(0.07, 1.215, WHITE), (0.073, 1.27, WALL), (0.061, 1.275, WALL)]
    ankle = [
        (0.052, 0.1, TIMBER),
        (0.056, 0.2, TURN_UP),
        (0.08, 0.19, TURN_UP),
        (0.082, 0.255, TEAL),
        (0.071, 0.257, TEAL),
    ]
    pieces = arm([*glove, *forearm, *roll], WALL), fist(GOLD, 4), leg(ankle, TEAL), boot(TIMBER, WALL)
    return paired(shaded(*pieces)) + joints(SKIN, TEAL)


def _worn(cap: Shape) -> Shape:
    return cap.turned(x=-13).at(0, 0.062, -0.008)


def _head() -> Shape:
    crown = spun([(0.172, 0, CAP), (0.162, 0.055, CAP), (0.11, 0.112, CAP), (0, 0.132, CAP)])
    peak = stacked([Ring(-0.004, 0, 0, WALL), Ring(0, 0.13, 0.125, CAP), Ring(0.022, 0, 0, CAP)], 10)
    badge = on_front(crown, dot(0.032, WHITE, 8).at(y=0.058), dot(0.015, TEAL, 6).at(y=0.058))
    hair = heads.hair(HAIR, (0.055, 0.085, 0.05, -0.035, 0.01, -0.085, -0.115, -0.1, -0.128))
    head = heads.bare(SKIN) + hair + _worn(crown + peak.turned(x=6).at(0, 0.004, 0.15))
    return shaded(head) + _worn(badge) + heads.face(SKIN, HAIR)
