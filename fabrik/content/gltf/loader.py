"""From a glTF file to a model."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from attrs import evolve
from pygltflib import Scene

from fabrik.content.gltf.accessors import DAMAGE, Accessors, scaled
from fabrik.content.gltf.document import TooLarge, read_gltf
from fabrik.content.gltf.extensions import VISIBILITY, check_extensions, omissions_in
from fabrik.content.gltf.instances import instance_count, instanced
from fabrik.content.gltf.materials import Materials
from fabrik.content.gltf.primitives import Primitive, is_surface
from fabrik.content.gltf.rigs import RigReader
from fabrik.content.gltf.size import check_size
from fabrik.content.models.material_overrides import MaterialOverrides
from fabrik.content.models.mesh import Floats, Mesh, joined, unit
from fabrik.content.models.model import Model, ModelNode, number_in
from fabrik.content.models.named_values import wilts_without
from fabrik.content.models.poses import Array
from fabrik.problems import refusal

Extras = dict[str, Any]  # custom properties
SurfacesOf = Callable[[int], list[Primitive]]  # a mesh's


def read_model(file: Path, name: str, overrides: MaterialOverrides = ()) -> Model:
    try:
        with np.errstate(all="ignore"):  # what is not finite is refused
            return _model(file, name, overrides)
    except TooLarge as error:
        raise refusal("too-large", file, 1, f"the model has {error}. Simplify or split it.") from None
    except DAMAGE as error:
        remark = f"this is not a sound glTF 2.0 model ({error}). Export it again."
        raise refusal("syntax", file, 1, remark) from None


def _model(file: Path, name: str, overrides: MaterialOverrides) -> Model:
    gltf = read_gltf(file)
    check_extensions(gltf, file)
    accessors, default = Accessors(gltf, file), _default_scene(gltf)
    simpler = {number_in(_extras(scene), "from"): scene for scene in gltf.scenes if scene is not default}
    simpler.pop(0, None)
    check_size(accessors, [default, *simpler.values()])

    @cache
    def surfaces_of(mesh: int) -> list[Primitive]:
        return [Primitive(accessors, each) for each in filter(is_surface, gltf.meshes[mesh].primitives)]

    materials = Materials(accessors, {each.material: each for each in overrides})
    nodes = RigReader(accessors, default, moves=bool(gltf.skins or gltf.animations))
    model = Model(name, _scene(nodes, materials, surfaces_of, _extras(default)), rig=nodes.rig())
    if not model.parts:
        raise ValueError("its scene has nothing to draw")
    far = []
    for metres in sorted(simpler):
        nodes = RigReader(accessors, simpler[metres], moves=False)
        far.append((metres, _scene(nodes, materials, surfaces_of, model.extras).whole_mesh()))
    values, omissions = tuple(materials.found.values()), tuple(omissions_in(gltf, file))
    return evolve(model, far=tuple(far), material_values=values, omissions=omissions)


def _default_scene(gltf: Any) -> Any:
    """If none is marked, the first that has a node. With no scene at all, every node that has no parent."""
    if gltf.scenes and gltf.scene is not None:
        return gltf.scenes[gltf.scene]
    if gltf.scenes:
        return next((scene for scene in gltf.scenes if scene.nodes), gltf.scenes[0])
    children = {child for node in gltf.nodes for child in node.children or ()}
    return Scene(nodes=[index for index in range(len(gltf.nodes)) if index not in children])


def _scene(nodes: RigReader, materials: Materials, surfaces_of: SurfacesOf, extras: Extras) -> ModelNode:
    accessors, gltf = materials.accessors, materials.accessors.gltf

    def mesh_at(index: int, count: int | None) -> Mesh:
        node, meshes = gltf.nodes[index], []
        matrix, joint = nodes.bind(index)
        weights = node.weights or gltf.meshes[node.mesh].weights or []
        for surface in surfaces_of(node.mesh):
            mesh = _mesh(surface, matrix if count is None else np.eye(4), weights, materials)
            if joint is not None:
                mesh = evolve(mesh, influences=nodes.influences(index, surface, joint, len(mesh.positions)))
            meshes.append(mesh.faceted() if mesh.normals is mesh.positions else mesh)
        return joined(meshes) if count is None else instanced(accessors, node, joined(meshes), matrix, count)

    def node_at(index: int, inherited: Extras, shown: bool = True) -> ModelNode:
        node = gltf.nodes[index]
        inherited, count = inherited | _traits(_extras(node)), instance_count(accessors, node)
        shown = shown and (node.extensions or {}).get(VISIBILITY, {}).get("visible", True)
        mesh = mesh_at(index, count) if shown and node.mesh is not None else joined(())
        children = tuple(node_at(child, inherited, shown) for child in node.children or ())
        drawn = _with_traits(mesh, inherited) if len(mesh.triangles) else None
        origin = tuple(nodes.matrix(index)[:3, 3].tolist())
        return ModelNode(nodes.name(index), origin, drawn, children, _extras(node), count or 1)

    tops = tuple(node_at(index, _traits(extras)) for index in nodes.scene.nodes or ())
    return ModelNode("", children=tops, extras=_extras(nodes.scene))


def _traits(extras: Extras) -> Extras:
    """The custom properties that a node's children inherit."""
    return {key: extras[key] for key in ("water", "crop", "wilts_without", "sway") if key in extras}


def _with_traits(mesh: Mesh, extras: Extras) -> Mesh:
    water, needs, sway = bool(extras.get("water")), wilts_without(extras), number_in(extras, "sway")
    if not (water or needs or sway or any(each.wilts_without for each in mesh.materials)):
        return mesh
    foot = max(mesh.bounds[0][1], 0.0)  # roots stay where they are
    materials = (
        evolve(each, water=water, wilts_without=each.wilts_without or needs, sway=sway, foot=foot)
        for each in mesh.materials
    )
    return evolve(mesh, materials=tuple(materials))


def _extras(owner: Any) -> Extras:
    return owner.extras if isinstance(owner.extras, dict) else {}


def _mesh(surface: Primitive, matrix: Array, weights: list[float], materials: Materials) -> Mesh:
    """Where it has no normals, its positions stand in their place."""
    basis, triangles = matrix[:3, :3], surface.triangles
    placed = np.asarray(surface.morphed("POSITION", weights)) @ basis.T + matrix[:3, 3]
    positions = placed.astype(np.float32)
    if not np.abs(positions).max(initial=0) < 1e9:
        raise ValueError("a position is not a finite number under a thousand million")
    # Unlike the inverse, these still turn normals where a scale is zero.
    cofactors = np.cross(basis[[1, 2, 0]], basis[[2, 0, 1]])
    if cofactors[0] @ basis[0] < 0:  # mirrored
        triangles, cofactors = triangles[:, ::-1], -cofactors

    material, base_colour, uvs = materials.of(surface)
    colours = np.empty((len(positions), 4), np.float32)
    colours[:] = base_colour
    if (given := surface.read("COLOR_0", 3, 4)) is not None:
        colours[:, : given.shape[1]] *= scaled(given)
    mesh = Mesh(positions, positions, _without_nan(colours), triangles, materials=(material,))
    if uvs is not None:
        mesh = evolve(mesh, uvs=_without_nan(uvs.astype(np.float32)))
    normals = surface.morphed("NORMAL", weights)
    return mesh if normals is None else evolve(mesh, normals=_without_nan(unit(normals @ cofactors.T)))


def _without_nan(values: Floats) -> Floats:
    """Exporters leave NaN at the corners of faces that have no area, where it would spread in a shader."""
    return values if np.isfinite(values).all() else np.nan_to_num(values, posinf=0, neginf=0)
