"""Write a node tree as binary glTF, through Blender."""

from math import radians
from pathlib import Path

import bpy

from recipes.kit.nodes import Node
from recipes.kit.shape import Shape

CREASE = radians(50)


def export(root: Node, path: Path) -> None:
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.meshes, *bpy.data.curves])
    _add(root, None)
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(
        filepath=str(path),
        export_format="GLB",
        export_yup=False,  # shapes are already in glTF's axes
        export_extras=True,
        export_materials="NONE",
        export_vertex_color="ACTIVE",
        export_all_vertex_colors=False,
        export_texcoords=False,
        export_animations=False,
    )


def _add(node: Node, parent: bpy.types.Object | None) -> None:
    thing = bpy.data.objects.new(node.name, _mesh(node.name, node.shape) if node.shape else None)
    thing.parent, thing.location = parent, node.position
    for key, value in node.extras.items():
        thing[key] = value
    bpy.context.scene.collection.objects.link(thing)
    for child in node.children:
        _add(child, thing)


def _mesh(name: str, shape: Shape) -> bpy.types.Mesh:
    # Smooth faces share the corners that coincide. A flat face keeps its own, and so its own normal.
    vertices: dict[tuple[int, tuple[float, ...]], int] = {}
    polygons = []
    for number, face in enumerate(shape.faces):
        keys = [(-1 if face.smooth else number, corner.to_tuple(5)) for corner in face.corners]
        polygons.append([vertices.setdefault(key, len(vertices)) for key in keys])
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([position for _, position in vertices], [], polygons, shade_flat=False)
    mesh.set_sharp_from_angle(angle=CREASE)
    layer = mesh.color_attributes.new("colour", "FLOAT_COLOR", "CORNER")
    layer.data.foreach_set("color", [c for f in shape.faces for colour in f.colours for c in (*colour, 1)])
    mesh.color_attributes.active_color = layer
    return mesh
