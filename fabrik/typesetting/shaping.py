"""Letters to glyphs. A text is cut into runs of one direction, face and script, and HarfBuzz shapes each."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz as hb

from fabrik.content.font_file import Face
from fabrik.content.fonts import Fonts, clusters_of, han_region
from fabrik.typesetting.direction import from_left_to_right, levels_of

SOFT_HYPHEN = "\xad"

_SHARED_MARKS = "‘’“”…—―"  # the built-in font has them, but Chinese and Japanese set them wider and higher


class Glyph(NamedTuple):
    face: Face
    id: int
    letter: int  # the place in the text of the first that it stands for
    advance: float
    across: float  # from the pen
    up: float


class _Run(NamedTuple):
    start: int
    end: int
    level: int
    glyphs: list[Glyph]  # from the left


class ShapedText:
    def __init__(self, text: str, fonts: Fonts, bold: bool, language: str, from_the_right: bool) -> None:
        self.text, self.from_the_right = text, from_the_right
        self._first = fonts.first(bold)
        spaced = text.replace("\n", " ")
        faces = _faces_for(spaced, fonts, bold, language)
        kinds = zip(levels_of(text, from_the_right), faces, _scripts_of(spaced), strict=True)
        self._runs, start, advances = list[_Run](), 0, [0.0] * len(text)
        for (level, face, _), letters in groupby(kinds):
            end = start + len(list(letters))
            self._runs.append(_Run(start, end, level, _shape(spaced, start, end, face, level, language)))
            for glyph in self._runs[-1].glyphs:
                advances[glyph.letter] += glyph.advance
            start = end
        self.offsets = list(accumulate(advances, initial=0.0))  # of each letter, were it all one line

    def reach(self, end: int) -> float:
        """The offset at which a line ends that is broken there."""
        return self.offsets[self._trimmed(end)] + sum(each.advance for each in self._hyphen(end))

    def line(self, start: int, end: int) -> list[Glyph]:
        """From the left."""
        last = self._trimmed(end)
        runs = [run for run in self._runs if run.start < last and run.end > start]
        ordered = (runs[at] for at in from_left_to_right([run.level for run in runs]))
        return [each for run in ordered for each in run.glyphs if start <= each.letter < last] + self._hyphen(
            end
        )

    def _trimmed(self, end: int) -> int:
        while end and self.text[end - 1].isspace():
            end -= 1
        return end

    def _hyphen(self, end: int) -> list[Glyph]:
        is_broken = 0 < end < len(self.text) and self.text[end - 1] == SOFT_HYPHEN
        return _shape("-", 0, 1, self._first, 0, "en") if is_broken else []


def _faces_for(text: str, fonts: Fonts, bold: bool, language: str) -> list[Face]:
    """For each letter. A space beside another script is as wide as that script's face has it."""
    first = fonts.first(bold)
    if text.isascii():
        return [first] * len(text)
    pieces = (piece for cluster in clusters_of(text) for piece in fonts.pieces(cluster, bold, language))
    faces = [face for letters, face in pieces for _ in letters]
    han = None
    if han_region(language) not in ("", "ko"):
        wide = (at for at, letter in enumerate(text) if unicodedata.east_asian_width(letter) == "W")
        han = next((faces[at] for at in wide), None)
    for at, letter in enumerate(text):
        if letter == " ":
            beside = (face for face in faces[max(at - 1, 0) : at + 2] if face is not first and face.has(" "))
            faces[at] = next(beside, first)
        elif han and letter in _SHARED_MARKS and han.has(letter):
            faces[at] = han
    return faces


def _scripts_of(text: str) -> Iterator[str | None]:
    """Punctuation and accents are of the script before them."""
    script = next(filter(None, map(_script_of, text)), None)
    for letter in text:
        yield (script := _script_of(letter) or script)


@cache
def _script_of(letter: str) -> str | None:
    buffer = hb.Buffer()
    buffer.add_str(letter)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


def _shape(text: str, start: int, end: int, face: Face, level: int, language: str) -> list[Glyph]:
    before = max(start - 5, 0)  # the letters round a run say how its ends are joined
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text[before : end + 5])), start - before, end - start)
    buffer.direction, buffer.language = "rtl" if level % 2 else "ltr", language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(face.font, buffer)
    size = face.units
    return [
        Glyph(
            face,
            it.codepoint,
            before + it.cluster,
            at.x_advance / size,
            at.x_offset / size,
            at.y_offset / size,
        )
        for it, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    ]
