"""The map's nodes as a tree. Only the rows on screen are drawn."""

from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents.maptree import Node
from fabrik.editor.documents.outline import Outline
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.desk import Desk
from fabrik.view import palette
from fabrik.view.debug import look

_INDENT, _SWITCH = 12.0, 20.0  # pixels
_BRIGHT, _DIM, _ON = look.packed("#F2EEE6"), look.packed(palette.FADED, 0.55), look.packed(widgets.ACCENT)


class TreePanel:
    def __init__(self, desk: Desk) -> None:
        self.outline = Outline(desk.project.map)
        self._desk = desk
        self._known = desk.selection  # a selection that was made elsewhere is scrolled to

    def draw(self, chosen: set[Node]) -> None:
        desk, outline = self._desk, self.outline
        outline.search = widgets.search_field(outline.search, "Search by name, id or role")
        if outline.search.strip() and widgets.button(
            f"Select all {len(outline.rows):,}", usable=outline.rows
        ):
            desk.selection = self._known = list(outline.rows)
        wanted = (
            outline.reveal(desk.selection[-1])
            if desk.selection and desk.selection is not self._known
            else None
        )
        self._known, rows = desk.selection, outline.rows
        imgui.begin_child("rows")
        for index in widgets.visible(len(rows), wanted):
            self._row(rows, index, rows[index] in chosen)
            if index == wanted and not imgui.is_item_visible():
                imgui.set_scroll_here_y(0.4)
        imgui.end_child()

    def _row(self, rows: list[Node], index: int, chosen: bool) -> None:
        """One control, with its parts drawn on it: ImGui's own would cost four times as much."""
        node, corner, write = (
            rows[index],
            imgui.get_cursor_screen_pos(),
            imgui.get_window_draw_list().add_text,
        )
        state, right = node.state, corner.x + imgui.get_content_region_avail().x
        searching = bool(self.outline.search.strip())
        left, folds = (
            corner.x + (0 if searching else _INDENT * min(node.depth - 1, 8)),
            state.children and not searching,
        )
        pressed = imgui.selectable(f"##{node.number}", chosen, imgui.SelectableFlags_.allow_double_click)[0]
        hovered, ink = imgui.is_item_hovered(), _DIM if state.hidden or node.kind == "piece" else _BRIGHT
        arrow = (icons.OPEN if self.outline.is_open(node) else icons.SHUT) if folds else ""
        if arrow:
            write(ImVec2(left, corner.y), _DIM, arrow)
        write(ImVec2(left + 15, corner.y), ink, f"{icons.OF_KIND[node.kind]}  {node.title}")
        if hovered or state.hidden:
            write(
                ImVec2(right - 2 * _SWITCH, corner.y),
                *((_ON, icons.HIDDEN) if state.hidden else (_DIM, icons.SHOWN)),
            )
        if hovered or state.locked:
            write(
                ImVec2(right - _SWITCH + 4, corner.y),
                *((_ON, icons.LOCKED) if state.locked else (_DIM, icons.UNLOCKED)),
            )
        if not pressed:
            return
        x = imgui.get_mouse_pos().x
        if x > right - 2 * _SWITCH:
            with self._desk.trying():
                flags = {"locked": not state.locked} if x > right - _SWITCH else {"hidden": not state.hidden}
                self._desk.project.map.flag([node], **flags)
        elif folds and x < left + 15:
            self.outline.toggle(node)
        else:
            self._select(rows, index)

    def _select(self, rows: list[Node], index: int) -> None:
        desk, io = self._desk, imgui.get_io()
        if io.key_shift and desk.selection and desk.selection[0] in rows:
            first = rows.index(desk.selection[0])
            desk.selection = rows[first : index + 1] if first <= index else rows[index : first + 1][::-1]
        elif io.key_ctrl or io.key_super:
            desk.toggle(rows[index])
        else:
            desk.selection = [rows[index]]
            if imgui.is_mouse_double_clicked(0):
                desk.frame(desk.targets)
        self._known = desk.selection
