"""A sheet as DOT."""

import html
import math
import textwrap
from collections import Counter

from attrs import Factory, define, frozen

from fabrik.charts.chart import Rule, State, Transition
from fabrik.charts.drawing.box_layout import columns_of, flow_of
from fabrik.charts.drawing.labels import Kind, label_lines, printable, root_lines, rule_text, verb_lines
from fabrik.charts.drawing.sheets import Arrow, Sheet, Sign, first_entered, name_of, note_text

INK, FAINT, RED = "#26303A", "#66717D", "#E01E1E"
FONT = 'fontname="Helvetica,Arial,sans-serif"'
PAD = 0.25  # inches round the picture
HEAD = [
    f'graph [{FONT}, fontsize=11, compound=true, nodesep=0.3, ranksep=0.2, pad={PAD}, bgcolor="white"]',
    f'node [{FONT}, fontsize=11, shape=box, style="rounded,filled", color="{INK}", fillcolor="#FFFBF2"]',
    'node [margin="0.16,0.08"]',
    f'edge [{FONT}, fontsize=10, color="{INK}", fontcolor="{INK}", arrowsize=0.75]',
]

_KINDS: dict[Kind, tuple[str, str]] = {
    "event": (INK, "solid"),
    "losable": ("#B85C00", "dashed"),
    "timer": ("#1C64B4", "solid"),
    "automatic": ("#1F7A4D", "solid"),
}
_LEGEND: dict[Sign, tuple[str, str, str]] = {
    "event": ("——→", _KINDS["event"][0], "event"),
    "losable": ("- - →", _KINDS["losable"][0], "losable event: it may never come"),
    "timer": ("——→", _KINDS["timer"][0], "timer"),
    "automatic": ("——→", _KINDS["automatic"][0], "always, or done"),
    "guard": ("[ ]", INK, "guard"),
    "actions": ("/", INK, "actions"),
    "initial": ("●", INK, "initial"),
    "final": ("◉", INK, "final"),
    "history": ("H  H*", INK, "shallow, deep history"),
    "regions": ("- - -", FAINT, "parallel region"),
    "folded": ("■", "#F0C050", "has a diagram of its own"),
    "outside": ("· · ·", FAINT, "state of another diagram"),
}
_WIDEST = 90  # letters in a line of a box
_MOST_ABREAST = (
    7  # ways out of one box. With more, the sheet runs from left to right, and lists them downward.
)
_SHADES = ("#FFFFFF", "#F1F5F9", "#E4EBF2")


@frozen
class Marks:
    """What to draw in red: the way into an error, where it ends, and the rules that it breaks."""

    states: frozenset[State] = frozenset()
    transitions: frozenset[Transition] = frozenset()
    rules: frozenset[Rule] = frozenset()
    error: str = "a soft-lock"


def escaped(text: str) -> str:
    """Plain text, whatever it holds. Graphviz reads a backslash even inside an HTML label."""
    return html.escape(printable(text)).replace("\\", "\\\\")


def tagged(text: str, tag: str) -> str:
    return f"<{tag}>{escaped(text)}</{tag}>" if tag else escaped(text)


def row(
    text: str, colour: str = INK, size: int = 10, *, tag: str = "", align: str = "left", width: int = 46
) -> str:
    opening = f'<tr><td align="{align}"><font color="{colour}" point-size="{size}">'
    indent = "    " if align == "left" and not tag else ""
    wrapper = textwrap.TextWrapper(width, "", indent, break_long_words=False, break_on_hyphens=False)
    return "".join(f"{opening}{tagged(line, tag)}</font></td></tr>" for line in wrapper.wrap(text))


def table(*rows: str, padding: int = 1) -> str:
    inside = "".join(rows) or "<tr><td></td></tr>"
    return f'<<table border="0" cellspacing="0" cellpadding="{padding}">{inside}</table>>'


def legend(entries: list[tuple[str, str, str]]) -> str:
    """Each entry is a sample, its colour and its meaning."""
    cells = [
        f'<td align="right"><font color="{colour}" point-size="10"><b>{escaped(sample)}</b></font></td>'
        f'<td align="left"><font color="{FAINT}" point-size="9">{meaning}      </font></td>'
        for sample, colour, meaning in entries
    ]
    across = 4 if len(cells) > 6 else 3
    rows = (f"<tr>{''.join(cells[at : at + across])}</tr>" for at in range(0, len(cells), across))
    return f"label={table('<tr><td> </td></tr>', *rows, padding=3)}"


def digraph(lines: list[str]) -> str:
    return "digraph {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def node_id(state: State) -> str:
    return f"s{state.order}"


def to_dot(sheet: Sheet, marks: Marks | None = None, *, compact: bool = False) -> str:
    """`compact` leaves out the legend, and all that a box holds but its name."""
    writer = _Writer(sheet, marks or Marks(), columns_of(sheet), flow_of(sheet), compact)
    for arrow in sheet.arrows:
        writer.arrow(arrow)
    writer.state(sheet.scope, 0)
    signs = sheet.signs()
    entries = [entry for sign, entry in _LEGEND.items() if sign in signs]
    entries += [("——→", RED, f"the way into {marks.error}")] if marks else []
    head = HEAD if compact else [*HEAD, legend(entries)]
    spokes = Counter(source for source, _ in {(arrow.source, arrow.target) for arrow in sheet.arrows})
    head = [*head, *["rankdir=LR"] * (max(spokes.values(), default=0) > _MOST_ABREAST)]
    nodes = [*writer.boxes, *dict.fromkeys(writer.outside), *writer.labels.get(None, [])]
    return digraph([*head, *nodes, *writer.edges])


@define
class _Writer:
    sheet: Sheet
    marks: Marks
    columns: dict[State, int]
    flow: dict[State, tuple[int, ...]]
    compact: bool
    boxes: list[str] = Factory(list)
    outside: list[str] = Factory(list)
    labels: dict[State | None, list[str]] = Factory(dict)  # by the box that holds both ends
    edges: list[str] = Factory(list)

    def state(self, state: State, depth: int) -> None:
        name, sheet = node_id(state), self.sheet
        stuck = any(sheet.box_of(each) is state for each in self.marks.states)
        red = f', color="{RED}", penwidth=3' if stuck else ""
        if state.is_history:
            sign = row("H*" if state.kind == "deep" else "H", tag="b", align="center")
            label = table(sign, row(state.name, FAINT, 8, align="center"))
            self.boxes.append(f"{name} [shape=circle, margin=0, label={label}]")
        elif not sheet.is_open(state):
            look = ', peripheries=2, fillcolor="#E3F6EC"' if state.kind == "final" else ""
            look = ', fillcolor="#FFE9B0", penwidth=2' if state in sheet.folded else look
            self.boxes.append(f"{name} [label={self._label(state)}{look}{red}]")
        else:
            is_region = state is not sheet.scope and state.lineage[1].kind == "parallel"
            style = "rounded,filled,dashed" if is_region else "rounded,filled"
            self.boxes.append(f"subgraph cluster_{name} {{")
            self.boxes.append(
                f'graph [label={self._label(state)}, labelloc=t, labeljust=l, margin=14, style="{style}", '
                f'color="{FAINT}", penwidth=1, fillcolor="{_SHADES[min(depth, 2)]}"{red}]'
            )
            if state.kind == "compound":
                self.boxes.append(f'i{state.order} [shape=point, width=0.13, fillcolor="{INK}"]')
            for child in state.children.values():
                self.state(child, depth + 1)
            if state.kind == "parallel":
                self._stack(state.substates)
            self.boxes += [*self.labels.get(state, []), "}"]
        if state.is_history or (sheet.is_open(state) and state.kind == "compound"):
            start = name if state.is_history else f"i{state.order}"
            for target in map(sheet.box_of, first_entered(state)):
                clipped = self._clipped("lhead", target)
                self.edges.append(f"{start} -> {self._top(target)} [{clipped}weight=4]")

    def _stack(self, regions: list[State]) -> None:
        """Many regions go in rows, each under the one above."""
        across = 2 if self.compact else max(4, math.ceil(math.sqrt(len(regions))))
        for above, below in zip(regions, regions[across:], strict=False):
            self.edges.append(f"{self._bottom(above)} -> {self._top(below)} [style=invis]")

    def _label(self, state: State) -> str:
        sheet, is_scope = self.sheet, state is self.sheet.scope
        title = sheet.name if is_scope else f"◉ {state.name}" if state.kind == "final" else state.name
        title += " (parallel)" * (state.kind == "parallel")
        width = 70 if is_scope else 52
        rows = [row(title, size=16 if is_scope else 12, tag="b", width=999)]
        if self.compact:
            return table(*rows)
        rows.append(row(state.description, FAINT, tag="i", width=width))
        lines = verb_lines(state)
        if state.parent is None:
            lines = root_lines(sheet.chart) + lines
        broken = set(map(rule_text, self.marks.rules))
        rows += [row(line, RED if line in broken else INK, width=_WIDEST) for line in lines]
        for note in sheet.notes.get(state, []):
            colour = RED if note.transition in self.marks.transitions else _KINDS[note.kind][0]
            rows.append(row(note_text(note) + " (losable)" * (note.kind == "losable"), colour, width=width))
        if state in sheet.folded:
            names = ", ".join(child.name for child in state.substates)
            inside = textwrap.shorten(names, 100, placeholder=" ...")
            rows.append(row(f"Inside: {inside}", FAINT, width=width))
            rows.append(row(f"See {name_of(sheet.chart, state)}", FAINT, tag="b", width=999))
        return table(*rows)

    def arrow(self, arrow: Arrow) -> None:
        source, target = arrow.source, arrow.target
        for state in (source, target):
            if not self.sheet.shows(state):
                label = table(row(state.title, FAINT, 11, tag="i", width=999))
                look = f'style="rounded,dotted", color="{FAINT}"'
                self.outside.append(f"{node_id(state)} [label={label}, {look}]")
        colour, style = _KINDS[arrow.kind]
        marked = not self.marks.transitions.isdisjoint(arrow.transitions)
        width = 22 if self.compact else 34
        texts = arrow.texts_among(self.marks.transitions).items()
        lines = ((line, RED if red else colour) for text, red in texts for line in label_lines(text, width))
        label = table(*(row(*line, align="center", width=width) for line in lines))
        look = f'color="{RED if marked else colour}", style={style}{", penwidth=3" * marked}'
        if source is target:
            self.edges.append(f"{node_id(source)} -> {node_id(source)} [label={label}, {look}]")
            return
        # The label is a node on the line: Graphviz lets an edge's own label stray over borders.
        middle = f"t{len(self.edges)}"
        around = (each for each in source.lineage[1:] if each in target.lineage and self._is_cluster(each))
        node = f'{middle} [label={label}, style="", penwidth=0, margin="0.03,0.01", width=0, height=0]'
        self.labels.setdefault(next(around, None), []).append(node)
        # A step back is written as a step on with its head at the other end, so that states stay in order.
        backward = self._is_backward(arrow)
        upper, lower = (target, source) if backward else (source, target)
        here, there = self._columns(arrow)
        if there == here + 1 and arrow is self._first_between((here, there)):
            look += ", minlen=0"
        second = f"{look}, constraint=false" if here != there and "minlen" not in look else look
        again = source.is_inside(target) and self.sheet.shows(target)  # it starts from its initial mark
        tail = self._top(upper) if again else self._bottom(upper)
        clipped = "" if again else self._clipped("ltail", upper)
        self.edges.append(f"{tail} -> {middle} [{clipped}{look}, dir={'back' if backward else 'none'}]")
        clipped = self._clipped("lhead", lower)
        self.edges.append(f"{middle} -> {self._top(lower)} [{clipped}{second}{', dir=none' * backward}]")

    def _is_backward(self, arrow: Arrow) -> bool:
        source, target = arrow.source, arrow.target
        if not (self.sheet.shows(source) and self.sheet.shows(target)):
            return False
        here, there = self._columns(arrow)
        upward = here == there and here % 2 == 1
        return source.is_inside(target) or (self.flow[target] < self.flow[source]) != upward

    def _columns(self, arrow: Arrow) -> tuple[int, int]:
        return self.columns.get(arrow.source, 0), self.columns.get(arrow.target, 0)

    def _first_between(self, columns: tuple[int, int]) -> Arrow | None:
        inside = (each for each in self.sheet.arrows if each.source in self.columns)
        return next((each for each in inside if self._columns(each) == columns), None)

    def _is_cluster(self, state: State) -> bool:
        return self.sheet.shows(state) and self.sheet.is_open(state)

    def _clipped(self, end: str, state: State) -> str:
        return f"{end}=cluster_{node_id(state)}, " if self._is_cluster(state) else ""

    def _top(self, state: State) -> str:
        """Graphviz joins only nodes, so an arrow to a box of boxes aims at one inside, and is clipped."""
        if not self._is_cluster(state):
            return node_id(state)
        return f"i{state.order}" if state.kind == "compound" else self._top(state.substates[0])

    def _bottom(self, state: State) -> str:
        return self._bottom(state.substates[-1]) if self._is_cluster(state) else node_id(state)
