"""A language's texts, set in lines and cut into pages."""

from functools import lru_cache
from itertools import pairwise

from attrs import frozen

from fabrik.content.caches import content_cache
from fabrik.content.fonts import Fonts, drawn_form
from fabrik.content.languages import runs_from_the_right
from fabrik.content.texts import MOST_LETTERS
from fabrik.typesetting.direction import starts_from_the_right
from fabrik.typesetting.line_breaks import LineBreaks
from fabrik.typesetting.paging import page_starts
from fabrik.typesetting.shaping import Glyph, ShapedText

LINE = 1.26  # the height of one in the built-in font

_ASCENT = 0.985
_HIGHEST, _DEEPEST = 1.6, 1.0  # however many accents are piled on a letter
_LEADING = 0.12  # between lines of other scripts, whose letters fill more of their height
_MOST_PAGED = 5 * MOST_LETTERS  # all the cues of a line


@frozen
class GlyphLine:
    glyphs: list[Glyph]  # from the left
    left: float
    baseline: float  # down from the block's top


@frozen
class TextBlock:
    lines: list[GlyphLine]
    width: float
    height: float
    splits_a_word: bool  # one was too long for a line


@frozen
class TextPage:
    text: str
    start: float  # the share of the whole text that comes before it
    end: float


class Typesetter:
    def __init__(self, fonts: Fonts, language: str) -> None:
        self.fonts, self._language = fonts, language
        self.right_to_left = runs_from_the_right(language)
        self._shaped = lru_cache(256)(self._shape)
        self.pages = lru_cache(256)(self._pages)

    def block(
        self, text: str, *, bold: bool = False, wrap: float | None = None, ragged: bool = False
    ) -> TextBlock:
        """Lines are centred and of like lengths, or if `ragged` start level, on the language's own side."""
        text = drawn_form(text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "…")
        shaped = self._shaped(text if wrap else text.replace("\n", " "), bold)
        stops, splits = [0, len(text)], False
        if wrap and ("\n" in text or shaped.offsets[-1] > wrap):
            breaks = LineBreaks(shaped, wrap, self._language)
            stops = [breaks.stops[at] for at in (breaks.filled(wrap) if ragged else breaks.balanced())]
            splits = breaks.splits_a_word
        rows = [shaped.line(start, end) for start, end in pairwise(stops)]
        widths = [sum(glyph.advance for glyph in row) for row in rows]
        ascent, descent, leading = self._heights(rows, bold, is_ascii=text.isascii())
        width, side, step = max(widths), self.right_to_left if ragged else 0.5, ascent + descent + leading
        lines = [
            GlyphLine(row, (width - widths[at]) * side, ascent + at * step) for at, row in enumerate(rows)
        ]
        return TextBlock(lines, width, step * len(rows) - leading, splits)

    def _pages(self, text: str, wrap: float, most_lines: int) -> tuple[TextPage, ...]:
        """Each fits in so many lines of plain letters."""
        shaped = self._shaped(text := drawn_form(text[:_MOST_PAGED]).strip(), False)
        # A page that is set alone can come out a little wider, for want of its neighbours' kerning.
        starts = page_starts(text, LineBreaks(shaped, wrap - 0.1, self._language), most_lines)
        whole = shaped.offsets[-1] or 1
        return tuple(
            TextPage(text[start:end].strip(), shaped.offsets[start] / whole, shaped.offsets[end] / whole)
            for start, end in pairwise([*starts, len(text)])
        )

    def _shape(self, text: str, bold: bool) -> ShapedText:
        return ShapedText(
            text, self.fonts, bold, self._language, starts_from_the_right(text, self.right_to_left)
        )

    def _heights(self, rows: list[list[Glyph]], bold: bool, *, is_ascii: bool) -> tuple[float, float, float]:
        """By the ink, since many fonts claim room for the tallest pile of accents that there could be."""
        ascent, descent, leading, first = _ASCENT, LINE - _ASCENT, 0.0, self.fonts.first(bold)
        for face, glyph, up in () if is_ascii else {(it.face, it.id, it.up) for row in rows for it in row}:
            if ink := face.font.get_glyph_extents(glyph):
                ascent = max(ascent, up + ink.y_bearing / face.units)
                descent = max(descent, -up - (ink.y_bearing + ink.height) / face.units)
            leading = leading if face is first else _LEADING
        return min(ascent, _HIGHEST), min(descent, _DEEPEST), leading


typesetter_for = content_cache(4)(Typesetter)


def page_at(pages: tuple[TextPage, ...], share: float) -> TextPage:
    """The one that is shown so far through the text."""
    return next((page for page in pages if share < page.end), pages[-1])
