"""The terrain and the water, along rows."""

import numpy as np

from fabrik.game.level.town import Town
from fabrik.game.level.walking.arrays import Floats, distinct, ranges
from fabrik.game.level.walking.rows import NO_SPANS, ROW, Polygons, Rows, Spans, keys_of, x_of

_BAND = 1.0  # metres of z, by which points are sorted
_MOST_BANDS = 1000
_EDGE = 1e-6


def planes_at(triangles: Floats | None, xs: Floats, zs: Floats) -> Floats:
    """Three rows: the highest surface at each point, or -inf, and how it rises along x and along z."""
    planes = np.zeros((3, len(xs)))
    if triangles is None or not len(xs):
        return planes
    planes[0] = -np.inf
    (ax, ay, az), (ux, uy, uz), (vx, vy, vz) = (triangles - triangles[:, :1] * [[0], [1], [1]]).transpose(
        1, 2, 0
    )
    area = ux * vz - vx * uz
    scale = 1 / np.where(np.abs(area) > 1e-9, area, np.nan)

    back, band = zs.min(), max(_BAND, float(np.ptp(zs)) / _MOST_BANDS)
    bands = ((zs - back) / band).astype(np.int64)
    keys = keys_of(bands, xs)
    order = np.argsort(keys, kind="stable")
    keys, (low, high) = keys[order], Polygons.of_triangles(triangles).bounds()
    first, last = (np.floor((side[:, 1] - back) / band).astype(np.int64) for side in (low, high))
    near, met = ranges(first.clip(0), np.minimum(last, bands.max()) + 1)
    which, found = ranges(
        np.searchsorted(keys, keys_of(met, low[near, 0])),
        np.searchsorted(keys, keys_of(met, high[near, 0]), "right"),
    )
    near, points = near[which], order[found]

    x, z = xs[points] - ax[near], zs[points] - az[near]
    u = x * (vz * scale)[near] - z * (vx * scale)[near]
    v = z * (ux * scale)[near] - x * (uz * scale)[near]
    inside = np.flatnonzero((u >= -_EDGE) & (v >= -_EDGE) & (u + v <= 1 + _EDGE))
    near, points = near[inside], points[inside]
    heights = ay[near] + u[inside] * uy[near] + v[inside] * vy[near]
    np.maximum.at(planes[0], points, heights)
    highest = heights == planes[0, points]
    near, points = near[highest], points[highest]
    planes[1, points] = ((uy * vz - vy * uz) * scale)[near]
    planes[2, points] = ((vy * ux - uy * vx) * scale)[near]
    return planes


def land_spans(triangles: Floats | None, rows: Rows) -> Spans:
    """What the terrain covers. An edge that two triangles share cancels out, which leaves its rim."""
    if triangles is None:
        return rows.whole()
    flat = triangles[:, :, ::2].round(3)
    (ux, uz), (vx, vz) = (flat[:, 1] - flat[:, 0]).T, (flat[:, 2] - flat[:, 0]).T
    facing = np.repeat(np.sign(ux * vz - vx * uz), 3)
    corners, numbers = np.unique(flat[..., 1].ravel() + 1j * flat[..., 0].ravel(), return_inverse=True)
    ones, others = numbers, np.roll(numbers.reshape(-1, 3), -1, axis=1).ravel()
    edges, same = np.unique(
        np.minimum(ones, others) * len(corners) + np.maximum(ones, others), return_inverse=True
    )
    windings = np.bincount(same, facing * np.sign(ones - others), len(edges))
    backs, fronts = (corners[each] for each in np.divmod(edges[windings != 0], len(corners)))
    rim, met = ranges(np.searchsorted(rows.z, backs.real), np.searchsorted(rows.z, fronts.real))
    along = (fronts - backs)[rim]
    keys = keys_of(met, backs.imag[rim] + (rows.z[met] - backs.real[rim]) * along.imag / along.real)
    order = np.argsort(keys, kind="stable")
    keys, inside = keys[order], np.flatnonzero(windings[windings != 0][rim][order].cumsum() > 0)
    return Spans(keys[inside], keys[inside + 1], inside).merged()


class Soundings:
    """The water's depth, in pieces of rows along each of which it changes evenly."""

    def __init__(self, town: Town, rows: Rows) -> None:
        water, land = town.water.triangles, town.terrain.triangles
        assert water is not None
        sheets, beds = rows.spans(Polygons.of_triangles(water)), NO_SPANS
        if land is not None:
            low, high = Polygons.of_triangles(land).bounds()
            under = np.zeros(len(land), bool)
            for first, last in town.pools:
                under |= ((low <= last) & (high >= first)).all(axis=1)
            land = land[under]
            beds = rows.spans(Polygons.of_triangles(land))
        cuts = distinct(np.concatenate([sheets.starts, sheets.stops, beds.starts, beds.stops]))
        pieces = np.flatnonzero(sheets.cover(cuts))
        xs, zs = (x_of(cuts[pieces]) + x_of(cuts[pieces + 1])) / 2, rows.z[cuts[pieces] // ROW]
        surface, bed = planes_at(water, xs, zs), planes_at(land, xs, zs)
        known = np.isfinite(surface[0]) & np.isfinite(bed[0])
        self._starts, self._stops = cuts[pieces[known]], cuts[pieces[known] + 1]
        self._middles, self._surface = xs[known], surface[0, known]
        self._depth, self._slope = surface[:2, known] - bed[:2, known]

    def deeper_than(self, metres: float) -> Spans:
        """A span's owner is the height of the water's surface, in millimetres."""
        slope = np.where(np.abs(self._slope) < 1e-9, 1e-9, self._slope)
        shore = keys_of(self._starts // ROW, self._middles + (metres - self._depth) / slope)
        starts = np.where(slope > 0, np.maximum(self._starts, shore), self._starts)
        stops = np.where(slope < 0, np.minimum(self._stops, shore), self._stops)
        surface = np.rint(self._surface * 1000).astype(np.int64)
        return Spans(starts, stops, surface).only(starts < stops)
