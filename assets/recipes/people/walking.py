"""Stepping: a walk that is played by distance, and a turn on the spot that is played by angle."""

from math import cos, pi, sin, tau

from mathutils import Vector

from recipes.kit.clips import Clip, through, turn
from recipes.people.figure import HEEL, TOE
from recipes.people.posing import STANDING, Stance, moved, posed
from recipes.people.skeleton import REST, SIDES

STRIDE = 1.5  # metres in two steps, which take a second
TURN_SECONDS = 0.8

_ANKLE = REST["foot.L"].y
_LANDS = 0.31  # how far ahead of the root the ankle will rest, as its heel strikes
_LEAVES = 0.6  # the share of the cycle at which the toe leaves the ground
_ROCK = {0: (-16,), 0.1: (0,), 0.34: (0,), 0.5: (24,), _LEAVES: (50,), 0.68: (54,), 0.85: (10,), 1: (-16,)}


def walking(cycle: float) -> Stance:
    """The left heel strikes as the cycle begins."""
    swing, sway, ahead = cos(tau * cycle), sin(tau * cycle), STRIDE * cycle
    bob = cos(2 * tau * (cycle - 0.29))
    stance = {
        **STANDING,
        "root": (0, ahead, 0),
        "hips": (0.018 * sway, 0.974 + 0.018 * bob, ahead),
        "hips_turn": (2, -7 * swing, 2.5 * sway),
        "chest_turn": (4 - bob, 6 * swing, -1.5 * sway),
        "head_turn": (1 - bob, swing, 0),
    }
    for side, sign in SIDES.items():
        strides, share = divmod(cycle + (1 - sign) / 4, 1)
        y, z = _ankle(share)
        (pitch,) = through(_ROCK, share)
        reach = -sign * cos(tau * (cycle - 0.03))
        hand = Vector((0.315 * sign, 0.868 + 0.04 * reach**2 + 0.03 * reach, 0.08 + 0.21 * reach))
        stance |= {
            f"foot.{side}": (0.1 * sign, y, z + STRIDE * (strides - (1 - sign) / 4)),
            f"foot_turn.{side}": (pitch, 0, 0),
            f"hand.{side}": tuple(hand + Vector((0.01 * sway, 0.018 * bob - 0.011, ahead))),
            # The wrist gives, so that what it carries hangs nearly level.
            f"hand_turn.{side}": (8 + 14 * reach, 0, 0),
        }
    return stance


def _ankle(share: float) -> tuple[float, ...]:
    """Its height and distance. On the ground the foot rocks over its heel and toe, which stay put."""
    if _LEAVES < share < 1:
        (high, start), (low, end) = _ankle(_LEAVES), _ankle(0)
        keys = {0.5: _ankle(0.5), _LEAVES: (high, start), 0.69: (0.262, 0.68), 0.85: (0.15, 1.39)}
        return through({**keys, 0.95: (0.125, 1.735), 1: (low, end + STRIDE)}, share)
    (pitch,) = through(_ROCK, share)
    pivot = Vector((0, 0, TOE if pitch > 0 else HEEL))
    ankle = pivot + turn(x=pitch) @ (Vector((0, _ANKLE, 0)) - pivot)
    return ankle.y, ankle.z + _LANDS


def turning(seconds: float) -> Stance:
    """The left foot opens, and the right comes round to it."""
    share = seconds / TURN_SECONDS
    lead, dip = sin(pi * share) ** 2, sin(tau * share)
    weight = {
        "hips": (-0.035 * dip, 0.985 - 0.014 * lead, 0),
        "hips_turn": (0, 0, -2 * dip),
        "chest_turn": (0, 5 * lead, 0),
        "head_turn": (0, 14 * lead, 0),
    }
    stance = dict(moved({**STANDING, **weight}, yaw=90 * share))
    for side, (lifts, lands) in {"L": (0, 0.5), "R": (0.5, 1)}.items():
        step = min(max((share - lifts) / (lands - lifts), 0), 1)
        # It is off the ground before it goes round, and has arrived before it is down.
        (yaw,) = through({0.1: (0,), 0.9: (90,)}, step)
        x, y, z = turn(y=yaw) @ Vector(STANDING[f"foot.{side}"])
        stance |= {
            f"foot.{side}": (x, y + 0.07 * sin(pi * step), z),
            f"foot_turn.{side}": (0, yaw, 0),
            f"knee.{side}": tuple(turn(y=(yaw - 90 * share) * 0.7) @ Vector(STANDING[f"knee.{side}"])),
        }
    return stance


WALK = Clip("walk", 1, lambda seconds: posed(walking(seconds)))
TURN = Clip("turn", TURN_SECONDS, lambda seconds: posed(turning(seconds)))
