"""Pointing, carrying and confirming with a hand: the verb that allows it, and each hand's own."""

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.affordances import Affordances, Aim, Pointer
from fabrik.game.input import Hand, Input, share_of
from fabrik.game.presence import Presence
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Sight
from fabrik.game.verb import Action, Activity, GameVerb, Metres, Timed, action, activity
from fabrik.game.world import Grip, World


@activity("webcam")
class UseWebcam(Activity):
    """Ask for the webcam, if the player has turned it on. Each hand that it sees runs interactions/hand.yaml.

    The camera stays open for `linger` seconds after the state, in case the next asks too. A job does not ask
    while the player is away from its object.
    """

    needs = "machine"
    runs = ("hand",)
    relies_on_its_machines = True  # a hand that is stuck may never let go of a part
    linger: Seconds = 2.0
    controls = handed(Input)
    machines = handed(RunningMachines)
    presence = handed(Presence)

    def tick(self) -> None:
        for hand in self.controls.hands:
            if f"hand[{hand.side}]" not in self.machines:  # one a side, however many states ask
                self.machines.spawn("hand", hand.side, self, subject=hand.side)

    def stop(self) -> None:
        self.machines.dismiss(self.key)

    def show(self, sight: Sight) -> None:
        if not self.presence.away:
            sight.webcam = max(sight.webcam or 0.0, self.linger)


class _OfHand(GameVerb):
    needs = "hand"
    world = handed(World)
    controls = handed(Input)
    aim = handed(Aim)

    @property
    def hand(self) -> Hand | None:
        return self.controls.hand(self.role.subject)

    @property
    def grip(self) -> Grip:
        return self.world.grips.get(self.role.subject) or Grip()

    @property
    def pointer(self) -> Pointer:
        return self.aim.pointers.get(self.role.subject) or Pointer()


@activity("await_hand", outcomes=["hand.seen"])
class AwaitHand(_OfHand, Activity):
    """Wait until this hand is in the picture."""

    def tick(self) -> str | None:
        return "hand.seen" if self.hand else None


@activity("point", outcomes=["hand.gone"])
class Point(_OfHand, Activity):
    """Aim with this hand at what is within `reach`, until it leaves the picture."""

    reach: Metres = 10.0
    across: float = progress(0.0)
    up: float = progress(0.0)

    def start(self) -> None:
        self.resume()
        self.tick()

    def resume(self) -> None:
        self.world.grips.setdefault(self.role.subject, Grip())

    def tick(self) -> str | None:
        self.grip.presses = ""  # its trigger has had a turn since
        if not (hand := self.hand):
            return "hand.gone"
        self.across, self.up = float(hand.across), float(hand.up)
        return None

    def stop(self) -> None:
        self.world.grips.pop(self.role.subject, None)

    def offer(self, affordances: Affordances) -> None:
        pointer = affordances.aim.pointer(self.role.subject)
        pointer.across, pointer.up, pointer.reach = self.across, self.up, self.reach


@activity("await_fist", outcomes=["hand.closed"])
class AwaitFist(_OfHand, Activity):
    """Wait until this hand is a fist."""

    def tick(self) -> str | None:
        return "hand.closed" if self.hand and self.hand.fist else None


@activity("await_open", outcomes=["hand.opened"])
class AwaitOpen(_OfHand, Activity):
    """Wait until this hand is open."""

    def tick(self) -> str | None:
        return "hand.opened" if self.hand and not self.hand.fist else None


@activity("feel", outcomes=["found.part", "found.target"])
class Feel(_OfHand, Activity):
    """Wait until this hand is on a part that the other has not got, or on something to press."""

    def tick(self) -> str | None:
        pointer = self.pointer
        if not (pointer.aimed and pointer.prompt):
            return None
        if pointer.prompt.gesture == "press":
            return "found.target"
        return None if any(grip.part == pointer.aimed for grip in self.world.grips.values()) else "found.part"


@activity("grip", outcomes=["part.gone"])
class TakeHold(_OfHand, Activity):
    """Take hold of the part that this hand is on. Leaving the state lets go of it."""

    def start(self) -> None:
        self.grip.part = self.pointer.aimed or ""

    def tick(self) -> str | None:
        part = self.grip.part
        return None if part == self.pointer.held or part in self.aim.targets else "part.gone"

    def stop(self) -> None:
        self.grip.part = ""


@activity("dwell", outcomes=["dwell.done", "dwell.left"])
class Dwell(_OfHand, Timed):
    """Fill a ring round this hand, if it stays on its target for some `seconds`."""

    seconds: Seconds = 0.8
    target: str = progress("")

    def start(self) -> None:
        self.target = self.pointer.aimed or ""

    def tick(self) -> str | None:
        if self.pointer.aimed != self.target:
            return "dwell.left"
        return "dwell.done" if self.advance(self.seconds) == 1 else None

    def offer(self, affordances: Affordances) -> None:
        affordances.aim.pointer(self.role.subject).ring = share_of(self.ticks, self.seconds)


@action("confirm")
class Confirm(_OfHand, Action):
    """Press what this hand is on."""

    def run(self) -> None:
        self.grip.presses = self.pointer.aimed or ""
