"""The notebook's map: a part of the town's picture, the way to the objective, and the pins and names."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import get_args

from attrs import evolve

from fabrik.game.content import Content
from fabrik.game.geometry import Vec, clamp, facing
from fabrik.game.level.roads import Roads
from fabrik.shell.notebook.entries import NotebookEntry
from fabrik.shell.notebook.pins import Pin, PinKind
from fabrik.shell.notebook.spread import NotebookSpread
from fabrik.shell.notebook.viewing import MOST_ZOOM
from fabrik.view import palette
from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.notebook.paper import NotebookHit, Paper
from fabrik.view.notebook.pin_glyphs import RADIUS, draw_pin
from fabrik.view.notebook.pin_layout import RINGS, MapRoom
from fabrik.view.notebook.portraits import Portraits
from fabrik.view.notebook.sketching import Sketcher
from fabrik.view.notebook.town_sketch import SHAPE, shapes_of, view_of
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import StyledText
from fabrik.view.ui.close_up.glyphs import xy
from fabrik.view.ui.fitting import fitted

_MOST_PIXELS = 3072  # of the picture's height
_FADE, _DOTS = 14, 9  # the width of its edge, and the step between the dots of a way
_LONGEST = 230  # of a name
_LEEWAY = {"news": 2, "person": 0, "mended": 0}  # rings. With no room there, a pin waits for a closer look
_ORDER = get_args(PinKind)


def marked(pins: list[Pin], goal: NotebookEntry | None) -> list[Pin]:
    """The most important first, with the pin of a job or of the story as the objective."""
    pins = [
        evolve(it, kind="objective") if goal and (it.kind, it.key) == ("job", goal.key) else it for it in pins
    ]
    return sorted(pins, key=lambda pin: _ORDER.index(pin.kind))


def _unnamed(pins: list[Pin]) -> list[Pin]:
    return [pin if pin.kind == "place" else evolve(pin, label="") for pin in pins]


class NotebookMap:
    def __init__(self, paper: Paper, sketcher: Sketcher, portraits: Portraits, content: Content) -> None:
        self._paper, self._sketcher, self._portraits = paper, sketcher, portraits
        self._town, self._map = content.town, content.assets.map
        self._view = view_of(content)
        self._sheet: tuple[object, Framebuffer] | None = None
        self._frame, self._middle, self._scale = Area(0, 0, 1, 1), 0j, 1.0  # of the last that was drawn

    def draw_whole(self, spread: NotebookSpread, frame: Area) -> None:
        """As the player has zoomed and moved it. Jobs and people are named only from closer."""
        viewing, player = spread.viewing, self._view.flat(spread.pins[0].at)
        whole = self._least_scale(frame)
        self._look(frame, player + viewing.pan * frame.height / whole, whole * viewing.zoom)
        viewing.pan = (self._middle - player) * whole / frame.height if viewing.zoom > 1 else 0j
        pins = spread.pins if viewing.zoom > 1 else _unnamed(spread.pins)
        self._draw(spread, marked(pins, spread.followed), spread.followed)
        self._paper.hits.append(NotebookHit(frame, "picture"))

    def draw_the_way(self, spread: NotebookSpread, frame: Area, goal: NotebookEntry) -> None:
        """From the player to one entry, with only the names of places besides."""
        ends = [self._view.flat(each) for each in (spread.pins[0].at, goal.at or spread.pins[0].at)]
        way, whole = ends[1] - ends[0], self._least_scale(frame)
        fits = min((frame.width - 140) / (abs(way.real) + 1), (frame.height - 110) / (abs(way.imag) + 1))
        self._look(frame, sum(ends) / 2, clamp(fits, whole, whole * MOST_ZOOM * 0.8))
        its = ("news", "person") if goal.kind == "person" else ("job", "mended")
        pins = [
            it
            for it in spread.pins
            if it.kind in ("player", "place") or (it.kind in its and it.key == goal.key)
        ]
        self._draw(spread, marked(_unnamed(pins), goal), None if goal.kind == "done" else goal)

    def _least_scale(self, frame: Area) -> float:
        return min(frame.width / self._view.half.real, frame.height / self._view.half.imag) / 2

    def _look(self, frame: Area, middle: complex, scale: float) -> None:
        """The frame shrinks to the picture, and keeps within it."""
        half = self._view.half
        frame = evolve(
            frame,
            width=min(frame.width, 2 * half.real * scale),
            height=min(frame.height, 2 * half.imag * scale),
        )
        across, up = half.real - frame.width / 2 / scale, half.imag - frame.height / 2 / scale
        self._frame, self._scale = frame, scale
        self._middle = complex(clamp(middle.real, -across, across), clamp(middle.imag, -up, up))

    def _place_of(self, point: Vec) -> complex:
        return complex(self._frame.x, self._frame.y) + (self._view.flat(point) - self._middle) * self._scale

    def _draw(self, spread: NotebookSpread, pins: list[Pin], goal: NotebookEntry | None) -> None:
        frame, whole = self._frame, self._view.half * 2
        part = Area(
            0.5 + self._middle.real / whole.real,
            0.5 + self._middle.imag / whole.imag,
            frame.width / self._scale / whole.real,
            frame.height / self._scale / whole.imag,
        )
        self._paper.paste(self._picture(spread.hidden), frame, part, corner=2 * _FADE, fade=_FADE)
        if goal and goal.at:
            start = spread.pins[0].at
            self._dots([start, *self._roads.route(start, goal.at, spread.barred)])
        self._pins(pins)

    @cached_property
    def _roads(self) -> Roads:
        return Roads(self._town)

    def _picture(self, hidden: frozenset[str]) -> Framebuffer:
        """It is drawn once, large enough to be zoomed."""
        height = min(round(self._paper.canvas.scale * 2) * 768 or 768, _MOST_PIXELS)
        if not self._sheet or self._sheet[0] != (hidden, height):
            sheet = Framebuffer((round(height * SHAPE), height))
            self._sketcher.draw(
                list(shapes_of(self._town, self._map, self._view, hidden)), self._view, sheet, 1
            )
            sheet.colour.make_mipmaps()
            self._sheet = (hidden, height), sheet
        return self._sheet[1]

    def _dots(self, route: list[Vec]) -> None:
        inside, along = self._frame.inset(_FADE), 0.0
        for start, end in pairwise(map(self._place_of, route)):
            while along < (length := abs(end - start)):
                if inside.holds(Area(*xy(at := start + (end - start) * along / length), 0, 0)):
                    self._paper.canvas.disc(xy(at), 3.4, palette.PAPER)
                    self._paper.canvas.disc(xy(at), 2.3, palette.ACCENT)
                along += _DOTS
            along -= abs(end - start)

    def _pins(self, pins: list[Pin]) -> None:
        """Only the player and the objective wait at the edge, when they are beyond it."""
        canvas, room = self._paper.canvas, MapRoom(self._frame.inset(_FADE / 2))
        placed: list[tuple[Pin, Area]] = []
        points = [(pin, self._place_of(pin.at)) for pin in pins]
        seen = [
            (pin, at)
            for pin, at in points
            if self._frame.holds(Area(*xy(at), 0, 0)) or pin.kind in _ORDER[:2]
        ]
        places = [at for pin, at in points if pin.kind == "place"]
        is_crowded = len(points) - len(places) > 2  # and so not the way to one entry
        for pin, at in seen:
            side = 2 * RADIUS + 5 * (pin.kind == "news")
            rings = _LEEWAY.get(pin.kind, RINGS) if is_crowded else RINGS
            if pin.kind != "place" and (area := room.near(at, (side, side), rings)):
                placed.append((pin, area))
                if abs(complex(area.x, area.y) - at) > RADIUS and self._frame.holds(Area(*xy(at), 0, 0)):
                    canvas.line(xy(at), (area.x, area.y), palette.INK, 1.3)
                    canvas.disc(xy(at), 2.5, palette.INK)
        for pin, at in (each for each in seen if each[0].kind == "place"):
            self._name(pin, room, at, places)
        for pin, area in (each for each in placed if each[0].label):
            self._name(pin, room, area)
        for pin, area in placed:
            at = complex(area.x, area.y)
            if pin.kind in ("news", "person"):
                self._portraits.face(pin.key, xy(at), RADIUS)
                at += 9 + 9j
            draw_pin(
                canvas, pin.kind, at, self._view.flat(pin.at + facing(pin.yaw)) - self._view.flat(pin.at)
            )

    def _name(self, pin: Pin, room: MapRoom, where: Area | complex, places: Sequence[complex] = ()) -> None:
        """A place's is written on the map, and any other on a tag. One with no room is left out."""
        paper, is_a_place = self._paper, pin.kind == "place"
        words = StyledText(
            pin.label, round(14 * paper.zoom), palette.INK if is_a_place else palette.PAPER, is_a_place
        )
        words = fitted(paper.canvas, words, _LONGEST * paper.zoom)
        width, height = paper.canvas.measure(words)
        size, under = (width + 10, height), height / 2 * 1j
        if (
            area := room.beside(where, size)
            if isinstance(where, Area)
            else room.near(where - under, size, 5, [each - under for each in places])
        ):
            paper.box(area, palette.PAPER if is_a_place else palette.INK, 0.86, corner=5)
            paper.canvas.write(words, area.x, area.y, centred=True)
