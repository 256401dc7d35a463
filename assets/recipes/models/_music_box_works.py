"""What is under the music box's lid. Heights are from its bedplate, and the teeth point to the back."""

from math import cos, sin, tau
from random import Random

from recipes.kit.clockwork import BRASS, OLD_BRASS, engraved, gear, quaver
from recipes.kit.damage import BRIGHT_RUST
from recipes.kit.decals import blotch, dot, flat, stroke
from recipes.kit.hardware import slotted_screw, spun
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import blob, box, drum, plate, strut
from recipes.palette import CHROME, INK, METAL, RED, RUST, STEEL, Colour, shade, srgb

TEETH, _PITCH = 8, 0.026
_BARREL, _GOVERNOR = (-0.195, -0.06), (0.195, -0.02)
_AXLE, _ROOTS = (0.04, -0.07), (0.04, 0.05)  # a height and a depth
_OLD_STEEL, _FLUFF = srgb("#9AA0A3"), srgb("#CBBFD6")
_BENT_DOWN = -14  # degrees, at a tooth's first stop


def lying(shape: Shape) -> Shape:
    return shape.turned(x=-90)


def bedplate() -> Shape:
    (y, z), (bx, bz), (gx, gz) = _AXLE, _BARREL, _GOVERNOR
    barrel = spun([(0.046, 0, METAL), (0.046, 0.036, STEEL), (0.042, 0.04, STEEL), (0, 0.04, STEEL)], 16)
    coil = [((0.006 + 0.0011 * i) * cos(i / 2), (0.006 + 0.0011 * i) * sin(i / 2)) for i in range(30)]
    barrel += lying(gear(0.056, 0.006, 28)).at(y=0.008) + lying(engraved(stroke(coil, 0.003, METAL))).at(
        y=0.04
    )
    ratchet = lying(gear(0.036, 0.01, 14, STEEL) + slotted_screw(0.008)).at(bx, 0.012, 0.035)
    click = lying(stroke([(-0.04, -0.035), (0.03, -0.035), (0.045, -0.01), (0.03, 0.03)], 0.02, STEEL, 0.6))
    bearings = box(0.01, y + 0.008, 0.03, OLD_BRASS).at(0.143, y / 2 + 0.004, z).both_sides()
    axle = strut((-0.16, y, z), (0.16, y, z), 0.005, CHROME, 6)
    pointer = box(0.012, 0.085, 0.008, OLD_BRASS).at(0, 0.0425, z - 0.047)
    pointer += lying(flat([(-0.009, 0.05), (0.009, 0.05), (0, 0.012)], RED)).at(0, 0.086, z)
    worm = lying(gear(0.026, 0.005, 16)).at(gx - 0.012, 0.008, gz - 0.03) + drum(0.003, 0.05, CHROME, 6).at(
        gx, 0.025, gz
    )
    seat = box(0.21, 0.032, 0.04, OLD_BRASS).at(0, 0.016, 0.078)
    maker = lying(engraved(lettering("1931", 0.022, INK))).at(gx, 0, 0.1)
    works = barrel.at(bx, 0, bz) + ratchet + click.at(bx, 0.004, 0.075) + bearings + axle + pointer
    return box(0.49, 0.006, 0.28, OLD_BRASS).at(y=-0.003) + works + worm + seat + maker


def tooth(number: int, colour: Colour) -> Shape:
    """From its root. The low notes are on the left, and are broader."""
    width, length = 0.02 - 0.0008 * number, 0.078
    blade = box(width, 0.004, length, colour).at(z=-length / 2)
    return blade + box(width * 0.45, 0.004, 0.008, shade(colour, 1.5)).at(z=-length - 0.003)


def comb_back(colour: Colour, stamp: Shape) -> Shape:
    return box(0.212, 0.008, 0.052, colour, 0.002).at(z=0.026) + lying(engraved(stamp)).at(0, 0.004, 0.028)


def across(number: int) -> float:
    return _PITCH * (number - (TEETH + 1) / 2)


def heart(size: float, colour: Colour) -> Shape:
    lobe = [(x + 0.25, y + 0.2) for x, y in arc(0.27, -40, 160, 5)]
    return flat([(0, -0.45), *lobe, *((-x, y) for x, y in reversed(lobe[:-1]))], colour).scaled(size)


def _screws(name: str, *places: Point) -> list[Node]:
    return [
        Node(f"{name}_screw_{n}", lying(slotted_screw(0.0065).turned(z=55 * n)), position=place)
        for n, place in enumerate(places, 1)
    ]


def _comb() -> list[Node]:
    on_it = []
    for n in range(1, TEETH + 1):
        dab = lying(engraved(dot(0.005, RED, 8))).at(0, 0.002, -0.05) if n == 6 else Shape()
        shape = (tooth(n, _OLD_STEEL) + dab).turned(x=_BENT_DOWN)
        on_it.append(Node(f"tooth_{n}", shape, position=(across(n), 0, 0)))
    for n, x in enumerate((-0.075, 0.075), 1):
        stain = engraved(blotch(0.025, srgb("#5E5A48"), n), blotch(0.014, srgb("#47432F"), n + 4))
        on_it.append(Node(f"tarnish_{n}", lying(stain), position=(x, 0.005, 0.026)))
    scratched = lettering("PIA", 0.03, INK).turned(z=5).at(-0.012) + heart(0.02, RED).at(0.032)
    notes = join(quaver(0.034, INK).at(x, y) for x, y in ((-0.05, -0.008), (0, 0.01), (0.05, -0.004)))
    guard = box(0.25, 0.056, 0.15, BRASS, 0.004).at(y=0.028)
    guard += lying(engraved(plate(0.19, 0.1, OLD_BRASS), plate(0.182, 0.092, BRASS), notes)).at(y=0.056)
    corners = [(x, 0.056, 0.045 + z) for z in (-0.058, 0.058) for x in (-0.11, 0.11)]
    return [
        Node("comb", comb_back(_OLD_STEEL, scratched), on_it, (0, *_ROOTS)),
        Node("guard", guard, position=(0, 0, 0.045)),
        *_screws("guard", *corners),
        point("comb_view", (0, 0.04, 0.005)),
    ]


def _cylinder() -> Node:
    random, radius = Random(6), 0.035
    bands = [(0, -0.112, OLD_BRASS), (radius, -0.112, BRASS), (radius, -0.002, RED), (radius, 0.002, BRASS)]
    barrel = spun([*bands, (radius, 0.112, OLD_BRASS), (0, 0.112, OLD_BRASS)], 16).turned(z=-90)
    pins = join(
        strut((0, radius - 0.001, 0), (0, radius + 0.005, 0), 0.0016, INK, 3)
        .turned(x=30 * step)
        .at(across(n))
        for n in range(1, TEETH + 1)
        for step in random.sample(range(12), 6)
    )
    return Node("cylinder", barrel + pins, position=(-0.02, *_AXLE))


def _governor() -> list[Node]:
    x, z = _GOVERNOR

    def fluff(seed: int) -> Shape:
        puffs = join(
            blob(0.012, _FLUFF, 2, 0.15, seed + i).at(0.009 * cos(tau * i / 3), 0, 0.009 * sin(tau * i / 3))
            for i in range(3)
        )
        return puffs.smoothed() + join(
            strut((0, 0, 0), (0.024, 0.008, 0), 0.0007, _FLUFF, 3).turned(y=70 * i + seed) for i in range(5)
        )

    vanes = box(0.026, 0.022, 0.002, CHROME).at(0.018).around(2) + drum(0.005, 0.012, BRASS, 6)
    cap = box(0.084, 0.058, 0.15, BRASS, 0.004).at(y=0.029)
    cap += lying(engraved(join(plate(0.05, 0.005, INK).at(y=0.014 * row) for row in range(-2, 3)))).at(
        y=0.058
    )
    return [
        Node("governor", vanes, position=(x, 0.04, z)),
        Node("fluff_1", fluff(1), position=(x - 0.012, 0.03, z + 0.036)),
        Node("fluff_2", fluff(5), position=(x + 0.014, 0.04, z - 0.034)),
        Node("cap", cap, position=(x, 0, z)),
        *_screws("cap", (x, 0.058, z - 0.058), (x, 0.058, z + 0.058)),
        point("governor_view", (x - 0.03, 0.03, z)),
    ]


def works_nodes() -> list[Node]:
    def rust(name: str, radius: float, place: Point) -> Node:
        seed = int(name[-1]) * 3
        return Node(
            name,
            lying(engraved(blotch(radius, BRIGHT_RUST, seed), blotch(radius * 0.6, RUST, seed + 1))),
            position=place,
        )

    x, z = _BARREL
    return [
        rust("rust_1", 0.04, (x, 0.041, z)),
        rust("rust_2", 0.031, (x, 0.016, 0.035)),
        rust("rust_3", 0.024, (x + 0.012, 0.005, 0.11)),
        point("spring_view", (x + 0.04, 0.02, 0.01)),
        _cylinder(),
        *_comb(),
        *_governor(),
    ]
