"""The words of a diagram, measured and drawn with the font that the game brings."""

import html
import math
import unicodedata
from functools import cache

import font_source_sans_pro
from attrs import frozen
from PIL import Image, ImageDraw, ImageFont

LARGER = 1.08  # at this size, Source Sans is about as wide as the Helvetica or Arial of a browser
LINE, ASCENT = 1.18, 0.92  # in font sizes

_EM = 1000  # the font's own units, in which no version of FreeType rounds a width
_DISC = "●"  # the one sign of a legend that the font lacks
_FACES = {"": "SourceSansPro", "b": "SourceSansProBold", "i": "SourceSansProIt"}


@frozen
class TextLine:
    text: str
    size: float
    colour: str
    style: str  # b, i or nothing
    align: str
    margins: tuple[float, float]  # to its left and its right

    @property
    def width(self) -> float:
        return sum(_advance(letter, self.face) for letter in self.text) * self.size * LARGER

    @property
    def face(self) -> str:
        """The italic face has no Greek or Cyrillic, which are then upright."""
        return self.style if self.style != "i" or all(_has(letter, "i") for letter in self.text) else ""

    @property
    def is_in_the_font(self) -> bool:
        return all(letter == _DISC or _has(letter, self.face) for letter in self.text)

    @property
    def drop(self) -> float:
        """From the middle of its cell to its baseline."""
        return (ASCENT - LINE / 2) * self.size

    def start(self, left: float, right: float) -> float:
        """Where it begins in a cell."""
        share = {"left": 0, "center": 0.5, "right": 1}[self.align]
        return left + self.margins[0] + share * (right - left - sum(self.margins) - self.width)

    def as_svg(self, x: float, baseline: float) -> str:
        """`textLength` makes it as wide as it was measured, in whatever font a browser has."""
        style = {"": "", "b": ' font-weight="bold"', "i": ' font-style="italic"'}[self.style]
        return (
            f'<text xml:space="preserve" x="{x:.2f}" y="{baseline:.2f}" textLength="{self.width:.2f}" '
            f'lengthAdjust="spacingAndGlyphs" font-family="Helvetica,Arial,sans-serif"{style} '
            f'font-size="{self.size:g}" fill="{self.colour}">{html.escape(self.text)}</text>'
        )

    def paint(self, image: Image.Image, x: float, baseline: float, scale: float) -> None:
        """It is drawn large and then shrunk, so that no letter is rounded to whole pixels."""
        size, larger = self.size * LARGER * scale, 4
        left, top = math.floor(x - size), math.floor(baseline - 1.3 * size)
        box = math.ceil(self.width * scale + 2 * size), math.ceil(2 * size)
        mask = Image.new("L", (box[0] * larger, box[1] * larger))
        pen, font = ImageDraw.Draw(mask), _font(self.face, max(size * larger, 1))
        for letter in self.text:
            at = (x - left) * larger, (baseline - top) * larger
            if letter == _DISC:
                across = 0.6 * size * larger
                pen.ellipse((at[0], at[1] - across, at[0] + across, at[1]), 255)
            else:
                pen.text(at, letter, 255, font, "ls")
            x += _advance(letter, self.face) * size
        image.paste(self.colour, (left, top), mask.reduce(larger))


def space(size: float) -> float:
    return _advance(" ", "") * size * LARGER


@cache
def _font(face: str, pixels: float) -> ImageFont.FreeTypeFont:
    file = font_source_sans_pro.font_files_ttf[_FACES[face]]
    return ImageFont.truetype(file, pixels, layout_engine=ImageFont.Layout.BASIC)


@cache
def _has(letter: str, face: str) -> bool:
    def shape(letter: str) -> object:
        return _font(face, _EM).getbbox(letter), _font(face, _EM).getlength(letter)

    return shape(letter) != shape("\U0010ffff")


@cache
def _advance(letter: str, face: str) -> float:
    """In font sizes. A letter that the font lacks gets the usual width of its kind."""
    if _has(letter, face):
        return _font(face, _EM).getlength(letter) / _EM
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0.5 if unicodedata.bidirectional(letter) in ("R", "AL") else 0.65
