"""Windows and doors. They face the front and stand on the plane z = 0."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from recipes.kit.building import FOOTING, NOTHING, Detail
from recipes.kit.greenery import window_box
from recipes.kit.markings import arc
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import lathe, plate
from recipes.kit.walls import DRESSING, SANDSTONE, flat, pier, slab
from recipes.palette import GLASS, GLOW, GOLD, METAL, Colour, mix, shade, srgb

DARK_PANE = srgb("#3F5F80")


def glazed(shape: Shape, lit: bool = True) -> Shape:
    """Dark at the top, where the room shows, and paler with the sky's reflection below."""
    heights = [corner.y for face in shape.faces for corner in face.corners]
    top, span = max(heights), max(heights) - min(heights)
    pane = shape.painted(lambda point, _: mix(DARK_PANE, GLASS, 0.45 * (top - point.y) / span))
    return pane.finished("window") if lit else pane


def arch(detail: Detail, width: float, height: float, colour: Colour) -> Shape:
    """A round-headed plate, centred on the origin."""
    x, y = width / 2, height / 2
    head = [(a, b + y - x) for a, b in arc(x, 0, 180, detail.pick(6, 3, 1))]
    return plate(width, height, colour) if detail is Detail.FAR else flat([(-x, -y), (x, -y), *head], colour)


def circle(radius: float, colour: Colour, sides: int = 10) -> Shape:
    return flat(arc(radius, 0, 360, sides)[:-1], colour)


def lantern(detail: Detail) -> Shape:
    glass = lathe([(0.1, -0.2), (0.18, 0.14)], GLOW, 4, caps=False).finished("lamp")
    hood = lathe([(0.21, 0.13), (0, 0.28)], METAL, 4, caps=False)
    near = (glass + hood).at(z=0.16) + plate(0.1, 0.62, METAL).at(z=0.025)
    return detail.pick(near, plate(0.2, 0.3, GLOW).at(z=0.15).finished("lamp"), NOTHING)


@dataclass(frozen=True)
class Joinery:
    """The windows and doors of one building. `paint` is for shutters and doors."""

    detail: Detail
    paint: Colour
    shutters: bool = True
    width: float = 0.85
    height: float = 1.2
    frame: Colour = DRESSING

    def window(self, lit: bool = True, arched: bool = False) -> Shape:
        detail, width, height, gap = self.detail, self.width, self.height, self.detail.gap

        def sheet(margin: float, colour: Colour) -> Shape:
            measures = width + margin, height + margin
            return arch(detail, *measures, colour) if arched else plate(*measures, colour)

        pane = glazed(sheet(0, GLASS), lit).at(z=2 * gap)
        if detail is Detail.FAR:
            return pane.scaled(1.25, 1.1, 1) if lit else NOTHING
        if detail is Detail.MIDDLE:
            framed = (pane.scaled(0.92, 0.95, 1) + sheet(0.2, self.frame).at(z=gap)).at(z=gap * self.shutters)
            return framed + (plate(2.2 * width, height, self.paint).at(z=gap) if self.shutters else NOTHING)
        bars = plate(0.06, height, self.frame) + plate(width, 0.06, self.frame).at(y=height * 0.14)
        shape = sheet(0.22, self.frame).at(z=gap) + pane + bars.at(z=3 * gap)
        shape += _sill(width + 0.36, self.frame).at(y=-height / 2 - 0.06)
        if self.shutters:
            x, out, y = width / 2 + 0.08, width + 0.1, height / 2 + 0.04
            leaf = polygon([(x, -y, 0.05), (out, -y, 0.13), (out, y, 0.13), (x, y, 0.05)], self.paint)
            shape += leaf.painted(lambda p, colour: shade(colour, 0.75 if p.z < 0.1 else 1.08)).both_sides()
        return shape

    def windows(self, xs: Iterable[float], *ys: float, flowers: bool = False, arched: bool = False) -> Shape:
        """A window at each crossing. The same ones are dark at every level of detail."""
        shapes = []
        for x, y in ((x, y) for x in xs for y in ys):
            random = Random(f"{x} {y} {self.width}")
            shapes.append(self.window(random.random() > 0.25, arched).at(x, y))
            if flowers:
                shapes.append(
                    window_box(self.detail, self.width + 0.25, random).at(x, y - self.height / 2 - 0.1)
                )
        return join(shapes)

    def porthole(self, radius: float = 0.36) -> Shape:
        detail, sides = self.detail, self.detail.pick(10, 6, 4)
        cross = plate(0.05, 2 * radius, self.frame) + plate(2 * radius, 0.05, self.frame)
        pane = glazed(circle(radius, GLASS, sides)).at(z=2 * detail.gap)
        rim = circle(radius + 0.13, self.frame, sides).at(z=0.025)
        return detail.coarse(pane) + detail.fine(rim, cross.at(z=0.075))

    def door(self, width: float = 1.1, height: float = 2.2, colour: Colour | None = None) -> Shape:
        """An arched door with its step and its lantern. It stands clear of the plinth."""
        detail, paint, y = self.detail, colour or self.paint, 0.2 + height / 2
        lamp = lantern(detail).at(width / 2 + 0.45, 2.2)
        if detail is not Detail.NEAR:
            return detail.coarse(plate(width, height, paint).at(0, y, 0.1), lamp)
        surround = arch(detail, width + 0.36, height + 0.18, self.frame).at(0, y + 0.09, 0.13)
        jambs = slab(width + 0.36, height - width / 2, 0.13, self.frame).at(y=y - width / 4)
        leaf = arch(detail, width, height, paint) + plate(0.09, 0.09, GOLD).at(width * 0.36, -0.1, 0.025)
        leaf += glazed(arch(Detail.MIDDLE, width * 0.55, 0.6, GLASS)).at(0, height / 2 - 0.55, 0.025)
        leaf += plate(width * 0.55, 0.65, shade(paint, 0.72)).at(0, 0.55 - height / 2, 0.025)
        step = pier(width + 0.7, 0.5, FOOTING, 0.2, SANDSTONE).at(z=0.25)
        return surround + Shape(jambs.faces[:4]) + leaf.at(0, y, 0.155) + step + lamp

    def shopfront(self, width: float, height: float, lights: int = 3, rows: int = 2) -> Shape:
        """A wide window of several lights in a painted frame."""
        detail, gap = self.detail, self.detail.gap
        bars = join(plate(0.07, height, self.frame).at(width * (i / lights - 0.5)) for i in range(1, lights))
        bars += join(plate(width, 0.07, self.frame).at(y=height * (i / rows - 0.5)) for i in range(1, rows))
        frame = plate(width + 0.3, height + 0.3, self.paint).at(z=gap)
        sill = _sill(width + 0.5, self.frame).at(y=-height / 2 - 0.1)
        pane = glazed(plate(width, height, GLASS)).at(z=2 * gap)
        return pane + detail.coarse(frame) + detail.fine(bars.at(z=3 * gap), sill)


def _sill(width: float, colour: Colour) -> Shape:
    x = width / 2
    top = polygon([(-x, 0, 0.16), (x, 0, 0.16), (x, 0.04, 0), (-x, 0.04, 0)], colour)
    return top + polygon([(-x, -0.16, 0), (x, -0.16, 0), (x, 0, 0.16), (-x, 0, 0.16)], shade(colour, 0.8))
