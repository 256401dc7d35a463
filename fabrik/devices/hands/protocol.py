"""What the game and the tracker's process tell each other."""

from attrs import frozen

from fabrik.game.input import Side

Point = tuple[float, float, float]
Source = int | str  # a camera's number, or the path of a video or a stream


class TrackingError(Exception):
    """Hands cannot be tracked. Its text is a NAME, and `trouble.NAME` in assets/text says what to do."""


@frozen
class SeenHand:
    side: Side  # the person's own
    fist: bool
    points: tuple[Point, ...]  # shares of the picture's width and height from its top left, and depth
    roll: float = 0.0  # radians anticlockwise in the mirror


@frozen
class MirroredHand:
    """As the game is given it. The tracker works all this out, which spares the game's own frame."""

    side: Side
    fist: bool
    x: float  # its palm, from -1 at the mirror's left edge to 1,
    y: float  # and from its foot
    size: float  # of its palm, in heights of the picture
    outline: bytes  # each landmark's offset right and up, in that size, as two floats of 32 bits
    reach: float  # the largest of those
    roll: float = 0.0


@frozen
class TrackerRequest:
    serial: int = 0
    source: Source | None = None  # None closes it
    clock: float = 0.0  # how far into a video
    preview: bool = False


@frozen
class Preview:
    size: tuple[int, int]
    pixels: bytes  # RGBA, top row first


@frozen
class TrackerReport:
    serial: int = 0  # of the request that it answers
    is_open: bool = False
    hands: tuple[MirroredHand, ...] = ()
    aspect: float = 4 / 3
    taken: float = 0.0  # when the frame came, on the monotonic clock
    preview: Preview | None = None
    trouble: str = ""
