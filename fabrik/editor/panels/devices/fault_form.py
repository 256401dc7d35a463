"""A fault: what is wrong, what the player would find, whether that is fair, and the missions that deal it."""

from functools import partial

from imgui_bundle import imgui, imgui_ctx

from fabrik.editor.documents.devices import faults
from fabrik.editor.documents.devices.faults import Cause
from fabrik.editor.documents.devices.missions import DeviceMission
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.devices.form import Form, draw_member
from fabrik.editor.panels.devices.state import DeviceTabState
from fabrik.game.device.definition import Device
from fabrik.view import palette
from fabrik.view.debug import theme


def draw_fault(form: Form) -> None:
    state, name, reading = form.state, form.address.name, form.state.reading
    causes = faults.causes_in(reading.outline.entry(form.address))
    for at, cause in enumerate(causes):
        draw_member("Wrong" * (not at), str(cause), partial(state.edit, faults.remove_cause, name, cause))
    possible = list(faults.possible_causes(state.device))
    possible += [Cause(key, it.name) for it in possible if it.key == "dead" for key in ("blows", "stalls")]
    options = {str(it): it for it in possible if it.name not in (each.name for each in causes)}
    if picked := widgets.choice("Wrong" * (not causes), "Add…", options):
        state.edit(faults.add_cause, name, options[picked])
    form.line("What is said when the player finds it")
    if reading.device:
        _draw_findings(state, reading.device, name)
    else:
        widgets.note("Its symptoms are worked out once the device has no errors.")
    draw_deals(state, name)


def _draw_findings(state: DeviceTabState, device: Device, name: str) -> None:
    if why := state.reading.unfair.get(name):
        widgets.show_problem("error", why)
    else:
        theme.write(
            f"{icons.GOOD}  It is fair: it shows, it can be told from the others, and mended.",
            palette.REPAIRED,
        )
    imgui.separator_text("With every switch on")
    usual = faults.findings_of(device, ())
    for part, found in faults.findings_of(device, (name,)).items():
        reads = f"reads {found.reading}" if found.reading else ""
        reads += f" in place of {usual[part].reading}" * (found.reading != usual[part].reading)
        if words := ", and ".join(filter(None, (reads, found.symptom))):
            theme.write(f"{part} {words}", palette.FADED if found == usual[part] else palette.PAPER)


def draw_deals(state: DeviceTabState, fault: str = "") -> None:
    """Each mission's. With a `fault`, that can be dealt alone, or added to a deal."""
    for mission in state.reading.missions:
        with imgui_ctx.push_id(str(mission.file)):
            imgui.separator_text(widgets.plain(f"{mission.file.name} deals one of"))
            _draw_mission(state, mission, fault)
    if not state.reading.missions:
        imgui.separator()
        use = f"use: device_repair\nwith: {{object: PLACEMENT, device: {state.device.name}}}"
        widgets.note(
            f"No mission hands this device to the player yet. Write one in machines/missions:\n{use}"
        )


def _draw_mission(state: DeviceTabState, mission: DeviceMission, fault: str) -> None:
    deals, deal_out = list(mission.deals), partial(state.edit, faults.set_deals, mission)
    if fault:  # it stays, and above the list, so that a second click falls on nothing else
        can_deal = (fault,) not in deals
        title = f"Deal {fault}" if can_deal else f"{icons.GOOD} {fault} is dealt"
        if widgets.button(widgets.plain(title), lit=can_deal, usable=can_deal):
            deal_out([*deals, (fault,)])
    if not deals:
        widgets.note(f"Any {'one' if mission.object else 'one or two'} of its faults, since it names none.")
    for at, deal in enumerate(deals):
        if widgets.button(f"×##{at}", "Do not deal this"):
            deal_out(deals[:at] + deals[at + 1 :])
        imgui.same_line()
        widgets.text(widgets.plain(" with ".join(deal)), widgets.ACCENT if fault in deal else palette.PAPER)
        if fault and fault not in deal:
            imgui.same_line()
            if widgets.button(f"+##{at}", f"Deal {fault} together with this"):
                deal_out([*deals[:at], (*deal, fault), *deals[at + 1 :]])
