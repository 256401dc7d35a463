"""The barn and the garden shed."""

from dataclasses import replace

from recipes.kit.building import HOME, LARGE, Detail, Parts, building
from recipes.kit.greenery import ivy
from recipes.kit.nodes import Node
from recipes.kit.openings import Joinery, lantern
from recipes.kit.roofs import SLATE, VERDIGRIS, gabled, hipped, pitch
from recipes.kit.rooftop import panels
from recipes.kit.shape import Shape, join
from recipes.kit.solids import plate
from recipes.kit.walls import DRESSING, Block, batten, boarding, flat, slab
from recipes.palette import METAL, PLANK, SOOT, TEAL, TIMBER, WHEAT, Colour, mix, shade, srgb

BARN_RED = srgb("#C4533F")


def barn() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = (
            Joinery(detail, DRESSING, shutters=False, height=0.85),
            Block(detail, 8.8, 11.8, 4.2, BARN_RED),
        )
        gable = flat([(-4.4, 4.2), (4.4, 4.2), (2.8, 7), (0, 8.5), (-2.8, 7)], shade(BARN_RED, 0.87))
        tops = {x: min(8.4 - abs(x) * 0.55, 11.8 - abs(x) * 1.75) for x in (0.62 * i for i in range(-6, 7))}
        seams = join(batten((x, 0.5), (x, y), 0.05, shade(BARN_RED, 0.6)) for x, y in tops.items()).at(z=0.02)
        end = gable + detail.fine(seams)
        loft = plate(1.9, 1.8, DRESSING).at(z=0.06) + plate(1.6, 1.5, SOOT).at(z=0.1)
        loft += flat(
            [(-0.8, -0.75), (0.8, -0.75), (0.8, -0.3), (0.2, 0.1), (-0.4, -0.05), (-0.8, -0.3)], WHEAT
        ).at(z=0.14)
        front = (
            end
            + _braced_door(detail, 2, 3.4, shade(BARN_RED, 0.75)).at(1).both_sides()
            + detail.coarse(loft.at(y=5.7))
        )
        front += lantern(detail).at(2.6, 2.8) + detail.fine(
            slab(7, 0.12, 0.2, METAL).at(y=3.55), slab(0.2, 0.2, 0.7, TIMBER).at(y=7.2)
        )
        side = wood.windows([-3.8, 0, 3.8], 2.3).at(z=0.025) + detail.fine(
            boarding(11.8, 0.55, 4.2, shade(BARN_RED, 0.88), 0.6).at(z=0.02)
        )
        back = (
            end
            + (wood.windows([-2, 2], 2.3) + wood.porthole(0.55).at(y=6)).at(z=0.025)
            + ivy(detail, 4, -0.6, 2).at(3.6)
        )
        body = block.faced(front, side, back, side) + detail.coarse(
            block.posts(DRESSING, 0.32), block.course(4.15)
        )
        roof = pitch(detail, 12.6, (0, 3.85, 4.85), (0, 7.15, 2.9), SLATE, DRESSING)
        roof += pitch(detail, 12.6, (0, 7.15, 2.9), (0, 8.7, 0), SLATE, DRESSING)
        roof += detail.coarse(
            panels(detail, 3).at(3.2, 0, 0.14).both_sides().turned(x=-61.9).at(0, 7.92, 1.45)
        )
        vent = Block(detail, 1.3, 1.3, 9.7, DRESSING, 8.2)
        slats = detail.fine(*(plate(0.8, 0.1, METAL).at(0, 9 + 0.2 * i, 0.03) for i in range(3)))
        cupola = vent.faced(slats, slats, slats, slats) + hipped(vent, 0.9, BARN_RED, 0.25)
        return {"body": body + roof.turned(y=90).around(2) + cupola}

    return building("barn", replace(LARGE, middle=40), draw)


def shed() -> Node:
    def draw(detail: Detail) -> Parts:
        wood, block = (
            Joinery(detail, TEAL, shutters=False, width=0.6, height=0.6),
            Block(detail, 2.9, 2.3, 2.25, PLANK),
        )
        long, short = (
            detail.fine(boarding(width, 0.55, 2.25, shade(PLANK, 0.92), 0.3).at(z=0.02))
            for width in (2.9, 2.3)
        )
        front = (
            long
            + _braced_door(detail, 1, 2, TEAL).at(-0.6)
            + wood.windows([0.7], 1.5, flowers=True).at(z=0.025)
        )
        rake = (
            plate(0.05, 1.4, TIMBER)
            + join(plate(0.03, 0.2, METAL).at(0.08 * i, 0.82) for i in range(-2, 3))
            + plate(0.36, 0.05, METAL).at(y=0.72)
        )
        spade = plate(0.05, 1, TIMBER).at(y=0.2) + flat(
            [(0, -0.7), (0.14, -0.58), (0.14, -0.3), (-0.14, -0.3), (-0.14, -0.58)], METAL
        )
        tools = detail.fine((rake.at(-0.3) + spade.at(0.3)).at(0, 1.3, 0.06))
        body = block.faced(
            front,
            short + tools,
            long + ivy(detail, 2, 0.6, 1).at(-0.8),
            short + wood.windows([0], 1.5).at(z=0.025),
        )
        return {
            "body": body + gabled(block, 0.9, VERDIGRIS, facing=True, eaves=0.28, verge=0.28, trim=DRESSING)
        }

    return building("shed", replace(HOME, middle=24, far=70, far_triangles=20), draw)


def _braced_door(detail: Detail, width: float, height: float, colour: Colour) -> Shape:
    x, rail = width / 2 - 0.1, width * 0.08
    cross = batten((-x, 0.15), (x, height - 0.15), rail, DRESSING).both_sides().at(z=0.2)
    leaf = plate(width - 2 * rail, height - 2 * rail, colour).at(0, height / 2, 0.16)
    blur = plate(width, height, detail.pick(DRESSING, DRESSING, mix(colour, DRESSING, 0.3))).at(z=0.12)
    frame = slab(width, height, 0.12, DRESSING) if detail is Detail.NEAR else blur
    return frame.at(y=height / 2) + detail.coarse(leaf, cross)


RECIPES = [barn, shed]
