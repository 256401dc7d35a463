"""The stations' tabs, and the buttons: Hint, Step back, Close it up and the switch."""

import math

from fabrik.content.texts import Texts
from fabrik.game.close_up import stage
from fabrik.game.close_up.hints import STEPS
from fabrik.game.close_up_sight import CloseUpSight
from fabrik.game.device_state import BUTTONS
from fabrik.view import palette
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText, cached_drawing
from fabrik.view.ui.close_up.glyphs import cap_width, draw_cap, draw_warning
from fabrik.view.ui.close_up.layout import StageLayout
from fabrik.view.ui.fitting import boxed, fitted

_BAR = palette.mixed(palette.PLATE, (0, 0, 0), 0.4)


@cached_drawing
def draw_bar(canvas: Canvas, layout: StageLayout) -> None:
    """The picture ends under the buttons, so that no part of the next station peeps out between them."""
    foot = layout.at(stage.TABS - stage.TAB_REACH)[1] - 6
    size = canvas.width + 2, canvas.height - foot + 2
    canvas.box((canvas.width / 2, foot + size[1] / 2), size, _BAR, corner=0)


def draw_buttons(
    canvas: Canvas,
    layout: StageLayout,
    texts: Texts,
    close_up: CloseUpSight,
    keys: dict[str, str],
    beat: float,
) -> list[Area]:
    """`keys` names the key of each kind of button that has one. `beat` runs from 0 to 1 and round."""
    areas, tab = [], -1
    for each in (each for each in close_up.hotspots if each.id.kind in BUTTONS):
        kind, text, area = each.id.kind, texts[each.label], layout.area_of(each)
        tab += kind == "station"
        is_on = tab == close_up.station if kind == "station" else kind == "hint" and close_up.offers_hint
        if kind == "hint" and close_up.hints:
            text += f" {close_up.hints}/{STEPS}"
        if kind == "hint" and is_on:
            grown = area.width + 18 * beat, area.height + 18 * beat
            canvas.box(
                (area.x, area.y), grown, palette.USABLE, math.cos(beat * math.pi / 2), outline=3, corner=12
            )
        is_found = kind == "station" and tab == close_up.pointed_to
        lamp = close_up.switched_on if kind == "switch" else None
        _draw_button(canvas, area, text, keys.get(kind, ""), is_on, each == close_up.aimed, is_found, lamp)
        areas.append(area)
    return areas


@cached_drawing
def _draw_button(
    canvas: Canvas, area: Area, text: str, key: str, on: bool, aimed: bool, found: bool, lamp: bool | None
) -> None:
    at, size, ink = (area.x, area.y), (area.width, area.height), palette.PLATE if on else palette.PAPER
    canvas.box(at, size, palette.USABLE if on else palette.PLATE, 1.0 if on else 0.85)
    canvas.box(at, size, palette.PAPER if aimed else palette.FADED, 1.0 if aimed else 0.35, outline=1 + aimed)
    key = fitted(canvas, StyledText(key, 12, bold=True), area.width * 0.45, 12).text
    before = cap_width(canvas, key) + 6 if key else 20 * found
    after = 0 if lamp is None else 24
    room = area.width - before - after - 10
    words = boxed(canvas, StyledText(text, 16, ink, bold=on), room, area.height - 2, 10)
    left = area.x - (before + canvas.measure(words)[0] + after) / 2
    with canvas.mirrored(area.x):
        if key:
            draw_cap(canvas, key, left, area.y, palette.PLATE if on else palette.USABLE)
        elif found:
            draw_warning(canvas, complex(left + 8, area.y))
        canvas.write(words, left + before, area.y)
        if lamp is not None:
            colour = palette.REPAIRED if lamp else palette.FADED
            canvas.disc((2 * area.x - left - 7, area.y), 7, colour, outline=0 if lamp else 2)
