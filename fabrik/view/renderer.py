"""Drawing the 3D world."""

import math
from typing import Any

import numpy as np
from pyglet import gl

from fabrik.content.model import Mesh, box
from fabrik.game.content import Content
from fabrik.game.geometry import Vec, clamp, facing
from fabrik.view import gpu, palette
from fabrik.view.camera import Camera, looking
from fabrik.view.picture import Picture
from fabrik.view.props import Prop
from fabrik.view.scenery import Scenery
from fabrik.view.sparks import SparkShower

_SUN_YAW, _SUN_PITCH = math.radians(55), math.radians(40)
_SHADOW_SIDE = 3072
_SHADOW_REACH = 130.0  # metres from its centre that the shadow map covers
_SHADOW_SLACK = 45.0  # and how far the player strays from there before it is drawn again
_GRASS = (0.27, 0.52, 0.1)  # for a map with no terrain


class Renderer:
    def __init__(self, content: Content) -> None:
        self._scenery = Scenery(content)
        self._sparks = SparkShower()
        self._ground = gpu.Program("solid.vert", "scenery.frag", "air.glsl", "sunlight.glsl")
        self._prop = gpu.Program("solid.vert", "prop.frag", "air.glsl", "sunlight.glsl")
        self._depth = gpu.Program("solid.vert", "depth.frag")
        self._sky = gpu.Program("sky.vert", "sky.frag", "air.glsl")
        self._screen = gpu.quad(1)
        self._meshes: dict[Mesh, gpu.Instanced] = {}
        self._flat = (
            None if content.town.has_terrain else gpu.solid(box((0, -0.5, 0), (1600, 1, 1600), _GRASS))
        )
        self._shadows = gpu.DepthTexture(_SHADOW_SIDE)
        self._shadow_centre: Vec | None = None
        self._sun_matrix = np.eye(4)

    def draw(self, picture: Picture, camera: Camera, target: gpu.Framebuffer) -> None:
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glDisable(gl.GL_BLEND)
        self._keep_shadows(camera.eye)
        target.bind()
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_CULL_FACE)
        self._shadows.sample()
        air = self._air(picture, camera)

        self._prop.use(**air)
        for prop in picture.props.values():
            if prop.opacity == 1:
                self._draw_prop(prop)
        self._prop.use(tint=(0, 0, 0, 0), style=(1, 1, 0, 0))
        for sparks in picture.sight.sparks:
            self._sparks.draw(sparks)

        self._ground.use(**air)
        self._scenery.draw(self._scenery.seen(camera.matrix, camera.eye.xyz, picture.bubble))
        if self._flat:
            self._flat.draw(np.column_stack([np.eye(3), camera.eye.at_height(0).xyz])[None])
        self._sky.use(**air, unproject=np.linalg.inv(camera.matrix))
        self._screen.draw(np.zeros((1, 4)))

        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        for prop in picture.props.values():
            if prop.opacity < 1:
                self._draw_prop(prop)
        gl.glDisable(gl.GL_CULL_FACE)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def _air(self, picture: Picture, camera: Camera) -> dict[str, Any]:
        uniforms: dict[str, Any] = {
            "view_projection": camera.matrix,
            "sun_projection": self._sun_matrix,
            "eye": camera.eye.xyz,
            "sun": facing(_SUN_YAW, _SUN_PITCH).xyz,
            "bubble": (0, 0, 0, 0),
            "shroud": (0, 0, 0, 0),
            "cocoon": 0.0,
        }
        if bubble := picture.bubble:
            uniforms["bubble"] = (*bubble.centre.xyz, bubble.radius)
            uniforms["shroud"] = (*palette.rgb(bubble.tint), bubble.opacity)
            # The grid and the soft light fade in once the bubble is mostly grown.
            uniforms["cocoon"] = clamp((bubble.radius / bubble.full_radius - 0.6) / 0.39, 0, 1)
        return uniforms

    def _draw_prop(self, prop: Prop) -> None:
        if prop.mesh not in self._meshes:
            self._meshes[prop.mesh] = gpu.solid(prop.mesh)
        style = (prop.unlit, prop.opacity, prop.scan_height is not None, prop.scan_height or 0)
        self._prop.use(tint=(*prop.tint, prop.glow), style=style)
        gl.glFrontFace(gl.GL_CW if np.linalg.det(prop.matrix[:, :3]) < 0 else gl.GL_CCW)
        self._meshes[prop.mesh].draw(prop.matrix[None])
        gl.glFrontFace(gl.GL_CCW)

    def _keep_shadows(self, eye: Vec) -> None:
        """Only what stands still casts a shadow, so the map lasts until the player has walked some way."""
        if self._shadow_centre and (eye - self._shadow_centre).ground_length < _SHADOW_SLACK:
            return
        self._shadow_centre = eye
        squeeze = np.diag([1 / _SHADOW_REACH, 1 / _SHADOW_REACH, -0.5 / _SHADOW_REACH, 1])
        self._sun_matrix = squeeze @ looking(Vec(), _SUN_YAW + math.pi, -_SUN_PITCH)
        texels = self._sun_matrix[:3, :3] @ eye.xyz * _SHADOW_SIDE / 2
        self._sun_matrix[:3, 3] = (
            -texels.round() * 2 / _SHADOW_SIDE
        )  # whole texels, or every edge would shift
        self._shadows.bind()
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        self._depth.use(view_projection=self._sun_matrix)
        self._scenery.draw(self._scenery.inside(self._sun_matrix))
