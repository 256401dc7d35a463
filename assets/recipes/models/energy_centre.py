"""The energy centre: a saw-toothed hall under solar panels, and batteries as tall as silos."""

from recipes.kit.building import FOOTING, LANDMARK, Detail, Parts, building
from recipes.kit.greenery import ivy, potted
from recipes.kit.nodes import Node
from recipes.kit.openings import Joinery, circle
from recipes.kit.rooftop import panels
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import lathe, plate, tube
from recipes.kit.trimmings import signboard
from recipes.kit.walls import BRICK, CREAM, DRESSING, SANDSTONE, Block, flat
from recipes.palette import CHROME, COPPER, GOLD, GREEN, TEAL, WHITE, Colour, shade, srgb

NAVY = srgb("#2F4F80")
BOLT = [(0.14, 0.5), (-0.28, -0.08), (-0.03, -0.08), (-0.14, -0.5), (0.28, 0.1), (0.03, 0.1)]


def energy_centre() -> Node:
    return building("energy_centre", LANDMARK, _draw)


def _draw(detail: Detail) -> Parts:
    wood = Joinery(detail, NAVY, shutters=False, width=1.3, height=2.6)
    hall = Block(detail, 11.4, 10.2, 5.6, CREAM)
    front = wood.door(2, 2.7, TEAL) + wood.windows([-4.3, -2.6, 2.6, 4.3], 2.5, arched=True)
    front += signboard(detail, "ENERGY", 5, 1.05, NAVY).at(y=4.7)
    left = wood.windows([-3.4, 0, 3.4], 2.7, arched=True) + ivy(detail, 5, 0.3, 8).at(-1.8)
    back = wood.windows([-3.6, 0, 3.6], 2.7, arched=True) + ivy(detail, 4.8, 0.2, 3, GOLD).at(1.7)
    body = hall.faced(front, back=back, left=left)
    body += hall.quoins(BRICK, 6) + detail.coarse(hall.course(5.55, GOLD, 0.3))
    body += join(_tooth(detail).at(0, 5.6, z) for z in (-3.4, 0, 3.4))
    pipe = tube([(2.5, 4.2, 0), (3.4, 4.2, 0), (3.8, 4.6, 0), (5, 4.6, 0)], 0.2, COPPER, 6, caps=False)
    return {
        "hall": body.at(-3),
        "great_battery": _battery(detail, 2.55, 14, TEAL).at(6, 0, 2.9),
        "battery": _battery(detail, 2.2, 10, NAVY).at(6.1, 0, -2.9),
        "pots": (potted(detail, 0.45, GOLD).at(1.5, 0, 5.5).both_sides()).at(-3),
        "trim": detail.fine(pipe.at(z=2.9), pipe.at(z=-2.9)),
    }


def _tooth(detail: Detail) -> Shape:
    """Panels face the sun, and glazing faces away from it."""
    x, z, rise = 5.7, 1.7, 2.3
    roof = polygon(
        [(-x, 0, z), (x, 0, z), (x, rise, -z), (-x, rise, -z)],
        detail.pick(DRESSING, DRESSING, srgb("#4472BE")),
    )
    end = polygon([(x, 0, z), (x, 0, -z), (x, rise, -z)], shade(CREAM, 0.87))
    north = plate(2 * x, rise, CREAM) + detail.coarse(Joinery(detail, NAVY).shopfront(10, 1.2, 8, 1))
    cells = panels(detail, 10, 2).scaled(1.03, 1.2, 1).at(z=0.08).turned(x=-55.92).at(y=rise / 2)
    return roof + end.both_sides() + north.at(0, rise / 2, z).turned(y=180) + detail.coarse(cells)


def _battery(detail: Detail, radius: float, height: float, colour: Colour) -> Shape:
    sides, neck = detail.pick(16, 12, 6), height * 0.74
    shell = darker_below(lathe([(radius, FOOTING), (radius, neck)], colour, sides, caps=False), 0, neck, 0.75)
    shoulder = (
        [(radius, height - 0.3), (radius - 0.3, height)] if detail is Detail.NEAR else [(radius, height)]
    )
    shell += lathe([(radius, neck), *shoulder], GOLD, sides, caps=False)
    shell += circle(shoulder[-1][0], GOLD, sides).turned(x=-90).turned(y=90 + 180 / sides).at(y=height)
    stud = [(radius * 0.38, height), (radius * 0.38, height + 0.9), (0, height + 0.9)]
    terminal = lathe(stud[: detail.pick(3, 3, 2)], CHROME, detail.pick(12, 6, 4), caps=False)
    foot = lathe([(radius + 0.2, FOOTING), (radius + 0.2, 0.6), (radius, 0.75)], SANDSTONE, sides, caps=False)
    bolt = flat(BOLT, WHITE).scaled(radius * 1.7).at(0, neck * 0.66, radius + 0.03).finished("lamp")
    bars = join(
        plate(radius * 0.6, 0.42, GREEN).at(0, 1.5 + 0.62 * i, radius + 0.06)
        for i in range(int(height // 3.4))
    )
    marks = bolt + detail.coarse(bars.finished("lamp"))
    faces = marks.around(2) + detail.coarse(marks.turned(y=90))
    return shell + terminal + detail.fine(foot, _gallery(radius, neck)) + faces


def _gallery(radius: float, y: float) -> Shape:
    """A walkway round a battery, and the ladder that leads to it."""
    out = radius + 0.42
    deck = lathe(
        [(radius - 0.05, y - 0.4), (out, y - 0.1), (out, y), (radius - 0.05, y)], WHITE, 12, caps=False
    )
    rail = lathe([(out, y + 0.8), (out, y + 0.9)], WHITE, 12, caps=False)
    posts = plate(0.08, 0.8, WHITE).at(0, y + 0.4, out).turned(y=15).around(12)
    rungs = join(plate(0.5, 0.06, CHROME).at(y=0.9 + 0.45 * i) for i in range(int((y - 1) / 0.45)))
    ladder = rungs + plate(0.07, y - 0.7, CHROME).at(0.28, y / 2 + 0.3).both_sides()
    return deck + (rail + posts).two_faced() + ladder.at(z=radius + 0.08).turned(y=45)


RECIPES = [energy_centre]
