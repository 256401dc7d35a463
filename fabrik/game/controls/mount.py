"""How a control's node moves in its model."""

import math

from attrs import frozen

from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model
from fabrik.game.controls.control import GESTURES, Control
from fabrik.game.geometry import Vec

_AXES = Vec(1.0, 0.0, 0.0), Vec(0.0, 1.0, 0.0), Vec(0.0, 0.0, 1.0)
_THREAD = 0.015  # metres by which a screw comes out as it turns


@frozen
class Extent:
    """A box along the model's axes."""

    low: Vec
    high: Vec

    @classmethod
    def of(cls, mesh: Mesh) -> "Extent":
        return cls(*(Vec(*(round(each, 4) for each in corner)) for corner in mesh.bounds))

    @property
    def centre(self) -> Vec:
        return self.low.towards(self.high, 0.5)

    @property
    def size(self) -> Vec:
        return self.high - self.low

    @property
    def corners(self) -> list[Vec]:
        xs, ys, zs = zip(self.low.xyz, self.high.xyz, strict=True)
        return [Vec(x, y, z) for x in xs for y in ys for z in zs]

    def along(self, axis: Vec) -> float:
        return sum(abs(a * b) for a, b in zip(self.size.xyz, axis.xyz, strict=True))

    def is_near(self, point: Vec, margin: float) -> bool:
        sides = zip(self.low.xyz, point.xyz, self.high.xyz, strict=True)
        return all(low - margin <= at <= high + margin for low, at, high in sides)


@frozen
class Mount:
    """It turns by `angle` about its axis, and is carried along its `way`."""

    pivot: Vec
    axis: Vec
    angle: float  # radians, from end to end
    way: tuple[Vec, ...]  # offsets, evenly spaced over its values
    grip: Vec  # where a hand takes it

    def shift(self, value: float) -> Vec:
        leg = min(int(value * (len(self.way) - 1)), len(self.way) - 2)
        return self.way[leg].towards(self.way[leg + 1], value * (len(self.way) - 1) - leg)

    def moved(self, point: Vec, value: float) -> Vec:
        if not value:
            return point
        return self.pivot + rotated(point - self.pivot, self.axis, self.angle * value) + self.shift(value)


def rotated(point: Vec, axis: Vec, angle: float) -> Vec:
    across = axis.cross(point)
    return point + across * math.sin(angle) + axis.cross(across) * (1 - math.cos(angle))


def nearest_axis(direction: Vec) -> Vec:
    return max((axis * sign for axis in _AXES for sign in (1, -1)), key=direction.dot)


def point_of(model: Model, name: str) -> Vec | None:
    """A node's origin, whether or not it has anything to draw."""
    node = next((each for each in model.root.walk() if name and each.name == name), None)
    return Vec(*(round(each, 4) for each in node.origin)) if node else None


def mount_of(control: Control, model: Model, extent: Extent, outward: Vec) -> Mount:
    """What the control leaves unsaid follows from its node's shape, and the side that it is seen from."""
    outward, gesture = nearest_axis(outward), control.gesture
    sideways = _AXES[1].cross(outward) if not outward.y else _AXES[0]
    axis = control.axis or {"swing": outward.cross(sideways), "slide": sideways}.get(gesture, outward)
    pivot = point_of(model, control.pivot) or _pivot(control, model, extent, axis, outward)
    arm = extent.centre - pivot
    arm -= axis * arm.dot(axis)
    grip = point_of(model, control.grip) or extent.centre + arm * (0.8 if gesture == "swing" else 0.0)
    usual = GESTURES[gesture].travel
    if gesture in ("turn", "swing"):
        if gesture == "swing" and not control.axis and axis.cross(arm).dot(outward) < 0:
            usual = -usual  # a door opens towards the player
        thread = axis * (_THREAD if gesture == "turn" and control.comes_off else 0.0)
        return Mount(pivot, axis, math.radians(control.travel or usual), (Vec(), thread), grip)
    way = [Vec(), axis * (control.travel or usual * extent.along(axis))]
    if loose := point_of(model, control.loose):
        way[1] = loose - pivot
    if swapped := point_of(model, control.swapped):
        way.append(swapped - pivot)
    return Mount(pivot, axis, 0.0, tuple(way), grip)


def _pivot(control: Control, model: Model, extent: Extent, axis: Vec, outward: Vec) -> Vec:
    """Its origin, unless an exporter has left that far away. A hinge is then at an edge."""
    origin, swings = point_of(model, control.node), control.gesture == "swing"
    if origin and extent.is_near(origin, extent.size.length * 0.1):
        off_centre = axis.cross(origin - extent.centre).length / max(extent.size.length, 1e-6)
        if (off_centre > 0.1) if swings else (origin != Vec()):
            return origin
    edge = axis.cross(outward)
    return extent.centre - edge * (extent.along(edge) / 2 if swings else 0.0)
