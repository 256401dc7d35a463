"""The game's colours, written in sRGB and held in linear light as glTF wants them."""

Colour = tuple[float, float, float]


def srgb(code: str) -> Colour:
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(code))
    return r, g, b


def _channels(code: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(code.removeprefix("#"))]


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    amount = min(1.0, max(0.0, amount))
    r, g, b = (a + (b - a) * amount for a, b in zip(start, end, strict=True))
    return r, g, b


def shade(colour: Colour, brightness: float) -> Colour:
    r, g, b = (min(1.0, channel * brightness) for channel in colour)
    return r, g, b


GRASS = srgb("#8FBF5A")
LEAF = srgb("#4F8F4A")
LIME = srgb("#A8CF5C")
NEEDLE = srgb("#3D7A55")
WHEAT = srgb("#E3B94F")
SOIL = srgb("#6E5038")
PATH = srgb("#D9BE8F")
STONE = srgb("#A9A39A")
WATER = srgb("#4FB3BF")

WALL = srgb("#F4E9D8")
OCHRE = srgb("#F0CF94")
ROOF = srgb("#C8623F")
TIMBER = srgb("#8A5A3B")
PLANK = srgb("#BC8A58")
TEAL = srgb("#2F9C9C")
GLASS = srgb("#A9D8E6")
PANE = srgb("#557C99")
GLOW = srgb("#FFF1C2")

METAL = srgb("#5B6B7A")
STEEL = srgb("#A7B4BF")
CHROME = srgb("#DCE3E8")
RUBBER = srgb("#474C57")
FOAM = srgb("#858B93")
COPPER = srgb("#DB8A4E")
CELL = srgb("#2F5CB0")
RUST = srgb("#C06A35")
SOOT = srgb("#3F3633")

WHITE = srgb("#FFFCF5")
INK = srgb("#33303B")
GOLD = srgb("#FFC23C")
RED = srgb("#FF4D4D")
GREEN = srgb("#3DDC97")
BLUE = srgb("#3E8FE0")
ORANGE = srgb("#F2853A")
PINK = srgb("#F58FC4")
VIOLET = srgb("#A585E0")
