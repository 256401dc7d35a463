"""Where a player must be to do something, and the footholds from which they can."""

import numpy as np
from attrs import frozen

from fabrik.game.geometry import Spot, Vec
from fabrik.game.level.colliders import outline_of
from fabrik.game.level.town import Town
from fabrik.game.level.walking.arrays import Floats, Ints
from fabrik.game.level.walking.footholds import Footholds
from fabrik.game.level.walking.ground import planes_at
from fabrik.game.level.walking.rows import Polygons, Spans, keys_of, x_of
from fabrik.game.level.walking.survey import MARGIN

_WELL_INSIDE = 0.5  # metres


@frozen
class Destination:
    zone: str = ""  # the feet must be in this zone of the map, or else
    spot: Spot | None = None  # the eye must be within `reach` of this. Aiming needs no line of sight.
    reach: float = 0.0

    def is_reached(self, town: Town, feet: Vec, eye_height: float) -> bool:
        if self.zone or not self.spot:
            return town.obstacles.is_in(self.zone, feet)
        return self.spot.distance_from(feet.raised(eye_height)) <= self.reach


@frozen(eq=False)
class Arrivals:
    """The footholds at a destination, each with its best point, and the metres by which that is inside."""

    holds: Ints
    x: Floats
    z: Floats
    spare: Floats


def arrivals_at(destination: Destination, holds: Footholds, lifted: Floats | None = None) -> Arrivals:
    """With `lifted`, it must be reached from so much higher on each foothold too."""
    if destination.spot and not destination.zone:
        found, x, z, spare = _near(destination.spot, destination.reach, holds, lifted)
    else:
        found, x, z, spare = _in_zone(destination.zone, holds)
    sure = spare >= MARGIN
    return Arrivals(found[sure], x[sure], z[sure], spare[sure].clip(0, _WELL_INSIDE))


def polygons_of(town: Town, zone: str) -> Polygons:
    zones = town.obstacles.zones.items()
    return Polygons.of([outline_of(shape) for shape, each in zones if zone and zone in (each.name, each.id)])


def _in_zone(zone: str, holds: Footholds) -> tuple[Ints, Floats, Floats, Floats]:
    polygons, rows = polygons_of(holds.survey.town, zone), holds.survey.rows
    spans, (low, high) = rows.spans(polygons), polygons.bounds()
    which, found = _on_treads(holds, spans)
    left, right, z = x_of(spans.starts)[which], x_of(spans.stops)[which], rows.z[holds.row[found]]
    inset = np.minimum((right - left) / 2, _WELL_INSIDE)
    x = ((holds.sure_left[found] + holds.sure_right[found]) / 2).clip(left + inset, right - inset)
    x = x.clip(holds.sure_left[found], holds.sure_right[found])
    owners = spans.owners[which]
    return found, x, z, np.min([x - left, right - x, z - low[owners, 1], high[owners, 1] - z], axis=0)


def _near(
    spot: Spot, reach: float, holds: Footholds, lifted: Floats | None
) -> tuple[Ints, Floats, Floats, Floats]:
    rows, centre, metres = holds.survey.rows, spot.centre, reach + spot.radius
    near = np.arange(rows.nearest(centre.z - metres), rows.nearest(centre.z + metres) + 1)
    square = Spans(
        keys_of(near, np.array(centre.x - metres)), keys_of(near, np.array(centre.x + metres)), near
    )
    found = _on_treads(holds, square)[1]
    x = np.clip(centre.x, holds.sure_left[found], holds.sure_right[found])
    z = np.clip(centre.z, rows.low[holds.row[found]], rows.high[holds.row[found]])
    land = holds.survey.town.terrain.within(centre, metres + rows.spacing)
    level = np.where(holds.on_ground[found], planes_at(land, x, z)[0], holds.level[found])
    above = centre.y - level - holds.height
    rise = np.abs(above) if lifted is None else np.maximum(above, lifted[found] - above)
    rise = np.maximum(rise - spot.stretch, 0.0)
    return found, x, z, metres - np.hypot(np.hypot(x - centre.x, z - centre.z), rise)


def _on_treads(holds: Footholds, spans: Spans) -> tuple[Ints, Ints]:
    which, found = holds.across(spans)
    sure = holds.sure_left[found] < holds.sure_right[found]
    return which[sure], found[sure]
