"""The words round the device: the objective, a notice, a remark, a hint, and what is seen and heard."""

from fabrik.content.texts import Texts
from fabrik.game.close_up_sight import CloseUpSight, Reason
from fabrik.game.geometry import clamp
from fabrik.view import palette
from fabrik.view.palette import Colour
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText, cached_drawing
from fabrik.view.ui.close_up.layout import BACKING
from fabrik.view.ui.fitting import boxed, fitted

_CAPTION, _TIGHT_CAPTION, _CARD = 25, 21, 110  # heights
_UNBROKEN = "\N{NO-BREAK SPACE}"


def worded(texts: Texts, text: str, label: str) -> str:
    return texts[text].replace("{}", texts[label])


def reason_in_words(texts: Texts, reason: Reason, between: str) -> str:
    if not reason.steps:
        return worded(texts, reason.text, reason.subject)
    steps = (
        worded(texts, it.action, it.label)
        + f" ({texts[it.stop]})" * bool(it.stop)
        + f" ×{it.times}" * (it.times > 1)
        for it in reason.steps
    )
    return texts[reason.text].replace("{}", between.join(it.replace(" ", _UNBROKEN) for it in steps))


def under(room: Area, taken: Area) -> Area:
    """What is left of a column."""
    height = taken.y - taken.height / 2 - 6 - (room.y - room.height / 2)
    return Area(room.x, room.y - room.height / 2 + height / 2, room.width, height)


@cached_drawing
def draw_card(canvas: Canvas, heading: str, text: str, room: Area, *, framed: bool) -> Area:
    """At the top of a column."""
    title = fitted(canvas, StyledText(heading, 13, palette.USABLE, bold=True), room.width - 24)
    words = boxed(canvas, StyledText(text, 17, ragged=True), room.width - 24, _CARD, 12)
    (width, height), left, top = canvas.measure(words), room.x - room.width / 2, room.y + room.height / 2
    width = max(width, canvas.measure(title)[0]) + 24
    area = Area(left + width / 2, top - height / 2 - 16, width, height + 32)
    canvas.box((area.x, area.y), (area.width, area.height), opacity=BACKING)
    if framed:
        canvas.box((area.x, area.y), (area.width, area.height), palette.USABLE, outline=2)
    with canvas.mirrored(area.x):
        canvas.write(title, left + 12, top - 15)
        canvas.write(words, left + 12, top - 24 - height / 2)
    return area


def draw_message(canvas: Canvas, texts: Texts, close_up: CloseUpSight, room: Area) -> list[Area]:
    """One at a time. A remark is soon gone, so it comes before a hint."""
    if any(jolt.kind == "alive" for jolt, _ in close_up.jolts):
        return [_draw_message(canvas, texts["device.it_works"], palette.REPAIRED, room, 34)]
    if reason := close_up.reason:
        return [_draw_message(canvas, reason_in_words(texts, reason, " · "), palette.BROKEN, room)]
    if remark := close_up.remark:
        return [_draw_message(canvas, worded(texts, remark.text, remark.subject), palette.BROKEN, room)]
    if not (hint := close_up.hint):
        return []
    why, deed = worded(texts, hint.why, hint.why_about), worded(texts, hint.deed, hint.deed_about)
    arrow = "← " if texts.right_to_left else "→ "
    text = f"{why}  " * bool(why) + (arrow * bool(why and deed) + deed).replace(" ", _UNBROKEN)
    return [_draw_message(canvas, text.strip(), palette.USABLE, room)] if text else []


@cached_drawing
def _draw_message(canvas: Canvas, text: str, colour: Colour, room: Area, largest: int = 18) -> Area:
    words = boxed(canvas, StyledText(text, largest, bold=largest > 18), room.width - 24, room.height - 8, 13)
    if words.text != text:  # better over the device's top than unread
        words = boxed(canvas, words._replace(text=text), room.width - 24, _CARD)
    width, height = canvas.measure(words)
    area = Area(room.x, room.y + room.height / 2 - height / 2 - 4, width + 24, height + 8)
    canvas.box((area.x, area.y), (area.width, area.height), opacity=0.9)
    canvas.box((area.x, area.y), (area.width, area.height), colour, outline=1.6)
    canvas.write(words, area.x, area.y, centred=True)
    return area


@cached_drawing
def draw_captions(canvas: Canvas, captions: tuple[tuple[str, Colour | None], ...], room: Area) -> list[Area]:
    """Every symptom, each of which has a colour, and as many sounds as there is then room for."""
    areas, right, top = [], room.x + room.width / 2, room.y + room.height / 2
    count = max(int(room.height // _CAPTION), 1, sum(colour is not None for _, colour in captions))
    step = clamp(room.height / count, _TIGHT_CAPTION, _CAPTION)
    for row, (text, colour) in enumerate(captions[:count]):
        before = 22 if colour else 9
        words = fitted(canvas, StyledText(text, 15), room.width - before - 9)
        width, y = canvas.measure(words)[0] + before + 9, top - step * (row + 0.5)
        areas.append(Area(right - width / 2, y, width, step - 2))
        canvas.box((right - width / 2, y), (width, step - 2), opacity=BACKING)
        with canvas.mirrored(right - width / 2):
            if colour:
                canvas.box((right - width + 12, y), (9, 9), colour, corner=5 * (colour == palette.REPAIRED))
            canvas.write(words, right - width + before, y)
    return areas
