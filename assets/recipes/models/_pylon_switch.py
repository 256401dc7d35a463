"""The lever of the pylon's fuse box, and where the electrician stands to throw it."""

from mathutils import Vector

from recipes.kit.clips import Move, Pose, cut, through, turn
from recipes.kit.nodes import point

PIVOT, KNOB = (0.48, 1.08, 0.89), (0.48, 0.865, 1.07)  # as modelled, it is off
HOOD = (0.1, 1.38, 0.93)  # where her other hand leans
PLACE = (0.38, 0, 1.42)  # on the ground: the footing leaves no room for a foot before the box
STEPS = {"approach": 1.1, "grip": 0.9, "throw": 0.9, "stand": 1.8}

# Degrees. It sticks at the first tug.
_THROWN = {1.35: (0,), 1.55: (9,), 1.8: (0,), 2.15: (0,), 2.3: (22,), 2.47: (118,), 2.57: (108,), 2.7: (112,)}


def knob_at(seconds: float) -> Vector:
    return Vector(PIVOT) + _lever(seconds)["lever"].turn @ (Vector(KNOB) - Vector(PIVOT))


def _lever(seconds: float) -> Pose:
    return {"lever": Move(turn(x=-through(_THROWN, seconds)[0]))}


POINTS = [point("at_fuse_box", PLACE, yaw=180), point("hood", HOOD)]
CLIPS = cut("fuse", STEPS, _lever)[1:-1]
