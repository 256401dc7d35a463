"""From a glTF file to a model."""

import struct
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.content.accessors import Accessors
from fabrik.content.gltf_document import Document
from fabrik.content.model import Mesh, Model, ModelNode, faceted, joined, unit
from fabrik.problems import refusal
from fabrik.textfiles import composed, read_bytes, read_text

Matrix = NDArray[np.float64]

_UNDERSTOOD = {"KHR_mesh_quantization"}
_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OSError, RecursionError, struct.error)


def read_model(file: Path, name: str) -> Model:
    data = read_bytes(file)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pygltflib warns of every chunk that it does not know
            binary = data[:4] == b"glTF"
            gltf = Document.load_from_bytes(data) if binary else Document.from_json(read_text(file))
        if needed := ", ".join(sorted(set(gltf.extensionsRequired or ()) - _UNDERSTOOD)):
            raise refusal("bad-value", file, 1, f"the model needs {needed}. Export it again without that.")
        clips = tuple(composed(each.name or f"clip_{at}") for at, each in enumerate(gltf.animations or ()))
        model = Model(name, _scene(gltf, Accessors(gltf, file.parent)), clips=clips)
        if not model.parts:
            raise ValueError("its scene has nothing to draw")
        return model
    except _DAMAGE as error:
        raise refusal(
            "syntax", file, 1, f"this is not a sound glTF 2.0 model ({error}). Export it again."
        ) from None


def _scene(gltf: Any, accessors: Accessors) -> ModelNode:
    seen: set[int] = set()

    def node_at(index: int, parent: Matrix) -> ModelNode:
        if index in seen:
            raise ValueError(f"node {index} has two parents")
        seen.add(index)
        node = gltf.nodes[index]
        matrix = parent @ _local_matrix(node)
        primitives = [] if node.mesh is None else gltf.meshes[node.mesh].primitives
        mesh = joined(
            _mesh(primitive, matrix, accessors) for primitive in primitives if _is_surface(primitive)
        )
        children = tuple(node_at(child, matrix) for child in node.children or ())
        name, origin = composed(node.name or f"node_{index}"), tuple(matrix[:3, 3].tolist())
        return ModelNode(name, origin, mesh if len(mesh.triangles) else None, children, _extras(node))

    if not gltf.scenes:
        raise ValueError("it has no scene")
    scene = gltf.scenes[gltf.scene or 0]
    return ModelNode("", children=tuple(node_at(i, np.eye(4)) for i in scene.nodes), extras=_extras(scene))


def _extras(owner: Any) -> dict[str, Any]:
    return owner.extras if isinstance(owner.extras, dict) else {}


def _is_surface(primitive: Any) -> bool:
    return primitive.mode in (None, _TRIANGLES, _STRIP, _FAN) and primitive.attributes.POSITION is not None


def _local_matrix(node: Any) -> Matrix:
    if node.matrix:
        return np.array(node.matrix, np.float64).reshape(4, 4).T
    x, y, z, w = node.rotation or (0, 0, 0, 1)
    rotation = [
        [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
        [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
        [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
    ]
    matrix = np.eye(4)
    matrix[:3, :3] = np.array(rotation) * (node.scale or 1)
    matrix[:3, 3] = node.translation or 0
    return matrix


def _mesh(primitive: Any, matrix: Matrix, accessors: Accessors) -> Mesh:
    attributes, basis = primitive.attributes, matrix[:3, :3]
    positions = (accessors.read(attributes.POSITION) @ basis.T + matrix[:3, 3]).astype(np.float32)
    if not np.isfinite(positions).all():
        raise ValueError("a position is not a finite number")
    indices = (
        np.arange(len(positions)) if primitive.indices is None else accessors.read(primitive.indices)[:, 0]
    )
    triangles = _triangles(indices.astype(np.uint32), primitive.mode)
    if triangles.size and triangles.max() >= len(positions):
        raise ValueError("a triangle names a vertex that does not exist")
    mirrored = np.linalg.det(basis) < 0
    if mirrored:
        triangles = triangles[:, ::-1]

    colours = np.ones_like(positions)
    if attributes.COLOR_0 is not None:
        colours *= accessors.read(attributes.COLOR_0)[:, :3]
    material = None if primitive.material is None else accessors.gltf.materials[primitive.material]
    if material and material.pbrMetallicRoughness and material.pbrMetallicRoughness.baseColorFactor:
        colours *= material.pbrMetallicRoughness.baseColorFactor[:3]

    if attributes.NORMAL is None:
        return faceted(positions[triangles.ravel()], colours[triangles.ravel()])
    normals = unit(accessors.read(attributes.NORMAL) @ np.linalg.pinv(basis)).reshape(positions.shape)
    return Mesh(positions, normals, colours, triangles)


def _triangles(indices: NDArray[np.uint32], mode: int | None) -> NDArray[np.uint32]:
    at = np.arange(max(len(indices) - 2, 0))
    if mode == _STRIP:
        return indices[np.stack([at, at + 1 + at % 2, at + 2 - at % 2], axis=1)]
    if mode == _FAN:
        return indices[np.stack([at + 1, at + 2, at * 0], axis=1)]
    return indices[: len(indices) // 3 * 3].reshape(-1, 3)
