"""The signposts. Each is made for its place in the town, so that its arms point along the roads."""

from collections.abc import Callable
from math import degrees

from recipes.kit.foliage import cone
from recipes.kit.joinery import post
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import prism
from recipes.palette import LEAF, ROOF, TEAL, TIMBER, WHITE, shade, srgb
from recipes.town import plan
from recipes.town.districts import surveyed
from recipes.town.routes import way_to

COLOURS = {
    "square": shade(ROOF, 0.7),
    "pylon": srgb("#2F4F80"),
    "farm": shade(LEAF, 0.4),
    "lake": srgb("#22709C"),
    "school": srgb("#6B4585"),
    "workshop": shade(TEAL, 0.55),
}
ARM, LOWEST, THICK = 0.32, 2.15, 0.05


def _arm(place: str, *, near: bool) -> Shape:
    """It points along +X, and reads from left to right on both its faces."""
    words, half = lettering(place, ARM * 0.92, WHITE), ARM / 2
    reach = max(corner.x for face in words.faces for corner in face.corners)
    end = 2 * reach + 0.2
    outline = [(0.04, -half), (end, -half), (end + 0.2, 0), (end, half), (0.04, half)]
    colour = COLOURS[place]
    board = (
        prism(outline, THICK, colour) if near else polygon([(*at, 0) for at in outline], colour).two_faced()
    )
    return board + words.at(z=THICK / 2 + 0.006).around(2).at(reach + 0.16)


def _signpost(name: str) -> Callable[[], Node]:
    def recipe() -> Node:
        (placed,) = (each for each in surveyed().placements if each.model == name)
        places = plan.SIGNPOSTS[name]
        top = LOWEST + (ARM + 0.04) * (len(places) - 0.3)
        pole = darker_below(post(0.12, top, TIMBER), 0, 1)

        def arm(place: str, *, near: bool) -> Shape:
            yaw = degrees(way_to(plan.PLACES[place], placed.spot) - placed.yaw)
            return (
                _arm(place, near=near)
                .turned(y=yaw - 90)
                .at(y=LOWEST + (ARM + 0.04) * places[::-1].index(place))
            )

        parts = [Node(f"to_{place}", arm(place, near=True), extras={"solid": False}) for place in places]
        parts.append(Node("pole", pole + cone(0.13, top, top + 0.15, ROOF, 4)))
        far = pole + join(arm(place, near=False) for place in places)
        return Node(name, children=parts, extras={"range": 65}, far={20: far})

    recipe.__name__ = name
    return recipe


RECIPES = [_signpost(name) for name in plan.SIGNPOSTS]
