"""The close-up's controls, for whatever the player has in their hands."""

from fabrik.content.texts import Texts
from fabrik.shell.key_names import KeyNames
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText, cached_drawing
from fabrik.view.ui.close_up.glyphs import cap_width, draw_cap
from fabrik.view.ui.close_up.layout import BACKING, EDGE
from fabrik.view.ui.fitting import fitted

Legend = tuple[tuple[str, str], ...]  # each key's name, and what it does

_ROW, _GAP = 28, 18


def legend_for(texts: Texts, key_names: KeyNames, *, by_hand: bool, stations: bool) -> Legend:
    """Its first key is the one that works a thing."""

    def key(control: str) -> str:
        return key_names.of_control(control, texts)

    if by_hand:
        rows = [(texts["hud.hand_hold"], "take"), (texts["hud.turn_a_fist"], "screw")]
        rows += [(texts["hud.hand_release"], "let_go")]
    elif key_names.on_mouse:
        rows = [
            (key_names.of_click(texts), "work"),
            (texts["hud.drag"], "by_hand"),
            (texts["hud.wheel"], "zoom"),
        ]
        rows += [(texts["hud.right_drag"], "orbit")]
    else:
        rows = [(key("use"), "work"), (key("hop"), "hop"), (key("point"), "point"), (key("pedal"), "zoom")]
        rows += [(key("orbit"), "orbit")]
    rows += [(key("turn"), "station")] * (stations and not by_hand)
    return tuple((name, texts[f"control.close_up.{what}"]) for name, what in rows)


@cached_drawing
def draw_legend(canvas: Canvas, legend: Legend, beside: float) -> list[Area]:
    """At the window's foot, on as few lines as leave `beside` clear at each side."""
    lines: list[list[tuple[str, StyledText, float]]] = [[]]
    for key, text in legend:
        words = fitted(canvas, StyledText(text, 14), canvas.width / 3)
        width = cap_width(canvas, key) + 6 + canvas.measure(words)[0] + _GAP
        if sum(each[2] for each in lines[-1]) + width > canvas.width - 2 * beside and lines[-1]:
            lines.append([])
        lines[-1].append((key, words, width))
    areas = []
    for row, line in enumerate(reversed(lines)):
        area = Area(canvas.width / 2, EDGE + (_ROW + 2) * (row + 0.4), sum(each[2] for each in line), _ROW)
        canvas.box((area.x, area.y), (area.width, area.height), opacity=BACKING)
        left = area.x - area.width / 2 + _GAP / 2
        with canvas.mirrored(area.x):
            for key, words, width in line:
                canvas.write(words, left + draw_cap(canvas, key, left, area.y) + 6, area.y)
                left += width
        areas.append(area)
    return areas
