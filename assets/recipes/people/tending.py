"""The player at the pylon's lever and at the farm's handwheel. Each clip goes from stop to stop.

They crouch, so that their shoulders are under the close-up's view. Stances are in the frame of the point
where they work, and the elbows are the poles in the interaction files.
"""

from mathutils import Vector

from recipes.kit.clips import Clip, Pose, turn
from recipes.models import _farm_rig as farm
from recipes.models import _pylon_switch as switch
from recipes.people.posing import STANDING, Stance, posed
from recipes.people.skeleton import SIDES


def _crouching(hips: float, lean: float, roll: float = 0) -> Stance:
    return STANDING | {
        "hips": (0, hips, -0.08),
        "hips_turn": (lean, 0, 0),
        "chest_turn": (lean, 0, roll),
        "knee.L": (0.35, 0, 1),
        "knee.R": (-0.35, 0, 1),
        "elbow.L": (0.8, -0.6, -0.4),
        "elbow.R": (-0.8, -0.6, -0.4),
    }


def _throwing(share: float) -> Pose:
    knob = turn(y=180) @ (switch.knob_at(share) - Vector(switch.PLACE))
    hands = {"hand.R": tuple(knob), "hand_turn.R": (10, 25, 0), "hand.L": (0.2, 0.55, 0.3)}
    return posed(_crouching(0.4 + 0.2 * share, 10 + 22 * share) | hands)


def _turning(share: float) -> Pose:
    angle, hub = farm.TRAVEL * (0.5 - share), Vector((0, farm.HUB[1], farm.REACH))
    stance = _crouching(0.58, 18, angle / 5)
    for side, sign in SIDES.items():
        stance[f"hand.{side}"] = tuple(hub + turn(z=angle) @ Vector((farm.RIM * sign, 0, 0)))
        stance[f"hand_turn.{side}"] = (5, 25 * sign - angle * 0.9, 0)
    return posed(stance)


CLIPS = [Clip("lever_throw", 1, _throwing), Clip("valve_turn", 1, _turning)]
