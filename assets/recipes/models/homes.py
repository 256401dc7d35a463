"""The homes of Altera. Each has its own outline and its own colour."""

from dataclasses import replace

from recipes.kit.building import FOOTING, HOME, Detail, Parts, building
from recipes.kit.greenery import GERANIUM, ivy
from recipes.kit.nodes import Node, emitter
from recipes.kit.openings import Joinery
from recipes.kit.roofs import (
    APRICOT,
    RUSSET,
    SLATE,
    TERRACOTTA,
    chimney,
    dormer,
    gabled,
    hipped,
    panels,
    skirt,
    terrace,
)
from recipes.kit.solids import loft, prism
from recipes.kit.trimmings import awning, balcony, canopy, pergola, rain_barrel, woodpile
from recipes.kit.walls import BRICK, DRESSING, SANDSTONE, Block, batten, flat, rectangle, stonework
from recipes.palette import GOLD, PINK, PLANK, TEAL, TIMBER, WALL, shade, srgb

OCHRE = srgb("#F2C877")
PEACH = srgb("#F5B99B")
PALE_BLUE = srgb("#AFD0E3")
SAGE = srgb("#C0D3A2")
CORNFLOWER = srgb("#5B86B8")
OXBLOOD = srgb("#B8503F")
BOTTLE = srgb("#4C8566")


def house() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = Joinery(detail, TEAL), Block(detail, 5.4, 6.8, 5.3, WALL)
        truss = (
            batten((0, 5.3), (0, 7.7), 0.18, TIMBER)
            + batten((0.1, 5.4), (1.3, 6.55), 0.16, TIMBER).both_sides()
        )
        gable = detail.fine(truss.at(z=0.03))
        front = wood.windows([-1.3, 1.3], 4.1, flowers=True) + wood.windows([1.3], 1.75) + gable
        front += (wood.door() + canopy(detail, 1.9, TERRACOTTA).at(y=2.85)).at(-1.3)
        back = wood.windows([-1.2], 1.75, 4.1) + wood.windows([1.2], 4.1) + gable
        left = wood.windows([-1.6, 1.6], 4.1) + wood.windows([-1.6], 1.75) + ivy(detail, 3.4, -1.2).at(2.6)
        body = block.faced(
            front, wood.windows([-2.2], 1.75, 4.1), back + detail.fine(stonework(1.1, 1.5)), left
        )
        body += gabled(block, 2.6, TERRACOTTA, facing=True, sunny=detail.coarse(panels(detail, 4)))
        body += detail.coarse(block.course(5.25, TIMBER)) + chimney(detail, 6.2, 8.6).at(-1.1, 0, -1.6)
        annex = Block(detail, 2.4, 3.4, 2.5, shade(PLANK, 1.15))
        wing = annex.faced(right=replace(wood, shutters=False).windows([0], 1.6))
        wing += gabled(annex, 1.2, RUSSET, eaves=0.3, verge=0.25)
        barrel = rain_barrel(detail, 5.2).at(-0.9).turned(y=90).at(2.7)
        return {"body": body.at(-0.9), "wing": wing.at(2.75, 0, -1.4), "barrel": barrel.at(-0.9)}

    return building("house", HOME, draw, emitter("smoke", (-2, 9, -1.6)))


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

    return building("townhouse", HOME, draw)


def cottage() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = Joinery(detail, CORNFLOWER, height=1), Block(detail, 6.8, 5.4, 3.1, OCHRE)
        plain = replace(wood, shutters=False)
        front = wood.door(height=2, colour=OXBLOOD) + wood.windows([-2.2, 2.25], 1.65, flowers=True)
        left = wood.windows([0.7], 1.65) + plain.windows([0], 4) + ivy(detail, 3.6, 0.7, 5, GERANIUM).at(-2)
        right = detail.fine(stonework(-2, 2.2))
        body = block.faced(front, right, wood.windows([-1.8, 1.8], 1.65), left)
        body += gabled(block, 3, RUSSET, eaves=0.4, shady=detail.coarse(panels(detail, 3)))
        body += dormer(detail, WALL, RUSSET, plain.window()).at(1.5, 3.75, 2.25).both_sides()
        outline = [
            (-0.95, FOOTING),
            (0.95, FOOTING),
            (0.95, 2),
            (0.4, 3),
            (0.4, 5),
            (-0.4, 5),
            (-0.4, 3),
            (-0.95, 2),
        ]
        hearth = detail.fine(
            prism(outline, 0.7, SANDSTONE),
            (stonework(-0.2, 1.2, DRESSING) + stonework(-0.1, 0.4, shade(SANDSTONE, 0.7))).at(z=0.35),
        )
        hearth += chimney(detail, detail.pick(5, FOOTING, 0), 7, SANDSTONE, 0.8).painted(
            lambda p, c: SANDSTONE if p.y < 6 else c
        )
        logs = woodpile(detail).at(1.85).turned(y=90).at(3.4)
        return {"body": body, "hearth": hearth.turned(y=90).at(3.7), "logs": logs}

    return building("cottage", HOME, draw, emitter("smoke", (3.7, 7.4, 0)))


def villa() -> Node:
    def draw(detail: Detail) -> Parts:
        wood = Joinery(detail, OXBLOOD)
        plain = replace(wood, shutters=False, width=0.7)
        block = Block(detail, 7.2, 4.4, 5.8, SAGE)
        front = wood.windows([1.7], 4.4)
        back = wood.windows([-1.9, 1.9], 1.75, 4.4)
        side = wood.windows([0], 1.75, 4.4)
        body = block.faced(front, side, back, side) + hipped(block, 1.6, APRICOT, 0.5)
        turret = Block(detail, 3, 3, 8.6, SAGE)
        lookout = plain.windows([0], 7.4, arched=detail is Detail.NEAR)
        tower = turret.faced(
            wood.door() + wood.windows([0], 4.4, flowers=True) + lookout, lookout, lookout, lookout
        )
        tower += hipped(turret, 1.4, APRICOT, 0.5) + detail.fine(turret.course(6.3))
        lounge = Block(detail, 4, 2.6, 3, WALL)
        wing = lounge.faced(wood.shopfront(2.4, 1.4).at(y=1.65)) + terrace(lounge, PLANK)
        wing += pergola(detail, 3.2, 1.9).at(y=3)
        return {"body": body.at(z=-1.5), "tower": tower.at(-2.15, 0, 2.1), "wing": wing.at(1.35, 0, 2)}

    return building("villa", HOME, draw)


def narrow_house() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = Joinery(detail, GOLD, shutters=False), Block(detail, 4.6, 6.8, 7.9, PALE_BLUE)
        shuttered = replace(wood, shutters=True, paint=DRESSING)
        half = [(2.3, 7.9), (2.3, 8.8), (1.55, 8.8), (1.55, 9.75), (0.7, 9.75), (0.7, 10.9)]
        outline = [*half, *((-x, y) for x, y in reversed(half))]
        steps = prism(outline, 0.35, DRESSING).at(z=-0.175)
        steps = detail.fine(steps.at(z=-0.03)) + detail.coarse(
            flat(outline, shade(PALE_BLUE, 0.8)).at(z=0.01)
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

    return building("narrow_house", HOME, draw)


RECIPES = [house, townhouse, cottage, villa, narrow_house]
