"""The map's nodes as a tree. Only the rows on screen are drawn."""

from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.tree_rows import TreeRows
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.tree_moves import TreeMoves
from fabrik.view import palette
from fabrik.view.debug import theme

_INDENT, _SWITCH = 12.0, 20.0  # pixels
_BRIGHT, _DIM, _ON = theme.packed("#F2EEE6"), theme.packed(palette.FADED, 0.55), theme.packed(widgets.ACCENT)


class TreePanel:
    def __init__(self, editor: EditorState) -> None:
        self.tree_rows = TreeRows(editor.project.map)
        self.moves = TreeMoves(editor, self.tree_rows)
        self._editor = editor
        self._known = editor.selection  # a selection that was made elsewhere is scrolled to

    def draw(self, chosen: set[Node]) -> None:
        editor, tree_rows = self._editor, self.tree_rows
        if self.moves.dragged:
            imgui.button("Drop here for the top level", ImVec2(-1, 0))
            self.moves.offer_top_level((imgui.get_item_rect_min(), imgui.get_item_rect_max()))
        else:
            tree_rows.search = widgets.search_field(tree_rows.search, "Search by name, id or role")
        found = tree_rows.rows
        if tree_rows.search.strip() and widgets.button(f"Select all {len(found):,}", usable=found):
            editor.selection = self._known = list(found)
        is_new = editor.selection and editor.selection is not self._known
        wanted = tree_rows.reveal(editor.selection[-1]) if is_new else None
        self._known, rows = editor.selection, tree_rows.rows
        with imgui_ctx.begin_child("rows"):
            for index, node in widgets.rows(rows, wanted):
                self._row(rows, index, node in chosen)
            imgui.dummy(
                ImVec2(imgui.get_content_region_avail().x, max(imgui.get_content_region_avail().y, 1))
            )
            self.moves.offer_top_level((imgui.get_item_rect_min(), imgui.get_item_rect_max()))
            self.moves.finish_frame()

    def _row(self, rows: list[Node], index: int, chosen: bool) -> None:
        """One control, with its parts drawn on it: ImGui's own would cost four times as much."""
        node = rows[index]
        corner = imgui.get_cursor_screen_pos()
        write = imgui.get_window_draw_list().add_text
        state, right = node.state, corner.x + imgui.get_content_region_avail().x
        searching = bool(self.tree_rows.search.strip())
        left = corner.x + (0 if searching else _INDENT * min(node.depth - 1, 8))
        folds = state.children and not searching
        pressed = imgui.selectable(f"##{node.number}", chosen, imgui.SelectableFlags_.allow_double_click)[0]
        hovered, ink = imgui.is_item_hovered(), _DIM if state.hidden or node.kind == "piece" else _BRIGHT
        if folds:
            write(ImVec2(left, corner.y), _DIM, icons.OPEN if self.tree_rows.is_open(node) else icons.SHUT)
        write(ImVec2(left + 15, corner.y), ink, f"{icons.OF_KIND[node.kind]}  {node.title}")
        for is_on, icon_on, icon_off, inset in (
            (state.hidden, icons.HIDDEN, icons.SHOWN, 2 * _SWITCH),
            (state.locked, icons.LOCKED, icons.UNLOCKED, _SWITCH - 4),
        ):
            if hovered or is_on:
                write(ImVec2(right - inset, corner.y), _ON if is_on else _DIM, icon_on if is_on else icon_off)
        self.moves.offer_row(node, left)
        if not pressed or self.moves.is_dragging:
            return
        x = imgui.get_mouse_pos().x
        if x > right - 2 * _SWITCH:
            with self._editor.editing():
                flags = {"locked": not state.locked} if x > right - _SWITCH else {"hidden": not state.hidden}
                self._editor.project.map.flag([node], **flags)
        elif folds and x < left + 15:
            self.tree_rows.toggle(node)
        else:
            self._select(rows, index)

    def _select(self, rows: list[Node], index: int) -> None:
        editor, io = self._editor, imgui.get_io()
        if io.key_shift and editor.selection and editor.selection[0] in rows:
            first = rows.index(editor.selection[0])
            editor.selection = rows[first : index + 1] if first <= index else rows[index : first + 1][::-1]
        elif io.key_ctrl or io.key_super:
            editor.toggle(rows[index])
        else:
            editor.selection = [rows[index]]
            if imgui.is_mouse_double_clicked(0):
                editor.frame(editor.targets)
        self._known = editor.selection
