"""Pieces that a clip turns."""

from dataclasses import replace

from mathutils import Vector

from recipes.kit.hardware import softly_occluded
from recipes.kit.nodes import Node
from recipes.kit.shape import Point, Shape


def hinged(name: str, pivot: Point, shape: Shape | None, *children: Node) -> Node:
    """A moving piece. Its shape and its children are given in the model's space, as the parts' are."""
    back = -Vector(pivot)
    within = [replace(child, position=tuple(Vector(child.position) + back)) for child in children]
    return Node(name, shape and softly_occluded(shape, 0.12).at(*back), within, pivot)
