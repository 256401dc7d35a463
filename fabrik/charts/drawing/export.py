"""Diagrams as files, and the page that shows them all."""

import re
from pathlib import Path
from urllib.parse import quote

from attrs import frozen

from fabrik.charts.chart import Chart
from fabrik.charts.drawing.dot import Marks, to_dot
from fabrik.charts.drawing.mermaid import to_mermaid
from fabrik.charts.drawing.overview import Overview, Performed, Started
from fabrik.charts.drawing.rendering import rendered
from fabrik.charts.drawing.sheets import sheets_of
from fabrik.problems import escape_controls

SUFFIXES = {"svg": ".svg", "png": ".png", "dot": ".dot", "mermaid": ".mmd"}
INDEX = "index.md"


@frozen
class Diagram:
    name: str
    about: str
    source: str  # Mermaid, or else DOT
    kind: str

    @property
    def file_name(self) -> str:
        return self.name + SUFFIXES.get(self.kind, ".md")

    def data(self) -> bytes:
        return rendered(self.source, self.kind) if self.kind in ("svg", "png") else self.source.encode()


def indexed(index: str) -> list[str]:
    """The names of the diagrams that an index page shows."""
    return re.findall(r"^###? `(.*)`$", index, re.MULTILINE)


def diagrams_of(chart: Chart, kind: str, marks: Marks | None = None, *, whole: bool = False) -> list[Diagram]:
    write = to_mermaid if kind == "mermaid" else to_dot
    sheets = sheets_of(chart, whole=whole)
    return [Diagram(sheet.name, sheet.scope.description, write(sheet, marks), kind) for sheet in sheets]


def overview_of(
    charts: list[Chart], kind: str, performed: Performed, started: Started | None = None
) -> Diagram:
    overview = Overview(charts, performed, started)
    name = "overview" if "overview" not in overview.machines else "overview of all"
    source = overview.to_mermaid() if kind == "mermaid" else overview.to_dot()
    return Diagram(name, "How the machines relate.", source, kind)


def index_of(diagrams: list[Diagram]) -> Diagram:
    """A Markdown page that shows them all."""
    key = "Written by `fabrik diagram`. A yellow box is a state that has a diagram of its own, further down."
    paragraphs = ["# Diagrams", key]
    for diagram in diagrams:
        name = escape_controls(diagram.name).replace("`", "'")
        paragraphs += [f"{'###' if '.' in name else '##'} `{name}`", _in_markdown(diagram.about)]
        if diagram.kind == "mermaid":
            paragraphs.append(f"```mermaid\n{diagram.source}```")
        else:
            link = f"[{_in_markdown(diagram.name)}]({quote(diagram.file_name)})"
            paragraphs.append(link if diagram.kind == "dot" else f"!{link}")
    return Diagram(Path(INDEX).stem, "", "".join(f"{each}\n\n" for each in paragraphs if each), "index")


def _in_markdown(text: str) -> str:
    return re.sub(r"([^\w\s.,:'-])", r"\\\1", escape_controls(" ".join(text.split())))
