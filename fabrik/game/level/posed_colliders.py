"""Where a model is solid while clips hold it in a pose."""

import math
from collections.abc import Iterable

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from fabrik.content.caches import content_cache
from fabrik.content.models.mesh import Mesh, joined
from fabrik.content.models.model import Model
from fabrik.content.models.poses import Array
from fabrik.content.models.rig import Rig
from fabrik.game.level.colliders import prism_of, solid_lumps
from fabrik.game.world import Layer

Pose = tuple[Layer, ...]

_MOMENTS = 10  # a second, at which colliders follow a clip
_STILL = 0.1  # metres by which a piece may move and keep its collider
_SPECK = 0.02  # metres. What is smaller at rest, such as a stowed rope, never becomes solid.
_LEANING_OVER, _DUCK = 1.95, 0.25  # metres under which a moved piece is too low to pass, and is made lower


@content_cache(16)
def posed(rig: Rig, layers: Pose) -> Array:
    """Each node's matrix in the model's space."""
    return rig.placed(rig.posed((rig.borrowed(rig, layer.clip), layer.seconds) for layer in layers))


def pose_of(model: Model, layers: Iterable[Layer]) -> Pose:
    """As its colliders have it. It is empty where they are as at rest."""
    pose = tuple(Layer(each.clip, math.ceil(each.seconds * _MOMENTS - 0.01) / _MOMENTS) for each in layers)
    return pose if pose and _has_moved(model, pose) else ()


def name_of(pose: Pose) -> str:
    return f"{pose[-1].clip}@{pose[-1].seconds:g}" if pose else ""


@content_cache(128)
def prisms_in(model: Model, pose: Pose) -> list[NDArray[np.float64]]:
    """What moves as one, in each lump, has a prism. One that has moved has another above the head."""
    motions, prisms = _motions(model, pose), []
    for pieces in _pieces(model):
        groups: dict[bytes, list[Mesh]] = {}
        for joint, mesh in pieces.items():
            motion = motions[joint]
            if _moves(mesh, motion):
                moved = evolve(mesh, positions=mesh.positions @ motion[:, :3].T + motion[:, 3])
                groups.setdefault((motion.round(3) + 0.0).tobytes(), []).append(moved)
            else:
                groups.setdefault(b"", []).append(mesh)
        for key, meshes in groups.items():
            prisms += _leaning(joined(meshes)) if key else [prism_of(joined(meshes))]
    return [each for each in prisms if each is not None]


def _leaning(mesh: Mesh) -> list[NDArray[np.float64] | None]:
    low, high = mesh.bounds
    if math.dist(low, high) < _SPECK:
        return []
    above = prism_of(mesh, math.inf) if high[1] > _LEANING_OVER else None
    if above is not None:
        above[:, 1] = above[:, 1].clip(_LEANING_OVER)
    below = prism_of(mesh, _LEANING_OVER)
    if below is not None:
        below[: len(below) // 2, 1] -= _DUCK  # or it would graze the eye
    return [below, above]


@content_cache(512)
def _has_moved(model: Model, pose: Pose) -> bool:
    pieces = [each for lump in _pieces(model) for each in lump.items()]
    return bool(pieces) and any(_moves(mesh, _motions(model, pose)[joint]) for joint, mesh in pieces)


@content_cache(4)
def _motions(model: Model, pose: Pose) -> Array:
    return model.rig.skinning(posed(model.rig, pose))


def _moves(mesh: Mesh, motion: Array) -> bool:
    corners = np.stack(np.meshgrid(*zip(*mesh.bounds, strict=True)), axis=-1).reshape(-1, 3)
    return bool(np.abs(corners @ motion[:, :3].T + motion[:, 3] - corners).max() > _STILL)


@content_cache(32)
def _pieces(model: Model) -> list[dict[int, Mesh]]:
    """Each solid lump's triangles, by the joint that they follow most."""
    lumps = []
    for mesh in solid_lumps(model):
        if mesh.influences is not None:
            followed = mesh.influences[mesh.triangles[:, 0]]
            joints = followed[np.arange(len(followed)), followed[:, 4:].argmax(axis=1)].astype(int)
            pieces = {
                joint: mesh.only(mesh.triangles[joints == joint]) for joint in np.unique(joints).tolist()
            }
            lumps.append({joint: each for joint, each in pieces.items() if math.dist(*each.bounds) > _SPECK})
    return lumps
