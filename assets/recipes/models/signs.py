"""Signs that float in the world. They are drawn unlit, so their edges are painted darker."""

from recipes.kit.decals import COAT, coats, flat, printed
from recipes.kit.markings import arc, wrench
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import Outline, curve, disc, prism
from recipes.palette import GOLD, GREEN, INK, RED, WALL, WHITE, Colour, shade

CIRCLE = arc(0.225, 0, 348.75, 31)


def sign_mission() -> Node:
    diamond = _rounded([(0, 0.26), (-0.26, 0), (0, -0.26), (0.26, 0)])
    return _sign("sign_mission", diamond, GOLD, _exclamation(INK))


def sign_interact() -> Node:
    half = [(0.1, 0.225), (0.1, 0.04), (0.22, 0.04)]
    arrow = [*half, (0, -0.225), *((-x, y) for x, y in reversed(half))]
    return _sign("sign_interact", arrow, GOLD, Shape())


def sign_broken() -> Node:
    triangle = _rounded([(0, 0.33), (-0.29, -0.165), (0.29, -0.165)])
    return _sign("sign_broken", triangle, RED, _exclamation(WHITE).scaled(0.88, 0.88, 1).at(y=0.025))


def sign_install() -> Node:
    return _sign("sign_install", CIRCLE, GOLD, wrench(0.32, INK).turned(z=-40))


def sign_done() -> Node:
    tick = [(-0.13, 0), (-0.04, -0.1), (0.135, 0.07), (0.093, 0.112), (-0.038, -0.017), (-0.087, 0.04)]
    return _sign("sign_done", CIRCLE, GREEN, prism(tick, 0.02, WHITE))


def sign_talk() -> Node:
    bubble = [(x * 1.2, y * 0.9) for x, y in arc(0.225, 258, 592, 28)]
    dots = join(disc(0.034, 0.02, INK).at(x) for x in (-0.11, 0, 0.11))
    return _sign("sign_talk", [*bubble, (-0.2, -0.29)], WALL, dots)


def _sign(name: str, outline: Outline, colour: Colour, emblem: Shape) -> Node:
    """The back's paint is mirrored, to lie within the outline, and its emblem is turned, to be read."""
    paint = coats(flat(_inset(outline, 0.009), WHITE), flat(_inset(outline, 0.028), colour)).at(z=0.03)
    faces = paint.front_and_back() + printed(emblem).at(z=0.03 + 3 * COAT).around(2)
    return Node(name, (prism(outline, 0.06, shade(colour, 0.35)).smoothed() + faces).centred())


def _inset(outline: Outline, by: float) -> Outline:
    """The outline moved inwards by the same width all round."""
    points = flat(outline, WHITE).faces[0].corners
    inner = []
    for i, point in enumerate(points):
        before, after = (
            (point - points[i - 1]).normalized(),
            (points[(i + 1) % len(points)] - point).normalized(),
        )
        along = (before + after).normalized()
        reach = by / along.dot(after)
        inner.append((point.x - along.y * reach, point.y + along.x * reach))
    return inner


def _exclamation(colour: Colour) -> Shape:
    stroke = prism([(-0.022, -0.04), (0.022, -0.04), (0.036, 0.13), (-0.036, 0.13)], 0.02, colour)
    return stroke + disc(0.031, 0.02, colour).at(y=-0.098)


def _rounded(corners: Outline) -> Outline:
    outline = []
    for i, (x, y) in enumerate(corners):
        before, after = corners[i - 1], corners[(i + 1) % len(corners)]
        start, end = ((x + (a - x) * 0.2, y + (b - y) * 0.2, 0) for a, b in (before, after))
        outline += [(point[0], point[1]) for point in curve([start, (x, y, 0), end], 3)]
    return outline


RECIPES = [sign_mission, sign_interact, sign_broken, sign_install, sign_done, sign_talk]
