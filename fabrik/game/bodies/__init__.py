"""Bodies that play clips and work apparatus. This package knows nothing of the town or of machines.

Its public names are those imported here. docs/bodies.md describes them.
"""

from fabrik.content.interactions import check
from fabrik.game.bodies.body import Body, Place
from fabrik.game.bodies.drawn import draw
from fabrik.game.bodies.interacting import (
    Scene,
    advance,
    begin,
    end,
    interaction_of,
    place_of,
    start_of,
    step_of,
    travel_of,
)
from fabrik.game.geometry import Vec

__all__ = [
    "Body", "Place", "Scene", "Vec", "advance", "begin", "check", "draw", "end",
    "interaction_of", "place_of", "start_of", "step_of", "travel_of",
]  # fmt: skip
