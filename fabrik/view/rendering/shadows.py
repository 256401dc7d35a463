"""The sun's shadow map. Only what stands still is in it, so it is kept from frame to frame."""

import math
from collections.abc import Iterator

import numpy as np
from attrs import evolve, frozen
from pyglet import gl

from fabrik.content.map.reader import MapNode
from fabrik.game.geometry import Vec
from fabrik.view.camera import Matrix, view_matrix
from fabrik.view.gpu.geometry import COPIES, COUNT
from fabrik.view.gpu.textures import DepthMap
from fabrik.view.graphics_presets import Preset
from fabrik.view.rendering.culling import Culler
from fabrik.view.rendering.draw_calls import DrawCalls
from fabrik.view.rendering.gpu_meshes import RenderLayer
from fabrik.view.rendering.open_ground import OpenGround
from fabrik.view.rendering.uniforms import FrameUniforms

_SLACK = 0.22  # of its reach: how far the centre may be left behind before a new map is begun
_SUN_SLACK = 0.001  # and about how many radians the sun may move
_LOST, _SUN_LOST = 0.5, 0.15  # beyond these, a frame waits for the new map


@frozen
class ShadowFrustum:
    centre: Vec
    light: Vec
    reach: float
    without: frozenset[MapNode] = frozenset()

    def is_within(self, other: "ShadowFrustum", slack: float, sun_slack: float) -> bool:
        moved = (self.centre - other.centre).length + abs(self.reach - other.reach)
        return moved <= slack * self.reach and (self.light - other.light).length <= sun_slack

    def matrix(self, side: int) -> Matrix:
        """A low sun sees the ground foreshortened, so the map is squeezed to match."""
        height = min(self.reach * self.light.y + 20, self.reach)
        matrix = np.diag([1 / self.reach, 1 / height, -0.6 / self.reach, 1])
        matrix = matrix @ view_matrix(Vec(), self.light.yaw + math.pi, -self.light.pitch)
        # In whole texels, or every edge would shift.
        matrix[:3, 3] = -(matrix[:3, :3] @ self.centre.xyz * side / 2).round() * 2 / side
        return np.asarray(matrix)


class ShadowMap:
    """A new map is drawn a share at a time, beside the one in use, so that no frame is held up."""

    def __init__(
        self, preset: Preset, culler: Culler, draw_calls: DrawCalls, uniforms: FrameUniforms
    ) -> None:
        self._preset, self._culler, self._draw_calls, self._uniforms = preset, culler, draw_calls, uniforms
        self._maps = [DepthMap(preset.shadow_side) for _ in range(min(preset.shadow_frames, 2))]
        self._frustum: ShadowFrustum | None = None
        self._work: Iterator[None] | None = None
        self.matrix = np.eye(4)
        self.texel = 0.0  # in metres
        self.open_ground: OpenGround | None = None  # where light is worked out for each vertex
        self._outdated = False

    def outdate(self) -> None:
        """What casts them has changed."""
        self._outdated = True

    def begin_again(self) -> None:
        """A map that is half drawn may hold shapes that are gone."""
        self._work, self._outdated = None, True

    @property
    def is_whole(self) -> bool:
        return not (self._work or self._outdated)

    def keep_up(self, wished: ShadowFrustum, *, unseen: bool) -> None:
        if not (self._frustum and self._frustum.is_within(wished, _LOST, _SUN_LOST)):
            self._work = self._redraw(wished, 1)
        elif not self._work and (
            self._outdated
            or self._frustum.without != wished.without
            or not self._frustum.is_within(wished, _SLACK, _SUN_LOST / 2 if unseen else _SUN_SLACK)
        ):
            # The centre stays while only the sun moves, so that the same shapes cast the shadows.
            stays = self._frustum.is_within(wished, _SLACK, math.inf)
            frustum = evolve(self._frustum, light=wished.light, without=wished.without) if stays else wished
            self._work = self._redraw(frustum, self._preset.shadow_frames)
        if self._work:
            next(self._work, None)
        self._maps[0].depth.bind("shadows")

    def _redraw(self, frustum: ShadowFrustum, frames: int) -> Iterator[None]:
        side, self._outdated = self._preset.shadow_side, False
        matrix = frustum.matrix(side)
        draws = self._culler.casting(matrix, frustum.centre, frustum.without)
        done = np.cumsum(draws.commands[:, COUNT] * draws.commands[:, COPIES])
        cuts = [
            0,
            *np.searchsorted(done, np.arange(1, frames) * done.max(initial=0) / frames).tolist(),
            len(done),
        ]
        for frame in range(frames):
            if frame:
                yield
            self._maps[-1].bind()
            if not frame:
                gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
            self._uniforms.project(matrix)
            runs = ((each, max(a, cuts[frame]), min(b, cuts[frame + 1])) for each, a, b in draws.runs)
            gl.glEnable(gl.GL_DEPTH_TEST)
            gl.glDisable(gl.GL_CULL_FACE)  # a sheet stops light from either side
            self._draw_calls.draw(
                evolve(draws, runs=[run for run in runs if run[1] < run[2]]),
                (RenderLayer.SOLID,),
                name="shadow_map",
            )
        self._maps.reverse()
        if not self._preset.per_pixel:
            self.open_ground = OpenGround(self._maps[0].depths(), matrix)
        self._frustum, self._work, self.matrix, self.texel = frustum, None, matrix, 2 * frustum.reach / side
