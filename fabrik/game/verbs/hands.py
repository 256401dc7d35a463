"""Pointing, carrying and confirming with a hand: the verb that allows it, and each hand's own."""

from attrs import define

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import progress
from fabrik.game.input import share_of
from fabrik.game.sight import Pointer, Sight
from fabrik.game.stage import Action, Activity, Metres, Stage, Timed, action, activity
from fabrik.game.world import Grip


@activity("webcam")
@define
class Webcam(Activity):
    """Ask for the webcam, if the player has turned it on. Each hand that it sees runs interactions/hand.yaml.

    The camera stays open for `linger` seconds after the state, in case the next asks too.
    """

    needs = "machine"
    runs = "hand"
    linger: Seconds = 2.0

    def tick(self, stage: Stage) -> None:
        machines = stage.game.machines
        for hand in stage.game.input.hands:
            if f"hand[{hand.side}]" not in machines:  # one a side, however many states ask
                machines.spawn("hand", hand.side, owner=self.key, mission=stage.mission, subject=hand.side)

    def stop(self, stage: Stage) -> None:
        stage.game.machines.dismiss(self.key)

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.webcam = max(sight.webcam or 0.0, self.linger)


def _grip(stage: Stage) -> Grip:
    return stage.world.grips.get(stage.subject) or Grip()


def _pointer(stage: Stage) -> Pointer:
    return stage.game.sight.pointers.get(stage.subject) or Pointer()


@activity("await_hand", outcomes=["hand.seen"])
@define
class AwaitHand(Activity):
    """Wait until this hand is in the picture."""

    needs = "hand"

    def tick(self, stage: Stage) -> str | None:
        return "hand.seen" if stage.game.input.hand(stage.subject) else None


@activity("point", outcomes=["hand.gone"])
@define
class Point(Activity):
    """Aim with this hand at what is within `reach`, until it leaves the picture."""

    needs = "hand"
    reach: Metres = 10.0
    across: float = progress(0.0)
    up: float = progress(0.0)

    def start(self, stage: Stage) -> None:
        self.resume(stage)
        self.tick(stage)

    def resume(self, stage: Stage) -> None:
        stage.world.grips.setdefault(stage.subject, Grip())

    def tick(self, stage: Stage) -> str | None:
        _grip(stage).presses = ""  # its trigger has had a turn since
        if not (hand := stage.game.input.hand(stage.subject)):
            return "hand.gone"
        self.across, self.up = float(hand.across), float(hand.up)
        return None

    def stop(self, stage: Stage) -> None:
        stage.world.grips.pop(stage.subject, None)

    def show(self, stage: Stage, sight: Sight) -> None:
        pointer = sight.pointer(stage.subject)
        pointer.across, pointer.up, pointer.reach = self.across, self.up, self.reach


@activity("await_fist", outcomes=["hand.closed"])
@define
class AwaitFist(Activity):
    """Wait until this hand is a fist."""

    needs = "hand"

    def tick(self, stage: Stage) -> str | None:
        hand = stage.game.input.hand(stage.subject)
        return "hand.closed" if hand and hand.fist else None


@activity("await_open", outcomes=["hand.opened"])
@define
class AwaitOpen(Activity):
    """Wait until this hand is open."""

    needs = "hand"

    def tick(self, stage: Stage) -> str | None:
        hand = stage.game.input.hand(stage.subject)
        return "hand.opened" if hand and not hand.fist else None


@activity("feel", outcomes=["found.part", "found.target"])
@define
class Feel(Activity):
    """Wait until this hand is on a part that the other has not got, or on something to press."""

    needs = "hand"

    def tick(self, stage: Stage) -> str | None:
        pointer = _pointer(stage)
        if not (pointer.aimed and pointer.prompt):
            return None
        if pointer.prompt.gesture == "press":
            return "found.target"
        return (
            None if any(grip.part == pointer.aimed for grip in stage.world.grips.values()) else "found.part"
        )


@activity("grip", outcomes=["part.gone"])
@define
class TakeHold(Activity):
    """Take hold of the part that this hand is on. Leaving the state lets go of it."""

    needs = "hand"

    def start(self, stage: Stage) -> None:
        _grip(stage).part = _pointer(stage).aimed or ""

    def tick(self, stage: Stage) -> str | None:
        part, sight = _grip(stage).part, stage.game.sight
        return None if part == _pointer(stage).held or part in sight.targets else "part.gone"

    def stop(self, stage: Stage) -> None:
        _grip(stage).part = ""


@activity("dwell", outcomes=["dwell.done", "dwell.left"])
@define
class Dwell(Timed):
    """Fill a ring round this hand, if it stays on its target for some `seconds`."""

    needs = "hand"
    seconds: Seconds = 0.8
    target: str = progress("")

    def start(self, stage: Stage) -> None:
        self.target = _pointer(stage).aimed or ""

    def tick(self, stage: Stage) -> str | None:
        if _pointer(stage).aimed != self.target:
            return "dwell.left"
        return "dwell.done" if self.advance(self.seconds) == 1 else None

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.pointer(stage.subject).ring = share_of(self.ticks, self.seconds)


@action("confirm")
@define
class Confirm(Action):
    """Press what this hand is on."""

    needs = "hand"

    def run(self, stage: Stage) -> None:
        _grip(stage).presses = _pointer(stage).aimed or ""
