"""What a finished mission does when an edit has put it ahead of the player, and they pass it again."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from fabrik.charts.builtins import Add, Set
from fabrik.charts.chart import Chart, State
from fabrik.charts.machine import Machine
from fabrik.charts.resuming.outline import ChartOutline, outline_of, ways_of
from fabrik.charts.verbs import Call
from fabrik.charts.yaml.nodes import Value
from fabrik.game.verb import Action


def do_what_lasts(mission: Machine) -> None:
    """To the town and the facts, which the story may have undone. The proof counts on it, as on playing."""
    chart, facts = mission.chart, mission.facts
    for call in _on_the_way_to(chart, mission.active[0]):
        match call.value:
            case Action(lasts=True) as action:
                action.supplied(mission.supplies or {}).run()
            case Set(values):
                for name in values.keys() & facts.values.keys():
                    facts.set(name, values[name])
            case Add(amounts):
                for name in amounts.keys() & facts.values.keys():
                    facts.set(name, chart.counters[name].added(facts.values[name], amounts[name]))


def change_the_town(mission: Machine) -> None:
    """As the way to where it is would have. It may have been saved on a way that is there no longer."""
    for call in _on_the_way_to(mission.chart, mission.active[0]):
        if isinstance(call.value, Action) and call.value.lasts:
            call.value.supplied(mission.supplies or {}).run()


def facts_set_on_the_way(chart: Chart, leaves: Iterable[str]) -> dict[str, Value]:
    """By each `set` that no way to those states avoids."""
    verbs = (call.value for leaf in leaves for call in _on_the_way_to(chart, leaf))
    pairs = (pair for verb in verbs if isinstance(verb, Set) for pair in verb.values.items())
    return {name: value for name, value in pairs if name in chart.facts}


def passed_by(mission: Machine) -> list[State]:
    """The states on the shortest way to where it is, which it has left."""
    outline, paths = outline_of(mission.chart), list[str]()
    arrivals, path = outline.arrivals(), mission.active[0]
    while path in arrivals:
        path, way = arrivals[path]
        paths[:0] = outline.entered_by(path, way)
    return [state for path in dict.fromkeys(paths) if (state := mission.chart.states[path]) not in mission]


def take_back_counts(chart: Chart, end: str, facts: dict[str, Value]) -> None:
    """Those that `do_what_lasts` will add, so that nothing is counted twice."""
    for add in (call.value for call in _on_the_way_to(chart, end) if isinstance(call.value, Add)):
        for name in add.amounts.keys() & facts.keys():
            facts[name] = chart.counters[name].added(facts[name], -add.amounts[name])


def _on_the_way_to(chart: Chart, end: str) -> Iterator[Call]:
    """The shortest way's actions. It may not be the player's, so a fact changes only as on every way."""
    outline, calls = outline_of(chart), list[Call]()
    arrivals, path = outline.arrivals(), end
    while path in arrivals:
        path, way = arrivals[path]
        calls[:0] = _run_by(chart, outline, path, way)

    def can_be_avoided(call: Call) -> bool:
        def avoids(path: str, way: str) -> bool:
            return all(each.value != call.value for each in _run_by(chart, outline, path, way))

        states = {
            path: evolve(state, ways={way: to for way, to in state.ways.items() if avoids(path, way)})
            for path, state in outline.states.items()
        }
        return end in evolve(outline, states=states).arrivals()

    return (call for call in calls if not (isinstance(call.value, Set | Add) and can_be_avoided(call)))


def _run_by(chart: Chart, outline: ChartOutline, path: str, way: str) -> list[Call]:
    entries = [call for each in outline.entered_by(path, way) for call in chart.states[each].entry]
    if not (transition := ways_of(chart.states[path]).get(way)):
        return entries
    left = (each for each in transition.source.lineage if each.is_inside(transition.domain))
    return [*(call for each in left for call in each.exit), *transition.actions, *entries]
