"""The menu of a link of the flow."""

from imgui_bundle import imgui

from fabrik.editor.documents.devices import flow
from fabrik.editor.documents.devices.outline import names_in, positions_in
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.devices.state import DeviceTabState


def draw_link_menu(state: DeviceTabState, part: str, source: str) -> None:
    """With no `source`, it is for the way into a part that nothing feeds."""
    outline = state.reading.outline
    parts = outline.section("parts")
    through = positions_in(parts[part], "through")
    imgui.text_disabled(widgets.plain(f"The flow goes to {part} through:"))
    controls = dict.fromkeys([*outline.section("controls"), *through])
    for control in controls:
        if imgui.menu_item(f"{widgets.plain(control)}##through", "", control in through)[0]:
            state.edit(flow.take_off if control in through else flow.pass_through, part, control)
    if not controls:
        imgui.text_unformatted("Make a node a control first.")
    if not source:
        return
    imgui.separator()
    loose = [name for name, entry in parts.items() if not names_in(entry, "from") and not entry.get("gives")]
    for name in (name for name in loose if name not in (part, source)):
        if widgets.row(f"Put {name} in between"):
            state.edit(flow.put_between, source, name, part)
    if widgets.row(f"{icons.TRASH}  Remove the link from {source}"):
        state.edit(flow.unlink, source, part)
