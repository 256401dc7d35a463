"""What is marked on the device itself: its test points, and the thing that a hint or a remark is about."""

import math

from fabrik.game.close_up_sight import CloseUpSight, Hotspot
from fabrik.game.device_state import BUTTONS
from fabrik.game.geometry import ease_out
from fabrik.view import palette
from fabrik.view.palette import Colour
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas
from fabrik.view.ui.close_up.flow_strip import numbers_of
from fabrik.view.ui.close_up.glyphs import draw_test_point, xy
from fabrik.view.ui.close_up.layout import StageLayout
from fabrik.view.ui.screen_layout import ScreenLayout


def draw_test_points(
    canvas: Canvas, layout: StageLayout, close_up: CloseUpSight, screen: ScreenLayout
) -> None:
    """The one that the probe is on is left bare, so that its tip is seen. The label keeps off the rest."""
    numbers, readings = numbers_of(close_up), {each.part: each for each in close_up.readings}
    for each in close_up.hotspots:
        reading = readings.get(each.id.name)
        if each.id.kind == "probe" and not close_up.carrying and not (reading and reading.live):
            at, radius = complex(*layout.at(each.centre)), 18 if each == close_up.aimed else 14
            if not screen.is_free(area := Area(*xy(at), 24, 24)):
                continue
            screen.in_the_world.append(area)
            canvas.disc(xy(at), radius + 1.2, palette.PLATE, 0.7, outline=4.4)
            canvas.disc(xy(at), radius, palette.SCANNER, outline=2)
            draw_test_point(canvas, at, numbers[each.id.name], reading, 9)


def draw_marks(canvas: Canvas, layout: StageLayout, close_up: CloseUpSight, beat: float) -> None:
    in_the_way = [each for each in close_up.hotspots if each.id in close_up.marked]
    hinted = close_up.hotspot(close_up.hint.marks) if close_up.hint and close_up.hint.marks else None
    for each in in_the_way:
        _draw_mark(canvas, layout.area_of(each), each, palette.BROKEN, beat)
    if hinted and not in_the_way and (close_up.carrying or not close_up.grasped):
        _draw_mark(canvas, layout.area_of(hinted), hinted, palette.USABLE, beat)


def _draw_mark(canvas: Canvas, area: Area, hotspot: Hotspot, colour: Colour, beat: float) -> None:
    """A large thing has a ring at its middle, since one round it would take in its neighbours."""
    across = math.hypot(area.width, area.height) * 0.8
    size, corner = ((across, across) if across < 130 else (56.0, 56.0)), 200
    if hotspot.id.kind in BUTTONS:
        size, corner = (area.width + 4, area.height + 4), 10
    at, grown = (area.x, area.y), 30 * ease_out(beat)
    canvas.box(at, (size[0] + grown, size[1] + grown), colour, 1 - beat, corner=corner + grown / 2, outline=3)
    canvas.box(at, (size[0] + 3, size[1] + 3), palette.PLATE, 0.7, corner=corner, outline=6.5)
    canvas.box(at, size, colour, corner=corner, outline=3.5)
