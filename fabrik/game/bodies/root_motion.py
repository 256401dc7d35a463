"""A clip's travel: how its root moves over the ground, and turns."""

import math
from functools import cached_property

import numpy as np
from attrs import frozen

from fabrik.content.caches import content_cache
from fabrik.content.models.animation import Animation
from fabrik.content.models.poses import matrices_of
from fabrik.content.models.rig import Rig
from fabrik.game.bodies.body import Place
from fabrik.game.geometry import Vec, shortest_turn

_SAMPLES = 24  # over a clip, to count its whole turns


@frozen(eq=False)
class Travel:
    _rig: Rig
    _lineage: list[int]  # from the top down to the root
    _animation: Animation  # of those nodes alone

    @property
    def seconds(self) -> float:
        return self._animation.seconds

    def at(self, seconds: float) -> Place:
        """From where the root starts, and in its frame there."""
        if seconds <= 0 or not self._animation.tracks:
            return Place()
        place = self._start.then(self.of_root(seconds))
        if abs(place.yaw) > 1e-9:
            about = self._yaws[round(min(seconds / max(self.seconds, 1e-9), 1) * _SAMPLES)]
            return Place(place.at, about + shortest_turn(place.yaw - about))
        return place

    @cached_property
    def whole(self) -> Place:
        return self.at(self.seconds)

    def of_root(self, seconds: float) -> Place:
        """From where the root rests. Its rise and its tilt are the pose's, and no part of this."""
        if not self._animation.tracks:
            return Place()
        pose = self._rig.rest[self._lineage]
        self._animation.lay_over(pose, seconds)
        now, rest = np.eye(4), self._rig.at_rest[self._lineage[-1]]
        for matrix in matrices_of(pose):
            now = now @ matrix
        (xx, _, xz), _, (zx, _, zz) = (now[:3, :3] @ rest[:3, :3].T).tolist()
        yaw = math.atan2(xz - zx, xx + zz)
        return Place((Vec(*now[:3, 3].tolist()) - Vec(*rest[:3, 3].tolist()).turned(yaw)).at_height(0), yaw)

    @cached_property
    def _start(self) -> Place:
        return self.of_root(0).undone()

    @cached_property
    def _yaws(self) -> list[float]:
        yaws = [self.of_root(seconds).yaw for seconds in np.linspace(0, self.seconds, _SAMPLES + 1).tolist()]
        return list((np.unwrap(yaws) - yaws[0]).tolist())


@content_cache(256)
def travel_in(rig: Rig, clip: str) -> Travel:
    """A clip that the rig lacks takes no time and goes nowhere."""
    lineage = [] if rig.root is None else rig.lineage(rig.root)[::-1]
    numbers = np.full(len(rig.names), -1, np.intp)
    numbers[lineage] = range(len(lineage))
    return Travel(rig, lineage, rig.borrowed(rig, clip).renumbered(numbers))
