"""Title cards, notices of a new mission or task, and a cinematic's letterbox."""

from fabrik.content.texts import Texts
from fabrik.game.geometry import clamp, ease_out
from fabrik.game.input import TICK
from fabrik.game.sight import Title
from fabrik.game.world import Notice
from fabrik.view import palette
from fabrik.view.ui.canvas import MARGIN, Area, Canvas, StyledText

_BAR = 84  # each black bar's height


def draw_letterbox(canvas: Canvas, share: float) -> None:
    for y in (0, canvas.height):
        canvas.box((canvas.width / 2, y), (canvas.width + 2, 2 * _BAR * share), (0, 0, 0), corner=0)


def draw_notice(canvas: Canvas, texts: Texts, notice: Notice, right: float, *, still: bool) -> Area:
    """It is in the middle, or as near as it can be without passing `right`."""
    seconds = notice.ticks * TICK
    shown = ease_out(clamp(min(seconds, notice.seconds - seconds) / 0.5, 0, 1))
    heading = StyledText(texts[notice.heading], 15, palette.USABLE, bold=True)
    words = StyledText(texts[notice.text], 32, bold=True)
    width = max(canvas.measure(heading)[0], canvas.measure(words)[0]) + 64
    x = min(canvas.width / 2, max(right - width / 2, width / 2))
    y = canvas.height - 122 - 20 * (1 if still else shown)
    canvas.box((x, y), (width, 84), opacity=0.85 * shown, corner=12)
    canvas.box((x, y), (width, 84), palette.USABLE, shown, corner=12, outline=2)
    canvas.write(heading, x, y + 22, centred=True, opacity=shown)
    canvas.write(words, x, y - 10, centred=True, opacity=shown)
    return Area(x, y, width, 84)


def draw_title(canvas: Canvas, texts: Texts, title: Title) -> Area:
    first, _, rest = texts[title.text].partition("\n")
    heading = StyledText(first, 56, bold=True, wrap=canvas.width - 4 * MARGIN)
    body = StyledText(rest, 24, wrap=min(canvas.width - 4 * MARGIN, 860))
    above, below = canvas.measure(heading), canvas.measure(body) if rest else (0.0, 0.0)
    width, height = max(above[0], below[0]) + 90, above[1] + below[1] + 44
    x, y = canvas.width / 2, canvas.height * 0.64
    top = y + height / 2 - 16
    canvas.box((x, y), (width, height), opacity=0.5 * title.opacity, corner=18)
    canvas.write(heading, x, top - above[1] / 2, centred=True, opacity=title.opacity)
    canvas.write(body, x, top - above[1] - below[1] / 2, centred=True, opacity=title.opacity)
    return Area(x, y, width, height)
