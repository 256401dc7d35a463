"""How the proof's remarks name states, moves and places, and what they say of a race."""

from functools import cache

from fabrik.charts import clock
from fabrik.charts.chart import State
from fabrik.charts.proof.search import reachable
from fabrik.charts.yaml.nodes import Location
from fabrik.game.forecast import Where
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.model import GameModel, GameMove
from fabrik.game.proof.space import StateSpace, Way
from fabrik.game.proof.timing import TimedSituation

Reason = tuple[Location | None, str]  # with where to mend it, if not in the stuck state itself


def state_name(model: GameModel, state: State) -> str:
    chart = model.chart(state)
    return state.title if chart is model.story or not state.parent else f"{chart.name}:{state.path}"


def move_name(model: GameModel, move: GameMove) -> str:
    if move.is_timer and not move.events:
        return f"the {clock.seconds(move.length):g} s timer of {state_name(model, move.state)}"
    return move.events[-1] if move.events else "a walk" if move.where else "an event that is lost"


def place_name(where: Where) -> str:
    return (
        f"the zone '{where.name}'"
        if not where.spot
        else where.name
        if " " in where.name
        else f"'{where.name}'"
    )


def race_lost(space: StateSpace, race: list[TimedSituation]) -> tuple[State, Reason] | None:
    """An alarm that never rings in a race, or else a move for which there is no time."""
    model, inside = space.layout.model, set(race)
    taken = {key for node in race for key in node.arrivals if key[0] in inside}
    rung = {mover for _, mover in taken}

    def stops(rival: Way, own: Way) -> bool:
        stays = any(way.mover is own.mover for way in space.ways(rival.after))
        return own.sure and own.after != rival.after and (own.is_undone_by(rival) or not stays)

    numbers = {node.situation: number for number, node in enumerate(race)}
    onward = [[numbers[way.after] for way in node.ways if way.after in numbers] for node in race]

    @cache
    def leads_to(situation: Situation) -> set[int]:
        return set(reachable([numbers[situation]], onward)) if situation in numbers else set()

    def sets_back(rival: Way, node: TimedSituation) -> bool:
        return numbers[node.situation] in leads_to(rival.after)

    pairs = [
        (own, rival, node)
        for node in race
        for rival in node.alarms
        if (node, rival.mover) in taken
        for own in node.ways
        if own is not rival and stops(rival, own)
    ]
    pairs.sort(
        key=lambda pair: (
            not pair[1].moves[0].is_timer,
            not sets_back(pair[1], pair[2]),
            pair[0].forced and pair[0].length < pair[1].length,
            not pair[0].entered,
            pair[0].forced and pair[0].mover in rung,
            not pair[0].forced,
        )
    )
    if not pairs:
        return None
    late, first = (way.moves[0] for way in pairs[0][:2])
    name = move_name(model, late)
    if late.by != "time":
        deed = f"get to {place_name(late.where)} for" if late.where else "bring about"
        cause = f"They have no time to {deed} {name}"
    elif late.events:
        cause = f"{name} takes {clock.seconds(late.length):.3g} s, and does not come in time"
    else:
        cause = f"T{name[1:]} does not fire in time"
    fix = "Allow more time, or remove that way out."
    return first.state, (first.location, f"{cause}, because {move_name(model, first)} comes first. {fix}")
