"""The leaf of a gate, where it is when the gate is shut."""

from fabrik.game.geometry import Blocker, Vec
from fabrik.game.level.town import Town
from fabrik.game.level.vehicle_shape import matrix_of

LEAF = "leaf"  # its model's part


def leaf_of(town: Town, name: str) -> Blocker:
    node = town.named[name][0]
    model = town.models[node.name]
    part = model.node(LEAF)
    low, high = (part.whole_mesh() if part else model.mesh).bounds
    left, right = (
        Vec(*(matrix_of(node) @ (x, 0, (low[2] + high[2]) / 2, 1))[:3].tolist()) for x in (low[0], high[0])
    )
    return Blocker(node.key, left, right, 0.2, 3.0, wall=True)


def is_in_front(town: Town, leaf: Blocker, x: float, z: float) -> bool:
    offset = Vec(x, 0.0, z) - leaf.start.towards(leaf.end, 0.5)
    return offset.turned(-town.named[leaf.key][0].yaw).z >= 0
