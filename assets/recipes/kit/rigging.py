"""Give Blender's objects an armature and actions."""

from collections.abc import Sequence
from typing import Any

import bpy
from mathutils import Quaternion, Vector

from recipes.kit.clips import RATE, Bone, Clip, Move

_STILL = 1e-6


def add_skeleton(skin: bpy.types.Object, bones: Sequence[Bone]) -> None:
    rig = bpy.data.objects.new(f"{skin.name}_rig", bpy.data.armatures.new("skeleton"))
    bpy.context.scene.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in bones:
        made = rig.data.edit_bones.new(bone.name)
        made.head, made.tail = bone.position, Vector(bone.position) + Vector((0, 0.05, 0))
        made.parent = rig.data.edit_bones[bone.parent] if bone.parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    skin.modifiers.new("skin", "ARMATURE").object = rig


def add_clip(clip: Clip) -> None:
    bpy.context.scene.render.fps = RATE
    last = round(clip.seconds * RATE)
    frames = [*range(0, last, clip.every), last]
    poses = [clip.pose_at(frame / RATE) for frame in frames]
    action = bpy.data.actions.new(clip.name)
    strip = action.layers.new("layer").strips.new(type="KEYFRAME")
    slots: dict[bpy.types.Object, Any] = {}
    for name in dict.fromkeys(name for pose in poses for name in pose):
        owner, moved = _named(name)
        if owner not in slots:
            slots[owner] = action.slots.new("OBJECT", owner.name)
        curves = strip.channelbag(slots[owner], ensure=True).fcurves
        for path, values in _channels(moved, [pose.get(name, Move()) for pose in poses]).items():
            # A value that never changes needs only its first and last keys, which give the clip its length.
            still = all(
                abs(a - b) < _STILL for value in values for a, b in zip(value, values[0], strict=True)
            )
            keys = (0, len(values) - 1) if still else range(len(values))
            for axis in range(len(values[0])):
                points = curves.new(moved.path_from_id(path), index=axis).keyframe_points
                for key in keys:
                    points.insert(frames[key], values[key][axis], options={"FAST"}).interpolation = "LINEAR"
    for owner, slot in slots.items():
        track = (owner.animation_data or owner.animation_data_create()).nla_tracks.new()
        track.strips.new(clip.name, 0, action).action_slot = slot
        track.mute = True


def _named(name: str) -> tuple[bpy.types.Object, Any]:
    """An object and itself, or an armature and its bone."""
    for thing in bpy.data.objects:
        if thing.pose and name in thing.pose.bones:
            return thing, thing.pose.bones[name]
    return bpy.data.objects[name], bpy.data.objects[name]


def _channels(moved: Any, moves: list[Move]) -> dict[str, list[Any]]:
    turns: list[Quaternion] = [move.turn @ moved.rotation_quaternion for move in moves]
    for index in range(1, len(turns)):
        if turns[index].dot(turns[index - 1]) < 0:
            turns[index].negate()
    channels: dict[str, list[Any]] = {"rotation_quaternion": turns}
    if any(move.shift.length > _STILL for move in moves):
        channels["location"] = [moved.location + move.shift for move in moves]
    if any(move.size for move in moves):
        channels["scale"] = [move.size or moved.scale for move in moves]
    return channels
