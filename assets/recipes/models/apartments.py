"""Blocks of flats."""

from dataclasses import replace
from random import Random

from recipes.kit.building import LARGE, Detail, Parts, building
from recipes.kit.greenery import ivy, shrub, window_box
from recipes.kit.nodes import Node
from recipes.kit.openings import Joinery
from recipes.kit.roofs import TERRACOTTA, gabled, hipped, terrace
from recipes.kit.rooftop import chimney, panels
from recipes.kit.shape import join
from recipes.kit.trimmings import awning, balcony, pergola
from recipes.kit.walls import CREAM, DRESSING, Block
from recipes.palette import GOLD, GRASS, TEAL, srgb

MARIGOLD = srgb("#F0BE7E")
CORAL = srgb("#E9A184")
OLIVE = srgb("#6C9A68")
STOREYS = (1.8, 4.6, 7.4, 10.2, 13)


def apartments() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = Joinery(detail, OLIVE, height=1.35), Block(detail, 13.4, 8, 9, MARIGOLD)
        floors = STOREYS[:3]
        front = wood.windows([-5.3, -3.1, 3.1, 5.3], *floors[1:]) + wood.windows(
            [-4.2, 4.2], floors[0], flowers=True
        )
        front += join(
            balcony(detail, 3.9, OLIVE, seed).at(x, y)
            for seed, (x, y) in enumerate([(-4.2, 3.4), (4.2, 6.2)])
        )
        back = wood.windows([-4.4, 0, 4.4], *floors)
        left = wood.windows([1.4], *floors) + ivy(detail, 4.5, 0.5, 1).scaled(1.4, 1.4, 1).at(-2.3)
        body = block.faced(front, wood.windows([0], *floors), back, left) + detail.fine(block.course(3.15))
        body += hipped(block, 2.7, TERRACOTTA) + detail.coarse(
            chimney(detail, 10, 12.4).at(3.4, 0, -1).both_sides()
        )
        stairs = Block(detail, 3.6, 4.6, 10.2, CREAM)
        plain = replace(wood, shutters=False, width=1.1, height=1.7)
        entrance = (
            wood.door(1.4, 2.3) + plain.windows([0], 4.8, 7.8, arched=True) + wood.porthole().at(y=10.4)
        )
        bay = stairs.faced(entrance) + gabled(stairs, 1.6, TERRACOTTA, facing=True, eaves=0.35)
        return {"body": body.at(z=-0.4), "stairs": bay.at(z=2.1)}

    return building("apartments", LARGE, draw)


def tall_apartments() -> Node:
    def draw(detail: Detail) -> Parts:
        wood = Joinery(detail, TEAL, shutters=False, width=1.4, height=1.45)
        tall, low = Block(detail, 7.8, 7.8, 14.6, CORAL), Block(detail, 5.8, 7, 8.9, CREAM, buried=("left",))
        front = wood.door(1.3).at(1.7) + wood.windows([-1.7], *STOREYS) + wood.windows([1.7], *STOREYS[1:])
        front += join(
            balcony(detail, 2.6, TEAL, i).at(1.7 if i % 2 else -1.7, y - 1.2)
            for i, y in enumerate(STOREYS[1:])
        )
        back, left = (
            wood.windows([-1.7, 1.7], *STOREYS),
            wood.windows([1], *STOREYS) + ivy(detail, 4.5, 0.5, 6).scaled(1.5, 1.5, 1).at(-2.2),
        )
        body = tall.faced(front, wood.windows([0], *STOREYS[3:]), back, left)
        body += hipped(tall, 2.3, TERRACOTTA, sunny=panels(detail, 3).at(y=-0.5))
        body += detail.fine(tall.course(3.05), tall.posts(DRESSING, 0.4))
        column = join(wood.shopfront(3, 1.35, 3, 1).at(y=y) for y in STOREYS[:3])
        shades = detail.coarse(awning(detail, 3.5, 0.8, GOLD).at(y=STOREYS[0] + 1.25))
        shades += detail.fine(
            window_box(detail, 1.3, Random(1)).scaled(2.3, 1.5, 1.5).at(y=STOREYS[2] - 0.85)
        )
        wing = low.faced(column + shades, column, column) + terrace(low, GRASS)
        garden = (
            pergola(detail, 3, 2.6).at(-0.9, 0, 1.6)
            + shrub(detail, 1.2, 3).at(1.6, 0, -2.1)
            + shrub(detail, 1.05, 5).at(1.8, 0.3, 2.4)
        )
        return {"body": body.at(-2.9), "wing": (wing + garden.at(y=8.9)).at(3.9)}

    return building("tall_apartments", LARGE, draw)


RECIPES = [apartments, tall_apartments]
