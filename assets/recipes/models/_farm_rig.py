"""The handwheel of the farm's valve, and where the player crouches to turn it."""

from mathutils import Vector

from recipes.kit.clips import turn
from recipes.kit.nodes import point

HUB, RIM = (-1.41, 1.25, -0.35), 0.17
REACH = 0.5  # from the player to the wheel
TRAVEL = 120  # degrees anticlockwise, from shut to open. The hands are level half way.

POINTS = [point("at_handwheel", (HUB[0] - REACH, 0, HUB[2]), yaw=90)]
GRIPS = [
    point(f"grip.{side}", tuple(Vector(HUB) + turn(x=TRAVEL / 2) @ Vector((0, 0, across))))
    for side, across in (("L", -RIM), ("R", RIM))
]
