"""The game's renderer, kept up with the survey. Its picture is kept until something in it changes."""

from time import monotonic

import numpy as np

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

Grid = tuple[Vec, float, float]  # its centre, its spacing and its reach

_RELIGHT = 0.4  # seconds after the last edit


class Scene:
    def __init__(self, survey: Survey, preset: Preset) -> None:
        self.hour = "morning"
        self.preset, self._survey = preset, survey
        self._frames: tuple[Framebuffer, Framebuffer] | None = None  # to draw in, and to keep
        self._drawn: object = None
        self._edited: float | None = None
        self._renderer = self._new_renderer()

    @property
    def is_settled(self) -> bool:
        return self._edited is None and self._renderer.is_settled

    def show(
        self, camera: Camera, grid: Grid | None, window: Target, corner: tuple[int, int], *, busy: bool
    ) -> None:
        """While a drag keeps it `busy`, the light is left as it was."""
        self._follow(busy=busy)
        if not (self._frames and self._frames[0].size == camera.size):
            kept = Framebuffer(camera.size)
            self._frames = (
                Framebuffer(camera.size, self.preset.samples) if self.preset.samples else kept,
                kept,
            )
        frame, kept = self._frames
        wished = camera.matrix.tobytes(), camera.size, grid, self.hour
        if wished != self._drawn or not self._renderer.is_settled:
            self._drawn, hour = wished, Fade(HOURS[self.hour], HOURS[self.hour])
            picture = Picture.bare(Sight(0, camera.eye, camera.yaw, camera.pitch, 0), Conditions(hour))
            self._renderer.draw(picture, camera, frame)
            if grid:
                self._renderer.draw_grid(*grid)
            if frame is not kept:
                frame.copy_to(kept)
        kept.copy_to(window, corner)

    def _follow(self, *, busy: bool) -> None:
        survey = self._survey
        if self._has_terrain != (survey.land is not None):
            self._renderer, self._drawn = self._new_renderer(), None
        if survey.moved:
            moved, survey.moved = np.unique(np.concatenate(survey.moved)), []
            self._renderer.place(moved, self._copies(moved))
            self._edited, self._drawn = monotonic(), None
        elif self._edited and not busy and monotonic() - self._edited > _RELIGHT:
            self._renderer.relight(self._copies(np.flatnonzero(survey.shown)))
            self._edited = None

    def _new_renderer(self) -> Renderer:
        survey = self._survey
        self._has_terrain, survey.moved = survey.land is not None, []
        setting = Setting(
            self._copies(np.flatnonzero(survey.shown)), self._has_terrain, survey.ground, lambda _: None
        )
        return Renderer(setting, self.preset)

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
