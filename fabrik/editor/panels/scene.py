"""The game's renderer, kept up with the map. Its picture is kept until something in it changes."""

from time import monotonic

import numpy as np
from attrs import frozen

from fabrik.editor.documents.world_transforms import MARKER, Numbers, WorldTransforms
from fabrik.game.affordances import Aim
from fabrik.game.environment import HOURS, Environment, Fade
from fabrik.game.geometry import Vec
from fabrik.game.sight import Sight
from fabrik.view.camera import Camera
from fabrik.view.gpu.textures import Framebuffer, RenderTarget
from fabrik.view.graphics_presets import Preset
from fabrik.view.rendering.placement_table import ModelInstances, StaticScene
from fabrik.view.rendering.renderer import Renderer
from fabrik.view.scene.picture import Picture

_RELIGHT = 0.4  # seconds after the last edit
_MOST_LIT = 10_000  # placements, beyond which their lamps, smoke and soft shade would hold up each edit


@frozen
class ViewportShot:
    camera: Camera
    target: Vec
    spacing: float | None  # of the grid, if it is shown
    ceiling: float | None = None  # above which all is cut away


class EditorScene:
    def __init__(self, world: WorldTransforms, preset: Preset) -> None:
        self.hour = "morning"
        self.preset, self._world = preset, world
        self._frames: tuple[Framebuffer, Framebuffer] | None = None  # to draw in, and to keep
        self._drawn: object = None
        self._edited: float | None = None
        self._start()

    @property
    def is_settled(self) -> bool:
        return self._edited is None and self._renderer.is_settled

    def show(self, shot: ViewportShot, window: RenderTarget, corner: tuple[int, int], *, busy: bool) -> None:
        """While a drag keeps it `busy`, the light is left as it was."""
        self._follow(busy=busy)
        size, samples = shot.camera.size, self.preset.samples
        if not (self._frames and self._frames[0].size == size):
            kept = Framebuffer(size)
            self._frames = Framebuffer(size, samples) if samples else kept, kept
        frame, kept = self._frames
        wished = shot.camera.matrix.tobytes(), size, shot.target, shot.spacing, shot.ceiling, self.hour
        if wished != self._drawn or not self._renderer.is_settled:
            self._drawn = wished
            self._draw(shot, frame)
            if frame is not kept:
                frame.copy_to(kept)
        kept.copy_to(window, corner)

    def _draw(self, shot: ViewportShot, frame: RenderTarget) -> None:
        camera, town = shot.camera, Environment(Fade(HOURS[self.hour], HOURS[self.hour]))
        away = self._renderer.orbit = (shot.target - camera.eye).length
        self._renderer.cut_away(shot.ceiling)
        sight = Sight(0, camera.eye, camera.yaw, camera.pitch, Aim(camera.eye))
        self._renderer.draw(Picture.bare(sight, town), camera, frame)
        if shot.spacing:
            spacing = shot.spacing * (10 if away > 110 * shot.spacing else 1)
            self._renderer.draw_grid(shot.target, spacing, max(away * 0.9, 14))

    def _follow(self, *, busy: bool) -> None:
        world = self._world
        if self._has_terrain != (world.land is not None):
            self._start()
        if world.moved:
            moved, world.moved = np.unique(np.concatenate(world.moved)), []
            self._renderer.place(moved, self._copies(moved))
            self._edited, self._drawn = monotonic(), None
            if dropped := world.dropped.difference(world.models.values()):
                self._renderer.forget(dropped)
            world.dropped = set()
        elif self._edited and not busy and monotonic() - self._edited > _RELIGHT:
            self._relight()

    def _start(self) -> None:
        world = self._world
        self._has_terrain, self._drawn, world.moved = world.land is not None, None, []
        world.dropped = set()
        empty = StaticScene([], self._has_terrain, world.ground, lambda _: None)
        self._renderer = Renderer(empty, self.preset)
        self._renderer.place(shown := np.flatnonzero(world.shown), self._copies(shown))
        self._relight()

    def _relight(self) -> None:
        shown, self._edited = np.flatnonzero(self._world.shown), None
        self._renderer.relight(self._copies(shown) if len(shown) <= _MOST_LIT else [])

    def _copies(self, at: Numbers) -> list[ModelInstances]:
        world = self._world
        at = at[world.shown[at] & (world.model[at] != MARKER)]
        kinds = world.model[at] * 2 + (world.transforms[at, 6:].prod(axis=1) < 0)
        order = np.argsort(kinds, kind="stable")
        found, starts = np.unique(kinds[order], return_index=True)
        copies = []
        for kind, each in zip(found.tolist(), np.split(at[order], starts[1:]), strict=False):
            model, mirrored = world.models[kind // 2], bool(kind % 2)
            copies.append(ModelInstances(model, each, world.matrices[each], mirrored, world.tints[each]))
        return copies
