"""Letting autoplay play, with no window and as fast as it can."""

import json
from collections.abc import Callable

from attrs import evolve, frozen

from fabrik.charts import clock
from fabrik.charts.machine import Step
from fabrik.game.autoplay.bot import Autoplay, Thorough
from fabrik.game.autoplay.careless import Careless
from fabrik.game.autoplay.faults import Faults
from fabrik.game.autoplay.stopwatch import Stopwatch
from fabrik.game.input import TICKS_PER_SECOND, packed, unpacked
from fabrik.game.manager import GameManager
from fabrik.game.narrative.speech import silent_end
from fabrik.game.recording.replay import Recorder
from fabrik.game.running_machines import STORY

STYLES = {"direct": Autoplay, "thorough": Thorough, "sloppy": Careless}
PATIENCE = 600  # game seconds in which no machine gets anywhere new, after which the run is stuck


@frozen
class Change:
    tick: int
    machine: str
    event: str | None
    active: tuple[str, ...]


class Run:
    def __init__(
        self,
        game: GameManager,
        faults: Faults | None = None,
        style: str = "direct",
        patience: float | None = None,
    ) -> None:
        self.game, self._patience = game, patience or PATIENCE
        self.recorder: Recorder | None = None
        self.stopwatch: Stopwatch | None = None
        self._faults = faults or Faults()
        self.changes: list[Change] = []
        self._bot = STYLES[style](game, game.world.seed)
        self._seen: set[object] = set()
        self._at_the_goal = self._is_at_the_goal()
        self._last_news = game.world.tick
        game.listeners.append(self._listen)

    def restyle(self, style: str, seed: int) -> None:
        self.game.world.seed = seed
        self._bot = STYLES[style](self.game, seed)

    def led_by(self, bot: Autoplay) -> "Run":
        self._bot = bot
        return self

    def close(self) -> None:
        self.game.listeners.remove(self._listen)

    def timed(self) -> "Run":
        self.stopwatch = Stopwatch(self.game, lambda: self._bot.guide.task())
        return self

    def tick(self) -> None:
        game = self.game
        ended = silent_end(game.world.speech, game.content.assets)
        controls = self._bot.choose(game.plain_sight)
        controls = controls if ended is None else evolve(controls, audio_ended=ended)
        controls = self._faults.spoil(controls, game.world.tick)
        if self.recorder:
            self.recorder.tick(controls)
        else:
            game.tick(unpacked(packed(controls)))  # as it would be if it were recorded
        if isinstance(self._bot, Careless) and self._bot.pauses(game.plain_sight):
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
            if self.done or self._is_stuck():
                return False
            self.tick()
        return True

    @property
    def finished(self) -> bool:
        """Whether the story has ended or, if it has no end to reach, come to its `goal`."""
        return self.game.finished or (self._at_the_goal and not self._bot.guide.leads_to_the_end())

    @property
    def done(self) -> bool:
        return self.finished and not (self._bot.guide.goes_past_the_end and self._bot.guide.task())

    def _is_stuck(self) -> bool:
        """The time that the way to the end is known to take does not count."""
        waited = (self.game.world.tick - self._last_news) / TICKS_PER_SECOND - self._patience
        return waited > 0 and not (
            (task := self._bot.guide.task()) and waited < clock.seconds(task.move.length)
        )

    def _is_at_the_goal(self) -> bool:
        story = self.game.machines[STORY]
        return story.chart.goal is not None and story.chart.goal in story

    def _listen(self, step: Step) -> None:
        if step.kind == "moved":
            self.changes.append(Change(self.game.world.tick, step.machine, step.event, step.active))
            self._at_the_goal |= step.machine == STORY and self._is_at_the_goal()
        if step.transitions and step.machine in self.game.machines:
            values = (*self.game.machines[step.machine].vars.values(), *self.game.world.facts.values())
            if (news := (step.machine, step.active, values)) not in self._seen:
                self._seen.add(news)
                self._last_news = self.game.world.tick
