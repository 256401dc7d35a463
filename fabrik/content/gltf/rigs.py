"""A glTF scene's nodes, skins and animations, read into a rig."""

import re
from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.content.gltf.accessors import Accessors
from fabrik.content.gltf.document import IndexedList
from fabrik.content.gltf.primitives import Primitive
from fabrik.content.models.animation import Animation, AnimationTrack, Interpolation
from fabrik.content.models.poses import COLUMNS, ROTATION, Array, matrices_of, normalised, row_of
from fabrik.content.models.rig import Rig
from fabrik.text_encoding import composed

_COST_OF_A_JOINT, _COST_OF_A_KEY = 200, 12  # in numbers, by the memory that each takes
_VALUES_TO_A_KEY = {"STEP": 1, "LINEAR": 1, "CUBICSPLINE": 3}
_SAME = np.eye(4)


class RigReader:
    """Meshes are stored in the model's space, so this also says where each one goes and what it follows."""

    def __init__(self, accessors: Accessors, scene: Any, *, moves: bool) -> None:
        self.scene, self._accessors, self._gltf, self._moves = scene, accessors, accessors.gltf, moves
        self._numbers: dict[int, int] = {}  # from the file's order to one with parents first
        self._parents: list[int] = []
        self._placed: list[Array] = []
        self._rows: list[Any] = []
        self._joints: list[int] = []
        self._binds: list[Array] = []
        self._bones: set[int] = set()
        for index in scene.nodes or ():
            self._add(index, -1)

    def name(self, index: int) -> str:
        return name_or(self._gltf.nodes[index].name, f"node_{index}")

    def matrix(self, index: int) -> Array:
        return self._placed[self._numbers[index]]

    def bind(self, index: int) -> tuple[Array, int | None]:
        """The matrix that takes a node's mesh to the model's space and, if it can move, its first joint."""
        node, first = self._gltf.nodes[index], len(self._joints)
        if not self._moves:
            return self.matrix(index), None
        joints, inverses = [self._numbers[index]], np.eye(4)[None]
        if node.skin is not None:  # a skin is where its bones are, whatever its own node says
            skin = self._gltf.skins[node.skin]
            self._accessors.spend(len(skin.joints) * _COST_OF_A_JOINT)
            if not skin.joints or not self._numbers.keys() >= set(skin.joints):
                raise ValueError("a skin's joints are not all in its scene")
            joints = [self._numbers[joint] for joint in skin.joints]
            inverses = np.tile(inverses, (len(joints), 1, 1))
            if skin.inverseBindMatrices is not None:
                read = _finite(self._accessors.read(skin.inverseBindMatrices)[: len(joints)])
                inverses[:] = read.reshape(len(joints), 4, 4).transpose(0, 2, 1)
            self._bones.update(joints)
        matrix = self._placed[joints[0]] @ inverses[0]
        self._joints += joints
        self._binds += list(inverses @ np.linalg.pinv(matrix))
        return matrix, first

    def influences(self, index: int, surface: Primitive, first: int, count: int) -> NDArray[np.float32]:
        """For each vertex, its four strongest joints and then their weights."""
        influences = np.zeros((count, 8), np.float32)
        sets = [at for at in range(4) if f"JOINTS_{at}" in surface.primitive.attributes]
        influences[:, :4], influences[:, 4] = first, 1
        if self._gltf.nodes[index].skin is not None and sets:
            joints, weights = (
                _finite(np.hstack([np.asarray(surface.read(f"{kind}_{at}", 4)) for at in sets]))
                for kind in ("JOINTS", "WEIGHTS")
            )
            strongest = np.argsort(-weights, axis=1, kind="stable")[:, :4]
            joints, weights = (np.take_along_axis(each, strongest, 1) for each in (joints, weights.clip(0)))
            joints = np.where(weights > 0, joints + first, first)
            if joints.max(initial=0) >= len(self._joints) or joints.min(initial=first) < first:
                raise ValueError("a vertex names a joint that its skin does not have")
            influences[:] = np.hstack([joints, weights / weights.sum(axis=1, keepdims=True).clip(1e-20)])
        return influences

    def rig(self) -> Rig:
        animations: dict[str, Animation] = {}
        for at, animation in enumerate(self._gltf.animations or ()):
            animations.setdefault(name_or(animation.name, f"clip_{at}"), self._animation(animation))
        return Rig(
            tuple(map(self.name, self._numbers)),
            tuple(self._parents),
            np.array(self._rows, float).reshape(-1, 10),
            animations,
            frozenset(self._bones),
            np.array(self._joints, np.intp),
            np.array(self._binds).reshape(-1, 4, 4),
        )

    def _add(self, index: int, parent: int) -> None:
        node, number = self._gltf.nodes[index], len(self._numbers)
        if node.matrix:
            matrix = _finite(np.array(node.matrix)).reshape(4, 4).T
            row = row_of(matrix)
        else:
            row = _row(node)
            matrix = matrices_of(row[None])[0] if node.translation or node.rotation or node.scale else _SAME
        self._numbers[index] = number
        self._parents.append(parent)
        self._rows.append(row)
        self._placed.append(matrix if parent < 0 else self._placed[parent] @ matrix)
        if not np.abs(self._placed[-1]).max() < 1e9:
            raise ValueError(f"the transform of node {index} is not finite, or is over a thousand million")
        for child in node.children or ():
            self._add(child, number)

    def _animation(self, animation: Any) -> Animation:
        """Morph targets, and nodes outside the scene, are left out. They still count towards its length."""
        groups: dict[tuple[int, Interpolation, str], dict[int, int]] = defaultdict(dict)
        samplers = IndexedList(animation.samplers or ())
        for channel in animation.channels or ():
            sampler, (node, path) = samplers[channel.sampler], target_of(channel)
            outputs = groups[sampler.input, sampler.interpolation or "LINEAR", path]
            if path in COLUMNS and node in self._numbers:
                outputs[self._numbers[node]] = sampler.output
        tracks, seconds = [], 0.0
        for (keys, interpolation, path), outputs in groups.items():
            if interpolation not in _VALUES_TO_A_KEY:
                raise ValueError(f"glTF has no interpolation {interpolation}")
            counts = sum(map(self._accessors.count, (keys, *outputs.values())))
            self._accessors.spend(counts * _COST_OF_A_KEY)
            times = _finite(self._accessors.read(keys))[:, 0].tolist()
            if not times or times != sorted(times):
                raise ValueError(f"the times of the clip '{animation.name}' do not rise")
            seconds = max(seconds, times[-1])
            if outputs:
                columns = COLUMNS[path]
                values = _finite(np.stack([self._accessors.read(each) for each in outputs.values()], axis=1))
                expected = len(times) * _VALUES_TO_A_KEY[interpolation], columns.stop - columns.start
                if values.shape[::2] != expected:
                    raise ValueError(f"the clip '{animation.name}' has not one value for each of its times")
                if path == "rotation" and interpolation != "CUBICSPLINE":
                    values = normalised(values)
                tracks.append(AnimationTrack(np.array(list(outputs)), columns, interpolation, times, values))
        return Animation(seconds, tuple(tracks))


def target_of(channel: Any) -> tuple[Any, str]:
    """The node that it changes, and which property."""
    pointer = (channel.target.extensions or {}).get("KHR_animation_pointer", {}).get("pointer", "")
    if found := re.fullmatch(r"/nodes/(\d+)/(\w+)", pointer):
        return int(found[1]), found[2]
    return channel.target.node, channel.target.path


def _row(node: Any) -> Array:
    parts = node.translation or (0, 0, 0), node.rotation or (0, 0, 0, 1), node.scale or (1, 1, 1)
    if tuple(map(len, parts)) != (3, 4, 3):
        raise ValueError("a translation, a rotation or a scale has too few numbers, or too many")
    row = np.array([number for part in parts for number in part], float)
    if abs(row[ROTATION] @ row[ROTATION] - 1) > 1e-5:  # as when it is rounded by hand
        row[ROTATION] = normalised(row[ROTATION]) if row[ROTATION].any() else (0, 0, 0, 1)
    return row


def name_or(written: object, otherwise: str) -> str:
    return otherwise if written in (None, "") else composed(str(written).encode(errors="replace").decode())


def _finite(values: NDArray[Any]) -> Array:
    numbers = values.astype(np.float64)
    if not np.isfinite(numbers).all():
        raise ValueError("a transform, a weight or a time is not a finite number")
    return numbers
