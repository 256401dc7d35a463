"""The node trees that the game expects of each kind of model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import hypot
from typing import Literal

from recipes.kit.clips import Bone, Clip
from recipes.kit.hardware import softly_occluded
from recipes.kit.shape import Point, Shape


@dataclass(frozen=True)
class Node:
    name: str
    shape: Shape | None = None
    children: Sequence["Node"] = ()
    position: Point = (0, 0, 0)
    extras: Mapping[str, object] = field(default_factory=dict)
    # Of a model's top node: the simpler shapes that are drawn from each distance on, in metres.
    far: Mapping[float, "Shape | Node"] = field(default_factory=dict)
    yaw: float = 0  # degrees about Y
    size: float = 1
    tip: float = 0  # degrees about X, before the yaw
    crease: float = 50  # degrees between smooth faces, beyond which their edge is sharp
    # Of a model's top node: its clips, and the bones that its shape is bound to.
    clips: Sequence[Clip] = ()
    bones: Sequence[Bone] = ()


def point(name: str, position: Point, yaw: float = 0) -> Node:
    """Where an interaction puts a body's root, facing `yaw`, or where it sends a hand or a foot."""
    return Node(name, position=position, yaw=yaw)


def emitter(kind: Literal["smoke", "sparks", "spray", "sprinkler", "birds"], position: Point) -> Node:
    return Node(kind, position=position, extras={"emit": kind})


def outlet(name: str, kind: str, position: Point, size: float) -> Node:
    """An emitter that a device names, whose `size` follows the flow."""
    return Node(name, position=position, extras={"emit": kind, "size": float(size)})


def light(position: Point, reach: float) -> Node:
    """A halo, and a pool of light on the ground out to `reach`."""
    return Node("light", position=position, extras={"light": reach})


def core(width: float, depth: float, top: float, x: float = 0, z: float = 0) -> Node:
    """A box that is wholly within a building's walls, so that nothing is drawn behind it."""
    return Node("core", position=(x, (top - 1.2) / 2, z), extras={"core": [width, top + 1.2, depth]})


def part(name: str, shape: Shape, explode: Point, *children: Node) -> Node:
    """A piece of a repair object. It is shaded alone, since it is also seen apart from the rest."""
    if hypot(*explode) > 1:
        raise ValueError(f"{name}: explode must be at most 1 long, found {hypot(*explode):.2f}")
    extras = {"explode": [float(axis) for axis in explode]}
    return Node(name, softly_occluded(shape, 0.12), children, extras=extras)


def repairable(name: str, *parts: Node, far: Mapping[float, Shape | Node]) -> Node:
    return Node(name, children=[Node(f"{name}_parts", children=parts)], far=far)


def spare(name: str, shape: Shape) -> Node:
    return Node(name, softly_occluded(shape.centred(), 0.08, 0.3))


def plant(name: str, shape: Shape, far: Mapping[float, Shape] | None = None, **extras: object) -> Node:
    """Something that grows, and can be walked through."""
    return Node(name, shape, extras={"vegetation": True, "solid": False, **extras}, far=far or {})
