"""The editor's look, and the small controls that its panels share."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.editor.documents.tree_rows import matches_search
from fabrik.editor.panels import icons
from fabrik.problems import Severity
from fabrik.view import palette
from fabrik.view.debug import theme
from fabrik.view.palette import Colour

T = TypeVar("T")

ACCENT = palette.USABLE
BAD = palette.rgb("#FF7B72")
LABEL_WIDTH = 72.0
BARE = imgui.WindowFlags_.no_background | imgui.WindowFlags_.no_scrollbar
AXIS_COLOURS = ("#E5534B", "#57C45A", "#539BF5")
SEVERITIES = {"error": (icons.ERROR, BAD), "warning": (icons.WARNING, ACCENT)}

_FEW = 14  # options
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

_choice_search = ""


def apply_style() -> None:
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
    with imgui_ctx.begin_child(name, ImVec2(width, height), flags):
        yield


@contextmanager
def column() -> Iterator[None]:
    """Beside the last one."""
    imgui.same_line()
    with imgui_ctx.begin_group():
        yield


@contextmanager
def enabled(condition: object) -> Iterator[None]:
    imgui.begin_disabled(not condition)
    yield
    imgui.end_disabled()


def rows(items: Sequence[T], wanted: int | None = None) -> Iterator[tuple[int, T]]:
    """Those that are on screen, of a list of rows of one height. The `wanted` one is scrolled to."""
    clipper = imgui.ListClipper()
    clipper.begin(len(items))
    if wanted is not None:
        clipper.include_item_by_index(wanted)
    while clipper.step():
        for index in range(clipper.display_start, clipper.display_end):
            imgui.push_id(index)
            yield index, items[index]
            imgui.pop_id()
            if index == wanted and not imgui.is_item_visible():
                imgui.set_scroll_here_y(0.4)


def row(text: str, chosen: bool = False, flags: int = 0) -> bool:
    return imgui.selectable(plain(text) or "##", chosen, flags)[0]


def tip(text: str) -> None:
    if text and imgui.is_item_hovered(imgui.HoveredFlags_.for_tooltip):
        with imgui_ctx.begin_tooltip(), imgui_ctx.push_text_wrap_pos(420):
            imgui.text_unformatted(text)


def button(
    label: str,
    hint: str = "",
    *,
    lit: bool = False,
    usable: object = True,
    beside: bool = False,
    width: float = 0,
) -> bool:
    if beside:
        imgui.same_line()
    if lit:
        for part in (imgui.Col_.button, imgui.Col_.button_hovered, imgui.Col_.button_active):
            imgui.push_style_color(part, theme.packed(ACCENT))
        imgui.push_style_color(imgui.Col_.text, theme.packed(palette.PLATE))
    with enabled(usable):
        pressed = imgui.button(label, (width, 0))
    imgui.pop_style_color(4 * lit)
    tip(hint)
    return pressed


def label(title: str, width: float = -1) -> str:
    """Before a field that is so wide. Returns an id for that field. As in ImGui, ## hides a title."""
    if not title.startswith("##"):
        left = imgui.get_cursor_pos_x()
        imgui.align_text_to_frame_padding()
        imgui.text_disabled(title)
        imgui.same_line(left + LABEL_WIDTH)
    imgui.set_next_item_width(width)
    return f"##{title}"


def text(words: str, colour: Colour) -> None:
    """On one line."""
    imgui.text_colored((*colour, 1.0), words)


def note(text: str) -> None:
    theme.write(text, palette.FADED)


def text_field(title: str, value: str, hint: str = "", width: float = -1) -> str | None:
    """The new text, as it is typed."""
    flags = imgui.InputTextFlags_.auto_select_all
    changed, text = imgui.input_text_with_hint(label(title, width), hint, value, flags)
    return text if changed else None


def search_field(value: str, hint: str) -> str:
    flags = imgui.InputTextFlags_.escape_clears_all | imgui.InputTextFlags_.auto_select_all
    return imgui.input_text_with_hint(label("##search"), f"{icons.SEARCH}  {hint}", value, flags)[1]


def tick(text: str, value: bool) -> bool:
    """A checkbox in line with the fields. Returns whether it was clicked."""
    label("")
    return imgui.checkbox(text, value)[0]


def number(title: str, value: float, speed: float, shape: str = "%.2f s", width: float = -1) -> float | None:
    """Click it to type, or drag it."""
    changed, new = imgui.drag_float(label(title, width), value, speed, 0, 0, shape)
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
        if (new := number(f"##{title}{axis}", value, speed, shape, width)) is not None:
            changed = axis, new
        low, high = imgui.get_item_rect_min(), imgui.get_item_rect_max()
        imgui.get_window_draw_list().add_rect_filled(
            low, (low.x + 2, high.y), theme.packed(AXIS_COLOURS[axis])
        )
    return changed


def timecode_field(value: float | None) -> tuple[bool, float | None]:
    toggled, timed = imgui.checkbox(label("Timecode"), value is not None)
    tip("Play it once by itself, at this second of the game's clock.")
    if toggled or value is None:
        return toggled, 0.0 if timed else None
    imgui.same_line()
    new = number("##timecode", value, 0.1, width=90)
    return new is not None, max(new or 0.0, 0.0)


def choice(
    title: str, chosen: str, options: Collection[str] | Callable[[], Collection[str]], width: float = -1
) -> str | None:
    """A long list has a search, where Enter takes the first found. A function is called once it opens."""
    global _choice_search  # only one list is ever open
    if not imgui.begin_combo(label(title, width), plain(chosen), imgui.ComboFlags_.height_large):
        return None
    picked, options = None, options() if callable(options) else options
    if len(options) > _FEW:
        if imgui.is_window_appearing():
            _choice_search = ""
            imgui.set_keyboard_focus_here()
        _choice_search = search_field(_choice_search, "Search")
        options = [option for option in options if matches_search(_choice_search, option)]
        if options and _choice_search and imgui.is_key_pressed(imgui.Key.enter):
            picked = options[0]
            imgui.close_current_popup()
    for index, option in enumerate(options):
        if imgui.selectable(f"{plain(option)}##{index}", option == chosen)[0]:
            picked = option
    imgui.end_combo()
    return picked


def sentence(remark: str) -> str:
    return remark[:1].upper() + remark[1:]


def show_problem(severity: Severity, message: str) -> None:
    icon, colour = SEVERITIES[severity]
    theme.write(f"{icon}  {sentence(message)}", colour)
