"""A diagram as Graphviz lays it out, in shapes that the overlay can draw at any size. Y runs down."""

from typing import Any

import numpy as np
from attrs import Factory, define, frozen

from fabrik.charts.chart import State
from fabrik.charts.drawing.dot import node_id, to_dot
from fabrik.charts.drawing.fonts import LARGER
from fabrik.charts.drawing.rendering import laid_out
from fabrik.charts.drawing.sheets import Sheet

Point = tuple[float, float]

_CURVE_STEPS = 6
_DASH = 5.0


@frozen
class DiagramShape:
    points: list[Point]
    line: str | None
    fill: str | None
    closed: bool
    dashed: bool  # its points are the ends of each dash
    state: State | None  # whose box it is


@frozen
class DiagramText:
    text: str
    at: Point  # the left end of its baseline
    size: float
    colour: str
    bold: bool


@define
class DiagramLayout:
    size: Point
    shapes: list[DiagramShape] = Factory(list)
    texts: list[DiagramText] = Factory(list)
    boxes: dict[State, tuple[Point, Point]] = Factory(dict)  # outer ones first

    @classmethod
    def of(cls, sheet: Sheet) -> "DiagramLayout":
        graph, placed = laid_out(to_dot(sheet, compact=True))
        width, height = map(float, graph["bb"].split(",")[2:])
        layout = cls((width, height))
        states = {node_id(state): state for state in sheet.chart.states.values()}
        for item in (*graph.get("objects", ()), *graph.get("edges", ())):
            state = states.get(item.get("name", "").removeprefix("cluster_"))
            if not item.get("name", "").startswith("t"):  # a label's own box is invisible
                layout._take(item.get("_draw_", ()), state)
            for key in ("_hdraw_", "_tdraw_"):
                layout._take(item.get(key, ()), None)
        for words, x, y in placed:
            at, bold = (x, height - y), words.style == "b"
            layout.texts.append(DiagramText(words.text, at, words.size * LARGER, words.colour, bold))
        return layout

    def _take(self, operations: list[dict[str, Any]], state: State | None) -> None:
        line, fill, dashed = "#000000", "#000000", False
        for each in operations:
            match each["op"]:
                case "c":
                    line = each["color"]
                case "C":
                    fill = each["color"]
                case "S":
                    dashed = each["style"] in ("dashed", "dotted") or (dashed and each["style"] != "solid")
                case "b" | "B" | "p" | "P" | "L" | "e" | "E" as kind:
                    points = self._outline(kind, each)
                    closed = kind in "pPeEB" or points[0] == points[-1]
                    filled = fill if kind in "BPE" else None
                    if dashed:
                        self.shapes.append(DiagramShape(points, None, filled, closed, False, state))
                        self.shapes.append(DiagramShape(_dashes(points), line, None, closed, True, state))
                    else:
                        self.shapes.append(DiagramShape(points, line, filled, closed, False, state))
                    if state:
                        xs, ys = zip(*points, strict=True)
                        self.boxes[state] = (min(xs), min(ys)), (max(xs), max(ys))

    def _outline(self, kind: str, operation: dict[str, Any]) -> list[Point]:
        if kind in "eE":
            x, y, across, up = operation["rect"]
            turns = (1j ** (step / 5) for step in range(20))
            return [self._flipped((x + across * turn.real, y + up * turn.imag)) for turn in turns]
        points = [complex(*self._flipped(point)) for point in operation["points"]]
        if kind in "bB":
            shares = [step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1)]
            curves = (points[at : at + 4] for at in range(0, len(points) - 1, 3))
            points = points[:1] + [
                a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t * t * (1 - t) + d * t**3
                for a, b, c, d in curves
                for t in shares
            ]
        return [(point.real, point.imag) for point in points]

    def _flipped(self, point: Any) -> Point:
        return point[0], self.size[1] - point[1]


def _dashes(points: list[Point]) -> list[Point]:
    xs, ys = np.array(points).T
    along = np.concatenate([[0], np.hypot(np.diff(xs), np.diff(ys)).cumsum()])
    cuts = np.linspace(0, along[-1], 2 * max(round(along[-1] / _DASH / 2), 1))
    return list(zip(np.interp(cuts, along, xs).tolist(), np.interp(cuts, along, ys).tolist(), strict=True))
