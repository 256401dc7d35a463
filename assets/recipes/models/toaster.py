"""A battery toaster, for the workshop's bench."""

from recipes.kit.damage import burn, rust_patch
from recipes.kit.decals import blotch, coats, dot, stroke
from recipes.kit.fixings import printed_tag, probe_post
from recipes.kit.hardware import dial, hose, pebble, slotted_screw, softly_occluded, spun
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, part, point, repairable, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import blob, box, drum, plate, prism
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    GLASS,
    GOLD,
    GREEN,
    INK,
    METAL,
    ORANGE,
    RED,
    SOOT,
    STEEL,
    WHITE,
    Colour,
    srgb,
)

ENAMEL, TOAST, CRUST = srgb("#E2574C"), srgb("#F0C477"), srgb("#A9642E")

FACE = 0.07
BATTERY, FUSE, CONTACTS = (
    (-0.14, 0.065, FACE + 0.014),
    (-0.015, 0.065, FACE + 0.012),
    (0.07, 0.115, FACE + 0.006),
)
PLUG, THERMOSTAT = (0.005, 0.15, FACE + 0.008), (-0.1, 0.15, FACE + 0.012)
ELEMENTS = {"left_element": (-0.115, 0.228, FACE + 0.012), "right_element": (0.04, 0.228, FACE + 0.012)}
LEVER, DIAL = (0.16, 0.225, FACE + 0.016), (0.155, 0.068, FACE)
POSTS = {
    "after_battery": (-0.072, 0.065),
    "after_fuse": (0.045, 0.06),
    "after_contacts": (0.055, 0.16),
    "after_plug": (-0.045, 0.15),
    "after_thermostat": (-0.162, 0.155),
    "after_left_element": (-0.038, 0.228),
    "after_right_element": (0.115, 0.228),
}


def _piece(name: str, shape: Shape, *children: Node) -> Node:
    return Node(name, softly_occluded(shape, 0.015), children)


def toaster() -> Node:
    works = part(
        "toaster_works",
        _board(),
        (0, 0.3, 0.4),
        _piece("battery", _battery("24 V", BLUE).at(*BATTERY)),
        Node("tarnish", rust_patch(0.016, 2, WHITE, GREEN).at(-0.115, 0.1, FACE + 0.024)),
        _piece("fuse", _fuse().at(*FUSE), Node("fuse_soot", burn(0.012, 1).at(*FUSE).at(z=0.007))),
        _piece("crumbs", _crumbs().at(*CONTACTS)),
        hinged("plug", PLUG, _plug().at(*PLUG)),
        point("plug_lead", (0.04, 0.16, FACE + 0.006)),
        _piece(
            "thermostat",
            _thermostat().at(*THERMOSTAT),
            Node("thermostat_soot", burn(0.018, 3).at(*THERMOSTAT).at(z=0.012)),
        ),
        *(
            _piece(name, _element("24 V").at(*at), Node(f"{name}_glow", _coil().at(*at)))
            for name, at in ELEMENTS.items()
        ),
        *(point(name, (*at, FACE + 0.024)) for name, at in POSTS.items()),
    )
    body = part(
        "toaster_body",
        _body(),
        (0, 0, 0),
        hinged("lever", LEVER, pebble(0.05, 0.02, 0.032, GOLD, 0.005).at(*LEVER)),
        hinged("dial", DIAL, _knob().at(*DIAL)),
        point("front_view", (0, 0.16, FACE)),
    )
    screws = (
        hinged(
            f"screw_{i}",
            (x, 0.11, FACE + 0.04),
            slotted_screw(0.01).turned(z=50 * i).at(x, 0.11, FACE + 0.038),
        )
        for i, x in enumerate((-0.172, 0.072), 1)
    )
    lip = box(0.28, 0.008, 0.036, STEEL).at(-0.05, 0.024, FACE + 0.018)
    front = part("toaster_front", lip, (0, 0.1, 0.9), _piece("panel", _panel()), *screws)
    return repairable("toaster", body, works, front, part("toaster_toast", _toast(), (0, 0.8, 0)), far={})


def _body() -> Shape:
    corners = ((0, 0.16), (90, -0.16))
    outline = [
        (0.21, 0.018),
        *((x + dx, y + 0.225) for start, dx in corners for x, y in arc(0.05, start, start + 90, 4)),
        (-0.21, 0.018),
    ]
    shell = prism(outline, 0.15, ENAMEL).at(z=FACE - 0.075) + box(0.43, 0.014, 0.17, CHROME, 0.004).at(
        0, 0.017, -0.004
    )
    feet = drum(0.016, 0.012, INK, 8).at(0.17, 0.006, 0.05).both_sides().front_and_back()
    slots = (
        box(0.3, 0.006, 0.12, CHROME).at(y=0.276)
        + box(0.26, 0.008, 0.026, SOOT).at(0, 0.277, 0.03).front_and_back()
    )
    track = plate(0.012, 0.09, INK).at(LEVER[0], 0.19)
    numbers = join(lettering(str(i + 1), 0.018, WHITE).at(*at) for i, at in enumerate(arc(0.037, 180, 0, 4)))
    golden = lettering("BEST AT 3", 0.016, GOLD).at(y=-0.034)
    return shell + feet + slots + coats(track + (numbers + golden).at(*DIAL[:2])).at(z=FACE)


def _toast() -> Shape:
    top = [
        *((x + 0.04, y + 0.03) for x, y in arc(0.036, -30, 110, 4)),
        *((x - 0.04, y + 0.03) for x, y in arc(0.036, 70, 210, 4)),
    ]
    outline = [(0.064, -0.02), *top, (-0.064, -0.02)]
    piece = prism(outline, 0.016, CRUST) + prism(outline, 0.018, TOAST).scaled(0.86, 0.86, 1)
    return piece.at(-0.04, 0.28, 0.03) + piece.turned(z=-6).at(0.045, 0.29, -0.03)


def _panel() -> Shape:
    lid = box(0.28, 0.16, 0.038, CHROME, 0.008).at(-0.05, 0.108, FACE + 0.019)
    name = lettering("SUNRISE", 0.04, ENAMEL).at(y=0.02) + lettering("24 V", 0.022, METAL).at(y=-0.045)
    stripes = join(plate(0.19, 0.003, METAL).at(y=y) for y in (-0.012, -0.02))
    return lid + coats(name + stripes).at(-0.05, 0.11, FACE + 0.037)


def _board() -> Shape:
    board = box(0.268, 0.15, 0.004, METAL).at(-0.05, 0.108, FACE + 0.002) + box(0.31, 0.056, 0.004, SOOT).at(
        -0.028, 0.228, FACE + 0.002
    )
    post = POSTS.__getitem__
    runs = (
        [
            (-0.11, 0.065),
            post("after_battery"),
            post("after_fuse"),
            (0.075, 0.07),
            (0.07, 0.15),
            post("after_contacts"),
        ],
        [PLUG[:2], post("after_plug"), post("after_thermostat"), (-0.175, 0.19), (-0.17, 0.228)],
    )
    wires = join(hose([(x, y, FACE + 0.006) for x, y in run], 0.0028, GOLD, sides=5) for run in runs)
    posts = join(probe_post(0.009).at(*at, FACE + 0.004) for at in POSTS.values())
    blades = box(0.008, 0.036, 0.008, COPPER).at(0.006).both_sides().at(*CONTACTS)
    socket = dial([(0.017, 0, WHITE), (0.017, 0.004, WHITE), (0, 0.004, WHITE)], 10) + coats(
        dot(0.006, INK, 6)
    ).at(z=0.003)
    tags = printed_tag("10 A", 0.016).at(FUSE[0], 0.093, FACE + 0.004)
    tags += join(
        coats(lettering("24 V ONLY", 0.013, WHITE)).at(x, 0.2085, FACE + 0.003)
        for x, _, _ in ELEMENTS.values()
    )
    return board + wires + posts + blades + socket.at(*PLUG[:2], FACE + 0.004) + tags


def _battery(rating: str, colour: Colour) -> Shape:
    return (
        box(0.08, 0.05, 0.024, colour, 0.003)
        + printed_tag(rating, 0.026, GOLD).at(z=0.011)
        + drum(0.006, 0.012, CHROME, 6).at(0.025, 0.03).both_sides()
    )


def _fuse() -> Shape:
    half = [
        (0.008, 0, GLASS),
        (0.008, 0.016, CHROME),
        (0.01, 0.016, CHROME),
        (0.01, 0.028, CHROME),
        (0, 0.028, CHROME),
    ]
    return spun(half, 8).turned(z=90).both_sides()


def _crumbs() -> Shape:
    crumbs = join(
        blob(0.007, (TOAST, CRUST)[i % 2], 1, 0.3, i).at(*at, 0.008)
        for i, at in enumerate(arc(0.011, 0, 300, 5))
    )
    return crumbs + blotch(0.02, CRUST, 1).at(z=0.005)


def _plug() -> Shape:
    return dial(
        [(0.005, -0.006, CHROME), (0.005, 0, GOLD), (0.013, 0, GOLD), (0.013, 0.014, GOLD), (0, 0.024, GOLD)],
        8,
    )


def _thermostat() -> Shape:
    spiral = stroke([arc(0.003 + 0.0006 * i, 40 * i, 0, 1)[0] for i in range(24)], 0.002, COPPER)
    return box(0.058, 0.044, 0.02, WHITE, 0.003) + coats(spiral).at(z=0.009)


def _element(rating: str) -> Shape:
    ends = box(0.012, 0.026, 0.014, WHITE).at(0.054).both_sides()
    return ends + box(0.1, 0.02, 0.006, STEEL) + printed_tag(rating, 0.014).at(0.033, 0, 0.005)


def _coil() -> Shape:
    return join(plate(0.004, 0.018, ORANGE).turned(z=12).at(0.007 * i - 0.044, 0, 0.005) for i in range(8))


def _knob() -> Shape:
    return dial([(0.022, 0, GOLD), (0.02, 0.016, GOLD), (0, 0.018, GOLD)], 12) + box(
        0.024, 0.006, 0.006, RED
    ).at(-0.012, 0, 0.019)


def toaster_battery_12v() -> Node:
    return spare("toaster_battery_12v", _battery("12 V", GREEN))


def toaster_element_12v() -> Node:
    return spare("toaster_element_12v", _element("12 V"))


RECIPES = [toaster, toaster_battery_12v, toaster_element_12v]
