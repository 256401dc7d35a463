"""The one skeleton of every person, so that any of them can play another's clips.

A body faces +Z, and its left is +X. `root` is on the ground between the feet, and gives a clip's travel.
A hand's bone is in the middle of its closed fist, and a foot's at the ankle.
"""

from mathutils import Vector

from recipes.kit.clips import Bone
from recipes.kit.shape import Point

SIDES = {"L": 1, "R": -1}

_TRUNK = (
    Bone("root", None, (0, 0, 0)),
    Bone("hips", "root", (0, 1.0, 0)),
    Bone("spine", "hips", (0, 1.12, 0)),
    Bone("chest", "spine", (0, 1.3, 0)),
    Bone("head", "chest", (0, 1.56, 0)),
    Bone("eyes", "head", (0, 1.72, 0.09)),  # where a first-person view is from
)
# Elbows rest a little back and knees a little forward, which is the way that they bend.
_LIMBS: tuple[tuple[str, str, Point], ...] = (
    ("upper_arm", "chest", (0.2, 1.46, 0)),
    ("forearm", "upper_arm", (0.26, 1.17, -0.025)),
    ("hand", "forearm", (0.32, 0.85, 0.02)),
    ("thigh", "hips", (0.1, 0.96, 0)),
    ("shin", "thigh", (0.1, 0.53, 0.025)),
    ("foot", "shin", (0.1, 0.09, 0)),
)

BONES = (
    *_TRUNK,
    *(
        Bone(
            f"{name}.{side}", parent if parent in ("chest", "hips") else f"{parent}.{side}", (x * sign, y, z)
        )
        for side, sign in SIDES.items()
        for name, parent, (x, y, z) in _LIMBS
    ),
)
REST = {bone.name: Vector(bone.position) for bone in BONES}
