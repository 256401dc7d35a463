import numpy as np
import pytest

from fabrik.typesetting.typesetter import Typesetter
from fabrik.view.opengl_context import open_offscreen
from tests.small_game.translated import translated


@pytest.fixture
def draw(translated_radio):
    """Words on black, as greys, with the canvas that drew them."""
    offscreen = open_offscreen(translated_radio.content, (960, 720), "en", "low")
    from pyglet import gl

    from fabrik.view.gpu.glyphs import GlyphAtlas
    from fabrik.view.ui.canvas import StyledText

    canvas = offscreen.screen.canvas

    def draw(text, language, atlas=1024, **style):
        offscreen.frame.bind()
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        canvas.begin(offscreen.frame.size, Typesetter(translated_radio.content.assets.fonts, language))
        canvas._glyphs = GlyphAtlas(atlas)
        canvas.write(StyledText(text, 40, **style), 480, 360, centred=True)
        canvas.flush()
        return offscreen.frame.pixels()[:, :, 0]

    yield draw
    offscreen.window.close()


def test_an_atlas_that_is_too_small_for_a_page_grows_and_drops_nothing(draw):
    text = translated("My radio is silent.", "ja")
    roomy, cramped = (draw(text, "ja", atlas, wrap=900) for atlas in (1024, 128))
    assert (roomy > 128).sum() > 300 * len(text) / 2
    assert np.array_equal(roomy, cramped)


def test_the_letters_of_an_arabic_word_are_drawn_joined(draw):
    def gaps(text):
        return (np.diff(np.nonzero((draw(text, "ar") > 64).any(axis=0))[0]) > 1).sum()

    assert (gaps("مستقبل"), gaps("\u200c".join("مستقبل"))) == (0, 5)
