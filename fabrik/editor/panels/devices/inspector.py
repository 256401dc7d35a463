"""What is chosen: what its node is, its problems, and its fields. With nothing chosen, the device's own."""

from collections.abc import Callable

from imgui_bundle import imgui, imgui_ctx

from fabrik.editor.documents.devices import roles
from fabrik.editor.documents.devices.fields import DEVICE
from fabrik.editor.documents.devices.outline import Address
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.devices import entry_forms
from fabrik.editor.panels.devices.fault_form import draw_deals, draw_fault
from fabrik.editor.panels.devices.form import Form, typed_field
from fabrik.editor.panels.devices.state import LOOKS, OTHER_LOOK, DeviceTabState
from fabrik.view.debug import theme

_FORMS: dict[str, Callable[[Form], None]] = {
    "controls": entry_forms.draw_control,
    "covers": entry_forms.draw_control,
    "parts": entry_forms.draw_part,
    "spares": entry_forms.draw_spare,
    "stations": entry_forms.draw_station,
    "faults": draw_fault,
}
_GESTURES = {
    "controls": {
        "press": "a button, a switch",
        "turn": "a dial, a valve, a crank",
        "slide": "a latch, a drawer",
        "swing": "a lever",
        "plug": "a lead, a hose",
        "rub": "rust, soot, a clog",
    },
    "covers": {"swing": "a lid, a door", "slide": "a panel, a drawer", "turn": "a cap"},
}
_START = "Click a node in the view or the tree, to say what it is."


def draw_inspector(state: DeviceTabState, open_text: Callable[[int], None]) -> None:
    address, reading = state.address, state.reading
    is_a_node = state.node and not (address and address.section == "stations")
    kind = address.section[:-1] if address else "node" if state.node else "device"
    with imgui_ctx.push_font(state.editor.fonts.bold, theme.TEXT_SIZE + 2):
        theme.write(f"{state.node if is_a_node else address.name if address else state.device.name}")
    imgui.same_line()
    imgui.text_disabled(kind)
    if is_a_node:
        _draw_roles(state)
    if address:
        with imgui_ctx.push_id(f"{address}"):
            _draw_entry(state, address, open_text)
    elif not state.node:
        widgets.note(_START)
        entry_forms.draw_device(Form(state, DEVICE))
        draw_deals(state)
    if state.node:
        for at, use in enumerate(each for each in reading.outline.other_uses() if each.node == state.node):
            what = {"probe": "test point", "at": "middle of the view"}.get(use.key, use.key.replace(".", " "))
            words = f"The {what} of {use.address.name}"
            if use.address != address and widgets.row(
                f"{LOOKS.get(use.key, OTHER_LOOK)[0]}  {words} ›{' ' * at}"
            ):
                state.choose(use.address)


def _draw_entry(state: DeviceTabState, address: Address, open_text: Callable[[int], None]) -> None:
    reading = state.reading
    lines = reading.lines.get(address, range(0))
    if address.section == "screws":
        Form(state, address).movement()
        for held in reading.outline.screws[address.name]:
            if widgets.row(f"It holds {held} ›"):
                state.choose(reading.outline.address_of(held))
        return
    # Above the form, whose height changes with a click, so that Remove never slides under the pointer.
    if widgets.button("Show its YAML"):
        open_text(lines.start)
    if widgets.button(f"{icons.TRASH} Remove", "With all that refers to it (Delete)", beside=True):
        state.edit(roles.remove, address)
    imgui.spacing()
    if (name := typed_field("Name", address.name)) is not None:
        state.edit(roles.rename, address, name)
    widgets.tip("What refers to it follows, here and in its missions.")
    _FORMS[address.section](Form(state, address))
    for problem in reading.errors if address.section == "faults" else reading.problems:
        if problem.line in lines:
            widgets.show_problem(problem.severity, problem.message)


def _draw_roles(state: DeviceTabState) -> None:
    node, outline, section = state.node, state.reading.outline, state.address.section if state.address else ""
    is_drawn, uses = (
        state.named[node].triangles,
        [each.key for each in outline.other_uses() if each.node == node],
    )
    parts, own = list(outline.section("parts")), state.address.name if state.address else ""
    if _role_button("controls", "Control", section, "Something that the player moves", is_drawn):
        _draw_gestures(state, "controls")
    imgui.same_line(0, 3)
    if _role_button("covers", "Cover", section, "Something that hides others until it is open", is_drawn):
        _draw_gestures(state, "covers")
    imgui.same_line(0, 3)
    if _role_button("screws", "Screw", section, "It must be undone before something can move.", is_drawn):
        held = [
            each for each in (*outline.section("covers"), *parts, *outline.section("controls")) if each != own
        ]
        _draw_menu(
            "It holds:",
            held,
            "Make a cover or a part first.",
            lambda it: state.edit(roles.make_screw, node, it),
        )
    if _button("parts", "Part", section, "Something that the flow passes, and that can fail", is_drawn):
        state.edit(roles.make_part, node)
    imgui.same_line(0, 3)
    if _role_button("probe", "Test point", "probe" * ("probe" in uses), "Where a part is measured", True):
        _draw_menu(
            "It measures:", parts, "Make a part first.", lambda it: state.edit(roles.make_probe, node, it)
        )
    imgui.same_line(0, 3)
    if _button("", "Nothing", "-" * bool(section or uses), "Only a shape. What refers to it goes too.", True):
        state.edit(roles.make_nothing, node)
    imgui.separator()


def _button(kind: str, title: str, chosen: str, tip: str, usable: object) -> bool:
    icon, width = f"{LOOKS[kind][0]} " if kind else "", (imgui.get_window_width() - 22) / 3
    return widgets.button(icon + title, tip, lit=kind == chosen, usable=usable, width=width)


def _role_button(kind: str, title: str, chosen: str, tip: str, usable: object) -> bool:
    """Returns whether its menu is open, which the caller then draws and ends."""
    if _button(kind, title, chosen, tip, usable):
        imgui.open_popup(kind)
        imgui.set_next_window_pos((imgui.get_item_rect_min().x - 40, imgui.get_item_rect_max().y + 2))
    return imgui.begin_popup(kind)


def _draw_gestures(state: DeviceTabState, section: str) -> None:
    for gesture, examples in _GESTURES[section].items():
        if imgui.menu_item(gesture.capitalize(), examples, False)[0]:
            state.edit(roles.make_control, state.node, gesture, section)
    imgui.end_popup()


def _draw_menu(title: str, names: list[str], otherwise: str, choose: Callable[[str], None]) -> None:
    imgui.text_disabled(title if names else otherwise)
    for name in names:
        if widgets.row(name):
            choose(name)
    imgui.end_popup()
