"""People's portraits, drawn from their models."""

import math

import numpy as np
from attrs import evolve

from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model
from fabrik.game.geometry import Vec
from fabrik.game.level.posed_colliders import posed
from fabrik.game.level.town import Town
from fabrik.game.world import Layer
from fabrik.view import palette
from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.notebook.paper import Paper
from fabrik.view.notebook.sketching import Sketcher, SketchShape, SketchView
from fabrik.view.palette import rgb
from fabrik.view.ui.area import Area

_SKY = rgb("#BFDFEF")
_HEAD = 0.22  # of the height of a model that has no bone of that name
_KEPT = 200
_IDLE = (Layer("idle"),)


class Portraits:
    def __init__(self, paper: Paper, sketcher: Sketcher, town: Town) -> None:
        self._paper, self._sketcher, self._town = paper, sketcher, town
        self._meshes: dict[Model, Mesh] = {}
        self._sheets: dict[tuple[str, tuple[int, int], float], Framebuffer] = {}

    def face(self, key: str, at: tuple[float, float], radius: float) -> None:
        area = Area(*at, 2 * radius, 2 * radius)
        self._paper.canvas.disc(at, radius + 1.5, palette.INK)
        self._paper.canvas.disc(at, radius, _SKY)
        self._paste(key, area, 1.2, radius)

    def photograph(self, key: str, area: Area) -> None:
        """Head and shoulders, taped to the page."""
        paper, inner = self._paper, area.inset(10)
        paper.box(area.moved(2 - 3j), palette.INK, 0.15, corner=4)
        paper.box(area, (1.0, 1.0, 1.0), corner=3)
        paper.box(inner, _SKY, corner=0)
        self._paste(key, inner, 2.1, 0)
        paper.canvas.box((area.x, area.top), (84, 24), palette.USABLE, 0.6, corner=1, angle=0.05)

    def _paste(self, key: str, area: Area, heads: float, corner: float) -> None:
        """The picture is so many `heads` high."""
        size = self._paper.pixels(area)
        if (key, size, heads) not in self._sheets and (
            placement := self._town.placement(self._town.key(key))
        ):
            model = self._town.model_of(placement)
            mesh = self._meshes.get(model) or self._meshes.setdefault(model, _standing(model))
            neck, top = _head_of(model, mesh)
            half = max(top - neck.y, 0.01) * heads / 2
            centre = neck.at_height(top - half * 0.88)
            view = SketchView(centre, math.pi + 0.3, -0.05, half * complex(size[0] / size[1], 1))
            self._sheets = self._sheets if len(self._sheets) < _KEPT else {}
            sheet = self._sheets[key, size, heads] = Framebuffer(size)
            self._sketcher.draw([SketchShape(mesh, np.eye(3, 4), tint=placement.tint)], view, sheet)
        if found := self._sheets.get((key, size, heads)):
            self._paper.paste(found, area, corner=corner)


def _standing(model: Model) -> Mesh:
    """As its clip `idle` begins, since it may rest with its arms out."""
    mesh, rig = model.mesh, model.rig
    if mesh.influences is None:
        return mesh
    joints = rig.skinning(posed(rig, _IDLE))[mesh.influences[:, :4].astype(int)]
    matrices = np.einsum("nj,njrc->nrc", mesh.influences[:, 4:], joints)
    positions, normals = (
        np.einsum("nrc,nc->nr", matrices[:, :, :3], it) for it in (mesh.positions, mesh.normals)
    )
    return evolve(mesh, positions=(positions + matrices[:, :, 3]).astype(np.float32), normals=normals)


def _head_of(model: Model, standing: Mesh) -> tuple[Vec, float]:
    """The middle of its foot, and the height of its top. A hat counts, and a fishing rod does not."""
    rig, points = model.rig, standing.positions
    heights = points[:, 1]
    is_head = heights >= heights.max(initial=0) * (1 - _HEAD)
    if "head" in rig.numbers and standing.influences is not None:
        bones = rig.joints[standing.influences[:, 0].astype(int)]
        is_head = np.isin(bones, rig.families[rig.numbers["head"]])
    head = points[is_head] if is_head.any() else points
    x, _, z = head.mean(axis=0).tolist()
    return Vec(x, float(head[:, 1].min()), z), float(head[:, 1].max())
