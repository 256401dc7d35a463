"""What a model's surfaces are made of."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from attrs import frozen

from fabrik.content.jsonfile import Triple

REPEAT = 10497


@frozen(eq=False)
class Texture:
    """An image, which is read only when it is to be drawn. `read` raises `ContentError`."""

    name: str
    file: Path  # of its model
    read: Callable[[], bytes]
    wrap: tuple[int, int] = (REPEAT, REPEAT)  # glTF's numbers are OpenGL's
    blocky: bool = False


@frozen
class Material:
    """Its base colour is in the mesh's vertex colours."""

    texture: Texture | None = None
    alpha: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    cutoff: float = 0.5
    double_sided: bool = False
    unlit: bool = False
    glow: Triple = (0, 0, 0)
    glow_texture: Texture | None = None
    powered: bool = False  # it glows only after dark, and while the town has power
    # The rest comes from the custom properties of the node that it is on.
    water: bool = False
    crop: bool = False
    sway: float = 0.0
    foot: float = 0.0  # the height from which it sways and droops
