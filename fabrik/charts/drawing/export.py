"""Diagrams as files, each stamped with its source, so that staleness never depends on fonts."""

import hashlib
import re
import struct
import zlib
from pathlib import Path
from urllib.parse import quote

from attrs import frozen

from fabrik.charts import Machine
from fabrik.charts.chart import Chart, State, Transition
from fabrik.charts.drawing.dot import Marks, to_dot
from fabrik.charts.drawing.mermaid import to_mermaid
from fabrik.charts.drawing.overview import Overview, Performed
from fabrik.charts.drawing.rendering import rendered
from fabrik.charts.drawing.sheets import sheets_of
from fabrik.charts.trace import take
from fabrik.problems import inert
from fabrik.textfiles import read_bytes, read_text

SUFFIXES = {"svg": ".svg", "png": ".png", "dot": ".dot", "mermaid": ".mmd"}
INDEX = "index.md"

_STAMP = "Written by fabrik diagram"
_PNG_HEADER = 33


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
        body = rendered(self.source, self.kind) if self.kind in ("svg", "png") else self.source.encode()
        return self._stamped(body)

    def is_at(self, file: Path) -> bool:
        """Whether the file holds this diagram as it is now, and as it was written."""
        data = read_bytes(file) if file.is_file() else b""
        if self.kind == "png":
            size = len(self._stamped(b""))
            return data == self._stamped(data[:_PNG_HEADER] + data[_PNG_HEADER + size :])
        data = data.replace(b"\r\n", b"\n")  # as Git may check it out on Windows
        return data == self._stamped(data[: -len(self._stamped(b""))])

    def _stamped(self, body: bytes) -> bytes:
        stamp = f"{_STAMP} from {_hash(self.source.encode())}, as {_hash(body)}"
        if self.kind == "png":
            text = b"tEXtComment\0" + stamp.encode()
            chunk = struct.pack(">I", len(text) - 4) + text + struct.pack(">I", zlib.crc32(text))
            return body[:_PNG_HEADER] + chunk + body[_PNG_HEADER:]
        comments = {"dot": f"// {stamp}\n", "mermaid": f"  %% {stamp}\n"}
        return body + comments.get(self.kind, f"<!-- {stamp} -->\n").encode()


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def is_ours(file: Path) -> bool:
    return file.is_file() and _STAMP.encode() in read_bytes(file)


def indexed(folder: Path) -> set[str]:
    """The machines that a folder's index page shows."""
    text = read_text(folder / INDEX) if is_ours(folder / INDEX) else ""
    return set(re.findall(r"^## `(.*)`$", text, re.MULTILINE))


def marks_of(chart: Chart, traces: list[tuple[str, ...]]) -> Marks:
    """The transitions that some traces take, and the states in which they end."""
    taken: set[Transition] = set()
    ends: set[State] = set()
    for steps in traces:
        machine = Machine(chart, None, listener=lambda step: taken.update(step.transitions))
        machine.start()
        for step in steps:
            take(machine, step)
        ends.update(chart.states[path] for path in machine.active)
    return Marks(frozenset(ends), frozenset(taken))


def diagrams_of(chart: Chart, kind: str, marks: Marks | None = None, *, whole: bool = False) -> list[Diagram]:
    write = to_mermaid if kind == "mermaid" else to_dot
    sheets = sheets_of(chart, whole=whole)
    return [Diagram(sheet.name, sheet.scope.description, write(sheet, marks), kind) for sheet in sheets]


def overview_of(charts: list[Chart], kind: str, performed: Performed) -> Diagram:
    overview = Overview.of(charts, performed)
    name = "overview" if "overview" not in overview.machines else "overview of all"
    source = overview.to_mermaid() if kind == "mermaid" else overview.to_dot()
    return Diagram(name, "How the machines relate.", source, kind)


def index_of(diagrams: list[Diagram]) -> Diagram:
    """A Markdown page that shows them all."""
    lines = [
        "# Diagrams",
        "",
        "Written by `fabrik diagram`. A yellow box is a state that has a diagram of its own, further down.",
        "",
    ]
    for diagram in diagrams:
        about, name = _in_markdown(diagram.about), inert(diagram.name).replace("`", "'")
        lines += [
            f"{'###' if '.' in diagram.name else '##'} `{name}`",
            "",
            *([about, ""] if about else []),
        ]
        if diagram.kind == "mermaid":
            lines += ["```mermaid", diagram.source + "```", ""]
        else:
            lines += [
                f"{'!' * (diagram.kind != 'dot')}[{_in_markdown(diagram.name)}]({quote(diagram.file_name)})",
                "",
            ]
    return Diagram(Path(INDEX).stem, "", "\n".join([*lines, ""]), "index")


def _in_markdown(text: str) -> str:
    return re.sub(r"([^\w\s.,:'-])", r"\\\1", inert(" ".join(text.split())))
