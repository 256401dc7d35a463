"""The verb that keeps a player from missing what there is to see."""

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.actors.player import slid
from fabrik.game.affordances import Aim
from fabrik.game.geometry import Vec, blend, facing, shortest_turn
from fabrik.game.input import TICK, Input, tick_of
from fabrik.game.level.places import Places
from fabrik.game.level.town import Town
from fabrik.game.presence import Presence
from fabrik.game.verb import PlaceName, Timed, activity
from fabrik.game.world import World

_EASE = 0.06  # the share of what is left that is done in a tick,
_WINDS_UP = 20  # after so many
_CUT = 0.35  # of its seconds, by when what comes apart has nearly its size
_BRISK = 4.0  # metres a second
_LEAN = 0.3  # of the way towards what is beside it
# A hand on a mouse is never still, so it takes this many radians, or seconds of walking, to take over.
_OWN_TURN, _OWN_WALK = 0.35, 0.35


@activity("behold")
class LookAt(Timed):
    """For some `seconds`, back the player off until all of a place is in view, and turn them to it.

    The view leans towards what is `beside` it. A player who walks or looks away takes over, and one who has
    asked for less motion gets a cut. A job leaves alone a player who is away from its object.
    """

    at: PlaceName
    beside: PlaceName | None = None
    seconds: Seconds = 2.5
    overruled: float = progress(0.0)  # at 1, the player has taken over
    world = handed(World)
    town = handed(Town)
    controls = handed(Input)
    aim = handed(Aim)
    places = handed(Places)
    presence = handed(Presence)

    def tick(self) -> None:
        if self.overruled >= 1 or self.advance(self.seconds) == 1:
            return
        controls, player = self.controls, self.world.player
        walks = bool(controls.forward or controls.right)
        self.overruled += (abs(controls.yaw) + abs(controls.pitch)) / _OWN_TURN + walks * TICK / _OWN_WALK
        if player.led or self.world.shots or self.aim.all_held or self.presence.away:
            return
        share = 1.0 if controls.calm else _EASE * min(self.ticks / _WINDS_UP, 1.0)
        if controls.calm and self.ticks != tick_of(self.seconds * _CUT):
            return
        if player.grounded and not walks:
            self._back_off(share)
        offset = self._middle() - player.eye
        player.swing(shortest_turn(offset.yaw - player.yaw) * share)
        player.pitch = blend(player.pitch, offset.pitch, share)

    def _middle(self) -> Vec:
        centre = self.places.spot(self.at).centre
        if not self.beside:
            return centre
        eye = self.world.player.eye
        beside = self.places.spot(self.beside).centre - eye
        # At the same distance, so that the lean is a share of the angle between the two.
        return centre.towards(eye + beside * ((centre - eye).length / max(beside.length, 0.1)), _LEAN)

    def _back_off(self, share: float) -> None:
        player, town, spot = self.world.player, self.town, self.places.spot(self.at)
        away = player.feet - spot.centre
        way = facing(away.yaw) * max(spot.best_seen_from - away.ground_length, 0.0)
        if share < 1:
            player.velocity = (way * (share / TICK)).at_most(_BRISK) if way.length else player.velocity
        else:
            feet = slid(town, player.feet, way, player.gait)
            floor = town.obstacles.floor_under(feet, player.gait.radius, town.ground(feet))
            player.feet = feet.at_height(floor)
