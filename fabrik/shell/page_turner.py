"""For a player whose lines wait: the key that moves on turns a long line's pages before it ends the line."""

from attrs import evolve

from fabrik.game.input import Input
from fabrik.typesetting.typesetter import TextPage, page_at


class PageTurner:
    """The rules know nothing of pages, which differ by window and by setting."""

    def __init__(self) -> None:
        self._line, self._seconds = "", 0.0
        self._pages: tuple[TextPage, ...] = ()
        self._read = 0.0  # a share of the line, which still holds if its pages are cut afresh

    def shown(self, line: str, seconds: float, pages: tuple[TextPage, ...]) -> TextPage:
        """For each frame that has a line, so many `seconds` into it."""
        if line != self._line or seconds < self._seconds:
            self._read = 0.0
        self._line, self._seconds, self._pages = line, seconds, pages
        return page_at(pages, self._read)

    def close(self) -> None:
        self._line, self._pages = "", ()

    def taken_from(self, controls: Input) -> Input:
        """Once a tick."""
        if not (controls.skip and controls.patient and self._pages):
            return controls
        if (page := page_at(self._pages, self._read)) is self._pages[-1]:
            self.close()
            return controls
        self._read = page.end
        return evolve(controls, skip=False)
