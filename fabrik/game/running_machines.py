"""Every running machine: the story, each mission, and one for each thing that is being used."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from attrs import frozen

from fabrik.charts import clock
from fabrik.charts.chart import Chart, State
from fabrik.charts.facts import Facts
from fabrik.charts.machine import Machine, Step
from fabrik.charts.snapshot import Snapshot
from fabrik.charts.verbs import Supplies
from fabrik.charts.yaml.nodes import Value
from fabrik.game.input import TICK
from fabrik.game.verb import Activity, Role

T = TypeVar("T")

STORY = "game"

_TICK = clock.flicks(TICK)


@frozen
class SavedMachine:
    role: Role
    snapshot: Snapshot


class RunningMachines:
    def __init__(
        self,
        story_and_missions: Mapping[str, Chart],
        interactions: Mapping[str, Chart],
        supplies_for: Callable[[Role], Supplies],
        listener: Callable[[Step], None],
        facts: dict[str, Value],
        only: tuple[type, ...] = (object,),
    ) -> None:
        """`facts` is kept up to date. Of the game's verbs, `only` those of these classes are carried out.

        Each is handed this, besides its supplies.
        """
        self.facts = Facts(facts, self.awake)
        self._paused: set[str] = set()  # missions, with their interactions
        self._story_and_missions, self._interactions = story_and_missions, interactions
        self._supplies_for, self._listener, self._only = supplies_for, listener, only
        self._starting: dict[str, tuple[Snapshot, Iterable[State]]] = {}
        self.roles: dict[str, Role] = {}
        self._machines: dict[str, Machine] = {}
        self.followers: dict[str, Machine] = {}  # by mission
        self._running: dict[object, list[Any]] = {}  # asked for on every tick, and seldom changed
        for name in story_and_missions:
            self._build(Role(name, name, name))

    def __getitem__(self, name: str) -> Machine:
        return self._machines[name]

    def __contains__(self, name: str) -> bool:
        return name in self._machines

    def __iter__(self) -> Iterator[Machine]:
        """The story first. Machines may come and go meanwhile: the gone are skipped, the new wait a turn."""
        now = self._machines
        return (machine for machine in list(now.values()) if now.get(machine.name) is machine)

    def running(self, kind: type[T]) -> list[T]:
        """The activities of one class, the story's first. Those of a paused machine are left out."""
        if kind not in self._running:
            self._running[kind] = [each.activity for m in self.awake() for each in m.activities.of(kind)]
        return self._running[kind]

    def every(self, kind: type[T]) -> list[T]:
        """As `running`, with those of paused machines."""
        if (key := ("every", kind)) not in self._running:
            machines = self._machines.values()
            self._running[key] = [each.activity for m in machines for each in m.activities.of(kind)]
        return self._running[key]

    def names_run_by(self, kind: type[Any]) -> dict[str, None]:
        """The `name` of every activity of one class."""
        if (key := ("names", kind)) not in self._running:
            self._running[key] = [dict.fromkeys(each.name for each in self.every(kind))]
        names: dict[str, None] = self._running[key][0]
        return names

    def set_paused(self, mission: str, *, paused: bool) -> None:
        """A paused machine has no turn, and offers and shows nothing."""
        if paused != (mission in self._paused):
            self._paused ^= {mission}
            self._running.clear()
            self.facts.changed |= not paused  # it may have missed a change

    def is_paused(self, name: str) -> bool:
        return self.roles[name].mission in self._paused

    def awake(self) -> Iterator[Machine]:
        return (machine for machine in self if not self.is_paused(machine.name))

    def having(self, method: str) -> list[Activity]:
        """The activities that have a method of their own by this name."""
        if method not in self._running:
            usual = getattr(Activity, method)
            self._running[method] = [
                v for v in self.running(Activity) if getattr(type(v), method) is not usual
            ]
        return self._running[method]

    def tick(self) -> None:
        """Each machine's timers, and then its activities."""
        for name, machine in list(self._machines.items()):
            if self._machines.get(name) is not machine:  # it has gone meanwhile
                continue
            if self._paused and self.is_paused(name):
                machine.restart_timers()
            else:
                machine.tick(_TICK)

    def start(self, saved: list[SavedMachine], entering: Mapping[str, Iterable[State]]) -> None:
        """Start each machine, or put it where it was saved and then into the states that it is `entering`."""
        self._starting = {each.role.name: (each.snapshot, entering.get(each.role.name, ())) for each in saved}
        for each in saved:
            if each.role.owner:
                self._build(each.role)
        # Backwards, since a machine may set to work those that come after it.
        with self.facts.held():
            for machine in reversed(list(self)):
                if self._machines.get(machine.name) is machine:
                    self.started(machine.name)
        self._starting = {}

    def started(self, name: str) -> Machine:
        """A machine, which is started first if its turn has not come."""
        machine = self._machines[name]
        if not machine.hierarchy.active:
            if name in self._starting:
                machine.restore(*self._starting[name], paused=self.is_paused(name))
            else:
                machine.start()
        return machine

    def saved(self) -> list[SavedMachine]:
        kept = (machine for machine in self if machine not in self.followers.values())
        return [SavedMachine(self.roles[machine.name], machine.snapshot()) for machine in kept]

    def spawn(self, chart: str, title: str, owner: Activity, subject: str = "") -> str:
        """Start an interaction machine, and return its name."""
        name, number = f"{chart}[{title}]", 1
        while name in self:
            number += 1
            name = f"{chart}[{title}#{number}]"
        self._build(Role(name, chart, owner.role.mission, subject, owner.key)).start()
        return name

    def owned_by(self, owner: str) -> list[Machine]:
        return [self._machines[name] for name, role in self.roles.items() if role.owner == owner]

    def dismiss(self, owner: str, chart: str = "") -> None:
        """All that an activity has started, or those of one chart."""
        for machine in self.owned_by(owner):
            if chart in ("", self.roles[machine.name].chart):
                machine.stop()
                del self._machines[machine.name], self.roles[machine.name]

    def start_follower(self, mission: str, chart: Chart, states: list[State]) -> None:
        """A machine with no verbs, whose states are kept in the `World`, so that it needs no snapshot."""
        role = Role(f"{chart.name}[{mission}]", chart.name, mission, owner=mission)
        self.followers[mission] = machine = self._build(role, chart)
        machine.restore(Snapshot([state.path for state in states]))

    def dismiss_follower(self, mission: str) -> None:
        name = self.followers.pop(mission).name
        del self._machines[name], self.roles[name]

    def _build(self, role: Role, chart: Chart | None = None) -> Machine:
        chart = chart or (self._interactions if role.owner else self._story_and_missions)[role.chart]
        self.roles[role.name] = role
        machine = Machine(
            chart,
            {**self._supplies_for(role), RunningMachines: self},
            name=role.name,
            listener=self._listener,
            facts=self.facts,
            only=self._only,
        )
        self._machines[role.name] = machine
        machine.activities.on_change = self._running.clear
        return machine
