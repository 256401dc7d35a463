"""The passes of a frame, in order."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pyglet import gl

from fabrik.content.models.model import Model
from fabrik.game.geometry import Vec, facing
from fabrik.view.camera import Camera
from fabrik.view.gpu.textures import Framebuffer, RenderTarget
from fabrik.view.graphics_presets import Preset
from fabrik.view.palette import Colour, mixed, rgb
from fabrik.view.rendering.bubble_floor import BubbleFloor
from fabrik.view.rendering.culling import Culler, Indices, VisibleSet
from fabrik.view.rendering.daylight import Daylight
from fabrik.view.rendering.draw_calls import DrawCalls, Quality
from fabrik.view.rendering.gpu_meshes import RenderLayer, draw_list_of
from fabrik.view.rendering.ground_lightmap import GroundLightmap
from fabrik.view.rendering.opaque_pass import draw_opaque
from fabrik.view.rendering.particles import Particles
from fabrik.view.rendering.placement_table import ModelInstances, StaticScene
from fabrik.view.rendering.prop_batches import PropBatcher
from fabrik.view.rendering.shader_warmup import warmup_picture
from fabrik.view.rendering.shadows import ShadowFrustum, ShadowMap
from fabrik.view.rendering.sky import clouds, dome
from fabrik.view.rendering.uniforms import FrameUniforms, bubble_fade_of
from fabrik.view.rendering.value_slots import ValueSlots
from fabrik.view.scene.picture import Picture

_SOLID, _OPAQUE, _CLEAR = (RenderLayer.SOLID,), (RenderLayer.SOLID, RenderLayer.WATER), (RenderLayer.CLEAR,)
_ALOFT = 12.0  # metres above the ground, from which the shadow map widens and moves ahead
_DARK = 0.85  # the shroud's opacity, from which little of the town shows through it


class Renderer:
    def __init__(self, scene: StaticScene, preset: Preset) -> None:
        self.orbit = 0.0  # the radius of a camera that circles a point, and so moves far when it turns
        self._scene, self._preset = scene, preset
        slots = self._slots = ValueSlots()
        self._uniforms = FrameUniforms(slots)
        self._draw_calls = DrawCalls(preset, slots, scene.warn)
        self._culler = Culler(scene, preset, slots)
        self._shadows = ShadowMap(preset, self._culler, self._draw_calls, self._uniforms)
        self._dome = draw_list_of(dome(fine=preset.per_pixel))
        self._clouds = draw_list_of(clouds(fine=preset.per_pixel))
        self._quality = Quality.PIXEL if preset.per_pixel else Quality.VERTEX
        self._prop_batcher, self._floor = PropBatcher(slots, preset.detail), BubbleFloor(scene.ground)
        self._mirror: Framebuffer | None = None
        self._kept: tuple[Camera, object, VisibleSet] | None = None
        self._particles = Particles(scene.broken, preset.detail, slots)
        self._emitting = {
            placement
            for copies in scene.copies
            if any({"light", "emit"} & node.extras.keys() for node in copies.model.root.walk())
            for placement in copies.placements.tolist()
        }
        self._ceiling: float | None = None
        self._put_out: set[int] = set()
        self.relight(scene.copies)

    def place(self, placements: Indices, copies: list[ModelInstances]) -> None:
        """For the editor. The shadows, lamps and smoke of what has moved follow at the next `relight`."""
        if not self._culler.place(placements, copies, self._kept[2] if self._kept else None):
            self._kept = None

    def cut_away(self, ceiling: float | None) -> None:
        """For the editor. Above that height only the terrain is drawn, or casts a shadow."""
        if ceiling != self._ceiling:
            self._ceiling = ceiling
            self._draw_calls.is_cut, self._uniforms.ceiling = ceiling is not None, ceiling or 0.0
            self._shadows.begin_again()

    def forget(self, models: Collection[Model]) -> None:
        """Free what was made for models that have no copies any more."""
        self._draw_calls.forget(self._culler.forget(models))
        self._shadows.begin_again()
        self._kept = None

    def forget_props(self) -> None:
        """Free what was made for the props that have been drawn so far."""
        self._draw_calls.forget(self._prop_batcher.textures)
        self._prop_batcher = PropBatcher(self._slots, self._preset.detail)

    def relight(self, all_copies: list[ModelInstances]) -> None:
        self._lightmap = GroundLightmap(all_copies)
        self._particles.place(all_copies)
        self._shadows.outdate()
        self._kept = None

    def _put_out_the_hidden(self, picture: Picture) -> None:
        """A hidden lamp or chimney takes its halo, its pool of light and its smoke with it."""
        hidden = self._emitting.intersection(map(self._scene.numbers.get, picture.hidden))
        if hidden != self._put_out:
            self._put_out = hidden
            shown = (copies.without(hidden) for copies in self._scene.copies)
            self.relight([copies for copies in shown if len(copies.placements)])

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
                self._draw_calls.draw(draws.of_the_ground(), _SOLID, name="grid", uniforms=grid)
        gl.glDisable(gl.GL_POLYGON_OFFSET_FILL)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def warm_up(self, picture: Picture, camera: Camera, target: RenderTarget) -> None:
        """Draw something of every kind, since a driver compiles each program when it first draws with it."""
        self._draw_calls.warming_up = True
        self.draw(warmup_picture(picture), camera, target)
        self._draw_calls.warming_up = False

    def draw(self, picture: Picture, camera: Camera, target: RenderTarget) -> None:
        day, bubble = Daylight.at(picture.town.hour.at(picture.seconds)), picture.bubble
        self._put_out_the_hidden(picture)
        fade = bubble_fade_of(picture)
        dark = bubble is not None and fade * bubble.opacity > _DARK and _holds_the_eye(picture)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glDisable(gl.GL_BLEND)
        gl.glClearColor(*_below_horizon(picture, day), 1)
        # Before the uniforms, since a prop that is new may give a named value its slot.
        batches = self._prop_batcher.draws(picture, camera, culled=not self._draw_calls.warming_up)
        plain, outlined, hulls, ghosts, shadows = batches
        self._uniforms.describe(picture, day, self._lightmap.frame)
        self._lightmap.texture.bind("ground_light")
        self._shadows.keep_up(self._shadow_frustum(picture, day), unseen=dark)
        gl.glEnable(gl.GL_CULL_FACE)
        water = self._reflect(self._seen(picture, camera, dark), camera) if self._preset.reflections else None
        has_sky = self._preset.per_pixel or not (dark and picture.is_close_up)
        self._begin(target, camera, water, has_sky=has_sky)
        seen = self._seen(picture, camera, dark)  # while a software renderer's threads fill the sky

        draw, quality = self._draw_calls.draw, self._quality
        scenery = (seen.near, max(quality, Quality.SHADOWS)), (seen.far, Quality.VERTEX)
        paved_rows = 0 if dark else self._culler.paved_rows(picture, camera)
        draw_opaque(
            self._draw_calls,
            scenery,
            (plain, quality),
            paved_rows,
            props_first=bool(bubble),
            flush=not self._preset.per_pixel,
        )
        draw(self._clouds if has_sky else None, _SOLID, quality, "sky")
        if shadows and fade < 1:
            with _darkening():
                draw(shadows, _SOLID, name="prop_shadow", prop=True)
        if bubble and fade:
            with _blending(gl.GL_ONE):
                draw(self._floor.under(bubble), _SOLID, name="bubble_floor")
        if outlined:
            with _blending(gl.GL_ONE):
                gl.glDisable(gl.GL_CULL_FACE)  # the far side swells outward too
                draw(hulls, _SOLID, name="outline", prop=True)
                gl.glEnable(gl.GL_CULL_FACE)
            draw(outlined, _OPAQUE, quality, prop=True)
        with _blending(gl.GL_SRC_ALPHA):
            for draws, its_quality in reversed(scenery):
                draw(draws, _CLEAR, its_quality)
            for draws in (plain, outlined):
                draw(draws, _CLEAR, quality, prop=True)
            draw(ghosts, _SOLID + _CLEAR, quality, prop=True, clear=True)
            gl.glDisable(gl.GL_CULL_FACE)
            if self._ceiling is None:  # or smoke would rise from a chimney that is not there
                self._particles.draw(picture, day)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def _begin(
        self, target: RenderTarget, camera: Camera, water: float | None, *, has_sky: bool = True
    ) -> None:
        """The sky goes first, since in software a depth test costs as much as the pixels that it saves."""
        target.bind()
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        self._uniforms.look(camera, self._shadows.matrix, self._shadows.texel, water)
        gl.glDisable(gl.GL_DEPTH_TEST)
        self._draw_calls.draw(self._dome if has_sky else None, _SOLID, self._quality, "sky")
        gl.glEnable(gl.GL_DEPTH_TEST)
        if not self._preset.per_pixel:
            gl.glFlush()

    def _seen(self, picture: Picture, camera: Camera, dark: bool) -> VisibleSet:
        """What was chosen for one view serves until the camera has moved or turned by the preset's slack."""
        bubble, preset = picture.bubble, self._preset
        kept, slack = self._kept, max(preset.slack, int(self.orbit * preset.turn_slack))
        open_ground = None if self._draw_calls.warming_up else self._shadows.open_ground
        hiding = (
            picture.in_pieces,
            bubble and (bubble.centre, bubble.radius),
            dark,
            picture.is_close_up,
            slack,
            open_ground,
        )
        if not (kept and kept[1] == hiding and camera.is_near(kept[0], slack, preset.turn_slack)):
            seen = self._culler.seen(picture, camera, slack, open_ground, dark=dark)
            self._kept = kept = camera, hiding, seen
            self._particles.choose(camera.widened(preset.turn_slack))
        return kept[2]

    def _shadow_frustum(self, picture: Picture, day: Daylight) -> ShadowFrustum:
        sight, reach = picture.sight, self._preset.shadow_reach
        aloft = sight.eye.y - self._scene.ground(sight.eye) - _ALOFT
        centre = sight.eye
        if aloft > 0:
            ahead = facing(sight.yaw) * (aloft * 2 * min(1.0, 1.6 + sight.pitch))
            centre, reach = (centre + ahead).raised(-aloft), reach + aloft * 1.5
        return ShadowFrustum(centre, day.light, reach, picture.unshadowed)

    def _reflect(self, seen: VisibleSet, camera: Camera) -> float | None:
        """The town upside down under the water, at half the size. Returns the level of that water."""
        level = seen.water
        if level is None or camera.eye.y <= level or self._ceiling is not None:
            return None
        size = max(camera.size[0] // 2, 1), max(camera.size[1] // 2, 1)
        if not self._mirror or self._mirror.size != size:
            self._mirror = Framebuffer(size)
        gl.glFrontFace(gl.GL_CW)
        self._begin(self._mirror, camera.mirrored(level, size), level)
        gl.glEnable(gl.GL_CLIP_DISTANCE0)
        self._draw_calls.draw(seen.near, _SOLID, mirrored=True)
        gl.glDisable(gl.GL_CLIP_DISTANCE0)
        self._draw_calls.draw(self._clouds, _SOLID, self._quality, "sky")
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
