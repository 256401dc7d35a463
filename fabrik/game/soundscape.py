"""What there is to hear, apart from speech. The rules only describe it, and none of it is saved."""

from attrs import frozen

from fabrik.game.geometry import Vec

RANGE = 60.0  # metres at which a sound in the world can no longer be heard


@frozen
class Noise:
    kind: str  # "sound", which plays once, or "music" or "ambience", which loop
    name: str
    at: Vec | None = None  # with none, it has no distance and no direction
    range: float = RANGE
    volume: float = 1.0
    pitch: float = 1.0
