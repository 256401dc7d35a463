"""The one label: of the thing under the pointer, or of the part in hand."""

from fabrik.content.texts import Texts
from fabrik.game.close_up import stage
from fabrik.game.close_up_sight import CloseUpSight
from fabrik.game.device_state import BUTTONS
from fabrik.game.geometry import clamp
from fabrik.view import palette
from fabrik.view.scene.close_up_props import HELD_UP, IN_HAND, SWELL
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText
from fabrik.view.ui.close_up.glyphs import cap_width, draw_cap
from fabrik.view.ui.close_up.layout import StageLayout
from fabrik.view.ui.close_up.messages import reason_in_words, worded
from fabrik.view.ui.fitting import boxed
from fabrik.view.ui.screen_layout import ScreenLayout

_WIDEST, _TALLEST, _GAP = 340, 66, 12
_SCALE = 0.15 + 0.15j  # round a control that has a scale, in which its numbers are printed
_DETAILS = {
    "device.ruined": palette.mixed(palette.BROKEN, palette.PAPER, 0.3),
    "device.sound": palette.REPAIRED,
}


def draw_label(
    canvas: Canvas,
    layout: StageLayout,
    texts: Texts,
    close_up: CloseUpSight,
    key: str,
    arrow: list[Area],
    screen: ScreenLayout,
) -> None:
    """It keeps off the thing and its `arrow`, and as far as it can off other things."""
    thing = close_up.carrying or close_up.aimed
    if (
        not thing
        or thing.id.kind in BUTTONS
        or (close_up.grasped and not (close_up.carrying or thing.detail))
    ):
        return
    if thing.id.kind == "probe" and any(
        each.live and each.part == thing.id.name for each in close_up.readings
    ):
        return
    text = (
        worded(texts, thing.action, thing.label)
        if thing.action and not close_up.grasped
        else texts[thing.label]
    )
    key = "" if close_up.grasped or thing.hindered or thing.id.kind == "socket" else key
    before = cap_width(canvas, key) + 7 if key else 0
    why = reason_in_words(texts, thing.hindered, " · ") if thing.hindered else ""
    is_said = thing.hindered == close_up.reason  # by the remark, whose marks a wide label would hide
    lines = [
        StyledText(text, 17, palette.FADED if thing.hindered else palette.PAPER),
        StyledText(texts[thing.detail], 17, _DETAILS.get(thing.detail, palette.USABLE), bold=True),
        StyledText("" if close_up.carrying or is_said else why, 15),
        StyledText(
            texts[close_up.drop], 15, palette.REPAIRED if close_up.drop.endswith(".fit") else palette.FADED
        ),
    ]
    lines = [boxed(canvas, each._replace(ragged=True), _WIDEST, _TALLEST) for each in lines if each.text]
    heights = [max(canvas.measure(each)[1], 22) for each in lines]
    size = max((canvas.measure(each)[0] for each in lines), default=0) + before + 20, sum(heights) + 9
    others = [layout.area_of(each) for each in close_up.hotspots if each.id != thing.id]
    seen = Area.round([_seen(layout, close_up), *arrow])
    screen.in_the_world.insert(0, seen)
    taken = [*screen.taken, *(layout.area_of(it) for it in close_up.hotspots if it.id in close_up.marked)]
    area = screen.room_for(f"label/{thing.id}", _beside(layout, seen, size, taken, others), follows=True)
    if not area:
        return
    screen.claim([area])
    canvas.box((area.x, area.y), size, opacity=0.9)
    left, top = area.x - area.width / 2 + 10, area.y + area.height / 2 - 4
    with canvas.mirrored(area.x):
        if key:
            draw_cap(canvas, key, left - 2, top - 11)
        for words, height in zip(lines, heights, strict=True):
            canvas.write(words, left + before, top - height / 2)
            top -= height


def _seen(layout: StageLayout, close_up: CloseUpSight) -> Area:
    """As large as the thing is drawn, with its scale if it has one."""
    if close_up.carrying:
        at, half = (stage.MIDDLE, HELD_UP) if close_up.held_up else (close_up.pointer, IN_HAND)
        return layout.area(at, half * (1 + 1j))
    assert close_up.aimed
    if close_up.aimed.detail and (motion := close_up.motion):
        way = (layout.area(each, _SCALE) for each in motion.path if motion.gesture != "turn")
        return Area.round([layout.area(close_up.aimed.centre, close_up.aimed.reach + _SCALE), *way])
    swell = SWELL if close_up.aimed.id.kind in ("spare", "old") else 1.0
    return layout.area(close_up.aimed.centre, close_up.aimed.reach * swell)


def _beside(
    layout: StageLayout, thing: Area, size: tuple[float, float], taken: list[Area], others: list[Area]
) -> Area:
    (width, height), places = size, []
    across, up = (thing.width + width) / 2 + _GAP, (thing.height + height) / 2 + _GAP
    for dx, dy in (
        (0, -up),
        (0, up),
        (across, 0),
        (-across, 0),
        (across, -up),
        (-across, -up),
        (-across, up),
    ):
        x = clamp(thing.x + dx, width / 2 + 4, layout.width - width / 2 - 4)
        places.append(Area(x, clamp(thing.y + dy, height / 2 + 4, layout.height - height / 2 - 4), *size))
    small = [each for each in others if each.width * each.height < 4 * width * height]

    def cost(place: Area) -> tuple[bool, int, int]:
        return place.overlaps(thing), sum(map(place.overlaps, taken)), sum(map(place.overlaps, small))

    return min(places, key=cost)
