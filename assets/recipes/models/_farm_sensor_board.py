"""The board on the vertical farm's right post: its hose, its sensor and the dial that sets the humidity."""

from collections.abc import Sequence

from recipes.kit.decals import coats, dot, flat, printed, stroke
from recipes.kit.hardware import dial, hose, softly_occluded, spun
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc, drop, lettering
from recipes.kit.nodes import Node, part, point
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate, strut
from recipes.models import sensor as sensors
from recipes.models._farm_plumbing import (
    BARS,
    BOARD,
    FRONT,
    MAIN,
    RISER,
    ROSES,
    arrow,
    nipple,
    pipe,
    spray_bars,
    tag,
    water,
)
from recipes.palette import BLUE, CHROME, GREEN, INK, LEAF, LIME, ORANGE, PLANK, WHITE

FACE = FRONT - 0.045  # the z of the board's face
SENSOR, DIAL, LABEL = (1.05, MAIN, FRONT), (1.08, 1.79, FACE), (0.68, 1.76, 0.48)
HOSE = 0.48, 0.76  # its ends, along the pipe
NIPPLES = {"after_hose": 0.85, "after_sensor": 1.25}
HUMIDITIES, SWEEP, WANTED = (40, 50, 60, 70, 80), 200, 70  # as machines/devices/farm.yaml has them


def pipes_group(shelves: Sequence[float]) -> Node:
    x, y, z = DIAL
    roses = [(along, shelf + 0.3, BARS) for shelf in shelves for along in ROSES]
    return part(
        "pipes",
        _pipes()
        + spray_bars(shelves, shelves[-1] + 0.37)
        + _board()
        + _scale().at(*DIAL)
        + _label().at(*LABEL),
        (0.3, 0.25, 0.45),
        hinged("dial", (x, y, z + 0.04), _knob().turned(z=SWEEP / 2).at(x, y, z + 0.024)),
        Node("hose", softly_occluded(_hose(), 0.04), [Node("hose_split", _split())]),
        *(point(name, (at, MAIN, FRONT + 0.06)) for name, at in NIPPLES.items()),
        *(water(f"shelf_{kind}", kind, roses[3]) for kind in ("shower", "drip")),
        *(water(f"rose_{i}", "shower", at, runs_with="crops") for i, at in enumerate(roses)),
        point("sensor_board", (0.85, 1.6, FRONT)),
    )


def sensor_group() -> Node:
    corrosion = Node("sensor_corrosion", sensors.corrosion().at(*SENSOR))
    return part("sensor", sensors.sensor().at(*SENSOR), (0.7, 0.2, 0.6), corrosion)


def _pipes() -> Shape:
    run = pipe((-1.16, MAIN, FRONT), (HOSE[0], MAIN, FRONT))
    run += pipe((HOSE[1], MAIN, FRONT), (SENSOR[0] - 0.1, MAIN, FRONT))
    run += pipe((SENSOR[0] + 0.1, MAIN, FRONT), (RISER, MAIN, FRONT), (RISER, MAIN, BARS))
    clips = join(box(0.03, 0.07, 0.2, CHROME).at(x, MAIN, FRONT - 0.08) for x in (-0.7, 0.3))
    return run + clips + join(nipple().at(x, MAIN, FRONT) for x in NIPPLES.values())


def _board() -> Shape:
    board = box(0.92, 0.3, 0.024, BOARD).at(0.86, MAIN - 0.03, FACE - 0.012)
    board += box(0.4, 0.4, 0.024, BOARD).at(DIAL[0], MAIN + 0.32, FACE - 0.012)
    tags = join(tag("3 BAR").at(x, MAIN - 0.085, FACE) for x in NIPPLES.values())
    wire = strut((1.1, MAIN + 0.08, FACE + 0.012), (1.1, DIAL[1] - 0.1, FACE + 0.012), 0.008, ORANGE)
    return board + tags + wire + arrow().at(0.44, MAIN + 0.07, FACE)


def _hose() -> Shape:
    left, right = HOSE
    bends = ((0.02, 0), (0.07, 0), (0.1, -0.085), (0.18, -0.085), (0.21, 0), (0.26, 0))
    rubber = hose([(left + x, MAIN + y, FRONT) for x, y in bends], 0.025, GREEN, sides=6)
    collar = spun(
        [(0, -0.022, ORANGE), (0.036, -0.022, ORANGE), (0.036, 0.022, ORANGE), (0, 0.022, ORANGE)], 6
    )
    return rubber + join(collar.turned(z=90).at(x, MAIN, FRONT) for x in (left + 0.015, right - 0.015))


def _split() -> Shape:
    gash = flat(
        [(-0.06, 0.008), (-0.02, 0.016), (0.01, 0.009), (0.06, 0.012), (0.02, -0.016), (-0.03, -0.012)], INK
    )
    return gash.at(sum(HOSE) / 2, MAIN - 0.082, FRONT + 0.028)


def _scale() -> Shape:
    places = arc(0.115, 90 + SWEEP / 2, 90 - SWEEP / 2, len(HUMIDITIES) - 1)
    figures = join(lettering(str(it), 0.05, INK).at(*at) for it, at in zip(HUMIDITIES, places, strict=True))
    unit = printed(drop(0.05, BLUE)).at(-0.028, -0.098) + _per_cent(0.038).at(0.024, -0.098)
    face = dial([(0.168, 0, CHROME), (0.164, 0.02, CHROME), (0.155, 0.02, WHITE), (0, 0.02, WHITE)], 16)
    return face + coats(figures + unit).at(z=0.02)


def _knob() -> Shape:
    """It points up."""
    knob = dial([(0.056, 0, ORANGE), (0.05, 0.025, ORANGE), (0, 0.025, ORANGE)], 10)
    bar = box(0.026, 0.11, 0.025, ORANGE).at(z=0.036)
    pointer = flat([(-0.02, 0.05), (0.02, 0.05), (0, 0.084)], INK).at(z=0.012)
    return knob + bar + pointer + coats(plate(0.009, 0.05, WHITE).at(y=0.028)).at(z=0.0485)


def _label() -> Shape:
    """A gardener's label, which says what the lettuce wants."""
    card = box(0.25, 0.17, 0.01, WHITE) + box(0.025, 0.2, 0.008, PLANK).at(0, -0.16, -0.01)
    heart = join(dot(0.022, LEAF, 7).at(x, 0.036) for x in (-0.026, 0.026))
    lettuce = coats(heart, dot(0.026, LIME, 7).at(y=0.044))
    wish = (
        printed(drop(0.06, BLUE)).at(-0.082) + lettering(str(WANTED), 0.075, INK) + _per_cent(0.05).at(0.08)
    )
    return card + (lettuce + coats(wish.at(y=-0.036))).at(z=0.005)


def _per_cent(height: float) -> Shape:
    rings = dot(0.19, INK, 6).at(-0.27, 0.3).fanned(2)
    return (rings + stroke([(-0.3, -0.5), (0.3, 0.5)], 0.14, INK)).scaled(height)
