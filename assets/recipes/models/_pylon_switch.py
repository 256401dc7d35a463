"""The lever of the pylon's fuse box, and where the player crouches to throw it."""

from mathutils import Vector

from recipes.kit.clips import turn
from recipes.kit.nodes import point

PIVOT, KNOB = (0.48, 1.08, 0.89), (0.48, 0.865, 1.07)  # as modelled, it is off
THROW = 140  # degrees from there to upright, which is on
PLACE = (0.55, 0, 1.46)  # on the ground: the footing leaves no room for a foot before the box


def knob_at(share: float) -> Vector:
    return Vector(PIVOT) + turn(x=-THROW * share) @ (Vector(KNOB) - Vector(PIVOT))


POINTS = [point("at_fuse_box", PLACE, yaw=180)]
