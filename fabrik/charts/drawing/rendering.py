"""DOT to pictures and layouts, by the Graphviz that is inside pygraphviz.

Graphviz measures words with the computer's fonts, so it is never shown any. It lays out an empty cell of the
right size for each line, and the words are put in afterwards. A cell's colour is its number.
"""

import html
import json
import math
import re
import warnings
from functools import partial
from io import BytesIO
from typing import Any

from PIL import Image, ImageOps

from fabrik.charts.drawing.dot import FONT, PAD, tagged
from fabrik.charts.drawing.fonts import LINE, TextLine, space
from fabrik.problems import DeviceError
from fabrik.stderr import silenced_stderr

_DPI = 120
_MOST_PIXELS, _LONGEST_SIDE = 80_000_000, 32_000  # which Pillow and Cairo take
_TABLE = re.compile(r'<table [^>]*cellpadding="(\d+)">.*?</table>')
_CELL = re.compile(
    r'<td align="(?P<align>\w+)"><font color="(?P<colour>#\w+)" point-size="(?P<size>\d+)">'
    r"(?:<(?P<style>[bi])>)?(?P<text>[^<]*)(?:</[bi]>)?</font></td>"
)
_NUMBERED = re.compile(r' bgcolor="#0\w{5}"')
_SVG_CELL = re.compile(r'<polygon fill="#(0\w{5})" stroke="none" points="([^"]*)"/>')

Placed = tuple[TextLine, float, float]  # the left end of its baseline, with Y up


def rendered(dot: str, kind: str) -> bytes:
    """`kind` is svg or png."""
    blank, lines = _without_words(dot)
    if kind == "svg":
        return _SVG_CELL.sub(lambda cell: _as_text(cell, lines), _graphviz(blank, "svg").decode()).encode()
    graph, placed = laid_out(dot)
    width, height = (float(each) + 2 * PAD * 72 for each in graph["bb"].split(",")[2:])
    scale = min(_DPI / 72, math.sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
    image = Image.open(BytesIO(_graphviz(_NUMBERED.sub("", blank), "png", dpi=scale * 72))).convert("RGB")
    for words, x, y in placed:
        paint = words.paint if words.is_in_the_font else partial(_paint_with_any_font, words)
        paint(image, (x + PAD * 72) * scale, (height - y - PAD * 72) * scale, scale)
    image.save(data := BytesIO(), "PNG")
    return data.getvalue()


def laid_out(dot: str) -> tuple[dict[str, Any], list[Placed]]:
    """Graphviz's JSON for the shapes, and where the words go."""
    blank, lines = _without_words(dot)
    graph, placed, number = json.loads(_graphviz(blank, "json"), strict=False), [], 0
    for item in (graph, *graph.get("objects", ()), *graph.get("edges", ())):
        for each in item.get("_ldraw_", ()):
            if each["op"] == "C":
                number = int(each["color"][1:7], 16)
            elif each["op"] == "P":
                words, (xs, ys) = lines[number - 1], zip(*each["points"], strict=True)
                placed.append((words, words.start(min(xs), max(xs)), (min(ys) + max(ys)) / 2 - words.drop))
    return graph, placed


def _without_words(dot: str) -> tuple[str, list[TextLine]]:
    lines: list[TextLine] = []

    def emptied(cell: re.Match[str], padding: int) -> str:
        text, size = html.unescape(cell["text"]).replace("\\\\", "\\"), float(cell["size"])
        before, after = len(text) - len(text.lstrip(" ")), len(text) - len(text.rstrip(" "))
        margins = space(size) * before + padding, space(size) * after + padding
        line = TextLine(text.strip(" "), size, cell["colour"], cell["style"] or "", cell["align"], margins)
        lines.append(line)
        across, down = min(math.ceil(line.width + sum(margins)), 65535), round(size * LINE) + 2 * padding
        return f'<td width="{across}" height="{down}" bgcolor="#{len(lines):06x}"></td>'

    blank = _TABLE.sub(lambda table: _CELL.sub(lambda cell: emptied(cell, int(table[1])), table[0]), dot)
    blank = blank.replace("<td> </td>", '<td height="18"></td>')
    return blank.replace("[shape=point,", '[shape=point, label="",'), lines


def _as_text(cell: re.Match[str], lines: list[TextLine]) -> str:
    words = lines[int(cell[1], 16) - 1]
    xs, ys = zip(*(map(float, point.split(",")) for point in cell[2].split()), strict=True)
    return words.as_svg(words.start(min(xs), max(xs)), (min(ys) + max(ys)) / 2 + words.drop)


def _paint_with_any_font(words: TextLine, image: Image.Image, x: float, y: float, scale: float) -> None:
    """Chinese or Arabic needs a font of the computer's. The line is shrunk if it would outgrow its room."""
    label = tagged(words.text, words.style)
    dot = f"digraph {{ pad=0; a [shape=plain, {FONT}, fontsize={words.size}, label=<{label}>] }}"
    mask = ImageOps.invert(Image.open(BytesIO(_graphviz(dot, "png", dpi=scale * 72 * 3))).convert("L"))
    size = min(mask.width / 3, words.width * scale), min(mask.height / 3, 1.6 * words.size * scale)
    mask = mask.resize((max(round(size[0]), 1), max(round(size[1]), 1)), Image.Resampling.LANCZOS)
    x += (words.width * scale - mask.width) / 2 * (words.align == "center")
    image.paste(words.colour, (round(x), round(y - words.drop * scale - mask.height / 2)), mask)


def _graphviz(dot: str, kind: str, **attributes: float) -> bytes:
    try:
        import pygraphviz  # here, since GLX crashes if it starts after this is loaded
    except ImportError as error:
        fix = "On Debian or Ubuntu: `sudo apt install libglib2.0-0 libxrender1 libxext6`."
        raise DeviceError(f"Graphviz could not be loaded ({error}). {fix}") from None

    graph = pygraphviz.AGraph(string=dot)
    graph.graph_attr.update(attributes)
    # Graphviz and its own fontconfig remark on the system's fonts, about which a designer can do nothing.
    with warnings.catch_warnings(action="ignore"), silenced_stderr():
        return bytes(graph.draw(format=kind, prog="dot"))
