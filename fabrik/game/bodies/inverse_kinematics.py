"""Two-bone inverse kinematics."""

import math

import numpy as np

from fabrik.content.models.poses import Array
from fabrik.content.models.rig import Rig
from fabrik.game.geometry import Vec, clamp

_TINY = 1e-9


def joint_of(placed: Array, node: int) -> Vec:
    return Vec(*placed[node, :3, 3].tolist())


def bend(
    rig: Rig, placed: Array, bones: tuple[int, int, int], target: Vec, pole: Vec, share: float = 1.0
) -> None:
    """Turn a limb's first two bones, in `placed`, so that the third is at a target or points straight at it.

    The middle joint goes `share` of the way round to the pole's side. The third bone keeps its own turn.
    """
    top, middle, tip = (joint_of(placed, bone) for bone in bones)
    upper, lower = (middle - top).length, (tip - middle).length
    if min(upper, lower) < _TINY:
        return
    along = _unit(target - top) or _unit(tip - top) or Vec(0.0, -1.0, 0.0)
    reach = clamp((target - top).length, max(abs(upper - lower), _TINY), upper + lower)
    # A limb that the clip holds straight has no side of its own, and is taken to bend towards the pole.
    was_along = _unit(tip - top) or along
    was_out = _across(middle - top, was_along, 1e-3 * upper) or _side(pole, was_along)
    out = _across(was_out.towards(_across(pole, along) or was_out, share), along) or _side(pole, along)
    ahead = (upper * upper - lower * lower + reach * reach) / (2 * reach)
    new_middle = top + along * ahead + out * math.sqrt(max(upper * upper - ahead * ahead, 0.0))
    new_tip = top + along * reach
    # Each bone keeps its side of the hinge, so the skin does not twist.
    was_hinge, hinge = was_out.cross(was_along), out.cross(along)
    before = np.array([_frame(top, middle, was_hinge), _frame(middle, tip, was_hinge)])
    after = np.array([_frame(top, new_middle, hinge), _frame(new_middle, new_tip, hinge)])
    moves = np.tile(np.eye(4), (3, 1, 1))
    moves[:2] = after @ np.linalg.inv(before)
    moves[2, :3, 3] = (new_tip - tip).xyz
    families = [rig.families[bone] for bone in bones]
    for family, moved in [(each, move @ placed[each]) for each, move in zip(families, moves, strict=True)]:
        placed[family] = moved


def _unit(vector: Vec, least: float = _TINY) -> Vec | None:
    return vector * (1 / vector.length) if vector.length > least else None


def _across(vector: Vec, line: Vec, least: float = _TINY) -> Vec | None:
    return _unit(vector - line * vector.dot(line), least)


def _side(pole: Vec, line: Vec) -> Vec:
    return _across(pole, line) or _across(Vec(0.0, 0.0, 1.0), line) or Vec(1.0, 0.0, 0.0)


def _frame(start: Vec, end: Vec, hinge: Vec) -> list[tuple[float, ...]]:
    along = (end - start) * (1 / (end - start).length)
    return [*zip(along.xyz, hinge.xyz, along.cross(hinge).xyz, start.xyz, strict=True), (0.0, 0.0, 0.0, 1.0)]
