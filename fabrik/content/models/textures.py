"""A model's textures, decoded."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import Image, ImageChops

from fabrik.content.models.material import Texture
from fabrik.content.models.model import Model
from fabrik.problems import ContentError, Problem, refusal

MAX_PIXELS = 8192 * 8192


def decoded(texture: Texture, largest: int) -> Image.Image:
    """As RGBA, and at most `largest` pixels a side."""
    *colours, alpha = _bands(texture, largest)
    if texture.opaque:
        alpha = Image.new("L", alpha.size, 255)
    if texture.clarity_map:
        red = _bands(texture.clarity_map, largest)[0]
        size = max(red.width, alpha.width), max(red.height, alpha.height)
        *colours, alpha, red = (band.resize(size) for band in (*colours, alpha, red))
        alpha = ImageChops.multiply(alpha, red.point(lambda level: round(255 - level * texture.clarity)))
    return Image.merge("RGBA", (*colours, alpha))


def _bands(texture: Texture, largest: int) -> tuple[Image.Image, ...]:
    """Each is shrunk alone. Shrunk together, Pillow blackens the colours wherever alpha is 0."""
    with _opened(texture) as image:
        if image.mode.startswith("I"):  # sixteen bits of grey, which Pillow would clip
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        bands = image.convert("RGBA").split()
    for band in bands:
        band.thumbnail((largest, largest))
    return bands


def faults_of_textures(model: Model) -> Iterator[Problem]:
    """As far as each one's header tells. The model is drawn without those, so most are warnings."""
    meshes = [*(node.mesh for node in model.root.walk() if node.mesh), *(mesh for _, mesh in model.far)]
    used = (each for mesh in meshes for kind in mesh.materials for each in (kind.texture, kind.glow_texture))
    images = (image for each in filter(None, used) for image in (each, each.clarity_map) if image)
    for texture in {image.read: image for image in images}.values():
        yield from faults_of(texture)


def faults_of(texture: Texture) -> list[Problem]:
    try:
        with _opened(texture):
            return []
    except ContentError as error:
        return error.problems


@contextmanager
def _opened(texture: Texture) -> Iterator[Image.Image]:
    if texture.read is None:
        yield Image.new("RGB", (1, 1), "white")
        return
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
