"""A vehicle's fixed measures, taken from its model and its place on the map."""

import math

import numpy as np
from attrs import frozen

from fabrik.content.caches import content_cache
from fabrik.content.map.reader import MapNode, matrices_of
from fabrik.content.models.model import Model
from fabrik.content.models.poses import Array
from fabrik.game.bodies import Place
from fabrik.game.geometry import Blocker, Spot, Vec, facing
from fabrik.game.world import Vehicle

SEAT = "seat"  # the point that it turns about, which faces the way that it rolls

_HALF_WIDTH = 0.3


@content_cache(32)
def matrix_of(placement: MapNode) -> Array:
    return np.vstack([matrices_of([placement])[0], (0, 0, 0, 1)])


@frozen(eq=False)
class Chassis:
    placement: MapNode
    home: Place  # of the ground under its seat
    fitted: Array  # from the model's space to that place's frame
    front: float  # metres ahead of the seat,
    back: float  # and behind it, which is negative
    height: float

    @classmethod
    def of(cls, placement: MapNode, model: Model) -> "Chassis":
        matrix, rig = matrix_of(placement), model.rig
        seat = Place.of(matrix @ rig.at_rest[rig.numbers[SEAT]] if SEAT in rig.numbers else matrix)
        home = Place(seat.at.at_height(placement.position[1]), seat.yaw)
        fitted = home.undone().matrix() @ matrix
        _, ups, aheads = (model.mesh.positions @ fitted[:3, :3].T + fitted[:3, 3]).T
        front, back = max(aheads.max().item(), 0.5), min(aheads.min().item(), -0.5)
        return cls(placement, home, fitted, front, back, ups.max().item())

    def drawn(self, vehicle: Vehicle) -> Array:
        """From the model's space to the world's: pitched to the ground, leaning, and on its springs."""
        rise, level = math.sin(vehicle.pitch), math.cos(vehicle.pitch)
        over, upright = math.sin(vehicle.lean), math.cos(vehicle.lean)
        pitched = np.array([(1, 0, 0, 0), (0, level, rise, vehicle.bob), (0, -rise, level, 0), (0, 0, 0, 1)])
        leaning = np.array([(upright, over, 0, 0), (-over, upright, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)])
        return np.asarray(vehicle.place.matrix() @ pitched @ leaning @ self.fitted)

    def spot(self, place: Place) -> Spot:
        middle = place.then(Place(Vec(0.0, self.height / 2, (self.front + self.back) / 2)))
        return Spot(middle.at, (self.front - self.back) / 2, self.height / 3)

    def blocker(self, key: str, place: Place) -> Blocker:
        at, ahead = place.at, facing(place.yaw)
        ends = at + ahead * (self.back + _HALF_WIDTH), at + ahead * (self.front - _HALF_WIDTH)
        return Blocker(key, *ends, _HALF_WIDTH, self.height * 0.8)
