"""The editor's look, and the small controls that its panels share."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents.outline import finds
from fabrik.editor.panels import icons
from fabrik.problems import Problem
from fabrik.view import palette
from fabrik.view.debug import look
from fabrik.view.palette import Colour

ACCENT = palette.USABLE
BAD = palette.rgb("#FF7B72")
LABEL_WIDTH = 72.0

_FEW = 14  # options
_AXES = ("#E5534B", "#57C45A", "#539BF5")
_SHADES = {
    "#12151F": "window_bg menu_bar_bg tab scrollbar_bg",
    "#1A1F2D": "child_bg",
    "#222839": "popup_bg title_bg title_bg_active table_header_bg",
    "#2A3145": "frame_bg border separator",
    "#343D57": "button frame_bg_hovered header_hovered tab_selected tab_hovered",
    "#3A5488": "header header_active frame_bg_active",
    "#46537A": "button_hovered button_active",
    "#8A92A8": "text_disabled",
    "#F2EEE6": "text",
    "#FFC23C": "check_mark slider_grab slider_grab_active tab_selected_overline",
}

_sought = ""


def dress() -> None:
    style, io = imgui.get_style(), imgui.get_io()
    for shade, parts in _SHADES.items():
        for part in parts.split():
            style.set_color_(getattr(imgui.Col_, part), (*palette.rgb(shade), 1.0))
    style.set_color_(imgui.Col_.modal_window_dim_bg, (0, 0, 0, 0.55))
    style.frame_padding, style.item_spacing = ImVec2(7, 4), ImVec2(6, 5)
    style.child_border_size, style.popup_rounding, style.scrollbar_size = 0, 6, 12
    io.config_drag_click_to_input_text = True
    io.config_flags &= ~imgui.ConfigFlags_.no_mouse_cursor_change


def plain(text: str) -> str:
    """On one line, and with nothing that ImGui would take for an id."""
    return text.replace("##", "#\u200a#").replace("\n", " ").replace("\0", "")


@contextmanager
def pane(name: str, width: float = 0, height: float = 0, *, resizable: bool = False) -> Iterator[None]:
    flags = imgui.ChildFlags_.always_use_window_padding | (imgui.ChildFlags_.resize_x if resizable else 0)
    imgui.begin_child(name, (width, height), flags)
    yield
    imgui.end_child()


@contextmanager
def enabled(condition: object) -> Iterator[None]:
    imgui.begin_disabled(not condition)
    yield
    imgui.end_disabled()


@contextmanager
def coloured(colour: Colour) -> Iterator[None]:
    imgui.push_style_color(imgui.Col_.text, look.packed(colour))
    yield
    imgui.pop_style_color()


def visible(count: int, also: int | None = None) -> Iterator[int]:
    """Of a list's rows of one height, those that are on screen."""
    clipper = imgui.ListClipper()
    clipper.begin(count)
    if also is not None and also < count:
        clipper.include_item_by_index(also)
    while clipper.step():
        yield from range(clipper.display_start, clipper.display_end)


def tip(text: str) -> None:
    if text and imgui.is_item_hovered(imgui.HoveredFlags_.for_tooltip):
        imgui.begin_tooltip()
        imgui.push_text_wrap_pos(420)
        imgui.text_unformatted(text)
        imgui.pop_text_wrap_pos()
        imgui.end_tooltip()


def button(label: str, hint: str = "", *, lit: bool = False, usable: object = True) -> bool:
    if lit:
        for part in (imgui.Col_.button, imgui.Col_.button_hovered, imgui.Col_.button_active):
            imgui.push_style_color(part, look.packed(ACCENT))
        imgui.push_style_color(imgui.Col_.text, look.packed(palette.PLATE))
    imgui.begin_disabled(not usable)
    pressed = imgui.button(label)
    imgui.end_disabled()
    imgui.pop_style_color(4 * lit)
    tip(hint)
    return pressed


def label(text: str, width: float = -1) -> None:
    """Before a field that is so wide."""
    left = imgui.get_cursor_pos_x()
    imgui.align_text_to_frame_padding()
    imgui.text_disabled(text)
    imgui.same_line(left + LABEL_WIDTH)
    imgui.set_next_item_width(width)


def note(text: str) -> None:
    look.write(text, palette.FADED)


def text_field(title: str, value: str, hint: str = "", width: float = -1) -> str | None:
    """The new text, as it is typed."""
    label(title, width)
    changed, text = imgui.input_text_with_hint(
        f"##{title}", hint, value, imgui.InputTextFlags_.auto_select_all
    )
    return text if changed else None


def search_field(value: str, hint: str) -> str:
    imgui.set_next_item_width(-1)
    flags = imgui.InputTextFlags_.escape_clears_all | imgui.InputTextFlags_.auto_select_all
    return imgui.input_text_with_hint("##search", f"{icons.SEARCH}  {hint}", value, flags)[1]


def number(name: str, value: float, speed: float, shape: str = "%.2f") -> float | None:
    """Click it to type, or drag it."""
    changed, new = imgui.drag_float(f"##{name}", value, speed, 0, 0, shape)
    return new if changed and abs(new) < 1e6 else None


def triple(
    title: str, values: Sequence[float], speed: float, shape: str = "%.2f"
) -> tuple[int, float] | None:
    """The axis that was changed, and its new number."""
    label(title)
    width, changed = (imgui.get_content_region_avail().x - 6) / 3, None
    for axis, value in enumerate(values):
        if axis:
            imgui.same_line(0, 3)
        imgui.set_next_item_width(width)
        if (new := number(f"{title}{axis}", value, speed, shape)) is not None:
            changed = axis, new
        low, high = imgui.get_item_rect_min(), imgui.get_item_rect_max()
        imgui.get_window_draw_list().add_rect_filled(low, (low.x + 2, high.y), look.packed(_AXES[axis]))
    return changed


def timecode_field(value: float | None) -> tuple[bool, float | None]:
    label("Timecode")
    toggled, timed = imgui.checkbox("##timed", value is not None)
    tip("Play it once by itself, at this second of the game's clock.")
    if toggled or value is None:
        return toggled, 0.0 if timed else None
    imgui.same_line()
    imgui.set_next_item_width(90)
    new = number("timecode", value, 0.1, "%.2f s")
    return new is not None, max(new or 0.0, 0.0)


def choice(name: str, chosen: str, options: Collection[str]) -> str | None:
    """A long list has a search, in which Enter takes the first that is found."""
    global _sought  # only one list is ever open
    if not imgui.begin_combo(f"##{name}", plain(chosen), imgui.ComboFlags_.height_large):
        return None
    picked, searched = None, len(options) > _FEW
    if searched:
        if imgui.is_window_appearing():
            _sought = ""
            imgui.set_keyboard_focus_here()
        _sought = search_field(_sought, "Search")
        options = [option for option in options if finds(_sought, option)]
        if options and _sought and imgui.is_key_pressed(imgui.Key.enter):
            picked = options[0]
            imgui.close_current_popup()
    for index, option in enumerate(options):
        if imgui.selectable(f"{plain(option)}##{index}", option == chosen)[0]:
            picked = option
    imgui.end_combo()
    return picked


def look_of(problem: Problem) -> tuple[str, Colour]:
    return (icons.ERROR, BAD) if problem.severity == "error" else (icons.WARNING, ACCENT)


def sentence(remark: str) -> str:
    return remark[:1].upper() + remark[1:]


def remark_on(problem: Problem) -> None:
    icon, colour = look_of(problem)
    look.write(f"{icon}  {sentence(problem.message)}", colour)
