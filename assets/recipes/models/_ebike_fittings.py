"""What is bolted to the e-bike's frame."""

from recipes.kit.decals import coats, dot, printed, stroke
from recipes.kit.hardware import ball, dial, hose, pebble, spun, stud
from recipes.kit.markings import arc, lightning
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, leaf, loft, plate, strut, tube
from recipes.models._ebike_rig import GAUGE, GAUGE_SWEEP, GAUGE_TILT
from recipes.palette import (
    CHROME,
    COPPER,
    GLOW,
    GOLD,
    GREEN,
    INK,
    LEAF,
    LIME,
    OCHRE,
    ORANGE,
    PLANK,
    RED,
    STEEL,
    WALL,
    WHITE,
    mix,
    srgb,
)

LEATHER = srgb("#D68A45")
SLATE = srgb("#737F96")
PINE = srgb("#DDB078")
UNLIT, FROSTED = srgb("#3C8F6C"), srgb("#B9B6A6")
LAMP = (0.49, 1.06)


def handlebar() -> Shape:
    stem = hose([(0.41, 0.96, 0), (0.37, 1.12, 0), (0.43, 1.15, 0)], 0.025, CHROME)
    side = hose([(0.43, 1.15, 0), (0.44, 1.15, 0.12), (0.33, 1.22, 0.18), (0.205, 1.218, 0.28)], 0.02, CHROME)
    side += tube([(0.228, 1.22, 0.255), (0.132, 1.21, 0.365)], 0.032, LEATHER)
    side += tube([(0.27, 1.21, 0.225), (0.3, 1.18, 0.28), (0.23, 1.16, 0.37)], 0.012, STEEL, 4)
    side += hose(
        [(0.28, 1.2, 0.23), (0.55, 1.2, 0.14), (0.5, 1, 0.09), (0.42, 0.98, 0.02)], 0.009, SLATE, 2, sides=3
    )
    lamp = spun([(0, -0.09, GOLD), (0.05, -0.06, GOLD), (0.066, -0.015, GOLD)], 8)
    bell = spun([(0, 0, GOLD), (0.042, 0, GOLD), (0.034, 0.028, GOLD), (0, 0.042, GOLD)], 6)
    fittings = _on_the_stem(_speedometer()) + lamp.turned(z=-90).at(*LAMP) + bell.at(0.395, 1.19, 0.14)
    return stem + side.front_and_back() + fittings


def _on_the_stem(shape: Shape) -> Shape:
    """From a space whose +Z faces the rider."""
    return shape.turned(x=GAUGE_TILT, y=-90).at(*GAUGE)


def _speedometer() -> Shape:
    """A mark for each 5 km/h, up to 40."""
    case = dial([(0, -0.03, GOLD), (0.078, -0.02, GOLD), (0.078, 0.006, GOLD), (0.068, 0.006, GOLD)], 14)
    marks = join(
        plate(0.006 if i % 2 else 0.009, 0.011 if i % 2 else 0.02, RED if i > 6 else INK)
        .at(y=0.056 if i % 2 else 0.052)
        .turned(z=GAUGE_SWEEP * (0.5 - i / 8))
        for i in range(9)
    )
    band = stroke(arc(0.034, 90 - GAUGE_SWEEP / 2, 90 + GAUGE_SWEEP / 2, 10), 0.005, GREEN)
    return case + coats(dot(0.07, WHITE, 14), marks + band)


def needle() -> Shape:
    """At rest, on the first mark."""
    pointer = stroke([(0, -0.016), (0, 0.06)], 0.013, RED, taper=0.75) + dot(0.011, INK, 8).at(z=0.002)
    return _on_the_stem(pointer.turned(z=GAUGE_SWEEP / 2).at(z=0.009))


def saddle() -> Shape:
    sections = [(-0.145, 0.06, 0.025), (-0.115, 0.115, 0.05), (-0.03, 0.115, 0.046), (0.05, 0.055, 0.036)]
    sections += [(0.14, 0.04, 0.032), (0.17, 0.015, 0.012)]
    rings = [[(x, y * tall, z * wide) for y, z in arc(1, 0, 324, 9)] for x, wide, tall in sections]
    seat = loft(rings, LEATHER, smooth=True).painted(lambda point, c: mix(c, OCHRE, point.y * 9))
    spring = spun([(0.026 - 0.011 * (i % 2), 0.02 * i - 0.11, CHROME) for i in range(5)], 5).at(
        -0.08, 0, 0.055
    )
    rail = tube([(-0.08, -0.11, 0.055), (0, -0.08, 0.01), (0.1, -0.02, 0.01)], 0.011, STEEL, 4)
    seat += (spring + rail).front_and_back()
    return seat.at(-0.31, 0.97) + tube([(-0.3, 0.86, 0), (-0.322, 0.945, 0)], 0.022, CHROME)


def on_the_battery(shape: Shape) -> Shape:
    """From a space whose X runs up the battery."""
    return shape.turned(z=57).at(0.285, 0.68)


def battery() -> Shape:
    face = coats(plate(0.23, 0.098, INK))
    caps = pebble(0.05, 0.14, 0.14, WALL, 0.018).at(0.145).both_sides()
    terminals = join(box(0.05, 0.03, 0.03, c).at(0.175, y) for y, c in ((0.03, RED), (-0.03, SLATE)))
    back = coats(printed(lightning(0.11, INK)).turned(z=57)).at(z=0.0625).turned(y=180)
    feed = hose([(0.26, 0.72, 0.03), (0.2, 0.745, 0.05), (0.125, 0.738, 0.05)], 0.008, RED, sides=5)
    return (
        on_the_battery(box(0.28, 0.125, 0.125, GOLD, 0.012) + caps + terminals + face.at(z=0.0625) + back)
        + feed
    )


def charge_lights() -> Shape:
    return on_the_battery(join(plate(0.018, 0.048, UNLIT).at(0.02 + 0.025 * i, 0, 0.067) for i in range(4)))


def power_button() -> Shape:
    cap = dial([(0.036, 0, RED), (0.036, 0.018, RED), (0.03, 0.024, RED), (0, 0.024, RED)], 14)
    sign = stroke(arc(0.018, 125, 415, 9), 0.006, WHITE) + plate(0.006, 0.022, WHITE).at(y=0.013)
    return on_the_battery((cap + coats(sign).at(z=0.024)).turned(z=-57).at(-0.06, 0, 0.0625))


def headlamp() -> Shape:
    """Its glass comes well back, to be seen from the side."""
    glass = spun([(0.066, -0.015, FROSTED), (0.078, 0.02, FROSTED), (0.08, 0.045, FROSTED)], 8)
    lens = spun([(0.08, 0.045, GLOW), (0.05, 0.072, GLOW), (0, 0.082, GLOW)], 8).finished("lamp")
    return (glass + lens).turned(z=-90).at(*LAMP)


def motor() -> Shape:
    half = dial([(0.118, 0, ORANGE), (0.118, 0.045, ORANGE), (0.098, 0.066, CHROME), (0.084, 0.066, INK)])
    windings = stroke([(0, 0.036), (0, 0.08)], 0.04, COPPER).fanned(8)
    half += coats(dot(0.086, INK), windings).at(z=0.062) + stud(0.034).at(z=0.066)
    gearbox = dial([(0.074, 0, WALL), (0.074, 0.045, WALL), (0.056, 0.06, WALL), (0, 0.062, WALL)], 8)
    gearbox += printed(lightning(0.09, ORANGE)).at(z=0.064)
    ribs = box(0.018, 0.03, 0.085, STEEL).at(y=0.122).fanned(8)
    return (half + gearbox.at(0.16, 0.015)).front_and_back() + ribs


def rack() -> Shape:
    side = strut((-0.36, 0.77, 0.07), (-0.88, 0.77, 0.07), 0.016, CHROME, 5)
    side += join(strut((x, 0.77, 0.07), (-0.61, 0.37, 0.1), 0.014, CHROME, 5) for x in (-0.52, -0.82))
    crate = box(0.34, 0.02, 0.26, PLANK).at(y=0.01)
    for y in (0.05, 0.125):
        crate += box(0.37, 0.058, 0.018, PINE).at(0, y, 0.13).front_and_back()
        crate += box(0.018, 0.058, 0.25, PINE).at(0.172, y).both_sides()
    crate += box(0.03, 0.165, 0.03, PLANK).at(0.155, 0.085, 0.11).both_sides().front_and_back()
    reflector = box(0.04, 0.06, 0.11, RED).at(-0.895, 0.755)
    return side.front_and_back() + (crate.mottled(0.08) + _groceries()).at(-0.69, 0.78) + reflector


def _groceries() -> Shape:
    crust = [(0.04, 0, LEATHER), *((0.042, 0.13 + 0.03 * i, LEATHER if i % 2 else OCHRE) for i in range(5))]
    loaf = (
        spun([*crust, (0.04, 0.29, LEATHER), (0.026, 0.32, LEATHER), (0, 0.33, LEATHER)], 6)
        .turned(z=22)
        .at(-0.05, 0.03, -0.05)
    )
    leek = strut((0, 0, 0), (0, 0.2, 0), 0.024, WHITE, 5) + leaf(0.16, 0.06, LEAF).turned(x=14).around(3).at(
        y=0.16
    )
    fruit = ((-0.09, 0.06, RED), (0.005, 0.065, ORANGE), (0.1, 0.055, LIME))
    apples = join(ball(0.058, colour, 8, 3).at(x, 0.16, z) for x, z, colour in fruit)
    return loaf + leek.turned(z=-16).at(0.06, 0.03, -0.05) + apples + box(0.3, 0.1, 0.22, LEAF).at(y=0.07)
