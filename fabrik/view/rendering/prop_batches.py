"""A picture's props, as commands to draw."""

import math
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from attrs import evolve

from fabrik.content.models.material import Texture
from fabrik.content.models.mesh import Mesh, unit
from fabrik.view.camera import Camera, frustum_planes
from fabrik.view.gpu.geometry import ROW, SKINNED_VERTEX
from fabrik.view.gpu.textures import GpuTexture
from fabrik.view.palette import Colour
from fabrik.view.rendering.gpu_meshes import DrawList, MeshPool, Rows
from fabrik.view.rendering.lod import clustered, lumps_of, points_of
from fabrik.view.rendering.value_slots import ValueSlots
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.prop import Prop

_NO_BEAM = -1e4
_FIRST_JOINT = 18  # its place in a row
_NEAR = 8.0  # metres within which a prop keeps all its triangles
_LIGHT = 100  # triangles, under which it always does
_SWELLING = 0.3  # metres by which an outline or the wind may take a prop out of its bounds


class PropBatches(NamedTuple):
    plain: DrawList | None
    outlined: DrawList | None
    hulls: DrawList | None  # of those that are outlined
    ghosts: DrawList | None  # of missing parts
    shadows: DrawList | None


class PropBatcher:
    def __init__(self, slots: ValueSlots, detail: float) -> None:
        self._detail = detail
        self._simpler: dict[tuple[Mesh, float], Mesh] = {}
        self._shapes = MeshPool(slots, SKINNED_VERTEX)
        self._numbers: dict[tuple[Mesh, bool, Colour, bool], int] = {}
        self._spheres: dict[Mesh, tuple[float, ...]] = {}
        self._skinning = GpuTexture((3, 1))

    @property
    def textures(self) -> set[Texture]:
        materials = (material for mesh in self._spheres for material in mesh.materials)
        return {texture for each in materials for texture in (each.texture, each.glow_texture) if texture}

    def draws(self, picture: Picture, camera: Camera, *, culled: bool = True) -> PropBatches:
        props, eye = list(picture.props.values()), camera.eye
        drawn = [*props, *(shadow.prop for shadow in picture.shadows)]
        rows = self._rows(drawn)
        away, seen = self._survey(drawn, rows, camera)
        cells = self._cells(rows, away, camera)
        if picture.shadows:
            rows[len(props) :, 12:16] = [shadow.ground for shadow in picture.shadows]

        def of(chosen: list[int], *, hull: bool = False) -> DrawList | None:
            if not chosen:
                return None
            shapes = [self._shape(drawn[index], hull, cells[index]) for index in chosen]
            return self._shapes.draws(np.array(shapes), rows[chosen], away[chosen], eye.xyz)

        solid = [at for at, prop in enumerate(props) if prop.opacity == 1 and (seen[at] or not culled)]
        outlined = [index for index in solid if props[index].outlined]
        return PropBatches(
            of([index for index in solid if not props[index].outlined]),
            of(outlined),
            of(outlined, hull=True),
            of([index for index, prop in enumerate(props) if prop.opacity < 1]),
            of(list(range(len(props), len(rows)))),
        )

    def _survey(self, props: list[Prop], rows: Rows, camera: Camera) -> tuple[Rows, list[bool]]:
        """Each one's distance, and whether it is in view, which one with joints always may be.

        The near are drawn first, since in a close-up they hide most of the others.
        """
        for mesh in (prop.mesh for prop in props if prop.mesh not in self._spheres):
            self._spheres[mesh] = (*np.mean(mesh.bounds, axis=0).tolist(), 1.0, math.dist(*mesh.bounds) / 2)
        spheres = np.array([self._spheres[prop.mesh] for prop in props], np.float32).reshape(-1, 5)
        matrices, planes = rows[:, :12].reshape(-1, 3, 4), frustum_planes(camera.matrix)
        middles = (matrices @ spheres[:, :4, None])[:, :, 0]
        radii = spheres[:, 4] * np.linalg.norm(matrices[:, :, :3], axis=(1, 2)) + _SWELLING
        seen = ((middles @ planes[:, :3].T + planes[:, 3]).min(axis=1) > -radii) | (
            rows[:, _FIRST_JOINT] >= 0
        )
        return np.linalg.norm(middles - np.array(camera.eye.xyz, np.float32), axis=1), seen.tolist()

    def _rows(self, props: list[Prop]) -> Rows:
        """It also hands the GPU every joint, once for all the props that share it."""
        skins = {id(prop.skinning): prop.skinning for prop in props if prop.skinning is not None}
        firsts = dict(zip(skins, accumulate(map(len, skins.values()), initial=0), strict=False))
        if skins:
            self._skinning.hold(np.concatenate(list(skins.values()), dtype=np.float32))
        self._skinning.bind("skinning")
        rows = np.empty((len(props), ROW), np.float32)
        if props:
            rows[:, :12] = np.concatenate([prop.matrix for prop in props]).reshape(-1, 12)
            rows[:, 12:] = [
                (
                    *(*prop.tint, prop.glow, prop.unlit, prop.opacity),
                    -1 if prop.mesh.influences is None else firsts.get(id(prop.skinning), -1),
                    _NO_BEAM if prop.scan_height is None else prop.scan_height,
                )
                for prop in props
            ]
        return rows

    def _cells(self, rows: Rows, away: Rows, camera: Camera) -> list[float]:
        """For each, a power of two that is about a pixel long in its own units, or 0 if it is near."""
        scales = np.linalg.norm(rows[:, :12].reshape(-1, 3, 4)[:, :, :3], axis=1).max(axis=1)
        pixels = np.maximum(away, _NEAR) / (camera.focal * self._detail * np.maximum(scales, 1e-6))
        cells: list[float] = (np.exp2(np.floor(np.log2(pixels))) * (away > _NEAR)).tolist()
        return cells

    def _simplified(self, mesh: Mesh, cell: float) -> Mesh:
        if not cell or mesh.influences is not None or len(mesh.triangles) < _LIGHT:
            return mesh
        if (mesh, cell) not in self._simpler:
            simpler = clustered(mesh, cell, lumps_of(mesh))
            is_worth_it = 0 < len(simpler.triangles) < 0.8 * len(mesh.triangles)
            self._simpler[mesh, cell] = simpler if is_worth_it else mesh
        return self._simpler[mesh, cell]

    def _shape(self, prop: Prop, hull: bool, cell: float) -> int:
        mesh = prop.mesh if prop.outlined else self._simplified(prop.mesh, cell)
        if (key := (mesh, prop.mirrored, prop.dye, hull)) not in self._numbers:
            mesh = evolve(mesh, colours=mesh.colours * np.array([*prop.dye, 1], np.float32))
            self._numbers[key] = self._shapes.add(_rounded(mesh) if hull else mesh, mirrored=prop.mirrored)
        return self._numbers[key]


def _rounded(mesh: Mesh) -> Mesh:
    """With one normal for the vertices at each point, so that it swells without cracking along its edges."""
    points = points_of(mesh)
    sums = np.stack([np.bincount(points, axis) for axis in mesh.normals.T], axis=1)
    return evolve(mesh, normals=unit(sums)[points])
