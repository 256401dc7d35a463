"""Starting a mission, waiting for it, and rolling it back."""

from typing import Annotated

from fabrik.charts.machine import Machine
from fabrik.charts.verbs import Refers, handed
from fabrik.game.narrative import speech
from fabrik.game.narrative.skipping import do_what_lasts
from fabrik.game.running_machines import STORY, RunningMachines
from fabrik.game.verb import Activity, activity
from fabrik.game.world import World

UNLOCK = "unlock"


@activity("mission", outcomes=["mission.done.{name}"])
class Mission(Activity):
    """Start a mission afresh and send it `unlock`. Leaving before it is done rolls it back."""

    needs = "machine"
    name: Annotated[str, Refers("mission")]
    world = handed(World)
    machines = handed(RunningMachines)

    def start(self) -> None:
        """After an edit, the mission may be finished already, or under way with no state waiting."""
        world, machines = self.world, self.machines
        others = (each for each in machines.running(Mission) if each is not self)
        inherited = self.name in world.missions and all(each.name != self.name for each in others)
        world.missions[self.name] = self.key
        if self.name in world.finished_early:
            world.finished_early.remove(self.name)
            do_what_lasts(machines[self.name])
        elif not inherited:
            restart(world, machines[self.name]).send(UNLOCK)

    def resume(self) -> None:
        if self.name in self.world.missions:
            self.world.missions[self.name] = self.key
        else:
            self.start()

    def tick(self) -> str | None:
        return f"mission.done.{self.name}" if self.machines[self.name].finished else None

    def stop(self) -> None:
        abandon(self.world, self.machines, self.name)


def is_done(mission: Machine) -> bool:
    """Whether it has ended or, if it has no end, is at its `goal`."""
    goal = mission.chart.goal
    return mission.finished or (goal is not None and goal in mission and not mission.chart.root.can_complete)


def restart(world: World, mission: Machine) -> Machine:
    """Put it back at its beginning, with its lines unsaid."""
    speech.cancel(world.speech, mission.name)
    world.speech.said.pop(mission.name, None)
    mission.start()
    return mission


def abandon(world: World, machines: RunningMachines, name: str) -> None:
    """Nothing waits for a mission any more. If it is not done, it is rolled back."""
    world.missions.pop(name, None)
    if name in machines and not machines[name].finished:
        restart(world, machines[name])


def under_way(machines: RunningMachines, *, with_paused: bool = False) -> list[Machine]:
    """The story, and the missions and jobs that it runs. A paused job still holds those that it runs."""
    paused = (each for each in machines if with_paused and machines.is_paused(each.name))
    found = [machines[STORY], *paused]
    for machine in found:
        calls = (each.call for each in machine.activities.running)
        names = (each.name for call in calls for each in call.references if each.kind == "mission")
        found += [machines[name] for name in dict.fromkeys(names) if machines[name] not in found]
    return found
