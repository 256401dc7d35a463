"""From where the hips, hands and feet should be, to how each bone is turned.

Everything in a stance is in the clip's own space, not the root's, so a foot whose keys are equal is planted.
The exception is `reach.L` or `reach.R`, which stands in for a hand: metres from the nape, as the root faces.
"""

from collections.abc import Mapping
from itertools import chain
from math import sqrt

from mathutils import Matrix, Quaternion, Vector

from recipes.kit.clips import Clip, Keys, Move, Pose, through, turn
from recipes.people.skeleton import BONES, REST, SIDES

Stance = dict[str, tuple[float, ...]]

# `root` is x, z and yaw. A `_turn` is pitch, yaw and roll in degrees, from the root's facing. `elbow` and
# `knee` are the way that the joint points, in the root's frame, as an interaction's `pole` is.
STANDING: Stance = {
    "root": (0, 0, 0),
    "hips": (0, 0.985, 0),
    "hips_turn": (0, 0, 0),
    "chest_turn": (0, 0, 0),
    "head_turn": (0, 0, 0),
    **{
        f"{name}.{side}": value
        for side, sign in SIDES.items()
        for name, value in {
            "hand": (0.29 * sign, 0.85, 0.05),
            "hand_turn": (0, 0, 0),  # this one from the line of the forearm
            "elbow": (0.3 * sign, 0, -1),
            "foot": (0.12 * sign, 0.09, 0),
            "foot_turn": (0, 0, 0),  # and this one from the clip's +Z
            "knee": (0.1 * sign, 0, 1),
        }.items()
    },
}

_PLACED = ("hips", "hand.L", "hand.R", "foot.L", "foot.R")
_PARENTS = {bone.name: bone.parent for bone in BONES}


def moved(stance: Stance, x: float = 0, z: float = 0, yaw: float = 0) -> Stance:
    """The same stance, turned by degrees about the origin and then shifted."""
    spin, shift, (root_x, root_z, root_yaw) = turn(y=yaw), Vector((x, 0, z)), stance["root"]
    root = spin @ Vector((root_x, 0, root_z)) + shift
    feet = {name: stance[name] for name in ("foot_turn.L", "foot_turn.R")}
    return {
        **stance,
        **{name: tuple(spin @ Vector(stance[name]) + shift) for name in _PLACED},
        **{name: (pitch, its_yaw + yaw, roll) for name, (pitch, its_yaw, roll) in feet.items()},
        "root": (root.x, root.z, root_yaw + yaw),
    }


def keyed(keys: Mapping[float, Stance], seconds: float) -> Stance:
    """Each channel passes through the keys that name it, and is `STANDING`'s if none does."""
    channels: dict[str, Keys] = {
        name: {time: key[name] for time, key in keys.items() if name in key} or {0: STANDING[name]}
        for name in dict.fromkeys(chain(STANDING, *keys.values()))
    }
    return {name: through(its_keys, seconds) for name, its_keys in channels.items()}


def clip_of(name: str, keys: Mapping[float, Stance]) -> Clip:
    return Clip(name, max(keys), lambda seconds: posed(keyed(keys, seconds)))


def posed(stance: Stance, rest: Mapping[str, Vector] = REST) -> Pose:
    x, z, yaw = stance["root"]
    facing = turn(y=yaw)
    turns = {
        "root": facing,
        **{name: facing @ turn(*stance[f"{name}_turn"]) for name in ("hips", "chest", "head")},
    }
    turns["spine"] = turns["hips"].slerp(turns["chest"], 0.5)
    places = {"root": Vector((x, 0, z)), "hips": Vector(stance["hips"])}

    def place(name: str) -> Vector:
        parent = _PARENTS[name] or name
        return places[name] if name in places else place(parent) + turns[parent] @ (rest[name] - rest[parent])

    for side in SIDES:
        for joint, limb in (("elbow", ("upper_arm", "forearm", "hand")), ("knee", ("thigh", "shin", "foot"))):
            upper, lower, end = (f"{name}.{side}" for name in limb)
            pole = facing @ Vector(stance[f"{joint}.{side}"])
            reach = stance.get(f"reach.{side}") if joint == "elbow" else None
            target = place("head") + facing @ Vector(reach) if reach else Vector(stance[end])
            bones = rest[lower] - rest[upper], rest[end] - rest[lower]
            turns[upper], turns[lower] = _bent(*bones, place(upper), target, pole)
            own = turn(*stance[f"{limb[2]}_turn.{side}"])
            turns[end] = turns[lower] @ own if joint == "elbow" else own
    pose = {
        name: Move(turns[parent].inverted() @ its)
        for name, its in turns.items()
        if (parent := _PARENTS[name])
    }
    hips = facing.inverted() @ (places["hips"] - places["root"]) - rest["hips"]
    return {**pose, "root": Move(facing, places["root"]), "hips": Move(pose["hips"].turn, hips)}


def _bent(
    upper: Vector, lower: Vector, top: Vector, target: Vector, pole: Vector
) -> tuple[Quaternion, Quaternion]:
    """The turns of a limb's two bones, about one hinge."""
    along = (target - top).normalized()
    reach = min((target - top).length, (upper.length + lower.length) * 0.9995)
    ahead = (upper.length_squared - lower.length_squared + reach * reach) / (2 * reach)
    outward = (pole - pole.project(along)).normalized()
    joint = along * ahead + outward * sqrt(max(upper.length_squared - ahead * ahead, 0))
    hinge, rest_hinge = outward.cross(along), upper.cross(lower)
    return (
        (_frame(joint, hinge) @ _frame(upper, rest_hinge).transposed()).to_quaternion(),
        (_frame(along * reach - joint, hinge) @ _frame(lower, rest_hinge).transposed()).to_quaternion(),
    )


def _frame(along: Vector, hinge: Vector) -> Matrix:
    along, hinge = along.normalized(), hinge.normalized()
    return Matrix((along, hinge, along.cross(hinge))).transposed()
