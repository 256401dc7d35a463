"""Naming a state from outside, as `machine:path`."""

from fabrik.charts.chart import State
from fabrik.content.caches import content_cache
from fabrik.game.content import Content
from fabrik.game.device.statechart import device_chart
from fabrik.problems import suggestion
from fabrik.text_encoding import composed


@content_cache(16)
def split_state(content: Content, text: str) -> tuple[str, State]:
    """The machine's name and the state. Raises `ValueError` with a sentence that says what to write."""
    name, colon, path = composed(text).rpartition(":")
    if not colon:
        holders = (each for each, chart in content.story_and_missions.items() if chart.matching(path))
        example = " or ".join(f"{each}:{path}" for each in holders) or "pylon:repairing"
        raise ValueError(f"'{text}' names no machine. Write MACHINE:STATE, such as {example}.")
    kind, bracket, _ = name.partition("[")
    devices = (device_chart(it.layout.device).chart for it in content.every_bench if it.layout)
    charts = content.interactions | {it.name: it for it in devices} if bracket else content.story_and_missions
    if kind not in charts:
        raise ValueError(f"there is no machine '{name}'. {suggestion(kind, charts)}")
    found = charts[kind].matching(path)
    if not found:
        names = (state.name for state in charts[kind].states.values() if state.parent)
        raise ValueError(f"{name} has no state '{path}'. {suggestion(path, names)}")
    if len(found) > 1:
        raise ValueError(
            f"{name} has several states '{path}'. Use one of: {', '.join(s.path for s in found)}."
        )
    return name, found[0]
