"""Letting autoplay play, with no window and as fast as it can."""

import json
from collections.abc import Callable

from attrs import evolve, frozen

from fabrik.charts.machine import Step
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.careless import Careless
from fabrik.game.autoplay.faults import Faults
from fabrik.game.input import TICKS_PER_SECOND, packed, unpacked
from fabrik.game.manager import GameManager
from fabrik.game.narrative.speech import silent_end
from fabrik.game.recording.replay import Recorder

STYLES = {"direct": Autoplay, "sloppy": Careless}
PATIENCE = 600  # game seconds in which no machine gets anywhere new, after which the run is stuck


@frozen
class Change:
    tick: int
    machine: str
    event: str | None
    active: tuple[str, ...]


class Run:
    def __init__(self, game: GameManager, faults: Faults | None = None, style: str = "direct") -> None:
        self.game = game
        self.recorder: Recorder | None = None
        self._faults = faults or Faults()
        self.changes: list[Change] = []
        self._bot = STYLES[style](game.content.town, game.world.seed)
        self._seen: set[tuple[str, tuple[str, ...]]] = set()
        self._last_news = game.world.tick
        game.listeners.append(self._listen)

    def restyle(self, style: str, seed: int) -> None:
        self.game.world.seed = seed
        self._bot = STYLES[style](self.game.content.town, seed)

    def tick(self) -> None:
        game = self.game
        ended = silent_end(game.world.speech, game.content.assets)
        controls = self._bot.choose(game.sight)
        controls = controls if ended is None else evolve(controls, audio_ended=ended)
        controls = self._faults.spoil(controls, game.world.tick)
        if self.recorder:
            self.recorder.tick(controls)
        else:
            game.tick(unpacked(packed(controls)))  # as it would be if it were recorded
        if isinstance(self._bot, Careless) and self._bot.pauses(game.sight):
            self._take_a_break()

    def _take_a_break(self) -> None:
        """The rules never see a pause. What could go wrong in one is to quit, and continue."""
        digest = self.game.digest()
        self.game.restore(json.loads(json.dumps(self.game.snapshot())))
        if self.game.digest() != digest:
            raise AssertionError("the game is not the same after a save and a load")

    def until(self, there: Callable[[], bool]) -> bool:
        """Play until `there` holds. Returns False if the game ends or is stuck first."""
        while not there():
            if self.game.finished or self.game.world.tick - self._last_news > PATIENCE * TICKS_PER_SECOND:
                return False
            self.tick()
        return True

    def _listen(self, step: Step) -> None:
        if step.kind == "moved":
            self.changes.append(Change(self.game.world.tick, step.machine, step.event, step.active))
            if (step.machine, step.active) not in self._seen:
                self._seen.add((step.machine, step.active))
                self._last_news = self.game.world.tick
