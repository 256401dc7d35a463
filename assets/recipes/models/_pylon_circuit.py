"""What the player measures and mends on the pylon.

The current runs from the panel, leftwards along the board under it, down into the cabinet, and rightwards
to the lever. machines/devices/pylon.yaml names these nodes.
"""

from mathutils import Vector

from recipes.kit.damage import rust_patch
from recipes.kit.decals import COAT, coats, flat
from recipes.kit.hardware import dial, hose, softly_occluded, stud
from recipes.kit.hinges import hinged
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, part, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, plate, strut
from recipes.models import cables, panel, switchgear
from recipes.models._pylon_equipment import ENAMEL, warning
from recipes.palette import CHROME, COPPER, GOLD, INK, METAL, ORANGE, RED, STEEL, WALL, WHITE, shade, srgb

PANEL, BOARD, CABINET = (-0.23, 1.87, 0.76), (-0.23, 1.54, 0.84), (-0.23, 1.07, 0.82)
WIDTH, HEIGHT, DEPTH = 0.84, 0.56, 0.11  # of the cabinet, from its back board forwards
SLATE = srgb("#3F5A70")
_ROW = -0.15  # the height in the cabinet at which the current leaves it
_CABLE = 0.12


def wire(*path: Point) -> Shape:
    return hose(path, 0.009, RED, 1, 5)


def arrow(degrees: float) -> Shape:
    """Which way the current runs, anticlockwise from rightwards."""
    return coats(flat([(-0.012, -0.013), (0.014, 0), (-0.012, 0.013)], GOLD).turned(z=degrees))


def sparks(name: str, at: Point, size: float) -> Node:
    return Node(name, position=at, extras={"emit": "sparks", "size": size})


def panel_assembly() -> Node:
    def on_the_panel(shape: Shape) -> Shape:
        return shape.turned(x=panel.TILT).at(*PANEL)

    reach = panel.WIDTH / 2 + 0.04
    frame = box(reach * 2 + 0.08, 0.07, 0.02, STEEL).at(z=-0.05) + box(0.07, 0.07, 0.26, STEEL).at(z=-0.19)
    frame += box(0.074, 0.11, 0.06, ENAMEL).at(reach + 0.004, 0, -0.012).both_sides()
    frame += box(0.06, 0.2, 0.02, STEEL).at(0.2, -0.13, -0.05) + box(0.05, 0.04, 0.05, INK).at(
        0.2, -0.215, -0.02
    )
    screws = (
        Node(f"panel_screw_{number}", on_the_panel(_screw().at(side * (reach + 0.004), 0, 0.018)))
        for number, side in ((1, -1), (2, 1))
    )
    grip = [(0.03, 0.012, ORANGE), (0.033, 0.03, shade(ORANGE, 0.7)), (0.025, 0.04, ORANGE)]
    plug = dial([*grip, (0.03, 0.06, ORANGE), (0.014, 0.07, INK), (0, 0.085, INK)], 8)
    socket = _on(BOARD, 0.26, 0.01)
    return part(
        "panel",
        on_the_panel(frame) + _board().at(*BOARD),
        (-0.88, 0.36, 0.2),
        _removable("cells", PANEL, panel.fitted_panel(), panel.cracks()),
        _removable(
            "fuse", _on(BOARD, -0.08, 0.01, 0.04), switchgear.fitted_fuse(), switchgear.blackened_fuse()
        ),
        *screws,
        hinged("plug", socket, plug.at(*socket)),
        point("plug_hangs", _on(BOARD, 0.38, -0.02, 0.03)),
        point("panel_lead", _on(PANEL, 0.2, -0.225, 0.06)),
        point("after_panel", _on(BOARD, 0.12, 0.01, 0.03)),
        point("after_fuse", _on(BOARD, -0.28, 0.01, 0.03)),
        point("panel_middle", _on(PANEL, 0, -0.14, 0.05)),
    )


def cabinet() -> Node:
    hinge = _on(CABINET, 0, -HEIGHT / 2, DEPTH + 0.01)
    bolt = box(0.13, 0.03, 0.016, GOLD) + dial([(0.012, 0, RED), (0.024, 0.035, RED), (0, 0.048, RED)], 8).at(
        -0.02
    )
    screws = (
        Node(
            f"cable_screw_{number}", _screw().at(*_on(CABINET, _CABLE + side * cables.HALF_SPAN, _ROW, 0.06))
        )
        for number, side in ((1, -1), (2, 1))
    )
    rust = rust_patch(0.05, 4, srgb("#7FD0A8"), srgb("#4E9C7C")).at(*_on(CABINET, -0.28, 0.18, 0.022))
    relay_at, cable_at = _on(CABINET, -0.28, -0.125, 0.03), _on(CABINET, _CABLE, _ROW + 0.03, 0.035)
    return part(
        "relay",
        _shell().at(*CABINET),
        (-0.95, 0.05, 0.2),
        hinged("door", hinge, _door().at(*_on(CABINET, 0, 0, DEPTH + 0.01))),
        Node("latch", bolt.at(*_on(CABINET, WIDTH / 2 - 0.005, 0.06, DEPTH + 0.034))),
        Node("back_board", softly_occluded(_back_board(), 0.04).at(*CABINET)),
        Node("verdigris", rust),
        _removable("coil", relay_at, switchgear.fitted_relay(), switchgear.scorched_relay()),
        _removable("cable", cable_at, cables.fitted_cable(), cables.melted()),
        *screws,
        point("after_busbar", _on(CABINET, -0.28, 0.06, 0.03)),
        point("after_relay", _on(CABINET, -0.115, _ROW, 0.03)),
        point("after_cable", _on(CABINET, 0.335, _ROW, 0.03)),
        point("cabinet_middle", _on(CABINET, 0.1, -0.02, 0.05)),
        sparks("sparks", _on(CABINET, WIDTH / 2 - 0.1, HEIGHT / 2 - 0.01, DEPTH + 0.03), 0.13),
    )


def _on(base: Point, x: float, y: float, z: float = 0) -> Point:
    return tuple(Vector(base) + Vector((x, y, z)))


def _removable(name: str, at: Point, shape: Shape, damage: Shape) -> Node:
    return Node(name, softly_occluded(shape, 0.04, 0.3).at(*at), [Node(f"{name}_damage", damage.at(*at))])


def _screw() -> Shape:
    head = strut((0, 0, -0.03), (0, 0, 0), 0.008, STEEL, 5)
    head += dial([(0.027, 0, CHROME), (0.025, 0.012, CHROME)], 12)
    head += dial([(0.025, 0.012, CHROME), (0, 0.012, CHROME)], 12)
    return head + plate(0.046, 0.009, INK).turned(z=25).at(z=0.012 + COAT)


def _test_point(x: float, y: float, label: tuple[float, float] = (0, -0.058)) -> Shape:
    """A brass stud, beside what it should read."""
    stud = [(0.028, 0, WHITE), (0.026, 0.012, WHITE), (0.016, 0.012, GOLD), (0.019, 0.034, GOLD)]
    expected = coats(lettering("24 V", 0.042, WHITE)).at(*label)
    return (dial([*stud, (0, 0.044, GOLD)], 8) + expected).at(x, y)


def _board() -> Shape:
    shape = box(0.7, 0.19, 0.03, ENAMEL).at(z=-0.017) + plate(0.67, 0.165, SLATE)
    shape += box(0.08, 0.08, 0.24, STEEL).at(0.22, 0, -0.15).both_sides()
    shape += dial([(0.042, 0, WALL), (0.04, 0.016, WALL), (0.024, 0.016, INK), (0, 0.016, INK)], 8).at(
        0.26, 0.01
    )
    shape += box(0.024, 0.07, 0.04, COPPER).at(0.066, 0, 0.02).both_sides().at(-0.08, 0.01)
    shape += wire((0.26, 0.01, 0.008), (-0.01, 0.01, 0.008))
    shape += wire((-0.15, 0.01, 0.008), (-0.36, 0.01, 0.008), (-0.375, -0.04, 0.008), (-0.375, -0.2, 0.008))
    arrows = join(arrow(180).at(x, 0.045) for x in (0.185, 0.05, -0.205))
    return shape + arrows + _test_point(0.12, 0.01) + _test_point(-0.28, 0.01)


def _shell() -> Shape:
    sides = box(0.02, HEIGHT, DEPTH + 0.04, WALL).at(WIDTH / 2 - 0.01, 0, DEPTH / 2 - 0.02).both_sides()
    floor = box(WIDTH - 0.04, 0.02, DEPTH + 0.04, WALL).at(z=DEPTH / 2 - 0.02)
    shell = sides + floor.at(y=HEIGHT / 2 - 0.01) + floor.at(y=0.01 - HEIGHT / 2)
    shell += box(WIDTH - 0.04, HEIGHT - 0.04, 0.03, WALL).at(z=-0.02)
    shell += box(WIDTH + 0.05, 0.025, DEPTH + 0.09, ENAMEL).at(0, HEIGHT / 2 + 0.0125, DEPTH / 2 - 0.005)
    keeper = box(0.1, 0.06, 0.03, METAL).at(WIDTH / 2 + 0.05, 0.06, DEPTH + 0.01)
    knuckles = join(
        strut((x - 0.05, -HEIGHT / 2, DEPTH + 0.01), (x + 0.05, -HEIGHT / 2, DEPTH + 0.01), 0.017, METAL, 5)
        for x in (-0.26, 0.26)
    )
    return shell + keeper + knuckles + wire((WIDTH / 2, _ROW, 0.03), (WIDTH / 2 + 0.14, _ROW, 0.03))


def _door() -> Shape:
    """It drops open, since a door that swung aside would be behind the mat."""
    slats = join(
        box(0.2, 0.014, 0.014, shade(ENAMEL, 0.7)).at(-0.25, y, 0.012) for y in (-0.13, -0.17, -0.21)
    )
    face = coats(plate(WIDTH - 0.07, HEIGHT - 0.07, shade(ENAMEL, 1.25))).at(z=0.01)
    inside = coats(plate(WIDTH - 0.07, HEIGHT - 0.07, shade(ENAMEL, 0.8))).at(z=0.01).turned(y=180)
    handle = hose([(0, -0.06, 0), (0, -0.06, 0.05), (0, 0.06, 0.05), (0, 0.06, 0)], 0.011, CHROME, 1, 5)
    sign = warning(0.3).at(0, -0.07, 0.016)
    return (
        box(WIDTH, HEIGHT - 0.004, 0.02, ENAMEL)
        + face
        + inside
        + slats
        + sign
        + handle.turned(z=90).at(y=0.2)
    )


def _back_board() -> Shape:
    left, right = _CABLE - cables.HALF_SPAN, _CABLE + cables.HALF_SPAN
    shape = plate(WIDTH - 0.04, HEIGHT - 0.04, SLATE) + box(0.15, 0.06, 0.02, COPPER).at(-0.28, 0.18, 0.01)
    shape += wire((-0.375, 0.27, 0.008), (-0.375, 0.18, 0.008), (-0.33, 0.18, 0.008))
    shape += stud(0.012).at(0.055, 0, 0.02).both_sides().at(-0.28, 0.18)
    shape += wire((-0.28, 0.16, 0.008), (-0.28, -0.03, 0.008))
    shape += wire((-0.21, _ROW, 0.008), (left, _ROW, 0.008)) + wire((right, _ROW, 0.008), (0.41, _ROW, 0.008))
    shape += box(0.18, 0.22, 0.008, INK).at(-0.28, -0.125, 0.004)
    shape += join(box(0.075, 0.085, 0.06, WALL, 0.008).at(x, _ROW, 0.03) for x in (left, right))
    shape += coats(lettering("16 A", 0.05, WHITE)).at(_CABLE, _ROW + 0.018)
    shape += coats(lettering("MIN", 0.036, WHITE)).at(_CABLE, _ROW - 0.026)
    shape += join(arrow(0).at(x, _ROW + 0.036) for x in (-0.165, -0.06)) + arrow(-90).at(-0.315, 0.115)
    shape += _test_point(-0.28, 0.06, (0.085, 0))
    return shape + _test_point(-0.115, _ROW) + _test_point(0.335, _ROW)
