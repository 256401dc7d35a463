"""People who are further off, made cheap: simpler meshes that still follow the skeleton, and kept poses."""

from typing import Any

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from fabrik.content.caches import content_cache
from fabrik.content.models.mesh import Mesh, unit
from fabrik.content.models.model import Model
from fabrik.content.models.poses import SCALE, Array
from fabrik.content.models.rig import Rig
from fabrik.game.bodies import Body, Scene, draw
from fabrik.game.bodies.body import Motion
from fabrik.game.bodies.drawn import Drawn
from fabrik.game.bodies.root_motion import travel_in
from fabrik.view.scene.gaze import HEAD

FAR = 10.0  # metres, before a preset's `detail`

_LEVELS = ((28.0, 0.09), (FAR, 0.06))  # from so many metres, the vertices in a cell of this side become one
_SHADOWS_SOONER, _SHADOWS_COARSER = 3.5, 1.35
_SHADES = 5  # of red, green and blue, that are told apart
_POSES = 30  # in a second


def mesh_at(model: Model, metres: float, *, shadow: bool = False) -> Mesh:
    metres *= _SHADOWS_SOONER if shadow else 1
    cell = next((cell for start, cell in _LEVELS if metres >= start), None)
    if cell is None or model.mesh.influences is None:
        return model.mesh
    return _simpler(model, cell * (_SHADOWS_COARSER if shadow else 1), shadow)


def drawn_afar(body: Body, scene: Scene, model: Model, scale: float) -> Drawn | None:
    """With the nearest of its clip's kept poses. None for a body that does more than loop one clip."""
    if len(body.motions) > 1 or body.motion.interaction:
        return None
    rig, clip = model.rig, body.motion.name
    poses = max(round(travel_in(rig, clip).seconds * _POSES), 1)
    kept, number = _kept_poses(rig, clip), round(body.motion.seconds * _POSES) % poses
    if number not in kept:
        still = Body(motions=[Motion(clip, seconds=number / _POSES)])
        kept[number] = draw(still, scene, model.name, lambda *_: None).placed.astype(np.float32)
    return Drawn(rig, body.place.matrix() * (scale, scale, scale, 1), kept[number].astype(float))


@content_cache(32)
def _kept_poses(rig: Rig, clip: str) -> dict[int, NDArray[np.float32]]:
    return {}


@content_cache(256)
def _simpler(model: Model, cell: float, shadow: bool) -> Mesh:
    """Vertices are merged only with those of the same bone. Colours stay apart, except in a shadow."""
    mesh = model.mesh
    assert mesh.influences is not None
    bones = mesh.influences[np.arange(len(mesh.positions)), mesh.influences[:, 4:].argmax(axis=1)].astype(int)
    corners = np.floor(mesh.positions * _fineness(model.rig, shadow)[bones, None] / cell)
    _, cells = _groups(bones, corners)
    marks = () if shadow else (np.sqrt(mesh.colours[:, :3]) * _SHADES // 1, mesh.made_of, mesh.uvs * 32 // 1)
    firsts, merged = _groups(cells, *marks)
    a, b, c = cells[mesh.triangles].T
    joined = evolve(
        mesh,
        positions=_means(mesh.positions, cells).astype(np.float32),
        normals=unit(_means(mesh.normals, merged)),
        influences=mesh.influences[np.unique(cells, return_index=True)[1][cells]],
    )
    return joined.only(firsts[merged[mesh.triangles[(a != b) & (b != c) & (c != a)]]])


def _fineness(rig: Rig, shadow: bool) -> Array:
    """For each joint. A face needs smaller cells, and so does a prop, which rests shrunk and is thin."""
    grown = np.ones(len(rig.names))
    for track in (track for clip in rig.animations.values() for track in clip.tracks):
        if track.columns == SCALE:
            grown[track.nodes] = np.maximum(grown[track.nodes], track.values.max(axis=(0, 2)))
    grown[grown > 2] *= 2.5
    if HEAD in rig.numbers and not shadow:
        grown[rig.numbers[HEAD]] *= 2.2
    return grown[rig.joints]


def _groups(*columns: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Of the vertices that agree in every column: the first of each group, and each vertex's group."""
    _, firsts, groups = np.unique(np.column_stack(columns), axis=0, return_index=True, return_inverse=True)
    return firsts, groups.ravel()


def _means(values: NDArray[Any], groups: NDArray[Any]) -> Array:
    """For each vertex, that of its group."""
    means = np.stack([np.bincount(groups, axis) / np.bincount(groups) for axis in values.T], axis=1)
    return np.asarray(means[groups])
