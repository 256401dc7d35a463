"""Verbs for effects, music and ambience."""

from collections.abc import Callable, Iterator
from typing import Annotated

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import Refers, handed
from fabrik.content.models.named_values import CROPS, POWER
from fabrik.game.environment import Environment
from fabrik.game.geometry import Vec
from fabrik.game.level.environment_verbs import ValueName
from fabrik.game.level.places import Places
from fabrik.game.soundscape import RANGE, Noise, SoundEffects, Sounding
from fabrik.game.verb import Action, PlaceName, SoundName, action, activity
from fabrik.game.world import World

AmbienceName = Annotated[str, Refers("ambience")]
Range = Annotated[float, Between(1, 10_000)]
Volume = Annotated[float, Between(0, 2)]

CONDITIONS: dict[str, Callable[[Environment, float], float]] = {
    "always": lambda town, now: 1.0,
    "light": lambda town, now: 1 - town.darkness(now),
    "dark": Environment.darkness,
    "powered": lambda town, now: town.value(POWER).at(now),
    "unpowered": lambda town, now: 1 - town.value(POWER).at(now),
    "watered": lambda town, now: town.value(CROPS).at(now),
}


@action("sound")
class Sound(Action):
    """Play an effect `at` a place, from which it carries for `range` metres.

    By default it comes from the machine's own part, case, vehicle or object. The story's come from nowhere.
    """

    name: SoundName
    at: PlaceName | None = None
    range: Range = RANGE
    places = handed(Places)
    effects = handed(SoundEffects)

    def run(self) -> None:
        at = self.places.spot(self.at).centre if self.at else self._source()
        self.effects.append(Noise("sound", self.name, at, self.range))

    def _source(self) -> Vec | None:
        subject, worksite = self.role.subject, self.places.worksite
        spot = self.places.moving(subject) or (worksite.spot_of_subject(subject) if worksite else None)
        return spot.centre if spot else None


@activity("music")
class Music(Sounding):
    """Loop a piece, fading from the last. An inner state's wins over an outer's, and a mission's over all.

    A job's is not heard by a player who is away from its object.
    """

    name: Annotated[str, Refers("music")]
    volume: Volume = 1.0

    def loops(self) -> Iterator[tuple[str, Noise]]:
        yield "music", Noise("music", self.name, volume=self.volume)


@activity("ambience")
class Ambience(Sounding):
    """Loop a sound everywhere, or `at` a place. It is as loud as `when` is true.

    That is `always`, `light`, `dark`, `powered`, `unpowered`, `watered`, or the name of a value.
    One that `is_music`, such as a band, takes the place of the story's music wherever it is well heard, and
    has the music's volume setting. It gives way to a cinematic and to a close-up.
    """

    name: AmbienceName
    at: PlaceName | None = None
    range: Range = RANGE
    volume: Volume = 1.0
    when: ValueName = "always"
    is_music: bool = False
    world = handed(World)
    places = handed(Places)

    def loops(self) -> Iterator[tuple[str, Noise]]:
        town, now = self.world.town, self.world.seconds
        condition = CONDITIONS.get(self.when)
        if share := condition(town, now) if condition else town.value(self.when).at(now):
            at = self.places.spot(self.at).centre if self.at else None
            gives_way = self.is_music and (self.world.shots or self.world.close_up)
            volume = 0.0 if gives_way else self.volume * share
            noise = Noise("ambience", self.name, at, self.range, volume, is_music=self.is_music)
            yield f"{self.name}/{self.at}", noise
