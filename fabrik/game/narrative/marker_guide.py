"""Where in the world an objective's marker is: on its place, or a little ahead on the way there."""

import math

from attrs import frozen

from fabrik.game.geometry import Spot, Vec, clamp
from fabrik.game.input import TICK
from fabrik.game.level.pathfinding import is_in_the_way
from fabrik.game.level.roads import crosses
from fabrik.game.level.town import WADING, Town
from fabrik.game.level.way_field import WayField, prepare
from fabrik.game.sight import Sight

_AHEAD = 22.0  # metres along the way, at most,
_LEAST = 4.0  # and at least
_SMALL = 2.8  # metres across, up to which anyone sees how to get round a thing
_SOUNDING = 2.0  # metres between looks for water
_ASTRAY = 4.0  # metres that a goal may move before the way is found anew
_HEIGHT = 1.5
_EVERY, _SURE = 6, 36  # ticks between looks at the way, and for which a change of mind must last
_GLIDE = 0.25  # seconds in which the marker goes most of the way to a new place
_CUT = 30  # ticks between two frames
_EFFORT, _ALL = 10, 10**6  # pieces of work: for each tick, and after a cut


@frozen
class Lead:
    point: Vec
    metres: float  # to the objective, along the way


class MarkerGuide:
    """It is the view's, so nothing of it is saved."""

    def __init__(self, whole: Town) -> None:
        self._whole, self._tick, self._goal = whole, -_CUT, Vec()
        self._field: WayField | None = None
        self._coming: WayField | None = None  # which takes its place once it reaches the player
        self._looked, self._agreed = 0, 0  # on which ticks: at the way, and last with the choice below
        self._leads = False
        self._wished: Vec | None = None  # on the way, or None for the place itself
        self._extra = 0.0  # metres by which the way is longer than the straight line
        self._shown: Vec | None = None

    def lead(self, sight: Sight, town: Town) -> Lead | None:
        """Ask on every frame. None with no marker, and for the moment in which a new way is being found."""
        ticks, self._tick = sight.tick - self._tick, sight.tick
        is_cut = not 0 <= ticks < _CUT  # there is no last frame to go on from
        prepare(self._whole, town, 2)
        if not (spot := sight.objective.marker if sight.objective else None):
            self._shown = None
            return None
        if is_cut or (spot.centre - self._goal).length > _ASTRAY:
            self._shown = None
        goal = self._goal = spot.centre
        is_due = not self._shown or self._coming or sight.tick >= self._looked + _EVERY
        if is_due and not self._look(sight, town, spot, _ALL if is_cut else _EFFORT * max(ticks, 1)):
            return None
        wished = self._wished or goal
        shown = self._shown.towards(wished, 1 - math.exp(-ticks * TICK / _GLIDE)) if self._shown else wished
        self._shown = wished if (shown - wished).length < 0.05 + 0.2 * (not self._wished) else shown
        return Lead(self._shown, (goal - sight.eye).ground_length + self._extra)

    def _look(self, sight: Sight, town: Town, spot: Spot, effort: int) -> bool:
        """Whether there is anything to show."""
        eye, offset = sight.eye, (spot.centre - sight.eye).at_height(0)
        edge = eye + offset.at_most(max(offset.length - spot.radius - 1.0, 0.0))
        self._looked, way, metres = sight.tick, list[Vec](), offset.length
        leads = not (sight.aim.within_reach(spot) or _is_plain(town, sight, edge))
        if leads or (self._leads and self._shown):
            field = self._field_for(sight, town, spot.centre, effort)
            reaches = field and field.reaches(eye, effort)
            if reaches is None:
                return self._shown is not None
            if field and reaches:
                way, metres = field.way_from(eye, _AHEAD)
            leads &= bool(way) and (metres > _AHEAD or metres > 1.15 * offset.length + 1)
        else:
            self._coming = None
        if leads == self._leads or not self._shown or not way or sight.tick >= self._agreed + _SURE:
            self._leads, self._agreed = leads, sight.tick
        self._wished, self._extra = None, 0.0
        if self._leads:
            far = [each for each in way[::-4] if (each - eye).ground_length >= _LEAST] or way[-1:]
            point = next((each for each in far if _is_plain(town, sight, each)), far[-1])
            level = town.ground(point) + town.depth(point.x, point.z)
            self._wished, self._extra = point.at_height(level + _HEIGHT), max(metres - offset.length, 0.0)
        return True

    def _field_for(self, sight: Sight, town: Town, goal: Vec, effort: int) -> WayField | None:
        """One that is a little out of date serves until the next is ready."""

        def is_near(field: WayField | None, metres: float) -> bool:
            return field is not None and (field.goal - goal).length <= metres

        field, surroundings = self._field, (town, sight.barred)
        if field and is_near(field, _ASTRAY) and field.surroundings == surroundings:
            self._coming = None
            return field
        if not self._coming or not is_near(self._coming, 3 * _ASTRAY) or effort == _ALL:
            self._coming = WayField(self._whole, *surroundings, sight.eye, goal)
        if self._coming.reaches(sight.eye, effort) is not None:
            self._field, self._coming = self._coming, None
        return self._field if is_near(self._field, 3 * _ASTRAY) else None


def _is_plain(town: Town, sight: Sight, end: Vec) -> bool:
    """Whether the straight way is free of deep water, shut gates and large things. A long one needs room."""
    eye = sight.eye
    for each in town.obstacles.along(eye, end, clamp((end - eye).ground_length / 40 - 0.5, 0.1, 1.5)):
        box = each.shape.bb
        if math.hypot(box.right - box.left, box.top - box.bottom) > _SMALL and is_in_the_way(town, each):
            return False
    if any(crosses(gate, eye, end) for gate in sight.barred):
        return False
    count = min(math.ceil((end - eye).ground_length / _SOUNDING), 60) if town.pools else 0
    points = (eye.towards(end, (each + 1) / count) for each in range(count))
    return all(town.depth(each.x, each.z) <= WADING or town.admits(each, 0.3) for each in points)
