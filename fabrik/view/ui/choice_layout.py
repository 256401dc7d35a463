"""Fitting a question's options into the room at the right of the screen."""

from attrs import frozen

from fabrik.view import palette
from fabrik.view.ui.canvas import MARGIN, Area, Canvas, StyledText

PADDING = 12
CAP = 40  # the room for an option's number, at its left
FOOT = 42  # for the keys

_NARROWEST, _WIDEST = 300, 460
_CLEAR = 130  # at each side of the screen's middle, for the crosshair's prompt
_USUAL, _SMALLEST = 20, 16  # letter sizes
_MOST_LETTERS = 240  # so that any one text leaves room for others


@frozen
class ListedText:
    words: StyledText
    height: float


@frozen
class ChoiceLayout:
    area: Area
    head: tuple[ListedText, ...]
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

    If the smallest do not, the question's words are left out, and then the list scrolls.
    """
    bottom, top = band
    widest = min(_WIDEST * max(size, 1), canvas.width / 2 - MARGIN - _CLEAR)
    largest, smallest = round(_USUAL * size), round(_SMALLEST * min(size, max(size * 0.8, 1)))
    tries = [(largest, 16, question), *((each, 9, question) for each in range(largest, smallest - 1, -2))]
    for letters, gap, asked in [*tries, (smallest, 9, "")]:
        named = StyledText(heading, 14, palette.USABLE, bold=True)
        said = StyledText(asked, letters - 1, palette.FADED)
        head = tuple(_listed(canvas, each, widest - 4 * PADDING, 4) for each in (named, said) if each.text)
        rows = tuple(
            _listed(canvas, StyledText(each, letters), widest - 3 * PADDING - CAP, gap) for each in options
        )
        frame = sum(each.height for each in head) + 2 * PADDING + FOOT
        if (room := sum(row.height for row in rows)) + frame <= top - bottom:
            break
    else:
        room = max(top - bottom - frame, *(row.height for row in rows))
    widths = [canvas.measure(row.words)[0] + 3 * PADDING + CAP for row in rows]
    width = max(
        min(_NARROWEST, widest), *widths, *(canvas.measure(each.words)[0] + 4 * PADDING for each in head)
    )
    height = frame + room
    y = min(max(canvas.height / 2, bottom + height / 2), top - height / 2)
    return ChoiceLayout(Area(canvas.width - MARGIN - width / 2, y, width, height), head, rows, room)


def _listed(canvas: Canvas, words: StyledText, wrap: float, gap: float) -> ListedText:
    text = words.text if len(words.text) <= _MOST_LETTERS else f"{words.text[:_MOST_LETTERS]}…"
    words = words._replace(text=text, wrap=wrap, ragged=True)
    return ListedText(words, canvas.measure(words)[1] + gap)
