"""The workshop's furniture. Each piece stands on the origin and faces the front."""

from recipes.kit.decals import dot, flat
from recipes.kit.joinery import beam, block
from recipes.kit.markings import lettering, wrench
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, lathe, plate, ring, strut
from recipes.models import _workshop_things as things
from recipes.models._workshop_stock import wheel
from recipes.models._workshop_things import CHERRY, PAINTS
from recipes.palette import (
    BLUE,
    CHROME,
    GOLD,
    INK,
    LEAF,
    METAL,
    ORANGE,
    PLANK,
    STEEL,
    TEAL,
    TIMBER,
    WALL,
    WHITE,
    Colour,
    mix,
    shade,
    srgb,
)

PEGBOARD, BEECH, DEEP_TEAL = srgb("#E9C07C"), srgb("#D9A96C"), srgb("#1F7F86")
BENCH_TOP, SHELF_WIDTH = 0.98, 2.5
BOARDS = (0.14, 0.68, 1.24, 1.8)  # the heights of a shelf's


def table(width: float, depth: float, paint: Colour, top: float = BENCH_TOP) -> Shape:
    legs = block(0.11, 0.11, 0, top - 0.08, paint).at(width / 2 - 0.14, 0, depth / 2 - 0.1)
    frame = legs.both_sides().front_and_back() + block(
        width - 0.24, depth - 0.16, top - 0.26, top - 0.08, paint
    )
    drawer = plate(width / 3 - 0.22, 0.12, shade(paint, 1.3)) + box(0.12, 0.025, 0.04, GOLD)
    drawers = join(drawer.at((width / 3 - 0.14) * n, top - 0.17, depth / 2 - 0.075) for n in (-1, 0, 1))
    boards = join(
        box(width, 0.08, depth / 4 - 0.004, shade(BEECH, 1 - 0.09 * (n % 2))).at(
            0, top - 0.04, depth * (n - 1.5) / 4
        )
        for n in range(4)
    )
    return frame + drawers + boards + box(width - 0.3, 0.04, depth - 0.2, PLANK).at(y=0.22)


def bench() -> Shape:
    """Its middle is kept clear, from every side, for what is mended there."""
    on_top = (
        things.vice().at(-1.02, 0, 0.36)
        + things.mug(CHERRY).at(-0.8, 0, -0.4)
        + things.jar(3).at(1.1, 0, -0.42)
    )
    on_top += wrench(0.26, STEEL).turned(x=-90, y=35).at(-0.8, 0.012, 0) + things.jar(8).at(-1.05, 0, -0.35)
    under = things.carton(0.5, 0.3).at(-0.6) + box(0.55, 0.22, 0.28, CHERRY, 0.02).at(0.5, 0.11, 0.15)
    return table(2.4, 1.05, DEEP_TEAL) + on_top.at(y=BENCH_TOP) + under.at(y=0.24)


def shelves(words: str, paint: Colour) -> Shape:
    """It is wider than it is tall, so that a prompt's sign floats over it, and not in front of its words."""
    sides = block(0.07, 0.5, 0, 2.4, paint).at(SHELF_WIDTH / 2).both_sides()
    boards = join(box(SHELF_WIDTH, 0.05, 0.5, BEECH).at(y=y - 0.025) for y in BOARDS)
    sign = box(SHELF_WIDTH + 0.18, 0.3, 0.52, paint) + lettering(words, 0.28, WHITE).at(z=0.266).finished(
        "unlit"
    )
    return (
        sides
        + boards
        + plate(SHELF_WIDTH, 2.4, mix(paint, PEGBOARD, 0.45)).at(0, 1.2, -0.24)
        + sign.at(y=2.48)
    )


def waiting_things() -> Shape:
    """The third board is left for the devices that the game deals, and has their tags."""
    low = (
        things.carton(0.6, 0.42).at(-0.8)
        + things.carton(0.45, 0.3).at(-0.15)
        + things.sewing_machine().at(0.7)
    )
    middle = things.television().at(-0.8) + things.kettle().at(0.05) + things.carton(0.5, 0.34).at(0.82)
    high = (
        things.clock_face(0.18, CHERRY).at(-0.85, 0.19)
        + things.carton(0.55, 0.36)
        + things.books(6, 2).at(0.6)
    )
    tags = (
        things.tag(round(9 * y + 5 * x)).at(x + 0.12, y, 0.256) for y in BOARDS[1:] for x in (-0.8, 0, 0.8)
    )
    return low.at(y=BOARDS[0]) + middle.at(y=BOARDS[1]) + high.at(y=BOARDS[3]) + join(tags)


def tool_wall() -> Shape:
    """A chest of drawers, under a board on which each tool has its place."""
    drawer = plate(0.48, 0.2, CHERRY) + plate(0.16, 0.035, CHROME).at(z=0.006)
    drawers = join(drawer.at(0.54 * x, 0.2 + 0.25 * y, 0.254) for x in range(-2, 3) for y in range(3))
    chest = block(2.9, 0.5, 0, 0.88, shade(CHERRY, 0.55)) + drawers + box(3, 0.05, 0.56, BEECH).at(y=0.9)
    chest += join(things.jar(n).at(-1.3 + 0.19 * n, 0.925) for n in range(4)) + things.pot_plant(1).at(
        1.25, 0.925
    )
    board = box(3.1, 1.7, 0.04, TIMBER) + plate(2.96, 1.56, PEGBOARD).at(z=0.024)
    saw = flat([(-0.03, -0.42), (0.05, -0.42), (0.12, 0.16), (-0.09, 0.16)], STEEL) + box(
        0.2, 0.18, 0.03, CHERRY
    ).at(0.015, 0.24)
    hammer = box(0.045, 0.46, 0.03, TIMBER) + box(0.22, 0.09, 0.05, METAL).at(y=0.25)
    spanners = join(wrench(0.46 - 0.055 * n, METAL).at(0.19 * n, 0.028 * n) for n in range(5))
    drivers = join(
        (
            box(0.055, 0.15, 0.04, PAINTS[n])
            + box(0.016, 0.16 + 0.025 * n, 0.016, METAL).at(y=-0.15 - 0.012 * n)
        ).at(0.13 * n)
        for n in range(7)
    )
    pliers = (
        (box(0.035, 0.22, 0.02, BLUE).at(y=-0.1) + box(0.03, 0.13, 0.02, METAL).at(y=0.07))
        .turned(z=13)
        .both_sides()
    )
    coils = join(
        ring(0.14 - 0.02 * n, 0.028, colour, 10, 3).at(0.33 * n)
        for n, colour in enumerate((CHERRY, BLUE, LEAF))
    )
    square = box(0.05, 0.42, 0.015, GOLD) + box(0.28, 0.05, 0.015, GOLD).at(0.115, -0.19)
    tools = saw.at(-1.25, 0.32) + hammer.at(-0.88, 0.35) + spanners.at(-0.5, 0.4) + square.at(0.55, 0.4)
    tools += drivers.at(-1.28, -0.28) + pliers.at(-0.2, -0.36) + pliers.at(0.05, -0.36) + coils.at(0.5, -0.36)
    tools += hammer.scaled(0.8).at(1.2, 0.4)
    return (
        chest
        + (board + tools.at(z=0.05)).at(0, 2.05, -0.23)
        + things.clock_face(0.27, TEAL).at(0, 3.27, -0.25)
    )


def radio_desk() -> Shape:
    """Marthe's, with her kettle."""
    papers = join(
        plate(0.21, 0.28, WHITE).turned(x=-90, y=25 * n).at(0.35 + 0.08 * n, 0.004 * (n + 1), 0.14)
        for n in range(2)
    )
    on_top = (
        things.transceiver().scaled(1.15).at(-0.6, 0, -0.1)
        + papers
        + things.mug(GOLD).at(0.62, 0, 0.26)
        + lathe([(0.18, 0), (0.17, 0.04)], INK, 10).at(0.85, 0, -0.05)
        + things.kettle().turned(y=200).at(0.85, 0.04, -0.05)
        + strut((0.9, 0.01, -0.2), (1.05, 0.01, -0.4), 0.01, INK)
    )
    return table(2.3, 0.78, LEAF) + on_top.at(y=BENCH_TOP) + things.carton(0.6, 0.35).at(0.4, 0.24)


def notice_board() -> Shape:
    notes = (
        plate(0.2, 0.24, (WHITE, things.MANILA, WALL)[n % 3]) + dot(0.018, CHERRY, 5).at(0, 0.1, 0.004)
        for n in range(6)
    )
    pinned = join(
        note.turned(z=9 * (n % 3 - 1)).at(0.3 * (n % 3) - 0.3, 0.16 - 0.33 * (n // 3), 0.026)
        for n, note in enumerate(notes)
    )
    return (box(0.92, 0.8, 0.04, things.CARD) + pinned).at(z=0.02)


def stove(ceiling: float) -> Shape:
    """With a pot of glue warming on it, under a row of mugs."""
    legs = block(0.07, 0.07, 0, 0.2, INK).at(0.28, 0, 0.2).both_sides().front_and_back()
    fire = (
        plate(0.36, 0.26, ORANGE).painted(lambda at, colour: GOLD if at.y < 0 else colour).finished("unlit")
    )
    bars = join(plate(0.025, 0.26, INK).at(0.09 * n, 0, 0.005) for n in (-1, 0, 1))
    body = box(0.72, 0.66, 0.56, METAL, 0.04).at(y=0.5) + block(0.82, 0.64, 0.83, 0.88, INK)
    pipe = strut((0.22, 0.85, -0.17), (0.22, ceiling, -0.17), 0.08, METAL, 6)
    mugs = box(0.9, 0.04, 0.18, BEECH) + join(things.mug(PAINTS[n]).at(0.2 * n - 0.3, 0.02) for n in range(4))
    return (
        legs
        + body
        + (fire + bars).at(0, 0.48, 0.285)
        + pipe
        + (things.jar(5).scaled(1.4, 1, 1.4) + strut((0, 0.1, 0), (0.1, 0.42, 0), 0.012, TIMBER)).at(
            -0.14, 0.88, 0.06
        )
        + mugs.at(-0.35, 1.6, -0.3)
    )


def armchair() -> Shape:
    arms = box(0.18, 0.5, 0.76, GOLD, 0.06).at(0.4, 0.42).both_sides()
    back = box(0.84, 0.85, 0.2, GOLD, 0.07).turned(x=-9).at(0, 0.72, -0.34)
    legs = block(0.06, 0.06, 0, 0.2, TIMBER).at(0.38, 0, 0.3).both_sides().front_and_back()
    patch = plate(0.18, 0.15, TEAL).turned(z=12, x=-9).at(0.14, 0.9, -0.26)
    return (
        arms
        + back
        + legs
        + patch
        + box(0.66, 0.3, 0.72, shade(GOLD, 0.8), 0.05).at(y=0.33)
        + things.cat().at(0.02, 0.47, 0.05)
    )


def stool() -> Shape:
    return lathe([(0.19, 0.56), (0.2, 0.62)], CHERRY, 8) + strut(
        (0.2, 0, 0), (0.1, 0.57, 0), 0.025, TIMBER
    ).around(3)


def hung_bicycle() -> Shape:
    """On a wall, with its front wheel off."""
    crank, seat, head, rear = (-0.08, -0.05, 0.1), (-0.22, 0.48, 0.1), (0.42, 0.48, 0.1), (-0.56, 0, 0.1)
    bars = (
        (crank, seat),
        (crank, head),
        (seat, head),
        (rear, seat),
        (rear, crank),
        ((0.4, 0.66, 0.1), (0.56, 0, 0.1)),
    )
    frame = join(beam(start, end, 0.04, 0.04, CHERRY) for start, end in bars)
    saddle = box(0.24, 0.06, 0.1, INK).at(-0.25, 0.56, 0.1) + box(0.22, 0.035, 0.2, CHROME).at(
        0.34, 0.68, 0.12
    )
    return frame + saddle + wheel(0.36).at(-0.56, 0, 0.06) + wheel(0.36).at(1.15, 0.2, 0.04)
