"""What of a glTF file is drawn, what can be passed over with no harm, and what is left out."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fabrik.content.gltf import instances
from fabrik.content.gltf.primitives import DRACO
from fabrik.content.gltf.rigs import target_of
from fabrik.problems import Problem, refusal

VISIBILITY = "KHR_node_visibility"

_FOLLOWED = {
    *("KHR_animation_pointer", "KHR_mesh_quantization", VISIBILITY, DRACO, instances.EXTENSION),
    *(f"KHR_materials_{name}" for name in ("emissive_strength", "pbrSpecularGlossiness", "transmission")),
    *("KHR_materials_unlit", "KHR_materials_volume", "EXT_texture_webp", "KHR_texture_transform"),
}
# The town has its own lights, every surface is matt, and the rest is not seen.
_HARMLESS = {
    *("KHR_lights_punctual", "EXT_lights_ies", "EXT_lights_image_based"),
    *(f"KHR_materials_{name}" for name in ("anisotropy", "clearcoat", "diffuse_transmission", "dispersion")),
    *(f"KHR_materials_{name}" for name in ("ior", "iridescence", "sheen", "specular", "variants")),
    *("EXT_materials_bump", "MSFT_lod", "KHR_node_hoverability", "KHR_node_selectability"),
    *("KHR_xmp", "KHR_xmp_json_ld", "EXT_instance_features", "EXT_mesh_features", "EXT_structural_metadata"),
}
_POINTS = "the model has points or lines, and only its faces are drawn. Give them faces, or remove them."
_SHAPE_KEYS = "a clip changes shape keys or other properties, and only motion is played. Use bones or nodes."


def check_extensions(gltf: Any, file: Path) -> None:
    if needed := ", ".join(sorted(set(gltf.extensionsRequired or ()) - _FOLLOWED - _HARMLESS)):
        raise refusal("bad-value", file, 1, f"the model needs {needed}. Export it again without that.")


def omissions_in(gltf: Any, file: Path) -> Iterator[Problem]:
    if any(each.mode in (0, 1, 2, 3) for mesh in gltf.meshes for each in mesh.primitives or ()):
        yield Problem("bad-value", file, 1, _POINTS, "warning")
    paths = {target_of(each)[1] for clip in gltf.animations for each in clip.channels or ()}
    if paths - {"translation", "rotation", "scale"}:
        yield Problem("bad-value", file, 1, _SHAPE_KEYS, "warning")
