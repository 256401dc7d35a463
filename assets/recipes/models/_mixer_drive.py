"""What turns the mixer: its spring, lever, clutch, flywheel and belt, and the weight that keeps that taut."""

from recipes.kit.damage import BRIGHT_RUST, CHAR, burn, fracture
from recipes.kit.decals import blotch, coats, dot, stroke
from recipes.kit.fixings import printed_tag
from recipes.kit.hardware import ball, dial, slotted_screw, softly_occluded, stud
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc, cog, lettering
from recipes.kit.nodes import Node, part, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, disc, loft, plate, prism, ring, strut
from recipes.palette import CHROME, GOLD, INK, METAL, RED, RUST, STEEL, TIMBER, WHITE, shade, srgb

ENAMEL, CREAM, BRASS = srgb("#5FB5A2"), srgb("#FBEFD0"), srgb("#E0B050")
LEATHER, IRON_RED = srgb("#9A5B33"), srgb("#C9483F")

TOP, FACE = 0.55, 0.12  # the height of the bench, and the z of the casting's face
SPRING, CLUTCH, FLYWHEEL, PULLEY = (-0.58, 0.81), (-0.36, 0.81), (-0.085, 0.81), (-0.085, 1.42)
LEVER, ARM, CHART = (-0.6, 1.32), 1.14, (-0.345, 1.4)
BELT_Z, WHEEL = FACE + 0.085, 0.105  # the belt's middle, and the radius of its wheels


def _piece(name: str, shape: Shape, *children: Node) -> Node:
    return Node(name, softly_occluded(shape, 0.04), children)


def drive() -> Node:
    hub, weight = (*FLYWHEEL, FACE + 0.135), (-0.3, ARM, FACE + 0.06)
    crank, lever, clutch = ((*at, FACE + z) for at, z in ((SPRING, 0.11), (LEVER, 0.03), (CLUTCH, 0.035)))
    belt_at = (FLYWHEEL[0], (FLYWHEEL[1] + PULLEY[1]) / 2, BELT_Z)
    return part(
        "mixer_drive",
        _fittings().at(z=FACE),
        (-0.25, 0.25, 0.7),
        hinged(
            "crank", crank, _crank().at(*crank), point("crank_grip", (crank[0], crank[1] + 0.115, crank[2]))
        ),
        hinged("lever", lever, gear_lever().at(*lever)),
        _piece("clutch", _clutch().at(*clutch), Node("clutch_wear", _wear().at(*clutch))),
        hinged("clutch_screw", clutch, slotted_screw(0.02).at(*clutch).at(z=0.024)),
        _piece("flywheel", _flywheel().at(*FLYWHEEL, FACE + 0.035)),
        _piece("pulley", _wheel(WHEEL).at(*PULLEY, BELT_Z)),
        _piece("belt", belt(0.04, "40 MM").at(*belt_at), Node("belt_scorch", _scorch().at(*belt_at))),
        hinged("weight", weight, _weight().at(*weight)),
        *bearing("flywheel", hub),
        Node(
            "belt_smoke",
            position=(PULLEY[0], PULLEY[1] - 0.12, BELT_Z + 0.04),
            extras={"emit": "smoke", "size": 0.35},
        ),
        point("whole_view", (0.02, 1.13, FACE + 0.05)),
    )


def bearing(name: str, at: Point) -> list[Node]:
    """A ring of balls, the crust on them when they are dry, and a cap with two screws."""
    balls = ball(0.011, CHROME, 6, 3).at(0, 0.032, 0.006).fanned(8) + stud(0.018, STEEL).at(z=0.004)
    race = dial(
        [(0.056, 0, STEEL), (0.056, 0.014, STEEL), (0.046, 0.014, INK), (0.046, 0.004, INK), (0, 0.004, INK)]
    )
    ears = box(0.18, 0.046, 0.008, METAL).at(z=0.004) + dot(0.007, INK, 6).at(0.074, 0, 0.009).both_sides()
    crust = dial([(0.05, 0.016, RUST), (0.03, 0.021, BRIGHT_RUST), (0, 0.022, RUST)], 9).mottled(0.3)
    crust += join(blotch(0.012, CREAM, i).at(0, 0.028, 0.023).turned(z=115 * i) for i in range(3))
    cap = dial([(0.06, 0.01, BRASS), (0.06, 0.026, BRASS), (0.048, 0.036, BRASS), (0, 0.036, BRASS)])
    cap += box(0.18, 0.046, 0.01, BRASS, 0.003).at(z=0.014) + coats(lettering("OIL", 0.04, INK)).at(z=0.036)
    x, y, z = at
    screws = (
        hinged(
            f"{name}_screw_{i}",
            (x + side, y, z + 0.02),
            slotted_screw(0.016).turned(z=50 * i).at(x + side, y, z + 0.019),
        )
        for i, side in enumerate((-0.075, 0.075), 1)
    )
    return [
        _piece(f"{name}_race", (race + balls + ears).at(*at)),
        Node(f"{name}_crust", crust.at(*at)),
        _piece(f"{name}_cap", cap.at(*at)),
        *screws,
    ]


def belt(width: float, rating: str) -> Shape:
    """Upright, round its middle."""
    reach = (PULLEY[1] - FLYWHEEL[1]) / 2

    def loop(radius: float, z: float) -> list[Point]:
        ends = ((0, reach), (180, -reach))
        return [(x, y + rise, z) for start, rise in ends for x, y in arc(radius, start, start + 180, 8)]

    inner, outer = WHEEL, WHEEL + width * 0.75
    rings = [loop(inner, -width / 2), loop(outer, -width / 2), loop(outer, width / 2), loop(inner, width / 2)]
    middle = (inner + outer) / 2
    stitches = join(plate(0.004, 0.014, CREAM).at(middle, 0.03 * i, width / 2 + 0.001) for i in range(-9, 10))
    tag = printed_tag(rating, 0.026).turned(z=90).at(middle, -0.02, width / 2)
    return loft([*rings, rings[0]], LEATHER, caps=False) + stitches.both_sides() + tag


def _scorch() -> Shape:
    marks = burn(0.03, 2).at(-0.117, 0.2) + burn(0.024, 5).at(0.117, 0.12) + burn(0.03, 7).at(0, 0.42)
    return marks.at(z=0.02)


def _fittings() -> Shape:
    barrel = dial([(0.135, 0, METAL), (0.135, 0.07, BRASS), (0.12, 0.08, CREAM), (0, 0.08, CREAM)], 18)
    coil = stroke([arc(0.025 + 0.002 * i, 30 * i, 0, 1)[0] for i in range(43)], 0.007, METAL)
    spring = barrel + coats(coil).at(z=0.08) + cog(0.152, 0.03, STEEL, 20).at(z=0.03)
    words = lettering("STOP", 0.036, RED).at(-0.062, 0.175) + lettering("MIX", 0.036, INK).at(0.066, 0.175)
    quadrant = coats(plate(0.23, 0.05, CREAM).at(y=0.175), words) + disc(0.03, 0.03, METAL, 8).at(z=0.015)
    tags = printed_tag("120 RPM", 0.034).at(SPRING[0] - 0.02, 0.99) + printed_tag("BELT 40 MM", 0.024).at(
        FLYWHEEL[0], 1.235
    )
    axles = join(
        strut((*at, 0), (*at, z), 0.018, STEEL, 6)
        for at, z in ((FLYWHEEL, 0.135), (PULLEY, 0.08), (CLUTCH, 0.02))
    )
    return spring.at(*SPRING) + quadrant.at(*LEVER) + tags + axles + _steelyard() + _chart().at(*CHART)


def _steelyard() -> Shape:
    """The further out its weight hangs, the harder its roller leans on the belt."""
    arm = box(0.44, 0.018, 0.014, CHROME).at(-0.47, ARM, 0.06) + strut(
        (-0.25, ARM, 0), (-0.25, ARM, 0.1), 0.01, STEEL, 6
    )
    roller = disc(0.036, 0.04, WHITE, 10, 0.004).at(-0.25, ARM, 0.085) + stud(0.012).at(-0.25, ARM, 0.105)
    numbers = join(lettering(str(i + 1), 0.04, INK).at(-0.3 - 0.07 * i) for i in range(6))
    return (
        arm
        + roller
        + coats(plate(0.43, 0.05, CREAM).at(-0.475), numbers).at(y=ARM + 0.075, z=0.03)
        + box(0.43, 0.05, 0.03, BRASS).at(-0.475, ARM + 0.075, 0.015)
    )


def _chart() -> Shape:
    rows = ("CREAM 2", "CAKE 3", "BREAD 5")
    words = join(lettering(row, 0.036, INK).at(y=0.016 - 0.04 * i) for i, row in enumerate(rows))
    heading = lettering("TENSION", 0.036, RED).at(y=0.062)
    return box(0.215, 0.19, 0.008, BRASS).at(z=0.004) + coats(plate(0.2, 0.175, WHITE), words + heading).at(
        z=0.008
    )


def _weight() -> Shape:
    pointer = prism([(-0.014, 0.02), (0.014, 0.02), (0, 0.048)], 0.01, RED)
    return box(0.04, 0.044, 0.036, GOLD, 0.005) + pointer + ball(0.036, GOLD, 10, 5).at(y=-0.05)


def _crank() -> Shape:
    handle = dial([(0.016, 0, GOLD), (0.026, 0.05, GOLD), (0.022, 0.085, GOLD), (0, 0.09, GOLD)], 8)
    arm = box(0.03, 0.19, 0.014, IRON_RED, 0.004).at(y=0.025) + ball(0.03, IRON_RED).at(y=-0.085)
    return arm + handle.at(y=0.115) + disc(0.026, 0.06, STEEL, 6).at(z=-0.01)


def gear_lever() -> Shape:
    return (box(0.018, 0.11, 0.014, CHROME).at(y=0.05) + ball(0.028, GOLD, 10, 5).at(y=0.115)).turned(z=32)


def _clutch() -> Shape:
    tyre = dial(
        [
            (0, -0.02, TIMBER),
            (0.072, -0.02, TIMBER),
            (0.072, 0.02, TIMBER),
            (0.052, 0.024, BRASS),
            (0, 0.024, BRASS),
        ],
        14,
    )
    return tyre + stud(0.006).at(0, 0.04, 0.024).fanned(6)


def _wear() -> Shape:
    flat_spot = stroke(arc(0.062, 20, 170, 6), 0.02, CHAR).at(z=0.026)
    return flat_spot + fracture([(0.05, -0.05), (0.03, -0.035), (0.022, -0.012)], 0.01).at(z=0.022)


def _wheel(radius: float) -> Shape:
    rim = dial(
        [
            (radius, -0.025, IRON_RED),
            (radius, 0.025, IRON_RED),
            (radius - 0.02, 0.025, IRON_RED),
            (radius - 0.02, -0.025, IRON_RED),
        ],
        16,
    )
    spokes = box(0.018, radius - 0.01, 0.016, CREAM).at(y=radius / 2 - 0.005).fanned(4)
    return rim + spokes + disc(0.03, 0.05, BRASS, 8)


def _flywheel() -> Shape:
    spokes = box(0.024, 0.17, 0.018, shade(IRON_RED, 0.8)).at(y=0.09).fanned(6)
    return ring(0.18, 0.024, IRON_RED, 20, 6) + spokes + _wheel(WHEEL).at(z=0.05)
