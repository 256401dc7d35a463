"""La Fabrik: a barn of a workshop with its name over the doors and a lean-to at its side."""

from recipes.kit.building import FOOTING, LANDMARK, Detail, Parts, building
from recipes.kit.markings import cog, lettering, wrench
from recipes.kit.nodes import Node, emitter, light
from recipes.kit.openings import Joinery, circle
from recipes.kit.roofs import TERRACOTTA, VERDIGRIS, chimney, gabled, panels, pitch
from recipes.kit.shape import Shape
from recipes.kit.solids import plate
from recipes.kit.trimmings import awning, crate
from recipes.kit.walls import SANDSTONE, Block, boarding, pier, slab, sleeve
from recipes.palette import GOLD, TEAL, TIMBER, WALL, WHITE


def workshop() -> Node:
    return building("workshop", LANDMARK, _draw, emitter("smoke", (-2.6, 10.6, -2.8)), light((0, 3, 5.9), 8))


def _draw(detail: Detail) -> Parts:
    wood, block = Joinery(detail, TEAL, width=1.1, height=1.5), Block(detail, 11, 10, 5.4, WALL)
    left = wood.windows([-2.9, 0, 2.9], 2.5, flowers=True)
    back = wood.windows([-2.6, 2.6], 2.5) + wood.porthole(0.6).at(y=6.4) + wood.door()
    hall = block.faced(_front(wood), wood.windows([3.2], 2.5), back, left)
    hall += detail.coarse(block.posts(TIMBER, 0.36)) + chimney(detail, 6.6, 10.2, width=1).at(-2.6, 0, -2.8)
    solar = panels(detail, 5, 2).at(0.8)
    hall += gabled(block, 3.5, TERRACOTTA, facing=True, eaves=0.6, verge=0.6, sunny=solar, shady=solar)
    return {"hall": hall, "store": _store(detail).at(7, 0, 1.5)}


def _front(wood: Joinery) -> Shape:
    detail = wood.detail
    leaf = boarding(1.9, 0.1, 3.2, TEAL, 0.38).at(1, 0, 0.14) + wood.shopfront(1.4, 0.6, 3, 1).at(
        1, 2.6, 0.14
    )
    front = slab(4.3, 3.45, 0.1, TIMBER).at(y=1.72) + leaf.both_sides()
    board = (
        slab(7.6, 1.45, 0.16, TIMBER)
        + plate(7.3, 1.2, TEAL).at(z=0.2)
        + lettering("LA FABRIK", 1.3, WHITE).at(z=0.24)
    )
    emblem = (
        cog(0.95, 0.2, GOLD) + circle(0.56, TEAL).at(z=0.13) + wrench(0.9, WHITE).turned(z=-40).at(z=0.14)
    )
    front = detail.coarse(front, board.at(y=4.85)) + detail.fine(emblem.at(0, 6.8, 0.1))
    return front + awning(detail, 5, 1.2, GOLD).at(y=4) + wood.shopfront(1.6, 1.7).at(3.75, 2.1).both_sides()


def _store(detail: Detail) -> Shape:
    roof = pitch(detail, 6, (0, 2.9, 1.8), (0, 3.9, -1.5), VERDIGRIS).turned(y=90)
    posts = sleeve(0.2, 0.2, 0, 2.9, TIMBER).at(1.4, 0, 2.7).front_and_back()
    return (
        roof
        + detail.coarse(posts, pier(3.1, 5.8, FOOTING, 0.08, SANDSTONE))
        + detail.fine(crate().at(-0.7, 0.08, 2))
    )


RECIPES = [workshop]
