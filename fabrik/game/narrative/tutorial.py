"""What a new player is told: each control, when it is first needed."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from fabrik.charts.verbs import handed
from fabrik.game.affordances import Affordances
from fabrik.game.input import TICK, Input
from fabrik.game.sight import Sight
from fabrik.game.verb import Activity, activity
from fabrik.game.world import World


class TaughtControl(NamedTuple):
    practice: Callable[[Input], float]  # how much of it one tick's input teaches, where 1 is all
    optional: bool = False  # it is also learnt by being shown for a while


CONTROLS = {
    "look": TaughtControl(lambda each: (abs(each.yaw) + abs(each.pitch)) / 0.6, optional=True),
    "walk": TaughtControl(lambda each: bool(each.forward or each.right) * TICK / 0.25),
    "pedal": TaughtControl(lambda each: bool(each.forward) * TICK / 2.0),
    "steer": TaughtControl(lambda each: abs(each.yaw) / 0.5 + abs(each.right) * TICK, optional=True),
    "view": TaughtControl(lambda each: each.view, optional=True),
    "get_off": TaughtControl(lambda each: each.use, optional=True),
    "turn": TaughtControl(lambda each: abs(each.turn) * TICK / 0.7, optional=True),
    "jump": TaughtControl(lambda each: each.jump, optional=True),
    "skip": TaughtControl(lambda each: each.skip, optional=True),
    "pause": TaughtControl(lambda _: 0.0, optional=True),
}

_SHOWN_FOR = 6.0  # seconds
_STOPPED = 0.3  # metres a second
_LONG_WAY = 40.0  # metres
RIDE_WITHIN = 45.0  # seconds of a new objective, after which the player has chosen to walk


def lesson(world: World, needed: list[str]) -> str | None:
    """One at a time: the first that the player has yet to learn."""
    return None if world.shots else next((each for each in needed if world.lessons.get(each, 0) < 1), None)


def control_to_show(sight: Sight) -> str | None:
    """The lesson, or the way out for a rider who has stopped. One who is told to get off at speed obeys."""
    riding = sight.riding
    if riding and abs(riding.speed) < _STOPPED and (riding.snagged or sight.lesson != "pedal"):
        if riding.snagged:
            return "back"
        return None if sight.aim.aimed else "get_off"  # the same key uses what is aimed at
    return None if sight.lesson == "get_off" else sight.lesson


def vehicle_worth_riding(sight: Sight) -> str | None:
    """One that is close by at the start of a long way."""
    marker = sight.objective.marker if sight.objective else None
    if marker is None or sight.objective_seconds >= RIDE_WITHIN:
        return None
    detour = (marker.distance_from(sight.eye) - _LONG_WAY) / 2
    near = (
        name for name in sight.aim.rides if sight.aim.targets[name].spot.distance_from(sight.eye) < detour
    )
    return next(near, None)


def practise(world: World, affordances: Affordances, controls: Input) -> None:
    """A control that is used before its turn comes need not be taught."""
    for name in affordances.controls if affordances.lesson else ():
        control = CONTROLS[name]
        shown = control.optional and name == affordances.lesson
        if gained := control.practice(controls) + shown * TICK / _SHOWN_FOR:
            world.lessons[name] = min(world.lessons.get(name, 0) + gained, 1.0)


@activity("teach")
class Teach(Activity):
    """Show a control until the player has used it or seen enough of it, unless they have already.

    Controls are taught one at a time. `player`, `drive` and `turntable` teach their own.
    """

    control: Literal["jump", "skip", "pause"]
    world = handed(World)

    def offer(self, affordances: Affordances) -> None:
        matters = {"jump": not self.world.player.led, "skip": bool(self.world.speech.queue)}
        if matters.get(self.control, True):
            affordances.controls.append(self.control)
