"""A glTF node whose mesh is drawn at many places."""

from typing import Any

import numpy as np
from attrs import evolve

from fabrik.content.gltf.accessors import Accessors, scaled
from fabrik.content.models.mesh import Mesh
from fabrik.content.models.poses import COLUMNS, ROTATION, Array, matrices_of, normalised

EXTENSION = "EXT_mesh_gpu_instancing"

_COLOUR = "_COLOR_0"  # as three.js writes it


def instance_count(accessors: Accessors, node: Any) -> int | None:
    """Without reading any. None for an ordinary node."""
    counts = set(map(accessors.count, _attributes(node).values()))
    if len(counts) > 1:
        raise ValueError("a node's instances have not all the same attributes")
    return counts.pop() if counts else None


def instanced(accessors: Accessors, node: Any, mesh: Mesh, matrix: Array, count: int) -> Mesh:
    """`mesh` is in its node's own space, and `matrix` takes that to the model's."""
    attributes, pose = _attributes(node), np.tile([0.0, 0, 0, 0, 0, 0, 1, 1, 1, 1], (count, 1))
    for name, columns in COLUMNS.items():
        if name.upper() in attributes:
            pose[:, columns] = accessors.read(attributes[name.upper()]).reshape(pose[:, columns].shape)
    pose[~pose[:, ROTATION].any(axis=1), ROTATION] = 0, 0, 0, 1
    pose[:, ROTATION] = normalised(pose[:, ROTATION])
    every = mesh.repeated(matrix @ matrices_of(pose))
    if not np.abs(every.positions).max(initial=0) < 1e9:
        raise ValueError("an instance's position is not a finite number under a thousand million")
    if _COLOUR in attributes:
        tints = np.ones((count, 4), np.float32)
        tints[:, :3] = np.nan_to_num(scaled(accessors.read(attributes[_COLOUR]))[:, :3])
        every = evolve(every, colours=every.colours * tints.repeat(len(mesh.positions), axis=0))
    return every


def _attributes(node: Any) -> dict[str, int]:
    return dict((node.extensions or {}).get(EXTENSION, {}).get("attributes", {}))
