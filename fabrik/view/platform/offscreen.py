"""Frames as files, with or without a display."""

from io import BytesIO

import numpy as np
import pyglet
from attrs import frozen
from numpy.typing import NDArray
from PIL import Image

from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.scene.picture import Picture
from fabrik.view.screen import Screen


@frozen
class Offscreen:
    window: pyglet.window.BaseWindow  # never shown: it holds the OpenGL context
    screen: Screen
    frame: Framebuffer

    def pixels(self, picture: Picture, *, hud: bool = True) -> NDArray[np.uint8]:
        """RGB, top row first."""
        self.window.switch_to()
        self.screen.draw(picture, self.frame, hud=hud)
        return self.frame.pixels()[::-1]

    def encoded(self, picture: Picture, kind: str, *, hud: bool = True) -> bytes:
        """`kind` is png or jpeg."""
        data = BytesIO()
        Image.fromarray(self.pixels(picture, hud=hud)).save(data, kind, compress_level=4, quality=88)
        return data.getvalue()
