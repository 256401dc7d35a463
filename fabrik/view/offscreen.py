"""Frames as PNG files, with or without a display."""

from io import BytesIO
from pathlib import Path

from attrs import frozen
from pyglet.extlibs import png

from fabrik.textfiles import write_atomically
from fabrik.view.picture import Picture
from fabrik.view.screen import Screen


@frozen
class Offscreen:
    screen: Screen
    size: tuple[int, int]

    def save(self, picture: Picture, file: Path) -> None:
        pixels = self.screen.draw(picture, self.size).pixels()
        data = BytesIO()
        writer = png.Writer(*self.size, greyscale=False, compression=4)  # type: ignore[no-untyped-call]
        writer.write_packed(data, (row.tobytes() for row in pixels[::-1]))  # type: ignore[no-untyped-call]
        write_atomically(file, data.getvalue())
