"""The tall homes, which line the streets."""

from dataclasses import replace

from recipes.kit.building import HOME, Detail, Parts, building
from recipes.kit.greenery import ivy
from recipes.kit.nodes import Node, core
from recipes.kit.openings import Joinery
from recipes.kit.roofs import SLATE, TERRACOTTA, gabled, skirt
from recipes.kit.rooftop import chimney, dormer, panels
from recipes.kit.shape import join
from recipes.kit.solids import loft, plate, prism
from recipes.kit.trimmings import awning, balcony, rain_barrel
from recipes.kit.walls import (
    BRICK,
    DRESSING,
    Block,
    flat,
    rectangle,
    stonework,
)
from recipes.palette import GOLD, PINK, TEAL, shade, srgb

PEACH = srgb("#F5B99B")
PALE_BLUE = srgb("#AFD0E3")
CORNFLOWER = srgb("#5B86B8")


def townhouse() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = Joinery(detail, DRESSING, height=1.45), Block(detail, 6.8, 6, 6, PEACH)
        plain = replace(wood, shutters=False)
        front = wood.door(colour=CORNFLOWER) + plain.windows([-2.2, 2.2], 1.8, flowers=True)
        front += plain.windows([-2.2, 0, 2.2], 4.5) + balcony(detail, 2.2, CORNFLOWER).at(y=3.3)
        back = wood.windows([-1.6, 1.6], 1.8, 4.5)
        left = wood.windows([0.8], 1.8, 4.5) + ivy(detail, 4.6, 0.5, 2, PINK).at(-2.1)
        body = block.faced(front, wood.windows([0], 1.8, 4.5), back, left) + detail.fine(
            block.course(3.15), block.posts(DRESSING, 0.4)
        )
        low, high = rectangle(7.4, 6.6, 6), rectangle(5.6, 4.8, 8.1)
        body += skirt(detail, low, high, SLATE) + loft(
            [high, rectangle(1.6, 0, 8.9)], shade(SLATE, 1.2), caps=False
        )
        body += detail.coarse(loft([rectangle(6.8, 6, 5.65), low], DRESSING, caps=False))
        attic = dormer(detail, DRESSING, SLATE, replace(plain, height=1.2).window(), 1).at(0, 6.2, 3.22)
        body += attic.at(1.4).both_sides() + detail.fine(attic.turned(y=180))
        return {"body": body + chimney(detail, 7, 9.5, BRICK, 1.1).turned(y=90).at(2.5, 0, -0.6)}

    return building("townhouse", HOME, draw, core(6.8, 6, 6))


def narrow_house() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = Joinery(detail, GOLD, shutters=False), Block(detail, 4.6, 6.8, 7.9, PALE_BLUE)
        shuttered = replace(wood, shutters=True, paint=DRESSING)
        half = [(2.3, 7.9), (2.3, 8.8), (1.55, 8.8), (1.55, 9.75), (0.7, 9.75), (0.7, 10.9)]
        outline = [*half, *((-x, y) for x, y in reversed(half))]
        copings = join(plate(0.85, 0.16, DRESSING).at(x - 0.36, y - 0.04, 0.04) for x, y in half[1::2])
        steps = prism(outline, 0.35, DRESSING).at(z=-0.175)
        steps = detail.fine(steps.at(z=-0.03), copings.both_sides()) + detail.coarse(
            flat(outline, block.under_eaves).at(z=0.01)
        )
        front = wood.door().at(-1.1) + wood.windows([1.1], 1.75) + wood.windows([-1.05, 1.05], 6.6)
        front += wood.windows([-1.05, 1.05], 4.2, flowers=True) + steps + wood.porthole().at(0, 9, 0.02)
        front += detail.coarse(awning(detail, 1.7, 0.7, GOLD).at(1.1, 2.85))
        back = (
            wood.windows([0], 1.75, 4.4, 6.6)
            + balcony(detail, 2.6, GOLD, 1).at(y=3.3)
            + wood.porthole().at(y=8.8)
        )
        right = (
            shuttered.windows([-1.6, 1.6], 6.6)
            + shuttered.windows([1.6], 4.2)
            + ivy(detail, 5, 1, 7).at(-2.5)
        )
        left = (
            shuttered.windows([-1.6], 4.2)
            + shuttered.windows([1.6], 1.75, 6.6)
            + detail.fine(stonework(-1.6, 6.4))
        )
        body = block.faced(front, right, back, left) + detail.fine(block.course(3.05), block.course(7.8))
        roof = gabled(
            replace(block, depth=6.74),
            2.3,
            TERRACOTTA,
            facing=True,
            eaves=0.35,
            verge=0,
            shady=panels(detail, 4),
        )
        body += roof + chimney(detail, 8.6, 10.9).at(1, 0, -2.2)
        return {"body": body, "barrel": rain_barrel(detail, 7.7, TEAL).at(-2.8).turned(y=-90).at(-2.3)}

    return building("narrow_house", HOME, draw, core(4.6, 6.8, 7.9))


RECIPES = [townhouse, narrow_house]
