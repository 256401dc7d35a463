"""The electrician at the pylon's fuse box, and the farmer at the farm's handwheel.

Stances are in the frame of the point where each works. The elbows are the poles in the interaction files.
"""

from mathutils import Vector

from recipes.kit.clips import Pose, cut, turn
from recipes.kit.shape import Point
from recipes.models import _farm_rig as farm
from recipes.models import _pylon_switch as switch
from recipes.people.acting import Footprint, Stances, footprint, merged, stepped
from recipes.people.posing import STANDING, Stance, keyed, moved, posed
from recipes.people.skeleton import SIDES

_AWAY = -0.45  # where each begins and ends
_ARRIVES = 1.1
_AT_WORK: Stance = {
    "root": (0, 0, 0),
    "knee.L": (0.35, 0, 1),
    "knee.R": (-0.45, 0, 1),
    "elbow.L": (0.8, -0.6, -0.4),
    "elbow.R": (-0.8, -0.6, -0.4),
}


def _trunk(hips: Point, hips_turn: Point, chest: Point, head: Point) -> Stance:
    return {"hips": hips, "hips_turn": hips_turn, "chest_turn": chest, "head_turn": head}


def _visit(leaves: float, ends: float, left: Footprint, right: Footprint) -> Stances:
    """Two steps up to the work, and two back."""
    away = moved(STANDING, z=_AWAY)
    return merged(
        {0: away, _ARRIVES: _AT_WORK, leaves: _AT_WORK, ends: away},
        {
            0.2: {"hips": (-0.035, 0.965, _AWAY + 0.04)},
            0.55: {"hips": (0.01, 0.915, -0.21)},
            leaves + 0.3: {"hips": (0.04, 0.9, -0.1)},
            leaves + 0.65: {"hips": (0, 0.92, -0.26)},
            leaves + 1.05: {"hips": (-0.03, 0.975, _AWAY), "root": away["root"]},
        },
        stepped("L", 0.12, 0.58, footprint("L", _AWAY), left),
        stepped("R", 0.6, 1.0, footprint("R", _AWAY), right),
        stepped("R", leaves + 0.22, leaves + 0.6, right, footprint("R", _AWAY)),
        stepped("L", leaves + 0.62, leaves + 1.05, left, footprint("L", _AWAY)),
    )


def _on_switch(seconds: float) -> Stance:
    places = {"hand.L": Vector(switch.HOOD), "hand.R": switch.knob_at(seconds)}
    return {name: tuple(turn(y=180) @ (at - Vector(switch.PLACE))) for name, at in places.items()}


_THROWS = 2.9
_SWITCHING = merged(
    _visit(_THROWS, 4.7, (0.17, 0.08, 10), (-0.2, -0.12, -22)),
    {
        0.55: {"hand.L": (0.3, 1.02, 0.08), "hand.R": (-0.32, 0.88, -0.02), "chest_turn": (9, -4, 0)},
        0.85: {"hand.L": (0.24, 1.24, 0.4)},
        _ARRIVES: _trunk((0, 0.86, -0.06), (16, 0, 0), (28, 4, 0), (30, 4, 0))
        | _on_switch(0)
        | {"hand_turn.L": (0, -70, 0), "hand_turn.R": (10, 25, 0)},
        1.3: {"head_turn": (30, -16, 0)},
        # It sticks, so she glares at it, gathers herself and turns her face from the flash.
        1.55: _trunk((0, 0.83, -0.11), (16, -2, 0), (27, 0, 2), (26, -20, -6)),
        1.8: _trunk((0, 0.87, -0.05), (16, 0, 0), (28, 4, 0), (34, -24, 12)),
        2.15: _trunk((0.01, 0.92, -0.01), (12, 4, 0), (22, 10, -2), (6, 30, -4)),
        2.5: _trunk((0.02, 0.69, -0.12), (24, 4, 0), (37, 12, 10), (26, 48, -10)),
        _THROWS: _trunk((0.02, 0.73, -0.1), (22, 2, 0), (35, 8, 9), (8, 0, 0))
        | _on_switch(_THROWS)
        | {"hand_turn.L": (0, -70, 0), "hand_turn.R": (30, 25, 0)},
        3.25: {"hand.L": (0.29, 1.2, 0.28), "hand.R": (-0.3, 0.92, 0.24), "chest_turn": (12, 0, 2)},
        3.6: {"hand.L": (0.33, 1.0, -0.12), "hand.R": (-0.3, 1.3, 0.06), "head_turn": (-30, -12, 0)},
        3.85: {"hand.R": (-0.3, 1.62, -0.14), "chest_turn": (-8, 4, -3), "hips_turn": (-2, 0, 0)},
        4.1: {
            "hand.R": (-0.27, 1.22, -0.2),
            "hand_turn.R": (0, 0, 0),
            "elbow.R": (-0.4, -0.8, -0.5),
            "chest_turn": (6, -6, 3),
            "head_turn": (4, -6, 0),
        },
        4.25: {"hand.R": (-0.27, 1.23, -0.19)},
    },
)


def _switching(seconds: float) -> Pose:
    return posed(
        {**keyed(_SWITCHING, seconds), **(_on_switch(seconds) if _ARRIVES < seconds < _THROWS else {})}
    )


def _on_wheel(seconds: float) -> Stance:
    angle, hub = farm.hands_turned(seconds), Vector((0, farm.HUB[1], farm.REACH))
    stance = {}
    for side, sign in SIDES.items():
        stance[f"hand.{side}"] = tuple(hub + turn(z=angle) @ Vector((farm.RIM * sign, 0, 0)))
        stance[f"hand_turn.{side}"] = (5, 25 * sign - angle * 0.9, 0)
    return stance


def _wound(side: float, drop: float = 0) -> Stance:
    """Leaning with the wheel: 1 is to the right."""
    return _trunk(
        (-0.05 * side, 0.9 - drop, -0.05),
        (7, -3 * side, 3 * side),
        (13 + 40 * drop, -7 * side, 13 * side),
        (14, 0, 7 * side),
    )


_OPENS = 4.3
_TURNING = merged(
    _visit(_OPENS, 5.9, (0.24, 0.04, 16), (-0.24, -0.06, -18)),
    {
        0.55: {"hand.L": (0.3, 0.95, 0.02), "hand.R": (-0.3, 1.05, 0.08), "chest_turn": (6, -3, 0)},
        _ARRIVES: _wound(-0.7) | _on_wheel(0),
        1.5: _wound(0.2, 0.07),
        1.65: _wound(-0.3, 0.02),
        1.95: _wound(0.6, 0.13) | {"head_turn": (-16, 16, 10)},
        2.25: _wound(1.4, 0.09),
        2.42: _wound(1.1, 0.06),
        2.8: _wound(-0.9),
        3.28: _wound(1.1, 0.06),
        3.7: _wound(-1),
        _OPENS: _wound(1.1, 0.06) | _on_wheel(_OPENS),
        4.65: {"hand.L": (0.28, 1.15, 0.22), "hand.R": (-0.3, 1.05, 0.18), "chest_turn": (6, 0, 2)},
        # With his fists on his hips, he leans back to see the sprinkler start.
        5.1: {"hand.L": (0.27, 1.06, -0.29), "hand.R": (-0.28, 1.06, -0.29), "head_turn": (-24, -6, 0)},
        5.45: {
            "hand.L": (0.23, 1.08, -0.42),
            "hand.R": (-0.28, 1.08, -0.42),
            "hand_turn.L": (0, 0, 0),
            "hand_turn.R": (0, 0, 0),
            "elbow.L": (1, 0, -0.5),
            "elbow.R": (-1, 0, -0.5),
            "hips_turn": (-3, 0, 0),
            "chest_turn": (-10, 0, 0),
            "head_turn": (-28, -6, 0),
        },
    },
)


def _turning(seconds: float) -> Pose:
    return posed({**keyed(_TURNING, seconds), **(_on_wheel(seconds) if _ARRIVES < seconds < _OPENS else {})})


ELECTRICIAN = cut("fuse", switch.STEPS, _switching)
FARMER = cut("valve", farm.STEPS, _turning)
