"""The two lists of a device: the nodes of its model, and the entries of its file."""

from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.editor.documents.devices import faults
from fabrik.editor.documents.devices.outline import CONTROLS, Address
from fabrik.editor.documents.model_pose import NodeRow
from fabrik.editor.documents.tree_rows import matches_search
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.devices.state import LOOKS, OTHER_LOOK, DeviceTabState
from fabrik.view import palette
from fabrik.view.debug import theme

_INDENT, _SWITCH = 10.0, 20.0  # pixels
_BRIGHT, _DIM = theme.packed("#F2EEE6"), theme.packed(palette.FADED, 0.55)
_TWICE = imgui.SelectableFlags_.allow_double_click


class NodeTree:
    def __init__(self, state: DeviceTabState) -> None:
        self._state, self._search = state, ""
        self._known = ""  # a node that was chosen elsewhere is scrolled to

    def draw(self) -> None:
        state = self._state
        self._search = widgets.search_field(self._search, "Search the model's nodes")
        rows = [row for row in state.rows if matches_search(self._search, row.node.name)]
        chosen = state.named.get(state.node)
        wanted = rows.index(chosen) if chosen and state.node != self._known and chosen in rows else None
        self._known = state.node
        with imgui_ctx.begin_child("nodes"):
            for _, row in widgets.rows(rows, wanted):
                self._row(row, row is chosen)

    def _row(self, row: NodeRow, is_chosen: bool) -> None:
        state, corner, name = self._state, imgui.get_cursor_screen_pos(), row.node.name
        right, write = corner.x + imgui.get_content_region_avail().x, imgui.get_window_draw_list().add_text
        pressed, hovered = imgui.selectable("##node", is_chosen, _TWICE)[0], imgui.is_item_hovered()
        kind, words = state.roles.get(name, ("", "")) if state.named.get(name) is row else ("", "")
        owner = state.reading.outline.owner_of(name) if kind in CONTROLS else None
        _let_it_be_dragged(state, owner)
        widgets.tip(words)
        plain = icons.OF_KIND[{"point": "site", "bone": "site", "group": "group"}.get(row.kind, "placement")]
        icon, colour = LOOKS.get(kind, OTHER_LOOK)
        left, is_hidden = corner.x + _INDENT * min(row.depth, 8) * (not self._search), row in state.hidden
        write(ImVec2(left, corner.y), theme.packed(colour) if kind else _DIM, icon if kind else plain)
        write(
            ImVec2(left + 20, corner.y),
            _BRIGHT if name and not is_hidden else _DIM,
            widgets.plain(name or "(no name)"),
        )
        if hovered or is_hidden:
            ink = theme.packed(widgets.ACCENT) if is_hidden else _DIM
            write(ImVec2(right - _SWITCH + 4, corner.y), ink, icons.HIDDEN if is_hidden else icons.SHOWN)
        if pressed and imgui.get_mouse_pos().x > right - _SWITCH:
            state.hidden ^= {row}
        elif pressed:
            state.choose_row(row)
            state.wants_framing, self._known = imgui.is_mouse_double_clicked(0), state.node


def draw_entries(state: DeviceTabState) -> None:
    reading = state.reading
    troubled = {reading.address_at(each.line) for each in reading.errors}
    for section in ("faults", "controls", "covers", "parts", "spares", "stations"):
        names = reading.outline.section(section)
        if not names and section != "faults":
            continue
        imgui.align_text_to_frame_padding() if section == "faults" else None
        imgui.text_disabled(section.capitalize())
        if section == "faults":
            _draw_new_fault(state)
        for address in (Address(section, name) for name in names):
            (icon, colour), is_bad = LOOKS[section], address in troubled
            if section == "faults" and reading.device:
                icon, colour, is_bad = icons.GOOD, palette.REPAIRED, address.name in reading.unfair
            corner = imgui.get_cursor_screen_pos()
            with imgui_ctx.push_id(section):
                if widgets.row(f"       {address.name}", address == state.address, _TWICE):
                    state.choose(address)
                    state.wants_framing = bool(state.node) and imgui.is_mouse_double_clicked(0)
            _let_it_be_dragged(state, address)
            ink = theme.packed(widgets.BAD if is_bad else colour)
            imgui.get_window_draw_list().add_text(corner, ink, icons.ERROR if is_bad else icon)


def _draw_new_fault(state: DeviceTabState) -> None:
    imgui.same_line(imgui.get_window_width() - 108)
    if widgets.button("+ Add a fault"):
        imgui.open_popup("new fault")
    if imgui.begin_popup("new fault"):
        known = [faults.causes_in(each) for each in state.reading.outline.section("faults").values()]
        causes = [each for each in faults.possible_causes(state.device) if [each] not in known]
        for cause in causes:
            if widgets.row(str(cause)):
                state.edit(faults.add_fault, cause)
        if not causes:
            imgui.text_disabled("Make a node a part, a plug or dirt first.\nThen that can go wrong.")
        imgui.end_popup()


def _let_it_be_dragged(state: DeviceTabState, address: Address | None) -> None:
    if address and address.section in CONTROLS and imgui.is_item_active() and imgui.is_mouse_dragging(0):
        state.dragged_control = address.name
        imgui.set_tooltip(f"Drop {widgets.plain(address.name)} on a link of the flow")
