"""Taking in a model: in metres, standing on its origin, and with a name of its own for each node."""

import math
from collections import Counter
from itertools import count
from pathlib import Path

from fabrik.authoring.scaffold.from_model.gltf_copy import GltfCopy
from fabrik.authoring.scaffold.from_model.node_names import role_of
from fabrik.content.gltf.accessors import DAMAGE
from fabrik.content.gltf.document import TooLarge
from fabrik.content.gltf.loader import read_model
from fabrik.content.models.model import Model
from fabrik.game.controls.mount import Extent
from fabrik.game.geometry import Vec
from fabrik.game.level.town import is_person
from fabrik.invisible_characters import without_marks
from fabrik.problems import refusal
from fabrik.textfiles import exists

SIZES = 0.08, 12.0  # metres, between which a model is taken to be as large as it says

_LIKELY = 0.5  # metres
_UNITS = {0.01: "centimetres", 0.001: "millimetres"}
_OTHER_SUFFIXES = ".obj .fbx .blend .stl .dae .ply .3ds .usd .usdz .usdc .max .skp .step .stp"


def taken_in(file: Path, size: float | None = None) -> GltfCopy:
    """`size` is the metres that its longest side is to have."""
    if file.suffix.lower() in _OTHER_SUFFIXES.split() and exists(file):
        fix = "Export it as one: in Blender, with File > Export > glTF 2.0."
        raise refusal("bad-value", file, 1, f"this is not a glTF model (.glb or .gltf). {fix}")
    model = read_model(file, file.stem)
    try:
        copy = GltfCopy.of(file)
    except (*DAMAGE, TooLarge) as error:
        remark = f"this is not a sound glTF 2.0 model ({error}). Export it again."
        raise refusal("syntax", file, 1, remark) from None
    _leave_out_what_is_not_drawn(copy, model)
    _split_by_material(copy)
    _name_apart(copy)
    _stand_up(copy, model, size)
    return copy


def free_name(copy: GltfCopy, name: str) -> str:
    taken = set(copy.names)
    return next(it for at in count(1) if (it := f"{name}_{at}" if at > 1 else name) not in taken)


def _leave_out_what_is_not_drawn(copy: GltfCopy, model: Model) -> None:
    """Each would be a warning at every check."""
    if is_person(model):
        copy.document.pop("animations")
        copy.changed("Its clips are left out of the copy, since `idle` and `walk` would make it a person.")
    if not model.omissions:
        return
    copy.changed("Its points, lines and shape-key clips, which the game never draws, are not in the copy.")
    for mesh in copy.document["meshes"]:
        faces = [each for each in mesh.get("primitives") or () if each.get("mode") not in (0, 1, 2, 3)]
        mesh["primitives"] = faces
    clips = copy.document.pop("animations", None) or []
    for clip in clips:
        moves = ("translation", "rotation", "scale")
        clip["channels"] = [it for it in clip.get("channels") or () if it["target"].get("path") in moves]
        if clip["channels"]:
            copy.add("animations", clip)


def _split_by_material(copy: GltfCopy) -> None:
    """Where everything was joined into one object, a material named `Knob` still says which is the knob."""
    drawn = [node for node in copy.nodes if node.get("mesh") is not None]
    if len(drawn) > 1 or drawn[0].keys() & {"skin", "extensions", "weights"}:
        return
    node, materials = drawn[0], copy.document.get("materials") or []
    mesh, names = copy.document["meshes"][int(node["mesh"])], []
    for each in list(mesh["primitives"]):
        name = "" if each.get("material") is None else str(materials[int(each["material"])].get("name"))
        if role_of(name) and len(mesh["primitives"]) > 1:
            mesh["primitives"].remove(each)
            child = {"name": name, "mesh": copy.add("meshes", mesh | {"primitives": [each]})}
            node["children"] = [*(node.get("children") or ()), copy.add("nodes", child)]
            names.append(name)
    if names:
        copy.changed(f"It is one mesh, so these materials are nodes in the copy: {', '.join(names)}.")


def _name_apart(copy: GltfCopy) -> None:
    """A device's file finds a node by its name, which must be one that can be typed."""
    nodes, seen, renamed = copy.nodes, Counter[str](), 0
    given = copy.names
    taken = set(given)
    for node, name in zip(nodes, given, strict=True):
        plain = (
            " ".join("".join(c if c.isprintable() else " " for c in without_marks(name)).split()) or "node"
        )
        if plain != name or seen[name]:
            while (new := f"{plain}_{seen[plain] + 1}" if seen[plain] else plain) in taken:
                seen[plain] += 1
            node["name"], renamed = new, renamed + 1
            taken.add(new)
        seen[name] = max(seen[name], 1)
    if renamed:
        copy.changed(f"In the copy, each node has a name of its own, for which {renamed} had to be renamed.")


def _stand_up(copy: GltfCopy, model: Model, size: float | None) -> None:
    low, high = (Vec(*corner) for corner in model.mesh.bounds)
    box = Extent(low, high)
    if (longest := max(box.size.xyz)) < 1e-8:
        raise refusal(
            "bad-value", copy.source, 1, "the model has no size. Check its scale, and export it again."
        )
    scale, why = (size / longest, "as you asked") if size else _scale_for(longest)
    foot = box.centre.at_height(low.y)
    is_astray = foot.ground_length > 0.25 * longest or not -0.6 * box.size.y <= low.y <= 0.1 * longest
    if scale != 1:
        copy.changed(f"It was {longest:.3g} across, and the copy is {longest * scale:.3g} m, {why}.")
    elif is_astray:
        copy.changed("Its origin was away from its shape. In the copy, it is under the middle.")
    else:
        return
    scene, name = copy.scene, free_name(copy, "whole")
    wrapper = {"name": name, "translation": (foot * -scale).xyz, "scale": [scale] * 3}
    scene["nodes"] = [copy.add("nodes", wrapper | {"children": scene["nodes"]})]
    copy.document |= {"scenes": [scene], "scene": 0}  # its simpler shapes would be of the old size


def _scale_for(longest: float) -> tuple[float, str]:
    if SIZES[0] <= longest <= SIZES[1]:
        return 1.0, ""
    other = "For another size, give --size METRES"
    unit = min(_UNITS, key=lambda each: abs(math.log(longest * each / _LIKELY)))
    if SIZES[0] <= longest * unit <= SIZES[1]:
        return unit, f"taking that for {_UNITS[unit]}. {other}"
    return (
        longest * 100 if 0.002 < longest < 0.02 else _LIKELY
    ) / longest, f"so that it can be worked. {other}"
