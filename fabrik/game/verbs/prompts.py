"""Verbs that ask something of the player, and those of the trigger machine behind each prompt."""

import math
from typing import Literal

from attrs import define

from fabrik.charts.arguments import EventName, Seconds
from fabrik.charts.verbs import losable, progress
from fabrik.game import sight as shown
from fabrik.game.geometry import Spot, facing
from fabrik.game.sight import Sight, Target
from fabrik.game.stage import Action, Activity, Metres, ModelName, PlaceName, Stage, Timed, action, activity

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


@activity("hands", outcomes=[losable("hands.held")])
@define
class Hands(Timed):
    """Wait for a gesture to be held for some `seconds`, `within` some metres of the mission's object.

    Not everyone has a camera, so the proof demands another way too.
    """

    gesture: Literal["both_fists"] = "both_fists"
    seconds: Seconds = 1.0
    within: Metres = 6.0

    def tick(self, stage: Stage) -> str | None:
        bench = stage.game.content.benches.get(stage.mission)
        away = (stage.world.player.feet - bench.origin).ground_length - bench.radius if bench else 0
        if stage.game.input.fists < 2 or away > self.within:
            self.ticks = 0
            return None
        return "hands.held" if self.advance(self.seconds) == 1 else None


@activity("await_aim", outcomes=["aim.on"])
@define
class AwaitAim(Activity):
    """Wait until the player aims at this trigger from within reach."""

    needs = "trigger"

    def tick(self, stage: Stage) -> str | None:
        return "aim.on" if stage.game.sight.aimed == stage.machine else None


@activity("offer", outcomes=["aim.off", "press"])
@define
class Offer(Activity):
    """Show this trigger's prompt until the player presses or looks away."""

    needs = "trigger"

    def tick(self, stage: Stage) -> str | None:
        if stage.game.sight.aimed != stage.machine:
            return "aim.off"
        return "press" if stage.pressed else None

    def show(self, stage: Stage, sight: Sight) -> None:
        if stage.machine in sight.targets:
            sight.prompt = sight.targets[stage.machine].prompt


@action("fire")
@define
class Fire(Action):
    """Make this trigger's prompt cause its event."""

    needs = "trigger"

    def run(self, stage: Stage) -> None:
        if stage.machine not in stage.world.fired:
            stage.world.fired.append(stage.machine)
