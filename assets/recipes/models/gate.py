"""The farm's electric gate. Its two halves slide apart behind the fence, and its front faces out."""

from mathutils import Vector

from recipes.kit.clips import Clip, Move, Pose, through
from recipes.kit.decals import coats, flat, printed, stroke
from recipes.kit.joinery import beam, block, post
from recipes.kit.markings import lettering, lightning
from recipes.kit.nodes import Node, light
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, disc, lathe, plate, prism
from recipes.models.boundaries import POST, STONES
from recipes.palette import GLOW, GOLD, INK, LEAF, LIME, METAL, ORANGE, ROOF, RUBBER, STEEL, TEAL, WALL, shade
from recipes.town.plan import GATE_POST

HALF = 2.35  # of the opening
TOP, LINTEL = 2.4, 3.5
RUN = -0.36  # the halves slide this far behind the posts
SECONDS = 1.4


def gate() -> Node:
    loose = {"solid": False}
    halves = [Node("half.L", _half().at(z=RUN)), Node("half.R", _half().scaled(-1, 1, 1).at(z=RUN))]
    parts = [
        Node("post.L", _post().at(GATE_POST) + _motor().at(GATE_POST + 0.12, 0, 0.42)),
        Node("post.R", _post().at(-GATE_POST)),
        Node("sign", _sign(), [light((0, LINTEL - 0.3, 0.45), 7)], extras=loose),
        Node("rail", _rail().at(z=RUN), extras=loose),
        Node("leaf", children=halves, extras=loose),
    ]
    return Node("gate", children=parts, extras={"range": 110}, clips=[Clip("open", SECONDS, _opened)])


def _opened(seconds: float) -> Pose:
    (slid,) = through({0: (0,), SECONDS: (HALF,)}, seconds)
    return {"half.L": Move(shift=Vector((slid, 0, 0))), "half.R": Move(shift=Vector((-slid, 0, 0)))}


def _half() -> Shape:
    """From the middle of the opening to its left."""
    frame = join(block(0.1, 0.1, 0.2, TOP, TEAL).at(x) for x in (0.055, HALF - 0.05))
    frame += join(beam((0.1, y, 0), (HALF - 0.1, y, 0), 0.08, 0.1, TEAL) for y in (0.28, 0.85, TOP - 0.2))
    bars = join(block(0.04, 0.04, 0.3, TOP - 0.04, WALL).at(0.055 + 0.28 * i) for i in range(1, 8))
    slant = [(0, -0.09), (0.16, -0.09), (0.3, 0.09), (0.14, 0.09)]
    stripes = join(flat(slant, INK).at(0.12 + 0.3 * i) for i in range(7))
    band = box(HALF - 0.2, 0.2, 0.06, GOLD).at(HALF / 2) + stripes.at(z=0.034).front_and_back()
    wheel = disc(0.13, 0.07, RUBBER, 8) + disc(0.05, 0.09, STEEL, 6)
    return frame + bars + band.at(y=1.0) + join(wheel.at(x, 0.19) for x in (0.4, HALF - 0.4))


def _post() -> Shape:
    pier = post(0.5, 0.9, STONES[2]) + block(0.56, 0.56, 0.9, 1.0, STONES[0], 0.06)
    timber = block(0.3, 0.3, 1.0, LINTEL + 0.3, POST) + block(0.42, 0.42, LINTEL + 0.3, LINTEL + 0.38, ROOF)
    beacon = lathe([(0.15, 0), (0.14, 0.22), (0.07, 0.32)], ORANGE, 6).finished("lamp")
    return darker_below(pier, 0, 0.7, 0.75) + timber + beacon.at(y=LINTEL + 0.38)


def _motor() -> Shape:
    triangle = [(0, 0.27), (-0.28, -0.2), (0.28, -0.2)]
    inner = [(x * 0.8, y * 0.8 - 0.008) for x, y in triangle]
    warning = coats(flat(triangle, INK), flat(inner, GOLD), printed(lightning(0.27, INK)).at(y=-0.02))
    cabinet = box(0.7, 0.95, 0.4, STEEL, 0.04).at(y=1.2) + box(0.78, 0.07, 0.48, METAL, 0.02).at(y=1.7)
    vents = join(plate(0.44, 0.025, METAL).at(0, 0.84 + 0.06 * i, 0.203) for i in range(3))
    plinth = block(0.56, 0.32, -0.4, 0.75, METAL)
    conduit = beam((-0.12, 1.7, -0.23), (-0.12, LINTEL + 0.3, -0.23), 0.06, 0.06, RUBBER)
    return cabinet + vents + warning.at(0, 1.32, 0.203) + plinth + conduit


def _sign() -> Shape:
    lintel = beam((-GATE_POST - 0.45, LINTEL, 0), (GATE_POST + 0.45, LINTEL, 0), 0.2, 0.22, POST, True)
    lintel += beam((GATE_POST, LINTEL - 0.7, 0), (GATE_POST - 0.7, LINTEL, 0), 0.12, 0.12, POST).both_sides()
    half = [(1.35, -0.4), (1.5, -0.25), (1.5, 0.3), (1.35, 0.45), (0.6, 0.56)]
    outline = [*half, *((-x, y) for x, y in reversed(half))]
    face = flat([(x * 0.95, y * 0.86 + 0.01) for x, y in outline], WALL)
    face += (lettering("farm", 0.66, shade(LEAF, 0.5)).at(0.36, 0.03) + _emblem().at(-0.95, 0.03)).at(z=0.01)
    board = prism(outline, 0.26, LEAF) + face.at(z=0.14).around(2)
    lamp = box(0.9, 0.07, 0.16, GLOW).finished("lamp").at(y=LINTEL - 0.19)
    return lintel + board.at(y=LINTEL + 0.25) + lamp


def _emblem() -> Shape:
    half = [(0, -0.24), (0.15, -0.16), (0.21, 0), (0.15, 0.18), (0, 0.36)]
    blade = flat(half, LEAF) + flat([(-x, y) for x, y in half], shade(LIME, 0.7))
    return (blade + stroke([(0, -0.36), (0, 0.2)], 0.04, shade(LEAF, 0.4), 0.7).at(z=0.006)).turned(z=-30)


def _rail() -> Shape:
    return block(4 * HALF, 0.3, -0.4, 0.08, STONES[1]) + block(4 * HALF, 0.05, 0.08, 0.1, METAL)


RECIPES = [gate]
