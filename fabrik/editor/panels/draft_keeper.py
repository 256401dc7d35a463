"""Keeping unsaved work safe from a crash, and offering it at the next start."""

from time import monotonic

from fabrik.editor.documents.drafts import Draft, DraftStore
from fabrik.editor.panels import widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.problems import ContentError

_OVERDUE = 10.0  # seconds after which an edit is kept, calm or not


class DraftKeeper:
    def __init__(self, editor: EditorState) -> None:
        self.store = DraftStore(editor.project)
        self._editor, self._project = editor, editor.project
        self._kept, self._kept_at = editor.project.history.revision, monotonic()
        self._offering = False  # work that was left by a crash, which must not be written over meanwhile

    def update(self, *, calm: bool) -> None:
        if self._kept == self._project.history.revision:
            self._kept_at = monotonic()
        elif calm or monotonic() - self._kept_at > _OVERDUE:
            self.keep()

    def keep(self) -> None:
        self._kept = self._project.history.revision
        try:
            if not self._offering:
                self.store.keep()
        except ContentError as error:
            self._editor.refuse(f"Unsaved work is not safe from a crash: {error.problems[0].message}")

    def offer(self) -> None:
        try:
            drafts = self.store.left()
        except ContentError as error:
            problem = error.problems[0]
            text = f"{widgets.sentence(problem.message)} The file is kept as {problem.file}."
            self._editor.ask("Unsaved work", text)
            return
        if drafts:
            self._offering, names = True, "\n".join(self._project.shown(draft.file) for draft in drafts)
            answers = {"Recover it": lambda: self._recover(drafts), "Discard it": lambda: self._recover([])}
            text = f"The editor was last closed with unsaved changes to:\n\n{names}"
            self._editor.ask("Unsaved work", text, answers)

    def _recover(self, drafts: list[Draft]) -> None:
        self._offering = False
        try:
            self.store.restore(drafts)
        except ContentError as error:
            kept = self.store.set_aside()
            self._editor.ask("Not recovered", f"{error}\n\nThe work is kept as {kept}.")
        self.keep()
