"""Which situations can be reached with the clocks running, and from which readings a goal still can be.

It is asked only about a game whose end depends on what comes first.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator

from attrs import Factory, define, frozen

from fabrik.charts import clock
from fabrik.charts.proof.search import Limit, LimitError
from fabrik.game.proof import clocks
from fabrik.game.proof.clocks import GRAIN, Bounds, rearranged, within
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.space import MoveMaker, StateSpace, Successors, Way, loop_in
from fabrik.game.proof.start_order import Order, comes_first

_MARGIN = clock.flicks(0.1)  # by which the player must beat a timer that would stop them
_LONGEST_WALK = clock.flicks(300)


@define(eq=False)
class TimedSituation:
    """A situation. Its clocks, from 1 on, say how long each of its `alarms` has been running."""

    situation: Situation
    order: Order
    ways: list[Way]
    alarms: list[Way]
    paused: frozenset[str]  # jobs
    visits: list["Visit"] = Factory(list)
    arrivals: dict[tuple["TimedSituation", MoveMaker], Way] = Factory(dict)
    onward: dict[MoveMaker, "TimedSituation"] = Factory(dict)

    def clock_of(self, mover: MoveMaker) -> int | None:
        return next((number for number, each in enumerate(self.alarms, 1) if each.mover is mover), None)

    def is_visited(self, readings: Bounds) -> bool:
        return any(clocks.includes(each.bounds, readings) for each in self.visits)

    def running(self, bounds: Bounds | None) -> Bounds | None:
        for number, alarm in enumerate(self.alarms, 1):
            bounds = within(bounds, number, 0, alarm.length)
        return bounds

    def carried(self, way: Way, after: "TimedSituation") -> list[int | None]:
        """For each clock after a way, the one here that it goes on from, or 0 if it starts.

        No clock is kept for a paused job, so one that goes on after a pause may read anything: None.
        """

        def source(alarm: Way) -> int | None:
            if (move := alarm.goes_on_from(way)) is None:
                return 0
            return None if move.machine in self.paused and move.outlasts_a_pause else self.clock_of(move) or 0

        return list(map(source, after.alarms))

    def at(self, way: Way, bounds: Bounds | None, *, loosely: bool = False) -> Bounds | None:
        """The readings at which a way can be taken. `loosely`, a line may end at any time."""
        move, own = way.moves[0], self.clock_of(way.mover)
        is_free = own is None or (loosely and move.loose)
        bounds = bounds if own is None or is_free else within(bounds, own, least=way.length)
        for number, other in enumerate(self.alarms, 1):
            if (is_free or move.loose) and other.moves[0].is_timer and other.length:  # a line has no tie
                bounds = within(bounds, number, most=other.length - GRAIN)
            elif not is_free and comes_first(other.moves[0], move, self.order):
                bounds = within(bounds, number, most=other.length - 1)
        return bounds


@frozen(eq=False)
class Visit:
    node: TimedSituation
    bounds: Bounds
    parent: "tuple[Visit, Way] | None"


@frozen(eq=False)
class Window:
    """Readings from which the goal can be reached by taking a `way` at the right `moment`.

    Both have one more clock, which is below zero while the player is still on the way to their `next` move.
    """

    bounds: Bounds
    way: Way | None = None
    moment: Bounds | None = None
    next: Way | None = None


class Timing:
    def __init__(
        self, space: StateSpace, successors: Successors, is_last: Callable[[Situation], bool], limit: Limit
    ) -> None:
        self._space, self._successors, self._is_last, self._limit = space, successors, is_last, limit
        self.nodes: dict[tuple[Situation, Order], TimedSituation] = {}
        self.visits: list[Visit] = []  # breadth first
        self._work = 0

    def node(self, situation: Situation, order: Order) -> TimedSituation:
        if (key := (situation, order)) not in self.nodes:
            layout, ways = self._space.layout, [] if self._is_last(situation) else self._successors(situation)
            alarms = [way for way in ways if way.forced and way.mover is way.moves[0]]
            paused = (
                job for job in layout.jobs if not loop_in(situation) and layout.is_paused(situation, job)
            )
            self.nodes[key] = TimedSituation(situation, order, ways, alarms, frozenset(paused))
        return self.nodes[key]

    def after(self, node: TimedSituation, way: Way) -> TimedSituation:
        if way.mover not in node.onward:
            order = self._space.start_order.after(node.order, way.timed, way.after, way.mover)
            node.onward[way.mover] = self.node(way.after, order)
        return node.onward[way.mover]

    def explore(self) -> None:
        """From the start. Raises `LimitError`."""
        space = self._space
        node = self.node(start := space.start(), space.start_order.after((), space.first_timed, start))
        self.explore_from(node, clocks.zeros(len(node.alarms)))

    def explore_from(self, node: TimedSituation, readings: Bounds) -> None:
        """Raises `LimitError`."""
        done = len(self.visits)
        self._visit(node, readings, None)
        while done < len(self.visits):
            visit = self.visits[done]
            done += 1
            for way in visit.node.ways:
                if moment := visit.node.at(way, visit.bounds, loosely=True):
                    after = self.after(visit.node, way)
                    after.arrivals[visit.node, way.mover] = way
                    self._visit(after, rearranged(moment, visit.node.carried(way, after)), (visit, way))

    def _visit(self, node: TimedSituation, entry: Bounds, parent: tuple[Visit, Way] | None) -> None:
        """A line may be held up for any time, so its clock says nothing."""
        self._count(len(node.visits))
        sources = [None if each.moves[0].loose else number for number, each in enumerate(node.alarms, 1)]
        bounds = node.running(rearranged(clocks.later(entry), sources))
        if bounds and not any(clocks.includes(each.bounds, bounds) for each in node.visits):
            node.visits = [each for each in node.visits if not clocks.includes(bounds, each.bounds)]
            node.visits.append(visit := Visit(node, bounds, parent))
            self.visits.append(visit)

    def _count(self, comparisons: int) -> None:
        self._work += 1 + comparisons // 20
        if self._work > self._limit.situations or self._limit.expired():
            raise LimitError

    def windows(
        self,
        is_goal: Callable[[Situation], bool],
        counts: Callable[[Way], bool],
        effort: Callable[[TimedSituation, Way, Way], int],
        *,
        hopefully: bool = False,
    ) -> dict[TimedSituation, list[Window]]:
        """The nearest to the goal first. `effort` is how long a player's move takes after another.

        What goes on after a pause is taken to start again or, `hopefully`, to be as far on as is best.
        """
        found: dict[TimedSituation, list[Window]] = defaultdict(list)
        reached = {
            node: rearranged(
                clocks.hull(each.bounds for each in node.visits), [*range(1, len(node.alarms) + 1), None]
            )
            for node in self.nodes.values()
            if node.visits
        }  # timers that keep in step leave most readings out, and with them most windows
        waiting: deque[tuple[TimedSituation, Window]] = deque()
        winning: dict[tuple[TimedSituation, MoveMaker], list[Bounds]] = defaultdict(
            list
        )  # the moments at which each alarm is
        tied: dict[TimedSituation, list[tuple[Way, Bounds, Way | None]]] = defaultdict(list)

        def add(node: TimedSituation, way: Way | None, moment: Bounds | None, following: Way | None) -> None:
            self._count(len(found[node]))
            walk = len(node.alarms) + 1
            bounds = moment and within(node.running(clocks.earlier(moment)), walk, least=-_longest(following))
            bounds = clocks.common(bounds, reached[node]) if node in reached else bounds
            following = following if node.alarms else None
            known = (
                each
                for each in found[node]
                if each.next is None or (following and each.next.mover is following.mover)
            )
            if bounds and not any(clocks.includes(each.bounds, bounds) for each in known):
                found[node].append(window := Window(bounds, way, moment, following))
                waiting.append((node, window))

        for node in self.nodes.values():
            if is_goal(node.situation):
                add(
                    node,
                    None,
                    node.running(rearranged(clocks.zeros(0), [None] * (len(node.alarms) + 1))),
                    None,
                )
        while waiting:
            after, window = waiting.popleft()
            for (node, _), way in after.arrivals.items():
                if not counts(way) or not (moment := _before(node, way, after, window, effort, hopefully)):
                    continue
                if node in reached and not (moment := clocks.common(moment, reached[node])):
                    continue
                if node.clock_of(way.mover) is None:
                    add(node, way, moment, way)
                    continue
                alone = rearranged(moment, range(1, len(node.alarms) + 1))
                is_news = not any(clocks.includes(each, alone) for each in winning[node, way.mover])
                winning[node, way.mover] += [alone] * is_news
                tied[node].append((way, moment, window.next))
                for each in tied[node][:] if is_news else tied[node][-1:]:
                    pieces = clocks.without(each[1], _lost_ties(node, each[0], each[1], winning))
                    if pieces == [each[1]]:
                        tied[node].remove(each)
                    for piece in pieces:
                        add(node, each[0], piece, each[2])
        return found


def _longest(move: Way | None) -> int:
    """That the player can need for it. Without that bound, each round of a timer would add a window."""
    return 0 if move is None else move.length + _LONGEST_WALK * bool(move.moves[0].where)


def _before(
    node: TimedSituation,
    way: Way,
    after: TimedSituation,
    window: Window,
    effort: Callable[[TimedSituation, Way, Way], int],
    hopefully: bool,
) -> Bounds | None:
    """The moments at which a way leads into a window."""
    carried, walk, following = node.carried(way, after), len(after.alarms) + 1, window.next
    is_alarm = node.clock_of(way.mover) is not None
    bounds: Bounds | None = window.bounds
    for number, source in enumerate(carried, 1):
        bounds = bounds if source or (source is None and hopefully) else within(bounds, number, most=0)
    if following and not is_alarm:
        bounds = within(bounds, walk, most=-min(effort(node, way, following), _longest(following)))
    elif following and (following.is_undone_by(way) or _way_of(node, following.mover) is None):
        bounds = within(bounds, walk, most=-following.length)
        bounds = bounds and clocks.or_ahead(bounds, walk)
    if bounds is None:
        return None
    sources = [
        carried.index(number) + 1 if number in carried else None for number in range(1, len(node.alarms) + 1)
    ]
    moment = node.at(way, node.running(rearranged(bounds, [*sources, walk if is_alarm else None])))
    if is_alarm:
        return moment
    for number, alarm in enumerate(node.alarms, 1):
        moment = within(moment, number, most=alarm.length - min(_MARGIN, alarm.length // 2 or GRAIN))
    return within(moment, len(node.alarms) + 1, least=0)


def _way_of(node: TimedSituation, mover: MoveMaker) -> Way | None:
    return next((way for way in node.ways if way.mover is mover and way.sure), None)


def _lost_ties(
    node: TimedSituation,
    way: Way,
    moment: Bounds,
    winning: dict[tuple[TimedSituation, MoveMaker], list[Bounds]],
) -> Iterator[Bounds]:
    """The moments at which another alarm may ring first, and is not known to lead to the goal."""
    count = len(node.alarms)
    for rival in (each for each in node.alarms if each is not way):
        if due := node.at(rival, rearranged(moment, range(1, count + 1))):
            for piece in clocks.without(due, winning[node, rival.mover]):
                yield rearranged(piece, [*range(1, count + 1), None])


def uncovered(node: TimedSituation, bounds: Bounds, windows: Iterable[Window]) -> list[Bounds]:
    """The readings from which none of some windows is left, for a player who is where they need to be.

    An errand has all its steps still ahead of it.
    """
    walk = len(node.alarms) + 1

    def in_time(window: Window) -> Bounds | None:
        errand = window.next if window.next and window.next.mover is not window.next.moves[0] else None
        return within(window.bounds, walk, most=-errand.length) if errand else window.bounds

    return clocks.without(
        bounds, (rearranged(each, range(1, walk)) for each in map(in_time, windows) if each)
    )


def schedule_to(visit: Visit, readings: Bounds) -> list[tuple[Way | None, int]] | None:
    """The ways to a visit, each with its earliest time, and last the time at which it has those readings."""
    visits, ways = [visit], list[Way]()
    while parent := visits[0].parent:
        visits.insert(0, parent[0])
        ways.insert(0, parent[1])
    began: list[int | None] = [0] * len(visits[0].node.alarms)  # the step at which each clock started
    gaps: list[tuple[int, int, int]] = []  # a step is at least so long after another
    for at, each in enumerate(visits, 1):
        node = each.node
        moment = node.at(ways[at - 1], each.bounds, loosely=True) if at <= len(ways) else readings
        if moment is None:
            return None
        starts = [at, *began]
        strict = {
            number: start
            for number, start in enumerate(starts)
            if start is not None and not (number and node.alarms[number - 1].moves[0].loose)
        }
        gaps += [
            (at, at - 1, 0),
            *((strict[i], strict[j], -moment[i][j]) for i in strict for j in strict if i != j),
        ]
        if at <= len(ways):
            sources = node.carried(ways[at - 1], visits[at].node)
            began = [None if source is None else starts[source] for source in sources]
    times = [0] * (len(visits) + 1)
    for _ in times:
        before = times.copy()
        for one, other, gap in gaps:
            times[one] = max(times[one], times[other] + gap)
        if times == before:
            return None if times[0] else list(zip([*ways, None], times[1:], strict=True))
    return None
