"""The parts in the order in which the flow passes them, with the readings that have been taken."""

from attrs import frozen

from fabrik.content.texts import Texts
from fabrik.game.close_up_sight import CloseUpSight, FlowStep, Measurement
from fabrik.game.geometry import clamp
from fabrik.view import palette
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText, cached_drawing
from fabrik.view.ui.close_up.glyphs import arrowhead, draw_test_point, draw_warning, is_good, stroke, xy
from fabrik.view.ui.close_up.layout import BACKING
from fabrik.view.ui.fitting import fitted

_BAD = palette.mixed(palette.BROKEN, palette.PAPER, 0.3)
_ROW, _TIGHT_ROW, _HEAD = 30, 20, 28


@frozen
class _Row:
    step: FlowStep
    label: str
    number: int  # of its test point, if it has one
    reading: Measurement | None
    lit: bool


def numbers_of(close_up: CloseUpSight) -> dict[str, int]:
    """Of the test points, in the order of the flow."""
    names = (step.name for step in close_up.flow if step.measurable)
    return {name: number for number, name in enumerate(names, 1)}


def _distinct(flow: list[FlowStep]) -> list[FlowStep]:
    """Of ends that share a label and have nothing to tell them apart, one is enough."""
    fed = {source for step in flow for source in step.sources}
    return [
        step
        for before, step in zip([None, *flow], flow, strict=False)
        if step.measurable or step.suspected or step.name in fed or not before or before.label != step.label
    ]


def draw_flow(canvas: Canvas, texts: Texts, close_up: CloseUpSight, room: Area) -> list[Area]:
    """From the top of `room`. Of a flow that is too long, it shows the stretch that the player is at."""
    numbers, most = numbers_of(close_up), int((room.height - _HEAD - 4) // _TIGHT_ROW)
    if not numbers or most < 2:
        return []
    readings = {each.part: each for each in close_up.readings}
    aimed = close_up.aimed.id if close_up.aimed else None
    lit = aimed.name if aimed and aimed.kind in ("probe", "part", "socket") else ""
    rows = [
        _Row(it, texts[it.label], numbers.get(it.name, 0), readings.get(it.name), it.name == lit)
        for it in _distinct(close_up.flow)
    ]
    at = max(range(len(rows)), key=lambda at: (rows[at].lit, bool((it := rows[at].reading) and it.live)))
    first = int(clamp(at - most // 2, 0, max(len(rows) - most, 0)))
    return [_draw_rows(canvas, texts["device.flow"], tuple(rows[first : first + most]), room)]


@cached_drawing
def _draw_rows(canvas: Canvas, heading: str, rows: tuple[_Row, ...], room: Area) -> Area:
    step = min((room.height - _HEAD - 4) / len(rows), _ROW)
    left, top, width = room.x - room.width / 2, room.y + room.height / 2, min(room.width, 240)
    area = Area(
        left + width / 2, top - (_HEAD + 4 + step * len(rows)) / 2, width, _HEAD + 4 + step * len(rows)
    )
    canvas.box((area.x, area.y), (area.width, area.height), opacity=BACKING)
    title = fitted(canvas, StyledText(heading, 13, palette.SCANNER, bold=True), width - 24)
    places = {it.step.name: complex(left + 24, top - _HEAD - step * (at + 0.5)) for at, it in enumerate(rows)}
    with canvas.mirrored(area.x):
        canvas.write(title, left + 12, top - 16)
        _draw_ways(canvas, rows, places, area, step)
        for row in rows:
            _draw_row(canvas, row, places[row.step.name], left + width - 10)
    for row in rows:
        at = complex(canvas.side(left + 24, area.x), places[row.step.name].imag)
        if row.number:
            draw_test_point(canvas, at, row.number, row.reading, 8)
        else:
            canvas.disc(xy(at), 4, palette.FADED)
    return area


def _draw_ways(
    canvas: Canvas, rows: tuple[_Row, ...], places: dict[str, complex], area: Area, step: float
) -> None:
    passed = {it.step.name for it in rows if it.reading and is_good(it.reading)}
    for row in rows:
        end = places[row.step.name]
        if row.lit:
            canvas.box((area.x, end.imag), (area.width - 8, step), palette.PAPER, 0.16, corner=5)
        for source in filter(places.__contains__, row.step.sources):
            colour, start = palette.REPAIRED if source in passed else palette.FADED, places[source]
            if 0 < (start - end).imag < 1.5 * step:
                stroke(canvas, [start, end], colour, 2)
                stroke(canvas, arrowhead((start + end) / 2 - 2.5j, -1j, 5) * (step > 25), colour, 1.6)
            else:
                stroke(canvas, [start, start - 16, end - 16, end], colour, 1.6)


def _draw_row(canvas: Canvas, row: _Row, at: complex, right: float) -> None:
    if row.reading:
        colour = palette.REPAIRED if is_good(row.reading) else palette.FADED if row.reading.idle else _BAD
        value = fitted(canvas, StyledText(row.reading.text, 14, colour, bold=True), 64)
        right -= canvas.measure(value)[0] + 4
        canvas.write(value, right + 4, at.imag)
    if row.step.suspected:
        draw_warning(canvas, complex(right - 9, at.imag))
        right -= 20
    canvas.write(fitted(canvas, StyledText(row.label, 15), right - at.real - 16), at.real + 16, at.imag)
