"""Zones, colliders and blockers, drawn as lines over the world."""

from imgui_bundle import imgui

from fabrik.authoring.debugging.collider_lines import outlines_of
from fabrik.game.geometry import Vec
from fabrik.game.manager import GameManager
from fabrik.view import palette
from fabrik.view.camera import NEAR, Camera
from fabrik.view.debug import theme

_ROW = 19  # pixels for a name
_PENS = {"collider": (palette.BROKEN, 1.5), "blocker": (palette.USABLE, 2), "zone": (palette.SCANNER, 3)}


def draw_outlines(game: GameManager, camera: Camera) -> None:
    canvas, height = imgui.get_background_draw_list(), camera.size[1]

    def line(start: Vec, end: Vec, colour: int, width: float) -> None:
        (x0, y0, first), (x1, y1, last) = camera.project(start), camera.project(end)
        if max(first, last) > NEAR:
            if min(first, last) < NEAR:
                x, y, _ = camera.project(start.towards(end, (NEAR - first) / (last - first)))
                x0, y0, x1, y1 = (x, y, x1, y1) if first < NEAR else (x0, y0, x, y)
            canvas.add_line((x0, height - y0), (x1, height - y1), colour, width)

    names: list[tuple[float, float, int, str]] = []
    for outline in outlines_of(game, camera.eye):
        colour, width = _PENS[outline.kind]
        ink = theme.packed(colour, 0.9)
        for lines, its_width in ((outline.lines, width), (outline.upper, 1)):
            for start, end in lines:
                line(start, end, ink, its_width)
        if outline.name_at:
            x, y, depth = camera.project(outline.name_at)
            if depth > NEAR:
                names.append((x + 20, height - y - 16, ink, outline.name))
    taken: list[tuple[float, float]] = []
    for x, y, ink, name in names:
        while any(abs(x - left) < 140 and abs(y - top) < _ROW for left, top in taken):
            y -= _ROW
        taken.append((x, y))
        plate = theme.packed(palette.PLATE, 0.75)
        canvas.add_rect_filled((x - 4, y), (x + imgui.calc_text_size(name).x + 4, y + _ROW - 1), plate, 4)
        canvas.add_text((x, y), ink, name)
