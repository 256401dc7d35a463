"""A control on a node of a placement: where it is in the town, and in the player's view."""

import numpy as np
from attrs import frozen

from fabrik.content.caches import content_cache
from fabrik.content.models.poses import Array
from fabrik.game.control_state import HALF_VIEW, NodeMove
from fabrik.game.controls.control import Control
from fabrik.game.controls.mount import Extent, Mount, mount_of
from fabrik.game.controls.track import Track, track_of
from fabrik.game.geometry import Spot, Vec, in_view
from fabrik.game.level.town import Town, spot_round
from fabrik.game.level.vehicle_shape import matrix_of
from fabrik.game.world import Player

_FRONT = Vec(0.0, 0.0, 1.0)
_SMALLEST = 0.12  # metres round a thing, within which it is aimed at


@frozen(eq=False)
class PlacedControl:
    control: Control
    mount: Mount
    extent: Extent
    matrix: Array  # from the model's space to the world's

    def in_world(self, point: Vec) -> Vec:
        return Vec(*(round(each, 4) for each in (self.matrix @ np.array((*point.xyz, 1)))[:3].tolist()))

    def track(self, player: Player) -> Track:
        def project(point: Vec) -> complex:
            return complex(*in_view(player.yaw, player.pitch, self.in_world(point) - player.eye)) / HALF_VIEW

        spot = spot_of(self, 0.0)
        reach = (spot.radius + spot.stretch) / max((spot.centre - player.eye).length, 0.1) / HALF_VIEW
        return track_of(self.control, self.mount, project, reach)

    def move(self, value: float) -> NodeMove:
        if self.control.gesture == "rub":
            return NodeMove(opacity=1 - value**1.5)
        return move_of(self.mount, value)


def move_of(mount: Mount, value: float) -> NodeMove:
    return NodeMove(mount.pivot, mount.axis * (mount.angle * value), mount.shift(value))


@content_cache(64)
def placed_control(town: Town, key: str, control: Control) -> PlacedControl | None:
    """None if its model has failed to load."""
    placement = town.placement(key)
    if not (placement and (node := town.model_of(placement).node(control.node))):
        return None
    extent = Extent.of(node.whole_mesh())
    mount = mount_of(control, town.model_of(placement), extent, _FRONT)
    return PlacedControl(control, mount, extent, matrix_of(placement))


@content_cache(64)
def spot_of(placed: PlacedControl, value: float) -> Spot:
    corners = [placed.in_world(placed.mount.moved(each, value)).xyz for each in placed.extent.corners]
    axes = list(zip(*corners, strict=True))
    spot = spot_round(Vec(*map(min, axes)), Vec(*map(max, axes)))
    return Spot(spot.centre, max(spot.radius, _SMALLEST), spot.stretch)
