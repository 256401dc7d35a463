"""The notebook itself: its cover, its two pages, its rings and its tabs, and the keys under it."""

from fabrik.game.notebook_verbs import PageName
from fabrik.view import palette
from fabrik.view.notebook.paper import NotebookHit, Paper
from fabrik.view.palette import mixed, rgb
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, StyledText
from fabrik.view.ui.close_up.glyphs import cap_width, draw_cap
from fabrik.view.ui.fitting import fitted

_COVER, _STITCH, _LEAVES, _WIRE = map(rgb, ("#A84E32", "#E9B98A", "#E6D8BF", "#5B6B7A"))
_TABS = {"map": rgb("#A9CF7C"), "jobs": rgb("#F0C75E"), "people": rgb("#F5AE85"), "mended": rgb("#83CBD3")}
_WIDEST, _TALLEST = 1200, 800
_TAB, _KEYS = 36, 40  # the heights above the book and below it
_RIM, _GUTTER, _RING = 14, 12, 36
_FIRST = 0.38  # the first page's share of the width


def draw_book(
    paper: Paper, tabs: list[PageName], open_at: PageName, keys: tuple[str, str]
) -> tuple[Area, Area]:
    """Returns the room within the margins of each page. The `keys` turn to the tabs at the left and right."""
    canvas, tab = paper.canvas, _TAB * paper.zoom
    width, height = min(canvas.width - 2 * MARGIN, _WIDEST), min(canvas.height, _TALLEST) - MARGIN
    cover = Area(canvas.width / 2, canvas.height / 2 + (_KEYS - tab) / 2, width, height - tab - _KEYS + _RIM)
    inside = cover.inset(_RIM)
    first = paper.column(inside, 0, inside.width * _FIRST - _GUTTER / 2)
    second = paper.column(inside, first.width + _GUTTER)
    paper.box(cover, _COVER, corner=18)
    _stitch(paper, cover.inset(5))
    _tabs(paper, Area(second.x, second.top + tab / 2, second.width, tab), tabs, open_at, keys)
    for page in (first, second):
        paper.box(Area(page.x, page.bottom + 6, page.width - 6, 20), _LEAVES, corner=10)
        paper.box(page, palette.PAPER, corner=10)
    _rings(paper, paper.column(inside, first.width, _GUTTER))
    paper.hits.append(NotebookHit(Area(cover.x, cover.bottom - _KEYS / 2, width, _KEYS), "close"))
    first, second = first.inset(MARGIN), second.inset(MARGIN)
    return paper.column(first, 0, first.width - 10), paper.column(second, 10)


def draw_keys(paper: Paper, keys: list[tuple[str, str]]) -> None:
    """Each with what it does, in a row under the book. A press on the last closes it."""
    canvas, row = (
        paper.canvas,
        paper.hits.pop(next(i for i, it in enumerate(paper.hits) if it.kind == "close")).area,
    )
    caps = [cap_width(canvas, key) + 8 for key, _ in keys]
    room = (row.width - sum(caps)) / len(keys) - MARGIN
    texts = [fitted(canvas, StyledText(text, round(16 * paper.zoom)), room) for _, text in keys]
    widths = [cap + canvas.measure(words)[0] + MARGIN for cap, words in zip(caps, texts, strict=True)]
    start = (row.width - sum(widths) + MARGIN) / 2
    for (key, _), cap, words, width in zip(keys, caps, texts, widths, strict=True):
        its, start = paper.column(row, start, width - MARGIN), start + width
        draw_cap(canvas, key, paper.column(its, 0, cap - 8).left, its.y)
        paper.put(words, paper.column(its, cap))
    paper.hits.append(NotebookHit(its, "close"))


def _tabs(paper: Paper, row: Area, tabs: list[PageName], open_at: PageName, keys: tuple[str, str]) -> None:
    canvas = paper.canvas
    cap = max(cap_width(canvas, key) for key in keys)
    for key, left in zip(keys if tabs else (), (row.left, row.right - cap), strict=False):
        draw_cap(canvas, key, left, row.y + _RIM / 2)
    row = Area(row.x, row.y, row.width - 2 * cap - 12, row.height)
    for index, name in enumerate(tabs):
        area, is_open = (
            paper.column(row, index * row.width / len(tabs), row.width / len(tabs)),
            name == open_at,
        )
        area = Area(
            area.x, area.y + (3 if is_open else 0), area.width - 5, area.height + (6 if is_open else 0)
        )
        paper.box(
            Area(area.x, area.y - 6, area.width, area.height + 12), palette.PAPER if is_open else _TABS[name]
        )
        if is_open:
            paper.box(Area(area.x, area.top - 3, area.width - 16, 6), _TABS[name], corner=3)
        words = StyledText(paper.texts[f"notebook.{name}"], round(18 * paper.zoom), palette.INK, is_open)
        canvas.write(fitted(canvas, words, area.width - 12), area.x, area.y - 2 * is_open, centred=True)
        paper.hits.append(NotebookHit(area, "tab", index))


def _stitch(paper: Paper, area: Area) -> None:
    for x in range(int(area.left) + 16, int(area.right) - 12, 14):
        for edge in (area.bottom, area.top):
            paper.canvas.box((x, edge), (7, 1.5), _STITCH, 0.8)
    for y in range(int(area.bottom) + 16, int(area.top) - 12, 14):
        for edge in (area.left, area.right):
            paper.canvas.box((edge, y), (1.5, 7), _STITCH, 0.8)


def _rings(paper: Paper, gutter: Area) -> None:
    canvas, count = paper.canvas, int(gutter.height // _RING)
    for width in (52, 36, 22):
        paper.box(Area(gutter.x, gutter.y, width, gutter.height), palette.INK, 0.035, corner=0)
    for index in range(count):
        y = gutter.bottom + (index + 0.5) * gutter.height / count
        for side in (-16, 16):
            canvas.disc((gutter.x + side, y), 4.5, mixed(_COVER, palette.INK, 0.6))
        canvas.box((gutter.x, y), (36, 5), _WIRE, corner=3)
        canvas.box((gutter.x, y + 1), (26, 1.5), palette.PAPER, 0.6)
