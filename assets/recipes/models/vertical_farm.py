"""The vertical farm: a rack of leafy trays over a water tank."""

from dataclasses import replace

from recipes.kit.decals import dot
from recipes.kit.hardware import spun
from recipes.kit.nodes import Node, emitter, part, repairable
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, lathe, plate, prism, strut
from recipes.models import _farm_plants as plants
from recipes.models import _farm_rig as rig
from recipes.models._farm_plumbing import BARS, BOARD, RISER, sprinkler, tank
from recipes.models._farm_pump_board import pump_group, valve_group
from recipes.models._farm_sensor_board import SENSOR, pipes_group, sensor_group
from recipes.palette import COPPER, GLASS, GOLD, SOIL, TEAL, WALL, WATER, WHITE, mix, srgb

SHELVES = (0.95, 1.45, 1.95, 2.45)
EAVES, RIDGE = 3.05, 3.41
PINE = srgb("#D7A368")
BLOSSOM = srgb("#FF9BDB")
CROP = {"crop": True, "sway": 0.04}
ROWS = (
    ([plants.lettuce], [plants.chard]),
    ([plants.strawberry, plants.tomato], [plants.basil]),
    ([plants.red_cabbage, plants.lettuce], [plants.basil]),
    ([plants.marigold, plants.chard], [plants.lettuce]),
)


def vertical_farm() -> Node:
    beds = [
        Node(f"plants_{i + 1}", plants.planted(*ROWS[i], seed=i).at(y=y + 0.07), extras=CROP)
        for i, y in enumerate(SHELVES)
    ]
    farm = repairable(
        "vertical_farm",
        part("frame", _deck(), (0, 0, -0.4)),
        part("left_upright", _upright().scaled(-1, 1, 1), (-0.42, 0.78, -0.4)),
        part("right_upright", _upright(), (0.42, 0.78, -0.4)),
        part("lower_trays", _tray(SHELVES[0]) + _lit_tray(SHELVES[1]), (0, 0.34, -0.4), *beds[:2]),
        part("upper_trays", _lit_tray(SHELVES[2]) + _lit_tray(SHELVES[3]), (0, 0.47, -0.4), *beds[2:]),
        part("tank", tank().at(0, 0.46), (-0.12, 0.19, -0.4)),
        pipes_group(SHELVES),
        valve_group(),
        part("grow_lights", _grow_lights().at(y=EAVES - 0.1), (0, 0.56, -0.4)),
        part("canopy", _canopy().at(y=EAVES) + sprinkler().at(y=RIDGE), (0, 0.91, -0.4)),
        pump_group(),
        sensor_group(),
        far={22: _distant(), 60: _speck()},
    )
    children = [*farm.children, emitter("sprinkler", (0, RIDGE + 0.12, 0)), *rig.POINTS]
    return replace(farm, children=children)


def _deck() -> Shape:
    return join(box(2.44, 0.12, 0.28, PINE).at(0, 0.06, 0.29 * (i - 1.5)) for i in range(4)).mottled(0.12)


def _upright() -> Shape:
    """A ladder whose rungs carry the ends of the trays."""
    levels = (*SHELVES, EAVES + 0.06)
    post = box(0.12, EAVES - 0.1, 0.12, PINE).at(1.1, EAVES / 2 + 0.05, 0.45)
    post += join(dot(0.026, GOLD, 4).at(1.1, y - 0.11, 0.512) for y in levels)
    post += strut((1.1, 0.14, -0.45), (1.1, 0.85, 0.45), 0.03, WALL)
    return post.front_and_back() + join(box(0.2, 0.07, 0.86, PINE).at(1.04, y - 0.105) for y in levels)


def _tray(y: float) -> Shape:
    tray = box(2.08, 0.14, 0.8, WALL, 0.028) + plate(1.98, 0.7, SOIL).turned(x=-90).at(y=0.073)
    return (tray + plate(1.96, 0.035, WATER).at(z=0.403).around(2)).at(y=y)


def _lit_tray(y: float) -> Shape:
    """With a string of small lamps for the tray below, so that the leaves stay the brightest thing."""
    diode = spun([(0, -0.035, BLOSSOM), (0.045, 0, BLOSSOM)], 3).finished("grow_light")
    diodes = join(diode.at(0.327 * (i - 2.5), -0.012) for i in range(6))
    return _tray(y) + (box(1.8, 0.025, 0.08, TEAL) + diodes).at(0, y - 0.082, 0.3).front_and_back()


def _grow_lights() -> Shape:
    hood = spun([(0, -0.07, WHITE), (0.13, -0.1, TEAL), (0.1, -0.02, TEAL), (0.03, 0.02, TEAL)], 8)
    bulb = spun([(0, -0.125, BLOSSOM), (0.055, -0.08, BLOSSOM)], 6).finished("grow_light")
    lamps = join((hood + bulb).at(0.48 * (i - 1.5), 0.03) for i in range(4))
    return lamps + box(2.1, 0.05, 0.08, WALL).at(y=0.06)


def _canopy() -> Shape:
    panes = box(2.6, 0.025, 0.72, GLASS).painted(lambda point, colour: mix(colour, WHITE, -point.z * 1.5))
    slope = panes + box(2.66, 0.08, 0.07, TEAL).at(z=0.36)
    slope += join(box(0.06, 0.045, 0.68, WHITE).at(0.645 * i, 0.005) for i in range(-2, 3))
    gable = prism([(-0.5, 0), (0.5, 0), (0.5, 0.05), (0, 0.3), (-0.5, 0.05)], 0.08, PINE).turned(y=90).at(1.1)
    ridge = box(2.66, 0.08, 0.1, TEAL).at(y=0.335)
    return slope.turned(x=27).at(0, 0.16, 0.32).front_and_back() + gable.both_sides() + ridge


def _roof() -> Shape:
    return prism([(-0.66, 0), (0.66, 0), (0, 0.36)], 2.62, GLASS).turned(y=90).at(y=EAVES)


def _distant() -> Node:
    rack = strut((1.1, 0, 0.45), (1.1, EAVES, 0.45), 0.085, PINE).both_sides().front_and_back()
    rack += (
        box(2.44, 0.12, 1.15, PINE).at(y=0.06)
        + _roof()
        + strut((RISER, 1.3, BARS), (RISER, 2.8, BARS), 0.035, COPPER)
    )
    rack += box(2.66, 0.08, 0.07, TEAL).at(0, EAVES, 0.64).front_and_back()
    rack += box(0.14, 0.96, 1.16, BOARD).at(-1.23, 1.44)
    rack += lathe([(0.32, -0.7), (0.32, 0.7)], WATER, 8).turned(z=90).at(y=0.46) + box(
        0.2, 0.2, 0.1, WATER
    ).at(*SENSOR)
    tints = (
        (plants.FRESH,) * 2,
        (plants.DEEP,) * 2,
        (plants.PLUM, plants.FRESH),
        (plants.DEEP, plants.FRESH),
    )
    beds = []
    for y, pair in zip(SHELVES, tints, strict=True):
        rack += box(2.08, 0.14, 0.8, WALL).at(y=y) + plate(1.7, 0.015, BLOSSOM).finished("grow_light").at(
            0, y + 0.4, 0.34
        ).around(2)
        heads = (
            spun([(0.1, 0, pair[i % 2]), (0.2, 0.15, pair[i % 2]), (0, 0.29, pair[i % 2])], 6)
            for i in range(6)
        )
        bed = join(head.scaled(1, 1, 2.2).at(0.327 * (i - 2.5), y + 0.07) for i, head in enumerate(heads))
        beds.append(Node("plants", bed, extras={"crop": True}))
    return Node("distant", rack, beds)


def _speck() -> Node:
    rack = strut((1.1, 0, 0.45), (1.1, EAVES, 0.45), 0.1, PINE, 3).both_sides().front_and_back() + _roof()
    rack += box(1.44, 0.6, 0.6, WATER).at(y=0.4)
    band = lathe([(0.707, 0), (0.707, 1)], WALL, 4, caps=False)
    rack += join(band.scaled(2.08, 0.14, 0.8).at(y=y - 0.07) for y in SHELVES)
    rack += (
        band.painted(lambda _point, _colour: BLOSSOM).scaled(1.8, 0.05, 0.6).finished("grow_light").at(y=2.85)
    )
    leaves = lathe([(0.707, 0), (0.6, 0.27)], plants.FRESH, 4).scaled(2, 1, 0.8)
    return Node(
        "speck", rack, [Node("plants", leaves.at(y=y + 0.07), extras={"crop": True}) for y in SHELVES]
    )


RECIPES = [vertical_farm]
