"""What there is to hear, apart from speech. The rules only describe it, and none of it is saved."""

from collections.abc import Iterator

from attrs import frozen

from fabrik.game.geometry import Vec
from fabrik.game.verb import Activity

RANGE = 60.0  # metres at which a sound in the world can no longer be heard


@frozen
class Noise:
    kind: str  # "sound", which plays once, or "music" or "ambience", which loop
    name: str
    at: Vec | None = None  # with none, it has no distance and no direction
    range: float = RANGE
    volume: float = 1.0
    pitch: float = 1.0
    is_music: bool = False  # of an ambience, to which the story's music gives way


class SoundEffects(list[Noise]):
    """Those that one tick sets off."""


class Sounding(Activity):
    """A verb that keeps a sound going."""

    def loops(self) -> Iterator[tuple[str, Noise]]:
        """Each under a key. Of two with one key, the later verb's is played."""
        raise NotImplementedError
