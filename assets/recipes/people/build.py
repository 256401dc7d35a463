"""A person's proportions. Shapes and stances are made for the standard body, and fitted to these."""

from dataclasses import dataclass, replace
from functools import cached_property

from mathutils import Vector

from recipes.kit.clips import turn
from recipes.kit.shape import Point, Shape
from recipes.people.figure import paired
from recipes.people.posing import Stance
from recipes.people.skeleton import REST, SIDES

_NAPE = REST["head"] - REST["hips"]
_SHOULDER = REST["upper_arm.L"] - REST["head"]
_SKULL = (0, 0.175, 0.012)  # its middle, from the nape


@dataclass(frozen=True)
class Build:
    # Lengths, as shares of the standard body's.
    legs: float = 1
    trunk: float = 1
    arms: float = 1
    head: float = 1
    limbs: float = 1  # their thickness
    # Metres: from the middle to a shoulder and to a thigh, and further out for the hands to clear the waist.
    shoulders: float = 0.2
    hips: float = 0.1
    girth: float = 0
    stoop: float = 0  # degrees

    @cached_property
    def rest(self) -> dict[str, Vector]:
        rest = {name: self._on_trunk(REST[name]) for name in ("root", "hips", "spine", "chest", "head")}
        rest["eyes"] = rest["head"] + (REST["eyes"] - REST["head"]) * self.head
        for names, top, length in (
            (("upper_arm", "forearm", "hand"), (self.shoulders, self._height(1.46), 0), self.arms),
            (("thigh", "shin", "foot"), (self.hips, self._height(0.96), 0), self.legs),
        ):
            for name in names:
                x, y, z = REST[f"{name}.L"] - REST[f"{names[0]}.L"]
                left = Vector(top) + Vector((x * self.limbs, y * length, z * self.limbs))
                rest |= {f"{name}.L": left, f"{name}.R": Vector((-left.x, left.y, left.z))}
        return rest

    def body(self, shape: Shape) -> Shape:
        """A trunk or a skirt, which has the standard body's heights and its own widths."""
        faces = (replace(face, corners=tuple(map(self._on_trunk, face.corners))) for face in shape.faces)
        return Shape(tuple(faces))

    def limbed(self, arm: Shape, fist: Shape, leg: Shape, boot: Shape) -> Shape:
        """Both sides, from the left. A boot is as long as the stride needs, so that it stays planted."""
        thick = self.limbs
        pieces: tuple[tuple[Shape, str, Point], ...] = (
            (arm, "upper_arm.L", (thick, self.arms, thick)),
            (fist, "hand.L", (thick**0.8,) * 3),
            (leg, "thigh.L", (thick, self.legs, thick)),
            (boot, "foot.L", (thick, self.legs, self.legs)),
        )
        fitted = (shape.at(*-REST[bone]).scaled(*size).at(*self.rest[bone]) for shape, bone, size in pieces)
        return paired(sum(fitted, Shape()))

    def on_nape(self, head: Shape) -> Shape:
        """What is made about the middle of the skull, about the head's bone."""
        return head.at(*_SKULL).scaled(self.head)

    def mounted(self, head: Shape) -> Shape:
        return self.on_nape(head).at(*self.rest["head"]).bound("head")

    def fitted(self, stance: Stance) -> Stance:
        """All that touches the ground shrinks or grows alike, so a planted foot stays planted."""
        x, z, yaw = stance["root"]
        hips = Vector(stance["hips"])
        fitted = {"root": (x * self.legs, z * self.legs, yaw), "hips": tuple(hips * self.legs)}
        for name, share in (("hips_turn", 0.4), ("chest_turn", 1.2), ("head_turn", -0.1)):
            pitch, *others = stance[name]
            fitted[name] = (pitch + share * self.stoop, *others)
        for side, sign in SIDES.items():
            wider = Vector((sign * (self.hips - 0.1 * self.legs), 0, 0))
            wider.rotate(turn(y=stance[f"foot_turn.{side}"][1]))
            fitted[f"foot.{side}"] = tuple(Vector(stance[f"foot.{side}"]) * self.legs + wider)
            out, up, ahead = turn(y=-yaw) @ (Vector(stance[f"hand.{side}"]) - hips - _NAPE)
            reach = (
                sign * (self.shoulders + self.girth) + (out - sign * _SHOULDER.x) * self.arms,
                _SHOULDER.y * self.trunk + (up - _SHOULDER.y) * self.arms + self.girth / 2,
                ahead * (self.arms + 2 * self.girth),
            )
            fitted[f"reach.{side}"] = stance.get(f"reach.{side}", reach)
        return stance | fitted

    def _on_trunk(self, point: Vector) -> Vector:
        return Vector((point.x, self._height(point.y), point.z))

    def _height(self, y: float) -> float:
        return min(y, 1) * self.legs + max(y - 1, 0) * self.trunk
