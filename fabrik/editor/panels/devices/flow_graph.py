"""The flow as a graph. A drag from one part to another feeds it, and a click on a link changes that."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np
from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.editor.documents.devices import flow
from fabrik.editor.documents.devices.faults import causes_in, findings_of
from fabrik.editor.documents.devices.outline import Address, names_in, positions_in, word_in
from fabrik.editor.documents.world_transforms import Array
from fabrik.editor.panels import widgets
from fabrik.editor.panels.devices.link_menu import draw_link_menu
from fabrik.editor.panels.devices.state import LOOKS, DeviceTabState
from fabrik.editor.panels.projection import draw_polyline
from fabrik.view import palette
from fabrik.view.debug import theme

_HEIGHT, _CHIP, _GAP = 40.0, 18.0, 30.0  # pixels: of a box, of a control, and the least between two boxes
_SMALLEST = 0.72  # the zoom, beyond which it scrolls
_INKS = {"working": palette.REPAIRED, "weak": widgets.ACCENT, "off": palette.rgb("#707890")}
_SHARES = np.linspace(0, 1, 17)[:, None]


class Box(NamedTuple):
    """In the window. Its controls stand between `inlet` and `left`."""

    inlet: float
    left: float
    right: float
    middle: float  # its height


class FlowGraph:
    def __init__(self, state: DeviceTabState) -> None:
        self.boxes: dict[str, Box] = {}
        self._state, self._zoom = state, 1.0
        self._menu = "", ""  # the part whose way in it is for, and the source of the link that was clicked

    def draw(self) -> None:
        state = self._state
        parts, device = state.reading.outline.section("parts"), state.reading.device
        if not parts:
            widgets.note("Nothing flows yet. Click a node of the model, and make it a part.")
            return
        fault = state.address.name if state.address and state.address.section == "faults" else ""
        found = findings_of(device, (fault,) if fault else ()) if device else {}
        self._harmed = {
            each.name for each in causes_in(state.reading.outline.entry(Address("faults", fault)))
        }
        self._chips = {name: positions_in(entry, "through") for name, entry in parts.items()}
        self._lay_out()
        with imgui_ctx.push_font(None, theme.TEXT_SIZE * self._zoom):
            inks = {name: _INKS[found[name].status] if found else palette.FADED for name in parts}
            pointed = self._draw_links(inks)
            for name, entry in parts.items():
                words = (found[name].reading if found else "") or word_in(entry, "gives")
                shows = found[name].symptom.partition(",")[0] if found else ""
                with imgui_ctx.push_id(name):
                    self._draw_part(name, words or shows, inks[name])
        self._use_link(pointed)
        if imgui.begin_popup("link"):
            draw_link_menu(state, *self._menu) if self._menu[0] in parts else imgui.close_current_popup()
            imgui.end_popup()

    def _lay_out(self) -> None:
        places = flow.places_of(self._state.reading.outline)
        columns, rows = (max(each) + 1 for each in zip(*places.values(), strict=True))
        gaps, widths, heights = [_GAP] * columns, [76.0] * columns, [_HEIGHT + 14] * rows
        gaps[0] = 14.0
        for name, (column, row) in places.items():
            chips = [imgui.calc_text_size(_chip_text(*each)).x + 36 for each in self._chips[name].items()]
            gaps[column] = max([gaps[column], *chips])
            widths[column] = max(widths[column], imgui.calc_text_size(name).x + 16)
            heights[row] = max(heights[row], len(chips) * (_CHIP + 2) + 10)
        room, corner, size = (
            imgui.get_content_region_avail(),
            imgui.get_cursor_screen_pos(),
            sum(gaps + widths) + 8,
        )
        zoom = self._zoom = max(min(room.x / size, room.y / sum(heights), 1.0), _SMALLEST)
        lefts = list(accumulate(map(sum, zip(gaps, widths, strict=True)), initial=0.0))
        tops = list(accumulate(heights, initial=max(room.y / zoom - sum(heights), 0) / 2))
        self.boxes = {}
        for name, (column, row) in places.items():
            xs = accumulate((lefts[column], gaps[column], widths[column]))
            inlet, left, right = (corner.x + each * zoom for each in xs)
            self.boxes[name] = Box(inlet, left, right, corner.y + (tops[row] + heights[row] / 2) * zoom)
        imgui.dummy(ImVec2(size * zoom - 1, sum(heights) * zoom - 1))

    def _draw_links(self, inks: dict[str, palette.Colour]) -> tuple[str, str] | None:
        """Returns the part and the source of the one under the mouse. A part with none has a stub."""
        mouse, pointed, canvas = np.array(tuple(imgui.get_mouse_pos())), None, imgui.get_window_draw_list()
        hovered = imgui.is_window_hovered(imgui.HoveredFlags_.allow_when_blocked_by_active_item)
        for name, box in self.boxes.items():
            sources = names_in(self._state.reading.outline.section("parts")[name], "from")
            for source in [each for each in sources if each in self.boxes] or [""]:
                start = self.boxes.get(source) or box._replace(right=box.inlet + 2)
                path = self._path(start, box)
                is_on_it = np.linalg.norm(_finer(path) - mouse, axis=1).min() < 8 and mouse[0] < box.left
                is_hot = hovered and is_on_it and not pointed
                pointed = (name, source) if is_hot else pointed
                ink = theme.packed(
                    palette.PAPER if is_hot else inks[source or name], 1 if source or is_hot else 0.4
                )
                draw_polyline(path, ink, 2 + 1.5 * is_hot)
                tip = [ImVec2(box.left - 8, box.middle + dy) for dy in (-5, 5)]
                canvas.add_triangle_filled(tip[0], ImVec2(box.left, box.middle), tip[1], ink)
        return pointed

    def _path(self, start: Box, end: Box) -> Array:
        """One that would run through the boxes in its own row goes under them."""
        one, other = (
            np.array([start.right, start.middle]),
            np.array([max(end.inlet, start.right) + 12, end.middle]),
        )
        dip = _HEIGHT * self._zoom * (start.middle == end.middle and end.inlet > start.right + 1)
        bend = np.array([(other[0] - one[0]) * (0.1 if dip else 0.5), dip])
        knots, t = (one, one + bend, other + bend * (-1, 1), other), _SHARES
        curve = sum(n * t**at * (1 - t) ** (3 - at) * knots[at] for at, n in enumerate((1, 3, 3, 1)))
        return np.vstack([curve, [end.left - 2, end.middle]])

    def _use_link(self, pointed: tuple[str, str] | None) -> None:
        state = self._state
        if pointed and state.dragged_control and imgui.is_mouse_released(0):
            state.edit(flow.pass_through, pointed[0], state.dragged_control)
        elif pointed and not (
            imgui.is_any_item_hovered() or imgui.is_any_item_active() or state.dragged_control
        ):
            imgui.set_tooltip("Click to put a control on this link, or to remove it.")
            if imgui.is_mouse_clicked(0) or imgui.is_mouse_clicked(1):
                self._menu = pointed
                imgui.open_popup("link")

    def _draw_part(self, name: str, words: str, colour: palette.Colour) -> None:
        state, box, zoom, canvas = self._state, self.boxes[name], self._zoom, imgui.get_window_draw_list()
        for at, (control, stop) in enumerate(self._chips[name].items()):
            y = box.middle + (at - len(self._chips[name]) / 2) * (_CHIP + 2) * zoom + 1
            corners = ImVec2(box.inlet + 14 * zoom, y), ImVec2(box.left - 13 * zoom, y + _CHIP * zoom)
            if self._plate(control, *corners, LOOKS["controls"][1], 9):
                state.choose(state.reading.outline.address_of(control))
            _write(_chip_text(control, stop), *corners, LOOKS["controls"][1])
        low, high = (
            ImVec2(x, box.middle + dy * _HEIGHT * zoom) for x, dy in ((box.left, -0.5), (box.right, 0.5))
        )
        clicked, is_dragged = self._plate(name, low, high, colour, 5), imgui.is_mouse_dragging(0)
        _write(name, low, ImVec2(high.x, box.middle + 2) if words else high, palette.PAPER)
        _write(words, ImVec2(low.x, box.middle - 2), high, colour)
        canvas.add_circle_filled(ImVec2(box.right, box.middle), 3.5, theme.packed(colour))
        mouse = imgui.get_mouse_pos()
        under = (
            it
            for it, its in self.boxes.items()
            if its.inlet <= mouse.x <= its.right and abs(mouse.y - its.middle) < _HEIGHT * zoom / 2
        )
        target = next(under, name)
        if imgui.is_item_active() and is_dragged:
            why = flow.why_no_link(state.reading.outline, name, target) if target != name else ""
            ink = theme.packed(widgets.BAD if why else widgets.ACCENT)
            imgui.get_foreground_draw_list().add_line(ImVec2(box.right, box.middle), mouse, ink, 2.5)
        elif imgui.is_item_deactivated() and imgui.is_mouse_released(0) and target != name:
            state.edit(flow.link, name, target)
        elif clicked:
            state.choose(Address("parts", name))
        elif state.dragged_control and imgui.is_mouse_released(0) and imgui.is_mouse_hovering_rect(low, high):
            state.edit(flow.pass_through, name, state.dragged_control)

    def _plate(self, name: str, low: ImVec2, high: ImVec2, colour: palette.Colour, rounding: float) -> bool:
        """Returns whether it was clicked."""
        canvas, address = imgui.get_window_draw_list(), self._state.address
        imgui.set_cursor_screen_pos(low)
        clicked = imgui.invisible_button(
            f"{rounding}/{widgets.plain(name)}", ImVec2(high.x - low.x, high.y - low.y)
        )
        is_chosen = address and address.name == name and address.section not in ("faults", "spares")
        fill = "#6B2B30" if name in self._harmed else "#3A5488" if is_chosen else "#2A3145"
        canvas.add_rect_filled(low, high, theme.packed(fill), rounding)
        edge = theme.packed(palette.PAPER if imgui.is_item_hovered() or is_chosen else colour, 0.8)
        canvas.add_rect(low, high, edge, rounding)
        return clicked


def _chip_text(control: str, stop: str) -> str:
    return f"{control}: {stop}" if stop else control


def _write(words: str, low: ImVec2, high: ImVec2, colour: palette.Colour) -> None:
    size = imgui.calc_text_size(words := widgets.plain(words))
    at = ImVec2(round(low.x + high.x - size.x) // 2, round(low.y + high.y - size.y) // 2)
    imgui.get_window_draw_list().add_text(at, theme.packed(colour), words)


def _finer(path: Array) -> Array:
    return np.asarray(np.linspace(path[:-1], path[1:], 12).reshape(-1, 2))
