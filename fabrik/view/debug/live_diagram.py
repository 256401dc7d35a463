"""A sheet, with some of its states lit, and a running machine's timers counting down."""

from collections.abc import Container, Iterable

from imgui_bundle import ImVec2, imgui

from fabrik.charts.chart import State
from fabrik.charts.drawing.labels import verb_lines
from fabrik.charts.drawing.sheets import Sheet, note_text
from fabrik.game.geometry import clamp
from fabrik.view.debug import theme
from fabrik.view.debug.diagram_layout import DiagramLayout, DiagramShape, Point

_SMALLEST = 0.85  # below this the words cannot be read, so the view pans instead
_PADDING, _TITLE = 8, 28
_EM = 1.27  # ImGui sizes a font by its line, and Graphviz by its em


class LiveDiagram:
    def __init__(self, sheet: Sheet, fonts: theme.PanelFonts, earlier: "LiveDiagram | None" = None) -> None:
        """It keeps the view of an `earlier` drawing of the same sheet."""
        self.sheet = sheet
        self.layout = DiagramLayout.of(sheet)
        self._fonts = fonts
        self._zoom: float | None = None  # until the designer chooses
        self._centre: Point = (self.layout.size[0] / 2, self.layout.size[1] / 2)
        if earlier and earlier.sheet.name == sheet.name:
            self._zoom, self._centre = earlier._zoom, earlier._centre
        self._lit: list[State] = []
        self._placed: tuple[tuple[float, ...], list[list[ImVec2]]] = ((), [])

    def draw(
        self, lit: Container[State], height: float, timers: Iterable[tuple[State, float]] = ()
    ) -> State | None:
        """Drag pans, the wheel zooms, and pointing at a state shows its verbs. Returns a clicked state."""
        corner = imgui.get_cursor_screen_pos()
        room = max(imgui.get_content_region_avail().x, 50), max(height, 50)
        clicked = imgui.invisible_button("diagram", room) and not _was_dragged()
        zoom = self._view(lit, room)
        origin = tuple(corner[axis] + room[axis] / 2 - self._centre[axis] * zoom for axis in (0, 1))

        def placed(point: Point) -> ImVec2:
            return ImVec2(origin[0] + point[0] * zoom, origin[1] + point[1] * zoom)

        if self._placed[0] != (*origin, zoom):
            self._placed = (
                (*origin, zoom),
                [list(map(placed, shape.points)) for shape in self.layout.shapes],
            )
        canvas, far = imgui.get_window_draw_list(), (corner.x + room[0], corner.y + room[1])
        canvas.push_clip_rect(corner, far, True)
        canvas.add_rect_filled(corner, far, theme.packed("#FFFFFF"))
        for shape, points in zip(self.layout.shapes, self._placed[1], strict=True):
            self._draw_shape(canvas, shape, points, shape.state is not None and shape.state in lit)
        for text in self.layout.texts:
            font = self._fonts.bold if text.bold else self._fonts.plain
            top = placed((text.at[0], text.at[1] - text.size))
            size, at = round(text.size * _EM * zoom), (round(top.x), round(top.y))
            canvas.add_text(font, size, at, theme.packed(text.colour), text.text)
        timed = {self.sheet.box_of(state): left for state, left in timers}
        for state, left in timed.items():
            if box := self.layout.boxes.get(state):
                self._draw_timer(canvas, placed((box[1][0], box[0][1])), left)
        canvas.pop_clip_rect()

        mouse = imgui.get_mouse_pos()
        x, y = (mouse.x - origin[0]) / zoom, (mouse.y - origin[1]) / zoom
        under = [
            s for s, (low, high) in self.layout.boxes.items() if low[0] < x < high[0] and low[1] < y < high[1]
        ]
        if not under or not imgui.is_item_hovered():
            return None
        state = max(under, key=lambda state: len(state.lineage))
        if state is self.sheet.scope and y > self.layout.boxes[state][0][1] + _TITLE:
            return None  # or its verbs would cover the diagram wherever the mouse rests
        notes = map(note_text, self.sheet.notes.get(state, []))
        if details := [line for line in (state.description, *verb_lines(state), *notes) if line]:
            imgui.begin_tooltip()
            imgui.text_unformatted("\n".join(details))
            imgui.end_tooltip()
        return state if clicked else None

    def _view(self, active: Container[State], room: Point) -> float:
        size, io = self.layout.size, imgui.get_io()
        zoom = self._zoom or clamp(
            min((room[axis] - 2 * _PADDING) / size[axis] for axis in (0, 1)), _SMALLEST, 1.3
        )
        if imgui.is_item_hovered() and io.mouse_wheel:
            zoom = self._zoom = clamp(zoom * 1.15**io.mouse_wheel, 0.2, 3)
        x, y = self._centre
        if imgui.is_item_active():
            x, y = x - io.mouse_delta.x / zoom, y - io.mouse_delta.y / zoom
        lit = [state for state in self.layout.boxes if state in active and not self.sheet.is_open(state)]
        if new := [state for state in lit if state not in self._lit]:
            xs, ys = zip(*(corner for state in new for corner in self.layout.boxes[state]), strict=True)
            x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        self._lit = lit
        slack = [max((size[axis] - (room[axis] - 2 * _PADDING) / zoom) / 2, 0) for axis in (0, 1)]
        self._centre = (
            clamp(x, size[0] / 2 - slack[0], size[0] / 2 + slack[0]),
            clamp(y, size[1] / 2 - slack[1], size[1] / 2 + slack[1]),
        )
        return zoom

    def _draw_shape(
        self, canvas: imgui.ImDrawList, shape: DiagramShape, points: list[ImVec2], lit: bool
    ) -> None:
        is_leaf = shape.state is not None and not self.sheet.is_open(shape.state)
        if shape.fill:
            canvas.add_convex_poly_filled(points, theme.packed(theme.LIT if lit and is_leaf else shape.fill))  # type: ignore[arg-type]
        if shape.line is None:
            return
        lit = lit and shape.state is not self.sheet.scope
        colour, width = theme.packed("#0B8F55" if lit else shape.line), 2.5 if lit else 1.1
        if shape.dashed:
            for start, end in zip(points[::2], points[1::2], strict=True):
                canvas.add_line(start, end, colour, width)
        else:
            flags = imgui.ImDrawFlags_.closed if shape.closed else 0
            canvas.add_polyline(points, colour, flags=flags, thickness=width)  # type: ignore[arg-type]

    def _draw_timer(self, canvas: imgui.ImDrawList, corner: ImVec2, left: float) -> None:
        text = f"{left:.1f} s"
        width = imgui.calc_text_size(text).x + 10
        canvas.add_rect_filled(
            (corner.x - 12, corner.y - 12), (corner.x + width - 12, corner.y + 6), theme.packed("#1C64B4"), 9
        )
        canvas.add_text((corner.x - 7, corner.y - 11), theme.packed("#FFFFFF"), text)


def _was_dragged() -> bool:
    moved = imgui.get_mouse_drag_delta(0)
    return abs(moved.x) + abs(moved.y) > 0
