"""Title cards, notices of a new mission or task, and a cinematic's letterbox."""

from fabrik.content.texts import Texts
from fabrik.game.geometry import clamp, ease_out
from fabrik.game.input import TICK
from fabrik.game.narrative.following import NEW_JOB
from fabrik.game.narrative.jobs import job_title
from fabrik.game.sight import Title
from fabrik.game.world import Notice
from fabrik.view import palette
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, StyledText, cached_drawing
from fabrik.view.ui.fitting import boxed, fitted

_BAR = 84  # each black bar's height
_RISE = 12  # of a notice, as it fades


def draw_letterbox(canvas: Canvas, share: float) -> None:
    for y in (0, canvas.height):
        canvas.box((canvas.width / 2, y), (canvas.width + 2, 2 * _BAR * share), (0, 0, 0), corner=0)


def words_of(notice: Notice, texts: Texts) -> str:
    return job_title(notice.text, texts) if notice.heading == NEW_JOB else texts[notice.text]


def draw_notice(canvas: Canvas, texts: Texts, notice: Notice, right: float, *, still: bool) -> Area:
    """It is in the middle, or as near as it can be without passing `right`."""
    seconds = notice.ticks * TICK
    shown = ease_out(clamp(min(seconds, notice.seconds - seconds) / 0.5, 0, 1))
    return _draw_notice(canvas, texts[notice.heading], words_of(notice, texts), right, shown, still)


@cached_drawing
def _draw_notice(canvas: Canvas, kind: str, text: str, right: float, shown: float, still: bool) -> Area:
    widest = min(right - MARGIN - 64, 760)
    heading = fitted(canvas, StyledText(kind, 15, palette.USABLE, bold=True), widest)
    words = boxed(canvas, StyledText(text, 32, bold=True), widest, 86, 16)
    width, height = canvas.measure(words)
    width, height = max(canvas.measure(heading)[0], width) + 64, max(height + 43, 84)
    x = min(canvas.width / 2, max(right - width / 2, width / 2))
    home = Area(x, canvas.height - 100 - height / 2, width, height)
    y = home.y + _RISE * (0 if still else 1 - shown)
    canvas.box((x, y), (width, height), opacity=0.85 * shown, corner=12)
    canvas.box((x, y), (width, height), palette.USABLE, shown, corner=12, outline=2)
    canvas.write(heading, x, y + height / 2 - 20, centred=True, opacity=shown)
    canvas.write(words, x, y - 10, centred=True, opacity=shown)
    return Area(x, home.y + _RISE / 2, width, height + _RISE)


def draw_title(canvas: Canvas, texts: Texts, title: Title, right: float) -> Area:
    """It is in the middle of what is left of `right`."""
    first, _, rest = texts[title.text].partition("\n")
    heading = boxed(canvas, StyledText(first, 56, bold=True), right - 6 * MARGIN, 160, 20)
    body = boxed(canvas, StyledText(rest, 24), min(right - 6 * MARGIN, 860), 280, 14)
    above, below = canvas.measure(heading), canvas.measure(body) if rest else (0.0, 0.0)
    width, height = max(above[0], below[0]) + 90, above[1] + below[1] + 44
    x, y = right / 2, canvas.height * 0.64
    top = y + height / 2 - 16
    canvas.box((x, y), (width, height), opacity=0.5 * title.opacity, corner=18)
    canvas.write(heading, x, top - above[1] / 2, centred=True, opacity=title.opacity)
    canvas.write(body, x, top - above[1] - below[1] / 2, centred=True, opacity=title.opacity)
    return Area(x, y, width, height)
