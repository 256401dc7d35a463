"""Which row of a page is chosen, and how keys move that."""

from fabrik.shell.bindings import ESCAPE, SLOTS
from fabrik.shell.menu_pages import MenuPage

# These cannot be changed, so that no binding can lock a player out of the menus.
_MOVES = {
    **{f"key:{way}": way for way in ("up", "down", "left", "right")},
    **{f"pad:{part}{way}": way for part in ("dp", "leftstick_") for way in ("up", "down", "left", "right")},
    **dict.fromkeys(("key:enter", "key:num_enter", "key:space", "pad:a"), "choose"),
    **dict.fromkeys((ESCAPE, "key:backspace", "pad:b", "mouse:right"), "back"),
}
_OF_ACTIONS = {
    "forward": "up",
    "back": "down",
    "left": "left",
    "right": "right",
    "use": "choose",
    "pause": "back",
    "log": "back",
}
_FIRST_REPEAT, _REPEAT = 0.45, 0.09  # seconds


def move_of(name: str, action: str | None) -> str | None:
    return _MOVES.get(name) or (None if name.startswith("mouse:") else _OF_ACTIONS.get(action or ""))


class MenuCursor:
    def __init__(self) -> None:
        self.slot = 0
        self._rows: dict[object, int] = {}  # by page, so that going back finds it where it was
        self._held: tuple[str, str] | None = None
        self._until_repeat = 0.0

    def settle_on(self, page: MenuPage, *, at_the_end: bool) -> None:
        usual = len(page.rows) - 1 if at_the_end else next(iter(_stops(page)), 0)
        page.chosen, page.slot = self._rows.get(_identity(page), usual), self.slot

    def put(self, page: MenuPage, index: int, slot: int) -> None:
        if index in _stops(page):
            page.chosen = self._rows[_identity(page)] = index
            page.slot = self.slot = slot

    def move(self, page: MenuPage, move: str) -> None:
        stops = _stops(page)
        if move in ("up", "down") and page.chosen in stops:
            at = stops.index(page.chosen) + (1 if move == "down" else -1)
            self.put(page, stops[at % len(stops)], self.slot)
        elif move in ("left", "right") and stops and page.rows[page.chosen].kind == "keys":
            self.put(page, page.chosen, (self.slot + (1 if move == "right" else -1)) % len(SLOTS))

    def hold(self, name: str, move: str) -> None:
        self._held, self._until_repeat = None if move in ("choose", "back") else (name, move), _FIRST_REPEAT

    def let_go(self, name: str | None = None) -> None:
        if self._held and name in (None, self._held[0]):
            self._held = None

    def repeated(self, seconds: float) -> str | None:
        self._until_repeat -= seconds
        if not self._held or self._until_repeat > 0:
            return None
        self._until_repeat = _REPEAT
        return self._held[1]


def _stops(page: MenuPage) -> list[int]:
    """Words can be chosen only where there are enough to scroll through."""
    return [
        at
        for at, row in enumerate(page.rows)
        if row.kind not in ("locked", "camera") and (page.scrolls_through_words or row.kind != "words")
    ]


def _identity(page: MenuPage) -> object:
    return tuple((row.kind, row.verb, row.name) for row in page.rows)
