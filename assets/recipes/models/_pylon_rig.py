"""How the pylon is hauled up. It hinges on its back feet, and its ladder swings out to prop it."""

from math import acos, degrees

from mathutils import Vector

from recipes.kit.clips import Clip, Move, Pose, cut, through, turn
from recipes.kit.hardware import sag
from recipes.kit.nodes import Node, point
from recipes.models import _pylon_rope as rope
from recipes.people.hauling import END, HEAVES, LETS_GO, PICKS_UP, STEPS, helping, leading

LADDER_FOOT, LADDER_TOP = (0, 0.1, -0.9), (0, 2.7, -0.49)

_TOWER = (
    "lower_lattice", "upper_lattice", "crossarm", "insulators",
    "transformer", "fuse_box", "lamp", "relay", "panel",
)  # fmt: skip
_HINGE = Vector((0, 0.3, -0.8))
_KNOT = (-0.2, 4.7, 0.27)
_DRAPE = ((-0.2, 3.2, 0.55), (-0.2, 1.78, 0.95), (-0.2, 1.3, 0.95), (-0.2, 0.62, 0.86))  # over what juts out
_HAULERS = {"hauler": (Vector((-0.04, 0, 4.5)), leading), "helper": (Vector((-0.5, 0, 5.95)), helping)}
_TAIL = ((-1.4, 0, 5.8), (-1.65, 0, 5.9), (-1.82, 0, 6.1), (-1.85, 0, 6.35))

# Degrees. It sinks back a little while the hands change their grip, and bounces as it lands.
_TILT = {
    HEAVES[0] + 0.55: (62,),
    HEAVES[0] + 1.2: (49,),
    HEAVES[1] + 0.5: (51,),
    HEAVES[1] + 1.2: (31,),
    HEAVES[2] + 0.5: (33,),
    HEAVES[2] + 1.0: (11,),
    HEAVES[2] + 1.2: (0,),
    HEAVES[2] + 1.37: (1.8,),
    HEAVES[2] + 1.53: (0,),
    HEAVES[2] + 1.63: (0.5,),
    HEAVES[2] + 1.73: (0,),
}
_SLACK = {1.0: (1,), 1.7: (0.12,), HEAVES[0] + 0.4: (0.16,), HEAVES[0] + 0.62: (0,)}


def points() -> list[Node]:
    places = [point(name, tuple(place), yaw=180) for name, (place, _) in _HAULERS.items()]
    return places + [point(name, tuple(grip)) for name, grip in _grips(END).items()]


def _grips(seconds: float) -> dict[str, Vector]:
    """From the front of the rope to the back."""
    return {
        f"{name}_grip.{side}": place + turn(y=180) @ Vector(stance(seconds)[f"hand.{side}"])
        for name, (place, stance) in _HAULERS.items()
        for side in "RL"
    }


def _tilted(place: tuple[float, float, float], seconds: float) -> Vector:
    return _HINGE + turn(x=-through(_TILT, seconds)[0]) @ (Vector(place) - _HINGE)


def _tower(seconds: float) -> Pose:
    (tilt,) = through(_TILT, seconds)
    stile = Vector(LADDER_TOP) - Vector(LADDER_FOOT)
    resting, trailing = (
        degrees(acos(min(height / stile.length, 1))) for height in (stile.y, _tilted(LADDER_TOP, seconds).y)
    )
    ladder = Move(turn(x=tilt + max(trailing - resting, 0)))
    return {**dict.fromkeys(_TOWER, Move(turn(x=-tilt), _tilted((0, 0, 0), seconds))), "ladder": ladder}


def _held(seconds: float) -> list[Vector]:
    """The rope's path from the knot to its tail, as if there were no ground."""
    first, second, third, fourth = _grips(max(seconds, PICKS_UP)).values()
    (slack,) = through(_SLACK, seconds)
    knot, *drape = (_tilted(place, seconds) for place in (_KNOT, *_DRAPE))
    loose = [knot, *drape[:-1], *sag(drape[-1], first, 0.95, 8)]
    span = [knot.lerp(first, (at[2] - knot.z) / (first.z - knot.z)).lerp(at, slack) for at in loose]
    tail = sag(fourth, _TAIL[0], 0.15 * fourth.y, 4)
    return [*span, *sag(second, third, 0.02 + 0.2 * slack, 3), *tail, *map(Vector, _TAIL[1:])]


def _rope(seconds: float) -> Pose:
    """Once it is shaken off it falls clear of the tower, and dwindles on the ground."""
    falling = max(seconds - LETS_GO, 0)
    (lying,) = through({PICKS_UP - 0.15: (0.05,), PICKS_UP: (0,)}, seconds)
    path = _held(min(seconds, LETS_GO))
    for at in path:
        at.z += max(3.6 - at.z, 0) * 0.55 * min(falling / 0.85, 1)
        at.x -= 0.3 * min(falling / 0.4, 1)
        at.y = max(at.y - lying - 6.5 * falling**2, rope.RADIUS + 0.01)
    (girth,) = through({END - 0.4: (1,), END - 0.07: (0.01,), END - 0.04: (0,)}, seconds)
    return rope.laid(path, girth)


def _hauled(seconds: float) -> Pose:
    resting = _grips(END)
    grips = {name: Move(shift=grip - resting[name]) for name, grip in _grips(seconds).items()}
    return {**_tower(seconds), **_rope(seconds), **grips}


CLIPS = [Clip("fallen", 1, lambda _: _hauled(0)), *cut("haul", STEPS, _hauled)]
