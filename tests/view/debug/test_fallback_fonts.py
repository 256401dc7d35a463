import shutil

from imgui_bundle import imgui

from fabrik.view.debug import theme
from fabrik.view.debug.fallback_fonts import FallbackFonts
from tests.places import JAPANESE


def test_the_panels_take_in_a_font_that_is_added_and_pass_over_a_damaged_one(tmp_path):
    context = imgui.create_context()
    own = theme.apply()
    fallbacks = FallbackFonts(own)

    def having(letter):
        fallbacks.follow(tmp_path, "ja")
        return [font.is_glyph_in_font(ord(letter)) for font in (own.plain, own.bold, own.mono)]

    assert (having("ҕ"), having("茶")) == ([True] * 3, [False] * 3)
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts/half.ttf").write_bytes(JAPANESE.read_bytes()[:9000])
    shutil.copy(JAPANESE, tmp_path / "fonts")
    assert having("茶") == [True] * 3
    imgui.destroy_context(context)
