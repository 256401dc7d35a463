"""Something that moves, as a mesh and a matrix."""

from attrs import frozen

from fabrik.content.map.reader import UNTINTED
from fabrik.content.models.mesh import Mesh
from fabrik.view import palette
from fabrik.view.camera import Matrix
from fabrik.view.palette import Colour


@frozen(eq=False)
class Prop:
    mesh: Mesh
    matrix: Matrix  # 3×4
    tint: Colour = palette.USABLE
    glow: float = 0.0
    unlit: bool = False
    opacity: float = 1.0
    scan_height: float | None = None
    outlined: bool = False  # in its tint
    mirrored: bool = False
    thing: str = ""  # the placement that it is a piece of, and moves with
    spare: bool = False  # it is fitted to that, and is not of its model
    skinning: Matrix | None = None  # a 3×4 matrix for each joint of its mesh
    dye: Colour = UNTINTED  # the tint of its placement


@frozen(eq=False)
class PropShadow:
    """Of something that moves. It falls on the plane of the ground under it."""

    prop: Prop
    ground: tuple[float, float, float, float]  # a normal and an offset
