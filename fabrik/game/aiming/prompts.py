"""Verbs that ask something of the player, and those of the trigger machine behind each prompt."""

import math
from collections.abc import Iterator

from attrs import evolve

from fabrik.charts.arguments import EventName
from fabrik.charts.chart import Guard, IsTrue
from fabrik.charts.verbs import handed, progress
from fabrik.content.assets import Assets
from fabrik.game.affordances import Affordances, Aim, Prompt, Target
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
    Notes,
    Promise,
)
from fabrik.game.geometry import Spot, Vec, WorldBox, clamp, facing
from fabrik.game.input import TICK
from fabrik.game.level.places import Places
from fabrik.game.narrative.following import follow_owner, job_for
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Sight, Sign
from fabrik.game.verb import Action, Activity, Metres, ModelName, PlaceName, Text, action, activity
from fabrik.game.world import World

_PLAIN_SIGN = "sign_interact"
_SIGN_GAP = 0.3
_SIGN_HEIGHT = 2.4  # over a tall thing a sign would be out of view, so it floats in front, this high
_FULL_SIGN = 0.9  # half the metres of a thing that has a sign of full size. A smaller one has a smaller.
_SIGN_RANGE = 30.0  # metres, for a person or a job that is not followed. Any other is seen from anywhere.
_NEARLY = 2.0  # metres beyond reach, since a hand's may be longer
_PRESSING = 4 * TICK  # for a player who is aiming at it already

_HEARD = Happening((), "time", when=IsTrue("@fired"), sets={"@fired": False})
_FIRES = Promise("trigger", IsTrue("@fired"), "come to `fire`", (_HEARD,))


def _sign(model: str, places: Places, eye: Vec, place: str, target: str = "") -> Sign:
    spot = places.spot(place)
    if place == "target":  # there is nothing else there to see
        return Sign(model, spot.centre, target)
    size = clamp((spot.radius + spot.stretch) / _FULL_SIGN, 0.4, 1.0)
    if not spot.stretch or size < 1:
        return Sign(model, spot.top.raised(_SIGN_GAP * size), target, size)
    near_side = spot.centre + (eye - spot.centre).at_height(0).at_most(spot.radius + _SIGN_GAP)
    foot = spot.centre.y - spot.stretch - spot.radius
    return Sign(model, near_side.at_height(min(spot.top.y, foot + _SIGN_HEIGHT)), target, size)


def _is_far(spot: Spot, reach: float, aim: Aim) -> bool:
    return spot.distance_from(aim.eye) > max(reach, aim.reach) + _NEARLY


class Prompting(Activity):
    """What the verbs that offer a press at a place share. Each runs interactions/trigger.yaml."""

    needs = "machine"
    runs = ("trigger",)
    at: PlaceName
    sign: ModelName | None
    reach: Metres | None
    trigger: str
    world = handed(World)
    machines = handed(RunningMachines)
    places = handed(Places)
    assets = handed(Assets)
    _when_far: tuple[int, Target | None] = 0, None  # what it last offered, and after how many steps

    def _subject(self) -> str:
        """What its trigger is named after."""
        return self.at

    def _words(self) -> str | None:
        """None while there is nothing to press."""
        raise NotImplementedError

    def _pressed(self) -> str | None:
        raise NotImplementedError

    def start(self) -> None:
        self.trigger = self.machines.spawn("trigger", self._subject(), self)

    def resume(self) -> None:
        if self.trigger not in self.machines:
            self.start()

    def tick(self) -> str | None:
        if not (self.world.fired and self._was_fired()) or self._words() is None:
            return None
        follow_owner(self.world, self.machines, self.role)
        return self._pressed()

    def stop(self) -> None:
        self.machines.dismiss(self.key)
        self._was_fired()

    def offer(self, affordances: Affordances) -> None:
        """Out of reach, it stays as it was until it moves or some machine takes a step."""
        aim, (steps, last) = affordances.aim, self._when_far
        is_the_same = last and steps == self.machines.facts.steps and last.spot is self._spot()
        if last and is_the_same and _is_far(last.spot, last.reach, aim) and not aim.is_taken(last.spot):
            aim.targets[self.trigger] = last
        elif (words := self._words()) is not None:
            self._offer_afresh(words, aim)

    def _offer_afresh(self, words: str, aim: Aim) -> None:
        spot = usual = self._spot()
        while aim.is_taken(spot):  # or it could never be aimed at
            aside = facing((usual.centre - aim.eye).yaw - math.pi / 2)
            spot = Spot(spot.centre + aside * (spot.radius + 0.5), 0.45)
        reach = self.reach or 0.0
        is_far = _is_far(spot, reach, aim)
        target = Target(spot, self._prompt(words), reach, () if is_far else tuple(self._boxes(spot, aim.eye)))
        aim.targets[self.trigger] = target
        self._when_far = self.machines.facts.steps, target if is_far else None

    def _prompt(self, words: str) -> Prompt:
        return Prompt(words, "press")

    def decorate(self, sight: Sight) -> None:
        target, world = sight.aim.targets.get(self.trigger), self.world
        is_aside = job_for(self.machines, self.role) not in ("", world.followed)
        is_far = target is not None and target.spot.distance_from(sight.eye) > _SIGN_RANGE
        if is_aside and (is_far or world.shots or world.close_up or sight.focus):
            return
        if self._words() is not None and (sign := self._sign_for(target.spot if target else None, sight.eye)):
            sight.signs.append(evolve(sign, aside=True) if is_aside else sign)

    def _sign_for(self, spot: Spot | None, eye: Vec) -> Sign | None:
        if spot and spot != self._spot():
            return Sign(self.sign or _PLAIN_SIGN, spot.centre, self.trigger)
        return _sign(self.sign, self.places, eye, self.at, self.trigger) if self.sign else None

    def _boxes(self, spot: Spot, eye: Vec) -> Iterator[WorldBox]:
        if spot == self.places.spot(self.at):
            yield self.places.box(self.at)
        if (sign := self._sign_for(spot, eye)) and (model := self.assets.model(sign.model)):
            (left, low, _), (right, high, _) = model.mesh.bounds
            half, size = 0.7 * max(-left, right), sign.size  # it turns to face the player
            yield WorldBox(
                sign.position + Vec(-half, low, -half) * size, sign.position + Vec(half, high, half) * size
            )

    def _spot(self) -> Spot:
        return self.places.spot(self.at)

    def _was_fired(self) -> bool:
        fired = self.trigger in self.world.fired
        if fired:
            self.world.fired.remove(self.trigger)
        return fired

    def _press(self, event: str, when: Guard | None = None, sets: Notes | None = None) -> Happening:
        where = self.places.where(self.at)
        return Happening(
            (event,), "player", _PRESSING, when, sets or {}, where=where, act=("press",), needs=(_FIRES,)
        )


@activity("prompt", repeating=["{event}"])
class ShowPrompt(Prompting):
    """Offer something to use `at` a place, under an animated `sign`. Each press causes `event`.

    With `reach`, it can be used from that far, even if the player's own is shorter. A second prompt at the
    same place floats beside the first. What is `lying` on the ground, within some metres, is aimed at there.
    """

    at: PlaceName
    text: Text
    event: EventName
    sign: ModelName | None = None
    reach: Metres | None = None
    lying: Metres = 0.0
    trigger: str = progress("")

    def _subject(self) -> str:
        return self.event

    def _words(self) -> str:
        return self.text

    def _pressed(self) -> str:
        return self.event

    def _spot(self) -> Spot:
        spot = self.places.spot(self.at)
        if not self.lying:
            return spot
        return Spot(spot.centre.at_height(self.places.town.ground(spot.centre)), self.lying)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast((self._press(self.event),))


@activity("sign")
class ShowSign(Activity):
    """Float an animated sign `at` a place. Any model can be one."""

    model: ModelName
    at: PlaceName
    places = handed(Places)

    def decorate(self, sight: Sight) -> None:
        sight.signs.append(_sign(self.model, self.places, sight.eye, self.at))


@activity("await_aim", outcomes=["aim.on"])
class AwaitAim(Activity):
    """Wait until the player aims or points at this trigger from within reach."""

    needs = "trigger"
    aim = handed(Aim)

    def tick(self) -> str | None:
        return "aim.on" if self.aim.is_on(self.role.name) else None


@activity("offer", outcomes=["aim.off", "press"])
class Offer(Activity):
    """Show this trigger's prompt until the player presses, confirms with a fist, or looks away."""

    needs = "trigger"
    world = handed(World)
    aim = handed(Aim)

    def tick(self) -> str | None:
        trigger = self.role.name
        if not self.aim.is_on(trigger):
            return "aim.off"
        confirmed = any(grip.presses == trigger for grip in self.world.grips.values())
        return "press" if confirmed or self.aim.presses(trigger) else None

    def offer(self, affordances: Affordances) -> None:
        affordances.aim.offered.append(self.role.name)


@action("fire")
class Fire(Action):
    """Make this trigger's prompt cause its event."""

    needs = "trigger"
    world = handed(World)

    def run(self) -> None:
        if self.role.name not in self.world.fired:
            self.world.fired.append(self.role.name)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(on_start={"@fired": True})
