"""Boxes that take the place of a model that fails to load, so that the game goes on."""

from collections.abc import Sequence

from fabrik.content.mesh import box
from fabrik.content.model import Model, ModelNode

_GREY = (0.45, 0.45, 0.5)
_RUST = (0.5, 0.15, 0.08)
_YELLOW = (1.0, 0.54, 0.05)


def _model(name: str, *nodes: ModelNode) -> Model:
    return Model(name, ModelNode("", children=nodes), stand_in=True)


def cube(name: str, size: float = 1.0) -> Model:
    return _model(name, ModelNode(name, mesh=box((0, 0, 0), (size, size, size), _GREY)))


def repair_object(name: str, broken: Sequence[str]) -> Model:
    """A body, with a box in front of it for each broken part."""
    width = 0.8 * max(len(broken), 1)
    body = ModelNode(name, mesh=box((0, 0.8, -0.1), (width, 1.6, 0.5), _GREY), extras={"explode": [0, 0, 0]})
    parts = [
        ModelNode(node, mesh=box((0.8 * index + 0.4 - width / 2, 1.2, 0.35), (0.4, 0.4, 0.4), _RUST))
        for index, node in enumerate(broken)
    ]
    return _model(name, body, *parts)


def case(name: str) -> Model:
    base = ModelNode("base", mesh=box((0, 0.08, 0), (1.6, 0.16, 0.85), _YELLOW))
    return _model(
        name, base, ModelNode("lid", (0, 0.16, -0.425), box((0, 0.2, 0), (1.6, 0.08, 0.85), _YELLOW))
    )
