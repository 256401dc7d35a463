"""Hints in three steps: what the symptom means, what to do next, and the part."""

from fabrik.game.close_up import stage
from fabrik.game.close_up.wording import action_of, hotspot_id_of, label_of
from fabrik.game.close_up_sight import CloseUpSight, Hint, Hotspot
from fabrik.game.device.chores import closing
from fabrik.game.device.diagnosis import NextDeed, finishing, next_deed, switching_on
from fabrik.game.device.flow import defects, flow_of, settled
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.device.procedure import settings
from fabrik.game.device.setup import Deed, after, stop_of
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import CloseUp, HotspotId

STEPS = 3


def ask_for_a_hint(work: DeviceWork) -> None:
    """What the last one says is then known, as if the player had measured it."""
    state = work.state
    state.hints, state.idle = min(state.hints + 1, STEPS), 0
    if state.hints == STEPS:
        work.note("named")
        state.named = defects(work.device, work.setup)


def hint_of(work: DeviceWork, close_up: CloseUp, hotspots: list[Hotspot], towards: str) -> Hint | None:
    """`towards` is what a state has asked to be led to: `trying`, `mending`, `closing`, or nothing."""
    asked = work.state.hints
    if asked > 1 or towards == "mending":
        step = next_deed(work.known)
    else:
        step = (
            finishing(work.known) if towards == "closing" else switching_on(work.known) if towards else None
        )
    why = _meaning(work) if asked == 1 else _reason(work, step, asked) if asked and step else ("", "")
    if step and step.purpose == "finish" and step.subject != step.deed.name:
        why = "device.hint.left_undone", work.device.label(step.subject)
    if not step:
        return Hint(*why) if why[0] else None
    words = action_of(work.device, step.deed), label_of(work.device, step.deed)
    if (step.purpose, step.deed.kind) in (("measure", "probe"), ("look", "look")) and asked > 1:
        words = "", ""  # the reason says it already
    marks = way_to(work.layout, step.deed, close_up.station, hotspots)
    if close_up.in_hand:
        is_going_in = step.deed.kind == "fit" and step.deed.spare == close_up.in_hand.item
        return Hint(*why, *words, HotspotId("socket", step.deed.name)) if is_going_in else Hint(*why)
    if step.purpose == "finish" and _is_ready_to_close(work, step.deed):
        words, marks = ("device.close_it_up", ""), HotspotId("close")
    elif marks and marks.kind == "station" and step.deed.name == work.device.isolator and close_up.tools:
        marks = HotspotId("switch")
    return Hint(*why, *words, marks if any(each.id == marks for each in hotspots) else None)


def idle_hint(sight: CloseUpSight) -> Hint | None:
    """For one who is measuring a device that is switched off."""
    is_measuring = sight.aimed and sight.aimed.id.kind == "probe"
    if not (is_measuring and any(each.live and each.idle for each in sight.readings)):
        return None
    return Hint("device.hint.switch_on", marks=None if sight.switched_on else HotspotId("switch"))


def _is_ready_to_close(work: DeviceWork, deed: Deed) -> bool:
    """Whether the button does that deed next, and shuts in nothing that has been seen to be out of place."""
    device, setup = work.device, work.setup
    if closing(device, setup)[:1] != [deed]:
        return False
    inner = (name for name in device.doubtful if device.covers.get(name) and not work.known.is_unseen(name))
    return all(
        stop_of(device, setup, it) == device.adjustments[it] for it in inner if it in device.adjustments
    )


def way_to(layout: DeviceLayout, deed: Deed, station: int, hotspots: list[Hotspot]) -> HotspotId | None:
    """What to take for a deed, or first the tab of its station. A switch is taken wherever it is seen."""
    taken = hotspot_id_of(deed, [each.id.name for each in hotspots if each.id.kind == "aside"])
    its = (layout.probe_station_of if deed.kind == "probe" else layout.station_of)[deed.name]
    is_in_view = (each.id == taken and stage.is_in_the_clear(each.centre) for each in hotspots)
    if its == station or (deed.name in layout.device.switches and any(is_in_view)):
        return taken
    return HotspotId("station", layout.viewpoints[its].station.name)


def _meaning(work: DeviceWork) -> tuple[str, str]:
    """Of how it would be if it were put together and switched on."""
    device, setup = work.device, work.setup
    if not defects(device, setup):
        return "device.hint.close_up", ""
    for deed in settings(device, device.switches):
        setup = after(device, setup, deed)
    flow = flow_of(device, settled(device, setup))
    ends = (part for part in device.parts.values() if part.working and flow.status(part.name) != "working")
    if not (end := next(ends, None)):
        return "device.hint.close_up", ""
    return f"device.hint.{'backwards' if flow.levels[end.name] < 0 else flow.status(end.name)}", end.label


def _reason(work: DeviceWork, step: NextDeed, asked: int) -> tuple[str, str]:
    subject = work.device.label(step.subject) if step.subject else ""
    if step.purpose in ("mend", "guess"):
        return ("device.hint.part", subject) if asked == STEPS else ("device.hint.enough", "")
    if step.purpose == "measure" and step.subject in work.device.branches:
        return "device.hint.measure_shared", subject
    return f"device.hint.{step.purpose}", subject
