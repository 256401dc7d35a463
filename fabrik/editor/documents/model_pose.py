"""One model, looked at by itself: its nodes, and where they are as a clip plays or its parts move apart."""

from functools import cached_property

import numpy as np
from attrs import frozen

from fabrik.content.models.model import Model, ModelNode
from fabrik.editor.documents.picking import first_triangle
from fabrik.editor.documents.world_transforms import Array
from fabrik.game.repair.bench_builder import explosion


@frozen(eq=False)
class NodeRow:
    node: ModelNode
    number: int  # in the rig
    depth: int
    kind: str  # part, mesh, group, bone or point
    triangles: int  # with those below it


class ModelPose:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.clip: str | None = None
        self.seconds = 0.0
        self.spread = 0.0  # from whole, at 0, to fully exploded, at 1

    @cached_property
    def rows(self) -> list[NodeRow]:
        """Every node, with each parent before its children, which is the rig's order too."""
        model, rows = self.model, []
        parts = {part.mesh or part for part in model.parts}
        for number, node in enumerate(model.root.walk()[1:]):
            triangles = sum(len(each.mesh.triangles) for each in node.walk() if each.mesh)
            if (node.mesh or node) in parts:
                kind = "part"
            elif number in model.rig.bones:
                kind = "bone"
            else:
                kind = "mesh" if node.mesh else "group" if triangles else "point"
            rows.append(NodeRow(node, number, len(model.rig.lineage(number)) - 1, kind, triangles))
        return rows

    @property
    def length(self) -> float:
        """Of the clip."""
        return self.model.rig.animations[self.clip].seconds if self.clip else 0.0

    def placed(self) -> Array:
        """Each node's matrix in the model's space, by the clip alone."""
        rig = self.model.rig
        return (
            rig.placed(rig.posed([(rig.animations[self.clip], self.seconds)])) if self.clip else rig.at_rest
        )

    def offsets(self) -> Array:
        """How far the explosion has taken each node."""
        return self._directions * self.spread if self.spread else np.zeros((len(self.model.rig.names), 3))

    def origins(self) -> Array:
        return np.asarray(self.placed()[:, :3, 3] + self.offsets())

    def pick(self, origin: Array, direction: Array) -> NodeRow | None:
        """The first that a ray in the model's space meets. A skin is met where it rests."""
        back = self.model.rig.at_rest @ np.linalg.pinv(self.placed())
        offsets, met = self.offsets(), {}
        for row in self.rows:
            matrix = back[row.number]
            if row.node.mesh and (along := matrix[:3, :3] @ direction).any():
                start = matrix[:3, :3] @ (origin - offsets[row.number]) + matrix[:3, 3]
                met[row] = first_triangle(row.node.mesh, start, along)
        return min((row for row in met if met[row] < np.inf), key=met.__getitem__, default=None)

    @cached_property
    def _directions(self) -> Array:
        """Those of a repair's explosion, by a length that suits the model's size."""
        model, directions = self.model, np.zeros((len(self.rows), 3))
        reach = float(np.linalg.norm(np.ptp(model.mesh.bounds, axis=0))) / 2.5
        numbers = {row.node.mesh or row.node: row.number for row in self.rows}
        ways = {piece.name: np.array(piece.direction.xyz) for piece in explosion(model, [], [], np.eye(3))}
        longest = max(float(np.linalg.norm(way)) for way in ways.values()) or 1.0
        for part in model.parts:
            directions[model.rig.families[numbers[part.mesh or part]]] = ways[part.name] * reach / longest
        return directions
