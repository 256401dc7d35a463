"""A few words in the corner, about something that went wrong."""

from fabrik.view import palette
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, StyledText
from fabrik.view.ui.fitting import boxed


def draw_toast(canvas: Canvas, text: str) -> Area:
    words = boxed(canvas, StyledText(text, 18), 480, 240)
    width, height = canvas.measure(words)
    at = canvas.width - MARGIN - width / 2 - 16, canvas.height - MARGIN - height / 2 - 10
    canvas.box(at, (width + 32, height + 20), opacity=0.97)
    canvas.box(at, (width + 32, height + 20), palette.BROKEN, outline=2)
    canvas.write(words, *at, centred=True)
    return Area(*at, width + 32, height + 20)
