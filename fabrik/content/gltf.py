"""From a glTF file to a model."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from attrs import evolve
from numpy.typing import NDArray
from pygltflib import Scene

from fabrik.content import draco, gltf_materials
from fabrik.content.accessors import DAMAGE, Accessors, scaled
from fabrik.content.finishes import Finishes
from fabrik.content.gltf_document import TooLarge, read_document
from fabrik.content.gltf_materials import Materials
from fabrik.content.gltf_rig import RigReader
from fabrik.content.gltf_size import check_size
from fabrik.content.gltf_surface import Surface, is_surface
from fabrik.content.mesh import Mesh, joined, unit
from fabrik.content.model import Model, ModelNode, number_in
from fabrik.problems import refusal

Matrix = NDArray[np.float64]

_UNDERSTOOD = {"KHR_mesh_quantization", draco.EXTENSION, *gltf_materials.EXTENSIONS}
_NEXT, _LAST = [1, 2, 0], [2, 0, 1]


def read_model(file: Path, name: str, finishes: Finishes = ()) -> Model:
    try:
        with np.errstate(all="ignore"):  # what is not finite is refused
            return _model(file, name, finishes)
    except TooLarge as error:
        raise refusal("too-large", file, 1, f"the model has {error}. Simplify or split it.") from None
    except DAMAGE as error:
        raise refusal(
            "syntax", file, 1, f"this is not a sound glTF 2.0 model ({error}). Export it again."
        ) from None


def _model(file: Path, name: str, finishes: Finishes) -> Model:
    gltf = read_document(file)
    if needed := ", ".join(sorted(set(gltf.extensionsRequired or ()) - _UNDERSTOOD)):
        raise refusal("bad-value", file, 1, f"the model needs {needed}. Export it again without that.")
    accessors, default = Accessors(gltf, file), _default_scene(gltf)
    simpler = {number_in(_extras(scene), "from"): scene for scene in gltf.scenes if scene is not default}
    simpler.pop(0, None)
    check_size(accessors, [default, *simpler.values()])

    @cache
    def surfaces_of(mesh: int) -> list[Surface]:
        return [Surface(accessors, each) for each in filter(is_surface, gltf.meshes[mesh].primitives)]

    materials, nodes = (
        Materials(accessors, {each.material: each for each in finishes}),
        RigReader(accessors, default, moves=bool(gltf.skins or gltf.animations)),
    )
    model = Model(name, _scene(default, nodes, materials, surfaces_of, _extras(default)), rig=nodes.rig())
    if not model.parts:
        raise ValueError("its scene has nothing to draw")
    far = []
    for metres in sorted(simpler):
        nodes = RigReader(accessors, simpler[metres], moves=False)
        far.append(
            (metres, _scene(simpler[metres], nodes, materials, surfaces_of, model.extras).whole_mesh())
        )
    return evolve(model, far=tuple(far), finishes=tuple(materials.found.values()))


def _default_scene(gltf: Any) -> Any:
    """If none is marked, the first that has a node. With no scene at all, every node that has no parent."""
    if gltf.scenes and gltf.scene is not None:
        return gltf.scenes[gltf.scene]
    if gltf.scenes:
        return next((scene for scene in gltf.scenes if scene.nodes), gltf.scenes[0])
    children = {child for node in gltf.nodes for child in node.children or ()}
    return Scene(nodes=[index for index in range(len(gltf.nodes)) if index not in children])


def _scene(
    scene: Any,
    nodes: RigReader,
    materials: Materials,
    surfaces_of: Callable[[int], list[Surface]],
    extras: dict[str, Any],
) -> ModelNode:
    gltf = materials.accessors.gltf

    def meshes_of(index: int) -> Iterator[Mesh]:
        node, (matrix, joint) = gltf.nodes[index], nodes.bind(index)
        weights = node.weights or gltf.meshes[node.mesh].weights or []
        for surface in surfaces_of(node.mesh):
            mesh = _mesh(surface, matrix, weights, materials)
            if joint is not None:
                mesh = evolve(mesh, influences=nodes.influences(index, surface, joint, len(mesh.positions)))
            yield mesh.faceted() if mesh.normals is mesh.positions else mesh

    def node_at(index: int, inherited: dict[str, Any]) -> ModelNode:
        node = gltf.nodes[index]
        inherited = inherited | _traits(_extras(node))
        mesh = joined(() if node.mesh is None else meshes_of(index))
        children = tuple(node_at(child, inherited) for child in node.children or ())
        drawn = _with_traits(mesh, inherited) if len(mesh.triangles) else None
        origin = tuple(nodes.matrix(index)[:3, 3].tolist())
        return ModelNode(nodes.name(index), origin, drawn, children, _extras(node))

    tops = tuple(node_at(index, _traits(extras)) for index in scene.nodes or ())
    return ModelNode("", children=tops, extras=_extras(scene))


def _traits(extras: dict[str, Any]) -> dict[str, Any]:
    """The custom properties that a node's children inherit."""
    return {key: extras[key] for key in ("water", "crop", "sway") if key in extras}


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


def _mesh(surface: Surface, matrix: Matrix, weights: list[float], materials: Materials) -> Mesh:
    """Where it has no normals, its positions stand in their place."""
    basis, triangles = matrix[:3, :3], surface.triangles
    positions = (np.asarray(surface.morphed("POSITION", weights)) @ basis.T + matrix[:3, 3]).astype(
        np.float32
    )
    if not np.abs(positions).max(initial=0) < 1e9:
        raise ValueError("a position is not a finite number under a thousand million")
    # Unlike the inverse, these still turn normals where a scale is zero.
    cofactors = (
        basis[_NEXT][:, _NEXT] * basis[_LAST][:, _LAST] - basis[_NEXT][:, _LAST] * basis[_LAST][:, _NEXT]
    )
    if cofactors[0] @ basis[0] < 0:  # mirrored
        triangles, cofactors = triangles[:, ::-1], -cofactors

    material, base_colour, uvs = materials.of(surface)
    colours = np.empty((len(positions), 4), np.float32)
    colours[:] = base_colour
    if (given := surface.read("COLOR_0", 3, 4)) is not None:
        colours[:, : given.shape[1]] *= scaled(given)
    mesh = Mesh(positions, positions, _finite(colours), triangles, materials=(material,))
    if uvs is not None:
        mesh = evolve(mesh, uvs=_finite(uvs.astype(np.float32)))
    normals = surface.morphed("NORMAL", weights)
    return mesh if normals is None else evolve(mesh, normals=_finite(unit(normals @ cofactors.T)))


def _finite(values: NDArray[np.float32]) -> NDArray[np.float32]:
    """Exporters leave NaN at the corners of faces that have no area, where it would spread in a shader."""
    return values if np.isfinite(values).all() else np.nan_to_num(values, posinf=0, neginf=0)
