"""Fitting a question's options into the room at the right of the screen."""

from attrs import frozen

from fabrik.typesetting.typesetter import TextPage
from fabrik.view import palette
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, StyledText
from fabrik.view.ui.fitting import boxed

PADDING = 12
CAP = 40  # the room for an option's number, where its row starts
FOOT = 42  # for the keys
TURNING = 12  # for the marks of a question's pages

_NARROWEST, _WIDEST = 300, 460
_CLEAR = 130  # at each side of the screen's middle, for the crosshair's prompt
_USUAL, _SMALLEST = 20, 16  # letter sizes
_LINES = 5  # of the question, at a time
_MOST_LETTERS = 240  # so that any one text leaves room for others


@frozen
class ListedText:
    words: StyledText
    height: float


@frozen
class ChoiceLayout:
    area: Area
    heading: ListedText
    question: ListedText  # as high as the highest of its pages
    pages: tuple[TextPage, ...]
    rows: tuple[ListedText, ...]  # all of them,
    room: float  # and the height in which as many are shown as fit

    @property
    def scrolls(self) -> bool:
        return sum(row.height for row in self.rows) > self.room + 0.5

    def shown_from(self, first: int) -> range:
        """It starts earlier if that would leave room unused."""
        heights, room = [row.height for row in self.rows], self.room + 0.5
        first = max(min(first, len(heights) - 1), 0)
        while first and sum(heights[first - 1 :]) <= room:
            first -= 1
        end = first + 1
        while end < len(heights) and sum(heights[first : end + 1]) <= room:
            end += 1
        return range(first, end)


def lay_out_choice(
    canvas: Canvas,
    heading: str,
    question: str,
    options: tuple[str, ...],
    size: float,
    band: tuple[float, float],
) -> ChoiceLayout:
    """Between the two heights of `band`, in the largest letters that fit, up to `size` times the usual.

    If the smallest do not, the question is cut into smaller pages, and then the list scrolls.
    """
    bottom, top = band
    widest = min(_WIDEST * max(size, 1), canvas.width / 2 - MARGIN - _CLEAR)
    largest, smallest = round(_USUAL * size), round(_SMALLEST * min(size, max(size * 0.8, 1)))
    wrap = widest - 4 * PADDING
    named = _listed(canvas, StyledText(heading, 14, palette.USABLE, bold=True), wrap, 40, 4)
    tries = [(largest, 16, _LINES), *((each, 9, _LINES) for each in range(largest, smallest - 1, -2))]
    for letters, gap, lines in [*tries, (smallest, 9, 2)]:
        said = StyledText("", letters - 1, palette.FADED, wrap=wrap, ragged=True)
        pages = canvas.typesetter.pages(question, canvas.ems(wrap, said.size), lines)
        sizes = [canvas.measure(said._replace(text=page.text)) for page in pages]
        asked = ListedText(said, max(height for _, height in sizes) + 4 if question else 0)
        frame = named.height + asked.height + TURNING * (len(pages) > 1) + 2 * PADDING + FOOT
        room, row_width = top - bottom - frame, widest - 3 * PADDING - CAP
        rows = tuple(
            _listed(canvas, StyledText(each, letters), row_width, room - gap, gap) for each in options
        )
        if (room := sum(row.height for row in rows)) + frame <= top - bottom:
            break
    else:
        room = max(top - bottom - frame, *(row.height for row in rows))
    widths = [canvas.measure(row.words)[0] + 3 * PADDING + CAP for row in rows]
    widths += (width + 4 * PADDING for width, _ in (canvas.measure(named.words), *sizes))
    width = max(min(_NARROWEST, widest), *widths)
    height = frame + room
    y = min(max(canvas.height / 2, bottom + height / 2), top - height / 2)
    return ChoiceLayout(
        Area(canvas.width - MARGIN - width / 2, y, width, height), named, asked, pages, rows, room
    )


def _listed(canvas: Canvas, words: StyledText, wrap: float, tallest: float, gap: float) -> ListedText:
    text = words.text if len(words.text) <= _MOST_LETTERS else f"{words.text[:_MOST_LETTERS]}…"
    words = boxed(canvas, words._replace(text=text, ragged=True), wrap, tallest, words.size * 0.7)
    return ListedText(words, canvas.measure(words)[1] + gap)
