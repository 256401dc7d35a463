"""The story and its missions with no world, moved one step of a trace at a time."""

from collections.abc import Callable, Mapping

from fabrik.charts import clock
from fabrik.charts.chart import Chart
from fabrik.charts.machine import Machine, Step
from fabrik.charts.trace import wait_of
from fabrik.charts.verbs import Supplies
from fabrik.game.geometry import Vec
from fabrik.game.narrative.jobs import SideMachine
from fabrik.game.narrative.missions import Mission
from fabrik.game.running_machines import STORY, RunningMachines
from fabrik.game.verb import Role
from fabrik.game.world import Player, World
from fabrik.text_encoding import composed


class DryRun:
    """Only the language's own verbs, `mission` and `job` do anything, and no activity causes an event.

    It starts as it is made. An endless loop, there or in a step, raises `ContentError`.
    """

    def __init__(
        self, story_and_missions: Mapping[str, Chart], listener: Callable[[Step], None] | None = None
    ) -> None:
        self._world = World(Player(Vec()), facts=dict(story_and_missions[STORY].facts))
        self.machines = RunningMachines(
            {STORY: story_and_missions[STORY], **story_and_missions},
            {},
            self._supplies_for,
            listener or (lambda _: None),
            self._world.facts,
            only=(Mission, SideMachine),
        )
        self.facts = self.machines.facts
        self.machines.start([], {})
        self._restart_paused_timers()

    def take(self, step: str) -> None:
        """`+SECONDS`, `EVENT` for the story, or `NAME:EVENT`. A paused job hears nothing, as in play."""
        if (seconds := wait_of(step)) is not None:
            self._wait(clock.flicks(seconds))
            return
        machine, event = self._addressed(composed(step))
        if not self.machines.is_paused(machine.name):
            machine.send(event, machine.source_of(event))
            self._restart_paused_timers()

    def _addressed(self, step: str) -> tuple[Machine, str]:
        name, _, event = step.partition(":")
        return (
            (self.machines[name], event) if event and name in self.machines else (self.machines[STORY], step)
        )

    def _wait(self, left: int) -> None:
        """All clocks move together, so that a timer which another machine starts counts from that moment."""
        rung: set[Machine] = set()  # at this moment
        while True:
            awake = list(self.machines.awake())
            dues = {machine: due for machine in awake if (due := machine.next_due) is not None}
            if passing := min([left, *dues.values()]):
                left -= passing
                rung.clear()
                for machine in awake:
                    machine.move_clock(passing)
            ringing = next((machine for machine, due in dues.items() if due == passing), None)
            if ringing is None:
                return
            ringing.ring(first=ringing not in rung)
            rung.add(ringing)
            self._restart_paused_timers()

    def _restart_paused_timers(self) -> None:
        for machine in self.machines:
            if self.machines.is_paused(machine.name):
                machine.restart_timers()

    def _supplies_for(self, role: Role) -> Supplies:
        return {Role: role, World: self._world}
