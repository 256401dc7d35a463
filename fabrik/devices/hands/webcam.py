"""The game's hold on the tracker's process. Nothing here waits for it."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from fabrik.devices.hands.protocol import MirroredHand, Source, TrackerReport, TrackerRequest

COMMAND = [sys.executable, "-P", "-m", "fabrik.devices.hands.tracker"]

_STALE = 0.75  # seconds, after which a frame's hands are no longer believed
_TO_CLOSE = 2.0  # that the tracker has to confirm that the camera is closed, or it is killed
_TO_ANSWER = 30.0  # and to say anything at all
_TRIES = 3  # deaths in a row, after which it is left until the camera is next wanted
_SOUND_AFTER = 60.0  # seconds of life that end such a row
_NOTHING = TrackerReport()


class _Process:
    """One thread writes the newest request, and another keeps the newest report."""

    def __init__(self, now: float) -> None:
        self.report, self.reports, self.began = TrackerReport(), 0, now
        self._request, self._requested = TrackerRequest(), threading.Event()
        self.child = subprocess.Popen(
            COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        threading.Thread(target=self._write, daemon=True).start()

    def send(self, request: TrackerRequest) -> None:
        self._request = request
        self._requested.set()

    def _write(self) -> None:
        assert self.child.stdin
        with suppress(OSError), self.child.stdin as requests:
            while self._requested.wait() and self.child.returncode is None:
                self._requested.clear()
                requests.write(pickle.dumps(self._request))
                requests.flush()

    def _read(self) -> None:
        assert self.child.stdout
        with suppress(EOFError, pickle.UnpicklingError), self.child.stdout as reports:
            while True:
                self.report = pickle.load(reports)
                self.reports += 1
        self.child.kill()
        self.child.wait()
        self._requested.set()


class TrackerClient:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._now, self._request = clock, TrackerRequest()
        self._process: _Process | None = None
        self._since = 0  # the serial of the request that last changed the source
        self._deaths = self._heard = 0
        self._heard_at = 0.0

    def want(self, source: Source | None, clock: float = 0.0, *, preview: bool = False) -> None:
        """Call it often: it also restarts a tracker that has died, and ends one that hangs."""
        last = self._request
        if (source, clock, preview) != (last.source, last.clock, last.preview):
            self._request = TrackerRequest(last.serial + 1, source, clock, preview)
            if source != last.source:
                self._since, self._deaths, self._heard_at = self._request.serial, 0, self._now()
        if self._process:
            self._watch(self._process)
        if not self._process and source is not None and self._deaths < _TRIES:
            self._start()
        elif self._process and self._request is not last:
            self._process.send(self._request)

    @property
    def report(self) -> TrackerReport:
        """The newest, if it is about the source that is wanted."""
        report = self._process.report if self._process else _NOTHING
        return report if report.serial >= self._since else _NOTHING

    @property
    def hands(self) -> tuple[MirroredHand, ...]:
        report = self.report
        return report.hands if self._now() - report.taken < _STALE else ()

    @property
    def trouble(self) -> str:
        return "tracker_died" if self._deaths >= _TRIES else self.report.trouble

    @property
    def may_be_open(self) -> bool:
        """From before the camera opens until it is known to be closed."""
        if not self._process:
            return False
        report = self._process.report
        is_opening = self._request.source is not None and not report.trouble
        return report.is_open or report.serial < self._since or is_opening

    @property
    def has_answered(self) -> bool:
        return not self._process or self._process.report.serial == self._request.serial

    @property
    def pid(self) -> int | None:
        return self._process.child.pid if self._process else None

    def close(self) -> None:
        if process := self._process:
            process.child.kill()
            process.reader.join(1)
        self._process, self._request = None, TrackerRequest(self._request.serial + 1)

    def _start(self) -> None:
        try:
            self._process = _Process(self._now())
        except OSError:
            self._deaths = _TRIES
        else:
            self._heard, self._heard_at = 0, self._now()
            self._process.send(self._request)

    def _watch(self, process: _Process) -> None:
        now, closing = self._now(), self._request.source is None
        if process.reports != self._heard and not closing:
            self._heard, self._heard_at = process.reports, now
        is_late = now - self._heard_at > (_TO_CLOSE if closing else _TO_ANSWER)
        if not process.reader.is_alive():
            self._process = None
            self._deaths = 1 if now - process.began > _SOUND_AFTER else self._deaths + 1
        elif is_late and (self.may_be_open or not closing):
            process.child.kill()
