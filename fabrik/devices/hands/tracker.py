"""The tracker's own process: requests come on standard input, and reports go to standard output."""

import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from attrs import evolve

from fabrik.devices.hands.cameras import is_video
from fabrik.devices.hands.capture import CameraFeed, VideoFeed, preview_of
from fabrik.devices.hands.fist_detection import mirrored
from fabrik.devices.hands.model import HandModel, aspect_of
from fabrik.devices.hands.protocol import Source, TrackerReport, TrackerRequest, TrackingError
from fabrik.devices.hands.smoothing import HandSmoother

_PULSE = 0.25  # seconds between reports, at most
_RETRY = 2.0  # and between tries of a camera that will not open


class Tracker:
    def __init__(self) -> None:
        self.request, self.woken = TrackerRequest(), threading.Event()
        self._model: HandModel | None = None
        self._feed: CameraFeed | VideoFeed | None = None
        self._source: Source | None = None
        self._smoother, self._last, self._retry_at = HandSmoother(), TrackerReport(), 0.0

    def report(self) -> TrackerReport:
        request = self.request
        if request.source != self._source:
            self._close("")
            self._source, self._retry_at = request.source, 0.0
        try:
            if request.source is not None and time.monotonic() >= self._retry_at:
                self._look(request.source, request)
        except TrackingError as trouble:
            # While it stays unplugged, that is the more helpful thing to say.
            stays_lost = (self._last.trouble, str(trouble)) == ("camera_lost", "no_camera")
            self._close("camera_lost" if stays_lost else str(trouble))
            self._retry_at = time.monotonic() + _RETRY
        return evolve(self._last, serial=request.serial)

    def _look(self, source: Source, request: TrackerRequest) -> None:
        if self._model is None:
            self._model = HandModel(moving=True)
            self.woken.set()  # that took a while, and the camera may not be wanted any more
            return
        if not self._feed:  # a path that is no plain file, such as a device or a pipe, is read as a camera
            self._feed = VideoFeed(Path(str(source))) if is_video(source) else CameraFeed(source, self.woken)
        if shot := self._feed.shot(request.clock):
            aspect = aspect_of(shot.frame)
            seen = self._smoother.smoothed(self._model.find(shot.frame), aspect, shot.seconds)
            hands = tuple(mirrored(hand, aspect) for hand in seen)
            preview = preview_of(shot.frame) if request.preview else None
            self._last = TrackerReport(0, True, hands, aspect, shot.taken, preview)
        elif isinstance(self._feed, VideoFeed):  # its frame lasts for as long as the game's clock says
            self._last = evolve(self._last, taken=time.monotonic())
        else:
            self._last = evolve(self._last, is_open=True)

    def _close(self, trouble: str) -> None:
        if self._feed:
            self._feed.close()
        self._feed, self._smoother, self._last = None, HandSmoother(), TrackerReport(trouble=trouble)


def _listen(tracker: Tracker, requests: BinaryIO) -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            tracker.request = pickle.load(requests)
            tracker.woken.set()
    os._exit(0)  # the game has gone, however it went, and the camera must not outlive it


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to answer
    reports = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing that a library prints gets among them
    tracker = Tracker()
    threading.Thread(target=_listen, args=(tracker, sys.stdin.buffer), daemon=True).start()
    while True:
        tracker.woken.wait(_PULSE if tracker.request.source is not None else None)
        tracker.woken.clear()
        reports.write(pickle.dumps(tracker.report()))
        reports.flush()


if __name__ == "__main__":
    main()
