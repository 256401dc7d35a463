"""From a save to a plan: recognise what was renamed, and put each machine where it is to go on."""

from collections import Counter

from attrs import evolve

from fabrik.charts.chart import Chart
from fabrik.charts.proof.restored import RestoredProof
from fabrik.charts.proof.search import Limit
from fabrik.charts.resuming.stepping_back import Position, least_step_back
from fabrik.charts.resuming.translation import Translation
from fabrik.game.content import Content
from fabrik.game.narrative.jobs import SideMachine
from fabrik.game.narrative.missions import Mission
from fabrik.game.narrative.skipping import take_back_counts
from fabrik.game.running_machines import STORY, SavedMachine
from fabrik.game.saving.resuming import checkpoints, leftovers
from fabrik.game.saving.resuming.facts import fitted_facts, move_between_vars_and_facts
from fabrik.game.saving.resuming.finished_missions import FinishedMissions, at_its_end
from fabrik.game.saving.resuming.mend import Mend
from fabrik.game.saving.resuming.outlines import ContentOutline, content_outline, outline_data
from fabrik.game.saving.resuming.plan import Detour, Plan
from fabrik.game.saving.resuming.renames import NewNames
from fabrik.game.saving.snapshots import SavedGame, structured
from fabrik.game.verb import Role


def is_edited(saved: SavedGame, content: Content) -> bool:
    """Whether the content is other than that which a save was made with."""
    facts = saved.world.facts
    return _has_another_outline(saved, content) or fitted_facts(facts, content) != facts


def _has_another_outline(saved: SavedGame, content: Content) -> bool:
    return saved.outline != outline_data(content, (each.role for each in saved.machines))


def plan_for(saved: SavedGame, content: Content, mend: Mend, limit: Limit | None) -> Plan:
    """The save's world is changed to suit. Under the content that it was made with, nothing changes."""
    return _Planner(saved, content, mend, limit).plan()


class _Planner:
    def __init__(self, saved: SavedGame, content: Content, mend: Mend, limit: Limit | None) -> None:
        self._saved, self._world, self._content, self._limit = saved, saved.world, content, limit
        self._new = self._old = content_outline(content)
        if _has_another_outline(saved, content):
            self._old = structured(saved.outline, ContentOutline)
        self._names = NewNames.since(self._old, saved.world, content)
        self._mend, self._plan, self._finished = mend, Plan(gifts=mend.gifts), FinishedMissions()
        self._keys: dict[str, str] = {}  # of the activities that go on, and of machines, by the old

    def plan(self) -> Plan:
        world, content, plan = self._world, self._content, self._plan
        move_between_vars_and_facts(world.facts, self._saved.machines, content)
        roles = [self._names.role(each.role, world, content) for each in self._saved.machines]
        for each, role in zip(self._saved.machines, roles, strict=True):
            if not each.role.owner and each.role.name != STORY:
                active, old = tuple(each.snapshot.active), self._old.of(each.role)
                if old and old.is_finished(active):
                    self._finished.names.append(role.name if role else each.role.name)
                elif each.role.name in world.missions:
                    plan.under_way.append(Detour(role.name if role else each.role.name, active, gone=False))
        self._names.apply(world)
        plan.map_edited = self._old.layout not in ("", self._new.layout)
        for each, role in zip(self._saved.machines, roles, strict=True):
            if role and (not role.owner or role.owner in self._keys):
                self._add(each, evolve(role, owner=self._keys.get(role.owner, "")))
        for name in self._new.machines.keys() - set(self._names.missions.values()):
            self._finished.add(self._new.machines[name])
        for name, bench in content.benches.items():
            if self._old.places.get(bench.key) != self._new.places[bench.key] and not self._old.guessed:
                plan.edited.add(name)
        plan.finished = self._finished.names
        let_off = Counter(world.finished_early)
        self._finished.keep(plan, world, content)
        self._keep_the_jobs()
        self._fit_the_facts(Counter(world.finished_early) - let_off)
        leftovers.clear(plan, self._keys, self._finished.names, world, content)
        checkpoints.mend_the_chapter(plan, world, content)
        return plan

    def _fit_the_facts(self, let_off: Counter[str]) -> None:
        """A finished mission that is ahead of the player again will count again when they pass it."""
        world, positions = self._world, self._plan.positions
        world.facts = fitted_facts(world.facts, self._content, positions.values())
        charts = self._content.story_and_missions.values()
        awaited = {each.name for chart in charts for each in chart.verbs(Mission)} & positions.keys()
        for name in filter(awaited.__contains__, let_off.elements()):
            take_back_counts(positions[name].chart, positions[name].kept[-1].path, world.facts)
        world.facts.update(self._mend.values_for(""))

    def _keep_the_jobs(self) -> None:
        """An edit may have made a job of a mission, or a mission of a job."""
        world, charts = self._world, self._content.story_and_missions.values()
        jobs = [each.name for chart in charts for each in chart.verbs(SideMachine)]
        for name in (name for name in world.jobs if name not in jobs):
            if name in self._finished.names:
                world.finished_early += [name] * (name not in world.finished_early)
            else:
                world.missions[name] = ""
        begun = dict.fromkeys([*world.jobs, *world.missions, *self._finished.names])
        world.jobs = [name for name in begun if name in jobs]
        world.missions = {name: key for name, key in world.missions.items() if name not in jobs}
        world.finished_early = [name for name in world.finished_early if name not in jobs]

    def _add(self, saved: SavedMachine, role: Role) -> None:
        chart = (self._content.interactions if role.owner else self._content.story_and_missions)[role.chart]
        old, new, snapshot = self._old.of(saved.role), self._new.of(role), saved.snapshot
        if old is None or new is None:
            raise ValueError(f"this save is damaged: it has no outline of {saved.role.name}. Use another.")
        self._keys[saved.role.name] = role.name
        sure = not self._old.guessed
        is_stepped_back = role.name in self._mend.steps_back
        is_same = sure and old == new and saved.role == role and old.states.keys() >= set(snapshot.active)
        if is_same and not is_stepped_back:
            self._keys |= {key: key for key in snapshot.activities}
            self._put(role, Position(chart, role.name, snapshot))
            return
        old = self._names.outline(old)
        translation = Translation(snapshot, old, new, chart, (saved.role.name, role.name), sure=sure)
        known = checkpoints.passed_in(chart, new, self._finished.names, self._world) if not role.owner else []
        translated = translation.position(known)
        if not role.owner and role.name in self._finished.names and old.whole:
            position: Position | None = at_its_end(translated, new)
        elif role.owner and self._limit and not chart.facts_used():
            # The proof of the whole game takes an interaction on trust, once it is proven from its start.
            position = least_step_back(translated, new, RestoredProof(chart, role.name, self._limit))
        elif not role.owner and (self._has_begun(role.name) or not self._is_awaited(role.name)):
            position = self._mend.steps_back.get(role.name, translated)
            if translation.gone or is_stepped_back:
                leaves = tuple(snapshot.active)
                self._plan.moved.append(Detour(role.name, leaves, gone=bool(translation.gone)))
        else:  # it starts afresh when its turn comes
            position = translated
        if (sure and old != new) or position is not translated or translated.entered:
            self._plan.edited.add(role.mission)
        self._finished.compare(translation, position)
        if position is None:
            self._start_again(role)
            return
        self._keys |= {
            old: key for old, key in translation.keys.items() if key in position.snapshot.activities
        }
        self._put(role, position)

    def _put(self, role: Role, position: Position) -> None:
        snapshot = position.snapshot
        given = evolve(snapshot, vars=snapshot.vars | dict(self._mend.values_for(role.name)))
        self._plan.machines.append(SavedMachine(role, given))
        self._plan.positions[role.name] = position

    def _start_again(self, role: Role) -> None:
        """An interaction is started by the verb that finds it missing, and a mission by the wait for it."""
        if not role.owner:
            self._world.missions.pop(role.name, None)
            self._world.jobs = [name for name in self._world.jobs if name != role.name]

    def _has_begun(self, name: str) -> bool:
        return name in self._world.missions or name in self._world.jobs

    def _is_awaited(self, name: str) -> bool:
        charts: list[Chart] = list(self._content.story_and_missions.values())
        return any(each.name == name for chart in charts for each in chart.references("mission"))
