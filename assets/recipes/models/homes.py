"""The homes of Altera."""

from recipes.kit.building import chimney, door, roof, slab, walls, window
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, disc
from recipes.palette import OCHRE, PANE, ROOF, STONE, TEAL, TIMBER, WALL, WHITE, Colour, srgb


def house() -> Node:
    return Node("house", _two_storeys(WALL, ROOF, TEAL))


def townhouse() -> Node:
    return Node("townhouse", _two_storeys(srgb("#F2BFA5"), srgb("#64809C"), WHITE).scaled(-0.92, 1.06, 1))


def cottage() -> Node:
    measures = (5.4, 7.6, 3, 2.3)
    shutters = srgb("#5B86B8")
    body = (walls(*measures, OCHRE) + roof(*measures, srgb("#B5573C"))).turned(y=90)
    front = door(TIMBER) + window(shutters, flowers=True).at(2.3, 1.7).both_sides()
    back = window(shutters).at(1.9, 1.7).both_sides()
    end = window(shutters).at(y=1.7) + window().scaled(0.65).at(y=3.85)
    dormer = (1.5, 2, 1.1, 0.6)
    attic = box(1.5, 1.1, 2, WALL).at(y=0.55) + roof(*dormer, ROOF).scaled(0.85, 1, 0.85)
    attic += box(1, 1, 1.98, WALL).turned(z=45).at(y=1) + window().scaled(0.7).at(0, 0.7, 1)
    shape = body + front.at(z=2.7) + back.at(z=2.7).turned(y=180) + end.at(z=3.8).turned(y=90).both_sides()
    return Node("cottage", shape + attic.at(0, 3.45, 1.35) + chimney(2, STONE).at(2.5, 4.1, -0.7))


def _two_storeys(wall: Colour, tiles: Colour, paint: Colour) -> Shape:
    measures = (6.2, 7, 5.4, 2.5)
    upstairs = window(paint, flowers=True).at(1.5, 4.1).both_sides()
    gable = slab(6.2, 0.18, 0.06, TIMBER).at(y=2.95) + disc(0.42, 0.12, WHITE, 8).at(y=6.2)
    gable += disc(0.3, 0.16, PANE, 8).at(y=6.2)
    porch = box(1.9, 0.1, 1, tiles).turned(x=22).at(0, 2.68, 0.42)
    front = gable + upstairs + (door(TEAL) + porch).at(-1.5) + window(paint).at(1.5, 1.7)
    back = gable + join(window(paint).at(y=y) for y in (1.7, 4.1))
    side = join(window(paint).at(x, y) for x in (-1.7, 1.7) for y in (1.7, 4.1))
    side += slab(7, 0.18, 0.06, TIMBER).at(y=2.95)
    openings = front.at(z=3.5) + back.at(z=3.5).turned(y=180) + side.at(z=3.1).turned(y=90).both_sides()
    return walls(*measures, wall) + roof(*measures, tiles) + openings + chimney(2.2, wall).at(1.4, 6.3, -1.4)


RECIPES = [house, townhouse, cottage]
