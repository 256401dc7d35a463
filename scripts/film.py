"""Film the README's moving picture: a few moments of one game, as autoplay plays it. `make pictures`"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image

from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.textfiles import write_atomically
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture

# A state to wait for, and the seconds after it at which filming starts and stops.
MOMENTS = [
    ("game:under_way", 8.9, 10.7),
    ("pylon-device[pylon]:door.open", 3.4, 5.4),
    ("pylon-device[pylon]:cable.empty", 0.0, 1.2),
    ("pylon-device[pylon]:cable.empty", 2.3, 3.9),
    ("pylon:testing", 4.9, 6.5),
    ("pylon:lighting_up", 2.0, 3.2),
]
DRAWN, SHOWN = (1280, 720), (640, 360)
FRAME_RATE = 10


def frames() -> Iterator[Image.Image]:
    game = GameManager(load_content())
    run, screen = Run(game), open_offscreen(game.content, DRAWN, "en")
    for state, start, stop in MOMENTS:
        while not game.is_in(state):
            run.tick()
        for tick in range(round(stop * TICKS_PER_SECOND)):
            run.tick()
            if tick >= start * TICKS_PER_SECOND and tick % (TICKS_PER_SECOND // FRAME_RATE) == 0:
                frame = Image.fromarray(screen.pixels(Picture.of(game))).resize(SHOWN, Image.Resampling.BOX)
                yield frame.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)


if __name__ == "__main__":
    first, *rest = frames()
    data = BytesIO()
    first.save(data, "GIF", save_all=True, append_images=rest, duration=1000 // FRAME_RATE, loop=0)
    write_atomically(Path(sys.argv[1] if sys.argv[1:] else "docs/pictures/play.gif"), data.getvalue())
