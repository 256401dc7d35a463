"""The homes that stand in gardens. Each has its own outline and its own colour."""

from dataclasses import replace

from recipes.kit.building import FOOTING, HOME, Detail, Parts, building
from recipes.kit.greenery import GERANIUM, ivy
from recipes.kit.nodes import Node, core, emitter
from recipes.kit.openings import Joinery
from recipes.kit.roofs import APRICOT, RUSSET, TERRACOTTA, gabled, hipped, terrace
from recipes.kit.rooftop import chimney, dormer, panels
from recipes.kit.solids import prism
from recipes.kit.trimmings import canopy, pergola, rain_barrel, woodpile
from recipes.kit.walls import (
    CREAM,
    DRESSING,
    SANDSTONE,
    Block,
    batten,
    boarding,
    stonework,
)
from recipes.palette import PLANK, TEAL, TIMBER, shade, srgb

OCHRE = srgb("#F2C877")
SAGE = srgb("#C6D6A6")
CORNFLOWER = srgb("#5B86B8")
OXBLOOD = srgb("#B8503F")


def house() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = Joinery(detail, TEAL), Block(detail, 5.4, 6.8, 5.3, CREAM)
        truss = (
            batten((0, 5.3), (0, 7.7), 0.18, TIMBER)
            + batten((0.1, 5.4), (1.3, 6.55), 0.16, TIMBER).both_sides()
        )
        gable = detail.fine(truss.at(z=0.03))
        front = wood.windows([-1.3, 1.3], 4.1, flowers=True) + wood.windows([1.3], 1.75) + gable
        front += (wood.door() + canopy(detail, 1.9, TERRACOTTA).at(y=2.85)).at(-1.3)
        back = wood.windows([-1.2], 1.75, 4.1) + wood.windows([1.2], 4.1) + gable
        left = wood.windows([-1.6, 1.6], 4.1) + wood.windows([-1.6], 1.75) + ivy(detail, 3.1, -1.2).at(2.5)
        body = block.faced(
            front, wood.windows([-2.2], 1.75, 4.1), back + detail.fine(stonework(1.1, 1.5)), left
        )
        body += gabled(block, 2.6, TERRACOTTA, facing=True, sunny=panels(detail, 4))
        body += detail.coarse(block.course(5.25, TIMBER)) + chimney(detail, 6.2, 8.6).at(-1.1, 0, -1.6)
        annex = Block(detail, 2.4, 3.4, 2.5, shade(PLANK, 1.15), buried=("left",))
        boards = detail.fine(boarding(2.4, 0.55, 2.5, PLANK, 0.4).at(z=0.02))
        wing = annex.faced(boards, replace(wood, shutters=False).windows([0], 1.6), boards)
        wing += gabled(annex, 1.2, RUSSET, eaves=0.3, verge=0.25)
        barrel = rain_barrel(detail, 5.2).at(-0.9).turned(y=90).at(2.7)
        return {"body": body.at(-0.9), "wing": wing.at(2.75, 0, -1.4), "barrel": barrel.at(-0.9)}

    return building("house", HOME, draw, emitter("smoke", (-2, 9, -1.6)), core(5.4, 6.8, 5.3, x=-0.9))


def cottage() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = Joinery(detail, CORNFLOWER, height=1), Block(detail, 6.8, 5.4, 3.1, OCHRE)
        plain = replace(wood, shutters=False)
        front = wood.door(height=2, colour=OXBLOOD) + wood.windows([-2.2, 2.25], 1.65, flowers=True)
        left = wood.windows([0.7], 1.65) + plain.windows([0], 4) + ivy(detail, 3.6, 0.7, 5, GERANIUM).at(-2)
        right = detail.fine(stonework(-2, 2.2))
        body = block.faced(front, right, wood.windows([-1.8, 1.8], 1.65), left)
        body += gabled(block, 3, RUSSET, eaves=0.4, shady=panels(detail, 3))
        body += dormer(detail, CREAM, RUSSET, plain.window()).at(1.5, 3.75, 2.25).both_sides()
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

    return building("cottage", HOME, draw, emitter("smoke", (3.7, 7.4, 0)), core(6.8, 5.4, 3.1))


def villa() -> Node:
    def draw(detail: Detail) -> Parts:
        wood = Joinery(detail, OXBLOOD)
        plain = replace(wood, shutters=False, width=0.7)
        block = Block(detail, 7.2, 4.4, 5.8, SAGE)
        front = wood.windows([1.7], 4.4)
        back = wood.windows([-1.9], 1.75) + wood.windows([-1.9, 1.9], 4.4)
        side = wood.windows([0], 1.75, 4.4)
        body = block.faced(front, side, back, side) + hipped(block, 1.9, APRICOT, 0.5)
        turret = Block(detail, 3, 3, 8.6, SAGE)
        lookout = plain.windows([0], 7.4, arched=detail is Detail.NEAR)
        vine = detail.fine(ivy(detail, 3.2, -0.3, 3))
        tower = turret.faced(wood.door() + wood.windows([0], 4.4) + lookout, lookout, lookout, lookout + vine)
        tower += hipped(turret, 1.4, APRICOT, 0.5) + detail.fine(turret.course(6.3))
        lounge = Block(detail, 4, 2.6, 3, CREAM, buried=("back", "left"))
        wing = lounge.faced(wood.shopfront(2.4, 1.4).at(y=1.65), plain.windows([0], 1.75)) + terrace(
            lounge, PLANK
        )
        wing += pergola(detail, 3.2, 1.9).at(y=3)
        # The wing has only two walls, so a collider of its own would leave a hollow behind it.
        return {"body": body.at(z=-1.5), "front": tower.at(-2.15, 0, 2.1) + wing.at(1.35, 0, 2)}

    return building("villa", HOME, draw, core(7.2, 4.4, 5.8, z=-1.5))


RECIPES = [house, cottage, villa]
