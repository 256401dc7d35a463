"""Named values that are responded to and never set, set and never responded to, or too many to draw."""

from collections.abc import Iterator

from fabrik.charts.chart import Chart
from fabrik.charts.yaml.nodes import Location
from fabrik.content.assets import Assets
from fabrik.content.models.named_values import CROPS, MOST_VALUES, POWER, runs_with
from fabrik.game.level.environment_verbs import RESPONDED_TO, SET
from fabrik.game.level.sounds import CONDITIONS
from fabrik.problems import Problem, nearest

_BUILT_IN = (POWER, CROPS)


def problems_of_named_values(charts: list[Chart], assets: Assets) -> Iterator[Problem]:
    """Of the models, only those that have been read are looked at."""
    sets = {each.name: each.location for chart in charts for each in chart.references(SET)}
    awaited = [each for chart in charts for each in chart.references(RESPONDED_TO)]
    drawn = {name: location for name, location in _responses(assets) if name and name not in _BUILT_IN}
    known = [*_BUILT_IN, *sets]

    def never_set(name: str, others: list[str]) -> str:
        fix = nearest(name, others) or f"Add `set_value: {{name: {name}, to: 1}}` to a machine."
        return f"no machine sets the value '{name}', so it stays at 0. {fix}"

    for each in awaited:
        if each.name not in (names := [*known, *CONDITIONS]):
            yield each.location.problem("missing-content", never_set(each.name, names))
    for name, location in drawn.items():
        if charts and name not in known:
            yield location.problem("missing-content", never_set(name, known), "warning")
    heeded = [*_BUILT_IN, *drawn, *(each.name for each in awaited if each.name not in CONDITIONS)]
    for name, location in sets.items():
        if name not in heeded:
            fix = nearest(name, heeded) or "Name it in a model, an `ambience` or a `gate`."
            yield location.problem(
                "missing-content", f"nothing responds to the value '{name}'. {fix}", "warning"
            )
    for name in list(drawn)[MOST_VALUES - len(_BUILT_IN) :][:1]:
        remark = f"with '{name}', models respond to over {MOST_VALUES} values, counting power and crops."
        yield drawn[name].problem("too-large", f"{remark} Let some of them share one.")


def _responses(assets: Assets) -> Iterator[tuple[str, Location]]:
    for model in assets.models_read():
        location = Location(assets.model_file(model.name), 1)
        for node in model.root.walk():
            yield runs_with(node.extras), location
            for material in node.mesh.materials if node.mesh else ():
                yield from ((material.glows_with, location), (material.wilts_without, location))
    for placement in assets.map.placements:
        for each in placement.overrides:
            location = Location(placement.source.file, placement.source["materials"][each.material].line)
            yield from ((each.glows_with, location), (each.wilts_without, location))
