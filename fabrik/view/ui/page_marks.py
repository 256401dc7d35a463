"""A row of dots under a text that has pages, with the one that is shown lit."""

from fabrik.typesetting.typesetter import Page
from fabrik.view import palette
from fabrik.view.ui.canvas import Canvas


def draw_page_marks(
    canvas: Canvas, pages: tuple[Page, ...], shown: Page, x: float, y: float, room: float
) -> None:
    step = min(10, (room - 40) / len(pages))
    for at, page in enumerate(pages):
        centre, lit = (x + (at - (len(pages) - 1) / 2) * step, y), page == shown
        canvas.disc(centre, 2.5 if lit else 2, palette.USABLE if lit else palette.FADED, 1 if lit else 0.45)
