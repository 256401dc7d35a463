"""Verbs that ask something of the player, and those of the trigger machine behind each prompt."""

import math

from attrs import define

from fabrik.charts.arguments import EventName
from fabrik.charts.verbs import progress
from fabrik.game import sight as shown
from fabrik.game.geometry import Spot, facing
from fabrik.game.sight import Sight, Target
from fabrik.game.stage import Action, Activity, ModelName, PlaceName, Stage, action, activity

_PLAIN_SIGN = "sign_interact"
_SIGN_GAP = 0.3
_SIGN_HEIGHT = 2.4  # over a tall thing a sign would be out of view, so it floats in front, this high


def _sign(model: str, stage: Stage, place: str, target: str = "") -> shown.Sign:
    spot, eye = stage.spot(place), stage.world.player.eye
    if place == "target":  # there is nothing else there to see
        return shown.Sign(model, spot.centre, target)
    if not spot.stretch:
        return shown.Sign(model, spot.top.raised(_SIGN_GAP), target)
    near_side = spot.centre + (eye - spot.centre).at_height(0).at_most(spot.radius + _SIGN_GAP)
    foot = spot.centre.y - spot.stretch - spot.radius
    return shown.Sign(model, near_side.at_height(min(spot.top.y, foot + _SIGN_HEIGHT)), target)


@activity("prompt", repeating=["{event}"])
@define
class Prompt(Activity):
    """Offer something to use `at` a place, under an animated `sign`. Each press causes `event`.

    A second prompt at the same place floats beside the first.
    """

    needs = "machine"
    runs = "trigger"
    at: PlaceName
    text: str
    event: EventName
    sign: ModelName | None = None
    trigger: str = progress("")

    def start(self, stage: Stage) -> None:
        self.trigger = stage.game.machines.spawn("trigger", self.event, owner=self.key, mission=stage.mission)

    def resume(self, stage: Stage) -> None:
        if self.trigger not in stage.game.machines:
            self.start(stage)

    def tick(self, stage: Stage) -> str | None:
        return self.event if self._was_fired(stage) else None

    def stop(self, stage: Stage) -> None:
        stage.game.machines.dismiss(self.key)
        self._was_fired(stage)

    def show(self, stage: Stage, sight: Sight) -> None:
        spot = usual = stage.spot(self.at)
        while any(target.spot == spot for target in sight.targets.values()):  # or it could never be aimed at
            aside = facing((usual.centre - sight.eye).yaw - math.pi / 2)
            spot = Spot(spot.centre + aside * (spot.radius + 0.5), 0.45)
        sight.targets[self.trigger] = Target(spot, shown.Prompt(self.text, "press"))
        if spot is not usual:
            sight.signs.append(shown.Sign(self.sign or _PLAIN_SIGN, spot.centre, self.trigger))
        elif self.sign:
            sight.signs.append(_sign(self.sign, stage, self.at, self.trigger))

    def _was_fired(self, stage: Stage) -> bool:
        fired = self.trigger in stage.world.fired
        if fired:
            stage.world.fired.remove(self.trigger)
        return fired


@activity("sign")
@define
class Sign(Activity):
    """Float an animated sign `at` a place. Any model can be one."""

    model: ModelName
    at: PlaceName

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.signs.append(_sign(self.model, stage, self.at))


@activity("await_aim", outcomes=["aim.on"])
@define
class AwaitAim(Activity):
    """Wait until the player aims or points at this trigger from within reach."""

    needs = "trigger"

    def tick(self, stage: Stage) -> str | None:
        return "aim.on" if stage.machine in stage.game.sight.all_aimed else None


@activity("offer", outcomes=["aim.off", "press"])
@define
class Offer(Activity):
    """Show this trigger's prompt until the player presses, confirms with a fist, or looks away."""

    needs = "trigger"

    def tick(self, stage: Stage) -> str | None:
        sight = stage.game.sight
        if stage.machine not in sight.all_aimed:
            return "aim.off"
        confirmed = any(grip.presses == stage.machine for grip in stage.world.grips.values())
        return "press" if confirmed or (stage.pressed and sight.aimed == stage.machine) else None

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.offered.append(stage.machine)


@action("fire")
@define
class Fire(Action):
    """Make this trigger's prompt cause its event."""

    needs = "trigger"

    def run(self, stage: Stage) -> None:
        if stage.machine not in stage.world.fired:
            stage.world.fired.append(stage.machine)
