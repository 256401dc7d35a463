"""A save's facts, under a story that may declare others."""

from collections.abc import Iterable

from fabrik.charts.builtins import Set
from fabrik.charts.chart import Chart, typed
from fabrik.charts.resuming.stepping_back import Position
from fabrik.charts.yaml.nodes import Value
from fabrik.game.content import Content
from fabrik.game.narrative.skipping import facts_set_on_the_way
from fabrik.game.running_machines import STORY, SavedMachine


def move_between_vars_and_facts(facts: dict[str, Value], saved: list[SavedMachine], content: Content) -> None:
    """A var that has been made a fact of the same name keeps its value, and so does the reverse."""
    charts = content.story_and_missions
    declared, moved = charts[STORY].facts, set[str]()
    for each in (each for each in saved if each.role.name in charts):
        own, now = each.snapshot.vars, charts[each.role.name].vars
        for name in own.keys() & (declared.keys() - facts.keys()):
            facts[name] = own.pop(name)
        for name in (now.keys() - own.keys()) & (facts.keys() - declared.keys()):
            own[name] = facts[name]
            moved.add(name)
    for name in moved:
        del facts[name]


def fitted_facts(
    saved: dict[str, Value], content: Content, positions: Iterable[Position] = ()
) -> dict[str, Value]:
    """A fact has been renamed if another of its kind has come in its turn.

    One that is new is as the machines would have set it on their way to their `positions`.
    """
    story = content.story_and_missions[STORY]
    charts = *content.story_and_missions.values(), *content.interactions.values()
    facts, gone = dict(story.facts), [name for name in saved if name not in story.facts]
    come = [name for name in facts if name not in saved]
    renamed = dict(zip(gone, come, strict=True)) if len(gone) == len(come) else {}
    for each in positions if come else ():
        leaves = [state.path for state in (*each.kept, *each.entered) if not state.substates]
        facts |= {
            name: value for name, value in facts_set_on_the_way(each.chart, leaves).items() if name in come
        }
    given = _values_given(charts)
    for former, value in saved.items():
        name = renamed.get(former, former)
        if name not in facts or (name != former and type(value) is not type(facts[name])):
            continue
        if counter := story.counters.get(name):
            facts[name] = counter.clamped(int(value)) if isinstance(value, int) else facts[name]
        elif (name, typed(value)) in given:
            facts[name] = value
        elif isinstance(facts[name], bool):
            facts[name] = bool(value)
    return facts


def _values_given(charts: Iterable[Chart]) -> set[tuple[str, tuple[Value, bool]]]:
    pairs = (pair for chart in charts for each in chart.verbs(Set) for pair in each.values.items())
    return {(name, typed(value)) for name, value in pairs}
