"""A player whom an edit to the map has cut off from their objective."""

from fabrik.game.actors.vehicles import steering
from fabrik.game.bodies import Place
from fabrik.game.geometry import Spot, Vec
from fabrik.game.level.pathfinding import Pathfinder
from fabrik.game.level.town import Town
from fabrik.game.world import World


def rescue(world: World, town: Town, goal: Spot) -> None:
    """Routes cross no bridge, so nobody is moved unless a route leads to the goal from the start."""
    routes, player = Pathfinder(town), world.player

    def leads(feet: Vec) -> bool:
        return routes.leads_from(feet, goal.centre, goal.radius + 1.0)

    if leads(player.feet) or not leads(town.start):
        return
    markers = (town.footing(node) for nodes in town.named.values() for node in nodes if node.role == "site")
    refuges = sorted([town.start, *markers], key=lambda point: (point - player.feet).ground_length)
    player.feet, player.velocity = next(filter(leads, refuges)), Vec()
    if ridden := world.vehicles.get(player.body.motion.apparatus):
        steering.put(ridden, Place(player.feet, ridden.yaw))
