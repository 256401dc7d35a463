"""The frames of a photo or a video."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from fabrik.devices.hands.capture import Video
from fabrik.devices.hands.model import Frame
from fabrik.devices.hands.reports import TroubleError
from fabrik.problems import refusal
from fabrik.textfiles import read_bytes

_LARGEST = 1920  # pixels on a side. The model sees far fewer.


def frames_of(file: Path) -> Iterator[Frame]:
    """Raises `ContentError`."""
    try:
        with Image.open(file) as image:
            # A camera's MPO holds the same photo again, smaller.
            for each in [image] if image.format == "MPO" else ImageSequence.Iterator(image):
                yield _upright(each)
        return
    except (UnidentifiedImageError, IsADirectoryError, FileNotFoundError, PermissionError):
        if not file.is_file():
            read_bytes(file)  # which says what is wrong with the path
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise refusal(
            "bad-value", file, 1, f"this picture cannot be read ({error}). Save it again."
        ) from None
    try:
        video = Video(file)
    except TroubleError as trouble:
        if trouble.name != "bad_video":
            raise
        message = "this is no picture or video that can be read. Use JPEG, PNG, MP4 or AVI."
        raise refusal("bad-value", file, 1, message) from None
    with closing(video):
        yield from video.frames()


def _upright(image: Image.Image) -> Frame:
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = Image.fromarray((np.asarray(image) // 257).astype(np.uint8))
    backing = Image.new("RGBA", image.size, "grey")
    image = Image.alpha_composite(backing, image.convert("RGBA")).convert("RGB")
    image.thumbnail((_LARGEST, _LARGEST))
    return np.asarray(image)
