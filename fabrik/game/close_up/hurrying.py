"""The verb of interactions/close_up.yaml that works several controls for one press."""

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import progress
from fabrik.game.close_up import camera
from fabrik.game.close_up.feedback import jolt
from fabrik.game.close_up.in_the_way import stop_asked_of
from fabrik.game.close_up.leaning_in import InTheCloseUp
from fabrik.game.controls.control import GESTURES
from fabrik.game.device.chores import closing, takes_out_the_rest, unscrewing
from fabrik.game.device.setup import Deed, hindrance, stop_of
from fabrik.game.device_state import CloseUp, HotspotId
from fabrik.game.geometry import blend, clamp, ease_in_out
from fabrik.game.input import share_of
from fabrik.game.soundscape import Noise
from fabrik.game.verb import activity

_QUICKEST = 0.1  # seconds for one deed


@activity("do_chore", outcomes=["chore.done"])
class DoChore(InTheCloseUp):
    """Work controls in turn, in about so many `seconds` for them all. Each is an ordinary deed.

    It closes the device up, throws its isolator, takes out the rest of a thing's screws, or takes a control
    to the stop that a remark has asked for.
    """

    seconds: Seconds = 1.4
    chore: str = progress("")  # close, unscrew or set
    aim: str = progress("")
    stop_at: int = progress(0)
    each: float = progress(0.0)  # seconds
    ticks: int = progress(0)

    def start(self) -> None:
        close_up, work = self.close_up, self.device_work
        if not (close_up and (taken := close_up.grasped)):
            return
        device, self.aim = work.device, taken.name
        if taken.kind == "close":
            self.chore = "close"
        elif taken.kind == "switch":
            is_on = stop_of(device, work.setup, self.aim)
            self.chore, self.stop_at = "set", 0 if is_on else device.switches[self.aim]
        elif takes_out_the_rest(device, work.setup, self.aim):
            self.chore = "unscrew"
        elif (stop := stop_asked_of(work, close_up, self.aim)) is not None:
            self.chore, self.stop_at = "set", stop
        deeds = self._deeds()
        self.each = max(self.seconds / max(len(deeds), 4), _QUICKEST)
        stations = [work.layout.station_of[each.name] for each in deeds]
        if self.chore == "close" and stations and close_up.station not in stations:
            camera.go_to(close_up, stations[0])

    def _deeds(self) -> list[Deed]:
        device, setup = self.device_work.device, self.device_work.setup
        if self.chore == "close":
            return closing(device, setup)
        if self.chore == "unscrew":
            return unscrewing(device, setup, self.aim)
        control = device.controls.get(self.aim)
        if not (self.chore and control and 0 <= self.stop_at <= control.last):
            return []
        is_there = stop_of(device, setup, self.aim) == self.stop_at
        return [] if is_there or hindrance(device, setup, self.aim) else [Deed("set", self.aim, self.stop_at)]

    def tick(self) -> str | None:
        close_up = self.close_up
        if not (close_up and close_up.grasped and (deeds := self._deeds())):
            return "chore.done"
        kind = close_up.grasped.kind
        close_up.grasped = HotspotId("control" if kind == "part" else kind, deeds[0].name)
        self._work(close_up, deeds[0])
        return None

    def _work(self, close_up: CloseUp, deed: Deed) -> None:
        """For a tick, towards the next stop on its way. What lies on the mat first flies home."""
        work, name = self.device_work, deed.name
        control, its = work.device.controls[name], work.state.controls[name]
        was = stop_of(work.device, work.setup, name)
        stop = was + (1 if deed.stop > was else -1)
        self.ticks += 1
        share = share_of(self.ticks, min(self.each, GESTURES[control.gesture].seconds))
        if name in work.state.mat:
            its.aside = min(its.aside, clamp(1 - 2 * share, 0.0, 1.0))
            share = clamp(2 * share - 1, 0.0, 1.0)
        its.value = blend(control.value_of(was), control.value_of(stop), ease_in_out(share))
        if share == 1:
            self.ticks, its.value = 0, control.value_of(stop)
            self.effects.append(Noise("sound", control.stop_sound, work.centre_of(name)))
            jolt(close_up, "click", name)
            work.do(Deed("set", name, stop))
