"""Labels on things in the world: each has an icon or words, so that colour is never the only cue."""

import math
from collections.abc import Iterator

from fabrik.content.texts import Texts
from fabrik.game.geometry import blend, clamp
from fabrik.game.sight import Label, Sight
from fabrik.typesetting.direction import isolated
from fabrik.view import palette
from fabrik.view.camera import Camera
from fabrik.view.palette import Colour
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText
from fabrik.view.ui.fitting import fitted
from fabrik.view.ui.screen_layout import ScreenLayout
from fabrik.view.ui.world_areas import area_of_spot

_HEIGHT, _WIDEST = 22, 380
_ALWAYS_NAMED = ("scanned", "stand_in", "count")
_COLOURS = {
    "broken": palette.BROKEN,
    "suspect": palette.BROKEN,
    "refused": palette.BROKEN,
    "stowed": palette.REPAIRED,
    "fitted": palette.REPAIRED,
    "count": palette.REPAIRED,
    "socket": palette.USABLE,
    "scanned": palette.SCANNER,
}
# Strokes in a box from -1 to 1.
_ICONS: dict[str, list[tuple[tuple[float, float], tuple[float, float]]]] = {
    "broken": [((0, 0.9), (0, -0.15)), ((0, -0.9), (0, -0.95))],
    "suspect": [((0, 0.9), (0, -0.15)), ((0, -0.9), (0, -0.95))],
    "stowed": [((-0.8, 0), (-0.25, -0.6)), ((-0.25, -0.6), (0.8, 0.65))],
    "fitted": [((-0.8, 0), (-0.25, -0.6)), ((-0.25, -0.6), (0.8, 0.65))],
    "socket": [((-0.8, 0), (0.8, 0)), ((0, -0.8), (0, 0.8))],
    "refused": [((-0.65, -0.65), (0.65, 0.65)), ((-0.65, 0.65), (0.65, -0.65))],
}


def title_of(label: Label, texts: Texts) -> str:
    return " · ".join(isolated(texts[key], texts.right_to_left) for key in (label.text, label.rating) if key)


def draw_part_labels(
    canvas: Canvas, layout: ScreenLayout, texts: Texts, sight: Sight, camera: Camera
) -> None:
    """Only what is aimed at, or alone, is named. A tag keeps off every part, in room that is left."""
    aim = sight.aim
    visible = {label: area for label in sight.labels if (area := area_of_spot(label.spot, canvas, camera))}
    things = {label: area for label, area in visible.items() if label.kind != "slot"}
    prompted = [*aim.all_held, *aim.all_aimed]  # the prompt names those
    named = [*aim.all_landings, *_pointed_at(canvas, camera, sight, things)]
    named += [each.id for each in sight.labels if len(sight.labels) == 1]
    for label, area in visible.items():
        radius = min(area.width / 2, 110)
        if label.kind == "slot" and aim.all_held:
            chosen = label.id in aim.all_landings
            size, opacity = (1.2, 1.0) if chosen else (0.6, 0.6)
            canvas.disc((area.x, area.y), radius * size, palette.USABLE, opacity, 2)
        elif label.kind == "scanned":
            _draw_brackets(canvas, (area.x, area.y), radius + 6)
    for label, area in sorted(things.items(), key=lambda each: each[0].id not in named):
        if label.id in prompted:
            continue
        icon = "refused" if label.kind == "spare" and label.refused_by else label.kind
        words = [title_of(label, texts)] if label.id in named or label.kind in _ALWAYS_NAMED else []
        words += [texts[f"label.{label.kind}"]] if label.kind in ("broken", "suspect", "socket") else []
        if text := " · ".join(filter(None, words)):
            _draw_tag(canvas, text, icon, area, [*things.values(), *layout.in_the_world], layout)
        elif icon in _ICONS:  # at its corner: anywhere else in a crowded case, it would seem another's
            corner = area.x + area.width * 0.4, area.y - area.height * 0.4
            if layout.is_free(Area(*corner, _HEIGHT, _HEIGHT)):
                _draw_icon(canvas, icon, corner, _COLOURS[icon], clamp(area.width / 70, 0.6, 1))


def _pointed_at(canvas: Canvas, camera: Camera, sight: Sight, things: dict[Label, Area]) -> Iterator[str]:
    """What cannot be taken has no prompt: an empty socket, or any part during the scan."""
    aim, focal = sight.aim, camera.focal / canvas.scale
    idle = [(hand.across, hand.up) for hand in aim.pointers.values() if not (hand.aimed or hand.held)]
    for across, up in idle if aim.aimed or aim.held else [(0.0, 0.0), *idle]:
        if things:
            x, y = canvas.width / 2 + across * focal, canvas.height / 2 + up * focal
            miss, name = min(
                (math.hypot(at.x - x, at.y - y) / at.width, each.id) for each, at in things.items()
            )
            if miss < 0.5:
                yield name


def _draw_tag(
    canvas: Canvas, text: str, icon: str, thing: Area, things: list[Area], layout: ScreenLayout
) -> None:
    words, colour = (
        fitted(canvas, StyledText(text, 16, bold=True), _WIDEST),
        _COLOURS.get(icon, palette.FADED),
    )
    gap = _HEIGHT if icon in _ICONS else 0
    width = canvas.measure(words)[0] + 14 + gap
    around = _places_round(thing, width, canvas)
    area = next((place for place in around if not any(map(place.overlaps, (*things, *layout.taken)))), None)
    if area is None:  # aiming at the thing still names it
        return
    layout.claim([area])
    x, y = area.x, area.y
    end = clamp(thing.x, x - width / 2, x + width / 2), clamp(thing.y, y - _HEIGHT / 2, y + _HEIGHT / 2)
    share = thing.width * 0.4 / math.dist(end, (thing.x, thing.y))
    canvas.line((blend(thing.x, end[0], share), blend(thing.y, end[1], share)), end, colour, 1.2, 0.8)
    canvas.box((x, y), (width, _HEIGHT), opacity=0.85, corner=11)
    canvas.box((x, y), (width, _HEIGHT), colour, 0.8, corner=11, outline=1.2)
    if gap:
        _draw_icon(canvas, icon, (canvas.side(x - width / 2 + _HEIGHT / 2, x), y), colour)
    canvas.write(words, canvas.side(x + gap / 2 - (1 if gap else 0), x), y, centred=True)


def _places_round(thing: Area, width: float, canvas: Canvas) -> Iterator[Area]:
    """Those that are on the screen, the nearest first."""
    for step in range(6):
        gap = 3 + step * _HEIGHT * 0.75
        across, up = (thing.width + width) / 2 + gap, (thing.height + _HEIGHT) / 2 + gap
        for x, y in ((0, up), (0, -up), (-across, 0), (across, 0)):
            if _HEIGHT / 2 < thing.y + y < canvas.height - _HEIGHT / 2:
                yield Area(
                    clamp(thing.x + x, width / 2, canvas.width - width / 2), thing.y + y, width, _HEIGHT
                )


def _draw_brackets(canvas: Canvas, at: tuple[float, float], radius: float) -> None:
    for across, up in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        x, y = at[0] + across * radius, at[1] + up * radius
        canvas.line((x, y), (x - across * radius * 0.3, y), palette.SCANNER, 2.5)
        canvas.line((x, y), (x, y - up * radius * 0.3), palette.SCANNER, 2.5)


def _draw_icon(canvas: Canvas, icon: str, at: tuple[float, float], colour: Colour, size: float = 1) -> None:
    canvas.disc(at, (_HEIGHT / 2 - 1) * size, colour)
    for stroke in _ICONS[icon]:
        start, end = ((at[0] + 5.5 * size * x, at[1] + 5.5 * size * y) for x, y in stroke)
        canvas.line(start, end, palette.PLATE, 2.4 * size)
