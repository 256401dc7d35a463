"""Where the e-bike moves, where its rider holds it, and its clips. The rider's left is -Z."""

from math import radians

from mathutils import Quaternion, Vector

from recipes.kit.clips import Clip, Move, Pose, turn

AXLE_HEIGHT = 0.35
FRONT, REAR = 0.61, -0.61
CRANK = (-0.14, 0.3, 0.0)
HEAD_TUBE = ((0.455, 0.79, 0.0), (0.4, 1.0, 0.0))
STAND_HINGE, STAND_FOOT = (-0.3, 0.32, -0.05), (-0.36, 0.01, -0.24)
LOCK = 22  # degrees
GAUGE, GAUGE_TILT, GAUGE_SWEEP = (0.42, 1.21, 0.0), -45, 240  # the speedometer's middle, and degrees

SEAT = (-0.3, 0.0, 0.0)
BESIDE = 0.38  # how far from the seat the rider stands with a foot on a pedal
GRIPS = {"L": (0.18, 1.215, -0.31), "R": (0.18, 1.215, 0.31)}
PEDALS = {"L": (-0.28, 0.3, -0.2), "R": (0.0, 0.3, 0.2)}
ANKLES = {side: (x - 0.095, y + 0.128, z) for side, (x, y, z) in PEDALS.items()}


def _roll(share: float) -> Pose:
    return dict.fromkeys(("front_hub", "rear_hub"), Move(turn(z=-360 * share)))


def _pedal(share: float) -> Pose:
    level = Move(turn(z=360 * share))
    return {"cranks": Move(turn(z=-360 * share)), "tread.L": level, "tread.R": level}


def _steer(share: float) -> Pose:
    foot, top = map(Vector, HEAD_TUBE)
    steered = Move(Quaternion(top - foot, radians(LOCK * (1 - 2 * share))))
    return dict.fromkeys(("stem", "fork", "front_axle"), steered)


def _stand(share: float) -> Pose:
    folded = (Vector(STAND_FOOT) - Vector(STAND_HINGE)).rotation_difference(Vector((-1, -0.08, -0.27)))
    return {"kickstand": Move(Quaternion().slerp(folded, share))}


def _speed(share: float) -> Pose:
    face = turn(x=GAUGE_TILT, y=-90) @ Vector((0, 0, 1))
    return {"needle": Move(Quaternion(face, radians(-GAUGE_SWEEP * share)))}


# The game plays them all at once, so no two of them move the same node.
CLIPS = [
    Clip("roll", 1, _roll),
    Clip("pedal", 1, _pedal),
    Clip("steer", 1, _steer),
    Clip("stand", 1, _stand),
    Clip("speed", 1, _speed),
]
