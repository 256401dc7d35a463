"""The outline of the lake with its islet, and the slope of its bed."""

from math import cos, dist, sin, tau

from recipes.town.geometry import Spot, bearing, ramp, step

CENTRE, LEVEL = (13.0, -14.0), -0.9
ISLET, ISLET_RADIUS = (1.0, -24.0), 3.6
BEACH = (4.0, 17.0)


def _radius(angle: float) -> float:
    bays = 1.7 * cos(3 * angle + 1.1) + 1.1 * sin(5 * angle + 1.9) + 0.55 * sin(9 * angle)
    return 29.2 - 2.0 * cos(2 * angle - 1.2) + bays


def at(angle: float, inland: float = 0) -> Spot:
    return step(CENTRE, angle, _radius(angle) + inland)


def ring(inland: float, count: int) -> list[Spot]:
    return [at(tau * i / count, inland) for i in range(count)]


def islet_ring(inland: float, count: int) -> list[Spot]:
    return [step(ISLET, tau * i / count, ISLET_RADIUS - inland) for i in range(count)]


def ford() -> list[Spot]:
    """A sandbar to wade along, so that nobody who is on the islet has to stay there."""
    out = bearing(CENTRE, ISLET)
    return [step(ISLET, out, metres, left) for metres in range(5, 16, 2) for left in (-1.2, 1.2)]


def inland(spot: Spot) -> float:
    """About how far a spot is from the water. On the water, it is negative."""
    return max(dist(spot, CENTRE) - _radius(bearing(CENTRE, spot)), ISLET_RADIUS - dist(spot, ISLET))


def bank(spot: Spot) -> float:
    """The height of the bed, and of the first few metres of land."""
    metres = inland(spot)
    if metres > 0:
        return LEVEL + min(metres, 2) * 0.2 + min(metres, 8) * 0.05
    depth = min(-metres, 3) * 0.22 + 1.8 * ramp(-metres, 2, 12)
    return LEVEL - min(depth, 0.25 + 0.5 * max(min(dist(spot, each) for each in ford()) - 1.6, 0))
