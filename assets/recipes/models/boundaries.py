"""Fences and walls, in lengths of 3 m along X."""

from itertools import pairwise
from math import cos, pi
from random import Random

from recipes.kit.foliage import blade
from recipes.kit.joinery import beam, block, post, ribbon
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.palette import PLANK, ROOF, STONE, TEAL, TIMBER, WALL, mix, shade, srgb

POST = mix(TIMBER, PLANK, 0.35)
STONES = [srgb(code) for code in ("#C4BBAA", "#B3ADA3", "#D1C4A8", "#A9A39A", "#BDB09A")]


def fence() -> Node:
    posts = post(0.14, 1.08, POST).at(1.5).both_sides()
    rails = [((-1.5, 0.42, 0), (1.5, 0.38, 0)), ((-1.5, 0.82, 0), (1.5, 0.86, 0))]
    near = posts + join(beam(*ends, 0.05, 0.13, PLANK) for ends in rails).mottled(0.08)
    near += beam((0, -0.4, 0), (0.03, 1, 0), 0.1, 0.1, POST)
    stakes = blade(2, 0.2, POST).two_faced().turned(z=180).at(1.5, 1.08).both_sides()
    far = stakes + join(ribbon(*ends, 0.14, PLANK) for ends in rails)
    extras = {"range": 90, "vary": 0.06}
    return Node(
        "fence", darker_below(near, 0, 0.8, 0.75), extras=extras, far={28: darker_below(far, 0, 0.8, 0.75)}
    )


def tall_fence() -> Node:
    """Its posts give it its collider's height, which must beat a jump from ground that is a little higher."""
    pillar = post(0.17, 2.24, POST) + block(0.26, 0.26, 2.24, 2.4, ROOF, 0.12)
    rails = [((-1.5, y, -0.04), (1.5, y, -0.04)) for y in (0.35, 1.65)]
    near = pillar.at(1.5).both_sides() + join(beam(*ends, 0.06, 0.11, TEAL) for ends in rails)
    far = ribbon((1.5, -0.4, 0), (1.5, 2.35, 0), 0.2, POST).both_sides()
    far += join(ribbon(*ends, 0.11, TEAL) for ends in rails)
    near, far = (darker_below(shape + _pales(), 0, 0.9, 0.72) for shape in (near, far))
    return Node("tall_fence", near, extras={"range": 100}, far={26: far})


def _pales() -> Shape:
    def pale(x: float) -> Shape:
        tip = 2 + 0.2 * cos(pi * x / 3)
        outline = ((-0.05, -0.2), (0.05, -0.2), (0.05, tip - 0.1), (0, tip), (-0.05, tip - 0.1))
        return polygon([(x + across, y, 0) for across, y in outline], WALL)

    return join(pale(0.3 * i) for i in range(-4, 5)).mottled(0.05).two_faced()


def stone_wall() -> Node:
    random = Random(2)
    wall = block(3, 0.46, -0.5, 0.74, shade(STONE, 0.6))
    for course, (low, high) in enumerate(pairwise((-0.12, 0.2, 0.48, 0.74))):
        for left, right in _joints(5 + course % 2, random):
            wall += _face(left, right, low, high, random).front_and_back()
    for left, right in _joints(5, random):
        cap = block(right - left, 0.58, 0.72, random.uniform(0.86, 0.95), random.choice(STONES), 0.045)
        wall += cap.turned(y=random.uniform(-3, 3)).at((left + right) / 2)
    far = block(3, 0.52, -0.5, 0.9, STONES[1])
    extras = {"range": 100, "vary": 0.05}
    return Node(
        "stone_wall",
        darker_below(wall, 0, 0.6, 0.75),
        extras=extras,
        far={24: darker_below(far, 0, 0.9, 0.7)},
    )


def _joints(stones: int, random: Random) -> list[tuple[float, float]]:
    inner = [3 * (i + random.uniform(-0.22, 0.22)) / stones - 1.5 for i in range(1, stones)]
    return list(pairwise([-1.5, *inner, 1.5]))


def _face(left: float, right: float, low: float, high: float, random: Random) -> Shape:
    corners = ((left, low, 1, 1), (right, low, -1, 1), (right, high, -1, -1), (left, high, 1, -1))
    outline = [
        (x + dx * random.uniform(0.01, 0.05), y + dy * random.uniform(0.005, 0.03), 0.245)
        for x, y, dx, dy in corners
    ]
    return polygon(outline, random.choice(STONES))


RECIPES = [fence, tall_fence, stone_wall]
