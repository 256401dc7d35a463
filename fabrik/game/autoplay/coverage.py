"""Which states and transitions a game has been through."""

from collections.abc import Iterator

from fabrik.charts import clock
from fabrik.charts.chart import Chart, State, Transition
from fabrik.charts.machine import Step
from fabrik.game.content import Content
from fabrik.game.manager import GameManager
from fabrik.problems import short_path


class Coverage:
    def __init__(self, game: GameManager) -> None:
        self._game = game
        self._seen: set[State | Transition] = set()
        for machine in game.machines:
            self._seen |= machine.hierarchy.active
        game.listeners.append(self._listen)

    def unvisited(self) -> dict[str, list[str]]:
        """The names of the `states` and of the `transitions`."""
        found: dict[str, list[str]] = {"states": [], "transitions": []}
        for thing, name in _everything(self._game.content):
            if thing not in self._seen:
                found["states" if isinstance(thing, State) else "transitions"].append(name)
        return found

    def _listen(self, step: Step) -> None:
        for transition in step.transitions:
            self._seen.update((transition, *transition.source.lineage))
        if step.kind == "moved" and step.machine in self._game.machines:
            self._seen |= self._game.machines[step.machine].hierarchy.active


def _everything(content: Content) -> Iterator[tuple[State | Transition, str]]:
    for chart in (*content.story_and_missions.values(), *content.interactions.values()):
        for state in chart.states.values():
            if state.parent and not state.is_history:
                yield state, f"{chart.name}:{state.path}"
            yield from _transitions(chart, state)


def _transitions(chart: Chart, state: State) -> Iterator[tuple[Transition, str]]:
    choices = [(" ".join(events), choice) for events, choice in state.on]
    choices += [(f"after {clock.seconds(delay):g}", choice) for delay, choice in state.after.items()]
    for cause, choice in (*choices, ("always", state.always), ("done", state.done)):
        for each in choice:
            to = "".join(f" -> {target.path}" for target in each.targets)
            where = f"{short_path(each.location.file)}:{each.location.line}"
            yield each, f"{chart.name}:{state.path or '/'} {cause}{to} ({where})"
