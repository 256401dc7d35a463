"""The tracker's own process: wishes come on standard input, and reports go to standard output."""

import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import BinaryIO

from attrs import evolve

from fabrik.devices.hands.anatomy import mirrored
from fabrik.devices.hands.capture import Camera, Video, opened, preview_of
from fabrik.devices.hands.model import Model, aspect_of
from fabrik.devices.hands.reports import Report, Source, TroubleError, Wish
from fabrik.devices.hands.steadying import Steadier

_PULSE = 0.25  # seconds between reports, at most
_RETRY = 2.0  # and between tries of a camera that will not open


class Tracker:
    def __init__(self) -> None:
        self.wish, self.woken = Wish(), threading.Event()
        self._model: Model | None = None
        self._feed: Camera | Video | None = None
        self._source: Source | None = None
        self._steadier, self._last, self._retry_at = Steadier(), Report(), 0.0

    def report(self) -> Report:
        wish = self.wish
        if wish.source != self._source:
            self._close("")
            self._source, self._retry_at = wish.source, 0.0
        try:
            if wish.source is not None and time.monotonic() >= self._retry_at:
                self._look(wish.source, wish)
        except TroubleError as trouble:
            # While it stays unplugged, that is the more helpful thing to say.
            stays_lost = (self._last.trouble, trouble.name) == ("camera_lost", "no_camera")
            self._close("camera_lost" if stays_lost else trouble.name)
            self._retry_at = time.monotonic() + _RETRY
        return evolve(self._last, serial=wish.serial)

    def _look(self, source: Source, wish: Wish) -> None:
        if self._model is None:
            self._model = Model(moving=True)
            self.woken.set()  # that took a while, and the camera may not be wanted any more
            return
        self._feed = self._feed or opened(source, self.woken)
        if shot := self._feed.shot(wish.clock):
            aspect = aspect_of(shot.frame)
            seen = self._steadier.steadied(self._model.find(shot.frame), aspect, shot.seconds)
            hands = tuple(mirrored(hand, aspect) for hand in seen)
            self._last = Report(
                0, True, hands, aspect, shot.taken, preview_of(shot.frame) if wish.preview else None
            )
        elif isinstance(self._feed, Video):  # its frame lasts for as long as the game's clock says
            self._last = evolve(self._last, taken=time.monotonic())
        else:
            self._last = evolve(self._last, is_open=True)

    def _close(self, trouble: str) -> None:
        if self._feed:
            self._feed.close()
        self._feed, self._steadier, self._last = None, Steadier(), Report(trouble=trouble)


def _listen(tracker: Tracker, wishes: BinaryIO) -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            tracker.wish = pickle.load(wishes)
            tracker.woken.set()
    os._exit(0)  # the game has gone, however it went, and the camera must not outlive it


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to answer
    reports = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing that a library prints gets among them
    tracker = Tracker()
    threading.Thread(target=_listen, args=(tracker, sys.stdin.buffer), daemon=True).start()
    while True:
        tracker.woken.wait(_PULSE if tracker.wish.source is not None else None)
        tracker.woken.clear()
        reports.write(pickle.dumps(tracker.report()))
        reports.flush()


if __name__ == "__main__":
    main()
