"""A person who is free to do so looks the player in the eye, however tall either is. No rule reads it."""

import math

import numpy as np

from fabrik.game.actors.npc_walking import TALK, TURN, WALK
from fabrik.game.bodies import Body, Place
from fabrik.game.bodies.body import IDLE
from fabrik.game.bodies.drawn import Drawn
from fabrik.game.geometry import Vec, blend, clamp, ease_in_out, shortest_turn

HEAD, EYES = "head", "eyes"

_FREE = (IDLE, TALK, TURN, WALK)
_FROM, _WHOLLY = 6.0, 3.5  # metres
_ASIDE, _UP = 0.9, 0.5  # radians that a neck can turn
_BEHIND = 2.0  # and by which one who is further round has been given up


def turn_the_head(drawn: Drawn, body: Body, eye: Vec) -> None:
    """It is added to the clip, so that a nod is still a nod."""
    rig, away = drawn.rig, body.feet.ground_distance(eye)
    if away >= _FROM or HEAD not in rig.numbers:
        return
    head, free = rig.numbers[HEAD], 0.0
    for motion, share in zip(body.motions, body.shares, strict=True):
        free = blend(free, motion.name in _FREE and not motion.interaction, share)
    offset = eye - Vec(*drawn.bone(EYES if EYES in rig.numbers else HEAD)[:3, 3].tolist())
    aside = shortest_turn((eye - body.feet).yaw - body.yaw)
    near, ahead = (_FROM - away) / (_FROM - _WHOLLY), (_BEHIND - abs(aside)) / (_BEHIND - _ASIDE)
    share = free * ease_in_out(clamp(near, 0, 1)) * ease_in_out(clamp(ahead, 0, 1))
    up = clamp(offset.pitch, -_UP, _UP) * share
    tilt = np.array([(1, 0, 0), (0, math.cos(up), math.sin(up)), (0, -math.sin(up), math.cos(up))])
    turn = Place(yaw=clamp(aside, -_ASIDE, _ASIDE) * share).matrix()
    turn[:3, :3] = turn[:3, :3] @ tilt
    nape = drawn.placed[head, :3, 3]
    turn[:3, 3] = nape - turn[:3, :3] @ nape
    drawn.placed[rig.families[head]] = turn @ drawn.placed[rig.families[head]]
