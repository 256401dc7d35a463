"""What carries a point of a model along, apart from its clips: a node that spins, and a repair."""

import math

import numpy as np
from attrs import frozen

from fabrik.content.caches import content_cache
from fabrik.content.map.reader import MapNode
from fabrik.content.models.material import Material
from fabrik.content.models.model import Model, ModelNode, triple_in
from fabrik.content.models.poses import Array
from fabrik.game.bodies import Place
from fabrik.game.geometry import Vec
from fabrik.game.level.vehicle_shape import matrix_of
from fabrik.game.repair.bench import Bench
from fabrik.game.repair.tilts import matrix_of_tilt
from fabrik.game.world import World

LAP = 3600.0  # seconds after which the shaders' clock starts again, while a float still holds it finely


@frozen
class Fixing:
    """What a point is fixed to."""

    names: tuple[str, ...] = ()  # its own, and those of the nodes above it
    spinning: ModelNode | None = None
    material: Material | None = None  # of the nearest mesh above it, which says how the wind moves it


@frozen
class Apart:
    """An object that a repair has exploded or turned."""

    bench: Bench
    spread: float
    turn: float

    def shift(self, fixing: Fixing) -> Place:
        """From where a point rests to where it is, in the world. One that is in no piece only turns."""
        bench, pieces = self.bench, {piece.name: piece for piece in self.bench.pieces}
        piece = next((pieces[name] for name in fixing.names if name in pieces), None)
        outward = piece.direction.raised(bench.rise) * self.spread if piece else Vec()
        return Place(bench.origin, self.turn).then(Place(outward - bench.origin))


def apart_of(benches: dict[str, Bench], world: World, key: str) -> Apart | None:
    for name, repair in world.repairs.items():
        if (repair.spread or repair.turn) and benches[name].key == key:
            return Apart(benches[name], repair.spread, repair.turn)
    return None


@content_cache(64)
def fixing_of(model: Model, point: str) -> Fixing:
    lineage = _lineage(model.root, point)
    return Fixing(
        tuple(node.name for node in lineage),
        next((node for node in lineage if triple_in(node.extras, "spin")), None),
        next((node.mesh.materials[0] for node in lineage if node.mesh), None),
    )


def _lineage(node: ModelNode, name: str) -> list[ModelNode]:
    if node.name == name:
        return [node]
    return next(([*found, node] for child in node.children if (found := _lineage(child, name))), [])


def spin_of(node: ModelNode, placement: MapNode, seconds: float) -> Array:
    """A node's turn in its model's space, as shaders/placed.glsl has it."""
    rates, spin = Vec(*triple_in(node.extras, "spin") or (0, 0, 0)), np.eye(4)
    if speed := rates.length:
        angle = (speed * (seconds % LAP) + float(matrix_of(placement)[0] @ (*node.origin, 1))) % math.tau
        spin[:3, :3] = matrix_of_tilt(rates * (angle / speed))
        spin[:3, 3] = node.origin - spin[:3, :3] @ node.origin
    return spin


def point_in(model: Model, placement: MapNode, placed: Array, name: str, seconds: float | None) -> Array:
    """Its matrix in the posed model's space. With no `seconds`, nothing spins."""
    number, node = model.rig.numbers[name], fixing_of(model, name).spinning
    if node is None or seconds is None:
        return np.asarray(placed[number])
    rest = model.rig.at_rest[number]  # a mesh is spun where it rests, and then posed
    return np.asarray(placed[number] @ np.linalg.pinv(rest) @ spin_of(node, placement, seconds) @ rest)
