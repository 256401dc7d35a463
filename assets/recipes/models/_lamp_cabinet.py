"""The jetty lamp's cabinet. It is laid out about its board's middle, which `_at` carries to the post."""

from recipes.kit.damage import burn, frayed_wire, rust_patch
from recipes.kit.decals import blotch, coats, dot, flat, stroke
from recipes.kit.hardware import ball, dial, hose, pebble, slotted_screw, softly_occluded
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, part, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, disc, drum, plate, prism, ring
from recipes.palette import BLUE, CHROME, COPPER, GOLD, INK, LEAF, METAL, PINK, RED, STEEL, WHITE, srgb

NAVY, SIGNAL, BRASS, PAINT = srgb("#2C4A6E"), srgb("#D9503F"), srgb("#D9A441"), srgb("#F1EBDD")
MIDDLE, BOARD, DEEP = 1.2, 0.1, 0.13  # its height, the z of its board, and from there to its door
SPARKS = (0.36, MIDDLE + 0.17, BOARD + DEEP + 0.03)
_STUDS = {
    "panel": (-0.37, 0.2),
    "battery": (-0.23, 0.2),
    "fuse": (0.06, 0.2),
    "cable": (0.35, -0.14),
    "socket": (0.21, -0.19),
    "driver": (-0.14, -0.19),
}
_CLAMPS = {"cable_screw_1": (0.16, 0.2), "cable_screw_2": (0.35, -0.03)}
_SWITCH, _STRIP = (0.1, -0.355), (0.06, 0.045)


def _at(x: float, y: float, out: float = 0) -> Point:
    return x, MIDDLE + y, BOARD + out


def _piece(name: str, shape: Shape, at: Point, damage: Shape | None = None) -> Node:
    marks = [Node(f"{name}_damage", damage.at(*at))] if damage else []
    return Node(name, softly_occluded(shape.at(*at), 0.03), marks)


def shell() -> Shape:
    back = box(0.94, 0.76, 0.16, PAINT).at(0, -0.06, -0.082)
    sides = box(0.04, 0.76, DEEP, PAINT).at(0.45, -0.06, DEEP / 2).both_sides()
    sill = box(0.86, 0.17, DEEP, PAINT).at(0, -0.355, DEEP / 2) + box(0.86, 0.05, DEEP, PAINT).at(
        0, 0.295, DEEP / 2
    )
    roof = prism([(-0.52, 0.32), (0.52, 0.32), (0.52, 0.35), (0, 0.44), (-0.52, 0.35)], 0.38, SIGNAL)
    return (back + sides + sill + roof).at(*_at(0, 0))


def door() -> Shape:
    buoy = ring(0.11, 0.03, WHITE, 16).painted(lambda p, colour: SIGNAL if p.x * p.y > 0 else colour)
    rose = coats(
        plate(0.008, 0.1, LEAF).at(y=-0.02), dot(0.03, PINK, 7).at(y=0.03), dot(0.012, RED, 5).at(y=0.03)
    )
    name = coats(lettering("ALTERA", 0.07, PAINT).at(y=-0.19))
    rust = rust_patch(0.06, 2).at(-0.35, -0.21) + rust_patch(0.035, 7).at(0.3, 0.21)
    paint = buoy.scaled(1, 1, 0.4).at(y=0.04) + rose.at(y=0.04) + name + rust
    return (box(0.88, 0.56, 0.016, NAVY, 0.005) + paint.at(z=0.008)).at(*_at(0, 0, DEEP + 0.008))


def cabinet() -> Node:
    screws = {f"door_screw_{n}": _at(0.39, y, DEEP + 0.016) for n, y in ((1, 0.22), (2, -0.22))}
    screws |= {name: _at(*at, 0.035) for name, at in _CLAMPS.items()}
    screws |= {
        f"lid_screw_{n}": _at(_STRIP[0] + x, _STRIP[1] + 0.01, 0.09) for n, x in ((1, -0.11), (2, 0.11))
    }
    plug, switch = _at(_STRIP[0] - 0.04, _STRIP[1], 0.05), _at(*_SWITCH, DEEP)
    knob = dial([(0.045, 0, SIGNAL), (0.04, 0.02, SIGNAL), (0, 0.02, SIGNAL)])
    knob += (
        box(0.024, 0.095, 0.03, SIGNAL).at(z=0.03) + plate(0.01, 0.035, WHITE).at(0, 0.027, 0.047)
    ).turned(z=60)
    return part(
        "cabinet",
        shell() + (_board() + _sill().at(z=DEEP)).at(*_at(0, 0)),
        (0, 0.1, 0.45),
        hinged("door", _at(-0.44, 0, DEEP + 0.016), door()),
        hinged("switch", switch, knob.at(*switch)),
        hinged("plug", plug, _plug().at(*plug)),
        _piece("lid", _lid(), _at(_STRIP[0], _STRIP[1] + 0.01, 0.045)),
        point("plug_hangs", _at(_STRIP[0], -0.05, 0.1)),
        point("plug_swapped", _at(_STRIP[0] + 0.04, _STRIP[1], 0.05)),
        point("plug_lead", _at(0.21, -0.1, 0.01)),
        _piece("battery", _battery(), _at(-0.3, -0.06, 0.05), blotch(0.06, LEAF, 2).at(0.03, 0.09, 0.055)),
        _piece("fuse", _fuse(), _at(-0.085, 0.2, 0.035), burn(0.04, 1).scaled(1, 0.6, 1).at(z=0.022)),
        _piece("cable", _cable(), _at(0, 0, 0.022), _chafing()),
        _piece("driver", _driver(), _at(0.035, -0.19, 0.01), burn(0.05, 3).at(z=0.025)),
        *(hinged(name, at, slotted_screw(0.022).at(*at)) for name, at in screws.items()),
        *(point(f"after_{name}", _at(*at, 0.025)) for name, at in _STUDS.items()),
        point("cabinet_middle", _at(0.02, -0.07, 0.05)),
    )


def _board() -> Shape:
    tracks = (
        [(-0.37, 0.27), (-0.37, 0.08)],
        [(-0.23, 0.08), (-0.23, 0.2), (0.16, 0.2)],
        [(0.35, -0.03), (0.35, -0.14), (0.28, -0.14), (0.28, 0.045), (0.18, 0.045)],
        [(0.21, -0.1), (0.21, -0.19), (-0.14, -0.19), (-0.14, 0.1), (-0.17, 0.13), (-0.17, 0.27)],
    )
    ratings = lettering("2 A", 0.036, WHITE).at(-0.085, 0.25)
    board = coats(
        plate(0.86, 0.54, srgb("#31495C")), join(stroke(each, 0.011, COPPER) for each in tracks), ratings
    )
    studs = join(
        dial([(0.02, 0, BRASS), (0.016, 0.022, BRASS), (0, 0.024, BRASS)], 6).at(*at)
        for at in _STUDS.values()
    )
    clips = box(0.02, 0.06, 0.05, BRASS).at(0.052, 0, 0.025).both_sides().at(-0.085, 0.2)
    poles = join(
        coats(plate(0.072, 0.12, colour), dot(0.014, BRASS, 8).at(y=-0.01) + _sign(colour).at(y=0.043)).at(
            x, 0, 0.02
        )
        for x, colour in ((-0.08, RED), (0, INK), (0.08, RED))
    )
    return board + studs + clips + (box(0.25, 0.135, 0.04, WHITE) + poles).at(_STRIP[0], _STRIP[1] + 0.01)


def _sign(colour: tuple[float, float, float]) -> Shape:
    """Plus on red, and minus on black."""
    bar = plate(0.026, 0.007, WHITE)
    return bar + bar.turned(z=90) if colour == RED else bar


def _lid() -> Shape:
    """It keeps the spray off the plug, and so keeps the plug out of sight."""
    words = lettering("KEEP", 0.05, INK).at(y=0.026) + lettering("DRY", 0.05, INK).at(y=-0.026)
    return box(0.29, 0.165, 0.09, STEEL, 0.012) + coats(words).at(z=0.045)


def _plug() -> Shape:
    halves = ((-0.036, RED), (0.036, INK))
    return box(0.155, 0.07, 0.03, GOLD, 0.006) + join(
        (box(0.064, 0.052, 0.03, colour) + coats(_sign(colour)).at(z=0.015)).at(x, 0, 0.01)
        for x, colour in halves
    )


def _sill() -> Shape:
    words = lettering("OFF", 0.045, INK).at(-0.1, 0.035) + lettering("ON", 0.045, INK).at(0.095, 0.035)
    tally = join(plate(0.005, 0.045, STEEL).at(0.014 * i + 0.02 * (i // 4)) for i in range(12)).at(
        -0.38, -0.36
    )
    return coats(words.at(*_SWITCH) + tally + stroke(arc(0.056, 30, 150, 5), 0.006, INK).at(*_SWITCH))


def _battery() -> Shape:
    label = coats(plate(0.17, 0.1, WHITE), lettering("12 V", 0.07, INK)).at(z=0.05)
    posts = drum(0.018, 0.04, RED, 8).at(0.07, 0.145) + drum(0.018, 0.04, INK, 8).at(-0.07, 0.145)
    return pebble(0.21, 0.26, 0.1, BLUE, 0.012) + label + posts + box(0.215, 0.04, 0.105, METAL).at(y=0.105)


def _fuse() -> Shape:
    caps = join(drum(0.024, 0.03, CHROME, 10).at(y=y) for y in (-0.052, 0.052))
    return (drum(0.021, 0.09, WHITE, 10) + caps + drum(0.022, 0.014, RED, 10)).turned(z=90)


def _cable() -> Shape:
    lugs = join(disc(0.028, 0.02, COPPER, 8).at(*at) for at in _CLAMPS.values())
    return (
        hose([(0.18, 0.2, 0), (0.3, 0.215, 0.02), (0.385, 0.15, 0.02), (0.35, 0, 0)], 0.016, GOLD, 2) + lugs
    )


def _chafing() -> Shape:
    wire = frayed_wire([(0.35, 0.17, 0.04), (0.37, 0.16, 0.045), (0.385, 0.17, 0.05)], 0.006, COPPER)
    return burn(0.05, 2).at(0.35, 0.165, 0.035) + wire


def _driver() -> Shape:
    """Its arrow and bar say that the current goes one way."""
    diode = flat([(0.025, 0.025), (0.025, -0.025), (-0.015, 0)], WHITE) + plate(0.008, 0.05, WHITE).at(-0.02)
    chips = box(0.035, 0.06, 0.02, INK).at(0.07, 0, 0.012) + ball(0.018, GOLD).at(-0.07, 0.02, 0.014)
    return box(0.21, 0.105, 0.02, LEAF, 0.004) + coats(diode).at(z=0.01) + chips
