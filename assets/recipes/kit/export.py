"""Write a node tree as binary glTF, through Blender."""

import logging
from math import radians
from pathlib import Path

import bpy
from mathutils import Quaternion

from recipes.kit import rigging
from recipes.kit.nodes import Node
from recipes.kit.shape import Finish, Shape
from recipes.palette import srgb

SHINES = {
    "window": srgb("#FFC670"),
    "lamp": srgb("#FFEBB8"),
    "grow_light": srgb("#FF8FD8"),
    "beam": srgb("#FFEBB8"),
}
OPACITIES = {"glass": 0.38, "beam": 0.1}


def export(root: Node, path: Path) -> None:
    """The model is the default scene, and each of its simpler shapes is a scene of its own."""
    data, near = bpy.data, bpy.context.scene
    others = [scene for scene in data.scenes if scene != near]
    data.batch_remove(
        [*data.objects, *data.meshes, *data.curves, *data.materials, *data.armatures, *data.actions, *others]
    )
    near.name = "default"  # scenes are written in the order of their names
    top = _add(root, None, near)
    if root.bones:
        rigging.add_skeleton(top, root.bones)
    for clip in root.clips:
        rigging.add_clip(clip)
    for metres, simpler in sorted(root.far.items()):
        scene = data.scenes.new(f"from_{metres:g}_m")
        scene["from"] = float(metres)
        node = simpler if isinstance(simpler, Node) else Node(scene.name, simpler)
        _add(node, None, scene)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}")
    # The exporter tells of every primitive, and warns of a skin at the top, which is where glTF wants it.
    logging.disable(logging.WARNING if root.bones else logging.INFO)
    bpy.ops.export_scene.gltf(
        filepath=str(draft),
        export_format="GLB",
        export_yup=False,  # shapes are already in glTF's axes
        export_extras=True,
        export_vertex_color="ACTIVE",
        export_all_vertex_colors=False,
        export_texcoords=False,
        export_animations=bool(root.clips),
        export_force_sampling=False,  # so that a clip holds only what it moves, and clips can be combined
        export_anim_single_armature=False,
    )
    draft.replace(path)


def _add(node: Node, parent: bpy.types.Object | None, scene: bpy.types.Scene) -> bpy.types.Object:
    thing = bpy.data.objects.new(node.name, None if node.shape is None else bpy.data.meshes.new(node.name))
    if node.shape:
        _fill(thing, node.shape, node.crease)
    thing.rotation_mode = "QUATERNION"
    thing.rotation_quaternion = Quaternion((0, 1, 0), radians(node.yaw)) @ Quaternion(
        (1, 0, 0), radians(node.tip)
    )
    thing.scale = (node.size,) * 3
    thing.parent, thing.location = parent, node.position
    for key, value in node.extras.items():
        thing[key] = value
    scene.collection.objects.link(thing)
    for child in node.children:
        _add(child, thing, scene)
    return thing


def _fill(thing: bpy.types.Object, shape: Shape, crease: float) -> None:
    # Smooth faces share the corners that coincide. A flat face keeps its own, and so its own normal.
    vertices: dict[tuple[int, tuple[float, ...]], int] = {}
    polygons = []
    for number, face in enumerate(shape.faces):
        keys = [(-1 if face.smooth else number, corner.to_tuple(5)) for corner in face.corners]
        polygons.append([vertices.setdefault(key, len(vertices)) for key in keys])
    mesh = thing.data
    mesh.from_pydata([position for _, position in vertices], [], polygons, shade_flat=False)
    mesh.set_sharp_from_angle(angle=radians(crease))
    layer = mesh.color_attributes.new("colour", "FLOAT_COLOR", "CORNER")
    layer.data.foreach_set("color", [c for f in shape.faces for colour in f.colours for c in (*colour, 1)])
    mesh.color_attributes.active_color = layer
    finishes = list(dict.fromkeys(face.finish for face in shape.faces))
    for finish in finishes:
        mesh.materials.append(bpy.data.materials.get(finish) or _material(finish))
    mesh.polygons.foreach_set("material_index", [finishes.index(face.finish) for face in shape.faces])
    for face, corners in zip(shape.faces, polygons, strict=True):
        for corner, weights in zip(corners, face.weights, strict=False):
            for bone, weight in weights.items():
                group = thing.vertex_groups.get(bone) or thing.vertex_groups.new(name=bone)
                group.add([corner], weight, "REPLACE")


def _material(finish: Finish) -> bpy.types.Material:
    material = bpy.data.materials.new(finish)
    material.use_backface_culling = True
    nodes = material.node_tree.nodes
    surface, colour = nodes["Principled BSDF"].inputs, nodes.new("ShaderNodeVertexColor")
    colour.layer_name = "colour"
    if finish == "unlit":  # a colour that goes straight to the output is exported so
        material.node_tree.links.new(colour.outputs["Color"], nodes["Material Output"].inputs["Surface"])
        return material
    material.node_tree.links.new(colour.outputs["Color"], surface["Base Color"])
    surface["Roughness"].default_value = 1
    surface["Alpha"].default_value = OPACITIES.get(finish, 1)
    if finish in SHINES:
        surface["Emission Color"].default_value = (*SHINES[finish], 1)
        surface["Emission Strength"].default_value = 1
        material["powered"] = True
    return material
