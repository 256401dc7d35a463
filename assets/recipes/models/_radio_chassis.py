"""Inside the café's radio. Shapes are laid out as they are seen from behind it, and then turned round."""

from recipes.kit.damage import burn, fracture, rust_patch
from recipes.kit.decals import flat
from recipes.kit.fixings import printed_tag, probe_post
from recipes.kit.hardware import dial, hose, softly_occluded, spun
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc
from recipes.kit.nodes import Node, part, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, drum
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
    STEEL,
    WHITE,
    Colour,
    mix,
    srgb,
)

LINING = srgb("#5E4636")
OUT, SHELF = 0.07, 1.215  # from the lining to the middle of a part, and the height of the valves' feet
BATTERY, FUSE, CAPACITOR = (-0.24, 1.005, OUT), (0.04, 1.0, 0.04), (0.275, 1.025, OUT)
VALVES = {"first_valve": (0.2, SHELF, OUT), "second_valve": (-0.03, SHELF, OUT)}
PLUG, TERMINAL = (-0.26, 1.4, 0.02), (-0.17, 1.09, OUT)
POSTS = {
    "after_battery": (-0.07, 1.07),
    "after_fuse": (0.15, 1.07),
    "after_capacitor": (0.315, 1.26),
    "after_first_valve": (0.085, 1.28),
    "after_second_valve": (-0.15, 1.28),
    "after_lead": (-0.15, 1.5),
}


def _behind(x: float, y: float, z: float) -> Point:
    return -x, y, -z


def _piece(name: str, shape: Shape, at: Point, *children: Node) -> Node:
    return Node(name, softly_occluded(shape.at(*at).turned(y=180), 0.03), children)


def chassis() -> Node:
    return part(
        "radio_chassis",
        (_frame() + _wiring()).turned(y=180),
        (0, 0.45, -0.3),
        _piece("battery", _battery(), BATTERY),
        _piece("verdigris", rust_patch(0.04, 3, mix(GREEN, WHITE, 0.5), GREEN).at(z=0.05), TERMINAL),
        _piece("fuse", _fuse(), FUSE, _piece("fuse_soot", burn(0.02, 1).at(z=0.016), FUSE)),
        _piece("capacitor", _capacitor(), CAPACITOR, _piece("capacitor_split", _split(), CAPACITOR)),
        *(
            _piece(
                name,
                valve("90 V", RED),
                at,
                _piece(f"{name}_glow", drum(0.017, 0.075, ORANGE, 6).at(y=0.105), at),
            )
            for name, at in VALVES.items()
        ),
        hinged("speaker_plug", _behind(*PLUG), _plug().at(*PLUG).turned(y=180)),
        point("speaker_lead", _behind(-0.2, 1.33, 0.02)),
        *(point(name, _behind(*at, 0.05)) for name, at in POSTS.items()),
        Node("fumes", position=(0, 1.66, -0.1), extras={"emit": "smoke", "size": 0.3}),
        point("back_view", _behind(0, 1.28, 0.1)),
    )


def valve(rating: str, band: Colour) -> Shape:
    """It stands on the origin, and reads the same from the front and from behind."""
    base = spun([(0, 0, INK), (0.04, 0, INK), (0.04, 0.044, band), (0.04, 0.054, band), (0, 0.054, band)], 10)
    bulb = [(0.034, 0.054), (0.05, 0.13), (0.046, 0.16), (0.028, 0.185), (0.026, 0.2)]
    glass = spun([(*each, GLASS) for each in bulb], 10).finished("glass")
    cap = spun([(0.027, 0.196, CHROME), (0.02, 0.212, CHROME), (0, 0.218, CHROME)], 10)
    plates = box(0.008, 0.09, 0.03, METAL).at(0.025, 0.11).both_sides() + drum(0.032, 0.005, WHITE, 8).at(
        y=0.157
    )
    return base + glass + cap + plates + printed_tag(rating, 0.027).at(0, 0.023, 0.039).around(2)


def _frame() -> Shape:
    lining = flat(
        [(0.365, 0.93), *((x, 1.28 + y) for x, y in arc(0.365, 0, 180, 14)), (-0.365, 0.93)], LINING
    )
    shelf = box(0.72, 0.05, 0.13, STEEL, 0.004).at(0, SHELF - 0.027, 0.065)
    tags = join(printed_tag("90 V ONLY", 0.03).at(x, SHELF - 0.027, 0.13) for x, _, _ in VALVES.values())
    cone = dial(
        [
            (0.1, 0, METAL),
            (0.09, 0.012, INK),
            (0.045, 0.04, COPPER),
            (0.045, 0.075, STEEL),
            (0, 0.075, STEEL),
        ],
        14,
    )
    clips = box(0.016, 0.05, 0.05, GOLD).at(0.043).both_sides().at(*FUSE) + box(0.13, 0.065, 0.016, WHITE).at(
        *FUSE[:2], 0.008
    )
    socket = dial([(0.034, 0, WHITE), (0.034, 0.016, WHITE), (0.014, 0.016, INK), (0, 0.01, INK)], 10).at(
        *PLUG[:2]
    )
    posts = join(probe_post(0.02).at(*at, 0.006) for at in POSTS.values())
    tags += printed_tag("1 A", 0.03).at(FUSE[0], FUSE[1] + 0.055)
    return (lining + cone.at(0, 1.53) + tags).at(z=0.002) + shelf + clips + socket + posts


def _wiring() -> Shape:
    """One red wire, in the order of the flow."""
    post = POSTS.__getitem__
    runs = (
        [(-0.17, 1.08), (-0.15, 1.12), (-0.09, 1.11), post("after_battery"), (-0.06, 1.0), (-0.01, 1.0)],
        [(0.09, 1.0), (0.14, 1.0), post("after_fuse"), (0.18, 1.13), (0.26, 1.13), (0.26, 1.08)],
        [(0.3, 1.08), (0.325, 1.14), post("after_capacitor"), (0.27, 1.24), (0.22, 1.23)],
        [(0.18, 1.23), (0.12, 1.23), post("after_first_valve"), (0.05, 1.23), (-0.01, 1.23)],
        [(-0.05, 1.23), (-0.12, 1.23), post("after_second_valve"), (-0.2, 1.33)],
        [PLUG[:2], (-0.22, 1.48), post("after_lead"), (-0.06, 1.52)],
    )
    return join(hose([(x, y, 0.012) for x, y in run], 0.006, RED, sides=5) for run in runs)


def _battery() -> Shape:
    body = box(0.21, 0.13, 0.1, BLUE, 0.006) + printed_tag("90 V", 0.06, GOLD).at(z=0.05).around(2)
    return body + drum(0.014, 0.03, CHROME, 6).at(0.07, 0.075).both_sides()


def _fuse() -> Shape:
    half = spun(
        [
            (0.014, 0, GLASS),
            (0.014, 0.03, CHROME),
            (0.017, 0.03, CHROME),
            (0.017, 0.052, CHROME),
            (0, 0.052, CHROME),
        ],
        8,
    )
    return half.turned(z=90).both_sides() + box(0.06, 0.003, 0.03, INK)


def _capacitor() -> Shape:
    can = [
        (0, -0.085, CHROME),
        (0.046, -0.085, CHROME),
        (0.046, -0.06, ORANGE),
        (0.046, 0.05, CHROME),
        (0.046, 0.07, CHROME),
    ]
    return spun([*can, (0, 0.074, CHROME)], 10) + printed_tag("90 V", 0.032).at(z=0.045).around(2)


def _split() -> Shape:
    crack = fracture([(0, 0.07), (0.012, 0.04), (-0.008, 0.02), (0.006, -0.03)], 0.012)
    return (crack + rust_patch(0.026, 4).at(0.004, -0.05)).at(z=0.047)


def _plug() -> Shape:
    return dial(
        [
            (0.011, -0.015, CHROME),
            (0.011, 0, GOLD),
            (0.026, 0, GOLD),
            (0.026, 0.03, GOLD),
            (0.01, 0.055, GOLD),
            (0, 0.055, GOLD),
        ],
        8,
    )
