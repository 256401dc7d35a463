"""The fountain's valve chest: a stopcock, a header, three valves, and a pipe behind a hatch under each."""

from math import cos, radians, sin

from recipes.kit.damage import fracture, rust_patch
from recipes.kit.decals import blotch, coats, dot, flat, stroke
from recipes.kit.hardware import ball, dial, slotted_screw, softly_occluded, spun, stud
from recipes.kit.hinges import hinged
from recipes.kit.joinery import block
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, outlet, part, point
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate, prism, ring, strut
from recipes.models._farm_plumbing import nipple, pipe, tag
from recipes.palette import BLUE, COPPER, GOLD, GREEN, INK, METAL, RED, STEEL, WHITE, Colour, shade, srgb

STONE = srgb("#D8CCB4")
MOSS = srgb("#7E9A55")
FISH, FROG = srgb("#F2853A"), srgb("#6DBE55")
ENAMEL = srgb("#27515E")
FACE = 2.7  # the z of its front
BRANCHES = {"frogs": (-0.2, FROG), "crown": (0.14, GOLD), "fish": (0.48, FISH)}  # each one's x and colour
HEADER, WHEELS, HATCHES, LEDGE = 0.9, 0.69, 0.28, 1.03  # heights
PILOT = 0.24  # how high a pilot jet rises when its branch is right
COCK, DRAIN = (-0.53, HEADER), (-0.55, 0.56)
_OUT, _BACK = FACE + 0.04, FACE - 0.15  # the z of the pipes, and of the back of a niche


def body() -> Shape:
    """Its stone, which is all that shows from afar."""
    mass = block(1.56, 0.45, -0.4, 0.98, STONE).at(z=_BACK - 0.225)
    ledge = box(1.64, 0.05, 0.62, STONE, 0.012).at(0, 1.0, FACE - 0.27)
    top = [(x * 0.78, 1.3 + y * 0.2) for x, y in arc(1, 0, 180, 8)]
    return mass + ledge + prism([(-0.78, 1), (0.78, 1), *top], 0.12, STONE).at(z=FACE - 0.22)


def front() -> Shape:
    board = box(1.5, 0.49, 0.15, ENAMEL).at(0, 0.735, FACE - 0.075)
    back = [(x * 0.72, 1.28 + y * 0.17) for x, y in arc(1, 0, 180, 8)]
    return board + flat([(-0.72, 1.03), (0.72, 1.03), *back], ENAMEL).at(z=FACE - 0.155)


def chest() -> Node:
    piers = join(box(0.05, 0.5, 0.15, STONE).at(x, 0.24, FACE - 0.075) for x in (-0.03, 0.31))
    piers += box(0.43, 0.5, 0.15, STONE).at(-0.56, 0.24, FACE - 0.075)
    piers += box(0.15, 0.5, 0.15, STONE).at(0.7, 0.24, FACE - 0.075)
    sill = block(1.6, 0.24, -0.4, 0.07, shade(STONE, 0.85)).at(z=FACE - 0.06)
    niches = plate(1, 0.44, shade(ENAMEL, 0.45)).at(0.14, HATCHES, _BACK + 0.004)
    rivets = join(stud(0.012, GOLD).at(x, y, FACE) for x in (-0.72, 0.72) for y in (0.52, 0.95))
    shape = body() + front() + piers + sill + niches + rivets + _header() + _drain()
    shape += join(_branch(name, colour).at(x) for name, (x, colour) in BRANCHES.items())
    return part(
        "chest",
        shape,
        (0, 0.05, 0.6),
        hinged("stopcock", (*COCK, _OUT + 0.05), _lever().at(*COCK, _OUT + 0.05)),
        point("on_header", (-0.36, HEADER, _OUT + 0.06)),
        outlet("drain", "shower", (*DRAIN, FACE + 0.09), 1.7),
        point("valves_middle", (0.06, 0.87, FACE)),
        point("pipes_middle", (0.18, 0.3, FACE)),
        *(node for name in BRANCHES for node in _works(name)),
    )


def _header() -> Shape:
    run = pipe((COCK[0], 1, _OUT), (*COCK, _OUT), (0.48, HEADER, _OUT), (0.48, 0.8, _OUT), radius=0.021)
    valve = ball(0.045, GOLD).at(*COCK, _OUT) + strut((*COCK, _OUT), (*COCK, _OUT + 0.05), 0.014, STEEL)
    words = lettering("OFF", 0.045, WHITE).at(COCK[0] + 0.085, 0.75)
    words += lettering("ON", 0.045, WHITE).at(COCK[0] - 0.14, 0.95)
    way = stroke(arc(0.13, 200, 250, 4), 0.007, WHITE).at(*COCK)
    rating = tag("2 BAR").at(-0.36, 0.825)
    maker = lettering("ALTERA", 0.06, GOLD).at(-0.52, 1.24) + lettering("1911", 0.06, GOLD).at(-0.52, 1.16)
    paint = (coats(words + way) + rating).at(z=FACE) + maker.at(z=FACE - 0.15)
    return run + valve + nipple().scaled(0.85).at(-0.36, HEADER, _OUT) + paint


def _lever() -> Shape:
    handle = box(0.036, 0.15, 0.018, RED, 0.006).at(y=-0.085) + ball(0.026, RED).at(y=-0.16)
    return handle + dial([(0.03, -0.01, GOLD), (0.026, 0.016, GOLD), (0, 0.02, GOLD)], 6)


def _drain() -> Shape:
    """Every niche drains here, so water at its mouth tells of a leak, but not of where that is."""
    mouth = dial(
        [(0.055, 0, METAL), (0.04, 0.02, METAL), (0.042, 0.1, STEEL), (0.03, 0.1, INK), (0, 0.08, INK)]
    )
    streak = coats(stroke([(0, 0), (0.005, -0.2), (-0.005, -0.4)], 0.13, MOSS, taper=0.5)).at(y=-0.07)
    bars = join(box(0.014, 0.012, 0.17, METAL).at(0.035 * i, 0.09) for i in range(-3, 4))
    gully = block(0.27, 0.2, -0.3, 0.085, INK) + bars
    return (mouth + streak).at(*DRAIN, FACE) + gully.at(DRAIN[0], 0, FACE + 0.1)


def _branch(name: str, colour: Colour) -> Shape:
    """All of one branch that stays where it is."""
    down = strut((0, HEADER, _OUT), (0, 0.8, _OUT), 0.018, COPPER, 6)
    down += pipe((0, 0.6, _OUT), (0, 0.51, _OUT), (0, 0.51, FACE - 0.05), radius=0.018)
    angles = [radians(202.5 - 45 * stop) for stop in range(6)]
    figures = join(
        lettering(str(n), 0.046, INK).at(0.106 * cos(a), 0.106 * sin(a)) for n, a in enumerate(angles)
    )
    face = dial([(0.138, 0, colour), (0.138, 0.06, colour), (0.128, 0.064, WHITE), (0, 0.064, WHITE)], 16)
    face += coats(figures + emblem(name, colour).scaled(0.05).at(y=-0.104)).at(z=0.064)
    stubs = join(
        spun([(0.04, -0.03, GOLD), (0.04, 0.03, GOLD)], 6).at(0, y, _BACK + 0.06) for y in (0.085, 0.475)
    )
    nozzle = spun([(0.05, 0, colour), (0.045, 0.015, GOLD), (0.014, 0.025, GOLD), (0.01, 0.045, INK)], 8)
    band = plate(0.2, 0.05, GREEN).at(y=LEDGE + 0.04 + PILOT)
    rule = join(plate(0.03, 0.006, WHITE).at(-0.085, LEDGE + 0.04 + PILOT * i / 4) for i in range(4))
    marks = coats(band + rule + emblem(name, colour).scaled(0.075).at(0.085, LEDGE + 0.09))
    return (
        down
        + face.at(0, WHEELS, FACE)
        + stubs
        + nozzle.at(0, LEDGE - 0.005, FACE - 0.06)
        + marks.at(z=FACE - 0.155)
    )


def pilot(name: str) -> Node:
    """A small jet on the chest, which rises and falls with its branch's own."""
    return outlet(f"{name}_pilot", "jet", (BRANCHES[name][0], LEDGE + 0.04, FACE - 0.06), PILOT)


def _works(name: str) -> list[Node]:
    x, colour = BRANCHES[name]
    wheel, middle = (x, WHEELS, FACE + 0.085), (x, HATCHES, _BACK + 0.06)
    screws = {f"{name}_screw_{n}": (x + 0.11, HATCHES + y, FACE + 0.016) for n, y in ((1, 0.15), (2, -0.15))}
    clips = {f"{name}_clip_{n}": (x + 0.085, HATCHES + y, _BACK + 0.04) for n, y in ((1, 0.1), (2, -0.1))}
    split = fracture([(0, 0.07), (0.012, 0.03), (-0.01, -0.01), (0.006, -0.08)], 0.022)
    damage = Node(f"{name}_split", (rust_patch(0.05, 3, MOSS, GREEN) + split).at(z=0.036).at(*middle))
    return [
        hinged(f"{name}_valve", wheel, _wheel(colour).at(*wheel)),
        hinged(f"{name}_hatch", (x - 0.15, HATCHES, FACE), _hatch(name, colour).at(x, HATCHES, FACE + 0.008)),
        Node(f"{name}_pipe", softly_occluded(_pipe().at(*middle), 0.03), [damage]),
        *(hinged(screw, at, slotted_screw(0.024).at(*at)) for screw, at in (screws | clips).items()),
    ]


def _wheel(colour: Colour) -> Shape:
    spokes = strut((0, 0, 0), (0, 0.06, 0), 0.009, colour).fanned(3)
    finger = prism([(-0.018, 0.055), (0.018, 0.055), (0, 0.092)], 0.014, RED)
    hub = dial([(0.018, -0.03, STEEL), (0.018, 0.012, STEEL), (0, 0.016, STEEL)], 6)
    return ring(0.06, 0.013, colour, 12) + (spokes + finger).turned(z=112.5) + hub


def _hatch(name: str, colour: Colour) -> Shape:
    slits = join(plate(0.13, 0.012, INK).at(-0.01, -0.09 - 0.028 * i) for i in range(3))
    wear = blotch(0.03, shade(METAL, 1.5), len(name)).at(0.11, 0.01)
    hinges = join(strut((-0.15, y, 0.008), (-0.15, y + 0.07, 0.008), 0.012, GOLD, 6) for y in (0.08, -0.15))
    paint = coats(
        dot(0.085, ENAMEL, 14).at(-0.01, 0.05) + slits + wear,
        emblem(name, colour).scaled(0.11).at(-0.01, 0.05),
    )
    return box(0.3, 0.41, 0.016, METAL, 0.005) + paint.at(z=0.008) + hinges


def _pipe() -> Shape:
    half = [
        (0.034, 0, COPPER),
        (0.034, 0.125, GOLD),
        (0.046, 0.128, GOLD),
        (0.046, 0.165, GOLD),
        (0, 0.165, GOLD),
    ]
    straps = join(
        box(0.16, 0.04, 0.012, STEEL).at(0.04, y, -0.026) + box(0.076, 0.03, 0.07, STEEL).at(y=y)
        for y in (0.1, -0.1)
    )
    return spun(half, 8) + spun(half, 8).turned(x=180) + straps + ring(0.035, 0.005, BLUE, 8, 3).turned(x=90)


def emblem(name: str, colour: Colour) -> Shape:
    """Paint, about 1 across."""
    if name == "crown":
        return flat(
            [(-0.42, -0.35), (0.42, -0.35), (0.55, 0.35), (0.22, 0), (0, 0.45), (-0.22, 0), (-0.55, 0.35)],
            colour,
        )
    if name == "fish":
        tail = [(0.25, 0.06), (0.6, 0.32), (0.6, -0.32), (0.25, -0.06)]
        return flat([*tail, (-0.1, -0.3), (-0.4, -0.22), (-0.6, 0), (-0.4, 0.22), (-0.1, 0.3)], colour)
    eyes = (dot(0.2, colour, 8) + dot(0.09, INK, 6).at(z=0.02)).at(0.27, 0.24).both_sides()
    smile = stroke(arc(0.5, 235, 305, 3), 0.06, INK).at(0, 0.33, 0.02)
    return dot(0.55, colour, 10).scaled(1, 0.62, 1).at(y=-0.08) + eyes + smile
