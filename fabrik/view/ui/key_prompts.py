"""A key cap, and beside it what the key does. Or the words alone, where no key would do it."""

from fabrik.game.geometry import clamp
from fabrik.view import palette
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import PLATE_OPACITY, Canvas, StyledText
from fabrik.view.ui.fitting import boxed, fitted

_WIDEST, _TALLEST = 420, 70  # of the words
_EDGE = 4


def draw_key_prompt(canvas: Canvas, key: str, text: str, x: float, y: float, anchor: float = 0.5) -> Area:
    """`anchor` is 0.5 to centre it on `x`, and 1 to end it there. More lines than one go down from `y`."""
    cap = fitted(canvas, StyledText(key, 15, palette.PLATE, bold=True), _WIDEST / 2)
    words = boxed(canvas, StyledText(text, 18, ragged=True), _WIDEST, _TALLEST, 13)
    cap_width, (width, height) = max(canvas.measure(cap)[0] + 14, 24), canvas.measure(words)
    width += cap_width + 26
    area = _on_screen(canvas, x + width * (0.5 - anchor), y, (width, max(height + 8, 34)), 34)
    left = area.x - width / 2
    canvas.box((area.x, area.y), (width, area.height), opacity=PLATE_OPACITY)
    with canvas.mirrored(area.x):
        canvas.box((left + 5 + cap_width / 2, area.y), (cap_width, 24), palette.USABLE, corner=5)
        canvas.write(cap, left + 5 + cap_width / 2, area.y, centred=True)
        canvas.write(words, left + cap_width + 14, area.y)
    return area


def draw_plate(canvas: Canvas, words: StyledText, x: float, y: float, padding: float) -> Area:
    """Words on a dark backing. More lines than one go down from `y`."""
    words = boxed(canvas, words, _WIDEST + 100, _TALLEST, 13)
    width, height = canvas.measure(words)
    usual = height / len(canvas.block(words).lines) + padding / 2
    area = _on_screen(canvas, x, y, (width + 2 * padding, height + padding / 2), usual)
    canvas.box((area.x, area.y), (area.width, area.height), opacity=PLATE_OPACITY)
    canvas.write(words, area.x, area.y, centred=True)
    return area


def _on_screen(canvas: Canvas, x: float, y: float, size: tuple[float, float], usual_height: float) -> Area:
    across, up = size[0] / 2 + _EDGE, size[1] / 2 + _EDGE
    y -= (size[1] - usual_height) / 2
    return Area(clamp(x, across, canvas.width - across), clamp(y, up, canvas.height - up), *size)
