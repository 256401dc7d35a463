"""A file as it is being edited, beside what the disk holds."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, TypeVar

from fabrik.editor.documents.history import History, Undoable
from fabrik.file_changes import Signature, signature_of
from fabrik.problems import ContentError, Problem
from fabrik.text_encoding import composed, text_of, written_like
from fabrik.textfiles import drafted, stored_bytes

T = TypeVar("T")


def on_disk(file: Path) -> bytes | None:
    return stored_bytes(file) if signature_of(file) else None


class Document:
    """A text of None is a file that is not there."""

    def __init__(self, file: Path, history: History) -> None:
        self.file, self.history = file, history
        self.signature = signature_of(file)
        self.base: bytes | None = None  # the file, when it was last read or written
        self.saved: str | None = None  # and its text
        self.unreadable: ContentError | None = None  # then it is never written over
        self.in_conflict = False  # it has changed both here and on disk
        try:
            self.base = on_disk(file)
            self.saved = None if self.base is None else self._text_of(self.base)
        except ContentError as error:
            self.unreadable = error

    @property
    def text(self) -> str | None:
        raise NotImplementedError

    def rewrite(self, label: str, text: str | None) -> None:
        raise NotImplementedError

    @property
    def is_unsaved(self) -> bool:
        return self.text != self.saved

    @property
    def data(self) -> bytes | None:
        """What saving would write."""
        if not self.is_unsaved:
            return self.base
        return None if self.text is None else written_like(self.text, self.base or b"")

    @property
    def draft(self) -> bytes | None:
        """For the game's readers, through `drafted`."""
        return None if self.text is None else self.text.encode(errors="replace")

    def _text_of(self, data: bytes) -> str:
        return text_of(data, self.file)

    def is_stale(self) -> bool:
        """Whether something else has changed the file."""
        try:
            return on_disk(self.file) != self.base
        except ContentError:
            return False

    def take_theirs(self) -> None:
        """What is on disk, as a step that can be undone."""
        signature, data = signature_of(self.file), on_disk(self.file)
        text, self.unreadable = None if data is None else self._text_of(data), None
        self.rewrite(f"Reload {self.file.name}", text)
        self.settle(data, text, signature)

    def keep_mine(self) -> None:
        """Ours is laid over theirs, which one undo brings back."""
        mine = self.text
        try:
            self.take_theirs()
        except ContentError:
            self.settle(on_disk(self.file), None, signature_of(self.file))
        self.rewrite(f"Keep my {self.file.name}", mine)

    def settle(self, data: bytes | None, text: str | None, signature: Signature | None) -> None:
        self.base, self.saved, self.signature, self.in_conflict = data, text, signature, False
        self.history.revision += 1


def drafts_of(documents: Iterable[Document]) -> dict[Path, bytes | None]:
    return {each.file: each.draft for each in documents if each.is_unsaved}


class TextDocument(Document, Undoable[str | None]):
    def __init__(self, file: Path, history: History) -> None:
        super().__init__(file, history)
        self.state = self.saved

    @property
    def text(self) -> str | None:
        return self.state

    def rewrite(self, label: str, text: str | None) -> None:
        if self.unreadable:
            raise self.unreadable
        with self.history.step(label):
            self.history.set(self, text and composed(text))


class ClipDocument(TextDocument):
    """A sound file, held as Base64, so that it is undone, saved and kept from a crash as any text is."""

    @property
    def data(self) -> bytes | None:
        return self.draft

    @property
    def draft(self) -> bytes | None:
        return None if self.text is None else b64decode(self.text)

    def hold(self, data: bytes | None) -> None:
        self.rewrite(f"Change {self.file.name}", None if data is None else self._text_of(data))

    def _text_of(self, data: bytes) -> str:
        return b64encode(data).decode()


class ParsedDocument(Generic[T]):
    """What one of the game's readers makes of a document, as it stands."""

    def __init__(self, document: TextDocument, read: Callable[[Path], T], blank: str) -> None:
        """`blank` stands for a file that is not there."""
        self.document, self._read, self._blank = document, read, blank
        self._text: str | None = None
        self._value: T | None = None
        self._problems: list[Problem] = []

    @property
    def text(self) -> str:
        return self._blank if self.document.text is None else self.document.text

    @property
    def value(self) -> T | None:
        """None while it cannot be read."""
        if self._text != self.text:
            self._text, self._value, self._problems = self.text, None, []
            try:
                self._value = self._of(self.text)
            except ContentError as error:
                self._problems = error.problems
        return None if self.document.unreadable else self._value

    @property
    def problems(self) -> list[Problem]:
        if self.document.unreadable:
            return self.document.unreadable.problems
        return self._problems if self.value is None else []

    @property
    def whole(self) -> T:
        if self.value is None:
            raise ContentError(self.problems)
        return self.value

    def edit(self, label: str, text: str) -> None:
        """Refused, with the reader's reason, if the game could not read the result."""
        value = self._of(text)
        if text != self.text:
            self.document.rewrite(label, text)
            self._text, self._value = self.text, value

    def forget(self) -> None:
        """Something else that the reader looks at has changed."""
        self._text = None

    def _of(self, text: str) -> T:
        with drafted({self.document.file: text.encode(errors="replace")}):
            return self._read(self.document.file)
