"""The quay, the boat that comes to it, and the beam that it steers by."""

from mathutils import Vector

from recipes.kit.clips import Clip, Move, Pose, through, turn
from recipes.kit.decals import dot
from recipes.kit.hardware import ball, hose, spun
from recipes.kit.joinery import block
from recipes.kit.nodes import Node, light
from recipes.kit.shape import Shape, join
from recipes.kit.solids import blob, box, drum, lathe, loft, prism
from recipes.palette import GLOW, GOLD, INK, WHITE, srgb
from recipes.starter.beacon import FLAME
from recipes.starter.colours import GRANITE, HARBOUR, IRON, LIMEWASH, OAK, PINE, SIGNAL

_CROSSING = 12.0  # seconds


def quay() -> Node:
    """10 m along X and 6 m wide, with stepping stones that lead to it from +X."""
    flags = join(
        block(0.97, 0.97, -0.2, 0.04, GRANITE, 0.02).at(x - 4.5, 0, z - 2.5)
        for x in range(10)
        for z in range(6)
    )
    deck = flags.mottled(0.13) + block(9.9, 5.9, -3, 0.015, srgb("#62626C"))
    bollard = spun(
        [(0.14, 0, IRON), (0.11, 0.32, IRON), (0.18, 0.38, IRON), (0.14, 0.46, IRON), (0, 0.48, IRON)], 10
    )
    stones = join(
        drum(0.42, 0.08, GRANITE, 7).turned(y=40 * i).at(5.7 + i, 0, 0.2 * (-1) ** i) for i in range(6)
    )
    post = block(0.12, 0.12, 0, 2.3, OAK) + box(0.18, 0.24, 0.18, GLOW).finished("lamp").at(y=2.42)
    post += lathe([(0.2, 2.54), (0, 2.7)], IRON, 4)
    trim = join(bollard.at(x, 0, 2.6) for x in (-4.5, -2.9)).front_and_back() + stones.mottled(0.08)
    parapet = join(box(0.98, 0.6, 0.4, GRANITE, 0.05).at(x - 1.5, 0.25) for x in range(7)).mottled(0.1)
    parapet += block(6.9, 0.36, -3, 0, GRANITE).at(1.5)
    parts = [
        Node("deck", deck + trim, extras={"solid": False}),  # the terrain carries the player
        *(Node(name, parapet.at(z=z)) for name, z in (("north_parapet", -2.85), ("south_parapet", 2.85))),
        Node("post", post, [light((0, 2.42, 0), 7)], position=(1, 0, -2.55)),
    ]
    return Node("quay", children=parts)


def dinghy() -> Node:
    """It floats at its origin, with its bow to +Z. The clip `arrive` brings it there from far astern."""
    stations = ((-1.7, 0.55, 0.5), (-0.6, 0.8, 0.45), (0.7, 0.72, 0.5), (1.5, 0.38, 0.62), (2.0, 0.02, 0.75))
    ribs = [[(-x, y, z), (-x * 0.6, -0.2, z), (x * 0.6, -0.2, z), (x, y, z)] for z, x, y in stations]
    rail = hose([(x, y, z) for z, x, y in stations], 0.06, SIGNAL, sides=5).both_sides()
    rig = drum(0.05, 3.6, PINE, 6).at(0, 2.2, -0.1) + ball(0.1, GLOW).finished("lamp").at(0, 1.1, 1.9)
    rig += drum(0.02, 0.4, IRON, 4).at(0, 0.85, 1.9)
    sail = prism([(0, 0), (2.3, 0.1), (0, 2.8)], 0.02, srgb("#C8623F")).turned(y=125).at(0, 1.1, -0.1)
    shape = loft(ribs, LIMEWASH) + rail + rig + sail + _sailor().at(0, 0.45, 0.9)
    hull = Node("hull", shape)
    return Node(
        "dinghy", children=[hull], extras={"solid": False}, clips=[Clip("arrive", _CROSSING, _crossed)]
    )


def _sailor() -> Shape:
    """In oilskins, holding up a bottle of milk."""
    skin = srgb("#E9B392")
    coat = spun([(0.3, 0, GOLD), (0.25, 0.7, GOLD), (0.23, 1.2, GOLD), (0.08, 1.36, GOLD)], 10)
    face = dot(0.017, INK).at(0.06, 0.02, 0.152).both_sides() + blob(0.12, WHITE).at(0, -0.12, 0.08)
    hat = spun(
        [(0, 0.07, GOLD), (0.27, 0.04, GOLD), (0.16, 0.12, GOLD), (0.12, 0.22, GOLD), (0, 0.24, GOLD)], 10
    )
    arm = hose([(-0.2, 1.15, 0), (-0.45, 1.3, 0.05), (-0.5, 1.65, 0.1)], 0.065, GOLD, sides=6)
    milk = spun(
        [(0, 0, WHITE), (0.07, 0, WHITE), (0.07, 0.2, WHITE), (0.035, 0.29, HARBOUR), (0, 0.34, HARBOUR)], 8
    )
    hand = ball(0.07, skin).at(-0.5, 1.68, 0.1) + milk.at(-0.5, 1.7, 0.12)
    return coat + (ball(0.16, skin, 10, 5) + face + hat).at(y=1.5) + arm + hand


def _crossed(seconds: float) -> Pose:
    left = (1 - seconds / _CROSSING) ** 2
    (roll,) = through({0: (0,), 2: (4,), 4.5: (-3,), 7: (3,), 9.5: (-2,), _CROSSING: (0,)}, seconds)
    return {"hull": Move(turn(z=roll), Vector((0, 0, -45 * left)))}


def beam() -> Node:
    """It stands where the lamp does."""
    # One inside another, so that it fades outwards and along its length.
    cones = [[(0.06, 0.15), (width, 0.8 * far), (0, far)] for width, far in ((0.35, 9), (0.9, 20), (2, 36))]
    ray = join(lathe(cone, GLOW, 10, caps=False) for cone in cones).finished("beam")
    ray = ray.turned(x=84).front_and_back()
    flame = Node("flame", ball(0.17, GLOW, 10, 6).finished("lamp"), [light((0, 0, 0), 1)], (0, FLAME, 0))
    rays = Node("rays", ray, position=(0, FLAME, 0), extras={"spin": [0.0, 0.5, 0.0]})
    return Node("beam", children=[flame, rays], extras={"solid": False, "shadow": False})


RECIPES = [quay, dinghy, beam]
