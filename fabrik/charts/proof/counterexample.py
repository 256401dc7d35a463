"""Turning a path through situations into steps for `fabrik trace`, and trying them on the real machine."""

from collections import Counter, deque

from fabrik.charts import clock, selection
from fabrik.charts.proof.moves import Move
from fabrik.charts.proof.search import Walk
from fabrik.charts.proof.steps import Cancel
from fabrik.charts.proof.timers import Alarm
from fabrik.charts.trace import trace, wait_step
from fabrik.problems import ContentError

Path = list[tuple[Move, int]]

_MARGINS = [clock.flicks(seconds) for seconds in (0.1, 0.001, 0.00001)]  # by which "before" is before
_VISITS = 12  # how many ways into one situation are tried
_TRIES = 3000


def steps_of(walk: Walk, path: Path) -> list[str] | None:
    """The path's events, with waits that make its timers fire where it has them. None if no waits can."""
    if (constraints := _constraints(walk, path)) is None:
        return None
    solutions = (_solve(constraints, len(path) + 1, margin) for margin in _MARGINS)
    if not (times := next(filter(None, solutions), None)):
        return None
    steps: list[str] = []
    for (move, _), before, now in zip(path, times, times[1:], strict=False):
        is_event = isinstance(move.cause, str)
        if now > before or not (is_event or (steps and steps[-1].startswith("+"))):
            steps.append(wait_step(now - before))
        if isinstance(move.cause, str):
            steps.append(move.cause)
    return steps


def _constraints(walk: Walk, path: Path) -> list[tuple[int, int, int, bool]] | None:
    """Each says that one step is at least so long after another, or if strict, longer. 0 is the start."""
    moves = walk.moves
    pending: list[tuple[Alarm, int]] = []  # with the step that started each, in the order of starting
    constraints = []
    rang: set[int] = set()
    bits, script = moves.start()
    for at, (move, number) in enumerate(path, 1):
        for change in moves.schedules.changes(script):
            if isinstance(change, Cancel):
                pending = [each for each in pending if not change.stops(each[0])]
            else:
                pending.append((change, at - 1))
        constraints.append((at, at - 1, 0, False))
        ringing = [*(alarm for alarm, _ in pending), move.cause].index(move.cause)
        # Of alarms that are due together, the one that started first rings first, and all before any event.
        # But a timer of no length that an event has started rings only at the next wait.
        for index, (alarm, began) in enumerate(pending):
            awaits_a_wait = not alarm.delay and ringing == len(pending) and began not in rang
            constraints.append((began, at, -alarm.delay, index < ringing and not awaits_a_wait))
        if not isinstance(move.cause, str):
            if ringing == len(pending):
                return None
            rang.add(at)
            constraints.append((at, pending.pop(ringing)[1], move.cause.delay, False))
        if at < len(path):  # the last step may be one that never ends
            bits, script = walk.situations[number], moves.result(move, bits)[2]
    return constraints


def _solve(constraints: list[tuple[int, int, int, bool]], steps: int, margin: int) -> list[int] | None:
    """The earliest times that fit (Bellman-Ford)."""
    times = [0] * steps
    for _ in range(min(steps, 60) + 1):
        before = times.copy()
        for later, earlier, gap, strict in constraints:
            times[later] = max(times[later], times[earlier] + gap + margin * strict)
        if times[0]:
            return None
        if times == before:
            return times
    return None


def replayed(walk: Walk, path: Path) -> list[str] | None:
    """The path's steps, if they bring the real machine to where the path ends."""
    steps = steps_of(walk, path)
    if steps is None:
        return None
    chart, moves = walk.moves.chart, walk.moves
    try:
        real = trace(chart, steps)[-1]
    except ContentError:
        return None
    # The last wait also rings whatever else is due at that moment.
    ends = [walk.situations[path[-1][1] if path else 0]]
    for bits in ends:
        now = moves.at(bits)
        states = selection.active_in(chart.root, now)
        active = tuple(each.path for each in states if each.parent and not each.substates)
        if (active, {name: now.var(name) for name in real.vars}) == (real.active, real.vars):
            return steps
        if steps and steps[-1].startswith("+") and len(ends) < _TRIES:
            sure = [move for move, dependable in moves.alarms(bits) if dependable]
            ends += [other for move, other, _ in moves.successors(bits) if move in sure and other not in ends]
    return None


def any_replay(walk: Walk, ends: set[int]) -> tuple[int, list[str]] | None:
    """When the shortest way cannot be timed: a shortest of those that can, to any of some situations."""
    visits: Counter[int] = Counter()
    waiting = deque[Path]([[]])
    while waiting and len(visits) < _TRIES and not walk.limit.expired():
        path = waiting.popleft()
        number = path[-1][1] if path else 0
        if visits[number] >= _VISITS or steps_of(walk, path) is None:
            continue
        visits[number] += 1
        if number in ends and (steps := replayed(walk, path)) is not None:
            return number, steps
        for move, bits, script in walk.moves.successors(walk.situations[number]):
            if script or bits != walk.situations[number]:
                waiting.append([*path, (move, walk.numbers[bits])])
    return None
