"""What the meter or the gauge shows: its reading, and under that what a sound device would give."""

from fabrik.content.assets import Assets
from fabrik.content.texts import Texts
from fabrik.game.close_up_sight import CloseUpSight, Measurement
from fabrik.game.controls.mount import point_of
from fabrik.typesetting.direction import isolated
from fabrik.view import palette
from fabrik.view.scene.working_tools import METER, meter_scale
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText, cached_drawing
from fabrik.view.ui.close_up.glyphs import draw_verdict, is_good
from fabrik.view.ui.close_up.layout import StageLayout
from fabrik.view.ui.fitting import fitted
from fabrik.view.ui.screen_layout import ScreenLayout

_UNDER = {"meter": -0.13j, "gauge": -0.26j}  # from its middle to the plate's, on the stage
_DIGITS = {"meter": (0.115, 0.29), "gauge": (0.07, 0.24)}  # their size, and the room for them


def draw_meter(
    canvas: Canvas,
    layout: StageLayout,
    screen: ScreenLayout,
    texts: Texts,
    assets: Assets,
    close_up: CloseUpSight,
) -> None:
    """Its digits belong to the instrument, so they are left out if something is over that."""
    reading = next((each for each in close_up.readings if each.live), None)
    if not (reading and close_up.metering):
        return
    mark = canvas.mark()
    if screen.is_free(digits := _draw_digits(canvas, layout, assets, reading)):
        screen.claim([digits])
    else:
        canvas.erase_since(mark)
    label = texts["device.after"].replace("{}", texts[reading.label])
    screen.place("reading", lambda: [_draw_plate(canvas, layout, label, _verdict(texts, reading), reading)])


def _verdict(texts: Texts, reading: Measurement) -> str:
    key = (
        "switched_off"
        if reading.idle
        else "expected"
        if is_good(reading) or reading.blames
        else "look_earlier"
    )
    return texts[f"device.{key}"].replace("{}", isolated(reading.expected, texts.right_to_left))


@cached_drawing
def _draw_digits(canvas: Canvas, layout: StageLayout, assets: Assets, reading: Measurement) -> Area:
    model, (size, room) = assets.model(f"tool_{reading.instrument}"), _DIGITS[reading.instrument]
    display = point_of(model, "display") if model else None
    at = layout.at(
        METER + (complex(display.x, display.y) * meter_scale(model) if model and display else 0.2j)
    )
    if not display:
        canvas.box(at, (room * layout.unit + 12, size * layout.unit + 12), palette.PAPER)
    digits = StyledText(reading.text, round(size * layout.unit), palette.PLATE, bold=True)
    canvas.write(fitted(canvas, digits, room * layout.unit), *at, centred=True)
    return Area(*at, room * layout.unit, size * layout.unit)


@cached_drawing
def _draw_plate(canvas: Canvas, layout: StageLayout, label: str, verdict: str, reading: Measurement) -> Area:
    widest = 0.8 * layout.unit - 44
    lines = [
        fitted(canvas, each, widest) for each in (StyledText(label, 15, bold=True), StyledText(verdict, 15))
    ]
    area = Area(
        *layout.at(METER + _UNDER[reading.instrument]), max(canvas.measure(it)[0] for it in lines) + 46, 44
    )
    canvas.box((area.x, area.y), (area.width, area.height), opacity=0.92)
    left = area.x - area.width / 2
    draw_verdict(canvas, complex(canvas.side(left + 19, area.x), area.y), 11, reading)
    with canvas.mirrored(area.x):
        for words, rise in zip(lines, (9, -9), strict=True):
            canvas.write(words, left + 37, area.y + rise)
    return area
