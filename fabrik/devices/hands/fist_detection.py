"""Measures of MediaPipe's 21 landmarks. `aspect` is the picture's width over its height."""

import cmath
import math
from array import array
from collections.abc import Sequence
from operator import itemgetter

from fabrik.devices.hands.protocol import MirroredHand, Point, SeenHand

WRIST, MIDDLE_KNUCKLE = 0, 9
PALM, TIPS = (0, 5, 9, 13, 17), (8, 12, 16, 20)
FINGERS = tuple((WRIST, *range(first, first + 4)) for first in range(1, 21, 4))

CLOSES_AT, OPENS_AT = 0.9, 1.05

_palm_points = itemgetter(*PALM)


def palm_of(points: Sequence[Point]) -> Point:
    """Its middle, which stays where it is while the fingers close."""
    x, y, z = map(sum, zip(*_palm_points(points), strict=True))
    return x / len(PALM), y / len(PALM), z / len(PALM)


def size_of(points: Sequence[Point], aspect: float) -> float:
    """About the palm's length, in heights of the picture. Depth counts, so a tilt changes it little."""
    x, y, z = palm_of(points)
    offsets = ((points[at][0] - x, (points[at][1] - y) / aspect, points[at][2] - z) for at in PALM)
    return math.sqrt(sum(a * a + b * b + c * c for a, b, c in offsets)) * aspect


def stretch_of(points: Sequence[Point], aspect: float) -> float:
    """How far the furthest fingertip is from the palm, in lengths of the palm."""

    def apart(one: Point, other: Point) -> float:
        return math.hypot((one[0] - other[0]) * aspect, one[1] - other[1])

    palm, length = palm_of(points), apart(points[WRIST], points[MIDDLE_KNUCKLE])
    return max(apart(points[tip], palm) for tip in TIPS) / max(length, 1e-6)


def is_fist(points: Sequence[Point], aspect: float, *, was: bool = False) -> bool:
    return stretch_of(points, aspect) < (OPENS_AT if was else CLOSES_AT)


def _spokes(points: Sequence[Point], aspect: float) -> list[complex]:
    """From the palm's middle to each of its landmarks, as the mirror shows them."""
    x, y, _ = palm_of(points)
    return [complex((x - each[0]) * aspect, y - each[1]) for each in _palm_points(points)]


def roll_of(points: Sequence[Point], aspect: float) -> float:
    """How far the hand leans from upright, anticlockwise in the mirror."""
    return cmath.phase(_spokes(points, aspect)[0] * 1j)


def turn_between(before: Sequence[Point], after: Sequence[Point], aspect: float) -> float:
    """The turn that best fits the whole palm. A fist that points at the camera shows only its knuckles."""
    pairs = zip(_spokes(before, aspect), _spokes(after, aspect), strict=True)
    return cmath.phase(sum(now * was.conjugate() for was, now in pairs))


def mirrored(hand: SeenHand, aspect: float) -> MirroredHand:
    (x, y, _), size = palm_of(hand.points), max(size_of(hand.points, aspect), 1e-3)
    outline = [each / size for point in hand.points for each in ((x - point[0]) * aspect, y - point[1])]
    packed, reach = array("f", outline).tobytes(), max(map(abs, outline))
    return MirroredHand(hand.side, hand.fist, 1 - 2 * x, 1 - 2 * y, size, packed, reach, hand.roll)
