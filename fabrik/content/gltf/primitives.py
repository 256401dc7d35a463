"""A glTF primitive's triangles, and the vertices that they use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.content.gltf.accessors import Accessors, scaled

DRACO = "KHR_draco_mesh_compression"

_TRIANGLES, _STRIP, _FAN = 4, 5, 6


def is_surface(primitive: Any) -> bool:
    """Points and lines are not drawn."""
    if primitive.mode not in (None, *range(7)):
        raise ValueError(f"glTF has no mode {primitive.mode}")
    has_positions = isinstance(primitive.attributes, dict) and "POSITION" in primitive.attributes
    return primitive.mode in (None, _TRIANGLES, _STRIP, _FAN) and has_positions


def stated_triangles(accessors: Accessors, primitive: Any) -> int:
    """Without reading any."""
    vertices = accessors.count(primitive.attributes["POSITION"])
    count = vertices if primitive.indices is None else accessors.count(primitive.indices)
    return max(count - 2, 0) if primitive.mode in (_STRIP, _FAN) else count // 3


class Primitive:
    def __init__(self, accessors: Accessors, primitive: Any) -> None:
        self.primitive, self._accessors = primitive, accessors
        self._decoded: dict[str, NDArray[Any]] = {}
        stored, extensions = accessors.gltf.accessors[primitive.attributes["POSITION"]], primitive.extensions
        mode, indices = primitive.mode, None
        if extensions and stored.bufferView is None and not stored.sparse:  # or there is a plain copy too
            if DRACO not in extensions:
                raise ValueError(f"it needs {', '.join(extensions)}")
            (indices, self._decoded), mode = _from_draco(accessors, primitive), _TRIANGLES
        elif primitive.indices is not None:
            indices = accessors.read(primitive.indices)
        self._count = len(self._stored("POSITION"))
        if indices is not None and (indices.dtype.kind == "f" or indices.shape[1] != 1):
            raise ValueError("its indices are not single whole numbers")
        triangles = _triangles(np.arange(self._count) if indices is None else indices[:, 0], mode)
        if triangles.size and not 0 <= triangles.min() <= triangles.max() < self._count:
            raise ValueError("a triangle names a vertex that does not exist")
        self._used, self.triangles = _compacted(triangles.astype(np.uint32), self._count)

    def read(self, name: str, *widths: int) -> NDArray[Any] | None:
        """An attribute of each vertex, if it has that."""
        if self.primitive.attributes.get(name) is None:
            return None
        return self._of_those_used(self._stored(name), name, widths)

    def morphed(self, name: str, weights: list[float]) -> NDArray[Any] | None:
        """With its morph targets at the weights at which it rests."""
        values = self.read(name, 3)
        for target, weight in zip(self.primitive.targets or (), weights, strict=False):
            if weight and values is not None and name in target:
                self._accessors.spend(values.size)
                moves = self._of_those_used(self._accessors.read(target[name]), name, (3,))
                values = values + moves * float(weight)
        return values

    def _stored(self, name: str) -> NDArray[Any]:
        if name in self._decoded:
            return self._decoded[name]
        return self._accessors.read(self.primitive.attributes[name])

    def _of_those_used(self, values: NDArray[Any], name: str, widths: tuple[int, ...]) -> NDArray[Any]:
        if len(values) != self._count or values.shape[1] not in widths:
            raise ValueError(f"{name} has not {widths[0]} numbers for each vertex")
        return np.asarray(values[self._used])


def _from_draco(accessors: Accessors, primitive: Any) -> tuple[NDArray[Any], dict[str, NDArray[Any]]]:
    """A primitive's indices, and its compressed attributes by their names."""
    import DracoPy  # here, since few models need it

    extension, attributes = primitive.extensions[DRACO], {}
    data = bytes(accessors.viewed(extension["bufferView"]))
    try:
        mesh = DracoPy.decode(data)
        faces = np.asarray(mesh.faces)
    except Exception as error:  # it has several kinds, and a cloud of points has no faces
        raise ValueError(f"its Draco data cannot be decoded: {error}") from None
    for name in sorted(extension["attributes"].keys() & primitive.attributes.keys()):
        attribute = mesh.get_attribute_by_unique_id(extension["attributes"][name])
        if attribute is None or attribute["data"] is None:
            raise ValueError(f"its Draco data has no {name}")
        values = np.asarray(attribute["data"])
        accessors.spend(values.size)
        accessor = accessors.gltf.accessors[primitive.attributes[name]]
        attributes[name] = scaled(values) if accessor.normalized else values
    return faces.reshape(-1, 1).astype(np.uint32), attributes


def _triangles(indices: NDArray[Any], mode: int | None) -> NDArray[Any]:
    if mode not in (_STRIP, _FAN):
        return indices[: len(indices) // 3 * 3].reshape(-1, 3)
    at = np.arange(max(len(indices) - 2, 0))
    corners = [at, at + 1 + at % 2, at + 2 - at % 2] if mode == _STRIP else [at + 1, at + 2, at * 0]
    return np.asarray(indices[np.stack(corners, axis=1)])


def _compacted(triangles: NDArray[np.uint32], count: int) -> tuple[Any, NDArray[np.uint32]]:
    """Several primitives may share one list of vertices, and another's must not widen its bounds."""
    if triangles.size >= count:
        seen = np.zeros(count, bool)
        seen[triangles] = True
        if seen.all():
            return slice(None), triangles
    used, renumbered = np.unique(triangles, return_inverse=True)
    return used, renumbered.astype(np.uint32).reshape(-1, 3)
