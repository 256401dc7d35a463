"""Whose objective the player is shown: the story's, or that of the job which they follow."""

from fabrik.game.affordances import Aim, Objective
from fabrik.game.geometry import Spot
from fabrik.game.narrative import jobs
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Role
from fabrik.game.world import World


def job_for(machines: RunningMachines, role: Role) -> str:
    """The job that a machine works for. As in `World.followed`, nothing stands for the story."""
    return jobs.job_of(machines, role.mission) or ""


def follow_next(world: World, machines: RunningMachines) -> None:
    """After the last job comes the story again."""
    turns = ["", *jobs.open_jobs(machines)]
    at = turns.index(world.followed) if world.followed in turns else 0
    world.followed = turns[(at + 1) % len(turns)]


def follow_owner(world: World, machines: RunningMachines, role: Role) -> None:
    """The player has used something of this machine's."""
    if (job := job_for(machines, role)) in ("", *jobs.open_jobs(machines)):
        world.followed = job


def drop_closed_job(world: World, machines: RunningMachines) -> None:
    if world.followed and world.followed not in jobs.open_jobs(machines):
        world.followed = ""


def way_to_job(job: str, machines: RunningMachines, aim: Aim, its_object: Spot | None) -> Objective:
    """For a job that has no objective now: its name, and a marker on its first prompt or its object."""
    prompts = (
        target.spot
        for name, target in aim.targets.items()
        if name in machines and job_for(machines, machines.roles[name]) == job
    )
    return Objective(job, next(prompts, its_object), 0.0)
