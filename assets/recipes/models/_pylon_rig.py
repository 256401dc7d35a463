"""How the pylon falls and is hauled up. It hinges on its back feet, and its ladder swings out to prop it."""

from math import acos, degrees, pi, pow, sin, tau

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

_GIVES, _LANDS, _SETTLES = 1.0, 2.0, 2.8  # seconds into the fall
_LEAN = 6.0  # degrees, by the time that it gives
_BOUNCES = ((_LANDS, 0.42, 5.5), (_LANDS + 0.42, 0.24, 1.5))  # when, how long, and degrees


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


def _hauled_tilt(seconds: float) -> float:
    return through(_TILT, seconds)[0]


def _falling_tilt(seconds: float) -> float:
    down = _hauled_tilt(0)
    if seconds < _GIVES:
        share = seconds / _GIVES
        return _LEAN * share**2 + 2.2 * sin(pi * share) * sin(tau * 2.5 * share) ** 2
    if seconds < _LANDS:
        # It keeps the speed of its lean, and its weight pulls harder the further it is over.
        share, speed = (seconds - _GIVES) / (_LANDS - _GIVES), 2 * _LEAN / _GIVES * (_LANDS - _GIVES)
        return _LEAN + speed * share + (down - _LEAN - speed) * pow(share, 2.6)
    shares = (((seconds - start) / lasts, height) for start, lasts, height in _BOUNCES)
    return down - sum(4 * height * share * (1 - share) for share, height in shares if 0 < share < 1)


def _tilted(place: tuple[float, float, float], tilt: float) -> Vector:
    return _HINGE + turn(x=-tilt) @ (Vector(place) - _HINGE)


def _tower(tilt: float) -> Pose:
    stile = Vector(LADDER_TOP) - Vector(LADDER_FOOT)
    resting, trailing = (
        degrees(acos(min(height / stile.length, 1))) for height in (stile.y, _tilted(LADDER_TOP, tilt).y)
    )
    ladder = Move(turn(x=tilt + max(trailing - resting, 0)))
    return {**dict.fromkeys(_TOWER, Move(turn(x=-tilt), _tilted((0, 0, 0), tilt))), "ladder": ladder}


def _held(seconds: float, tilt: float) -> list[Vector]:
    """The rope's path from the knot to its tail, as if there were no ground."""
    first, second, third, fourth = _grips(max(seconds, PICKS_UP)).values()
    (slack,) = through(_SLACK, seconds)
    knot, *drape = (_tilted(place, tilt) for place in (_KNOT, *_DRAPE))
    loose = [knot, *drape[:-1], *sag(drape[-1], first, 0.95, 8)]
    span = [knot.lerp(first, (at[2] - knot.z) / (first.z - knot.z)).lerp(at, slack) for at in loose]
    tail = sag(fourth, _TAIL[0], 0.15 * fourth.y, 4)
    return [*span, *sag(second, third, 0.02 + 0.2 * slack, 3), *tail, *map(Vector, _TAIL[1:])]


def _path(seconds: float, tilt: float) -> list[Vector]:
    """Once it is shaken off the rope falls clear of the tower."""
    falling = max(seconds - LETS_GO, 0)
    (lying,) = through({PICKS_UP - 0.15: (0.05,), PICKS_UP: (0,)}, seconds)
    path = _held(min(seconds, LETS_GO), tilt)
    for at in path:
        at.z += max(3.6 - at.z, 0) * 0.55 * min(falling / 0.85, 1)
        at.x -= 0.3 * min(falling / 0.4, 1)
        at.y = max(at.y - lying - 6.5 * falling**2, rope.RADIUS + 0.01)
    return path


def _reaching(seconds: float, share: float = 1) -> Pose:
    resting = _grips(END)
    return {name: Move(shift=(grip - resting[name]) * share) for name, grip in _grips(seconds).items()}


def _hauled(seconds: float) -> Pose:
    (girth,) = through({END - 0.4: (1,), END - 0.07: (0.01,), END - 0.04: (0,)}, seconds)
    path = _path(seconds, _hauled_tilt(min(seconds, LETS_GO)))
    return {**_tower(_hauled_tilt(seconds)), **rope.laid(path, girth), **_reaching(seconds)}


def _falling(seconds: float) -> Pose:
    """The rope is not there until the crash, which hides its coming."""
    tilt = _falling_tilt(seconds)
    (girth,) = through({_LANDS: (0,), _LANDS + 0.03: (0.01,), _SETTLES - 0.2: (1,)}, seconds)
    return {**_tower(tilt), **rope.laid(_path(0, tilt), girth), **_reaching(0, girth)}


CLIPS = [
    Clip("fall", _SETTLES, _falling),
    Clip("fallen", 1, lambda _: _hauled(0)),
    *cut("haul", STEPS, _hauled),
]
