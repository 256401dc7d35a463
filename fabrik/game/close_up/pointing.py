"""The verbs of interactions/close_up.yaml that take a control, a test point or the view."""

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.close_up import camera, stage
from fabrik.game.close_up.feedback import jolt
from fabrik.game.close_up.hotspots import aimed_at, is_over_the_case
from fabrik.game.close_up.in_the_way import locked, stop_asked_of
from fabrik.game.close_up.leaning_in import InTheCloseUp
from fabrik.game.close_up.showing import instrument_for, track_for
from fabrik.game.controls.handling import ControlOwner, Handle, RunControl
from fabrik.game.device.chores import takes_out_the_rest
from fabrik.game.device.setup import Deed, hindrance, stop_of
from fabrik.game.device_state import CHORE_BUTTONS, CloseUp, HotspotId, Remark
from fabrik.game.gestures import Gestures
from fabrik.game.input import share_of
from fabrik.game.verb import activity

_GRASPS = {
    "control": "control",
    "aside": "control",
    "probe": "point",
    "part": "part",
    "spare": "part",
    "old": "part",
    **dict.fromkeys(CHORE_BUTTONS, "chore"),
}
_TRAY = 0.32  # above its middle, where the lid begins
_DRAGGED = 1.3  # radians that the view turns, for a drag of half its height


@activity(
    "await_grasp",
    outcomes=[
        f"grasped.{what}" for what in ("control", "part", "point", "tool", "live", "fixed", "air", "chore")
    ],
)
class AwaitGrasp(InTheCloseUp):
    """Wait for the player to take something with the pointer.

    What is `live` or `fixed` cannot be moved yet, and they are told what is in the way. A `chore` is what
    `do_chore` does for one press.
    """

    def start(self) -> None:
        if close_up := self.close_up:
            close_up.let_go()

    def resume(self) -> None:
        self.start()

    def tick(self) -> str | None:
        close_up, work = self.close_up, self.device_work
        key = (
            HotspotId("close") if self.controls.close else HotspotId("switch") if self.controls.view else None
        )
        if close_up and key and any(each.id == key for each in self._hotspots()):
            return self._take(close_up, key)
        if not (close_up and close_up.pressed and (hotspots := self._hotspots())):
            return None
        close_up.pressed = False
        aimed, is_on_the_case = (
            aimed_at(hotspots, close_up),
            is_over_the_case(complex(close_up.x, close_up.y)),
        )
        if not aimed and is_on_the_case and close_up.tools:
            return "grasped.tool" if close_up.y > stage.CASE.imag + _TRAY else None
        if not aimed:
            return "grasped.air"
        if aimed.id.kind == "socket":
            close_up.remark = Remark("device.take_a_spare", work.device.label(aimed.id.name))
        return self._take(close_up, aimed.id) if aimed.id.kind in _GRASPS else None

    def _take(self, close_up: CloseUp, thing: HotspotId) -> str:
        work, kind = self.device_work, thing.kind
        name, grasp = work.device.isolator if kind == "switch" else thing.name, _GRASPS[kind]
        is_moved = kind in ("control", "aside", "part", "switch")
        if is_moved and (first := hindrance(work.device, work.setup, name)):
            if not (self.asker and self.asker.inside and takes_out_the_rest(work.device, work.setup, name)):
                close_up.remark = locked(work, name)
                jolt(close_up, "spark" if first.reason == "live" else "rattle", name)
                return "grasped.live" if first.reason == "live" else "grasped.fixed"
            grasp = "chore"
        if close_up.remark and stop_asked_of(work, close_up, name) is not None:
            close_up.remark.ticks = 0  # the list stays up while the player works through it
        else:
            close_up.remark = None
        close_up.grasped = HotspotId(kind, name)
        return f"grasped.{grasp}"


@activity("bring_tool", outcomes=["grasped.control", "grasped.point", "tool.returned"])
class BringTool(InTheCloseUp):
    """For a player who has reached into the lid: use the right tool on whatever they let go over."""

    def start(self) -> None:
        if close_up := self.close_up:
            points = (each.id for each in self._hotspots() if each.id.kind == "probe")
            close_up.remark = Remark("device.tools", about=next(points, None))

    def tick(self) -> str | None:
        close_up, work = self.close_up, self.device_work
        if close_up and close_up.down:
            return None
        if not (close_up and (aimed := aimed_at(self._hotspots(), close_up))):
            return "tool.returned"
        kind, name = aimed.id.kind, aimed.id.name
        if kind != "probe" and not (kind == "control" and work.device.controls[name].tool):
            return "tool.returned"
        if kind == "control" and hindrance(work.device, work.setup, name):
            close_up.remark = locked(work, name)
            return "tool.returned"
        close_up.grasped, close_up.remark = aimed.id, None
        return f"grasped.{_GRASPS[kind]}"


@activity("work_control", outcomes=["control.left", "grasped.chore"])
class WorkControl(InTheCloseUp, ControlOwner):
    """Run interactions/control.yaml on the control that was taken. One from the mat goes back by itself.

    A press on a screw whose fellow is out, or on what a remark wants several stops away, is a `chore`.
    """

    runs = ("control",)
    relies_on_its_machines = True
    stop_before: int = progress(0)
    gestures = handed(Gestures)

    @property
    def _name(self) -> str:
        grasped = self.close_up and self.close_up.grasped
        return grasped.name if grasped and grasped.name in self.device_work.device.controls else ""

    def _stop(self) -> int:
        return stop_of(self.device_work.device, self.device_work.setup, self._name)

    def start(self) -> None:
        self.stop_before = self._stop() if self._name else 0

    def tick(self) -> str | None:
        if not (name := self._name):
            return "control.left"
        if self.device_work.state.controls[name].aside:
            return None
        if not (running := self.machines.owned_by(self.key)):
            self.machines.spawn("control", name, self)
        elif running[0].finished:
            control = self.device_work.device.controls[name]
            self.gestures.extend([control.gesture] * (self._stop() != self.stop_before))
            if name in self.device_work.state.mat:
                self._sound("screw_out")
            return "control.left"
        elif self._is_a_chore():
            return "grasped.chore"
        return None

    def _is_a_chore(self) -> bool:
        close_up, work = self.close_up, self.device_work
        if not (close_up and any(it.role.owner == self.key for it in self.machines.running(RunControl))):
            return False
        asked = stop_asked_of(work, close_up, self._name)
        is_far = asked is not None and abs(asked - self._stop()) > 1
        return is_far or takes_out_the_rest(work.device, work.setup, self._name)

    def stop(self) -> None:
        self.machines.dismiss(self.key)
        if (name := self._name) and (control := self.device_work.device.controls[name]).gesture != "rub":
            self.move(control.value_of(self._stop()))

    def handle(self) -> Handle | None:
        close_up, work, name = self.close_up, self.device_work, self._name
        if not (close_up and close_up.grasped and name):
            return None
        its, down = work.state.controls[name], close_up.down and close_up.grasped.kind == "control"
        hand = complex(close_up.x, close_up.y), down, work.centre_of(name), close_up.roll
        return Handle(track_for(work, close_up, name), its.value, self._stop(), its.rising, *hand)

    def move(self, value: float) -> None:
        self.device_work.state.controls[self._name].value = value

    def arrive(self, stop: int) -> None:
        if self.close_up and stop != self._stop():
            jolt(self.close_up, "click", self._name)
        self.device_work.do(Deed("set", self._name, stop))


@activity("put_probe", outcomes=["probe.on"])
class PutProbe(InTheCloseUp):
    """Bring the meter's probe, or the gauge's hose, to the test point that was taken, in some `seconds`."""

    seconds: Seconds = 0.45
    ticks: int = progress(0)
    gestures = handed(Gestures)

    def tick(self) -> str | None:
        close_up, work = self.close_up, self.device_work
        if not (close_up and close_up.grasped and close_up.grasped.name in work.layout.probe_station_of):
            return "probe.on"
        self.ticks += 1
        close_up.probed, name = share_of(self.ticks, self.seconds), close_up.grasped.name
        if close_up.probed < 1:
            return None
        work.do(Deed("probe", name))
        self.gestures.append("probe")
        self._sound(
            "gauge_hiss" if instrument_for(work.device.nominal(name).unit) == "gauge" else "probe_stop"
        )
        return "probe.on"

    def stop(self) -> None:
        if close_up := self.close_up:
            close_up.probed = 1.0


@activity("drag_view", outcomes=["view.left"])
class DragView(InTheCloseUp):
    """Turn the device with the pointer, until the button is let go."""

    x: float = progress(0.0)
    y: float = progress(0.0)

    def start(self) -> None:
        if close_up := self.close_up:
            self.x, self.y = close_up.x, close_up.y

    def tick(self) -> str | None:
        if not ((close_up := self.close_up) and close_up.down):
            return "view.left"
        across, over = (self.x - close_up.x) * _DRAGGED, (self.y - close_up.y) * _DRAGGED
        camera.turn(close_up, self.device_work.layout, across, over)
        self.start()
        return None
