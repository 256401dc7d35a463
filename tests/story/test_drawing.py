import numpy as np
import pyglet

from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture
from tests.playing import Playing

pyglet.options.headless = True


def test_each_stage_of_the_story_is_drawn(shipped):
    screen, game = open_offscreen(shipped.content, (192, 108), "en", "low"), Playing(shipped.content)
    moments = shipped.whole_run[1]
    for snapshot, _, active in moments[:: len(moments) // 8]:
        game.restore(snapshot)
        pixels = screen.pixels(Picture.of(game))
        assert (pyglet.gl.glGetError(), len(np.unique(pixels.reshape(-1, 3), axis=0)) > 200) == (0, True), (
            active
        )
    screen.window.close()
