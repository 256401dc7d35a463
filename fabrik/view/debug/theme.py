"""The overlay's colours and fonts."""

from functools import lru_cache
from importlib.resources import files

import font_source_sans_pro
from attrs import frozen
from imgui_bundle import imgui

from fabrik.view import palette
from fabrik.view.palette import Colour

TEXT_SIZE = 16.0
LIT = palette.rgb("#8FF0C4")


@lru_cache(maxsize=256)
def packed(colour: Colour | str, opacity: float = 1.0) -> int:
    red, green, blue = palette.rgb(colour[:7]) if isinstance(colour, str) else colour
    return round(255 * opacity) << 24 | round(255 * blue) << 16 | round(255 * green) << 8 | round(255 * red)


def write(text: str, colour: Colour = palette.PAPER) -> None:
    """Wrapped, and plain whatever it holds."""
    imgui.push_style_color(imgui.Col_.text, packed(colour))
    imgui.push_text_wrap_pos(0)
    imgui.text_unformatted(text)
    imgui.pop_text_wrap_pos()
    imgui.pop_style_color()


@frozen
class PanelFonts:
    plain: imgui.ImFont
    bold: imgui.ImFont
    mono: imgui.ImFont


def apply() -> PanelFonts:
    style, faces = imgui.get_style(), font_source_sans_pro.font_files_ttf
    style.window_rounding, style.frame_rounding = 8, 4
    style.set_color_(imgui.Col_.window_bg, (*palette.PLATE, 0.94))
    for part, shade in (
        (imgui.Col_.title_bg, 0.13),
        (imgui.Col_.title_bg_active, 0.2),
        (imgui.Col_.frame_bg, 0.2),
        (imgui.Col_.button, 0.28),
    ):
        style.set_color_(part, (shade * 0.85, shade, shade * 1.3, 1.0))
    atlas, icons = imgui.get_io().fonts, imgui.ImFontConfig()
    bundled = files("imgui_bundle") / "assets" / "fonts"
    plain = atlas.add_font_from_file_ttf(faces["SourceSansPro"], TEXT_SIZE)
    icons.merge_mode, icons.glyph_min_advance_x = True, 14
    atlas.add_font_from_file_ttf(str(bundled / "Font_Awesome_6_Free-Solid-900.otf"), TEXT_SIZE * 0.72, icons)
    bold = atlas.add_font_from_file_ttf(faces["SourceSansProBold"], TEXT_SIZE)
    mono = atlas.add_font_from_file_ttf(str(bundled / "Inconsolata-Medium.ttf"), TEXT_SIZE)
    atlas.add_font_from_file_ttf(faces["SourceSansPro"], TEXT_SIZE, icons)  # for the letters that it lacks
    return PanelFonts(plain, bold, mono)
