"""The verb that sounds the hours."""

import math
from typing import Annotated

from fabrik.charts import selection
from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.chart import Guard
from fabrik.charts.verbs import handed, progress
from fabrik.game.input import tick_of
from fabrik.game.level.places import Places
from fabrik.game.level.sounds import Range
from fabrik.game.running_machines import RunningMachines
from fabrik.game.soundscape import RANGE, Noise, SoundEffects
from fabrik.game.verb import Activity, PlaceName, SoundName, activity
from fabrik.game.world import World

_SETTLED = 2.0  # seconds for which an hour must have lasted
_LATE = 0.25  # of an hour


@activity("strike_hours")
class StrikeHours(Activity):
    """Sound each hour of the town's day as it comes, `if` a guard holds, with strokes some `seconds` apart.

    There are as many strokes as a dial of twelve shows. Of several hours that pass at once, only the last
    can be struck, and not once it is a quarter past. Nor is one that comes within `rest` seconds of a stroke.
    """

    needs = "machine"
    sound: SoundName
    at: PlaceName | None = None
    range: Range = RANGE
    if_: Guard | None = None
    seconds: Annotated[float, Between(0.1, 10)] = 1.5
    rest: Seconds = 0.0
    hour: int = progress(-1)
    due: int = progress(0)  # the tick on which that hour has settled,
    strokes: int = progress(0)  # how many are left,
    struck: int = progress(0)  # and the tick of the last
    world = handed(World)
    places = handed(Places)
    machines = handed(RunningMachines)
    effects = handed(SoundEffects)

    def tick(self) -> None:
        world = self.world
        late, whole = math.modf(world.town.hour.at(world.seconds) % 24)
        if whole != self.hour:
            self.hour, self.due = int(whole), 0 if self.hour < 0 else world.tick + tick_of(_SETTLED)
        if world.tick == self.due and late < _LATE and self._may_strike():
            self.strokes = self.hour % 12 or 12
        if self.strokes > 0 and (not self.struck or world.tick >= self.struck + tick_of(self.seconds)):
            self.strokes, self.struck = self.strokes - 1, world.tick
            at = self.places.spot(self.at).centre if self.at else None
            self.effects.append(Noise("sound", self.sound, at, self.range))

    def _may_strike(self) -> bool:
        has_rested = not self.struck or self.world.tick >= self.struck + tick_of(self.rest)
        return has_rested and not self.strokes and selection.holds(self.if_, self.machines[self.role.name])
