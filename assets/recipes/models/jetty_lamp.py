"""The harbour light at the end of the jetty, and what comes with it once it is lit. The deck is y = 0."""

from dataclasses import replace

from recipes.kit.damage import rust_patch
from recipes.kit.decals import blotch, coats, dot, flat
from recipes.kit.hardware import ball, dial, hose, sag, softly_occluded, spun, stud
from recipes.kit.hinges import hinged
from recipes.kit.joinery import block
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, outlet, part, point, repairable
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import blob, box, lathe, plate, ring, strut, tube
from recipes.models import _lamp_cabinet as cabinet
from recipes.models._lamp_cabinet import BRASS, NAVY, PAINT, SIGNAL
from recipes.models.waterside import rowing_boat
from recipes.palette import (
    CELL,
    CHROME,
    GLASS,
    GLOW,
    GOLD,
    INK,
    LEAF,
    METAL,
    PATH,
    PINK,
    RED,
    WHITE,
    mix,
    srgb,
)

KNUCKLE, FLAME, TOP = 2.9, 3.57, 4.21  # heights
WATER_LINE = -0.72
VALUE = "harbour_light"
_BACK = -0.16  # the z of the post
_AMBER, _SALT = srgb("#E9C98A"), srgb("#DDE3CF")
_BANDS = (
    (0.2, 0.06, SIGNAL),
    (0.16, 0.4, PAINT),
    (0.14, 0.8, SIGNAL),
    (0.11, 1.65, PAINT),
    (0.105, 2.05, SIGNAL),
    (0.1, 2.45, PAINT),
    (0.1, 2.81, PAINT),
)
_CAP = [
    (0, 3.85, SIGNAL),
    (0.44, 3.85, SIGNAL),
    (0.3, 4, SIGNAL),
    (0.08, 4.12, BRASS),
    (0.04, TOP, BRASS),
    (0, TOP, BRASS),
]
_GALLERY = [
    (0.06, KNUCKLE, NAVY),
    (0.12, 3.05, NAVY),
    (0.42, 3.23, BRASS),
    (0.42, 3.28, NAVY),
    (0, 3.29, NAVY),
]


def jetty_lamp() -> Node:
    foot = block(0.6, 0.6, 0, 0.06, METAL) + stud(0.03).turned(x=-90).at(0.24, 0.06, 0.24).around(4)
    coil = join(ring(0.25, 0.022, PATH, 10, 3).turned(x=90).at(y=0.08 + 0.04 * i) for i in range(3))
    cheeks = dial([(0.12, 0.06, NAVY), (0.12, 0.09, NAVY), (0, 0.09, NAVY)]).front_and_back().at(y=KNUCKLE)
    post = (foot + coil + spun(_BANDS, 10) + cheeks).at(z=_BACK)
    clamp = (0, KNUCKLE - 0.17, _BACK + 0.125)
    wings = dial([(0.035, -0.02, GOLD), (0.03, 0.03, GOLD), (0, 0.035, GOLD)], 6)
    wings += ball(0.04, GOLD, 6, 3).scaled(1.2, 0.8, 0.4).at(0.06, 0, 0.02).both_sides()
    sparks = outlet("sparks", "sparks", cabinet.SPARKS, 0.2)
    flicker = outlet(
        "flicker",
        "flicker",
        (-cabinet.SPARKS[0] - 0.17, FLAME - cabinet.SPARKS[1], _BACK - cabinet.SPARKS[2]),
        1,
    )
    far = (
        spun(_BANDS, 5) + spun(_GALLERY, 6) + spun(_CAP, 6) + lathe([(0.24, 3.29), (0.24, 3.85)], GLOW, 6)
    ).at(z=_BACK)
    far += cabinet.shell() + plate(0.88, 0.56, NAVY).at(0, cabinet.MIDDLE, 0.24) + _panel(cells=False)
    return repairable(
        "jetty_lamp",
        part(
            "post",
            post,
            (0, 0, 0),
            hinged("clamp", clamp, wings.at(*clamp)),
            replace(sparks, children=[flicker]),
        ),
        cabinet.cabinet(),
        part("panel", _panel(cells=True), (0.5, 0.25, -0.1)),
        part(
            "head",
            ball(0.07, NAVY).at(0, KNUCKLE, _BACK),
            (0, 0.5, 0),
            _lantern(),
            point("lantern_middle", (-0.04, 3.39, _BACK)),
        ),
        far={10: far},
    )


def _panel(*, cells: bool) -> Shape:
    face = join(
        plate(0.135, 0.135, CELL).at(0.15 * x - 0.225, 0.15 * y) for x in range(4) for y in (-1, 0, 1)
    )
    sheet = box(0.64, 0.49, 0.025, CHROME) + (face.mottled(0.15) if cells else plate(0.6, 0.45, CELL)).at(
        z=0.016
    )
    arm = tube([(0, 1.72, _BACK), (0.6, 1.72, _BACK), (0.78, 1.86, _BACK)], 0.022, METAL, 4)
    lead = hose([(0.7, 1.85, _BACK), (0.6, 1.5, _BACK), (0.45, 1.45, 0)], 0.01, INK, sides=4)
    return sheet.turned(x=-48).at(0.8, 1.9, _BACK) + arm + lead


def _lantern() -> Node:
    glass = lathe([(0.33, 3.29), (0.33, 3.85)], GLASS, 8, caps=False).finished("glass")
    bars = box(0.025, 0.56, 0.025, BRASS).at(0, FLAME, 0.33).turned(y=67.5).around(4).both_sides()
    rails = box(0.02, 0.66, 0.03, BRASS).at(0.21, 3.27, 0.43).both_sides()
    prisms = [
        (
            0.08 + 0.075 * (1 - abs(i - 5) / 5) ** 0.6 + 0.02 * (i % 2),
            3.35 + 0.044 * i,
            mix(_AMBER, WHITE, 0.5 * (i % 2)),
        )
        for i in range(11)
    ]
    lens = spun([(0.05, 3.29, BRASS), *prisms, (0, 3.81, BRASS)], 10)
    grip = ball(0.03, GOLD).at(0, 0.09, 0.025)
    slats = join(plate(0.34, 0.008, INK).at(y=0.05 * i - 0.1) for i in range(4))
    shutter = (
        box(0.4, 0.3, 0.014, METAL, 0.004)
        + (coats(slats) + rust_patch(0.05, 4).at(0.13, -0.09)).at(z=0.007)
        + grip
    )
    crust = join(
        blotch(0.085, _SALT, i).at(0.085 * (i % 4) - 0.13, 0.09 * (i // 4), 0.001 * i) for i in range(8)
    )
    crust += join(
        blob(0.025, WHITE, 1, 0.3, i).scaled(1, 1.6, 0.4).at(0.06 * i - 0.12, 0.1 - 0.05 * (i % 3), 0.012)
        for i in range(5)
    )
    pieces = {"lens": lens, "shutter": shutter.at(0, 3.11, 0.435), "salt": crust.at(0, 3.69, 0.335)}
    children = [Node(name, softly_occluded(shape.at(z=_BACK), 0.02, 0.2)) for name, shape in pieces.items()]
    handle = point("lantern_grip", (0, 4, _BACK + 0.2))
    frame = spun(_GALLERY, 16) + spun(_CAP, 16) + bars + rails + glass
    return hinged("lantern", (0, KNUCKLE, _BACK), frame.at(z=_BACK), *children, handle)


def jetty_lamp_lit() -> Node:
    """The beam and its turning lenses, a pennant, and Rose's boat."""
    eye = dial(
        [(0.085, 0, BRASS), (0.07, 0.012, GLOW), (0.04, 0.025, WHITE), (0, 0.035, WHITE)], 8
    ).front_and_back()
    lenses = Node(
        "lenses", eye.at(z=0.23).around(4), position=(0, FLAME, _BACK), extras={"spin": [0.0, 0.6, 0.0]}
    )
    staff = strut((0, TOP - 0.05, _BACK), (0, 4.95, _BACK), 0.014, PAINT) + ball(0.03, GOLD, 6, 3).at(
        0, 4.96, _BACK
    )
    cloth = polygon([(0, 0.33, 0), (0, 0, 0), (0.45, 0.14, 0.07), (0.45, 0.35, 0.07)], PINK)
    cloth += polygon([(0.45, 0.35, 0.07), (0.45, 0.14, 0.07), (1, 0.4, -0.04)], WHITE)
    pennant = Node("pennant", cloth.two_faced(), position=(0, 4.58, _BACK), extras={"sway": 0.1})
    painter = tube(sag((0, 0.14, _BACK - 0.25), (-0.55, WATER_LINE + 0.5, -1.4), 0.12, 5), 0.016, PATH, 4)
    flame = (0, FLAME, _BACK)
    lights = (
        ("halo", flame, {"light": 6}),
        ("beam", flame, {"emit": "beam"}),
        ("glitter", (0, WATER_LINE + 0.06, -0.6), {"emit": "glitter"}),
    )
    shining = [Node(name, position=at, extras={**extras, "runs_with": VALUE}) for name, at, extras in lights]
    boat = Node(
        "boat", _roses_boat(), position=(-2, WATER_LINE, -1.5), yaw=86, size=0.85, extras={"sway": 0.03}
    )
    children = [lenses, pennant, boat, *shining]
    return Node("jetty_lamp_lit", staff + painter, children, extras={"solid": False, "shadow": False})


def _roses_boat() -> Shape:
    name = lettering("ROSE", 0.2, SIGNAL).turned(y=90).at(0.715, 0.27, -0.3)
    bloom = (
        coats(flat([(0, 0), (0.1, 0.02), (0.06, -0.05)], LEAF), dot(0.06, RED, 7))
        .turned(y=90)
        .at(0.71, 0.27, -0.72)
    )
    posy = join(
        blob(0.08, (PINK, RED, WHITE)[i % 3], 1, 0.1, i).at(
            0.12 * (i % 3 - 1), 0.42 + 0.04 * (i % 2), 0.8 + 0.1 * (i // 3)
        )
        for i in range(6)
    )
    cushion = box(0.5, 0.07, 0.26, PINK, 0.02).at(0, 0.32, -0.2)
    return (
        rowing_boat(PINK)
        + name
        + name.turned(y=180).at(z=-0.6)
        + bloom
        + posy
        + blob(0.17, LEAF).at(0, 0.3, 0.85)
        + cushion
    )


RECIPES = [jetty_lamp, jetty_lamp_lit]
