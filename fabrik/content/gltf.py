"""From a glTF file to a model."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from fabrik.content import gltf_materials
from fabrik.content.accessors import DAMAGE, Accessors
from fabrik.content.gltf_document import Document
from fabrik.content.gltf_materials import Materials
from fabrik.content.gltf_rig import RigReader
from fabrik.content.mesh import Mesh, joined, unit
from fabrik.content.model import Model, ModelNode, number_in
from fabrik.problems import refusal
from fabrik.textfiles import read_bytes, read_text

Matrix = NDArray[np.float64]

_UNDERSTOOD = {"KHR_mesh_quantization", *gltf_materials.EXTENSIONS}
_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_NEXT, _LAST = [1, 2, 0], [2, 0, 1]


def read_model(file: Path, name: str) -> Model:
    data = read_bytes(file)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pygltflib warns of every chunk that it does not know
            binary = data[:4] == b"glTF"
            gltf = Document.load_from_bytes(data) if binary else Document.from_json(read_text(file))
        if needed := ", ".join(sorted(set(gltf.extensionsRequired or ()) - _UNDERSTOOD)):
            raise refusal("bad-value", file, 1, f"the model needs {needed}. Export it again without that.")
        if not gltf.scenes:
            raise ValueError("it has no scene")
        materials, default = Materials(Accessors(gltf, file.parent), file), gltf.scenes[gltf.scene or 0]
        nodes = RigReader(materials.accessors, default, moves=bool(gltf.skins or gltf.animations))
        model = Model(name, _scene(default, nodes, materials, _extras(default)), rig=nodes.rig())
        if not model.parts:
            raise ValueError("its scene has nothing to draw")
        simpler = {number_in(_extras(scene), "from"): scene for scene in gltf.scenes if scene is not default}
        far = []
        for metres in filter(None, sorted(simpler)):
            nodes = RigReader(materials.accessors, simpler[metres], moves=False)
            far.append((metres, _scene(simpler[metres], nodes, materials, model.extras).whole_mesh()))
        return evolve(model, far=tuple(far))
    except DAMAGE as error:
        raise refusal(
            "syntax", file, 1, f"this is not a sound glTF 2.0 model ({error}). Export it again."
        ) from None


def _scene(scene: Any, nodes: RigReader, materials: Materials, extras: dict[str, Any]) -> ModelNode:
    gltf = materials.accessors.gltf

    def meshes_of(index: int) -> Iterator[Mesh]:
        matrix, joint = nodes.bind(index)
        for primitive in filter(_is_surface, gltf.meshes[gltf.nodes[index].mesh].primitives):
            mesh = _mesh(primitive, matrix, materials)
            if joint is not None:
                mesh = evolve(mesh, influences=nodes.influences(index, primitive, joint, len(mesh.positions)))
            yield mesh.faceted() if primitive.attributes.NORMAL is None else mesh

    def node_at(index: int, inherited: dict[str, Any]) -> ModelNode:
        node = gltf.nodes[index]
        inherited = inherited | _extras(node)
        mesh = joined(() if node.mesh is None else meshes_of(index))
        children = tuple(node_at(child, inherited) for child in node.children or ())
        drawn = _with_traits(mesh, inherited) if len(mesh.triangles) else None
        origin = tuple(nodes.matrix(index)[:3, 3].tolist())
        return ModelNode(nodes.name(index), origin, drawn, children, _extras(node))

    return ModelNode("", children=tuple(node_at(i, extras) for i in scene.nodes), extras=_extras(scene))


def _with_traits(mesh: Mesh, extras: dict[str, Any]) -> Mesh:
    water, crop, sway = bool(extras.get("water")), bool(extras.get("crop")), number_in(extras, "sway")
    if not (water or crop or sway):
        return mesh
    foot = max(mesh.bounds[0][1], 0.0)  # roots stay where they are
    return evolve(
        mesh,
        materials=tuple(
            evolve(each, water=water, crop=crop, sway=sway, foot=foot) for each in mesh.materials
        ),
    )


def _extras(owner: Any) -> dict[str, Any]:
    return owner.extras if isinstance(owner.extras, dict) else {}


def _is_surface(primitive: Any) -> bool:
    return primitive.mode in (None, _TRIANGLES, _STRIP, _FAN) and primitive.attributes.POSITION is not None


def _mesh(primitive: Any, matrix: Matrix, materials: Materials) -> Mesh:
    accessors, attributes, basis = materials.accessors, primitive.attributes, matrix[:3, :3]
    positions = (accessors.read(attributes.POSITION) @ basis.T + matrix[:3, 3]).astype(np.float32)
    if not np.isfinite(positions).all():
        raise ValueError("a position is not a finite number")
    indices = (
        np.arange(len(positions)) if primitive.indices is None else accessors.read(primitive.indices)[:, 0]
    )
    triangles = _triangles(indices.astype(np.uint32), primitive.mode)
    if triangles.size and triangles.max() >= len(positions):
        raise ValueError("a triangle names a vertex that does not exist")
    # Unlike the inverse, these still turn normals where a scale is zero.
    cofactors = (
        basis[_NEXT][:, _NEXT] * basis[_LAST][:, _LAST] - basis[_NEXT][:, _LAST] * basis[_LAST][:, _NEXT]
    )
    if cofactors[0] @ basis[0] < 0:  # mirrored
        triangles, cofactors = triangles[:, ::-1], -cofactors

    material, base_colour, uvs = materials.of(primitive)
    colours = np.empty((len(positions), 4), np.float32)
    colours[:] = base_colour
    if attributes.COLOR_0 is not None:
        given = accessors.read(attributes.COLOR_0)
        colours[:, : given.shape[1]] *= given
    mesh = Mesh(positions, positions, colours, triangles, materials=(material,))
    if uvs is not None:
        mesh = evolve(mesh, uvs=uvs.astype(np.float32).reshape(len(positions), 2))
    if attributes.NORMAL is None:
        return mesh
    return evolve(
        mesh, normals=unit(accessors.read(attributes.NORMAL) @ cofactors.T).reshape(positions.shape)
    )


def _triangles(indices: NDArray[np.uint32], mode: int | None) -> NDArray[np.uint32]:
    at = np.arange(max(len(indices) - 2, 0))
    if mode == _STRIP:
        return np.asarray(indices[np.stack([at, at + 1 + at % 2, at + 2 - at % 2], axis=1)])
    if mode == _FAN:
        return np.asarray(indices[np.stack([at + 1, at + 2, at * 0], axis=1)])
    return indices[: len(indices) // 3 * 3].reshape(-1, 3)
