"""The verb that keeps a player from missing what there is to see."""

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.actors.player import slid
from fabrik.game.actors.viewpoint import view_of, viewpoint
from fabrik.game.affordances import Aim
from fabrik.game.geometry import Spot, Vec, blend, clamp, facing, shortest_turn
from fabrik.game.input import TICK, Input, tick_of
from fabrik.game.level.places import Places
from fabrik.game.level.town import Town
from fabrik.game.presence import Presence
from fabrik.game.verb import PlaceName, Timed, activity
from fabrik.game.world import Player, World

_EASE = 0.06  # the share of what is left that is done in a tick,
_WINDS_UP = 20  # after so many
_CUT = 0.35  # of its seconds, by when what comes apart has nearly its size
_BRISK = 4.0  # metres a second
_LEAN = 0.3  # of the way towards what is beside it
_BULK = 1.6  # an open case is so much larger than its spot
_INSIDE, _FURTHEST = 1.5, 7.0  # metres: within a bubble's edge, or with none, from the thing's
_ARC = 0.8  # radians
# A hand on a mouse is never still, so it takes this many radians, or seconds of walking, to take over.
_OWN_TURN, _OWN_WALK = 0.35, 0.35
_TO_MEET, _CHIN = 1.5, 0.3  # seconds, and metres below the top of a person


def face_of(person: Spot) -> Vec:
    return person.top.raised(-_CHIN)


def turn_to_face(player: Player, person: Spot, controls: Input, turned: float) -> float:
    """As a conversation begins. One who has asked for less motion gets a cut, if the face is far out.

    It takes and returns how far the turn has `turned`. At 1, it is over or the player has taken over.
    """
    if turned >= 1:
        return turned
    offset = face_of(person) - player.eye
    across, up = shortest_turn(offset.yaw - player.yaw), offset.pitch - player.pitch
    if controls.calm:
        turned, share = 1.0, float(abs(across) + abs(up) > _OWN_TURN)
    else:
        turned += TICK / _TO_MEET + _taking_over(controls)
        share = _EASE * min(turned * _TO_MEET / TICK / _WINDS_UP, 1.0)
    if not (player.led or player.boom):
        player.swing(across * share)
        player.pitch += up * share
    return turned


def _taking_over(controls: Input) -> float:
    walks = bool(controls.forward or controls.right)
    return (abs(controls.yaw) + abs(controls.pitch)) / _OWN_TURN + walks * TICK / _OWN_WALK


@activity("behold")
class LookAt(Timed):
    """For some `seconds`, back the player off until all of a place is in view, and turn them to it.

    The view leans towards what is `beside` it. With `both`, the player is also led round until the two are
    side by side, with the whole of the second in view. A player who walks or looks away takes over, and one
    who has asked for less motion gets a cut. A job leaves alone a player who is away from its object.
    """

    at: PlaceName
    beside: PlaceName | None = None
    both: bool = False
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
        self.overruled += _taking_over(controls)
        if player.led or self.world.shots or self.aim.all_held or self.presence.away:
            return
        share = 1.0 if controls.calm else _EASE * min(self.ticks / _WINDS_UP, 1.0)
        if controls.calm and self.ticks != tick_of(self.seconds * _CUT):
            return
        if player.grounded and not walks:
            self._back_off(share)
        offset, pair = self._middle() - player.eye, self._pair()
        yaw, pitch = view_of(*pair, player.eye) if pair else (offset.yaw, offset.pitch)
        player.swing(shortest_turn(yaw - player.yaw) * share)
        player.pitch = blend(player.pitch, pitch, share)

    def _pair(self) -> tuple[Spot, Spot] | None:
        if not (self.both and self.beside):
            return None
        beside = self.places.spot(self.beside)
        return self.places.spot(self.at), Spot(beside.centre, beside.radius * _BULK, beside.stretch)

    def _middle(self) -> Vec:
        centre = self.places.spot(self.at).centre
        if not self.beside:
            return centre
        eye = self.world.player.eye
        beside = self.places.spot(self.beside).centre - eye
        # At the same distance, so that the lean is a share of the angle between the two.
        return centre.towards(eye + beside * ((centre - eye).length / max(beside.length, 0.1)), _LEAN)

    def _back_off(self, share: float) -> None:
        player, town, way = self.world.player, self.town, self._way(share)
        if share < 1:
            player.velocity = (way * (share / TICK)).at_most(_BRISK) if way.length else player.velocity
        else:
            feet = slid(town, player.feet, way, player.gait)
            floor = town.obstacles.floor_under(feet, player.gait.radius, town.ground(feet))
            player.feet = feet.at_height(floor)

    def _way(self, share: float) -> Vec:
        player, spot = self.world.player, self.places.spot(self.at)
        away = player.feet - spot.centre
        if not (pair := self._pair()):
            return facing(away.yaw) * max(spot.best_seen_from - away.ground_length, 0.0)
        bubble = self.world.bubbles.get(self.role.mission)
        furthest = bubble.full_radius - _INSIDE if bubble else spot.radius + _FURTHEST
        bearing, distance = viewpoint(*pair, player.eye, furthest)
        if share < 1:  # round the thing, and not through it
            bearing = away.yaw + clamp(shortest_turn(bearing - away.yaw), -_ARC, _ARC)
        return facing(bearing) * distance - away.at_height(0)
