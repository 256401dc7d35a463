"""A key cap, and beside it what the key does."""

from fabrik.view import palette
from fabrik.view.ui.canvas import PLATE_OPACITY, Area, Canvas, StyledText


def draw_key_prompt(canvas: Canvas, key: str, text: str, x: float, y: float, anchor: float = 0.5) -> Area:
    """`anchor` is 0.5 to centre it on `x`, and 1 to end it there."""
    cap, words = StyledText(key, 15, palette.PLATE, bold=True), StyledText(text, 18)
    cap_width = max(canvas.measure(cap)[0] + 14, 24)
    width = cap_width + canvas.measure(words)[0] + 26
    left = x - width * anchor
    canvas.box((left + width / 2, y), (width, 34), opacity=PLATE_OPACITY)
    canvas.box((left + 5 + cap_width / 2, y), (cap_width, 24), palette.USABLE, corner=5)
    canvas.write(cap, left + 5 + cap_width / 2, y, centred=True)
    canvas.write(words, left + cap_width + 14, y)
    return Area(left + width / 2, y, width, 34)
