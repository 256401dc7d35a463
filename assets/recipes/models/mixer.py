"""The baker's dough mixer, which a wound spring turns. _mixer_drive.py has its wheels and its belt."""

from math import cos, sin, tau

from recipes.kit.decals import blotch, coats, dot, stroke
from recipes.kit.fixings import printed_tag
from recipes.kit.hardware import ball, dial, softly_occluded, spun, stud
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, part, point, repairable, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import blob, box, disc, drum, lathe, plate, prism, tube
from recipes.models import _mixer_drive as drive
from recipes.models._mixer_drive import BRASS, CREAM, ENAMEL, FACE, TOP
from recipes.palette import CHROME, COPPER, GREEN, INK, PLANK, RED, STEEL, TIMBER, WHITE, shade, srgb

DOUGH, SACKING = srgb("#F6E3B4"), srgb("#D8C29A")
BOWL, HEAD = 0.47, 1.42  # the x of the hook, and the height of the top shaft
BEARINGS = {"shaft": (0.2, HEAD), "hook": (0.55, HEAD)}
COUPLING = (0.375, HEAD - 0.075, FACE + 0.05)
COUNTER = (0.375, 1.6, 0.1)


def mixer() -> Node:
    hub = (COUNTER[0], COUNTER[1], COUNTER[2] + 0.03)
    needle = stroke([(0, -0.008), (0, 0.075)], 0.008, RED, taper=0.6).turned(z=45) + dot(0.009, INK).at(
        z=0.001
    )
    head = part(
        "mixer_head",
        _head(),
        (0.45, 0.6, 0.2),
        *(node for name, at in BEARINGS.items() for node in drive.bearing(name, (*at, FACE))),
        hinged("coupling", COUPLING, drive.gear_lever().scaled(0.85).at(*COUPLING)),
        hinged("speed_needle", hub, needle.at(*hub)),
        Node("hook", softly_occluded(_hook().at(BOWL), 0.05)),
        point("head_view", (0.38, 1.42, FACE)),
        point("hook_axis", (BOWL, 1.1, 0)),
    )
    bowl = part("mixer_bowl", _bowl().at(BOWL, TOP), (0.6, 0.1, 0.5))
    bench = part("mixer_bench", _bench(), (0, 0, 0))
    frame = part("mixer_frame", _frame(), (-0.1, 0.15, 0))
    return repairable("mixer", bench, frame, drive.drive(), head, bowl, far={20: _from_afar()})


def _bench() -> Shape:
    top = join(
        box(1.62, 0.06, 0.17, PLANK, 0.008).at(0, TOP - 0.03, 0.175 * i + 0.03)
        for i in (-1.5, -0.5, 0.5, 1.5)
    )
    legs = box(0.09, TOP, 0.09, TIMBER).at(0.7, TOP / 2 - 0.06, 0.26).both_sides().front_and_back()
    rail = box(1.4, 0.08, 0.04, TIMBER).at(0, TOP - 0.1, 0.26)
    sack = spun(
        [
            (0.15, -0.02, SACKING),
            (0.2, 0.1, SACKING),
            (0.18, 0.28, SACKING),
            (0.05, 0.36, SACKING),
            (0.08, 0.42, SACKING),
            (0, 0.41, SACKING),
        ],
        8,
    )
    sack += printed_tag("FLOUR", 0.06, SACKING, RED).at(0, 0.18, 0.182)
    flour = join(
        blotch(0.09, WHITE, i).turned(x=-90).at(x, TOP + 0.002, 0.28) for i, x in enumerate((0.14, 0.27, 0.7))
    )
    return (
        top.mottled(0.06) + legs + rail + sack.at(-0.3, 0, 0.1) + sack.turned(y=-15).at(0.15, 0, 0.08) + flour
    )


def _outline() -> list[tuple[float, float]]:
    shoulder = [(x - 0.6, y + 1.44) for x, y in arc(0.16, 90, 180, 4)]
    return [(0.16, TOP), (0.14, 1.3), (0.1, 1.6), *shoulder, (-0.76, TOP)]


def _frame() -> Shape:
    casting = prism(_outline(), 2 * FACE, ENAMEL) + box(1.0, 0.05, 0.4, shade(ENAMEL, 0.6), 0.012).at(
        -0.3, TOP + 0.02
    )
    lining = [(-0.3 + (x + 0.3) * 0.95, 1.085 + (y - 1.075) * 0.93) for x, y in _outline()]
    chips = join(
        blotch(0.016, STEEL, i).at(*at) for i, at in enumerate(((-0.7, 0.66), (-0.66, 1.33), (0.1, 0.64)))
    )
    rivets = join(stud(0.011, BRASS).at(x, 0.62) for x in (-0.7, -0.42, 0.1))
    return casting + (coats(stroke([*lining, lining[0]], 0.006, CREAM), chips) + rivets).at(z=FACE)


def _head() -> Shape:
    nose = [(x + 0.6, y + HEAD) for x, y in arc(0.125, -90, 90, 6)]
    arm = prism([(0.07, HEAD - 0.125), *nose, (0.07, HEAD + 0.125)], 2 * FACE + 0.002, CREAM)
    neck = spun(
        [
            (0, 1.17, STEEL),
            (0.05, 1.17, STEEL),
            (0.06, 1.21, ENAMEL),
            (0.12, 1.215, ENAMEL),
            (0.12, 1.3, ENAMEL),
        ],
        12,
    )
    stops = lettering("HOOK OFF", 0.036, RED).at(-0.135) + lettering("ON", 0.036, INK).at(0.07)
    quadrant = coats(stops.at(y=-0.02)) + disc(0.022, 0.06, STEEL, 8).at(z=0.03)
    words = coats(lettering("OIL BEARINGS WEEKLY", 0.036, RED)).at(0.39, HEAD + 0.098, FACE)
    return arm + neck.at(BOWL) + quadrant.at(*COUPLING[:2], FACE + 0.001) + words + _counter().at(*COUNTER)


def _counter() -> Shape:
    """Its origin is the needle's hub."""
    body = dial(
        [
            (0, -0.05, BRASS),
            (0.085, -0.05, BRASS),
            (0.085, 0.026, BRASS),
            (0.074, 0.026, BRASS),
            (0.072, 0.016, WHITE),
            (0, 0.016, WHITE),
        ],
        16,
    )
    scale = stroke(arc(0.066, 132, 53, 5), 0.016, RED) + stroke(arc(0.066, 53, 37, 2), 0.016, GREEN)
    return body.at(y=0.022) + coats(scale + lettering("RPM", 0.028, INK).at(y=-0.028)).at(z=0.016)


def _hook() -> Shape:
    turns = [(0.11 * min(i / 3, 1), tau * i / 8, 1.08 - 0.027 * i) for i in range(13)]
    spiral = tube(
        [(0, 1.19, 0), *((r * cos(a), y, r * sin(a)) for r, a, y in turns)], 0.017, CHROME, 6
    ).smoothed()
    dough = blob(0.15, DOUGH, 2, 0.1, 3).centred().scaled(1, 0.7, 1).at(y=0.85).smoothed()
    return spiral + dough + drum(0.035, 0.05, BRASS, 6).at(y=1.15) + ball(0.04, DOUGH).at(0.09, 0.95, 0.04)


def _bowl() -> Shape:
    outside = [(0.15, 0), (0.13, 0.04), (0.22, 0.1), (0.265, 0.22), (0.27, 0.33), (0.29, 0.345)]
    inside = [(0.255, 0.345, shade(COPPER, 0.8)), (0.24, 0.25, DOUGH), (0, 0.27, DOUGH)]
    handle = tube(
        [(0.26, 0.28, -0.06), (0.32, 0.28, -0.05), (0.32, 0.28, 0.05), (0.26, 0.28, 0.06)], 0.012, BRASS, 5
    )
    name = printed_tag("40 LOAVES", 0.036, BRASS).at(0, 0.27, 0.268)
    return spun([*((*each, COPPER) for each in outside), *inside], 16) + handle.both_sides() + name


def _from_afar() -> Shape:
    bench = (
        box(1.62, 0.1, 0.7, PLANK).at(y=TOP - 0.05)
        + box(0.09, TOP, 0.6, TIMBER).at(0.7, TOP / 2 - 0.05).both_sides()
    )
    head = box(0.65, 0.25, 2 * FACE, CREAM).at(0.4, HEAD) + plate(0.04, 0.45, CHROME).at(BOWL, 1.1)
    wheels = join(
        disc(radius, 0.06, RED, 8).at(*at, FACE + 0.04)
        for at, radius in ((drive.FLYWHEEL, 0.19), (drive.PULLEY, 0.11))
    )
    bowl = lathe([(0.14, 0), (0.28, 0.34)], COPPER, 7).at(BOWL, TOP)
    return bench + prism(_outline(), 2 * FACE, ENAMEL) + head + wheels + bowl


def mixer_belt_20mm() -> Node:
    return spare("mixer_belt_20mm", drive.belt(0.02, "20 MM"))


def tool_oil_can() -> Node:
    """Its spout's tip is at the origin, and the rest of it behind, as with the other tools."""
    spout = [(0, 0, BRASS), (0.003, 0, BRASS), (0.008, 0.11, BRASS), (0.016, 0.115, RED)]
    can = [
        (0.018, 0.13, RED),
        (0.042, 0.165, RED),
        (0.046, 0.2, BRASS),
        (0.046, 0.21, BRASS),
        (0, 0.215, BRASS),
    ]
    return Node("tool_oil_can", dial([*spout, *can], 10))


RECIPES = [mixer, mixer_belt_20mm, tool_oil_can]
