"""A rider who only pedals sets off down the road, whichever way the vehicle was parked."""

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.actors.vehicles.steering import TURNING
from fabrik.game.affordances import Affordances
from fabrik.game.geometry import clamp, shortest_turn
from fabrik.game.input import TICK, Input
from fabrik.game.level.roads import roads_of
from fabrik.game.level.town import Town
from fabrik.game.verb import Activity, activity
from fabrik.game.world import World

_STEERED = 0.25  # radians by which a hand may stray before it counts as steering
_BY_THE_ROAD = 15.0  # metres
_QUICKEST = 1.6 * TURNING * TICK  # more than the vehicle's own, which so stays slow until it has come round


@activity("set_off")
class SetOff(Activity):
    """For the first `seconds` of pedalling, turn the rider's view down the road to the objective.

    It ends as soon as they steer for themselves, and does nothing far from a road.
    """

    needs = "ride"
    seconds: Seconds = 5.0
    pedalled: int = progress(0)  # ticks
    steered: float = progress(0.0)
    world = handed(World)
    town = handed(Town)
    controls = handed(Input)
    affordances = handed(Affordances)

    def tick(self) -> None:
        controls, player, objective = self.controls, self.world.player, self.affordances.objective
        if abs(self.steered) > _STEERED or self.pedalled * TICK >= self.seconds:
            return
        self.steered += controls.yaw - controls.right * 5 * TICK
        if controls.forward <= 0 or controls.jump:
            return
        self.pedalled += 1
        if objective and objective.marker:
            goal = objective.marker.centre
            point = roads_of(self.town).next_point(player.feet, goal, self.affordances.barred)
            if point != goal and (way := point - player.feet).ground_length < _BY_THE_ROAD:
                player.swing(clamp(shortest_turn(way.yaw - player.yaw) * 0.08, -_QUICKEST, _QUICKEST))
