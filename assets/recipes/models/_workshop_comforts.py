"""What makes the workshop a place that is lived in. Things for a wall stand on z = 0."""

from recipes.kit.decals import dot, flat
from recipes.kit.hardware import sag
from recipes.kit.joinery import beam, block, tile
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, lathe, plate, strut, tube
from recipes.models import _workshop_things as things
from recipes.models._workshop_furniture import BEECH, DEEP_TEAL
from recipes.models._workshop_things import CHERRY, PAINTS
from recipes.palette import BLUE, GLASS, GLOW, GOLD, INK, LEAF, ORANGE, TIMBER, WALL, WATER, WHEAT, WHITE


def striped_rug() -> Shape:
    stripes = (CHERRY, WALL, DEEP_TEAL, GOLD, CHERRY, GOLD, DEEP_TEAL, WALL, CHERRY)
    return join(tile(0.3, 1.5, colour).at(0.3 * (n - 4), 0.012) for n, colour in enumerate(stripes))


def round_rug() -> Shape:
    colours = (DEEP_TEAL, WALL, CHERRY, ORANGE, WALL)
    rings = ([(1.25 - 0.25 * n, 0.012), (1 - 0.25 * n, 0.012)] for n in range(5))
    return join(lathe(ring, colour, 14, caps=False) for ring, colour in zip(rings, colours, strict=True))


def pennants(start: Point, end: Point, count: int) -> Shape:
    """They face the front and the back."""
    path = sag(start, end, 0.35, count)
    flag = (
        flat([(-0.11, 0), (0.11, 0), (0, -0.26)], PAINTS[n % 4]).at(*at) for n, at in enumerate(path[2:-2])
    )
    return tube(path, 0.008, INK, 3, caps=False) + join(
        each + each.scaled(1, 1, -1).at(z=2 * start[2] - 0.004) for each in flag
    )


def wall_shelf(seed: int) -> Shape:
    brackets = beam((0.55, -0.25, 0.01), (0.55, -0.02, 0.2), 0.04, 0.04, TIMBER).both_sides()
    stock = join(things.jar(seed + n).at(0.2 * n - 0.62) for n in range(3)) + things.books(5, seed).at(0.02)
    return (
        box(1.5, 0.05, 0.26, BEECH).at(0, -0.025, 0.13)
        + brackets
        + (stock + things.pot_plant(seed).scaled(0.8).at(0.55)).at(z=0.13)
    )


def picture() -> Shape:
    """Of the lake."""
    hills = flat(
        [
            (-0.38, -0.05),
            (0.38, -0.05),
            (0.38, 0.05),
            (0.15, 0.17),
            (-0.05, 0.04),
            (-0.22, 0.13),
            (-0.38, 0.02),
        ],
        LEAF,
    )
    scene = hills + plate(0.76, 0.21, WATER).at(y=-0.155) + dot(0.045, GOLD, 8).at(-0.08, 0.18)
    sail = flat([(0.05, -0.17), (0.17, -0.17), (0.08, -0.02)], WHITE)
    return (
        box(0.88, 0.64, 0.06, TIMBER)
        + plate(0.76, 0.52, GLASS).at(z=0.034)
        + scene.at(z=0.038)
        + sail.at(z=0.042)
    )


def reading_lamp() -> Shape:
    hood = lathe([(0.3, 1.5), (0.17, 1.85), (0, 1.85)], GLOW, 8, caps=False).painted(
        lambda at, c: c if at.y < 1.6 else GOLD
    )
    return lathe([(0.19, 0), (0.025, 0.07), (0.025, 1.6)], TIMBER, 6) + hood.finished("unlit")


def tea_table() -> Shape:
    pot = things.kettle().scaled(0.7).painted(lambda _, colour: colour if colour == INK else BLUE)
    stand = lathe([(0.24, 0), (0.04, 0.08), (0.04, 0.55), (0.36, 0.57), (0.36, 0.61)], BEECH, 9)
    return stand + (pot.at(-0.08) + things.mug(WHITE).at(0.18, 0, 0.14)).at(y=0.61)


def coat_hooks() -> Shape:
    """With two aprons, and a broom under them."""
    bib = [
        (-0.2, -0.95),
        (0.2, -0.95),
        (0.19, -0.42),
        (0.1, -0.3),
        (0.09, -0.12),
        (0, 0),
        (-0.09, -0.12),
        (-0.1, -0.3),
        (-0.19, -0.42),
    ]
    aprons = (flat(bib, colour) + plate(0.2, 0.15, WALL).at(0, -0.6, 0.005) for colour in (BLUE, CHERRY))
    broom = strut((0.6, -1.6, 0.25), (0.55, -0.3, 0.04), 0.018, TIMBER) + block(
        0.3, 0.1, -1.95, -1.6, WHEAT, 0.04
    ).at(0.6, 0, 0.26)
    return (
        box(1.1, 0.09, 0.08, TIMBER)
        + join(each.at(0.48 * n - 0.28, 0, 0.06) for n, each in enumerate(aprons))
        + broom
    )


def log_basket() -> Shape:
    logs = join(
        tube([(x, 0.1, z), (1.5 * x, 0.56, 1.5 * z)], 0.06, TIMBER, 5)
        for x, z in ((-0.1, 0), (0.08, 0.08), (0.05, -0.1))
    )
    return lathe([(0.22, 0), (0.29, 0.4), (0, 0.36)], WHEAT, 8, caps=False) + logs
