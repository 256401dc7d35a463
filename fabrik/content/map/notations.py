"""Vectors, rotations and matrices as other tools write them in JSON. One that is ambiguous is refused."""

import math
from collections.abc import Iterable
from types import ModuleType
from typing import Any

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from fabrik.content.json_file import Json, Triple
from fabrik.content.models.poses import matrices_of

_ROUNDING = 0.02  # how far from its true length, or from square, a rotation that was typed may be


def rotation_matrix(angles: Iterable[Any], maths: ModuleType = math) -> NDArray[np.float64]:
    """Of three Euler angles or, with numpy for `maths`, of three arrays of them."""
    (sx, cx), (sy, cy), (sz, cz) = ((maths.sin(angle), maths.cos(angle)) for angle in angles)
    first = [cy * cz, -cy * sz, sy]
    second = [cx * sz + sx * sy * cz, cx * cz - sx * sy * sz, -sx * cy]
    third = [sx * sz - cx * sy * cz, sx * cz + cx * sy * sz, cx * cy]
    return np.array([first, second, third])


def vector_of(written: Json) -> Triple:
    """[x, y, z], or an object with those keys, which is on the ground if it has no y."""
    if not isinstance(written.value, dict):
        return written.triple()
    axes = _named(written)
    if not axes.keys() >= {"x", "z"}:
        raise written.expected("three numbers, as [x, y, z], where y is up")
    return axes["x"].number(), axes["y"].number() if "y" in axes else 0.0, axes["z"].number()


def scale_of(written: Json) -> Triple:
    """One number is for all three axes."""
    if type(written.value) in (int, float):
        return written.number(), written.number(), written.number()
    if isinstance(written.value, dict) and "y" not in _named(written):
        raise written.expected("three numbers, as [x, y, z]")
    return vector_of(written)


def rotation_of(written: Json) -> Triple:
    """Euler angles, with or without three.js's order after them, or a quaternion."""
    value = written.value
    if isinstance(value, dict):
        named = _named(written)
        if "w" in named:
            return quaternion_of(written)
        angles, order = vector_of(written), named["order"].value if "order" in named else "XYZ"
        if max(map(abs, angles)) > math.tau + _ROUNDING:
            raise written.expected("radians and not degrees, as [x, y, z]")
    elif isinstance(value, list) and len(value) == 4:
        if not isinstance(order := value[3], str):
            return quaternion_of(written)
        angles = evolve(written, value=value[:3]).triple()
    else:
        return written.triple()
    if order != "XYZ" and sum(map(bool, angles)) > 1:
        raise written.expected("Euler angles in the order XYZ, or a quaternion as [x, y, z, w]")
    return angles


def quaternion_of(written: Json) -> Triple:
    """As Euler angles. In a list w is last, as in glTF and three.js."""
    named = _named(written) if isinstance(written.value, dict) else {}
    parts = written.items() if isinstance(written.value, list) else [named[k] for k in "xyzw" if k in named]
    numbers = [part.number() for part in parts]
    if len(numbers) != 4 or abs((length := math.hypot(*numbers)) - 1) > _ROUNDING:
        raise written.expected("a quaternion of length 1, as [x, y, z, w]")
    pose = np.array([[0, 0, 0, *(number / length for number in numbers), 1, 1, 1]])
    return _angles(matrices_of(pose)[0, :3, :3])


def matrix_of(written: Json) -> tuple[Triple, Triple, Triple]:
    """Its position, rotation and scale. A mirror image is a negative scale along X."""
    matrix = np.array(_columns(written)).T
    scale = np.linalg.norm(matrix[:3, :3], axis=0) * (-1 if np.linalg.det(matrix[:3, :3]) < 0 else 1, 1, 1)
    rotation = matrix[:3, :3] / np.where(scale, scale, 1)
    if np.abs(rotation.T @ rotation - np.eye(3)).max() > _ROUNDING:
        raise written.expected("a 'position', a 'rotation' and a 'scale': this one shears or flattens")
    return tuple(matrix[:3, 3].tolist()), _angles(rotation), tuple(scale.tolist())


def _columns(written: Json) -> list[list[float]]:
    """Sixteen numbers go by columns. Four lists may be rows, which shows by where the position is."""
    listed = written["elements"] if isinstance(written.value, dict) else written
    items = listed.items() if isinstance(listed.value, list) else []
    nested = len(items) == 4 and all(isinstance(each.value, list) and len(each.value) == 4 for each in items)
    numbers = [each.number() for item in items for each in (item.items() if nested else [item])]
    if len(numbers) == 16:
        ways = [[numbers[at : at + 4] for at in range(0, 16, 4)], [numbers[at::4] for at in range(4)]]
        allowed = ways if nested else ways[:1]
        sound = [way for way in allowed if math.dist([each[3] for each in way], (0, 0, 0, 1)) < 1e-4]
        if sound and sound[0] == sound[-1]:
            return sound[0]
    raise written.expected("one list of 16 numbers, column by column, which ends in x, y, z, 1")


def _angles(rotation: NDArray[np.float64]) -> Triple:
    """Of the Euler angles that give a rotation, those that tilt least: a turn about Y stays only that."""
    a, b, c = rotation.T
    level = math.hypot(a[0], b[0])
    x, y, z = math.atan2(-c[1], c[2]), math.atan2(c[0], level), math.atan2(-b[0], a[0])
    if level < 1e-6:  # X and Z are then one axis
        x, z = math.atan2(b[2], b[1]), 0.0
    elif abs(x) + abs(z) > math.pi:
        x, y, z = (math.remainder(angle + math.pi, math.tau) for angle in (x, -y, z))
    return x + 0.0, y + 0.0, z + 0.0


def _named(written: Json) -> dict[str, Json]:
    """three.js writes `_x`, and others `X`."""
    return {key.lstrip("_").lower(): written[key] for key in written.value}
