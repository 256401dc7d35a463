"""Two people hauling the pylon up. The rope runs by their left, so the right hand and foot lead."""

from functools import reduce
from math import cos, pi, radians, sin
from operator import matmul

from mathutils import Quaternion, Vector

from recipes.kit.clips import Move, Pose, cut, through
from recipes.kit.shape import Point
from recipes.people.acting import Stances, footprint, merged, stepped
from recipes.people.posing import STANDING, Stance, keyed, posed
from recipes.people.skeleton import SIDES

STEPS = {"take": 1.7, "heave_1": 1.2, "heave_2": 1.2, "heave_3": 1.3, "release": 1.6}
HEAVES = (1.7, 2.9, 4.1)
PICKS_UP, LETS_GO, END = 0.8, 5.75, 7.0

_FRONT, _BACK = (-0.11, 0.36, 8), (0.15, -0.28, 48)
# The elbows are the poles in the interaction files.
_JOINTS: Stance = {
    "elbow.L": (0.45, -1, -0.2),
    "elbow.R": (-0.5, -0.8, -0.3),
    "knee.L": (0.75, 0, 0.8),
    "knee.R": (-0.05, 0.2, 1),
}


def _hands(y: float, z: float, slope: float) -> Stance:
    """The leading hand, and the other behind it on a rope that climbs by so many degrees."""
    behind = (0.185, y - 0.19 * sin(radians(slope)), z - 0.19 * cos(radians(slope)))
    return {"hand.R": (0.16, y, z), "hand.L": behind}


def _trunk(hips: Point, lean: float, bend: float, head: float, twist: float = 28) -> Stance:
    """It rolls as it leans, so that a twisted trunk still leans along the rope."""
    return {
        "hips": hips,
        "hips_turn": (lean, twist, lean * 0.45),
        "chest_turn": (bend, twist, bend * 0.5),
        "head_turn": (head, 3, 0),
    }


def _take(high: float, slope: float) -> Stances:
    stoop = _trunk((0, 0.45, 0), 56, 80, 42, 16) | {"hips_turn": (56, 12, 6), "chest_turn": (80, 22, 14)}
    return merged(
        {0: STANDING, 0.5: _JOINTS},
        stepped("R", 0.08, 0.46, footprint("R"), _FRONT),
        stepped("L", 1.15, 1.5, (0.12, 0, 0), _BACK),
        {
            0.3: _trunk((0.02, 0.9, 0.05), 14, 24, 26, 6),
            0.35: {"hand.R": (-0.17, 0.8, 0.34), "hand.L": (0.3, 0.77, 0.22)},
            PICKS_UP: stoop | _hands(0.075, 0.5, 0) | {"knee.L": (1, 0, 0.5), "knee.R": (-0.5, 0.2, 1)},
            1.25: _trunk((-0.05, 0.84, 0.14), 16, 24, 4, 20) | _hands(0.92, 0.6, 4) | _JOINTS,
            1.7: _trunk((-0.03, 0.86, -0.04), -3, -4, -8) | _hands(high, 0.42, slope),
        },
    )


def _heave(start: float, high: float, slope: float, depth: float) -> Stances:
    """A long reach, one hand after the other, and then the whole weight dropped backwards."""
    reach = _hands(high, 0.76, slope)
    hips = (-0.03, 0.78 - 0.1 * depth, -0.2 - 0.09 * depth)
    pulled = _hands(high * 0.45 + 0.53 - 0.05 * depth, 0.195 - 0.17 * depth, slope + 4)
    return {
        start + 0.42: _trunk((-0.02, 0.87, 0.12), 11, 17, -6 - slope / 3, 26) | {"hand.R": reach["hand.R"]},
        start + 0.5: {"hand.L": reach["hand.L"]},
        start + 0.72: _trunk((-0.03, 0.75, -0.1), 10, 10, 8) | _hands(high * 0.7 + 0.28, 0.55, slope),
        start + 1.08: _trunk(hips, -14 - 8 * depth, -20 - 14 * depth, -12 - 8 * depth, 33) | pulled,
        start + 1.2: _trunk(hips, -13 - 8 * depth, -18 - 14 * depth, -10 - 8 * depth, 33) | pulled,
    }


def _release(high: float, slope: float, flourish: Stances) -> Stances:
    """A flick shakes the rope off the tower."""
    return merged(
        {
            LETS_GO: _trunk((-0.04, 0.88, 0.04), 2, -2, -20, 22) | _hands(high - 0.04, 0.56, slope) | _JOINTS,
            6.15: _trunk((-0.05, 0.93, 0.06), 0, -5, -20, 8),
            6.6: _trunk((0.02, 0.965, 0.01), 0, -4, -12, 0),
            END: STANDING,
        },
        stepped("L", 5.85, 6.2, _BACK, footprint("L")),
        stepped("R", 6.25, 6.65, _FRONT, footprint("R")),
        flourish,
    )


def _haul(highs: Point, slopes: Point, flourish: Stances) -> Stances:
    heaves = map(_heave, HEAVES, highs, slopes, (0.2, 0.6, 1))
    return merged(_take(highs[0] - 0.14, slopes[0]), *heaves, _release(highs[2], slopes[2], flourish))


_DUSTS_HANDS: Stances = {
    6.05: {"hand.L": (0.2, 1.2, 0.36), "hand.R": (-0.17, 1.36, 0.4)},
    6.2: {"hand.L": (0.05, 1.29, 0.38), "hand.R": (-0.045, 1.25, 0.38)},
    6.33: {"hand.L": (0.11, 1.36, 0.36), "hand.R": (-0.11, 1.16, 0.37)},
    6.5: {"hand.L": (0.05, 1.18, 0.35), "hand.R": (-0.05, 1.26, 0.35)},
}
_CHEERS: Stances = {
    6.0: {"hand.L": (0.3, 1.1, 0.3), "hand.R": (-0.2, 1.5, 0.42)},
    6.25: {"hand.L": (0.32, 0.98, 0.16), "hand.R": (-0.32, 1.93, 0.2), "elbow.R": (-1, -0.3, 0.2)},
    6.4: {"hand.R": (-0.32, 1.9, 0.2)},
    6.7: {"hand.R": (-0.33, 1.25, 0.36), "elbow.R": (-0.5, -0.8, -0.5)},
}
_LEADER = _haul((1.42, 1.47, 1.52), (14, 20, 28), _DUSTS_HANDS)
_HELPER = _haul((1.2, 1.22, 1.24), (5, 6, 7), _CHEERS)


def leading(seconds: float) -> Stance:
    return keyed(_LEADER, seconds)


def helping(seconds: float) -> Stance:
    """She follows his lead, a moment late."""
    late = 0.06 * sin(pi * min(max((seconds - PICKS_UP) / (LETS_GO - PICKS_UP), 0), 1)) ** 0.5
    return keyed(_HELPER, seconds - late)


def _gripping(stance: Stance, seconds: float) -> Pose:
    """Each fist turned so that the rope runs through it."""
    pose, along = dict(posed(stance)), Vector(stance["hand.R"]) - Vector(stance["hand.L"])
    (share,) = through({0.4: (0,), PICKS_UP: (1,), LETS_GO: (1,), LETS_GO + 0.4: (0,)}, seconds)
    for side in SIDES:
        chain = ("hips", "spine", "chest", f"upper_arm.{side}", f"forearm.{side}")
        forearm = reduce(matmul, (pose[bone].turn for bone in chain))
        aimed = Vector((0, 0, 1)).rotation_difference(forearm.inverted() @ along)
        pose[f"hand.{side}"] = Move(Quaternion().slerp(aimed, share))
    return pose


CLIPS = [
    *cut("haul", STEPS, lambda seconds: _gripping(leading(seconds), seconds)),
    *cut("help", STEPS, lambda seconds: _gripping(helping(seconds), seconds)),
]
