"""What the player has chosen in the notebook: a job to follow, or a person to be led to."""

from fabrik.game.affordances import Objective
from fabrik.game.input import Input
from fabrik.game.level.places import Places
from fabrik.game.level.town import Town
from fabrik.game.narrative.following import follow
from fabrik.game.narrative.jobs import listed_jobs
from fabrik.game.running_machines import RunningMachines
from fabrik.game.townsfolk.acquaintances import acquaintances, character_of
from fabrik.game.world import World

_FOUND = 3.0  # metres


def take_the_choice(world: World, machines: RunningMachines, controls: Input) -> None:
    if controls.follow_job:
        for job in ["", *listed_jobs(world, machines)][controls.follow_job - 1 :][:1]:
            follow(world, machines, job)
    if controls.seek:
        for person in acquaintances(world, machines)[controls.seek - 1 :][:1]:
            world.sought = person.who


def way_to_the_sought(world: World, machines: RunningMachines, town: Town) -> Objective | None:
    """It stands in for any other objective, until they are found or are gone."""
    who = world.sought
    is_about = who in machines and who in town.named and town.key(who) not in world.hidden
    spot = Places(town, world, None).spot(who) if is_about else None
    if spot is None or (spot.centre - world.player.eye).length < _FOUND:
        world.sought = ""
        return None
    return Objective(character_of(machines, who).name, spot, 0.0)
