"""A content folder's saves: the last, the one before it, and one for each chapter. None is ever deleted."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from fabrik.content.json_file import read_json
from fabrik.game import save_file
from fabrik.game.content import Content
from fabrik.game.manager import GameManager
from fabrik.game.save_file import Saved
from fabrik.game.saving.migrations import SAVES
from fabrik.game.saving.progress import Progress, progress_of
from fabrik.game.saving.resuming.checkpoints import chapter_titles
from fabrik.problems import ContentError, refusal
from fabrik.shell.save_folder import LAST, claim, folder_for, short_hash
from fabrik.textfiles import read_bytes, write_atomically
from fabrik.user_folder import locked, unused

_PREVIOUS = "previous.json"
_ABANDONED = 60  # seconds, after which a temporary file is that of a process which was killed
_OFFERED = 3  # of the games that were set aside


class SaveStore:
    def __init__(self, content: Content, folder: Path | None = None) -> None:
        self.folder = self._top = folder or folder_for(content)
        self._content = content
        self._known: bytes | None = None  # what `last` holds, and is sound
        self._found: bytes | None = None  # the save that was loaded,
        self._outdated = False  # and whether it must be kept before another is written
        self._own: Path | None = None  # where this game goes while another copy's is further on
        self._claimed = False
        self._progress: dict[Path, Progress | None] = {}
        self._leave_newer_saves()

    @property
    def last(self) -> Path:
        return self.folder / LAST

    @property
    def previous(self) -> Path:
        return self.folder / _PREVIOUS

    @property
    def needs_update(self) -> bool:
        """There is a save that only a later release can read."""
        return self.folder != self._top

    def find(self) -> tuple[Saved | None, list[str]]:
        """The newest that can be played, and a sentence for each that cannot and is set aside."""
        self._leave_newer_saves()
        damage: list[str] = []
        with suppress(OSError):
            for draft in self.folder.glob(".*.tmp"):
                if time.time() - draft.stat().st_mtime > _ABANDONED:
                    draft.unlink()
        for file in (self.last, self.previous):
            if os.path.lexists(file):
                try:
                    self._found = read_bytes(file)  # first, since another copy may save meanwhile
                    saved = save_file.read(self._content, file)
                    self._known = self._found if file == self.last else None
                    return saved, damage
                except ContentError as error:
                    if error.problems[0].file != file:  # the machines are at fault
                        raise
                    moved = self._moved(file, "damaged")
                    damage.append(f"{error}{f' It was set aside as {moved}.' if moved else ''}")
        return None, damage

    def keep_what_was_found(self) -> None:
        """It was made by another release or with other content, so the next save may not hold all of it."""
        self._outdated = True

    def write(self, snapshot: Saved) -> Path | None:
        """`last` is whole at every moment. Raises `ContentError`, and then it is as it was.

        If another copy of the game has saved there, the game that is further on has `last`. The file of the
        other is returned.
        """
        data, other = save_file.encoded(snapshot), None
        with locked(self._top):
            if self._outdated and self._found:
                write_atomically(unused(self.folder, "before-update", ".json"), self._found)
                self._outdated = False
            if not self._is_known():
                self._leave_newer_saves()
            if self._is_known():
                if self._known is not None and data != self._known:
                    write_atomically(self.previous, self._known)
            elif (theirs := _progress_in(self.last)) and theirs > progress_of(snapshot):
                self._own = self._own or unused(self.folder, "other", ".json")
                self._progress.pop(self._own, None)
                write_atomically(self._own, data)
                return self._own
            else:
                aside = self._set_aside("other" if theirs else "unknown")
                other = aside if theirs else None
            write_atomically(self.last, data)
            self._known = data
        if not self._claimed:
            claim(self._top, self._content)
            self._claimed = True
        return other

    def clear(self) -> None:
        """Make way for a game that does not follow from the one that was found."""
        with locked(self._top):
            self._leave_newer_saves()
            self._set_aside("replaced")
            self._own = None

    def chapter(self, title: str) -> Path:
        return self.folder / f"chapter-{short_hash(title.encode())}.json"

    def chapters(self) -> dict[str, Path | None]:
        """By title, in order. The save of one whose title has changed is known by where it resumes."""
        files = {title: self.chapter(title) for title in chapter_titles(self._content)}
        found = {title: file if os.path.lexists(file) else None for title, file in files.items()}
        for file in sorted(set(self._named("chapter-*.json")) - set(files.values())):
            with suppress(ContentError):
                save_file.load(game := GameManager(self._content), file)
                if game.world.chapter in found:
                    found[game.world.chapter] = found[game.world.chapter] or file
        return found

    def other_games(self) -> list[tuple[Path, Progress]]:
        """Of those that were set aside, the furthest and then the latest."""
        files = self._named("replaced-*.json", "other-*.json", f"version-*/{LAST}")
        self._progress |= {file: _progress_in(file) for file in files if file not in self._progress}
        games = {progress: file for file in files if (progress := self._progress[file])}
        offered = dict.fromkeys([max(games), *reversed(games)] if games else [])
        return [(games[progress], progress) for progress in offered][:_OFFERED]

    def _named(self, *patterns: str) -> list[Path]:
        """The oldest first."""
        try:
            return sorted(
                (each for name in patterns for each in self.folder.glob(name)), key=os.path.getmtime
            )
        except OSError:
            return []

    def _leave_newer_saves(self) -> None:
        """With all that is beside them. This release then saves in a folder of its own."""
        if not self.needs_update and any(
            SAVES.is_newer(_data_in(file)) for file in (self.last, self.previous)
        ):
            self.folder, self._known = self._top / f"version-{SAVES.version}", None

    def _set_aside(self, why: str) -> Path | None:
        if not os.path.lexists(self.last):
            return None
        if moved := self._moved(self.last, why):
            return moved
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


def _data_in(file: Path) -> Any:
    try:
        return read_json(file).value
    except ContentError:
        return None


def _progress_in(file: Path) -> Progress | None:
    try:
        return progress_of(_data_in(file))
    except ValueError:
        return None
