"""The game in the window, with its recording and its autosaves."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

from fabrik.game import saves
from fabrik.game.input import Input
from fabrik.game.manager import GameManager
from fabrik.game.replaying import Recorder
from fabrik.game.saves import Saved
from fabrik.problems import ContentError
from fabrik.shell.shelf import Shelf
from fabrik.textfiles import write_atomically


class Session:
    def __init__(self, game: GameManager, shelf: Shelf | None, tell: Callable[[object], None]) -> None:
        """With no `shelf`, nothing is saved."""
        self.game, self.shelf, self._tell = game, shelf, tell
        self.recorder = Recorder(game)
        self._outcomes: SimpleQueue[ContentError | None] = SimpleQueue()  # of each write
        self._writer = ThreadPoolExecutor(1)  # a slow disk must not stall a frame
        self._saved: Saved = self.recorder.checkpoint
        self._chapter = game.world.chapter if game.world.tick else None  # the last that needs no save
        self._failing = self._played = False

    def find_save(self) -> str:
        """Load it, and return the last word of `find_save`'s outcome."""
        if self._played or self.shelf is None:  # what is in memory is the newest, even if the disk is full
            return "found" if self._played else "none"
        saved, damage = self._found(self.shelf)
        if saved is None:
            return "lost" if damage else "none"
        moved = self._go_on_from(saved)
        self._chapter = self.game.world.chapter
        return "damaged" if damage else "moved" if moved else "found"

    def begin(self, chapter: str | None) -> bool:
        """A new game, or a chapter. Returns False if that chapter's save cannot be read."""
        content = self.game.content
        try:
            saved = saves.read(content, self.shelf.chapter(chapter)) if chapter and self.shelf else None
        except ContentError as error:
            self._tell(error)
            return False
        self.replace_the_save()
        self._go_on_from(saved or GameManager(content).snapshot())
        self._chapter = chapter
        return True

    def replace_the_save(self) -> None:
        if shelf := self.shelf:
            if not self._played:
                self._found(shelf)  # so that a damaged one is kept as that
            self._attempt(shelf.clear)
        self._played = True

    def tick(self, controls: Input) -> None:
        self._played = True
        self.recorder.tick(controls)
        if self.shelf and (
            self.recorder.checkpoint is not self._saved or self.game.world.chapter != self._chapter
        ):
            self._saved = self.recorder.checkpoint
            self.save()

    def save(self) -> None:
        """A game that has only been looked at from the title is left as it is."""
        if not (shelf := self.shelf) or not self._played:
            return
        snapshot, title = self.game.snapshot(), self.game.world.chapter
        self._attempt(lambda: shelf.write(snapshot))
        if title and title != self._chapter:
            self._attempt(lambda: write_atomically(shelf.chapter(title), saves.encoded(snapshot)))
        self._chapter = title

    def close(self) -> None:
        self._writer.shutdown()
        self.failures()

    def failures(self) -> list[bool]:
        """For each write that has failed since the last call, whether it was the first in a row."""
        firsts = []
        while not self._outcomes.empty():
            if error := self._outcomes.get():
                firsts.append(not self._failing)
                if not self._failing:
                    (problem,) = error.problems
                    why = problem.remark.partition(". ")[0]
                    fix = "Free some space, or name another folder in FABRIK_HOME."
                    self._tell(f"The game could not be saved, and goes on. {problem.file}: {why}. {fix}")
            self._failing = bool(error)
        return firsts

    def _found(self, shelf: Shelf) -> tuple[Saved | None, list[str]]:
        saved, damage = shelf.find()
        for sentence in damage:
            self._tell(sentence)
        return saved, damage

    def _go_on_from(self, saved: Saved) -> bool:
        detours = self.game.restore(saved)
        for detour in detours:
            self._tell(f"fabrik: {detour}")
        self.recorder.restart()
        self._saved = self.recorder.checkpoint
        return bool(detours)

    def _attempt(self, job: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                job()
                self._outcomes.put(None)
            except ContentError as error:
                self._outcomes.put(error)

        self._writer.submit(attempt)
