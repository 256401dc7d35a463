"""The café's radio: an arched walnut cabinet, on a stand. _radio_chassis.py has what is inside."""

from math import cos, radians, sin

from recipes.kit.decals import coats, dot, flat, stroke
from recipes.kit.fixings import printed_tag
from recipes.kit.hardware import ball, dial, slotted_screw, spun
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, part, point, repairable, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import Outline, box, loft, plate, prism, ring, strut, tube
from recipes.models import _radio_chassis as chassis
from recipes.palette import CHROME, GOLD, GREEN, INK, PLANK, RED, SOOT, WHITE, Colour, mix, shade, srgb

WALNUT, MAPLE, BRASS = srgb("#8B4A2B"), srgb("#D9A05B"), srgb("#E0B050")
CLOTH, IVORY, HARDBOARD = srgb("#E8D29A"), srgb("#FBEFD0"), srgb("#B98E5E")
BAKELITE = srgb("#4A2C22")

FOOT, SPRING, HALF, FACE = 0.9, 1.28, 0.4, 0.17  # its arch springs at that height, and its face is at that z
DIAL, METER, SWITCH = (0, 1.105, FACE), (-0.265, 1.14, FACE), (-0.265, 1.02, FACE)
AERIAL = (0.455, 1.0, 0.1)
SCREWS = ((-0.35, 0.96), (0.35, 0.96), (-0.27, 1.51), (0.27, 1.51))


def radio() -> Node:
    front = _grille() + _dial().at(*DIAL) + _meter().at(*METER) + _badges() + _aerial_guide().at(*AERIAL)
    needle = stroke([(0, -0.006), (0, 0.066)], 0.007, RED, taper=0.6).turned(z=45) + dot(0.008, INK).at(
        z=0.001
    )
    hub = (METER[0], METER[1], FACE + 0.018)
    cabinet = part(
        "radio_cabinet",
        _cabinet() + front,
        (0, 0.45, 0.4),
        Node("dial_face", dot(0.14, IVORY, 24).at(*DIAL).at(z=0.008)),
        hinged("tuning_knob", (0, DIAL[1], FACE + 0.03), _tuning_knob().at(*DIAL)),
        hinged("signal_needle", hub, needle.at(*hub)),
        hinged("power_knob", SWITCH, _power_knob().at(*SWITCH)),
        hinged("aerial", AERIAL, _aerial().at(*AERIAL), point("aerial_grip", AERIAL)),
        point("front_view", (0.05, 1.33, FACE)),
    )
    screws = (
        hinged(
            f"screw_{i}",
            (-x, y, -FACE - 0.02),
            slotted_screw(0.02).turned(z=40 * i).at(x, y, FACE + 0.012).turned(y=180),
        )
        for i, (x, y) in enumerate(SCREWS, 1)
    )
    back = part("radio_back", _name_strip(), (0, 0.45, -0.85), Node("back_board", _back_board()), *screws)
    stand = part("radio_stand", _stand(), (0, 0, 0))
    return repairable("radio", stand, cabinet, chassis.chassis(), back, far={20: _from_afar()})


def _arch(inset: float) -> Outline:
    half, low = HALF - inset, FOOT + inset
    return [(half, low), *((x, SPRING + y) for x, y in arc(half, 0, 180, 14)), (-half, low)]


def _band(*steps: tuple[float, float], colour: Colour) -> Shape:
    """A skin over the arch, through each inset and z."""
    return loft([[(x, y, z) for x, y in _arch(inset)] for inset, z in steps], colour, caps=False)


def _cabinet() -> Shape:
    shell = _band((0.035, 0), (0.035, -FACE), (0, -FACE), (0, FACE - 0.03), colour=WALNUT).mottled(0.08)
    moulding = _band(
        (0, FACE - 0.03),
        (-0.012, FACE - 0.02),
        (-0.012, FACE + 0.01),
        (0.02, FACE + 0.022),
        (0.032, FACE),
        colour=shade(WALNUT, 0.7),
    )
    inlay = stroke(_arch(0.045), 0.008, MAPLE).at(z=FACE + 0.002)
    plinth = box(0.88, 0.04, 0.41, shade(WALNUT, 0.7), 0.012).at(y=FOOT + 0.015)
    return shell + moulding + flat(_arch(0), WALNUT).at(z=FACE) + inlay + plinth


def _grille() -> Shape:
    """A rising sun, fretted over the cloth."""
    cloth = flat(arc(0.31, 0, 180, 14), CLOTH)
    weave = join(stroke(arc(0.1 + 0.03 * i, 0, 180, 10), 0.004, shade(CLOTH, 0.75)) for i in range(7))
    ray = prism([(-0.008, 0.05), (0.008, 0.05), (0.019, 0.31), (-0.019, 0.31)], 0.016, MAPLE)
    rays = join(ray.turned(z=angle) for angle in range(-66, 67, 22)).at(z=0.008)
    rim = tube([(x, y, 0.006) for x, y in arc(0.315, 0, 180, 14)], 0.013, MAPLE, 5)
    sun = prism(arc(0.085, 0, 180, 8), 0.026, BRASS).at(z=0.013) + box(0.66, 0.022, 0.03, MAPLE).at(
        0, -0.005, 0.01
    )
    return (coats(cloth, weave) + rays + rim + sun).at(0, SPRING + 0.005, FACE)


def _dial() -> Shape:
    bezel = dial([(0.158, 0, BRASS), (0.154, 0.02, BRASS), (0.142, 0.02, BRASS), (0.138, 0.006, BRASS)], 24)
    ticks = join(
        plate(0.008 if i % 2 else 0.016, 0.004, INK).at(0.127).turned(z=210 - 15 * i) for i in range(17)
    )
    numbers = join(
        lettering(str(200 + 100 * i), 0.03, INK).at(0.09 * cos(angle), 0.098 * sin(angle))
        for i, angle in enumerate(radians(210 - 60 * i) for i in range(5))
    )
    return bezel + (ticks + numbers + lettering("METRES", 0.026, WALNUT).at(y=-0.095)).at(z=0.011)


def _tuning_knob() -> Shape:
    knob = dial(
        [(0.046, 0.012, GOLD), (0.046, 0.04, GOLD), (0.034, 0.052, BAKELITE), (0, 0.056, BAKELITE)], 12
    )
    knurls = box(0.008, 0.008, 0.028, shade(GOLD, 0.7)).at(0, 0.046, 0.026).fanned(12)
    pointer = stroke([(0, 0), (0.132, 0)], 0.014, RED, taper=0.7).turned(z=210).at(z=0.016)
    return knob + knurls + pointer + ring(0.14, 0.004, GOLD, 24, 3).at(z=0.016)


def _meter() -> Shape:
    """Its origin is the needle's hub."""
    body = box(0.15, 0.115, 0.014, BRASS, 0.005).at(0, 0.032, 0.004)
    zones = ((135, 85, RED), (85, 56, GOLD), (56, 40, GREEN))
    scale = join(stroke(arc(0.062, start, end, 3), 0.018, colour) for start, end, colour in zones)
    face = coats(plate(0.132, 0.097, WHITE).at(y=0.032), scale).at(z=0.011)
    return body + face + coats(lettering("SIGNAL", 0.025, IVORY)).at(y=-0.042)


def _power_knob() -> Shape:
    knob = dial([(0.03, 0, GOLD), (0.028, 0.026, GOLD), (0, 0.03, GOLD)], 10)
    return knob + box(0.012, 0.036, 0.012, BAKELITE).at(0, 0.014, 0.032).turned(z=50)


def _badges() -> Shape:
    words = lettering("OFF", 0.024, IVORY).at(-0.056, 0.03) + lettering("ON", 0.024, IVORY).at(0.052, 0.03)
    name = printed_tag("ARIA", 0.05, BRASS, BAKELITE).at(0.265, 1.17) + coats(
        lettering("DE LUXE", 0.028, IVORY)
    ).at(0.265, 1.115)
    rubbed = stroke(arc(0.04, 170, 370, 8), 0.012, mix(WALNUT, MAPLE, 0.4))
    flutes = join(box(0.012, 0.1, 0.012, MAPLE).at(0.265 + 0.03 * i, 1.02, 0.004) for i in range(-2, 3))
    return coats(words + rubbed).at(*SWITCH) + (name + flutes).at(z=FACE)


def _aerial_guide() -> Shape:
    """Its origin is the grip at its lowest."""
    strip = box(0.115, 0.31, 0.012, BRASS, 0.004).at(0.005, 0.12, -0.022)
    numbers = join(lettering(str(i + 1), 0.04, INK).at(0.044, 0.06 * i) for i in range(5))
    return strip + coats(numbers).at(z=-0.016) + box(0.04, 0.022, 0.04, BAKELITE).at(0, 0.285, -0.005)


def _aerial() -> Shape:
    grip = ball(0.022, GOLD, 8, 4) + prism([(0.014, 0.012), (0.032, 0), (0.014, -0.012)], 0.01, RED)
    rod = strut((0, 0, 0), (0, 0.56, 0), 0.007, CHROME, 6) + ball(0.012, RED, 6, 3).at(y=0.56)
    loops = join(ring(radius, 0.004, BRASS, 4, 3).turned(z=45) for radius in (0.075, 0.05))
    return grip + rod + (loops + strut((-0.075, 0, 0), (0.075, 0, 0), 0.004, CHROME)).at(y=0.475)


def _back_board() -> Shape:
    slot = plate(0.022, 0.13, SOOT)
    vents = join(slot.at(0.055 * i, 1.47 - 0.006 * i * i) for i in range(-3, 4))
    words = printed_tag("SWITCH OFF FIRST", 0.05).at(y=1.24) + coats(
        lettering("BATTERY 90 V", 0.045, INK)
    ).at(y=1.15)
    cup_mark = stroke(arc(0.045, 20, 330, 10), 0.008, shade(HARDBOARD, 0.6)).at(0.17, 1.02)
    face = coats(vents + cup_mark) + words
    board = prism([(x, max(y, FOOT + 0.036)) for x, y in _arch(0.012)], 0.012, HARDBOARD)
    return (board + face.at(z=0.006)).at(z=FACE + 0.006).turned(y=180)


def _name_strip() -> Shape:
    """The batten that the back stands in."""
    return box(0.78, 0.012, 0.03, MAPLE).at(0, FOOT + 0.036, -FACE - 0.012)


def _stand() -> Shape:
    turned = [
        (0.018, -0.05),
        (0.022, 0.08),
        (0.034, 0.26),
        (0.02, 0.32),
        (0.036, 0.62),
        (0.022, 0.7),
        (0.034, 0.84),
    ]
    legs = (
        spun([(radius, y, WALNUT) for radius, y in turned], 7).at(0.4, 0, 0.19).both_sides().front_and_back()
    )
    top = box(1.0, 0.04, 0.54, MAPLE, 0.012).at(y=FOOT - 0.025) + box(0.86, 0.09, 0.44, WALNUT).at(y=0.81)
    lace = flat(
        [(-0.26, 0), (-0.2, -0.08), (-0.11, -0.11), (0, -0.19), (0.11, -0.11), (0.2, -0.08), (0.26, 0)], WHITE
    )
    sleeves = (RED, IVORY, srgb("#2F9C9C"), GOLD, INK)
    records = join(
        box(0.02, 0.27, 0.27, colour).turned(z=-9).at(0.035 * i - 0.3, 0.435)
        for i, colour in enumerate(sleeves)
    )
    shelf = box(0.82, 0.025, 0.4, PLANK).at(y=0.29) + box(0.05, 0.2, 0.2, BRASS).at(-0.1, 0.4)
    return legs + top + lace.at(0, FOOT - 0.01, 0.272) + shelf + records


def _from_afar() -> Shape:
    face = flat(arc(0.31, 0, 180, 5), CLOTH).at(y=SPRING) + dot(0.15, IVORY, 8).at(y=DIAL[1])
    legs = strut((0.4, 0, 0.19), (0.4, FOOT, 0.19), 0.03, WALNUT, 3).both_sides().front_and_back()
    top = box(1, 0.1, 0.54, MAPLE).at(y=FOOT - 0.05)
    return prism(_arch(0), 2 * FACE, WALNUT) + face.at(z=FACE + 0.02) + legs + top


def radio_valve_45v() -> Node:
    return spare("radio_valve_45v", chassis.valve("45 V", srgb("#3E8FE0")))


RECIPES = [radio, radio_valve_45v]
