"""The verbs with which a mission hands its device to the player. Each runs interactions/close_up.yaml."""

from typing import ClassVar, Literal

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, losable, progress
from fabrik.game.check_context import CheckContext
from fabrik.game.close_up.feedback import jolt
from fabrik.game.device.events import NEWS, OF_PARTS, events_of
from fabrik.game.device.setup import stop_of
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import Remark
from fabrik.game.forecast import Forecast, Happening, Where
from fabrik.game.geometry import nearer
from fabrik.game.input import TICK, tick_of
from fabrik.game.repair.work import RepairWork
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Activity, activity
from fabrik.game.world import World

_REPEATING = [losable(name) for name in (*NEWS, *(f"{it}.*" for it in ("control", "fault.found", *OF_PARTS)))]
_HARMS = "part.blown.", "part.stalled."
_TRYING, _MENDING = 3.0, 20.0  # seconds, in a hurry
_TOGETHER = 1.6  # metres a second at which the pieces fly back


class AtTheDevice(Activity):
    runs = ("close_up",)
    relies_on_its_machines = True
    inside: ClassVar[bool]
    world = handed(World)
    machines = handed(RunningMachines)
    device_work = handed(DeviceWork)
    work = handed(RepairWork)

    @property
    def is_over(self) -> bool:
        """There is nothing left to do but watch."""
        raise NotImplementedError

    def start(self) -> None:
        self.device_work.state.news.clear()
        self.resume()

    def resume(self) -> None:
        if not self.machines.owned_by(self.key):
            self.machines.spawn("close_up", self.role.mission, self)

    def stop(self) -> None:
        self.machines.dismiss(self.key)

    def _news(self) -> list[str]:
        """It also closes up an exploded view, since nothing flows through pieces that are apart."""
        state, repair = self.device_work.state, self.work.repair
        repair.spread, repair.turn = (
            nearer(it, 0.0, _TOGETHER * TICK) for it in (repair.spread, repair.turn)
        )
        events, state.news = state.news, []
        if (close_up := self.world.close_up) and close_up.mission == self.role.mission:
            for _, harm, part in (each.split(".", 2) for each in events if each.startswith(_HARMS)):
                close_up.remark = Remark(f"device.{harm}", self.device_work.device.label(part))
                jolt(close_up, "puff" if harm == "blown" else "rattle", part)
        return events

    def _forecast(self, event: str, seconds: float, *others: str) -> Forecast:
        """That the player can get there is proven by `fabrik check` of the device."""
        where = Where(self.work.bench.placement.name, self.work.whole())
        way = Happening((event,), "player", seconds, where=where, act=("device",))
        layout = self.work.bench.layout
        assert layout
        news = (it for device in self.work.bench.in_turn or (layout.device,) for it in events_of(device))
        chances = (Happening((each,), "chance") for each in dict.fromkeys((*others, *news)))
        return Forecast((way, *chances))


@activity("try_device", outcomes=["device.tried"], repeating=_REPEATING)
class TryDevice(AtTheDevice):
    """Go in close, and let the player work the device's switches. It ends some `seconds` after all are on.

    A device that is found switched on shows its symptoms already, so the player throws its `isolator`.
    """

    inside = False
    seconds: Seconds = 1.8
    watched: int = progress(0)

    @property
    def is_over(self) -> bool:
        return self.watched > 0

    def start(self) -> None:
        super().start()
        self.device_work.note("symptoms")

    def tick(self) -> list[str]:
        work = self.device_work
        tried = (stop_of(work.device, work.setup, name) == stop for name, stop in work.device.trial.items())
        if self.watched or all(tried):
            self.watched += 1
            work.note("symptoms")
        return self._news() + ["device.tried"] * (self.watched >= tick_of(self.seconds))

    def undo(self) -> None:
        self.device_work.break_again()

    def complete(self) -> None:
        work = self.device_work
        work.place(
            {name: stop for name, stop in work.device.trial.items() if not work.device.controls[name].springs}
        )
        work.note("symptoms")

    def forecast(self, content: CheckContext) -> Forecast:
        return self._forecast("device.tried", _TRYING)


@activity(
    "mend_device", outcomes=["device.fixed.cleanly", losable("device.fixed.wastefully")], repeating=_REPEATING
)
class MendDevice(AtTheDevice):
    """Go in close with the case's tools, until the device is closed, switched on and working.

    That causes `device.alive`, and `device.fixed` follows after `seconds`. It is `wastefully` if a sound part
    was left out. After `patience` seconds with no progress a hint is offered, which causes `device.stuck`.
    [Devices](devices.md#events) lists its other events.
    """

    inside = True
    seconds: Seconds = 1.8
    patience: Seconds = 40.0
    watched: int = progress(0)

    @property
    def is_over(self) -> bool:
        return self.watched > 0

    @property
    def offers_a_hint(self) -> bool:
        return self.device_work.state.idle >= tick_of(self.patience)

    def start(self) -> None:
        super().start()
        self.device_work.note("symptoms")

    def tick(self) -> list[str]:
        work, events, close_up = self.device_work, self._news(), self.world.close_up
        if self.watched or work.is_fixed:
            self.watched += 1
            events += ["device.alive"] * (self.watched == 1)
            if self.watched == 1 and close_up and close_up.mission == self.role.mission:
                jolt(close_up, "alive")
        elif close_up and close_up.mission == self.role.mission:
            work.state.idle += 1
            events += ["device.stuck"] * (work.state.idle == tick_of(self.patience))
        if self.watched >= tick_of(self.seconds):
            work.state.probe, work.state.readings = "", {}
            events.append("device.fixed.wastefully" if work.wasted else "device.fixed.cleanly")
        return events

    def undo(self) -> None:
        self.device_work.break_again()

    def complete(self) -> None:
        self.device_work.mend()
        self.work.repair.spread = self.work.repair.turn = 0.0

    def forecast(self, content: CheckContext) -> Forecast:
        return self._forecast("device.fixed.cleanly", _MENDING, "device.fixed.wastefully")


@activity("next_step")
class ShowNextStep(Activity):
    """In the close-up, mark what to do next `towards` mending the fault, or only towards closing up."""

    needs = "device"
    towards: Literal["mending", "closing"] = "mending"
    device_work = handed(DeviceWork)

    def undo(self) -> None:
        if self.towards == "closing":
            self.device_work.break_again()

    def prepare(self) -> None:
        """There is nothing left to do but switch it on."""
        if self.towards == "closing":
            self.device_work.mend()
            self.device_work.place(dict.fromkeys(self.device_work.device.switches, 0))
