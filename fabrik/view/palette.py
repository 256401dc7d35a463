"""The colours that mean something, as sRGB from 0 to 1."""

Colour = tuple[float, float, float]


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue


USABLE = rgb("#FFC23C")
BROKEN = rgb("#FF4D4D")
REPAIRED = rgb("#3DDC97")
SCANNER = rgb("#5FD9F0")
PAPER = rgb("#FFF8EC")
FADED = rgb("#B9BFCE")
PLATE = rgb("#12151F")

# On the notebook's paper.
INK = rgb("#3A2E2A")
PENCIL = rgb("#70655C")
ACCENT = rgb("#B34A2A")
TICKED = rgb("#25935F")
