"""A save's facts, under a story that may declare others."""

from fabrik.charts.chart import Chart
from fabrik.charts.yaml.nodes import Value


def fitted_facts(saved: dict[str, Value], story: Chart) -> dict[str, Value]:
    """A fact has been renamed if another of its kind has come in its turn."""
    facts, gone = dict(story.facts), [name for name in saved if name not in story.facts]
    come = [name for name in facts if name not in saved]
    renamed = dict(zip(gone, come, strict=True)) if len(gone) == len(come) else {}
    for former, value in saved.items():
        name = renamed.get(former, former)
        if name not in facts or (name != former and type(value) is not type(facts[name])):
            continue
        if name not in story.counters:
            facts[name] = value
        elif isinstance(value, int):
            facts[name] = story.counters[name].clamped(int(value))
    return facts
