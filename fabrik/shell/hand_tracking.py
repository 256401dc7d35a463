"""When the webcam is open, and what its hands add to each tick's Input."""

import math

from attrs import evolve

from fabrik.devices.hands import cameras
from fabrik.devices.hands.protocol import Source, TrackerReport
from fabrik.devices.hands.webcam import TrackerClient
from fabrik.game.input import TICK, Input
from fabrik.game.sight import Sight
from fabrik.shell.hand_pointing import Glove, Panning
from fabrik.shell.settings import Settings
from fabrik.shell.stage_fit import close_up_field


class HandTracking:
    def __init__(self, settings: Settings) -> None:
        self.webcam = TrackerClient()
        self.stand_in: Source | None = None  # for the camera that the settings name
        self.unplugged = False  # on purpose
        self.watching = False  # nobody plays, so the game gets no camera
        self.gloves: list[Glove] = []
        self._settings, self._panning = settings, Panning()
        self._source: Source | None = None
        self._camera = -1, -1  # the one that is set, and the one that was found for it
        self._lingers = 0.0  # seconds
        self._clock = 0.0  # for how long a video has been played
        self._playing = self._previewing = False
        self._told = ""  # the last trouble
        self._report: TrackerReport | None = None

    @property
    def is_wanted(self) -> bool:
        return self._source is not None

    @property
    def trouble(self) -> str:
        return ("no_camera" if self.unplugged else self.webcam.trouble) if self.is_wanted else ""

    def has_news(self) -> bool:
        """Whether a trouble has come or been cured since the last call. Closing the camera cures none."""
        before = self._told
        if self.trouble or self.webcam.report.is_open:
            self._told = self.trouble
        return self._told != before

    def follow(self, sight: Sight, seconds: float, *, playing: bool, previewing: bool) -> None:
        """Once a frame. In a menu the camera closes at once, unless the page shows what it sees."""
        self._playing, self._previewing = playing, previewing
        self._lingers *= playing
        self._clock += seconds * (previewing and self.webcam.report.is_open)
        self._wish(sight)

    def added(self, controls: Input, sight: Sight, shape: float) -> Input:
        """Once a tick. `shape` is the view's width over its height."""
        if not self._settings.hands:
            return controls
        self._lingers = self._lingers - TICK if sight.webcam is None else sight.webcam
        self._clock += TICK * self.webcam.report.is_open
        self._wish(sight)
        if not self.gloves:
            return controls
        field, aiming = float(self._settings.field_of_view), list(sight.aim.pointers)
        if sight.at_a_device:
            field, aiming = math.degrees(close_up_field(shape, self._settings.subtitle_size)), []
        yaw, pitch = self._panning.turn([glove for glove in self.gloves if glove.seen.side in aiming])
        return evolve(
            controls,
            yaw=controls.yaw + yaw,
            pitch=controls.pitch + pitch,
            fists=sum(glove.seen.fist for glove in self.gloves),
            hands=tuple(glove.pointing(field, shape) for glove in self.gloves),
        )

    def _wish(self, sight: Sight) -> None:
        settings, webcam = self._settings, self.webcam
        asked = self._playing and not self.watching and (sight.webcam is not None or self._lingers > TICK / 2)
        self._source = self._chosen() if settings.hands and (asked or self._previewing) else None
        if not settings.hands:
            webcam.close()
        webcam.want(
            None if self.unplugged else self._source,
            self._clock if isinstance(self._source, str) else 0.0,
            preview=self.is_wanted and (self._previewing or settings.hand_preview),
        )
        report, hands = webcam.report, webcam.hands
        if report is not self._report or not hands:
            self._report, self.gloves = report, [Glove.of(hand) for hand in hands]

    def _chosen(self) -> Source:
        if self.stand_in is not None:
            return self.stand_in
        report = self.webcam.report  # a camera that is plugged in again may come back under another number
        if self._camera[0] != self._settings.camera or (report.trouble and report is not self._report):
            self._camera = self._settings.camera, cameras.chosen_or_first(self._settings.camera)
        return self._camera[1]
