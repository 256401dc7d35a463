"""The pointer, whose shape says what a press would do."""

from fabrik.game.close_up_sight import CloseUpSight
from fabrik.view import palette
from fabrik.view.ui.canvas import Canvas
from fabrik.view.ui.close_up.glyphs import arrowhead, draw_padlock, stroke, xy

_WAYS = 1, 1j, -1, -1j


def draw_pointer(canvas: Canvas, close_up: CloseUpSight, at: complex) -> None:
    aimed = close_up.aimed
    if close_up.carrying:  # the part is the pointer, and nothing may hide its print
        return
    colour = palette.USABLE if aimed and not aimed.hindered else palette.PAPER
    if aimed and aimed.id.kind == "probe":
        _outlined(canvas, [[at + 13 * way, at + 26 * way] for way in _WAYS], palette.SCANNER)
        return
    if aimed and aimed.id.kind in ("part", "spare", "old"):  # tongs, open wide enough to read between
        _outlined(canvas, [arrowhead(at + 30 * way, way, 13) for way in (1, -1)], colour)
    elif close_up.down and not aimed:
        _outlined(canvas, [arrowhead(at + 18 * way, way, 7) for way in _WAYS], colour)
    else:
        radius = 7 if close_up.down or not aimed else 11
        canvas.disc(xy(at), radius + 1.6, palette.PLATE, 0.85, outline=5.7)
        canvas.disc(xy(at), radius, colour, outline=0 if close_up.down else 2.5)
    canvas.disc(xy(at), 3.2, palette.PLATE, 0.85)
    canvas.disc(xy(at), 1.9, colour)
    if aimed and aimed.hindered:
        canvas.disc(xy(at + 20 - 18j), 12, palette.PLATE, 0.85)
        draw_padlock(canvas, at + 20 - 18j)


def _outlined(canvas: Canvas, strokes: list[list[complex]], colour: palette.Colour) -> None:
    for ink, width in ((palette.PLATE, 5.0), (colour, 2.4)):
        for points in strokes:
            stroke(canvas, points, ink, width)
