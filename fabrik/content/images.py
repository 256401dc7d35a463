"""A model's textures, decoded."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import Image

from fabrik.content.material import Texture
from fabrik.content.model import Model
from fabrik.problems import ContentError, Problem, refusal

MAX_PIXELS = 8192 * 8192


def decoded(texture: Texture, largest: int) -> Image.Image:
    """As RGBA, and at most `largest` pixels a side."""
    with _opened(texture) as image:
        if image.mode.startswith("I"):  # sixteen bits of grey, which Pillow would clip
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        image = image.convert("RGBA")
        image.thumbnail((largest, largest))
        return image


def faults_of_textures(model: Model) -> Iterator[Problem]:
    """As far as each one's header tells. The model is drawn without those, so most are warnings."""
    meshes = [*(node.mesh for node in model.root.walk() if node.mesh), *(mesh for _, mesh in model.far)]
    used = (each for mesh in meshes for kind in mesh.materials for each in (kind.texture, kind.glow_texture))
    for texture in dict.fromkeys(filter(None, used)):
        try:
            with _opened(texture):
                pass
        except ContentError as error:
            yield from error.problems


@contextmanager
def _opened(texture: Texture) -> Iterator[Image.Image]:
    data = texture.read()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "BMP"))
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        remark = f"{texture.name} is over the limit of 8,192 × 8,192 pixels. Make it smaller."
        raise refusal("too-large", texture.file, 1, remark) from None
    except (OSError, ValueError, SyntaxError):
        remark = f"{texture.name} is damaged, or is not a PNG, JPEG or WebP image. Save it again."
        raise ContentError([Problem("bad-value", texture.file, 1, remark, "warning")]) from None
