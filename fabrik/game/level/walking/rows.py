"""Lines along x, and the spans of them that shapes cover.

A span is exact along its row. Whatever stops the player is grown by their radius, which makes it thicker than
the rows are apart, so nothing can lie unseen between two of them.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from attrs import frozen

from fabrik.game.level.colliders import Outline
from fabrik.game.level.walking.arrays import Flags, Floats, Ints, distinct, ranges

FAR = 1e7  # metres to where endless ground ends
ROW = 1 << 36  # a key is its row times this, plus its millimetres from -FAR

_MOST_EVEN_ROWS = 4000
_CRACK = 10  # millimetres between two spans that are one
_HAIR = 1e-7  # metres: a row that is this near a corner goes through it


def keys_of(rows: Ints, xs: Floats) -> Ints:
    return np.asarray(rows * ROW + np.rint((xs.clip(-FAR, FAR) + FAR) * 1000).astype(np.int64))


def x_of(keys: Ints) -> Floats:
    return (keys & (ROW - 1)) / 1000 - FAR


@frozen(eq=False)
class Polygons:
    """Convex and anticlockwise, with their corners in one array."""

    corners: Floats
    counts: Ints

    @classmethod
    def of(cls, outlines: Sequence[Outline]) -> "Polygons":
        corners = np.fromiter(chain.from_iterable(chain.from_iterable(outlines)), float).reshape(-1, 2)
        return cls(corners, np.array([len(each) for each in outlines], np.int64))

    @classmethod
    def of_triangles(cls, triangles: Floats) -> "Polygons":
        """They may face either way, so they cannot be grown."""
        return cls(triangles[:, :, ::2].reshape(-1, 2), np.full(len(triangles), 3))

    @property
    def firsts(self) -> Ints:
        return np.asarray(self.counts.cumsum() - self.counts)

    def bounds(self) -> tuple[Floats, Floats]:
        if not len(self.counts):
            return self.corners, self.corners
        return np.minimum.reduceat(self.corners, self.firsts), np.maximum.reduceat(self.corners, self.firsts)

    def only(self, chosen: Flags) -> "Polygons":
        return Polygons(self.corners[np.repeat(chosen, self.counts)], self.counts[chosen])


@frozen(eq=False)
class Spans:
    """Stretches of rows, each from one key to another."""

    starts: Ints
    stops: Ints
    owners: Ints

    def only(self, chosen: Flags) -> "Spans":
        return Spans(self.starts[chosen], self.stops[chosen], self.owners[chosen])

    def merged(self) -> "Spans":
        """Their union. Each span of it has the owner of its first."""
        order = np.argsort(self.starts, kind="stable")
        starts, stops = self.starts[order], np.maximum.accumulate(self.stops[order])
        first = starts > np.roll(stops, 1) + _CRACK
        first[:1] = True
        return Spans(starts[first], stops[np.roll(first, -1)], self.owners[order][first])

    def grown(self, metres: float) -> "Spans":
        rows = self.starts // ROW
        starts, stops = keys_of(rows, x_of(self.starts) - metres), keys_of(rows, x_of(self.stops) + metres)
        return Spans(starts, stops, self.owners).only(starts < stops)

    def over(self, cuts: Ints) -> tuple[Ints, Ints]:
        """Each piece between two of the sorted `cuts` that begins in a span, and that span's owner."""
        which, pieces = ranges(np.searchsorted(cuts, self.starts), np.searchsorted(cuts, self.stops))
        return pieces, self.owners[which]

    def across(self, cuts: Ints) -> tuple[Ints, Ints]:
        """The index of each span, with each piece between two of the sorted `cuts` that it overlaps."""
        return ranges(np.searchsorted(cuts, self.starts, "right") - 1, np.searchsorted(cuts, self.stops))

    def cover(self, cuts: Ints) -> Flags:
        covered = np.zeros(len(cuts), bool)
        covered[self.over(cuts)[0]] = True
        return covered

    def cuts_every(self, metres: float) -> Ints:
        """The keys within them at which x is a multiple of some metres."""
        first, last = (np.ceil(x_of(keys) / metres).astype(np.int64) for keys in (self.starts, self.stops))
        which, multiples = ranges(first, last)
        return keys_of(self.starts[which] // ROW, multiples * metres)


NO_SPANS = Spans(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.int64))


class Rows:
    """They are `spacing` apart. On a very large map they are so only near `details`, and sparse elsewhere.

    A sparse row stands for all the ground from its `low` to its `high`.
    """

    def __init__(
        self, first: float, last: float, spacing: float, details: Floats, exact: Floats, endless: bool
    ) -> None:
        """`details` are ranges of z, and `exact` are values of z that must each have a row."""
        self.spacing = spacing
        start, stop = round(first / spacing) - 1, round(last / spacing) + 2
        even = np.arange(start, stop, (stop - start) // _MOST_EVEN_ROWS + 1)
        starts, stops = np.rint(details / spacing).astype(np.int64).clip(start, stop).T
        order = np.argsort(starts)
        starts, stops = starts[order], np.maximum.accumulate(stops[order])
        starts[1:] = np.maximum(starts[1:], stops[:-1])
        numbers = distinct(np.concatenate([even, ranges(starts, stops)[1], [stop]]))
        self.z: Floats = np.unique(np.concatenate([numbers * spacing, exact]).round(4))
        self.between: Floats = (self.z[1:] + self.z[:-1]) / 2
        sparse = np.diff(self.z) > 1.5 * spacing
        self.low, self.high = self.z.copy(), self.z.copy()
        self.low[1:][sparse] = self.high[:-1][sparse] = self.between[sparse]
        if endless:
            self.low[0], self.high[-1] = -FAR, FAR

    def __len__(self) -> int:
        return len(self.z)

    def nearest(self, z: float) -> int:
        return int(self.between.searchsorted(z))

    def meeting(self, low: Floats, high: Floats) -> tuple[Ints, Ints]:
        """The first row that meets each range of z, and the one after the last."""
        return np.searchsorted(self.high, low), np.searchsorted(self.low, high, "right")

    def whole(self, left: float = -FAR, right: float = FAR) -> Spans:
        rows = np.arange(len(self))
        return Spans(keys_of(rows, np.array(left)), keys_of(rows, np.array(right)), rows)

    def round_about(self, spans: Spans, metres: float) -> Spans:
        """What is within some metres of any of them, along x and along z."""
        own = spans.starts // ROW
        which, rows = ranges(*self.meeting(self.z[own] - metres, self.z[own] + metres))
        by = (rows - own[which]) * ROW
        return Spans(spans.starts[which] + by, spans.stops[which] + by, which).grown(metres).merged()

    def spans(self, polygons: Polygons, grown: float = 0.0) -> Spans:
        """What is within `grown` of each polygon. A span's owner is the index of its polygon."""
        low, high = polygons.bounds()
        first, beyond = self.meeting(low[:, 1] - grown - 3 * _HAIR, high[:, 1] + grown + 3 * _HAIR)
        owners, rows = ranges(first, beyond)
        counts = np.maximum(beyond - first, 0)
        slots = np.repeat(counts.cumsum() - counts - first, polygons.counts)
        lefts, rights = np.full(len(rows), np.inf), np.full(len(rows), -np.inf)

        following = np.arange(len(polygons.corners)) + 1
        following[polygons.firsts + polygons.counts - 1] = polygons.firsts
        (x, z), (dx, dz) = polygons.corners.T, (polygons.corners[following] - polygons.corners).T
        outward = grown / np.maximum(np.hypot(dx, dz), 1e-9)
        from_x, from_z = x + dz * outward, z - dx * outward
        back, front = np.minimum(from_z, from_z + dz), np.maximum(from_z, from_z + dz)
        edges, met = ranges(*self.meeting(back + _HAIR, front - _HAIR))
        slope, at = (dx / np.where(dz == 0, np.inf, dz))[edges], slots[edges] + met
        for side in (self.low, self.high):
            xs = from_x[edges] + (side[met].clip(back[edges], front[edges]) - from_z[edges]) * slope
            np.minimum.at(lefts, at, xs)
            np.maximum.at(rights, at, xs)

        corners, met = ranges(*self.meeting(z - grown - 2 * _HAIR, z + grown + 2 * _HAIR))
        aside = z[corners].clip(self.low[met], self.high[met]) - z[corners]
        half = np.sqrt(np.maximum(grown**2 - aside**2, 0.0))
        np.minimum.at(lefts, slots[corners] + met, x[corners] - half)
        np.maximum.at(rights, slots[corners] + met, x[corners] + half)
        spans = Spans(keys_of(rows, lefts), keys_of(rows, rights), owners)
        return spans.only(spans.starts < spans.stops)
