"""A bot that plays the steps of a trace, so that a designer can watch an error come about."""

from collections.abc import Callable, Iterator

from attrs import evolve

from fabrik.charts.chart import AllOf, Guard, IsTrue, Not
from fabrik.charts.machine import Step
from fabrik.charts.trace import wait_of
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.planner import Task
from fabrik.game.input import TICK, Input
from fabrik.game.manager import GameManager
from fabrik.game.proof.live import running_for
from fabrik.game.proof.model import GameMove, Scope
from fabrik.game.running_machines import STORY
from fabrik.game.sight import Sight

_GIVEN = 3.0  # seconds for which it waits for a step that nothing can cause
_SOON = 3.0  # seconds: with a timer due, it skips a line that must end first


class TraceFollower(Autoplay):
    """It does what is a player's to do, and waits for the rest. After the last step, it stands still."""

    def __init__(self, game: GameManager, steps: list[str]) -> None:
        super().__init__(game)
        self.left = list(steps)
        self.missed: list[str] = []  # those that no player can bring about, such as a lost event
        self.on_end: Callable[[], None] | None = None
        self._since = game.world.tick
        game.listeners.append(self._listen)

    def choose(self, sight: Sight) -> Input:
        """A line ends in its turn, as for a player who reads at their own pace."""
        controls, speech = super().choose(sight), self._game.world.speech.queue
        if sight.framing or not speech:
            return controls
        if self._task and self._task.move.loose:
            due = any(left < _SOON for machine in self._game.machines for left, _ in machine.timers)
            return evolve(controls, skip=due)
        causes = self.guide.proof.solver.causes
        lines = (move for move in causes.model.moves if move.loose and move.scope.activity == speech[0].owner)
        return evolve(
            controls,
            patient=any(causes.is_heard(move.machine, move.events[0]) for move in lines if move.events),
        )

    def _next_task(self) -> Task:
        while self.left:
            waited, seconds = (self._game.world.tick - self._since) * TICK, wait_of(self.left[0])
            if seconds is None and (move := self._next_move()):
                return Task(move, move.where, may_stroll=True)
            if waited < (_GIVEN if seconds is None else seconds):
                break
            self.missed += self.left[: seconds is None]
            self._drop(1)
        if not self.left and self.on_end:
            self.on_end()
            self.on_end = None
        return Task(self._standing_by())

    def _standing_by(self) -> GameMove:
        story = self.guide.proof.model.story
        return GameMove("time", Scope(story), story.root, story.root.location)

    def _next_move(self) -> GameMove | None:
        """Where several deeds cause the same event, the step after it says which is meant."""
        first, *others = [*self._causing(self.left[0]), None]
        if first and first.by == "player" and others[0]:
            following = next((each for each in self.left[1:] if wait_of(each) is None), "")
            deeds = (self._deed_before(move) for move in self._causing(following) if move.call is first.call)
            return next(filter(None, deeds), None) or next(
                move for move in (*others, first) if move and (not move.sets or move is first)
            )
        return first and (self._deed_before(first) or first)

    def _causing(self, step: str) -> list[GameMove]:
        moves = (move for move in self.guide.proof.model.moves if move.by != "chance" and move.events)
        named = (move for move in moves if _step_of(move.machine, move.events[-1]) == step)
        return [
            move
            for move in named
            if (running := running_for(self._game.machines, move)) and not running.spent
        ]

    def _deed_before(self, news: GameMove) -> GameMove | None:
        """What the player does to make an activity tell of something, as `parts` does."""
        wanted = {
            (scope.var(atom.var), value) for scope, guard in news.when for atom, value in _demands(guard)
        }
        deeds = (
            move for move in self.guide.proof.model.moves if move.call is news.call and move.by == "player"
        )
        return next((move for move in deeds if news.by == "time" and wanted & set(move.sets.items())), None)

    def _listen(self, step: Step) -> None:
        if step.event and step.kind != "logged" and (name := _step_of(step.machine, step.event)) in self.left:
            at = self.left.index(name)
            if all(wait_of(each) is not None for each in self.left[:at]):
                self._drop(at + 1)

    def _drop(self, count: int) -> None:
        del self.left[:count]
        self._since = self._game.world.tick


def _step_of(machine: str, event: str) -> str:
    return event if machine == STORY else f"{machine}:{event}"


def _demands(guard: Guard) -> Iterator[tuple[IsTrue, bool]]:
    match guard:
        case IsTrue():
            yield guard, True
        case Not(IsTrue() as atom):
            yield atom, False
        case AllOf(guards):
            yield from (each for inner in guards for each in _demands(inner))
