"""The height above which the map is neither drawn nor picked, so that rooms can be seen into."""

from attrs import define

from fabrik.editor.documents.picking import pick
from fabrik.editor.documents.world_transforms import MARKER, Numbers, WorldTransforms
from fabrik.game.geometry import Vec

_HEAD_ROOM = 2.1  # metres over a floor
_TALLEST = 3.5  # of what stands indoors


@define
class CutAway:
    is_on: bool = False
    height: float = _HEAD_ROOM
    _indoors: Vec | None = None  # the spot for which it came on by itself

    @property
    def ceiling(self) -> float | None:
        return self.height if self.is_on else None

    def toggle(self, world: WorldTransforms, spot: Vec) -> None:
        """By hand. It then stays as it is for anything in the open."""
        self.is_on, self._indoors = not self.is_on, None
        if not 0 < self.height - world.ground(spot) < 5 * _HEAD_ROOM:
            self.height = round(world.ground(spot) + _HEAD_ROOM, 2)

    def follow(self, world: WorldTransforms, at: Numbers) -> None:
        """It comes on for placements or markers that are under a roof, and goes off again in the open."""
        corners = world.corners(at).reshape(-1, 3)
        low, high = Vec(*corners.min(axis=0).tolist()), Vec(*corners.max(axis=0).tolist())
        foot = Vec(*world.middle(at).tolist())
        tall = 1.0 if (world.model[at] == MARKER).all() else high.y - foot.y
        top = low.towards(high, 0.5).at_height(foot.y + min(tall, 1.8))
        if tall < _TALLEST and (roof := pick(world, top, Vec(0, 1, 0), 1e9, without=at)) and roof.node:
            under, ground = roof.point.y - 0.05, world.ground(foot)
            floor = ground if top.y < ground + _HEAD_ROOM else top.y - 1.5
            if not (self.is_on and top.y <= self.height <= under):
                self._indoors = top if self._indoors or not self.is_on else None
                self.is_on, self.height = True, round(max(min(under, floor + _HEAD_ROOM), top.y), 2)
        elif (spot := self._indoors) and not (low.x < spot.x < high.x and low.z < spot.z < high.z):
            self.is_on, self._indoors = False, None
