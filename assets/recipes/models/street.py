"""What lines a street."""

from recipes.kit.foliage import cone, crown, faceted, kite
from recipes.kit.joinery import beam, block, post, tile
from recipes.kit.markings import arc
from recipes.kit.nodes import Node, light
from recipes.kit.shading import darker_below, occluded
from recipes.kit.shape import join, polygon
from recipes.kit.solids import box, lathe, plate, prism, strut
from recipes.models.undergrowth import POPPY, SHRUB, bloom
from recipes.palette import GLOW, GOLD, INK, PINK, PLANK, SOIL, TIMBER, VIOLET, WHITE, srgb

IRON = srgb("#3F5A5E")
POST_RED = srgb("#D9503F")


def lamp() -> Node:
    column = lathe(
        [(0.17, -0.4), (0.13, 0.65), (0.065, 0.82), (0.045, 2.95), (0.15, 3.1)], IRON, 6, caps=False
    )
    lantern = lathe([(0.19, 3.1), (0.32, 3.62)], GLOW, 4, caps=False).finished("lamp")
    bars = strut((0.135, 3.1, 0.135), (0.228, 3.62, 0.228), 0.022, IRON, 3).around(4)
    cap = lathe([(0.44, 3.6), (0.12, 3.84), (0, 4.1)], IRON, 4) + lathe(
        [(0, 3.04), (0.22, 3.11)], IRON, 4, caps=False
    )
    pole = lathe([(0.14, -0.4), (0.06, 3.1)], IRON, 3, caps=False)
    # A little larger than life, so that it still covers a pixel from across the town.
    spark = lathe([(0.22, 3.02), (0.4, 3.66)], GLOW, 4, caps=False).finished("lamp")
    far = pole + spark + cone(0.44, 3.66, 4, IRON, 4)
    return Node("lamp", column + lantern + bars + cap, [light((0, 3.35, 0), 7)], far={30: far})


def bench() -> Node:
    seat = join(box(1.8, 0.05, 0.14, PLANK).at(0, 0.46, 0.16 * i) for i in (-1, 0, 1))
    back = join(box(1.8, 0.14, 0.04, PLANK).turned(x=-10).at(0, y, -0.12 - y * 0.17) for y in (0.66, 0.85))
    end = post(0.06, 0.66, IRON).at(z=0.2) + beam((0, 0.41, 0.2), (0, 0.41, -0.24), 0.05, 0.05, IRON)
    end += beam((0, -0.3, -0.12), (0, 0.93, -0.33), 0.06, 0.06, IRON, True) + box(0.08, 0.04, 0.56, IRON).at(
        0, 0.67, -0.02
    )
    far = block(1.8, 0.46, 0.42, 0.48, PLANK) + block(1.8, 0.05, 0.58, 0.92, PLANK).at(z=-0.25)
    far += (post(0.07, 0.66, IRON).at(0.8, 0, 0.2) + post(0.07, 0.9, IRON).at(0.8, 0, -0.28)).both_sides()
    shape = occluded((seat + back).mottled(0.1) + end.at(0.8).both_sides(), 0.15)
    return Node("bench", shape, extras={"range": 65}, far={20: far})


def mailbox() -> Node:
    body = prism([(0.22, -0.3), *arc(0.22, 0, 180, 6), (-0.22, -0.3)], 0.42, POST_RED).at(y=1.18)
    front = box(0.3, 0.03, 0.06, GOLD).at(y=1.26) + plate(0.26, 0.045, INK).at(0, 1.22, 0.004)
    flap = polygon([(-0.1, 1.1, 0.008), (0, 1.03, 0.008), (0.1, 1.1, 0.008)], GOLD)
    front += plate(0.22, 0.14, WHITE).at(0, 1.04, 0.004) + flap
    stand = post(0.11, 0.88, IRON)
    shape = (
        darker_below(body, 0.85, 1.3, 0.75)
        + front.at(z=0.21)
        + stand
        + block(0.24, 0.24, -0.3, 0.1, IRON, 0.03)
    )
    return Node(
        "mailbox",
        shape,
        extras={"range": 55},
        far={20: stand + block(0.44, 0.42, 0.88, 1.36, POST_RED, 0.03)},
    )


def planter() -> Node:
    tub = darker_below(block(1.08, 1.08, -0.3, 0.46, PLANK), -0.1, 0.45)
    seams = join(plate(1, 0.015, TIMBER).at(0, y, 0.543) for y in (0.15, 0.31)).around(4)
    frame = (
        post(0.12, 0.54, TIMBER).at(0.54, 0, 0.54)
        + beam((-0.5, 0.47, 0.54), (0.5, 0.47, 0.54), 0.1, 0.06, PLANK)
    ).around(4)
    leaves = crown(
        [(0, 0.66, 0, 0.4), *((x, 0.56, z, 0.29) for x in (-0.26, 0.26) for z in (-0.26, 0.26))],
        SHRUB,
        14,
        80,
        floor=0.5,
    )
    colours = (PINK, WHITE, POPPY, GOLD, PINK, VIOLET)
    blooms = join(
        bloom(0.085, colours[i % 6]).at(y=0.45 + 0.005 * i).turned(x=16 + 2.7 * i, y=137 * i).at(y=0.58)
        for i in range(24)
    )
    mound = SHRUB.over(block(1, 1, 0.46, 0.9, SOIL, 0.25), 0.3, 1)
    dots = join(
        kite(0.26, 0.26, colour).turned(x=-35).at(0, 0.66, 0.46).turned(y=90 * i)
        for i, colour in enumerate(colours[:4])
    )
    shape = tub + seams + frame + tile(1, 1, SOIL).at(y=0.47) + faceted(leaves) + blooms
    return Node("planter", shape, extras={"range": 60}, far={20: tub + mound + dots})


RECIPES = [lamp, bench, mailbox, planter]
