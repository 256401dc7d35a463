"""The content's fonts behind ImGui's own, so that a designer sees their letters and not boxes."""

import math
from pathlib import Path

from imgui_bundle import imgui

from fabrik.content.font_file import Face
from fabrik.content.fonts import Fonts, font_files_in
from fabrik.file_changes import Signature, signature_of
from fabrik.view.debug import theme


class FallbackFonts:
    def __init__(self, own: theme.PanelFonts) -> None:
        self._own = own
        self._seen: dict[Path, Signature | None] | None = None
        self._letters: set[int] = set()  # that have been added

    def follow(self, assets: Path, language: str) -> None:
        """Between two frames. ImGui keeps a copy of a file for each use, so only new letters bring one in."""
        files = {file: signature_of(file) for file in font_files_in(assets)}
        if files == self._seen:
            return
        self._seen, fonts = files, Fonts(assets)
        for face in (*fonts.own(False, language), fonts.last(False)):
            if not self._letters.issuperset(letters := face.font.face.unicodes):
                self._letters.update(letters)
                self._add(face, _height_of(face) / _height_of(fonts.first(False)))

    def _add(self, face: Face, scale: float) -> None:
        config = imgui.ImFontConfig()
        config.merge_mode, config.font_no, config.extra_size_scale = True, _number_of(face), scale
        for config.dst_font in (self._own.plain, self._own.bold, self._own.mono):
            imgui.get_io().fonts.add_font_from_file_ttf(str(face.file), theme.TEXT_SIZE, config)


def _number_of(face: Face) -> int:
    """As FreeType counts. Of a variable font, whose default may be hairline, the nearest instance."""
    wanted = face.font.get_var_coords_design()
    apart = [math.dist(each.design_coords, wanted) for each in face.font.face.named_instances]
    return int(face.index) | (apart.index(min(apart)) + 1 << 16 if apart else 0)


def _height_of(face: Face) -> float:
    """ImGui fits a font's whole line into its size, which would leave the letters of a tall one small."""
    extents = face.font.get_font_extents("ltr")
    return float(extents.ascender - extents.descender) / face.units or 1.0
