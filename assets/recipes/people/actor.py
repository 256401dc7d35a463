"""One of the townsfolk as a model: a build, a look, and clips that bring their own props.

A prop has a bone of its own, and rests shrunk inside the fist or the body that it belongs to. A stance
that names it shows it: with its pitch, yaw and roll as the root faces, and then its place if nobody holds it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import sin, tau

from mathutils import Matrix, Vector

from recipes.kit.clips import Bone, Clip, Move, Pose, turn
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape
from recipes.people.acting import Stances
from recipes.people.build import Build
from recipes.people.everyday import IDLE
from recipes.people.posing import STANDING, Stance, keyed, posed
from recipes.people.skeleton import BONES
from recipes.people.walking import TURN, WALK, turning, walking

_SHRUNK = 64
_APART = 3e-5  # metres between props at rest, or two alike would share their vertices
_PARENTS = {bone.name: bone.parent for bone in BONES}
_SYLLABLES = "110110001101110100011011000110111010000"  # tenths of a second for which a mouth is open

EYES_SHUT: Stance = {"eyelids": (1,)}
MOUTH_OPEN: Stance = {"mouth": (1,)}


def beats(start: float, step: float, rounds: int, *stances: Stance) -> Stances:
    """The stances in turn, `step` seconds apart."""
    return {round(start + step * i, 4): stance for i, stance in enumerate(stances * rounds)}


@dataclass(frozen=True)
class Actor:
    build: Build
    props: Mapping[str, tuple[str, Shape]]  # each with the bone that it rests in, about which it is made
    face: Mapping[str, Shape] = field(default_factory=dict)  # `eyelids` and `mouth`, which are on or off
    habit: Stance = field(default_factory=dict)  # how they hold themselves, and what they carry everywhere
    waddle: float = 0  # degrees

    def model(self, name: str, look: Shape, clips: Sequence[Clip]) -> Node:
        rest = self.build.rest
        props = {**self.props, **{key: ("head", self.build.on_nape(each)) for key, each in self.face.items()}}
        bones = [Bone(bone.name, bone.parent, tuple(rest[bone.name])) for bone in BONES]
        for number, (key, (parent, shape)) in enumerate(props.items()):
            place = rest[parent] + Vector((0, _APART * number, 0))
            bones.append(Bone(key, parent, tuple(place)))
            look += shape.scaled(1 / _SHRUNK).at(*place).bound(key)
        return Node(name, look, bones=bones, clips=clips, crease=62)

    def everyday(self) -> list[Clip]:
        """The clips `idle`, `walk` and `turn`."""

        def walk(cycle: float) -> Stance:
            stance = walking(cycle)
            for name in ("hips_turn", "chest_turn", "head_turn"):
                pitch, yaw, roll = stance[name]
                stance[name] = (pitch, yaw, roll - self.waddle * sin(tau * cycle) * (name != "hips_turn"))
            return stance | self.habit

        return [
            self.moving("idle", max(IDLE), lambda seconds: keyed(IDLE, seconds) | self.habit),
            Clip("walk", WALK.seconds, lambda seconds: self._posed(walk(seconds))),
            Clip("turn", TURN.seconds, lambda seconds: self._posed(turning(seconds) | self.habit)),
        ]

    def loop(self, name: str, seconds: float, base: Stance, *tracks: Stances) -> Clip:
        """It begins and ends as `base`, and passes through the keys of all its tracks."""
        keys: dict[float, Stance] = {0: STANDING | base, seconds: STANDING | base}
        for track in tracks:
            keys |= {time: keys.get(time, {}) | key for time, key in track.items() if 0 < time < seconds}
        quick = any(0 < b - a < 0.25 for track in tracks for a in track for b in track)
        return self.moving(name, seconds, lambda time: keyed(keys, time), 2 if quick else 3)

    def moving(self, name: str, seconds: float, stance_at: Callable[[float], Stance], every: int = 3) -> Clip:
        """Any clip blinks, and `talk` moves the mouth."""

        def pose_at(time: float) -> Pose:
            face = dict(EYES_SHUT) if 1.75 < time < 1.95 else {}
            if name == "talk" and _SYLLABLES[round(time * 10) % len(_SYLLABLES)] == "1" and time % seconds:
                face |= MOUTH_OPEN
            return self._posed(stance_at(time) | face)

        return Clip(name, seconds, pose_at, every)

    def _posed(self, stance: Stance) -> Pose:
        pose, full = dict(posed(self.build.fitted(stance), self.build.rest)), (_SHRUNK,) * 3
        for name in self.face:
            if stance.get(name, (0,))[0] > 0.5:
                pose[name] = Move(size=full)
        for name, (parent, _) in self.props.items():
            if name in stance:
                inward, place = self._from_root(pose, parent).inverted(), stance[name][3:]
                shift = inward @ Vector(place) if place else Vector()
                pose[name] = Move(inward.to_quaternion() @ turn(*stance[name][:3]), shift, full)
        return pose

    def _from_root(self, pose: Pose, bone: str) -> Matrix:
        if not (parent := _PARENTS[bone]):
            return Matrix.Identity(4)
        offset = self.build.rest[bone] - self.build.rest[parent] + pose[bone].shift
        return self._from_root(pose, parent) @ Matrix.LocRotScale(offset, pose[bone].turn, None)
