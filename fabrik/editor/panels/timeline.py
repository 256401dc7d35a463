"""A ruler of seconds, with things on it that can be dragged."""

from imgui_bundle import ImVec2, imgui

from fabrik.editor.panels import widgets
from fabrik.game.geometry import clamp
from fabrik.view import palette
from fabrik.view.debug import theme

RULER, ROW = 20.0, 26.0  # pixels high

_MARGIN = 12.0
_STEPS = (0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 300, 1800, 10_000, 100_000)


class Timeline:
    """`begin`, then the handles from the topmost down, then `end`."""

    def __init__(self) -> None:
        self.seconds = 1.0
        self.corner, self.size = ImVec2(), ImVec2()
        self._grabbed = 0.0  # the time of the handle that is held, when it was taken

    def begin(self, seconds: float, height: float) -> None:
        if not imgui.is_any_mouse_down():  # or the ruler would slide under a drag
            self.seconds = max(seconds, 0.5)
        self.corner = imgui.get_cursor_screen_pos()
        self.size = ImVec2(max(imgui.get_content_region_avail().x, 60), height)
        canvas, top = imgui.get_window_draw_list(), self.corner.y
        canvas.add_rect_filled(self.corner, self.corner + self.size, theme.packed(palette.PLATE), 4)
        step = next((each for each in _STEPS if self.x(each) - self.x(0) > 56), self.seconds)
        for tick in range(int(self.seconds / step) + 1):
            x = self.x(tick * step)
            canvas.add_line((x, top + 4), (x, top + height), theme.packed("#FFFFFF", 0.09))
            canvas.add_text((x + 4, top + 2), theme.packed(palette.FADED, 0.8), f"{tick * step:g} s")

    def x(self, seconds: float) -> float:
        return self.corner.x + _MARGIN + seconds / self.seconds * (self.size.x - 2 * _MARGIN)

    def handle(self, name: str, time: float, box: tuple[float, float, float, float]) -> float | None:
        """`box` is its left, its top in the timeline, its width and its height. Returns a dragged time."""
        imgui.set_cursor_screen_pos((box[0], self.corner.y + box[1]))
        imgui.invisible_button(name, (max(box[2], 4), box[3]))
        if imgui.is_item_activated():
            self._grabbed = time
        if not (imgui.is_item_active() and imgui.is_mouse_dragging(0, 2)):
            return None
        return max(round(self._grabbed + self._seconds_in(imgui.get_mouse_drag_delta(0, 2).x), 2), 0.0)

    def end(self, playhead: float) -> float | None:
        """Returns the time that is being scrubbed to."""
        imgui.set_cursor_screen_pos(self.corner)
        imgui.invisible_button("scrub", self.size)
        canvas = imgui.get_window_draw_list()
        x = self.x(playhead)
        top = self.corner.y
        ink = theme.packed(widgets.BAD)
        canvas.add_line((x, top), (x, top + self.size.y), ink, 2)
        canvas.add_triangle_filled((x - 6, top), (x + 7, top), (x, top + 9), ink)
        if not imgui.is_item_active():
            return None
        return round(clamp(self._seconds_in(imgui.get_mouse_pos().x - self.x(0)), 0.0, self.seconds), 2)

    def _seconds_in(self, pixels: float) -> float:
        return pixels / (self.x(1) - self.x(0))

    def draw_bar(self, start: float, end: float, top: float, text: str, colour: int) -> None:
        canvas = imgui.get_window_draw_list()
        low = ImVec2(self.x(start) + 1, self.corner.y + top)
        high = ImVec2(max(self.x(end) - 1, low.x + 4), low.y + ROW)
        canvas.add_rect_filled(low, high, colour, 4)
        canvas.push_clip_rect(low, high - ImVec2(3, 0), True)
        canvas.add_text(low + ImVec2(7, ROW / 2 - 8), theme.packed(palette.PLATE), text.replace("\n", " "))
        canvas.pop_clip_rect()
