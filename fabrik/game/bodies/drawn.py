"""The drawn pass: a body is posed, put on its point as that is drawn, and has its limbs bent."""

from collections.abc import Callable

import numpy as np
from attrs import frozen

from fabrik.content.interactions import Limb
from fabrik.content.models.animation import Animation
from fabrik.content.models.poses import Array, matrices_of, mixed, row_of
from fabrik.content.models.rig import Rig
from fabrik.game.bodies.body import Body, Motion, Place
from fabrik.game.bodies.interacting import Scene, step_in, travel_of
from fabrik.game.bodies.inverse_kinematics import bend, joint_of
from fabrik.game.bodies.root_motion import travel_in
from fabrik.game.geometry import Vec

# From an apparatus and a point, to that point's 4×4 matrix in this frame, or None if it is not drawn.
DrawnPoint = Callable[[str, str], Array | None]


@frozen(eq=False)
class Drawn:
    rig: Rig
    root: Array  # from the model's space to the world's
    placed: Array  # each node, in the model's space

    def bone(self, name: str) -> Array:
        """Its matrix in the world, which is also that of a prop that hangs on it."""
        return np.asarray(self.root @ self.placed[self.rig.numbers[name]])


@frozen(eq=False)
class _Layer:
    root: Array
    pose: Array
    limbs: list[tuple[Limb, Array]]  # each with its target


def draw(body: Body, scene: Scene, model: str, drawn_point: DrawnPoint, scale: float = 1.0) -> Drawn:
    """Call it after everything else has moved."""
    rig, shares = scene.rig(model), body.shares
    points: DrawnPoint = (lambda *_: None) if body.limp else drawn_point
    layers = [_layer(body, motion, scene, rig, points) for motion in body.motions]
    root, pose = layers[0].root, layers[0].pose
    for layer, share in zip(layers[1:], shares[1:], strict=True):
        root = matrices_of(mixed(row_of(root)[None], row_of(layer.root)[None], share))[0]
        pose = mixed(pose, layer.pose, share)
    drawn = Drawn(rig, root * (scale, scale, scale, 1), rig.placed(pose))
    if any(layer.limbs for layer in layers):
        _reach(drawn, layers, shares)
    return drawn


def _layer(body: Body, motion: Motion, scene: Scene, rig: Rig, drawn_point: DrawnPoint) -> _Layer:
    root = body.place.matrix()
    if not (found := step_in(scene, motion)):
        # A body goes at a steady pace, so whatever else its root does, such as to sway, stays in the pose.
        travel = travel_in(rig, motion.name)
        share = motion.seconds / travel.seconds % 1 if travel.seconds else 0.0
        moved = Place(travel.whole.at * share, travel.whole.yaw * share)
        return _Layer(root, _pose(rig, rig.borrowed(rig, motion.name), share * travel.seconds, moved), [])
    interaction, step = found[0], found[0].steps[found[1]]
    owner = scene.rig(interaction.body)
    travel = travel_in(owner, step.clip)
    seconds = motion.seconds % travel.seconds if step.hold and travel.seconds else motion.seconds
    moved = travel.of_root(seconds) if step.travel else Place()
    pose = _pose(rig, rig.borrowed(owner, step.clip), seconds, moved)
    if (point := drawn_point(motion.apparatus, step.at)) is not None:
        root = _unscaled(point) @ travel_of(scene, interaction, step, motion.seconds).matrix()
    targets = ((limb, drawn_point(motion.apparatus, limb.target)) for limb in step.ik)
    return _Layer(root, pose, [(limb, target) for limb, target in targets if target is not None])


def _pose(rig: Rig, animation: Animation, seconds: float, moved: Place) -> Array:
    """What has `moved` the whole body is taken out of it."""
    pose = rig.posed([(animation, seconds)])
    if rig.root is not None and (moved.at.length > 1e-6 or abs(moved.yaw) > 1e-6):
        *above, own = matrices_of(pose[rig.lineage(rig.root)[::-1]])
        parent = np.linalg.multi_dot([np.eye(4), np.eye(4), *above])
        pose[rig.root] = row_of(np.linalg.pinv(parent) @ moved.undone().matrix() @ parent @ own)
    return pose


def _unscaled(matrix: Array) -> Array:
    """A point's frame, upright to its own Y and facing its own Z, even if stretched or mirrored."""
    up, ahead = Vec(*matrix[:3, 1].tolist()), Vec(*matrix[:3, 2].tolist())
    left = up.cross(ahead)
    if left.length < 1e-12:
        return Place.of(matrix).matrix()
    axes = [(axis * (1 / axis.length)).xyz for axis in (left, ahead.cross(left), ahead)]
    return np.array([*zip(*axes, matrix[:3, 3].tolist(), strict=True), (0, 0, 0, 1)], float)


def _reach(drawn: Drawn, layers: list[_Layer], shares: list[float]) -> None:
    """A limb's target fades as its clip does, so one that two steps share stays exactly where it is."""
    rig, inward = drawn.rig, np.linalg.inv(drawn.root)
    for names in dict.fromkeys(limb.bones for layer in layers for limb, _ in layer.limbs):
        if not all(name in rig.numbers for name in names):
            continue
        upper, lower, tip = (rig.numbers[name] for name in names)
        free = joint_of(drawn.placed, tip)
        target, pole, held = free, Vec(), 0.0
        for layer, share in zip(layers, shares, strict=True):
            found = next((each for each in layer.limbs if each[0].bones == names), None)
            target = target.towards(Vec(*(inward @ found[1][:, 3])[:3].tolist()) if found else free, share)
            pole = pole.towards(Vec(*found[0].pole), share) if found else pole
            held += (bool(found) - held) * share
        bend(rig, drawn.placed, (upper, lower, tip), target, pole, held)
