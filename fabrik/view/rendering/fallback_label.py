"""Writing its name on the cube that stands in for a model."""

from io import BytesIO
from pathlib import Path

import numpy as np
from attrs import evolve
from PIL import Image, ImageDraw, ImageFont

from fabrik.content.fonts import FIRST
from fabrik.content.models.material import Material, Texture
from fabrik.content.models.model import Model, ModelNode

_SIDE = 256


def labelled(cube: Model) -> Model:
    mesh = cube.mesh
    up = np.where(np.abs(mesh.normals[:, 1:2]) > 0.5, (0, 0, -1), (0, 1, 0))
    axes = np.stack([np.cross(up, mesh.normals), -up], axis=1)
    uvs = np.einsum("nij,nj->ni", axes, mesh.positions) / (2 * mesh.bounds[1][0]) + 0.5
    material = Material(Texture("its label", Path(cube.name), lambda: _label(cube.name)))
    mesh = evolve(
        mesh,
        colours=np.ones_like(mesh.colours),
        uvs=np.tile(uvs, 2).astype(np.float32),
        materials=(material,),
    )
    return evolve(cube, root=ModelNode(cube.name, mesh=mesh))


def _label(name: str) -> bytes:
    """In the upper half, since a cube on the ground is half buried."""
    image = Image.new("RGB", (_SIDE, _SIDE), "#B4B4BC")
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, _SIDE - 1, _SIDE - 1), outline="#5B6B7A", width=6)
    text = "\n".join(name[at : at + 14] for at in range(0, min(len(name), 42), 14))
    font = ImageFont.truetype(FIRST[True], 64, layout_engine=ImageFont.Layout.BASIC)
    left, top, right, bottom = pen.multiline_textbbox((0, 0), text, font)
    fit = min(1.0, (_SIDE - 32) / max(right - left, 1), (_SIDE / 2 - 28) / max(bottom - top, 1))
    font = font.font_variant(size=max(int(64 * fit), 1))
    pen.text((_SIDE / 2, _SIDE / 4), text, "#12151F", font, "mm", align="center")
    data = BytesIO()
    image.save(data, "BMP")
    return data.getvalue()
