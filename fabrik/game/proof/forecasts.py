"""Asking every verb of a game for its forecast."""

from collections.abc import Iterator

from fabrik.charts import clock
from fabrik.charts.chart import Chart, State
from fabrik.charts.verbs import Call, Supplies
from fabrik.content.assets import Assets
from fabrik.game.actors.apparatus import scene_of
from fabrik.game.actors.body_control import fit_to_town
from fabrik.game.bodies import Scene
from fabrik.game.check_context import CheckContext
from fabrik.game.content import Content
from fabrik.game.forecast import Forecast, Happening, Where
from fabrik.game.level.places import Places
from fabrik.game.level.town import Town
from fabrik.game.proof.model import GameModel, GameMove
from fabrik.game.repair.starting_parts import fitted_repair
from fabrik.game.repair.work import RepairWork
from fabrik.game.verb import GameVerb, Role
from fabrik.game.world import Player, World

_NEAR_MARKER = 10.0  # metres
_SHOWN, _UNSHOWN = 3, 100  # the cost of a move that an objective leads to, and of one that none does


def forecasts_of(content: Content, charts: list[Chart]) -> dict[Call, Forecast]:
    world = World(Player(content.town.start))
    world.repairs = {name: fitted_repair(bench, None, 0) for name, bench in content.benches.items()}
    fit_to_town(world, content.town)
    everything = [*content.story_and_missions.values(), *content.interactions.values()]
    forecasts = {}
    for chart in charts:
        supplies = _supplies(content, chart, world)
        for state, call in chart.calls():
            if isinstance(call.value, GameVerb):
                context = CheckContext(
                    content.assets, content.performances, everything, (), chart, state, call
                )
                forecast = call.value.supplied(supplies).forecast(context)
                forecasts[call] = forecast or Forecast(tuple(_any_event(chart, state, call)))
    return forecasts


def _supplies(content: Content, chart: Chart, world: World) -> Supplies:
    bench = content.benches.get(chart.name) if chart is content.story_and_missions.get(chart.name) else None
    work = RepairWork(chart.name, bench, world, content.town) if bench else None
    return {
        Role: Role(chart.name, chart.name, chart.name),
        World: world,
        Town: content.town,
        Assets: content.assets,
        Places: Places(content.town, world, work),
        RepairWork: work,
        Scene: scene_of(world, content.town, content.assets, content.benches, content.performances),
    }


def _any_event(chart: Chart, state: State, call: Call) -> Iterator[Happening]:
    for event in (*call.outcomes, *chart.repeating(call)) if call in state.activities else ():
        yield Happening((event.name,), "player")


def weigh(model: GameModel, town: Town) -> None:
    """So that autoplay does as the objectives say, where that leads to the end."""
    marks: dict[State, list[tuple[State, Where]]] = {}
    for use in model.uses.values():
        if use.forecast.marks:
            marks.setdefault(use.state.lineage[-1], []).append((use.state, use.forecast.marks))

    def is_shown(move: GameMove, where: Where) -> bool:
        in_line = (
            each.spot
            for state, each in marks.get(move.state.lineage[-1], ())
            if each.spot and state.is_in_line_with(move.state)
        )
        if where.spot:
            return any((spot.centre - where.spot.centre).length < _NEAR_MARKER for spot in in_line)
        return any(town.obstacles.is_in(where.name, spot.centre) for spot in in_line)

    for move in model.moves:
        if move.by == "time":
            move.cost = 1 + int(clock.seconds(move.length) // 10)
        else:
            move.cost = _SHOWN if not move.where or is_shown(move, move.where) else _UNSHOWN
