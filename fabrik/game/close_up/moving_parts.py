"""The verbs of interactions/close_up.yaml that take a part out, carry it, and put it somewhere."""

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.close_up.dropping import drop_at, drop_by_itself, drop_into
from fabrik.game.close_up.feedback import jolt
from fabrik.game.close_up.leaning_in import InTheCloseUp
from fabrik.game.device.setup import Deed
from fabrik.game.device_state import OWN, InHand
from fabrik.game.geometry import nearer
from fabrik.game.gestures import Gestures
from fabrik.game.input import TICK, share_of
from fabrik.game.verb import activity

_STILL = 0.06  # a pointer that strays less has only pressed
_LIFTING = 0.2  # seconds


class _WithAPart(InTheCloseUp):
    @property
    def in_hand(self) -> InHand | None:
        return self.close_up.in_hand if self.close_up else None

    def _lift(self, in_hand: InHand) -> None:
        in_hand.lifted = nearer(in_hand.lifted, 1.0, TICK / _LIFTING)


@activity("hold_part", outcomes=["part.tapped", "part.released", "part.refused"])
class HoldPart(_WithAPart):
    """Take the part from its socket or the case, and carry it with the pointer until it is let go.

    If the pointer has not moved, it goes where it belongs. What a socket refuses, or is let go anywhere else,
    goes to the case.
    """

    x: float = progress(0.0)
    y: float = progress(0.0)
    moved: bool = progress(False)

    def start(self) -> None:
        close_up, work = self.close_up, self.device_work
        if not (close_up and (source := close_up.grasped)):
            return
        self.x, self.y = close_up.x, close_up.y
        if source.kind == "part":
            close_up.in_hand = InHand(
                work.state.sockets[source.name], source.name, source, source.name in work.state.blown
            )
            work.do(Deed("remove", source.name))
        else:
            is_old = source.kind == "old"
            close_up.in_hand = InHand(OWN if is_old else source.name, source.name * is_old, source)

    def tick(self) -> str | None:
        close_up, in_hand, work = self.close_up, self.in_hand, self.device_work
        if not (close_up and in_hand):
            return "part.released"
        self._lift(in_hand)
        self.moved |= abs(complex(close_up.x - self.x, close_up.y - self.y)) > _STILL
        if close_up.down:
            return None
        drop = drop_at(work, close_up, self._hotspots()) if self.moved else drop_by_itself(work, in_hand)
        in_hand.landing, close_up.remark = drop.socket, drop.refusal
        if drop.refusal:
            return "part.refused"
        return "part.tapped" if not self.moved and in_hand.source.kind == "part" else "part.released"


@activity("show_part", outcomes=["part.shown"])
class ShowPart(_WithAPart):
    """Hold the part up for some `seconds`, or until a press, so that what is wrong with it can be seen."""

    seconds: Seconds = 1.2
    ticks: int = progress(0)

    def tick(self) -> str | None:
        close_up, in_hand = self.close_up, self.in_hand
        if not (close_up and in_hand) or close_up.pressed:
            return "part.shown"
        self.ticks += 1
        self._lift(in_hand)
        in_hand.shown = nearer(in_hand.shown, 1.0, TICK / _LIFTING)
        return "part.shown" if share_of(self.ticks, self.seconds) == 1 else None


@activity("land_part", outcomes=["part.seated", "part.stowed"])
class LandPart(_WithAPart):
    """Glide the part into its socket, or into the case, in some `seconds`."""

    seconds: Seconds = 0.3
    gestures = handed(Gestures)

    def tick(self) -> str | None:
        in_hand, work = self.in_hand, self.device_work
        if not in_hand:
            return "part.stowed"
        self._lift(in_hand)
        in_hand.landed = nearer(in_hand.landed, 1.0, TICK / max(self.seconds, TICK))
        if in_hand.landed < 1:
            return None
        socket = in_hand.landing if in_hand.landing in work.device.removable else ""
        is_seated = bool(socket) and bool(drop_into(work, in_hand, socket).socket)
        was_out = in_hand.source.kind != "part"
        self.gestures.extend(["carry"] * (is_seated == was_out or (is_seated and socket != in_hand.part)))
        if is_seated and self.close_up:
            jolt(self.close_up, "seat", socket)
            work.do(Deed("fit", socket, spare=in_hand.item, is_blown=in_hand.blown))
        return "part.seated" if is_seated else "part.stowed"

    def stop(self) -> None:
        if close_up := self.close_up:
            close_up.in_hand = None
