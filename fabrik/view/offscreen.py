"""Frames as PNG files, with or without a display."""

from io import BytesIO
from pathlib import Path

import pyglet
from pyglet.extlibs import png

from fabrik.game.content import Content
from fabrik.game.manager import GameManager
from fabrik.textfiles import write_atomically
from fabrik.view.picture import Picture
from fabrik.view.screen import Screen


class Offscreen:
    def __init__(
        self, window: pyglet.window.BaseWindow, content: Content, size: tuple[int, int], language: str
    ) -> None:
        self._size = size
        self._screen = Screen(window, content, language, samples=4)

    def save(self, game: GameManager, file: Path) -> None:
        pixels = self._screen.draw(Picture.of(game), self._size).pixels()
        data = BytesIO()
        writer = png.Writer(*self._size, greyscale=False, compression=4)  # type: ignore[no-untyped-call]
        writer.write_packed(data, (row.tobytes() for row in pixels[::-1]))  # type: ignore[no-untyped-call]
        write_atomically(file, data.getvalue())
