"""Sets of readings of several clocks, as bounds on the difference of each two (a difference-bound matrix).

Clock 0 always reads nothing. Times are whole flicks.
"""

from collections.abc import Iterable, Iterator, Sequence

ENDLESS = 1 << 70
GRAIN = 705_600  # a millisecond: "before" is before by this much, and anything narrower is not looked at

Bounds = tuple[
    tuple[int, ...], ...
]  # the most by which each clock can be ahead of each other, as tight as can be


def zeros(clocks: int) -> Bounds:
    return ((0,) * (clocks + 1),) * (clocks + 1)


def limited(bounds: Bounds | None, one: int, other: int, most: int) -> Bounds | None:
    """Those in which one clock is ahead of the other by no more than so much. None stands for none."""
    if bounds is None or bounds[other][one] + most < 0:
        return None
    if bounds[one][other] <= most:
        return bounds
    onward = bounds[other]
    return tuple(
        row
        if row[one] >= ENDLESS
        else tuple(
            old if step >= ENDLESS else min(old, row[one] + most + step)
            for old, step in zip(row, onward, strict=True)
        )
        for row in bounds
    )


def within(
    bounds: Bounds | None, clock: int, least: int | None = None, most: int | None = None
) -> Bounds | None:
    bounds = bounds if least is None else limited(bounds, 0, clock, -least)
    return bounds if most is None else limited(bounds, clock, 0, most)


def rearranged(bounds: Bounds, sources: Sequence[int | None]) -> Bounds:
    """With a new clock for each source: as that old one, or with None at any reading."""
    order = (0, *sources)
    return tuple(
        tuple(
            0 if i == j else ENDLESS if one is None or other is None else bounds[one][other]
            for j, other in enumerate(order)
        )
        for i, one in enumerate(order)
    )


def later(bounds: Bounds) -> Bounds:
    return (bounds[0], *((ENDLESS, *row[1:]) for row in bounds[1:]))


def earlier(bounds: Bounds) -> Bounds:
    return ((0, *(ENDLESS for _ in bounds[1:])), *bounds[1:])


def or_ahead(bounds: Bounds, clock: int) -> Bounds:
    """With one clock further on, by any amount."""
    free = tuple(0 if other == clock else ENDLESS for other in range(len(bounds)))
    return (*bounds[:clock], free, *bounds[clock + 1 :])


def includes(outer: Bounds, inner: Bounds) -> bool:
    return all(
        a >= b for wide, narrow in zip(outer, inner, strict=True) for a, b in zip(wide, narrow, strict=True)
    )


def hull(sets: Iterable[Bounds]) -> Bounds:
    """The least that includes them all."""
    return tuple(tuple(map(max, zip(*rows, strict=True))) for rows in zip(*sets, strict=True))


def common(one: Bounds | None, other: Bounds) -> Bounds | None:
    for i, row in enumerate(other):
        for j, most in enumerate(row):
            one = limited(one, i, j, most) if most < ENDLESS else one
    return one


def without(bounds: Bounds, others: Iterable[Bounds]) -> list[Bounds]:
    pieces = [bounds]
    for other in others:
        pieces = [piece for each in pieces for piece in _outside(each, other)]
        if not pieces:
            break
    return pieces


def _outside(bounds: Bounds, other: Bounds) -> Iterator[Bounds]:
    if common(bounds, other) is None:
        yield bounds
        return
    rest: Bounds | None = bounds
    for i, row in enumerate(other):
        for j, most in enumerate(row):
            if rest and most < rest[i][j]:
                if piece := limited(rest, j, i, -most - GRAIN):
                    yield piece
                rest = limited(rest, i, j, most)
