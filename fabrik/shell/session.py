"""The game in the window, with its recording and its autosaves."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue

from fabrik.game import save_file
from fabrik.game.input import Input
from fabrik.game.manager import GameManager
from fabrik.game.recording.replay import Recorder
from fabrik.game.save_file import Saved
from fabrik.problems import ContentError
from fabrik.shell.save_store import SaveStore
from fabrik.textfiles import write_atomically


class Session:
    def __init__(self, game: GameManager, store: SaveStore | None, tell: Callable[[object], None]) -> None:
        """With no `store`, nothing is saved."""
        self.game, self.store, self._tell = game, store, tell
        self.recorder = Recorder(game, only_the_last=True)
        self._outcomes: SimpleQueue[ContentError | Path | None] = SimpleQueue()  # of each write
        self._writer = ThreadPoolExecutor(1)  # a slow disk must not stall a frame
        self._saved: Saved = self.recorder.checkpoint
        self._chapter = game.world.chapter if game.world.tick else None  # the last that needs no save
        self._news: list[str] = []
        self._failing = self._played = self._has_a_rival = False

    def find_save(self) -> str:
        """Load it, and return the last word of `find_save`'s outcome."""
        if self._played or self.store is None:  # what is in memory is the newest, even if the disk is full
            return "found" if self._played else "none"
        saved, damage = self._found(self.store)
        if self.store.needs_update:
            self._news.append("toast.needs_update")
            self._tell(
                "fabrik: the saved game is of a newer version, and is left as it is. Update La Fabrik."
            )
        if saved is None:
            return "lost" if damage else "none"
        detoured = self._go_on_from(saved)
        if damage and detoured:  # the outcome can tell only one
            self._news.append("toast.moved")
        self._chapter = self.game.world.chapter
        if saved.get("outline") != self._saved["outline"]:
            self.store.keep_what_was_found()
        return "damaged" if damage else "moved" if detoured else "found"

    def begin(self, file: Path | None) -> None:
        """A new game, or one from a file such as a chapter's. If that cannot be read, this game goes on."""
        content = self.game.content
        try:
            saved = save_file.read(content, file) if file else None
        except ContentError as error:
            self._tell(error)
            self._news.append("toast.chapter_lost")
            return
        self.replace_the_save()
        if self._go_on_from(saved or GameManager(content).snapshot()):
            self._news.append("toast.moved")
        self._chapter = self.game.world.chapter if saved else None

    def replace_the_save(self) -> None:
        if store := self.store:
            if not self._played:
                self._found(store)  # so that a damaged one is kept as that
            self._attempt(store.clear)
        self._played = True

    def tick(self, controls: Input) -> None:
        self._played = True
        self.recorder.tick(controls)
        if self.store and (
            self.recorder.checkpoint is not self._saved or self.game.world.chapter != self._chapter
        ):
            self._saved = self.recorder.checkpoint
            self.save()

    def save(self) -> None:
        """A game that has only been looked at from the title is left as it is."""
        if not (store := self.store) or not self._played:
            return
        snapshot, title = self.game.snapshot(), self.game.world.chapter
        self._attempt(lambda: store.write(snapshot))
        if title and title != self._chapter:
            self._attempt(lambda: write_atomically(store.chapter(title), save_file.encoded(snapshot)))
        self._chapter = title

    def close(self) -> None:
        self._writer.shutdown()
        self.news()

    def news(self) -> list[str]:
        """The keys of the texts that tell the player what has gone wrong since the last call."""
        news, self._news = self._news, []
        while not self._outcomes.empty():
            outcome = self._outcomes.get()
            if isinstance(outcome, ContentError):
                news.append("toast.not_saved.again" if self._failing else "toast.not_saved")
                if not self._failing:
                    (problem,) = outcome.problems
                    why = problem.remark.partition(". ")[0]
                    fix = "Free some space, or name another folder in FABRIK_HOME."
                    self._tell(f"The game could not be saved, and goes on. {problem.file}: {why}. {fix}")
            elif outcome and not self._has_a_rival:
                self._has_a_rival = True
                news.append("toast.two_copies")
                self._tell(
                    "fabrik: another copy of the game has saved too. Continue leads to the one that is "
                    f"further on, and Chapters to the other, which is in {outcome}."
                )
            self._failing = isinstance(outcome, ContentError)
        return news

    def _found(self, store: SaveStore) -> tuple[Saved | None, list[str]]:
        saved, damage = store.find()
        for sentence in damage:
            self._tell(sentence)
        return saved, damage

    def _go_on_from(self, saved: Saved) -> bool:
        """Returns whether it could not go on just as it was saved."""
        detours = self.game.restore(saved)
        for detour in detours:
            self._tell(f"fabrik: {detour}")
        self.recorder.begin_another()
        self._saved = self.recorder.checkpoint
        return bool(detours)

    def _attempt(self, job: Callable[[], Path | None]) -> None:
        def attempt() -> None:
            try:
                self._outcomes.put(job())
            except ContentError as error:
                self._outcomes.put(error)

        self._writer.submit(attempt)
