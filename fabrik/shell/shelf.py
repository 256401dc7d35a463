"""A content folder's saves: the last, the one before it, and one for each chapter. Nothing is ever lost."""

import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path

from fabrik.game import saves
from fabrik.game.content import Content
from fabrik.game.folder import shipped_folder
from fabrik.game.saves import Saved
from fabrik.home import home, unused
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import read_bytes, write_atomically

_REPLACED = 10  # how many games that a new one replaced are kept
_ABANDONED = 60  # seconds, after which a temporary file is that of a process which was killed


def folder_for(content: Content) -> Path:
    folder = content.folder.resolve()
    if folder == shipped_folder().resolve():
        return home() / "saves"
    return home() / "saves" / f"{folder.name}-{_short_hash(os.fsencode(folder))}"


class Shelf:
    def __init__(self, content: Content, folder: Path) -> None:
        self.folder, self.last, self.previous = folder, folder / "save.json", folder / "previous.json"
        self._content = content
        self._known: bytes | None = None  # what `last` holds, and is sound

    def find(self) -> tuple[Saved | None, list[str]]:
        """The newest that can be played, and a sentence for each that cannot and is set aside."""
        damage: list[str] = []
        with suppress(OSError):
            for draft in self.folder.glob(".*.tmp"):
                if time.time() - draft.stat().st_mtime > _ABANDONED:
                    draft.unlink()
        for file in (self.last, self.previous):
            if os.path.lexists(file):
                try:
                    saved = saves.read(self._content, file)
                    self._known = read_bytes(file) if file == self.last else None
                    return saved, damage
                except ContentError as error:
                    if error.problems[0].file != file:  # the machines are at fault
                        raise
                    moved = self._moved(file, "damaged")
                    damage.append(f"{error}{f' It was set aside as {moved}.' if moved else ''}")
        return None, damage

    def write(self, snapshot: Saved) -> None:
        """`last` is whole at every moment. Raises `ContentError`, and then it is as it was."""
        data = saves.encoded(snapshot)
        if os.path.lexists(self.last):
            if not self._is_known():  # another game's, or damaged since
                self._set_aside("unknown")
            elif self._known is not None and data != self._known:
                write_atomically(self.previous, self._known)
        write_atomically(self.last, data)
        self._known = data

    def clear(self) -> None:
        """Make way for a game that does not follow from the one that was found."""
        self._set_aside("replaced")
        with suppress(OSError):
            for old in sorted(self.folder.glob("replaced-*.json"), key=os.path.getmtime)[:-_REPLACED]:
                old.unlink()

    def chapter(self, title: str) -> Path:
        return self.folder / f"chapter-{_short_hash(title.encode())}.json"

    def _set_aside(self, why: str) -> None:
        if os.path.lexists(self.last) and not self._moved(self.last, why):
            raise refusal("bad-value", self.last, 1, "the file cannot be moved aside. Check its permissions.")

    def _is_known(self) -> bool:
        try:
            return read_bytes(self.last) == self._known
        except ContentError:
            return False

    def _moved(self, file: Path, why: str) -> Path | None:
        try:
            return file.rename(unused(self.folder, why, ".json"))
        except OSError:
            return None


def _short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8]
