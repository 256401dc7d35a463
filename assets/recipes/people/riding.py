"""Getting on the e-bike, riding it and getting off.

The crate is too tall to swing a leg over from the ground, so the rider stands on the near pedal to do it.
Stances are in the frame of the bike's `seat` point, and on its right side. The left side's are their mirror
images, but for the feet on the pedals, since the right pedal rests forward and the left one back.
"""

from recipes.kit.clips import Clip
from recipes.kit.shape import Point
from recipes.models._ebike_rig import ANKLES, BESIDE, GRIPS, SEAT
from recipes.people.acting import Stances
from recipes.people.posing import STANDING, Stance, clip_of, moved
from recipes.people.skeleton import SIDES


def _from_seat(point: Point) -> Point:
    return (SEAT[2] - point[2], point[1], point[0] - SEAT[0])


def _mirrored(stance: Stance) -> Stance:
    def flipped(name: str, a: float, b: float, c: float) -> Point:
        return (-a, b, -c) if name == "root" else (a, -b, -c) if "_turn" in name else (-a, b, c)

    other = str.maketrans("LR", "RL")
    return {name.translate(other): flipped(name, *value) for name, value in stance.items()}


def _only(stance: Stance, *limbs: str) -> Stance:
    return {name: value for name, value in stance.items() if name in limbs}


def _lifted(stance: Stance, foot: str) -> Stance:
    """A foot leaves the ground, and meets it, from straight above."""
    x, y, z = stance[foot]
    return {foot: (x, y + 0.025, z)}


_LEFT_LEG, _RIGHT_LEG = ((f"foot.{side}", f"foot_turn.{side}", f"knee.{side}") for side in SIDES)

# The elbows and knees are the poles in the interaction files.
_SEATED: Stance = {
    "root": (0, 0, 0),
    "hips": (0, 1.135, 0),
    "hips_turn": (12, 0, 0),
    "chest_turn": (19, 0, 0),
    "head_turn": (4, 0, 0),
    **{
        f"{name}.{side}": value
        for side, sign in SIDES.items()
        for name, value in {
            "hand": _from_seat(GRIPS[side]),
            "hand_turn": (-10, -40 * sign, 0),
            "elbow": (0.6 * sign, -0.5, -0.6),
            "foot": _from_seat(ANKLES[side]),
            "foot_turn": (10, 0, 0),
            "knee": (0.2 * sign, 0.2, 1),
        }.items()
    },
}


def _beside(seated: Stance) -> Stance:
    """Both hands on the grips, the right foot on its pedal and the left on the ground behind it."""
    return {
        **seated,
        "root": (-BESIDE, 0, 0),
        "hips": (-0.38, 0.96, -0.02),
        "hips_turn": (10, 22, -4),
        "chest_turn": (24, 8, -14),
        "head_turn": (14, 18, -3),
        "foot.L": (-0.42, 0.09, -0.17),
        "foot_turn.L": (0, 25, 0),
        "knee.L": (0.2, 0, 1),
    }


def _reach(seated: Stance) -> Stances:
    start, end = moved(STANDING, -0.77, -0.3, 45), _beside(seated)
    x, y, z = end["foot.R"]
    return {
        0: start,
        0.06: _lifted(start, "foot.L"),
        0.2: {"foot.L": (-0.55, 0.17, -0.29)},
        0.34: _lifted(end, "foot.L"),
        0.46: _lifted(start, "foot.R"),
        0.4: {**_only(start, *_RIGHT_LEG), **_only(end, *_LEFT_LEG)},
        0.65: {"foot.R": (x - 0.18, y + 0.04, z)},
        0.8: end,
    }


def _swing(seated: Stance) -> list[Stance]:
    """The left leg's way from the ground to its pedal, over the crate."""
    return [
        {
            "hips": (-0.3, 1.16, 0.06),
            "hips_turn": (32, 18, 6),
            "chest_turn": (36, 10, -8),
            "foot.L": (-0.44, 0.56, -0.52),
            "foot_turn.L": (75, 20, 0),
            "knee.L": (0.1, -0.5, 1),
        },
        {
            "hips": (-0.2, 1.25, 0.08),
            "hips_turn": (52, 22, 24),
            "chest_turn": (44, 8, 4),
            "head_turn": (18, 6, 0),
            "foot.L": (-0.27, 1.28, -0.72),
            "foot_turn.L": (135, 10, 0),
            "knee.L": (0.3, -1, 0),
        },
        {
            "hips": (-0.13, 1.26, 0.08),
            "hips_turn": (48, 16, 26),
            "foot.L": (0.26, 1.33, -0.64),
            "foot_turn.L": (130, -10, 0),
            "knee.L": (0.8, -0.7, 0.3),
        },
        {
            "hips": (-0.05, 1.23, 0.05),
            "hips_turn": (32, 6, 10),
            "chest_turn": (34, 2, 2),
            "foot.L": (0.46, 0.8, -0.34),
            "foot_turn.L": (60, 5, 0),
            "knee.L": (0.5, -0.2, 1),
        },
    ]


def _climb_on(seated: Stance) -> Stances:
    beside = _beside(seated)
    return {
        0: beside,
        0.1: _only(beside, *_LEFT_LEG),
        **dict(zip((0.35, 0.57, 0.73, 0.9), _swing(seated), strict=True)),
        1.2: seated,
    }


def _climb_off(seated: Stance) -> Stances:
    return {0: seated, **dict(zip((0.72, 0.54, 0.4, 0.25), _swing(seated), strict=True)), 1: _beside(seated)}


def _step_away(seated: Stance) -> Stances:
    start, end = _beside(seated), moved(STANDING, -0.75, 0, 0)
    x, y, z = start["foot.R"]
    return {
        0: start,
        0.16: {"foot.R": (x - 0.25, y + 0.01, z)},
        0.4: {**_only(start, *_LEFT_LEG), **_only(end, *_RIGHT_LEG)},
        0.33: _lifted(end, "foot.R"),
        0.46: _lifted(start, "foot.L"),
        0.6: {"foot.L": (-0.53, 0.16, -0.09)},
        0.74: _lifted(end, "foot.L"),
        0.8: end,
    }


def _from_origin(name: str, keys: Stances) -> Clip:
    x, z, yaw = keys[0]["root"]

    def shifted(key: Stance) -> Stance:
        return _only(moved(moved({**STANDING, **key}, -x, -z), yaw=-yaw), *key)

    return clip_of(name, {time: shifted(key) for time, key in keys.items()})


_MOVES = {"reach_bike": _reach, "climb_on": _climb_on, "climb_off": _climb_off, "leave_bike": _step_away}
_BREATH: Stance = {"chest_turn": (18.2, 0, 0), "head_turn": (3.7, 0, 0)}

CLIPS = [
    clip_of("ride", {0: _SEATED, 0.9: _BREATH, 2: _SEATED}),
    *(_from_origin(name, move(_SEATED)) for name, move in _MOVES.items()),
    *(
        _from_origin(f"{name}_left", {time: _mirrored(key) for time, key in move(_mirrored(_SEATED)).items()})
        for name, move in _MOVES.items()
    ),
]
