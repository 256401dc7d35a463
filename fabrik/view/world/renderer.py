"""The passes of a frame, in order."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pyglet import gl

from fabrik.content.model import Model
from fabrik.game.geometry import Vec, facing
from fabrik.view.camera import Camera
from fabrik.view.gpu.textures import Framebuffer, Target
from fabrik.view.palette import Colour, mixed, rgb
from fabrik.view.picture import Picture
from fabrik.view.presets import Preset
from fabrik.view.world.daylight import Daylight
from fabrik.view.world.floor import Floor
from fabrik.view.world.groundlight import GroundLight
from fabrik.view.world.movers import Movers
from fabrik.view.world.painter import Painter, Quality
from fabrik.view.world.particles import Particles
from fabrik.view.world.rehearsal import with_everything
from fabrik.view.world.scenery import Lines, Scenery, Seen
from fabrik.view.world.shadows import Aim, Shadows
from fabrik.view.world.shapes import Layer, lone
from fabrik.view.world.sky import clouds, dome
from fabrik.view.world.stock import Copies, Setting
from fabrik.view.world.uniforms import FrameUniforms, cocoon_of

_SOLID, _OPAQUE, _CLEAR = (Layer.SOLID,), (Layer.SOLID, Layer.WATER), (Layer.CLEAR,)
_ALOFT = 12.0  # metres above the ground, from which the shadow map widens and moves ahead
_DARK = 0.85  # the shroud's opacity, from which little of the town shows through it


class Renderer:
    def __init__(self, setting: Setting, preset: Preset) -> None:
        self.orbit = 0.0  # the radius of a camera that circles a point, and so moves far when it turns
        self._setting, self._preset = setting, preset
        self._uniforms = FrameUniforms()
        self._painter = Painter(preset, setting.warn)
        self._scenery = Scenery(setting, preset)
        self._shadows = Shadows(preset, self._scenery, self._painter, self._uniforms)
        self._dome, self._clouds = lone(dome(fine=preset.per_pixel)), lone(clouds(fine=preset.per_pixel))
        self._quality = Quality.PIXEL if preset.per_pixel else Quality.VERTEX
        self._movers, self._floor = Movers(), Floor(setting.ground)
        self._mirror: Framebuffer | None = None
        self._kept: tuple[Camera, object, Seen] | None = None
        self._particles = Particles([], setting.broken, preset.detail)
        self.relight(setting.copies)

    def place(self, placements: Lines, copies: list[Copies]) -> None:
        """For the editor. The shadows, lamps and smoke of what has moved follow at the next `relight`."""
        if not self._scenery.place(placements, copies, self._kept[2] if self._kept else None):
            self._kept = None

    def forget(self, models: Collection[Model]) -> None:
        """Free what was made for models that have no copies any more."""
        self._painter.forget(self._scenery.forget(models))
        self._shadows.begin_again()
        self._kept = None

    def relight(self, all_copies: list[Copies]) -> None:
        self._ground_light = GroundLight(all_copies)
        self._particles.place(all_copies)
        self._shadows.outdate()
        self._kept = None

    @property
    def is_settled(self) -> bool:
        """Whether another frame of the same picture would be the same."""
        return self._shadows.is_whole

    def draw_grid(self, centre: Vec, spacing: float, reach: float) -> None:
        """Lines on the ground, over the frame that was just drawn."""
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_POLYGON_OFFSET_FILL)
        gl.glPolygonOffset(-1, -4)
        with _blending(gl.GL_SRC_ALPHA):
            grid: dict[str, tuple[float, ...]] = {"grid": (centre.x, centre.z, spacing, reach)}
            for draws in filter(None, (self._kept[2].far, self._kept[2].near) if self._kept else ()):
                self._painter.paint(draws.of_the_ground(), _SOLID, name="grid", uniforms=grid)
        gl.glDisable(gl.GL_POLYGON_OFFSET_FILL)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def rehearse(self, picture: Picture, camera: Camera, target: Target) -> None:
        """Draw something of every kind, since a driver compiles each program when it first draws with it."""
        self._painter.rehearsing = True
        self.draw(with_everything(picture), camera, target)
        self._painter.rehearsing = False

    def draw(self, picture: Picture, camera: Camera, target: Target) -> None:
        day, bubble = Daylight.at(picture.town.hour.at(picture.seconds)), picture.bubble
        dark = bubble is not None and cocoon_of(picture) * bubble.opacity > _DARK and _holds_the_eye(picture)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glDisable(gl.GL_BLEND)
        gl.glClearColor(*_below_horizon(picture, day), 1)
        self._uniforms.describe(picture, day, self._ground_light.frame)
        self._ground_light.texture.bind("ground_light")
        self._shadows.keep_up(self._shadow_aim(picture, day), unseen=dark)
        gl.glEnable(gl.GL_CULL_FACE)
        water = self._reflect(self._seen(picture, camera, dark), camera) if self._preset.reflections else None
        self._begin(target, camera, water)
        seen = self._seen(picture, camera, dark)  # while a software renderer's threads fill the sky

        paint, quality = self._painter.paint, self._quality
        plain, outlined, hulls, ghosts, shadows = self._movers.draws(picture, camera.eye)
        scenery = (seen.near, max(quality, Quality.SHADOWS)), (seen.far, Quality.VERTEX)
        paint(plain, _OPAQUE, quality, prop=True)
        for draws, its_quality in scenery:
            paint(draws, _OPAQUE, its_quality, flush=not self._preset.per_pixel)
        paint(self._clouds, _SOLID, quality, "sky")
        if shadows and cocoon_of(picture) < 1:
            with _darkening():
                paint(shadows, _SOLID, name="cast", prop=True)
        if bubble and cocoon_of(picture):
            with _blending(gl.GL_ONE):
                paint(self._floor.under(bubble), _SOLID, name="floor")
        if outlined:
            with _blending(gl.GL_ONE):
                gl.glDisable(gl.GL_CULL_FACE)  # the far side swells outward too
                paint(hulls, _SOLID, name="outline", prop=True)
                gl.glEnable(gl.GL_CULL_FACE)
            paint(outlined, _OPAQUE, quality, prop=True)
        with _blending(gl.GL_SRC_ALPHA):
            for draws, its_quality in reversed(scenery):
                paint(draws, _CLEAR, its_quality)
            for draws in (plain, outlined):
                paint(draws, _CLEAR, quality, prop=True)
            paint(ghosts, _SOLID + _CLEAR, quality, prop=True, clear=True)
            gl.glDisable(gl.GL_CULL_FACE)
            self._particles.draw(picture, day)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def _begin(self, target: Target, camera: Camera, water: float | None) -> None:
        """The sky goes first, since in software a depth test costs as much as the pixels that it saves."""
        target.bind()
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        self._uniforms.look(camera, self._shadows.matrix, self._shadows.texel, water)
        gl.glDisable(gl.GL_DEPTH_TEST)
        self._painter.paint(self._dome, _SOLID, self._quality, "sky")
        gl.glEnable(gl.GL_DEPTH_TEST)
        if not self._preset.per_pixel:
            gl.glFlush()

    def _seen(self, picture: Picture, camera: Camera, dark: bool) -> Seen:
        """What was chosen for one view serves until the camera has moved or turned by the preset's slack."""
        bubble, preset = picture.bubble, self._preset
        kept, slack = self._kept, max(preset.slack, int(self.orbit * preset.turn_slack))
        hiding = picture.in_pieces, bubble and (bubble.centre, bubble.radius), dark, slack
        if not (kept and kept[1] == hiding and camera.is_near(kept[0], slack, preset.turn_slack)):
            self._kept = kept = camera, hiding, self._scenery.seen(picture, camera, slack, dark=dark)
            self._particles.choose(camera.widened(preset.turn_slack))
        return kept[2]

    def _shadow_aim(self, picture: Picture, day: Daylight) -> Aim:
        sight, reach = picture.sight, self._preset.shadow_reach
        aloft = sight.eye.y - self._setting.ground(sight.eye) - _ALOFT
        if aloft <= 0:
            return Aim(sight.eye, day.light, reach, picture.unshadowed)
        ahead = facing(sight.yaw) * (aloft * 2 * min(1.0, 1.6 + sight.pitch))
        return Aim((sight.eye + ahead).raised(-aloft), day.light, reach + aloft * 1.5, picture.unshadowed)

    def _reflect(self, seen: Seen, camera: Camera) -> float | None:
        """The town upside down under the water, at half the size. Returns the level of that water."""
        level = seen.water
        if level is None or camera.eye.y <= level:
            return None
        size = max(camera.size[0] // 2, 1), max(camera.size[1] // 2, 1)
        if not self._mirror or self._mirror.size != size:
            self._mirror = Framebuffer(size)
        gl.glFrontFace(gl.GL_CW)
        self._begin(self._mirror, camera.mirrored(level, size), level)
        gl.glEnable(gl.GL_CLIP_DISTANCE0)
        self._painter.paint(seen.near, _SOLID, mirrored=True)
        gl.glDisable(gl.GL_CLIP_DISTANCE0)
        self._painter.paint(self._clouds, _SOLID, self._quality, "sky")
        gl.glFrontFace(gl.GL_CCW)
        self._mirror.colour.bind("reflection")
        return level


@contextmanager
def _blending(source: int) -> Iterator[None]:
    """What is drawn meanwhile hides nothing, and leaves the target opaque."""
    gl.glDepthMask(False)
    gl.glEnable(gl.GL_BLEND)
    gl.glBlendFuncSeparate(source, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
    yield
    gl.glDisable(gl.GL_BLEND)
    gl.glDepthMask(True)


@contextmanager
def _darkening() -> Iterator[None]:
    """All of a shadow's triangles give a pixel the same depth, so only the first of them darkens it."""
    gl.glDepthFunc(gl.GL_LESS)
    gl.glEnable(gl.GL_BLEND)
    gl.glBlendFuncSeparate(gl.GL_DST_COLOR, gl.GL_ZERO, gl.GL_ZERO, gl.GL_ONE)
    yield
    gl.glDisable(gl.GL_BLEND)
    gl.glDepthFunc(gl.GL_LEQUAL)


def _below_horizon(picture: Picture, day: Daylight) -> Colour:
    bubble = picture.bubble
    return (
        mixed(day.haze, rgb(bubble.tint), bubble.opacity) if bubble and _holds_the_eye(picture) else day.haze
    )


def _holds_the_eye(picture: Picture) -> bool:
    bubble = picture.bubble
    return bubble is not None and (picture.sight.eye - bubble.centre).length < bubble.radius
