"""The passes of a frame, in order."""

import numpy as np
from pyglet import gl

from fabrik.content.mesh import Mesh
from fabrik.game.content import Content
from fabrik.game.geometry import facing
from fabrik.view.camera import Camera
from fabrik.view.gpu.geometry import ROW
from fabrik.view.gpu.textures import Framebuffer, Target
from fabrik.view.picture import Picture
from fabrik.view.presets import Preset
from fabrik.view.props import Prop
from fabrik.view.world.daylight import Daylight
from fabrik.view.world.groundlight import GroundLight
from fabrik.view.world.painter import Painter
from fabrik.view.world.particles import Particles
from fabrik.view.world.scenery import Scenery
from fabrik.view.world.shadows import Aim, Shadows
from fabrik.view.world.shapes import Draws, Layer, Shapes
from fabrik.view.world.sky import Sky
from fabrik.view.world.stock import copies_in
from fabrik.view.world.uniforms import FrameUniforms

_ALOFT = 12.0  # metres above the ground, from which the shadow map widens and moves ahead
_NO_WATER = -1e6


class Renderer:
    def __init__(self, content: Content, preset: Preset) -> None:
        self._town, self._preset = content.town, preset
        copies = copies_in(content)
        self._uniforms = FrameUniforms()
        self._painter = Painter(preset, content.assets.warn)
        self._scenery = Scenery(content, copies, preset.detail)
        self._shadows = Shadows(preset, self._scenery, self._painter, self._uniforms)
        self._ground_light = GroundLight(copies)
        self._sky = Sky(self._painter, fine=preset.per_pixel)
        self._particles = Particles(
            copies, {bench.placement.name for bench in content.benches.values()}, preset.detail
        )
        self._props = Shapes()
        self._prop_shapes: dict[tuple[Mesh, bool], int] = {}
        self._mirror: Framebuffer | None = None
        self._day = (-1.0, Daylight.at(0))

    def draw(self, picture: Picture, camera: Camera, target: Target) -> None:
        hour, shadows, bubble = (
            picture.town.hour.at(picture.seconds),
            self._shadows,
            picture.bubble is not None,
        )
        if hour != self._day[0]:
            self._day = hour, Daylight.at(hour)
        day, paint = self._day[1], self._painter.paint
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glDisable(gl.GL_BLEND)
        self._uniforms.describe(picture, day, self._ground_light.frame)
        self._ground_light.texture.bind("ground_light")
        self._scenery.move_on(picture)
        shadows.keep_up(self._shadow_aim(picture, day))
        gl.glEnable(gl.GL_CULL_FACE)
        scenery, water = self._scenery.seen(camera)
        if water is not None and self._preset.reflections and camera.eye.y > water and not bubble:
            self._reflect(camera, water)
        else:
            water = _NO_WATER

        target.bind()
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        self._uniforms.look(camera, shadows.matrix, shadows.texel, water)
        props = list(picture.props.values())
        solid = self._prop_draws([each for each in props if each.opacity == 1 and not each.aimed], camera)
        aimed = self._prop_draws([each for each in props if each.aimed], camera)
        if solid:
            paint(solid, solid.of(Layer.SOLID), prop=True, bubble=bubble)
        for layer in (Layer.WATER, Layer.SOLID):
            paint(scenery, scenery.of(layer), bubble=bubble)
        self._sky.draw(bubble=bubble)
        if aimed:
            gl.glDepthMask(False)
            paint(aimed, aimed.of(Layer.SOLID), "outline")
            gl.glDepthMask(True)
            paint(aimed, aimed.of(Layer.SOLID), prop=True, bubble=bubble)

        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glDepthMask(False)
        paint(scenery, scenery.of(Layer.CLEAR), bubble=bubble)
        for draws in filter(None, (solid, aimed)):
            paint(draws, draws.of(Layer.CLEAR), prop=True, bubble=bubble)
        if ghosts := self._prop_draws([each for each in props if each.opacity < 1], camera):
            paint(ghosts, ghosts.runs, prop=True, bubble=bubble)
        gl.glDisable(gl.GL_CULL_FACE)
        self._particles.draw(picture, camera, day)
        gl.glDepthMask(True)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def _shadow_aim(self, picture: Picture, day: Daylight) -> Aim:
        sight, reach = picture.sight, self._preset.shadow_reach
        aloft = max(sight.eye.y - self._town.ground(sight.eye) - _ALOFT, 0.0)
        ahead = facing(sight.yaw) * (aloft * 2 * min(1.0, 1.6 + sight.pitch))
        return Aim((sight.eye + ahead).raised(-aloft), day.light, reach + aloft * 1.5)

    def _reflect(self, camera: Camera, level: float) -> None:
        """The town upside down under the water, at half the size and with less detail."""
        size = max(camera.size[0] // 2, 1), max(camera.size[1] // 2, 1)
        if not self._mirror or self._mirror.size != size:
            self._mirror = Framebuffer(size)
        mirrored = camera.mirrored(level, size)
        self._mirror.bind()
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        self._uniforms.look(mirrored, self._shadows.matrix, self._shadows.texel, level)
        draws, _ = self._scenery.seen(mirrored, coarseness=2)
        gl.glFrontFace(gl.GL_CW)
        gl.glEnable(gl.GL_CLIP_DISTANCE0)
        self._painter.paint(draws, draws.of(Layer.SOLID), mirrored=True)
        gl.glDisable(gl.GL_CLIP_DISTANCE0)
        self._sky.draw(bubble=False)
        gl.glFrontFace(gl.GL_CCW)
        self._mirror.colour.bind("reflection")

    def _prop_draws(self, props: list[Prop], camera: Camera) -> Draws | None:
        if not props:
            return None
        rows = np.empty((len(props), ROW), np.float32)
        rows[:, :12] = np.array([prop.matrix for prop in props]).reshape(-1, 12)
        rows[:, 12:] = [
            (
                *prop.tint,
                prop.glow,
                prop.unlit,
                prop.opacity,
                prop.scan_height is not None,
                prop.scan_height or 0,
            )
            for prop in props
        ]
        mirrored = np.linalg.det(rows[:, :12].reshape(-1, 3, 4)[:, :, :3]) < 0
        keys = list(zip((prop.mesh for prop in props), mirrored.tolist(), strict=True))
        for key in keys:
            if key not in self._prop_shapes:
                self._prop_shapes[key] = self._props.add(key[0], mirrored=key[1])
        away = np.linalg.norm(rows[:, 3:12:4] - camera.eye.xyz, axis=1)
        return self._props.draws(
            np.array([self._prop_shapes[key] for key in keys]), rows, away, camera.eye.xyz
        )
