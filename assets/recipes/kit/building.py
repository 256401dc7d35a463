"""A building is drawn by one function, which is called once for each level of detail."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join

T = TypeVar("T")

NOTHING = Shape()
FOOTING = -1.3  # deep enough for sloping ground


class Detail(IntEnum):
    FAR = 0
    MIDDLE = 1
    NEAR = 2

    def fine(self, *shapes: Shape) -> Shape:
        """What is drawn only from near."""
        return join(shapes) if self is Detail.NEAR else NOTHING

    def coarse(self, *shapes: Shape) -> Shape:
        """What is drawn except from far."""
        return NOTHING if self is Detail.FAR else join(shapes)

    def pick(self, near: T, middle: T, far: T) -> T:
        return (far, middle, near)[self]

    @property
    def gap(self) -> float:
        """How far a plate must stand off its wall for the depth buffer to tell them apart."""
        return self.pick(0.025, 0.04, 0.1)


@dataclass(frozen=True)
class Scale:
    """Where the simpler shapes take over, and what the simplest may cost."""

    middle: float
    far: float
    far_triangles: int
    vary: float


HOME = Scale(32, 105, 45, 0.06)
LARGE = Scale(32, 105, 70, 0.05)
LANDMARK = Scale(45, 120, 130, 0)

# Each part is a convex collider, except "trim" and the crops, whose names begin with "crop".
Parts = Mapping[str, Shape]


def building(name: str, scale: Scale, draw: Callable[[Detail], Parts], *fittings: Node) -> Node:
    parts = [Node(part, shape, extras=_extras(part)) for part, shape in draw(Detail.NEAR).items()]
    far = {
        scale.middle: _merged("middle", draw(Detail.MIDDLE)),
        scale.far: _merged("far", draw(Detail.FAR), scale.far_triangles),
    }
    return Node(
        name, children=[*parts, *fittings], extras={"vary": scale.vary} if scale.vary else {}, far=far
    )


def _extras(part: str) -> dict[str, object]:
    if part.startswith("crop"):
        return {"crop": True, "solid": False}
    return {"solid": False} if part == "trim" else {}


def _merged(name: str, parts: Parts, budget: int | None = None) -> Node:
    crops = {part: shape for part, shape in parts.items() if part.startswith("crop") and shape.faces}
    body = join(shape for part, shape in parts.items() if part not in crops)
    if budget:
        body = _with_fewer_windows(body, budget - _triangles(join(crops.values())))
    children = [Node(f"{name}_{part}", shape, extras=_extras(part)) for part, shape in crops.items()]
    return Node(name, body, children)


def _with_fewer_windows(shape: Shape, budget: int) -> Shape:
    """Keep as many lit panes as fit the budget, spread evenly round the building."""
    panes = [face for face in shape.faces if face.finish == "window"]
    rest = Shape(tuple(face for face in shape.faces if face.finish != "window"))
    room = min(len(panes), (budget - _triangles(rest)) // 2)
    return rest + Shape(tuple(panes[i * len(panes) // room] for i in range(room)))


def _triangles(shape: Shape) -> int:
    return sum(len(face.corners) - 2 for face in shape.faces if not face.lettering)
