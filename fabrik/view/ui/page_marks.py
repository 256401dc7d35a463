"""A dash for each page of a text, with the one that is shown lit. Dots would be read as Arabic or Hebrew."""

from fabrik.typesetting.typesetter import TextPage
from fabrik.view import palette
from fabrik.view.ui.canvas import Canvas


def draw_page_marks(
    canvas: Canvas, pages: tuple[TextPage, ...], shown: TextPage, x: float, y: float, room: float
) -> None:
    step = min(32, (room - 40) / len(pages))
    for at, page in enumerate(pages):
        colour, opacity = (palette.USABLE, 1.0) if page == shown else (palette.FADED, 0.45)
        canvas.box((x + (at - (len(pages) - 1) / 2) * step, y), (step * 0.85, 2.5), colour, opacity)
