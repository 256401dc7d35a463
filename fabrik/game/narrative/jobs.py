"""Jobs and people: machines that run beside the story, and keep what has been done of them."""

from typing import Annotated

from fabrik.charts.verbs import Refers, handed
from fabrik.content.texts import Texts
from fabrik.game.narrative.missions import UNLOCK, Mission
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Activity, activity
from fabrik.game.world import World

MissionName = Annotated[str, Refers("mission")]


class SideMachine(Activity):
    """What the verbs that run a machine beside the story share."""

    needs = "machine"
    name: MissionName
    world = handed(World)
    machines = handed(RunningMachines)

    def start(self) -> None:
        self.machines.set_paused(self.name, paused=False)
        if self.name not in self.world.jobs:
            self.world.jobs.append(self.name)
            self.machines.started(self.name).send(UNLOCK)

    def resume(self) -> None:
        self.start()

    def stop(self) -> None:
        if not any(each.name == self.name and each is not self for each in self.machines.every(SideMachine)):
            self.machines.set_paused(self.name, paused=True)


@activity("job", outcomes=["job.done.{name}"])
class Job(SideMachine):
    """Run a mission beside the story, and send it `unlock` the first time. A finished job stays finished.

    While no state runs it, it is put aside as it is, and its timers start again when one does. One that is
    not `listed` cannot be followed until `offer_job` names it, or the player uses one of its prompts.
    """

    name: MissionName
    listed: bool = True

    def tick(self) -> str | None:
        return f"job.done.{self.name}" if self.machines[self.name].finished else None


@activity("person", outcomes=["person.done.{name}"])
class Person(SideMachine):
    """Run people/NAME.yaml for the placement of that name. It is kept as a job is, but need never end."""

    name: MissionName

    def tick(self) -> str | None:
        return f"person.done.{self.name}" if self.machines[self.name].finished else None


def open_jobs(machines: RunningMachines) -> list[str]:
    """Those that are running and not finished, in the order in which they are written."""
    return [name for name in machines.names_run_by(Job) if not machines[name].finished]


def listed_jobs(world: World, machines: RunningMachines) -> list[str]:
    """The open jobs that the player knows of."""
    known = dict.fromkeys(
        each.name for each in machines.every(Job) if each.listed or each.name in world.found_jobs
    )
    return [name for name in known if not machines[name].finished]


def job_title(job: str, texts: Texts) -> str:
    return texts.by_key.get(f"title.{job}") or texts[job]


def job_of(machines: RunningMachines, name: str) -> str | None:
    """The running job or person that a machine is, or is a part of."""
    mission = machines.roles[name].mission
    if mission in machines.names_run_by(SideMachine):
        return mission
    starter = next((each for each in machines.every(Mission) if each.name == mission), None)
    return job_of(machines, starter.role.name) if starter else None
