"""What stands on a roof."""

from recipes.kit.building import Detail
from recipes.kit.roofs import APRICOT
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import lathe, plate
from recipes.kit.walls import BRICK, DRESSING, SANDSTONE, flat, pier, rectangle, sleeve
from recipes.palette import CELL, CHROME, SOOT, TIMBER, Colour, mix, shade, srgb

SKY_IN_CELL = srgb("#5E97DC")


def panels(detail: Detail, columns: int, rows: int = 1) -> Shape:
    """Solar panels that face the front."""
    width, height = 1.05 * columns, 1.5 * rows
    places = [
        (1.05 * (i + 0.5) - width / 2, 1.5 * (j + 0.5) - height / 2)
        for i in range(columns)
        for j in range(rows)
    ]
    cells = join(plate(0.97, 1.42, CELL).at(x, y, 0.03) for x, y in places)
    whole = plate(width, height, mix(CELL, CHROME, 0.04))
    shape = (cells if detail is Detail.NEAR else whole).painted(
        lambda point, colour: mix(colour, SKY_IN_CELL, 0.3 + 0.4 * point.y / height + 0.3 * point.x / width)
    )
    return shape + detail.fine(plate(width + 0.08, height + 0.08, CHROME).two_faced())


def chimney(detail: Detail, low: float, high: float, colour: Colour = BRICK, width: float = 0.75) -> Shape:
    stack = darker_below(sleeve(width, 0.7, low, high, colour), low, high)
    cap = pier(width + 0.2, 0.9, high - 0.16, high, SANDSTONE)
    cap += polygon(rectangle(width + 0.2, 0.9, high - 0.16)[::-1], SANDSTONE)
    pot = sleeve(0.3, 0.3, high, high + 0.4, APRICOT) + polygon(rectangle(0.3, 0.3, high + 0.4), SOOT)
    spike = lathe([(0.55, low), (0.55, high)], shade(colour, 0.85), 3, caps=False)
    return detail.pick(stack + cap + pot, stack + polygon(rectangle(width, 0.7, high), SANDSTONE), spike)


def dormer(detail: Detail, wall: Colour, tiles: Colour, window: Shape, depth: float = 1.8) -> Shape:
    """It stands on y = 0 with its face on z = 0, and reaches back into a roof."""
    face = flat([(-0.7, 0), (0.7, 0), (0.7, 1.25), (0, 1.8), (-0.7, 1.25)], wall)
    cheek = polygon([(0.7, 0, 0), (0.7, 1.25, -depth), (0.7, 1.25, 0)], shade(wall, 0.85))
    corners = [(0.95, 1.1, 0.22), (0.95, 1.1, -depth), (0, 1.85, -depth), (0, 1.85, 0.22)]
    lid = polygon(corners, tiles) + detail.fine(polygon(corners[::-1], TIMBER))
    lid += detail.fine(flat([(0, 1.68), (0.95, 0.95), (0.95, 1.1), (0, 1.85)], DRESSING).at(z=0.22))
    return detail.coarse(face, (cheek + lid).both_sides(), window.scaled(0.72, 0.72, 1).at(y=0.75))
