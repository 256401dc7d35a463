"""Every running machine: the story, each mission, and one for each thing that is being used."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import frozen

from fabrik.charts import clock
from fabrik.charts.machine import Machine, Step
from fabrik.charts.snapshot import Snapshot
from fabrik.game import filming, speech
from fabrik.game.input import SIDES, TICK
from fabrik.game.sight import Sight
from fabrik.game.stage import Activity, Stage

if TYPE_CHECKING:
    from fabrik.game.manager import GameManager

T = TypeVar("T")

_TICK = clock.flicks(TICK)


@frozen
class Role:
    name: str  # `pylon`, or `part[relay]`
    chart: str
    mission: str
    subject: str = ""
    owner: str = ""  # for an interaction, the key of the activity that started it


@frozen
class SavedMachine:
    role: Role
    snapshot: Snapshot


@frozen
class Detour:
    machine: str
    gone: tuple[str, ...]  # the saved states
    now: tuple[str, ...]

    def __str__(self) -> str:
        gone, now = (", ".join(f"{self.machine}:{path}" for path in paths) for paths in (self.gone, self.now))
        return f"the saved state {gone} does not exist any more, so play resumes from {now}."


class Ensemble:
    def __init__(self, game: GameManager, listener: Callable[[Step], None]) -> None:
        self._game = game
        self._listener = listener
        self._roles: dict[str, Role] = {}
        self._machines: dict[str, Machine[Stage]] = {}
        self._running: dict[type, list[tuple[Stage, Any]]] = {}  # asked for on every tick, and seldom changed
        for name in game.content.story_and_missions:
            self._build(Role(name, name, name))

    def __getitem__(self, name: str) -> Machine[Stage]:
        return self._machines[name]

    def __contains__(self, name: str) -> bool:
        return name in self._machines

    def __iter__(self) -> Iterator[Machine[Stage]]:
        """The story first. Machines may come and go meanwhile: the gone are skipped, the new wait a turn."""
        return (
            machine
            for machine in list(self._machines.values())
            if self._machines.get(machine.name) is machine
        )

    def running(self, kind: type[T]) -> list[tuple[Stage, T]]:
        """The activities of one class, the story's first."""
        if kind not in self._running:
            self._running[kind] = [
                (machine.stage, running.activity)
                for machine in self._machines.values()
                for running in machine.activities.of(kind)
            ]
        return self._running[kind]

    def showing(self) -> list[tuple[Stage, Activity]]:
        """The activities that have something to add to the sight."""
        if Sight not in self._running:
            self._running[Sight] = [
                each for each in self.running(Activity) if type(each[1]).show is not Activity.show
            ]
        return self._running[Sight]

    def tick(self) -> None:
        """Each machine's timers, and then its activities."""
        for machine in self:
            machine.advance_flicks(_TICK)
            machine.tick()

    def under_way(self) -> list[Machine[Stage]]:
        """The story, and the missions that it is waiting for."""
        machines = [next(iter(self))]
        for machine in machines:
            references = (each for running in machine.activities.running for each in running.call.references)
            machines += [self[each.name] for each in references if each.kind == "mission"]
        return machines

    def start(self, saved: list[SavedMachine]) -> None:
        """Start each machine, or put it where it was saved. What no longer belongs to anything is dropped."""
        snapshots = {each.role.name: each.snapshot for each in saved}
        for each in saved:
            if each.role.owner and self._can_play(each.role):
                self._build(each.role)
        # Backwards, since a machine may set to work those that come after it.
        for machine in reversed(list(self)):
            if machine.hierarchy.active or self._machines.get(machine.name) is not machine:
                continue
            if machine.name in snapshots:
                machine.restore(snapshots[machine.name])
            else:
                machine.start()
        wanted = [machine.name for machine in self.under_way()]
        for name in list(self._game.world.missions):
            if name not in wanted:
                self.abandon(name)
        owners = {running.activity.key for machine in self for running in machine.activities.running}
        for role in list(self._roles.values()):
            if role.owner and role.owner not in owners:
                self.dismiss(role.owner)
        world = self._game.world
        for owner in {each.owner for each in world.speech.queue} | {each.owner for each in world.shots}:
            if owner and owner not in owners and owner not in self:
                filming.cut(world, self._game.content.assets, owner)

    def detours(self, saved: list[SavedMachine]) -> list[Detour]:
        kept = ((self[each.role.name], each.snapshot.active) for each in saved if each.role.name in self)
        lost = (
            (machine, [path for path in paths if path not in machine.chart.states]) for machine, paths in kept
        )
        return [Detour(machine.name, tuple(gone), machine.active) for machine, gone in lost if gone]

    def saved(self) -> list[SavedMachine]:
        return [SavedMachine(self._roles[machine.name], machine.snapshot()) for machine in self]

    def restart(self, name: str) -> None:
        """Put a mission back at its beginning, with its lines unsaid."""
        speech.cancel(self._game.world.speech, name)
        self._game.world.speech.said.pop(name, None)
        self._machines[name].start()

    def abandon(self, name: str) -> None:
        """Nothing waits for a mission any more. If it is not done, it is rolled back."""
        self._game.world.missions.pop(name, None)
        if name in self and not self[name].finished:
            self.restart(name)

    def spawn(self, chart: str, title: str, *, owner: str, mission: str, subject: str = "") -> str:
        """Start an interaction machine, and return its name."""
        name, number = f"{chart}[{title}]", 1
        while name in self:
            number += 1
            name = f"{chart}[{title}#{number}]"
        self._build(Role(name, chart, mission, subject, owner)).start()
        return name

    def owned_by(self, owner: str) -> list[Machine[Stage]]:
        return [self._machines[name] for name, role in self._roles.items() if role.owner == owner]

    def dismiss(self, owner: str) -> None:
        for machine in self.owned_by(owner):
            machine.stop()
            del self._machines[machine.name], self._roles[machine.name]

    def _can_play(self, role: Role) -> bool:
        content = self._game.content
        bench = content.benches.get(role.mission)
        if role.chart not in content.interactions or role.mission not in self:
            return False
        subjects = ("", *SIDES, *content.town.vehicles, *((role.mission, *bench.parts) if bench else ()))
        return role.subject in subjects

    def _build(self, role: Role) -> Machine[Stage]:
        content = self._game.content
        chart = (content.interactions if role.owner else content.story_and_missions)[role.chart]
        stage = Stage(self._game, role.name, role.mission, role.subject)
        self._roles[role.name] = role
        machine = self._machines[role.name] = Machine(chart, stage, name=role.name, listener=self._listener)
        machine.activities.on_change = self._running.clear
        return machine
