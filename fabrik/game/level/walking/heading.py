"""Where to head, to follow a cost field by straight lines."""

import math
from typing import NamedTuple

from fabrik.game.geometry import Vec, clamp
from fabrik.game.level.walking.cost_field import BestMove, CostField
from fabrik.game.level.walking.moves import JUMP, WALK
from fabrik.game.level.walking.survey import MARGIN

_LOOK_AHEAD, _MOST_MOVES = 12.0, 100  # metres, and moves
_BERTH = 0.1  # metres kept from each side of an opening
_NEAR = 0.3  # metres from an opening, within which one goes for the other side of it
_ONTO, _OFF = 0.3, 0.6  # metres beyond an edge that are aimed for, in a jump and in a drop


class Heading(NamedTuple):
    x: float
    z: float
    jump: bool = False
    run_on: float = 1.0  # metres: if it is nearer, one does not slow down for it


def heading(field: CostField, hold: int, feet: Vec) -> Heading:
    """The next corner of a string that is pulled taut through the runs which the best moves cross."""
    layout, holds = field.layout, field.layout.network.holds
    rows, lefts, rights = layout.network.survey.rows, layout.run_left, layout.run_right
    row, funnel = holds.row.item(hold), _Funnel(feet.x, feet.z)
    if edge := _edge_at_hand(field, hold, feet):
        return edge
    cost = field.cost.item(hold)
    for _ in range(_MOST_MOVES):
        move = field.best_move(hold)
        if move is None:
            return funnel.towards(Heading(*field.point(hold), run_on=0.0))
        if move.kind != WALK:
            return funnel.towards(Heading(*_take_off(field, hold, move, feet)))
        if onward := move.row - row:
            if onward == -funnel.onward:
                return funnel.towards(Heading((move.left + move.right) / 2, rows.z.item(row)))
            if max(rows.low.item(row) - feet.z, feet.z - rows.high.item(row)) < _NEAR:
                # A short cut through a dearer foothold could be sent back from there, for ever.
                one, other = field.run_below(hold, cost), field.run_below(move.hold, cost)
                left, right = max(one[0], other[0]), min(one[1], other[1])
            else:
                left = max(lefts.item(hold), lefts.item(move.hold))
                right = min(rights.item(hold), rights.item(move.hold))
            berth = min(_BERTH, (right - left) / 2.2)
            near, far = (rows.high, rows.low) if onward > 0 else (rows.low, rows.high)
            here, there = near.item(row), far.item(move.row)
            there += onward * rows.spacing * (here == there)
            if corner := funnel.through(left + berth, right - berth, here, there, onward):
                return corner
        hold, row = move.hold, move.row
        aside = max(holds.left.item(hold) - feet.x, feet.x - holds.right.item(hold), 0.0)
        if aside + max(rows.low.item(row) - feet.z, feet.z - rows.high.item(row)) > _LOOK_AHEAD:
            break
    return funnel.towards(Heading(*field.point_on_the_way(hold, feet)))


def further_on(field: CostField, hold: int, feet: Vec, metres: float) -> Vec:
    """Where the way is once it is so far off, or where it ends or comes to an edge."""
    point = Vec(field.point(hold)[0], feet.y, field.point(hold)[1])
    while (move := field.best_move(hold)) and move.kind == WALK:
        hold, point = move.hold, Vec(move.x, feet.y, move.z)
        if (point - feet).length > metres and (
            field.layout.network.holds.point(hold, feet) - feet
        ).ground_length > metres:
            break
    return point


def in_the_air(field: CostField, hold: int, feet: Vec, floor: Vec) -> Heading | None:
    """Where to land, if that is not just a matter of going on."""
    network, landings = field.layout.network, field.layout.landings(feet, floor)
    if (top := min([hold, *landings], key=field.cost.item)) != hold:
        edge = _edge_at_hand(field, top, feet.at_height(network.holds.level.item(top)))
        return edge if edge and not edge.jump else _onto(field, top, feet.x, feet.z)
    narrow = network.brink[hold] and abs(network.holds.level[hold] - floor.y) < MARGIN
    if narrow and not landings and not _edge_at_hand(field, hold, floor):
        return _onto(field, hold, feet.x, feet.z)
    return None


def _onto(field: CostField, top: int, x: float, z: float) -> Heading:
    """Inward from a point by the edge of a foothold's collider."""
    return Heading(*_outward(field, top, x, z, -_ONTO), run_on=0.0)


def _edge_at_hand(field: CostField, hold: int, feet: Vec) -> Heading | None:
    """The jump or the drop that the way comes to within a stride, however it winds to get there."""
    holds = field.layout.network.holds
    while (move := field.best_move(hold)) and move.kind == WALK:
        hold, rows = move.hold, holds.survey.rows
        aside = max(holds.left.item(hold) - feet.x, feet.x - holds.right.item(hold))
        if max(aside, rows.low.item(move.row) - feet.z, feet.z - rows.high.item(move.row)) > _NEAR:
            return None
    if not move:
        return None
    x, z = _take_off(field, hold, move, feet)
    below = not holds.on_ground[hold] and feet.y < holds.level[hold] - MARGIN
    if below or math.hypot(x - feet.x, z - feet.z) > _NEAR:
        return None
    if holds.on_ground[move.hold if move.kind == JUMP else hold]:  # on a slope, the ground may be the higher
        return Heading(move.x, move.z, move.kind == JUMP)
    if move.kind == JUMP:
        return _onto(field, move.hold, x, z)._replace(jump=True)
    return Heading(*_outward(field, hold, x, z, _OFF), run_on=0.0)


def _take_off(field: CostField, hold: int, move: BestMove, feet: Vec) -> tuple[float, float]:
    """A jump is known to be possible only from the middle of where its footholds touch."""
    holds = field.layout.network.holds
    x = (move.left + move.right) / 2 if move.kind == JUMP else clamp(feet.x, move.left, move.right)
    return x, holds.survey.rows.z.item(holds.row[hold])


def _outward(field: CostField, top: int, x: float, z: float, metres: float) -> tuple[float, float]:
    holds = field.layout.network.holds
    outward = holds.survey.colliders[holds.collider.item(top)].shape.point_query((x, z)).gradient
    return x + outward.x * metres, z + outward.y * metres


class _Funnel:
    """The straight lines from a point that pass through every opening so far, as metres of x for one of z."""

    def __init__(self, x: float, z: float) -> None:
        self._x, self._z = x, z
        self.onward = 0  # the way along z, once an opening has been passed
        self._least, self._most = -math.inf, math.inf
        self._left = self._right = (x, z)

    def through(self, left: float, right: float, here: float, there: float, onward: int) -> Heading | None:
        """Narrow it by an opening between two values of z. Returns the corner to head for, if it closes."""
        aside = left - self._x > _NEAR or self._x - right > _NEAR
        if not self.onward and aside and (here - self._z) * onward <= 0.01:
            return Heading(clamp(self._x, left, right), here)
        self.onward = onward
        middle = (here + there) / 2 + onward * 0.005  # where one passes from row to row
        for z in (here, there) if aside or (here - self._z) * onward > _NEAR else (middle, there):
            depth = max((z - self._z) * onward, 1e-3)
            least, most = (left - self._x) / depth, (right - self._x) / depth
            if least > self._most:
                return Heading(*self._right)
            if most < self._least:
                return Heading(*self._left)
            if least > self._least:
                self._least, self._left = least, (left, z)
            if most < self._most:
                self._most, self._right = most, (right, z)
        return None

    def towards(self, goal: Heading) -> Heading:
        """The goal if it is in sight, or else the corner that hides it."""
        if not self.onward:
            return goal
        slope = (goal.x - self._x) / max((goal.z - self._z) * self.onward, 1e-3)
        if slope < self._least:
            return Heading(*self._left)
        return Heading(*self._right) if slope > self._most else goal
