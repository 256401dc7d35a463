"""Finding a trap among the situations that have been walked, and a way into it that replays."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import partial

from attrs import Factory, define

from fabrik.charts.proof.search import Limit, dead_ends, reachable
from fabrik.game.proof.clocks import Bounds
from fabrik.game.proof.goals import Goal
from fabrik.game.proof.graph import Graph
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.model import GameMove
from fabrik.game.proof.rehearsal import Rehearsal
from fabrik.game.proof.space import StateSpace, Way, is_hopeful, is_waiting
from fabrik.game.proof.timing import TimedSituation, Timing, Visit, schedule_to

TRIED = 40  # ways into a trap, of which one must replay

Test = Callable[[Situation], bool]


@define
class Trap:
    """Where a rehearsal ends, a goal is out of reach, or a step never ends, or a test holds."""

    rehearsal: Rehearsal
    dead_end: list[Situation] = Factory(list)  # where that leaves the player, in any order of timers
    from_the_start: bool = False
    race: list[TimedSituation] = Factory(list)  # or else all that they can still get to in time
    certain: bool = True  # or else the rehearsal only comes near it


def script_to(visit: Visit, readings: Bounds) -> list[tuple[GameMove | None, int | None]]:
    return [(way.moves[0] if way else None, time) for way, time in schedule_to(visit, readings) or ()]


def round_after(timing: Timing, start: TimedSituation) -> list[TimedSituation]:
    """The nearest round with no way out in time that a situation leads into, or else all it leads to."""
    nodes = list(timing.nodes.values())
    numbers, onward = {node: number for number, node in enumerate(nodes)}, [list[int]() for _ in nodes]
    for node in nodes:
        for (before, _), way in node.arrivals.items():
            onward[numbers[before]] += [numbers[node]] * way.sure
    among = sorted(reachable([numbers[start]], onward))
    endless = (end for end in dead_ends(among, onward) if nodes[end[0]].alarms)
    return [nodes[number] for number in next(endless, among)]


def first_setback(timing: Timing, race: list[TimedSituation]) -> list[tuple[Visit, Bounds]]:
    """Where a timer first takes a game back to where it has been."""
    turn = {node: number for number, node in enumerate(race)}
    for visit in (each for each in timing.visits if each.node in turn):
        for way in visit.node.alarms:
            after = visit.node.onward.get(way.mover)
            moment = visit.node.at(way, visit.bounds)
            if moment and way.entered and after in turn and after and turn[after] <= turn[visit.node]:
                return [(visit, moment)]
    return []


def _moves_of(path: Iterable[Way]) -> list[tuple[GameMove, None]]:
    return [(move, None) for way in path for move in way.moves]


def _rehearsed(space: StateSpace, graph: Graph, end: int) -> Rehearsal:
    """The way to a situation. Where the clocks bring something else first, it goes on from there."""
    rehearsal, path = Rehearsal(space, []), graph.path_to(end)
    for _ in range(TRIED):
        if not path or rehearsal.play(_moves_of(path)) or rehearsal.situation not in graph.numbers:
            break
        path = graph.path_between(graph.numbers[rehearsal.situation], end)
    return rehearsal


def ways_to(space: StateSpace, graph: Graph, is_bad: Test, limit: Limit) -> list[Trap]:
    """A shortest way to a bad situation, if the clocks allow any."""
    if not (bad := graph.where(is_bad)):
        return list(_timeless_loop(space, graph))
    if is_bad((rehearsal := _rehearsed(space, graph, bad[0])).situation):
        return [Trap(rehearsal)]
    timing = Timing(space, space.ways, graph.is_last, limit)
    timing.explore()
    visits = [visit for visit in timing.visits if is_bad(visit.node.situation)][:TRIED]
    rehearsals = [Rehearsal(space, script_to(visit, visit.bounds)) for visit in visits]
    traps = [Trap(each, certain=is_bad(each.situation)) for each in rehearsals]
    return sorted(traps, key=lambda trap: not trap.certain)[:1] or list(_timeless_loop(space, graph))


def _timeless_loop(space: StateSpace, graph: Graph) -> Iterator[Trap]:
    """Timers of no length that start each other for ever."""
    instant = graph.onward(lambda way: way.moves[0].is_timer and way.forced and not way.length)
    starts = (
        number for number, targets in enumerate(instant) if targets and number in reachable(targets, instant)
    )
    for _, number in zip(range(TRIED), starts, strict=False):
        way = next(way for way, _ in graph.ways[number].values() if way.forced and not way.length)
        if (rehearsal := Rehearsal(space, _moves_of([*graph.path_to(number), way]))).is_endless:
            yield Trap(rehearsal)
            return


def _doomed(space: StateSpace, graph: Graph, goal: Goal) -> set[int]:
    """Situations from which no order of timers leads to the goal."""
    numbers = set(range(len(graph.situations)))
    free = numbers.difference(graph.where(partial(goal.is_owed, space.layout)))
    goals = graph.where(partial(goal.is_reached, space.layout))
    return numbers - graph.leading_to(goals, is_hopeful) - graph.leading_to(free, is_waiting)


def _dead_end(graph: Graph, number: int, lost: set[int]) -> list[Situation]:
    onward = graph.onward(is_hopeful)
    ends = dead_ends(sorted(reachable([number], onward)), onward)
    return [graph.situations[each] for each in next((end for end in ends if end[0] in lost), [number])]


def hopeless(space: StateSpace, graph: Graph, goal: Goal, limit: Limit) -> Iterator[Trap]:
    if not (lost := _doomed(space, graph, goal)):
        return
    from_the_start = 0 not in graph.leading_to(
        graph.where(partial(goal.is_reached, space.layout)), is_hopeful
    )
    if from_the_start:  # then the dead end says more than the step that loses the game
        onward = graph.onward(is_hopeful)
        ends = (end[0] for end in dead_ends(sorted(reachable([min(lost)], onward)), onward) if end[0] in lost)
        suspects = [_arrival(space, graph, number, lost) for number in ends] or [min(lost)]
    else:
        suspects = [
            each for each in sorted(lost) if (parent := graph.parents[each]) and parent[0] not in lost
        ]
    for number in suspects[:TRIED]:
        rehearsal = _rehearsed(space, graph, number)
        if rehearsal.situation not in graph.numbers:
            graph.explore(rehearsal.situation, limit)
            lost = _doomed(space, graph, goal)
        if (end := graph.numbers[rehearsal.situation]) in lost:
            yield Trap(rehearsal, _dead_end(graph, end, lost), from_the_start)


def _arrival(space: StateSpace, graph: Graph, number: int, lost: set[int]) -> int:
    """Back from a dead end, over the last steps that nothing took, such as the end of a line."""
    while (parent := graph.parents[number]) and parent[0] in lost and len(graph.ways[parent[0]]) == 1:
        if len(parent[1].moves) > 1 or space.step(graph.situations[parent[0]], parent[1].moves[0]).taken:
            break
        number = parent[0]
    return number


def settled(space: StateSpace, graph: Graph, goal: Goal, trap: Trap) -> Trap:
    """A race that is lost for good says more where it ends, if waiting leads there."""
    lost, rehearsal = _doomed(space, graph, goal), copy(trap.rehearsal)
    for _ in range(TRIED):
        if (number := graph.numbers.get(rehearsal.situation, -1)) in lost:
            return Trap(rehearsal, _dead_end(graph, number, lost))
        if trap.from_the_start or not rehearsal.wait():
            break
    return trap
