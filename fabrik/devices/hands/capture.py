"""Frames from OpenCV: a camera's newest, or a video's at a given time."""

import math
import os
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from fabrik.devices.hands.cameras import why_shut
from fabrik.devices.hands.model import Frame
from fabrik.devices.hands.reports import Preview, Source, TroubleError

_PREVIEW_HEIGHT = 180
_SILENCE = 5.0  # seconds with no frame, after which a camera is taken for gone
_LONGEST_SKIP = 60  # frames. Beyond that, seeking is quicker.


class Shot(NamedTuple):
    frame: Frame
    seconds: float  # on the source's own clock
    taken: float  # and on the monotonic one


def opencv() -> Any:
    os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")  # or Windows takes many seconds
    try:
        import cv2
    except ImportError:
        raise TroubleError("bad_package") from None
    cv2.setNumThreads(1)
    return cv2


class Camera:
    """A thread takes every frame as it comes, so that none goes stale in the driver's queue."""

    def __init__(self, source: Source, arrived: threading.Event) -> None:
        self._cv2 = cv2 = opencv()
        self._capture = cv2.VideoCapture(source)
        if not self._capture.isOpened():
            raise TroubleError(why_shut(source))
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, 640)
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 480)
        self._source, self._arrived = source, arrived
        self._newest: tuple[Any, float] | None = None
        self._given, self._opened, self._closing = 0.0, time.monotonic(), False
        self._thread = threading.Thread(target=self._take_all, daemon=True)
        self._thread.start()

    def shot(self, clock: float) -> Shot | None:
        """None until there is one that has not been given."""
        newest = self._newest
        if newest and newest[1] > self._given:
            frame, self._given = newest
            return Shot(self._cv2.cvtColor(frame, self._cv2.COLOR_BGR2RGB), self._given, self._given)
        if not self._thread.is_alive() or time.monotonic() - max(self._given, self._opened) > _SILENCE:
            raise TroubleError("camera_lost" if newest else why_shut(self._source))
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


class Video:
    def __init__(self, file: Path) -> None:
        self._cv2 = cv2 = opencv()
        self._capture = cv2.VideoCapture(str(file.absolute()))
        if not self._capture.grab():
            raise TroubleError("bad_video")
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._rate = rate if 0 < rate <= 1000 else 30.0
        self._grabbed, self._given = 0, -1

    def shot(self, clock: float) -> Shot | None:
        """None if the frame for that time has been given."""
        due = math.floor(clock * self._rate + 1e-6)
        if due <= self._given:
            return None
        if due - self._grabbed > _LONGEST_SKIP:
            self._capture.set(self._cv2.CAP_PROP_POS_FRAMES, due)
            self._grabbed = due - 1
        while self._grabbed < due and self._capture.grab():
            self._grabbed += 1
        frame = self._capture.retrieve()[1] if self._grabbed == due else None
        if frame is None:
            raise TroubleError("video_ended")
        self._given = due
        return Shot(self._cv2.cvtColor(frame, self._cv2.COLOR_BGR2RGB), due / self._rate, time.monotonic())

    def frames(self) -> Iterator[Frame]:
        while (frame := self._capture.retrieve()[1]) is not None:
            yield self._cv2.cvtColor(frame, self._cv2.COLOR_BGR2RGB)
            if not self._capture.grab():
                return

    def close(self) -> None:
        self._capture.release()


def opened(source: Source, arrived: threading.Event) -> Camera | Video:
    """A path that is no plain file, such as a device or a pipe, is read as a camera."""
    return (
        Video(Path(source)) if isinstance(source, str) and Path(source).is_file() else Camera(source, arrived)
    )


def preview_of(frame: Frame) -> Preview:
    cv2 = opencv()
    size = max(min(round(_PREVIEW_HEIGHT * frame.shape[1] / frame.shape[0]), 480), 1), _PREVIEW_HEIGHT
    return Preview(size, cv2.cvtColor(cv2.resize(frame, size), cv2.COLOR_RGB2RGBA).tobytes())
