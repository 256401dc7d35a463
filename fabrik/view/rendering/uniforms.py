"""What every shader knows of a frame. shaders/frame.glsl declares it in the same order."""

import numpy as np
from pyglet import gl

from fabrik.game.actors.attachment_points import LAP
from fabrik.game.geometry import clamp
from fabrik.view import palette
from fabrik.view.camera import Camera, Matrix
from fabrik.view.gpu.objects import new, upload
from fabrik.view.gpu.programs import FRAME_BLOCK
from fabrik.view.rendering.daylight import Daylight
from fabrik.view.rendering.value_slots import SLOTS, ValueSlots
from fabrik.view.scene.picture import Picture


def bubble_fade_of(picture: Picture) -> float:
    """How far the bubble's grid and soft light have faded in. They wait until it is mostly grown."""
    bubble = picture.bubble
    return clamp((bubble.radius / bubble.full_radius - 0.6) / 0.39, 0, 1) if bubble else 0.0


class FrameUniforms:
    def __init__(self, slots: ValueSlots) -> None:
        self._buffer, self._slots = new("buffer", self), slots
        self.ceiling = 0.0
        self._numbers = np.zeros((24 + 2 * SLOTS, 4), np.float32)

    def describe(self, picture: Picture, day: Daylight, ground_light: tuple[float, ...]) -> None:
        bubble, now = picture.bubble, picture.seconds
        numbers = (
            *(*day.light.xyz, now % LAP),
            *(*day.disc.xyz, day.stars),
            *(*day.zenith, day.darkness),
            *(*day.horizon, picture.sight.close_up.share if picture.sight.close_up else 0),
            *(*day.glow, bubble_fade_of(picture)),
            *(*day.sunlight, self.ceiling),
            *(*day.skylight, 0),
            *(*day.bounce, 0),
            *(
                (*bubble.centre.xyz, bubble.radius, *palette.rgb(bubble.tint), bubble.opacity)
                if bubble
                else (0,) * 8
            ),
            *ground_light,
            *self._slots.numbers(picture.town, now),
        )
        self._numbers.ravel()[52 : 52 + len(numbers)] = numbers

    def look(self, camera: Camera, shadows: Matrix, texel: float, water_level: float | None) -> None:
        self._numbers[4:8] = shadows.T
        self._numbers[8:11] = camera.view[:3]
        self._numbers[11] = (*camera.eye.xyz, camera.focal)
        self._numbers[12] = (*camera.size, texel, -1e6 if water_level is None else water_level)
        self.project(camera.matrix)

    def project(self, matrix: Matrix) -> None:
        self._numbers[:4] = matrix.T
        upload(gl.GL_UNIFORM_BUFFER, self._buffer, self._numbers, gl.GL_STREAM_DRAW)
        gl.glBindBufferBase(gl.GL_UNIFORM_BUFFER, FRAME_BLOCK, self._buffer)
