"""A mended thing on its page: turned, taken apart, and with its pieces named down both sides."""

import math

import numpy as np

from fabrik.game.geometry import Vec, blend, clamp, ease_in_out
from fabrik.game.repair.bench import Bench
from fabrik.shell.notebook.viewing import Viewing
from fabrik.view import palette
from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.notebook.exploded import LoosePiece, loose_pieces
from fabrik.view.notebook.paper import NotebookHit, Paper
from fabrik.view.notebook.sketching import Sketcher, SketchShape, SketchView
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Points, StyledText
from fabrik.view.ui.close_up.glyphs import xy
from fabrik.view.ui.fitting import boxed

_NAMES = 0.16  # of the width, for each column of names
_NAMED_FROM = 0.6  # how far apart it is
_SOME = 150  # of a piece's vertices, which are enough to frame it


class ThingSketch:
    def __init__(self, paper: Paper, sketcher: Sketcher) -> None:
        self._paper, self._sketcher = paper, sketcher
        self._pieces: dict[tuple[Bench, tuple[str, ...]], list[tuple[LoosePiece, Points]]] = {}
        self._drawn: tuple[object, Framebuffer, SketchView] | None = None

    @property
    def _names_share(self) -> float:
        return _NAMES * (1 + self._paper.zoom) / 2

    def draw(self, bench: Bench, culprits: tuple[str, ...], viewing: Viewing, area: Area) -> None:
        paper, apart, basis = self._paper, ease_in_out(viewing.apart), bench.placement.basis
        if (bench, culprits) not in self._pieces:
            self._pieces[bench, culprits] = [
                (it, it.mesh.positions[:: len(it.mesh.positions) // _SOME + 1] @ basis.T)
                for it in loose_pieces(bench, culprits)
            ]
        pieces, size = self._pieces[bench, culprits], paper.pixels(area)
        key = bench, culprits, viewing.yaw, viewing.tilt, apart, size, paper.zoom
        if not self._drawn or self._drawn[0] != key:
            sheet = self._drawn[1] if self._drawn and self._drawn[1].size == size else Framebuffer(size)
            points = np.concatenate([np.zeros((0, 3)), *(some + (it.way * apart).xyz for it, some in pieces)])
            view = _framed(
                points,
                bench.yaw + math.pi + viewing.yaw,
                viewing.tilt,
                area,
                blend(0.9, 1 - 2 * self._names_share, apart),
            )
            shapes = [
                SketchShape(
                    it.mesh, np.column_stack([basis, (it.way * apart).xyz]), at, tint=bench.placement.tint
                )
                for at, (it, _) in enumerate(pieces)
            ]
            self._sketcher.draw(shapes, view, sheet)
            self._drawn = key, sheet, view
        _, sheet, view = self._drawn
        paper.paste(sheet, area)
        paper.hits.append(NotebookHit(area, "picture"))
        if (opacity := clamp((viewing.apart - _NAMED_FROM) / 0.3, 0, 1)) > 0:
            scale, middle = area.height / 2 / view.half.imag, complex(area.x, area.y)
            missing = paper.canvas.typesetter.fonts.missing
            legible = (it for it, _ in pieces if it.label and not missing(paper.texts[it.label]))
            named = [(it, middle + view.flat(it.centre + it.way * apart) * scale) for it in legible]
            self._name(named, area, opacity)

    def _name(self, named: list[tuple[LoosePiece, complex]], area: Area, opacity: float) -> None:
        """Each name is given once, in a row of its own. What was at fault has the first claim to one."""
        paper, canvas, width = self._paper, self._paper.canvas, area.width * self._names_share
        rows = max(int(area.height // (40 * paper.zoom)), 1)
        firsts: dict[str, tuple[LoosePiece, complex]] = {}
        for each in sorted(named, key=lambda it: not it[0].at_fault):
            firsts.setdefault(paper.texts[each[0].label], each)
        named = sorted(list(firsts.values())[: 2 * rows], key=lambda it: it[1].real)
        for side, column in ((-1, named[: len(named) // 2]), (1, named[len(named) // 2 :])):
            column.sort(key=lambda it: it[1].imag)
            heights = _spaced([at.imag for _, at in column], area, area.height / rows)
            for (piece, at), y in zip(column, heights, strict=True):
                colour = palette.ACCENT if piece.at_fault else palette.INK
                words = StyledText(paper.texts[piece.label], round(15 * paper.zoom), colour, piece.at_fault)
                words = boxed(canvas, words, width - 6, area.height / rows - 2, 10)
                edge, wide = area.x + side * (area.width / 2 - width), canvas.measure(words)[0]
                canvas.write(words, edge + side * (6 + wide / 2), y, centred=True, opacity=opacity)
                canvas.line((edge, y), xy(at), colour, 1.6 if piece.at_fault else 1, opacity * 0.6)
                canvas.disc(xy(at), 1.8, colour, opacity)


def _framed(points: Points, yaw: float, tilt: float, area: Area, across: float) -> SketchView:
    """It holds the cylinder round the points, so that a turn does not change their size.

    They take at most the share `across` of its width.
    """
    middle = (points.min(axis=0, initial=1e9) + points.max(axis=0, initial=-1e9)) / 2
    radii, heights = np.hypot(*(points - middle)[:, ::2].T), np.abs(points[:, 1] - middle[1])
    high = float((heights * math.cos(tilt) + radii * abs(math.sin(tilt))).max(initial=1e-3))
    wide = float(radii.max(initial=1e-3)) / across
    half = max(high * 1.06, wide * area.height / area.width)
    return SketchView(Vec(*middle.tolist()), yaw, -tilt, half * complex(area.width / area.height, 1))


def _spaced(wanted: list[float], area: Area, step: float) -> list[float]:
    """As near as they can be to these rising heights, a `step` apart and within the area."""
    found: list[float] = []
    for index, y in enumerate(wanted):
        least = found[-1] + step if found else area.bottom + step / 2
        found.append(clamp(y, least, max(area.top - (len(wanted) - index - 0.5) * step, least)))
    return found
