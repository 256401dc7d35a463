"""What a model's surfaces are made of."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from attrs import frozen

from fabrik.content.json_file import Triple

Alpha = Literal["OPAQUE", "MASK", "BLEND"]

REPEAT = 10497


@frozen(eq=False)
class Texture:
    """An image, which is read only when it is to be drawn. `read` raises `ContentError`."""

    name: str
    file: Path  # of its model
    read: Callable[[], bytes] | None  # or it is white
    wrap: tuple[int, int] = (REPEAT, REPEAT)  # glTF's numbers are OpenGL's
    blocky: bool = False
    opaque: bool = False  # its own alpha means nothing
    clarity: float = 0.0  # of glass: the share of its alpha that full red in `clarity_map` takes away
    clarity_map: "Texture | None" = None


@frozen
class Material:
    """Its base colour is in the mesh's vertex colours."""

    texture: Texture | None = None
    alpha: Alpha = "OPAQUE"
    cutoff: float = 0.5
    double_sided: bool = False
    unlit: bool = False
    glow: Triple = (0, 0, 0)
    glow_texture: Texture | None = None
    glows_with: str = ""  # the named value that dims its glow
    after_dark: bool = False  # it glows only then
    # The rest comes from the custom properties of the node that it is on.
    water: bool = False
    wilts_without: str = ""  # a named value
    sway: float = 0.0
    foot: float = 0.0  # the height from which it sways and droops
