"""Frames: a camera's newest, a video's at a given time, or all of a photo's or a video's."""

import math
import os
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from fabrik.devices.hands.cameras import why_unavailable
from fabrik.devices.hands.model import Frame
from fabrik.devices.hands.protocol import Preview, Source, TrackingError
from fabrik.problems import refusal
from fabrik.textfiles import read_bytes

_PREVIEW_HEIGHT = 180
_LARGEST = 1920  # pixels on a side of a photo. The model sees far fewer.
_SILENCE = 5.0  # seconds with no frame, after which a camera is taken for gone
_LONGEST_SKIP = 60  # frames. Beyond that, seeking is quicker.


class CapturedFrame(NamedTuple):
    frame: Frame
    seconds: float  # on the source's own clock
    taken: float  # and on the monotonic one


@cache
def opencv() -> Any:
    os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")  # or Windows takes many seconds
    try:
        import cv2
    except ImportError:
        raise TrackingError("bad_package") from None
    cv2.setNumThreads(1)
    return cv2


def _as_rgb(frame: Frame) -> Frame:
    return np.asarray(opencv().cvtColor(frame, opencv().COLOR_BGR2RGB))


class CameraFeed:
    """A thread takes every frame as it comes, so that none goes stale in the driver's queue."""

    def __init__(self, source: Source, arrived: threading.Event) -> None:
        cv2 = opencv()
        self._capture = cv2.VideoCapture(source)
        if not self._capture.isOpened():
            raise TrackingError(why_unavailable(source))
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, 640)
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 480)
        self._source, self._arrived = source, arrived
        self._newest: tuple[Any, float] | None = None
        self._given, self._opened, self._closing = 0.0, time.monotonic(), False
        self._thread = threading.Thread(target=self._take_all, daemon=True)
        self._thread.start()

    def shot(self, clock: float) -> CapturedFrame | None:
        """None until there is one that has not been given."""
        newest = self._newest
        if newest and newest[1] > self._given:
            frame, self._given = newest
            return CapturedFrame(_as_rgb(frame), self._given, self._given)
        if not self._thread.is_alive() or time.monotonic() - max(self._given, self._opened) > _SILENCE:
            raise TrackingError("camera_lost" if newest else why_unavailable(self._source))
        return None

    def close(self) -> None:
        """If the driver hangs, so does this, and the game ends the process."""
        self._closing = True
        self._thread.join()
        self._capture.release()

    def _take_all(self) -> None:
        while not self._closing and (frame := self._capture.read()[1]) is not None:
            self._newest = frame, time.monotonic()
            self._arrived.set()


class VideoFeed:
    def __init__(self, file: Path) -> None:
        cv2 = opencv()
        self._capture = cv2.VideoCapture(str(file.absolute()))
        if not self._capture.grab():
            raise TrackingError("bad_video")
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._rate = rate if 0 < rate <= 1000 else 30.0
        self._grabbed, self._given = 0, -1

    def shot(self, clock: float) -> CapturedFrame | None:
        """None if the frame for that time has been given."""
        due = math.floor(clock * self._rate + 1e-6)
        if due <= self._given:
            return None
        if due - self._grabbed > _LONGEST_SKIP:
            self._capture.set(opencv().CAP_PROP_POS_FRAMES, due)
            self._grabbed = due - 1
        while self._grabbed < due and self._capture.grab():
            self._grabbed += 1
        frame = self._capture.retrieve()[1] if self._grabbed == due else None
        if frame is None:
            raise TrackingError("video_ended")
        self._given = due
        return CapturedFrame(_as_rgb(frame), due / self._rate, time.monotonic())

    def frames(self) -> Iterator[Frame]:
        while (frame := self._capture.retrieve()[1]) is not None:
            yield _as_rgb(frame)
            if not self._capture.grab():
                return

    def close(self) -> None:
        self._capture.release()


def preview_of(frame: Frame) -> Preview:
    cv2 = opencv()
    size = max(min(round(_PREVIEW_HEIGHT * frame.shape[1] / frame.shape[0]), 480), 1), _PREVIEW_HEIGHT
    return Preview(size, cv2.cvtColor(cv2.resize(frame, size), cv2.COLOR_RGB2RGBA).tobytes())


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
        message = f"this picture cannot be read ({error}). Save it again."
        raise refusal("bad-value", file, 1, message) from None
    try:
        video = VideoFeed(file)
    except TrackingError as trouble:
        if str(trouble) != "bad_video":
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
