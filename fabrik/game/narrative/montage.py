"""Several cinematics in turn, chosen by what the player has done."""

from typing import Annotated

from attrs import frozen

from fabrik.charts import selection
from fabrik.charts.chart import Guard
from fabrik.charts.verbs import Refers, handed, progress
from fabrik.content.assets import Assets
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import Forecast, Happening
from fabrik.game.narrative import cinematics, speech
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Activity, LineId, activity
from fabrik.game.world import World


@frozen
class MontageShot:
    """A `cinematic`, held until its `line` has been spoken. It is shown only `if` a guard holds."""

    cinematic: Annotated[str, Refers("cinematic")]
    line: LineId | None = None
    if_: Guard | None = None


@activity("montage", outcomes=["montage.ended"])
class Montage(Activity):
    """Cut from each of some `shots` to the next. With none to show, it ends at once.

    It ends whichever are shown, so their guards cost the proof nothing.
    """

    needs = "machine"
    shots: tuple[MontageShot, ...]
    begun: int = progress(0)  # how many have been shown or passed over
    world = handed(World)
    assets = handed(Assets)
    machines = handed(RunningMachines)

    def tick(self) -> str | None:
        if cinematics.is_pending(self.world, self.key):
            return None
        for shot in self.shots[self.begun :]:
            self.begun += 1
            if selection.holds(shot.if_, self.machines[self.role.name]):
                cinematics.cut_to(self.world, self.assets, shot.cinematic, self.key)
                if shot.line:
                    speech.append(self.world.speech, shot.line, self.key)
                return None
        return "montage.ended"

    def stop(self) -> None:
        cinematics.cut(self.world, self.assets, self.key)

    def forecast(self, content: CheckContext) -> Forecast:
        seconds = sum(self.assets.cinematics[each.cinematic].seconds for each in self.shots)
        return Forecast((Happening(("montage.ended",), "time", seconds, loose=True),), holds_the_player=True)
