"""A finished mission stays finished, and no edit makes the player do it again."""

from collections import Counter
from collections.abc import Iterable, Iterator

from attrs import Factory, define, evolve

from fabrik.charts.chart import State
from fabrik.charts.resuming.outline import ChartOutline, parts_of
from fabrik.charts.resuming.stepping_back import Position
from fabrik.charts.resuming.translation import Translation
from fabrik.charts.snapshot import Snapshot
from fabrik.game.content import Content
from fabrik.game.running_machines import SavedMachine
from fabrik.game.saving.resuming.plan import Plan
from fabrik.game.verb import Role
from fabrik.game.world import World


@define
class FinishedMissions:
    """A story may mean to play a mission twice. So only a wait that the edit has put ahead is let off."""

    names: list[str] = Factory(list)
    _more_waits: Counter[str] = Factory(Counter)

    def compare(self, translation: Translation, position: Position | None) -> None:
        """Count one machine's waits, before and after. With no `position`, it starts again."""
        old, new = translation.old, translation.new
        now = [state.path for state in (*position.kept, *position.entered)] if position else None
        self._more_waits.update(_waits_ahead(new, now))
        if old.whole:
            self._more_waits.subtract(_waits_ahead(old, translation.active))
        elif not translation.gone:
            self._more_waits.subtract(_waits_ahead(new, [state.path for state in translation.kept]))

    def add(self, outline: ChartOutline) -> None:
        """A machine that the save did not have."""
        self._more_waits.update(_waits_ahead(outline, None))

    def keep(self, plan: Plan, world: World, content: Content) -> None:
        """One whose file has gone is remembered, in case it comes back."""
        charts, saved = content.story_and_missions, {each.role.name for each in plan.machines}
        for name in dict.fromkeys(world.finished_early):
            if name in charts and name not in saved:
                ending = [state.path for state in _endings(charts[name].root)]
                plan.machines.insert(1, SavedMachine(Role(name, name, name), Snapshot(ending)))
                plan.mended += [name] * (name in content.benches)
        for name in self.names:
            world.finished_early += [name] * (self._more_waits[name] if name in charts else 1)


def at_its_end(position: Position, outline: ChartOutline) -> Position:
    """Even if its final state is gone, or now has another after it."""
    leaves = [state.path for state in position.kept if not state.substates]
    if outline.is_finished(leaves) and not position.entered:
        return position
    states = [above for state in _endings(position.chart.root) for above in state.lineage]
    return evolve(position.within(states), entering=()) if states else position


def _endings(state: State) -> list[State]:
    if state.kind == "parallel":
        return [each for region in state.substates for each in _endings(region) or [region]]
    return [child for child in state.substates if child.kind == "final"][:1]


def _waits_ahead(outline: ChartOutline, active: list[str] | None) -> Iterator[str]:
    """The missions that the active states wait for, and those that they lead to."""
    paths: Iterable[str] = {"", *(active or ()), *outline.arrivals(active)} & outline.states.keys()
    for call in (call for path in paths for call in outline.states[path].activities):
        for kind, _, name in (each.partition("=") for each in parts_of(call)[2].split(", ")):
            if kind == "mission":
                yield name
