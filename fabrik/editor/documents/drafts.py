"""Unsaved work, kept in the user's folder against a crash."""

import hashlib
import json
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from attrs import frozen
from filelock import BaseFileLock, FileLock, Timeout

from fabrik.content.json_file import read_json
from fabrik.editor.documents.project import Project
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import write_atomically
from fabrik.user_folder import home, unused

VERSION = 1


@frozen
class Draft:
    file: Path
    text: str | None
    base: str  # a digest of the file that it was an edit of


class DraftStore:
    """Each editor holds a lock on its own file. So one that can be locked was left by an editor that died."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._lock: BaseFileLock | None = None
        folder = home() / "editor" / _digest(str(project.map.file.resolve()).encode(errors="replace"))[:16]
        self.file = folder / "drafts-1.json"
        with suppress(OSError):  # then `keep` says what is wrong
            folder.mkdir(parents=True, exist_ok=True)
            numbered = (folder / f"drafts-{number}.json" for number in count(1))
            self.file = next(filter(self._take, chain(sorted(folder.glob("drafts-*.json")), numbered)))

    def _take(self, file: Path) -> bool:
        try:
            (lock := FileLock(file.with_suffix(".lock"))).acquire(blocking=False)
        except Timeout:
            return False
        self._lock = lock
        return True

    def left(self) -> list[Draft]:
        """What an editor that died had not saved. A damaged file is set aside, and raises `ContentError`."""
        if not self.file.exists():
            return []
        try:
            drafts = read_drafts(self.file, self._project)
        except ContentError as error:
            message = f"unsaved work cannot be recovered: {error.problems[0].remark}"
            raise refusal("syntax", self.set_aside(), 1, message) from None
        return [draft for draft in drafts if draft.text != self._project.document(draft.file).text]

    def restore(self, drafts: list[Draft]) -> None:
        with self._project.history.step("Recover unsaved work"):
            for draft in drafts:
                document = self._project.document(draft.file)
                document.rewrite("", draft.text)
                document.in_conflict = _digest(document.base) != draft.base

    def keep(self) -> None:
        drafts = []
        for each in self._project.unsaved:
            base = "" if each.in_conflict else _digest(each.base)
            drafts.append({"file": self._project.shown(each.file), "base": base, "text": each.text})
        if drafts:
            write_atomically(self.file, json.dumps({"version": VERSION, "drafts": drafts}).encode())
        else:
            self.discard()

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()

    def set_aside(self) -> Path:
        with suppress(OSError):
            return self.file.rename(unused(self.file.parent, "set-aside", ".json"))
        return self.file

    def close(self) -> None:
        if self._lock:
            self._lock.release()


def read_drafts(file: Path, project: Project) -> list[Draft]:
    document = read_json(file)
    document.check_version(VERSION)
    drafts = []
    for node in document["drafts"].items():
        path = project.paths.folder / node["file"].text()
        if "\0" in str(path) or not project.holds(path):
            raise node["file"].expected("a path inside the folder")
        drafts.append(Draft(path, node["text"].text() if node["text"] else None, node["base"].text()))
    return drafts


def _digest(data: bytes | None) -> str:
    return hashlib.sha256(data or b"").hexdigest()
