"""How the close-up answers the hand: tools that come out of the case, and jolts that soon die away."""

from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import CloseUp, Jolt, JoltKind
from fabrik.game.geometry import nearer
from fabrik.game.input import TICK

_SECONDS: dict[JoltKind, float] = {
    "click": 0.22,
    "seat": 0.45,
    "rattle": 0.4,
    "spark": 0.45,
    "puff": 1.4,
    "alive": 1.8,
}
_TOOL, _INSTRUMENT = 0.16, 0.35  # seconds from the lid


def jolt(close_up: CloseUp, kind: JoltKind, name: str = "") -> None:
    """`name` is a control or a part."""
    close_up.jolts = [*(each for each in close_up.jolts if each.name != name), Jolt(kind, name)]


def advance(close_up: CloseUp, work: DeviceWork, *, calm: bool) -> None:
    jolts = (Jolt(it.kind, it.name, it.share + TICK / _SECONDS[it.kind], calm) for it in close_up.jolts)
    known = "", *work.layout.station_of
    close_up.jolts = [each for each in jolts if each.share < 1 and each.name in known]
    grasped, controls = close_up.grasped, work.device.controls
    name = grasped.name if grasped and grasped.kind in ("control", "aside") else ""
    needs_one = name in controls and bool(controls[name].tool or controls[name].body)
    is_tooled = needs_one and not work.state.controls[name].aside
    close_up.tooled = name if is_tooled else close_up.tooled
    close_up.tool_out = nearer(close_up.tool_out, float(is_tooled), 1.0 if calm else TICK / _TOOL)
    probed = grasped.name if grasped and grasped.kind == "probe" else work.state.probe
    close_up.measured = probed or close_up.measured
    close_up.meter_out = nearer(close_up.meter_out, float(bool(probed)), 1.0 if calm else TICK / _INSTRUMENT)
