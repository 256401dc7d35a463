"""The game's renderer, kept up with the survey. Its picture is kept until something in it changes."""

from time import monotonic

import numpy as np
from attrs import frozen

from fabrik.editor.documents.survey import MARKER, Numbers, Survey
from fabrik.game.conditions import HOURS, Conditions, Fade
from fabrik.game.geometry import Vec
from fabrik.game.sight import Sight
from fabrik.view.camera import Camera
from fabrik.view.gpu.textures import Framebuffer, Target
from fabrik.view.picture import Picture
from fabrik.view.presets import Preset
from fabrik.view.world.renderer import Renderer
from fabrik.view.world.stock import Copies, Setting

_RELIGHT = 0.4  # seconds after the last edit
_MOST_LIT = 10_000  # placements, beyond which their lamps, smoke and soft shade would hold up each edit


@frozen
class Shot:
    camera: Camera
    target: Vec
    spacing: float | None  # of the grid, if it is shown


class Scene:
    def __init__(self, survey: Survey, preset: Preset) -> None:
        self.hour = "morning"
        self.preset, self._survey = preset, survey
        self._frames: tuple[Framebuffer, Framebuffer] | None = None  # to draw in, and to keep
        self._drawn: object = None
        self._edited: float | None = None
        self._start()

    @property
    def is_settled(self) -> bool:
        return self._edited is None and self._renderer.is_settled

    def show(self, shot: Shot, window: Target, corner: tuple[int, int], *, busy: bool) -> None:
        """While a drag keeps it `busy`, the light is left as it was."""
        self._follow(busy=busy)
        size, samples = shot.camera.size, self.preset.samples
        if not (self._frames and self._frames[0].size == size):
            kept = Framebuffer(size)
            self._frames = Framebuffer(size, samples) if samples else kept, kept
        frame, kept = self._frames
        wished = shot.camera.matrix.tobytes(), size, shot.target, shot.spacing, self.hour
        if wished != self._drawn or not self._renderer.is_settled:
            self._drawn = wished
            self._draw(shot, frame)
            if frame is not kept:
                frame.copy_to(kept)
        kept.copy_to(window, corner)

    def _draw(self, shot: Shot, frame: Target) -> None:
        camera, town = shot.camera, Conditions(Fade(HOURS[self.hour], HOURS[self.hour]))
        away = self._renderer.orbit = (shot.target - camera.eye).length
        self._renderer.draw(
            Picture.bare(Sight(0, camera.eye, camera.yaw, camera.pitch, 0), town), camera, frame
        )
        if shot.spacing:
            spacing = shot.spacing * (10 if away > 110 * shot.spacing else 1)
            self._renderer.draw_grid(shot.target, spacing, max(away * 0.9, 14))

    def _follow(self, *, busy: bool) -> None:
        survey = self._survey
        if self._has_terrain != (survey.land is not None):
            self._start()
        if survey.moved:
            moved, survey.moved = np.unique(np.concatenate(survey.moved)), []
            self._renderer.place(moved, self._copies(moved))
            self._edited, self._drawn = monotonic(), None
            if dropped := survey.dropped.difference(survey.models.values()):
                self._renderer.forget(dropped)
            survey.dropped = set()
        elif self._edited and not busy and monotonic() - self._edited > _RELIGHT:
            self._relight()

    def _start(self) -> None:
        survey = self._survey
        self._has_terrain, self._drawn, survey.moved = survey.land is not None, None, []
        survey.dropped = set()
        self._renderer = Renderer(Setting([], self._has_terrain, survey.ground, lambda _: None), self.preset)
        self._renderer.place(shown := np.flatnonzero(survey.shown), self._copies(shown))
        self._relight()

    def _relight(self) -> None:
        shown, self._edited = np.flatnonzero(self._survey.shown), None
        self._renderer.relight(self._copies(shown) if len(shown) <= _MOST_LIT else [])

    def _copies(self, at: Numbers) -> list[Copies]:
        survey = self._survey
        at = at[survey.shown[at] & (survey.model[at] != MARKER)]
        kinds = survey.model[at] * 2 + (survey.transforms[at, 6:].prod(axis=1) < 0)
        order = np.argsort(kinds, kind="stable")
        found, starts = np.unique(kinds[order], return_index=True)
        return [
            Copies(survey.models[kind // 2], each, survey.matrices[each], bool(kind % 2), survey.tints[each])
            for kind, each in zip(found.tolist(), np.split(at[order], starts[1:]), strict=False)
        ]
