"""Who has which part of the screen. Each piece of the interface asks in turn, and takes what is free."""

import math
from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from attrs import define

from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas

_GAP, _EDGE = 6, 4  # left beside a neighbour, and at least at the screen's edge
_DETOUR = 280  # the furthest that a piece goes for the sake of something in the world
_SIDEWAYS = 1.6  # what a move across counts for, since one up or down keeps a piece in its column
_LOYALTY = 0.6  # what a move from where it is counts for, so that it does not flit between two places
_YIELDS, _RETURNS = 0.2, 1.0  # seconds before a piece makes way for the world, and before it goes home
_FORGOTTEN = 0.75  # seconds for which a piece that is not drawn keeps its place
_SPEED = 900  # of one that glides


@define
class _Kept:
    """Each place is an offset from where the piece would like to be."""

    at: complex
    goal: complex
    drawn: float  # when it last was,
    content: float  # and when it last had no reason to move


class ScreenLayout:
    """No two pieces ever overlap, or leave the screen. One for which there is no room is left out.

    They also keep off what must be seen of the world, unless it only sweeps by, or is too large to get round.
    """

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._kept: dict[str, _Kept] = {}
        self._seconds = self._stride = 0.0
        self.taken: list[Area] = []  # by the interface, in this frame
        self.in_the_world: list[Area] = []  # the most important first
        self.left_out: list[str] = []

    def begin(self, seconds: float, in_the_world: list[Area], *, still: bool = False) -> None:
        """With `still`, nothing glides."""
        self._stride = math.inf if still else _SPEED * abs(seconds - self._seconds)
        self._kept = {name: it for name, it in self._kept.items() if abs(seconds - it.drawn) < _FORGOTTEN}
        self._seconds, self.taken, self.in_the_world, self.left_out = seconds, [], in_the_world, []

    def claim(self, areas: list[Area]) -> list[Area]:
        """For what cannot move, and so comes first."""
        self.taken += areas
        return areas

    def is_free(self, area: Area) -> bool:
        return not any(map(area.overlaps, self.taken))

    def place(
        self, name: str, draw: Callable[[], Iterable[Area]], *, follows: bool = False, waits: float = _YIELDS
    ) -> list[Area]:
        """`draw` draws a piece where it would like to be. All of it is then moved to its room, or erased."""
        mark = self._canvas.mark()
        if not (areas := list(draw())):
            return []
        wanted = Area.round(areas)
        if not (room := self.room_for(name, wanted, follows=follows, waits=waits)):
            self._canvas.erase_since(mark)
            return []
        if room != wanted:
            by = complex(room.x - wanted.x, room.y - wanted.y)
            self._canvas.move_since(mark, by)
            areas = [each.moved(by) for each in areas]
        return self.claim(areas)

    def room_for(
        self, name: str, wanted: Area, *, follows: bool = False, waits: float = _YIELDS
    ) -> Area | None:
        """The nearest that is free, which is then to be claimed.

        A piece stays where it was put for as long as it can, unless it `follows` something that moves.
        It `waits` so many seconds for something in the world to pass.
        """
        kept, now = self._kept.get(name), self._seconds
        if kept and not follows and self._fits(wanted, kept.goal, self.taken):
            is_clear = self._fits(wanted, kept.goal, self.in_the_world)
            if is_clear and not (kept.goal and self._fits(wanted, 0j, self.taken + self.in_the_world)):
                kept.content = now
            is_due = now - kept.content >= (_RETURNS if is_clear else waits)
        else:
            is_due = True
        if is_due or not kept:
            last = kept.at if kept else 0j
            if (goal := self._best(wanted, last)) is None:
                self.left_out.append(name)
                return None
            kept = self._kept[name] = _Kept(last if kept and not follows else goal, goal, now, now)
        if (way := kept.goal - kept.at) and abs(way) > self._stride:
            step = kept.at + way * (self._stride / abs(way))
            kept.at = step if self._fits(wanted, step, self.taken) else kept.goal
        else:
            kept.at = kept.goal
        kept.drawn = now
        return wanted.moved(kept.at) if kept.at else wanted

    def _best(self, wanted: Area, last: complex) -> complex | None:
        """If it cannot keep off all of the world, it gives up the least important first."""
        for count in range(len(self.in_the_world), -1, -1):
            others, reach = self.taken + self.in_the_world[:count], _DETOUR if count else math.inf
            if (found := self._nearest(wanted, last, others, reach)) is not None:
                return found
        return None

    def _fits(self, wanted: Area, by: complex, others: list[Area]) -> bool:
        area = wanted.moved(by) if by else wanted
        across, up = self._canvas.width / 2, self._canvas.height / 2
        return (
            abs(area.x - across) + area.width / 2 <= across
            and abs(area.y - up) + area.height / 2 <= up
            and not any(map(area.overlaps, others))
        )

    def _nearest(self, wanted: Area, last: complex, others: list[Area], reach: float) -> complex | None:
        """From each thing that is in the way, it tries the four sides, the cheapest first."""
        if self._fits(wanted, 0j, others):
            return 0j
        left, right = _leeway(wanted.x, wanted.width, self._canvas.width)
        down, up = _leeway(wanted.y, wanted.height, self._canvas.height)
        if left > right or down > up:
            return None
        start = min(max(0.0, left), right), min(max(0.0, down), up)
        waiting, tried = [(0.0, start)], {start}
        while waiting:
            x, y = heappop(waiting)[1]
            area = wanted.moved(complex(x, y))
            if not (other := next(filter(area.overlaps, others), None)):
                return complex(x, y)
            dx, across = other.x - wanted.x, (other.width + wanted.width) / 2 + _GAP
            dy, high = other.y - wanted.y, (other.height + wanted.height) / 2 + _GAP
            for to in ((x, dy - high), (x, dy + high), (dx - across, y), (dx + across, y)):
                by = complex(*to)
                if to not in tried and left <= to[0] <= right and down <= to[1] <= up and abs(by) <= reach:
                    tried.add(to)
                    heappush(waiting, (_cost(by) + _LOYALTY * _cost(by - last), to))
        return None


def _cost(move: complex) -> float:
    return math.hypot(move.real * _SIDEWAYS, move.imag)


def _leeway(middle: float, size: float, screen: float) -> tuple[float, float]:
    """How far a piece may move each way. It keeps the margin, unless its own place is nearer the edge."""
    before, after = middle - size / 2, screen - middle - size / 2
    return min(max(before, _EDGE), MARGIN) - before, after - min(max(after, _EDGE), MARGIN)
