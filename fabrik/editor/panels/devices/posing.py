"""A device's model as props, with its covers open and the chosen control part of the way."""

from functools import cached_property

import numpy as np
from attrs import evolve

from fabrik.content.models.model import Model
from fabrik.editor.documents.devices.preview import mount_with
from fabrik.editor.documents.devices.selection import DeviceSelection
from fabrik.editor.documents.model_pose import NodeRow
from fabrik.editor.documents.picking import first_triangle
from fabrik.editor.documents.world_transforms import Array
from fabrik.editor.panels.model_stage import stage_matrix
from fabrik.game.controls.mount import Mount
from fabrik.view.scene.device_props import matrix_of_mount
from fabrik.view.scene.prop import Prop


class DevicePose:
    """Its matrices are from the model's space to the stage's."""

    def __init__(self, selection: DeviceSelection, model: Model) -> None:
        self._rows, families = selection.rows, model.rig.families
        self.matrices = np.tile(stage_matrix(model), (len(self._rows), 1, 1))
        self.opacities = np.ones(len(self._rows))
        self.mount: Mount | None = None  # of the chosen control,
        self.carrier = stage_matrix(model)  # and the matrix of what carries that
        for row in selection.hidden:
            self.opacities[families[row.number]] = 0
        for use in selection.reading.outline.other_uses():
            if use.key == "damage" and use.node in selection.named and use.node != selection.node:
                self.opacities[families[selection.named[use.node].number]] = 0
        if layout := selection.layout:
            chosen, opened = selection.control, selection.open_covers
            for mover in layout.movers.values():
                if mover.name not in selection.named:  # the scene itself
                    continue
                number = selection.named[mover.name].number
                for control in map(layout.device.controls.__getitem__, mover.controls):
                    mount, value = layout.mounts[control.name], control.value_of(control.free)
                    if chosen and chosen.name == control.name:
                        mount, value = mount_with(layout, model, chosen), selection.value
                        self.mount, self.carrier = mount, self.matrices[number].copy()
                    elif control.name not in opened:
                        continue
                    elif control.comes_off:
                        self.opacities[families[number]] = 0
                    self.matrices[families[number]] @= matrix_of_mount(mount, value)
                    self.opacities[families[number]] *= 1 - value**1.5 * (control.gesture == "rub")
        lit = set(families[selection.named[selection.node].number].tolist()) if selection.node else set()
        self.props = [
            evolve(prop, glow=0.25, outlined=True) if row.number in lit else prop
            for row in self._rows
            if row.node.mesh and (opacity := self.opacities[row.number])
            for prop in [Prop(row.node.mesh, self.matrices[row.number, :3], opacity=float(opacity))]
        ]
        self._families = families

    def pick(self, eye: Array, ray: Array) -> tuple[NodeRow | None, float]:
        """The first node in sight that a ray on the stage meets, and after how many lengths of the ray."""
        rows, back, boxes = self._solids
        origins, directions = back[:, :3] @ (*eye, 1), back[:, :3, :3] @ ray
        walls = (boxes - origins[:, None]) / np.where(np.abs(directions) < 1e-12, 1e-12, directions)[:, None]
        entries, exits = walls.min(axis=1).max(axis=1), walls.max(axis=1).min(axis=1)
        first, nearest = None, np.inf
        for at in np.argsort(entries).tolist():
            mesh, is_crossed = rows[at].node.mesh, entries[at] <= min(exits[at] + 1e-6, nearest)
            if (
                mesh
                and is_crossed
                and (distance := first_triangle(mesh, origins[at], directions[at])) < nearest
            ):
                first, nearest = rows[at], distance
        return first, nearest

    @cached_property
    def _solids(self) -> tuple[list[NodeRow], Array, Array]:
        """The nodes that are drawn, with the inverse of each one's matrix, and its bounds."""
        rows = [
            it
            for it in self._rows
            if it.node.mesh and len(it.node.mesh.triangles) and self.opacities[it.number]
        ]
        boxes = np.array([row.node.mesh.bounds for row in rows if row.node.mesh]).reshape(-1, 2, 3)
        return rows, np.linalg.inv(self.matrices[[row.number for row in rows]]), boxes

    def ends_of(self, rows: list[NodeRow]) -> Array:
        """The lowest and highest corners of a box on the stage, round some nodes and all below them."""
        points = [self.origin_of(row)[None] for row in rows if not row.triangles]
        for each in (self._rows[number] for row in rows for number in self._families[row.number]):
            if each.node.mesh:
                corners = np.array(np.meshgrid(*np.transpose(each.node.mesh.bounds))).reshape(3, -1).T
                points.append(carried(self.matrices[each.number], corners))
        every = np.concatenate(points)
        return np.array([every.min(axis=0), every.max(axis=0)])

    def origin_of(self, row: NodeRow) -> Array:
        return carried(self.matrices[row.number], np.array(row.node.origin))


def carried(matrix: Array, points: Array) -> Array:
    return np.asarray(points @ matrix[:3, :3].T + matrix[:3, 3])
