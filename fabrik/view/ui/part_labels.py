"""Labels on things in the world: each has an icon and words, so that colour is never the only cue."""

from fabrik.content.texts import Texts
from fabrik.game.geometry import clamp
from fabrik.game.sight import Label, Sight
from fabrik.view import palette
from fabrik.view.camera import Camera
from fabrik.view.palette import Colour
from fabrik.view.ui.canvas import Area, Canvas, StyledText

_HEIGHT = 22
_IN_THE_CASE = ("slot", "spare", "stowed")
_COLOURS = {
    "broken": palette.BROKEN,
    "stowed": palette.REPAIRED,
    "fitted": palette.REPAIRED,
    "socket": palette.USABLE,
    "scanned": palette.SCANNER,
}
# Strokes in a box from -1 to 1.
_ICONS: dict[str, list[tuple[tuple[float, float], tuple[float, float]]]] = {
    "broken": [((0, 0.9), (0, -0.15)), ((0, -0.9), (0, -0.95))],
    "stowed": [((-0.8, 0), (-0.25, -0.6)), ((-0.25, -0.6), (0.8, 0.65))],
    "fitted": [((-0.8, 0), (-0.25, -0.6)), ((-0.25, -0.6), (0.8, 0.65))],
    "socket": [((-0.8, 0), (0.8, 0)), ((0, -0.8), (0, 0.8))],
    "refused": [((-0.65, -0.65), (0.65, 0.65)), ((-0.65, 0.65), (0.65, -0.65))],
}


def title_of(label: Label, texts: Texts) -> str:
    return " · ".join(texts[key] for key in (label.text, label.rating) if key)


def draw_part_labels(canvas: Canvas, camera: Camera, sight: Sight, texts: Texts, taken: list[Area]) -> None:
    """A tag sits over its thing, and moves to the nearest place that is not `taken`."""
    visible, held = [], sight.aim.all_held
    named = [*held, *sight.aim.all_aimed]
    for label in sight.labels:
        x, y, depth = camera.project(label.spot.centre)
        x, y = x / canvas.scale, y / canvas.scale
        if depth > 0.3 and 0 < x < canvas.width and 0 < y < canvas.height:
            radius = min(label.spot.radius * camera.focal / depth / canvas.scale, 110)
            visible.append((label, (x, y), radius))
            if label.kind not in _IN_THE_CASE:
                taken.append(Area(x, y, radius * 1.2, radius * 1.2))
    for label, at, radius in visible:
        if label.kind == "slot":
            if held:
                chosen = label.id in sight.aim.all_landings
                canvas.disc(at, radius * (1.2 if chosen else 0.6), palette.USABLE, 1 if chosen else 0.6, 2)
        elif label.kind == "spare" and held:
            continue  # they would hide the slots
        elif label.id not in named:  # the prompt names those
            _draw_tag(canvas, label, texts, at, radius, taken)


def _draw_tag(
    canvas: Canvas, label: Label, texts: Texts, at: tuple[float, float], radius: float, taken: list[Area]
) -> None:
    icon = "refused" if label.kind == "spare" and label.refused_by else label.kind
    colour = palette.BROKEN if icon == "refused" else _COLOURS.get(label.kind, palette.FADED)
    text = title_of(label, texts)
    if label.kind == "stowed":
        _draw_icon(canvas, icon, (at[0] + radius * 0.5, at[1] + radius * 0.5), colour)
        return
    if label.kind == "scanned":
        _draw_brackets(canvas, at, radius + 6)
    if label.kind == "spare":
        text = texts[label.rating or label.text]
    elif label.kind in ("broken", "socket"):
        text += f" · {texts[f'label.{label.kind}']}"
    words = StyledText(text, 14 if label.kind == "spare" else 16, bold=True)
    gap = _HEIGHT if icon in _ICONS else 0
    width = canvas.measure(words)[0] + 14 + gap
    x = clamp(at[0], width / 2, canvas.width - width / 2)
    above, below = at[1] + radius * 0.8 + _HEIGHT / 2, at[1] - radius * 0.8 - _HEIGHT / 2
    heights = [y for step in range(5) for y in (above + step * _HEIGHT / 2, below - step * _HEIGHT / 2)]
    if label.kind == "spare":  # across its foot: anywhere else in a crowded case, it would seem another's
        heights = [at[1] - radius * share for share in (0.7, 0, -0.7, 1.4)]
    places = [Area(x, y, width, _HEIGHT) for y in heights]
    area = next((place for place in places if not any(map(place.overlaps, taken))), None)
    if area is None:  # aiming at the thing still names it
        return
    taken.append(area)
    side = 1 if area.y > at[1] else -1
    if label.kind != "spare":
        canvas.line(
            (at[0], at[1] + side * radius * 0.45), (at[0], area.y - side * _HEIGHT / 2), colour, 1.2, 0.8
        )
    canvas.box((x, area.y), (width, _HEIGHT), opacity=0.85, corner=11)
    canvas.box((x, area.y), (width, _HEIGHT), colour, 0.8, corner=11, outline=1.2)
    if gap:
        _draw_icon(canvas, icon, (x - width / 2 + _HEIGHT / 2, area.y), colour)
    canvas.write(words, x + gap / 2 - (1 if gap else 0), area.y, centred=True)


def _draw_brackets(canvas: Canvas, at: tuple[float, float], radius: float) -> None:
    for across, up in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        x, y = at[0] + across * radius, at[1] + up * radius
        canvas.line((x, y), (x - across * radius * 0.3, y), palette.SCANNER, 2.5)
        canvas.line((x, y), (x, y - up * radius * 0.3), palette.SCANNER, 2.5)


def _draw_icon(canvas: Canvas, icon: str, at: tuple[float, float], colour: Colour) -> None:
    canvas.disc(at, _HEIGHT / 2 - 1, colour)
    for (x0, y0), (x1, y1) in _ICONS[icon]:
        canvas.line(
            (at[0] + 5.5 * x0, at[1] + 5.5 * y0), (at[0] + 5.5 * x1, at[1] + 5.5 * y1), palette.PLATE, 2.4
        )
