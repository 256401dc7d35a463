"""A pose is a row for each node: its translation, its rotation as a quaternion (x, y, z, w) and its scale."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

TRANSLATION, ROTATION, SCALE = slice(0, 3), slice(3, 7), slice(7, 10)
COLUMNS = {"translation": TRANSLATION, "rotation": ROTATION, "scale": SCALE}  # by glTF's names


def _rotation_table() -> Array:
    """Each entry of a rotation's matrix is a sum of products of two of its quaternion's numbers."""
    table = np.zeros((4, 4, 3, 3))
    table[3, 3] = np.eye(3)
    for i in range(3):
        j, k = (i + 1) % 3, (i + 2) % 3
        table[i, i] = -np.eye(3)
        table[i, i, i, i] = 1
        table[i, j, i, j] = table[i, j, j, i] = table[3, k, j, i] = 2
        table[3, k, i, j] = -2
    return table.reshape(16, 9)


_ROTATION = _rotation_table()


def matrices_of(pose: Array) -> Array:
    """n × 4 × 4, each from its node's space to its parent's."""
    turns = pose[:, ROTATION]
    rotations = ((turns[:, :, None] * turns[:, None, :]).reshape(-1, 16) @ _ROTATION).reshape(-1, 3, 3)
    matrices = np.zeros((len(pose), 4, 4))
    matrices[:, :3, :3] = rotations * pose[:, None, SCALE]
    matrices[:, :3, 3], matrices[:, 3, 3] = pose[:, TRANSLATION], 1
    return matrices


def row_of(matrix: Array) -> Array:
    """The nearest row to a matrix. A mirror image is a negative scale along X."""
    basis = matrix[:3, :3]
    scale = np.linalg.norm(basis, axis=0) * (-1 if np.linalg.det(basis) < 0 else 1, 1, 1)
    rotation = basis / np.where(scale, scale, 1)
    # The quaternion that agrees best with it is an eigenvector, which holds for a half turn too.
    agreement = (_ROTATION @ rotation.ravel()).reshape(4, 4)
    return np.concatenate([matrix[:3, 3], np.linalg.eigh(agreement + agreement.T)[1][:, -1], scale])


def normalised(turns: Array) -> Array:
    lengths = np.sqrt((turns * turns).sum(axis=-1, keepdims=True))
    return np.asarray(turns / np.maximum(lengths, 1e-20))


def slerp(start: Array, end: Array, share: float) -> Array:
    """Between rows of quaternions, by the shorter way and at a steady rate."""
    cosines: Any = (start * end).sum(axis=-1, keepdims=True)
    angles = np.arccos(np.minimum(np.abs(cosines), 1 - 1e-12))
    of_start, of_end = np.sin(angles * (1 - share)), np.copysign(np.sin(angles * share), cosines)
    return normalised(start * of_start + end * of_end)


def mixed(start: Array, end: Array, share: float) -> Array:
    pose = start + (end - start) * share
    pose[:, ROTATION] = slerp(start[:, ROTATION], end[:, ROTATION], share)
    return pose
