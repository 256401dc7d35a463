"""The school: two wings of tall windows, and a tower with rose windows and a bell."""

from dataclasses import replace

from recipes.kit.building import LANDMARK, Detail, Parts, building
from recipes.kit.greenery import ivy
from recipes.kit.nodes import Node, light
from recipes.kit.openings import Joinery, circle
from recipes.kit.roofs import TERRACOTTA, VERDIGRIS, gabled, hipped
from recipes.kit.rooftop import panels
from recipes.kit.shape import Shape, join
from recipes.kit.solids import lathe, plate, strut
from recipes.kit.trimmings import signboard
from recipes.kit.walls import DRESSING, Block, flat, pier, sleeve
from recipes.palette import BLUE, GOLD, GREEN, INK, ORANGE, PINK, RED, WHITE, srgb

ROSY_BRICK = srgb("#E39774")
NAVY = srgb("#3F6FA8")


def school() -> Node:
    return building("school", LANDMARK, _draw, light((1.4, 2.3, 5.3), 7))


def _draw(detail: Detail) -> Parts:
    wood = Joinery(detail, NAVY, shutters=False, width=1.15, height=1.7)
    hall, wing = Block(detail, 12, 7, 6.6, ROSY_BRICK), Block(detail, 4.8, 9.6, 6.6, ROSY_BRICK)
    front = wood.windows([-3.7, 3.7], 1.95, flowers=True) + wood.windows([-3.7, 3.7], 5)
    back = wood.windows([-3.6, 3.6], 1.95) + wood.windows([-3.6, 0, 3.6], 5) + wood.door(1.4)
    back += detail.fine(ivy(detail, 6, 0.2, 5).at(-2), _drawings().at(2, 1.2, 0.03))
    middle = hall.faced(front, back=back) + detail.fine(hall.course(3.5))
    middle += gabled(hall, 2.4, TERRACOTTA, verge=2.3, shady=panels(detail, 8))
    end = (
        wood.shopfront(2.8, 1.7, 4).at(y=1.95)
        + wood.windows([-0.9, 0.9], 5, arched=True)
        + wood.porthole().at(y=7.4)
    )
    side = wood.windows([-3, 0, 3], 1.95, 5)
    pavilion = (
        wing.faced(end, side, wood.windows([0], 1.95, 5))
        + wing.quoins(count=6)
        + detail.fine(wing.course(3.5))
    )
    pavilion += gabled(wing, 2.5, TERRACOTTA, facing=True, trim=DRESSING, eaves=0.4)
    bunting = detail.fine(_bunting().at(3.8, 3.95, 3.6).both_sides())
    return {
        "hall": middle.at(z=-1) + bunting,
        "east": pavilion.at(8.15, 0, -0.4),
        "west": pavilion.at(8.15, 0, -0.4).scaled(-1, 1, 1),
        "tower": _tower(wood).at(z=3),
    }


def _tower(wood: Joinery) -> Shape:
    detail = wood.detail
    shaft, rose = Block(detail, 3.8, 3.8, 13.4, srgb("#F7E7C8")), _rose_window(detail).at(y=11.5)
    front = wood.door(1.8, 2.7) + signboard(detail, "SCHOOL", 3.2, 0.72, NAVY).at(y=3.75)
    front += wood.windows([0], 5.7, 8.4, arched=True)
    tower = shaft.faced(front + rose, rose, rose, rose) + detail.coarse(shaft.course(9.9, ROSY_BRICK, 0.3))
    tower += detail.fine(shaft.posts(ROSY_BRICK, 0.35)) + detail.coarse(pier(4.3, 4.3, 13.3, 13.7, DRESSING))
    tower += detail.coarse(sleeve(0.45, 0.45, 13.4, 16, DRESSING).at(1.3, 0, 1.3).around(4))
    if detail is Detail.FAR:
        tower += sleeve(2.6, 2.6, 13.4, 16, srgb("#B9A688"))
    bell = lathe(
        [(0, 14.4), (0.8, 14.3), (0.52, 14.75), (0.42, 15.4), (0, 15.7), (0.06, 16)],
        GOLD,
        detail.pick(10, 5, 4),
        caps=False,
    )
    tower += detail.coarse(bell) + hipped(replace(shaft, width=3, depth=3, height=16), 4, VERDIGRIS, 0.55)
    vane = (
        strut((0, 20, 0), (0, 21.6, 0), 0.05, INK, 3)
        + flat([(0, 20.9), (1.2, 21.25), (0, 21.6)], GOLD).two_faced()
    )
    return tower + detail.coarse(vane)


def _rose_window(detail: Detail) -> Shape:
    sides, gap = detail.pick(16, 10, 6), detail.gap
    face = circle(1.1, GOLD, sides).at(z=2 * gap).finished("lamp")
    petals = flat([(0, 0.15), (0.27, 0.72), (0, 1.08), (-0.27, 0.72)], WHITE).fanned(6)
    heart = circle(0.3, RED, sides)
    return (
        face
        + circle(1.35, NAVY, sides).at(z=gap)
        + detail.coarse(petals.at(z=3 * gap))
        + detail.fine(heart.at(z=4 * gap))
    )


def _drawings() -> Shape:
    """A sun, chalked on the wall."""
    return circle(0.22, GOLD, 8) + plate(0.05, 0.18, GOLD).at(y=0.38).fanned(8)


def _bunting() -> Shape:
    colours = (RED, GOLD, BLUE, GREEN, PINK, ORANGE, BLUE, GOLD)
    flags = (flat([(-0.22, 0), (0, -0.45), (0.22, 0)], colour).two_faced() for colour in colours)
    return join(
        flag.turned(z=(i - 3.5) * 5).at(0.47 * (i - 3.5), 0.022 * (i - 3.5) ** 2)
        for i, flag in enumerate(flags)
    )


RECIPES = [school]
