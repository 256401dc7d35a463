"""Whose objective the player is shown: the story's, or that of the job which they follow."""

from fabrik.charts.verbs import handed
from fabrik.game.affordances import Aim, Objective
from fabrik.game.geometry import Spot
from fabrik.game.narrative import jobs
from fabrik.game.narrative.titles import announce
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Action, Role, action
from fabrik.game.world import Notice, World

NEW_JOB = "hud.new_job"  # the heading of a notice whose text is a job's name

_NOTICE_SECONDS = 5.0


def job_for(machines: RunningMachines, role: Role) -> str:
    """The job that a machine works for. As in `World.followed`, nothing stands for the story."""
    return jobs.job_of(machines, role.mission) or ""


def follow_next(world: World, machines: RunningMachines) -> None:
    """After the last job comes the story again. A search for a person is given up first."""
    turns = ["", *jobs.listed_jobs(world, machines)]
    at = turns.index(world.followed) if world.followed in turns else 0
    world.followed, world.sought = turns[(at + (not world.sought)) % len(turns)], ""


def follow_owner(world: World, machines: RunningMachines, role: Role) -> None:
    """The player has used something of this machine's."""
    if (job := job_for(machines, role)) in ("", *jobs.open_jobs(machines)):
        follow(world, machines, job)


def follow(world: World, machines: RunningMachines, job: str) -> None:
    """One that the player did not know of is announced."""
    if job and job not in jobs.listed_jobs(world, machines):
        world.found_jobs.append(job)
        announce(world, Notice(NEW_JOB, job, _NOTICE_SECONDS))
    world.followed, world.sought = job, ""


@action("offer_job")
class OfferJob(Action):
    """List the job of this `name` and have the player follow it, if it is open."""

    needs = "machine"
    name: str
    world = handed(World)
    machines = handed(RunningMachines)

    def run(self) -> None:
        if self.name in jobs.open_jobs(self.machines):
            follow(self.world, self.machines, self.name)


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
