"""One font file, as the faces that it holds."""

import re
import struct
from functools import cached_property
from pathlib import Path

import freetype
import uharfbuzz as hb

from fabrik.problems import ContentError, refusal
from fabrik.textfiles import read_bytes

MOST_BYTES = 128 * 2**20

_MOST_FACES = 128
_KINDS = b"\0\1\0\0", b"OTTO", b"true", b"ttcf"
_AGAIN = "Download it again, as a .ttf or an .otf."
# Whose Han letters a font has: by a word of its name, and by a bit among its OS/2 table's code pages.
_REGIONS = {
    "ja": ("JP|J|Japanese", 17),
    "zh-Hans": ("SC|CN|GB", 18),
    "ko": ("KR|K|Korean", 19),
    "zh-Hant": ("TC|TW|HK|HC", 20),
}


class Face:
    """A face at one weight. Its measures are in units, of which `units` make the font's size."""

    def __init__(self, file: Path, data: bytes, face: hb.Face, weight: int) -> None:
        """A variable font is set as near to the `weight` as it goes."""
        self.file, self.data, self.index, self.units = file, data, face.index, face.upem
        self.font = hb.Font(face)
        self.font.set_variations({"wght": weight})
        self.family: str = face.get_name(16) or face.get_name(1) or file.stem
        style = self.font.get_style_value
        slanted = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
        self.unlikeness = (
            slanted,
            abs(style(hb.StyleTag.WIDTH) - 100),
            abs(style(hb.StyleTag.WEIGHT) - weight),
        )
        self._has: dict[str, bool] = {}

    def has(self, letters: str) -> bool:
        """Asked of the shaper, which can build a letter from its accents, and one space from another."""
        if letters not in self._has:
            buffer = hb.Buffer()
            buffer.add_str(letters)
            buffer.guess_segment_properties()
            hb.shape(self.font, buffer)
            self._has[letters] = all(glyph.codepoint for glyph in buffer.glyph_infos)
        return self._has[letters]

    def foreignness(self, region: str) -> int:
        """0 if its Han letters are surely those of that region, and more the less likely that is."""
        named = [each for each, (words, _) in _REGIONS.items() if re.search(rf"\b({words})\b", self.family)]
        if named:
            return 0 if region in named else len(_REGIONS) + 1
        pages = int.from_bytes(self.font.face.reference_table("OS/2").data[78:82])
        served = [each for each, (_, bit) in _REGIONS.items() if pages >> bit & 1]
        return len(served) if region in served else len(_REGIONS) + 1

    @cached_property
    def outlines(self) -> freetype.Face:
        outlines = freetype.Face.from_bytes(self.data, self.index)
        if self.font.face.has_var_data:
            outlines.set_var_design_coords(self.font.get_var_coords_design())
        return outlines


def read_faces(file: Path) -> tuple[bytes, list[hb.Face]]:
    """Raises `ContentError` unless they can be drawn with."""
    try:
        data = read_bytes(file, MOST_BYTES)
    except ContentError as error:
        if error.problems[0].code != "too-large":
            raise
        remark = f"the font is over the limit of {MOST_BYTES // 2**20} MB. Use one weight for one language."
        raise refusal("too-large", file, 1, remark) from None
    if data[:4] in (b"wOFF", b"wOF2"):
        raise refusal("bad-value", file, 1, "this is a WOFF font, for web pages. Use its .ttf or its .otf.")
    if data[:4] not in _KINDS:
        raise refusal("syntax", file, 1, f"this is not a TrueType or an OpenType font. {_AGAIN}")
    blob = hb.Blob(data)
    faces = [hb.Face(blob, index) for index in range(min(hb.Face(blob).count, _MOST_FACES))]
    if not (faces and all(_is_whole(data, face) for face in faces)):
        raise refusal("syntax", file, 1, f"the font is damaged, or cut short. {_AGAIN}")
    for face in faces:
        coloured = face.has_color_png or face.has_color_paint or face.has_color_layers
        if coloured or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
            remark = (
                "this font's letters are pictures. Use one of plain outlines, such as Noto Emoji for emoji."
            )
            raise refusal("bad-value", file, 1, remark)
    return data, faces


def _is_whole(data: bytes, face: hb.Face) -> bool:
    """Both libraries pass over a table that runs past the file's end, and would then draw nothing."""
    try:
        start = struct.unpack_from(">I", data, 12 + 4 * face.index)[0] if data[:4] == b"ttcf" else 0
        tables = (struct.unpack_from(">II", data, start + 20 + 16 * at) for at in range(len(face.table_tags)))
        ends = [offset + length for offset, length in tables]
        freetype.Face.from_bytes(data, face.index)
    except (struct.error, freetype.FT_Exception):
        return False
    return bool(face.glyph_count and face.unicodes) and max(ends) <= len(data)
