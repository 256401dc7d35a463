"""Playing some moves with the clocks running, which gives the steps of a trace and where they really lead."""

from collections.abc import Callable, Iterable
from copy import copy

from fabrik.charts import clock
from fabrik.charts.chart import State
from fabrik.charts.trace import wait_step
from fabrik.game.input import TICK
from fabrik.game.narrative.missions import UNLOCK
from fabrik.game.proof.clocks import Bounds
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.model import GameMove
from fabrik.game.proof.space import StateSpace, Way, loop_in

_MOST_WAITS = 40
_MOST_STEPS = 20_000


def _written(step: str | int) -> str:
    return step if isinstance(step, str) else wait_step(step)


class Rehearsal:
    def __init__(self, space: StateSpace, script: Iterable[tuple[GameMove | None, int | None]]) -> None:
        self._space, self._order = space, list(space.layout.model.charts)
        self.situation = space.start()
        self.played: list[tuple[Situation, Way]] = []
        self._now = 0
        self.order = space.start_order.after((), space.first_timed, self.situation)
        self._began = {way.moves[0]: 0 for way in self._alarms()}
        self._set_aside: dict[Way, int] = {}  # how far on each was when its job was paused
        self._steps: list[str | int] = []
        self._unlocked: dict[str, tuple[int, int]] = {}  # after how many steps, and how much of the last
        self._note_unlocked(
            lambda state: not loop_in(self.situation) and space.layout.is_active(self.situation, state)
        )
        self._ahead: list[GameMove] = []  # which a wait has rung before their turn in the script
        self.play(script)

    def __copy__(self) -> "Rehearsal":
        twin = Rehearsal(self._space, [])
        vars(twin).update(
            {name: each if name == "_space" else copy(each) for name, each in vars(self).items()}
        )
        return twin

    def play(self, script: Iterable[tuple[GameMove | None, int | None]]) -> bool:
        """Each move comes at its time or, with none, as soon as it can. It stops at one that cannot come."""
        self._ahead.clear()
        return all(self._play(move, time) for move, time in script)

    def waiting_for(self, state: State) -> "Rehearsal":
        """One that has gone on into a state, if some waiting leads there. Or else this one."""
        later = copy(self)
        for _ in range(_MOST_WAITS):
            if not loop_in(later.situation) and self._space.layout.is_active(later.situation, state):
                return later
            if not later.wait():
                break
        return self

    def wait(self) -> bool:
        """Until the next alarm, if there is one."""
        due = {move: began + move.length for move, began in self._began.items()}
        move = min(due, key=due.__getitem__, default=None)
        return move is not None and self.play([(move, max(due[move], self._now))])

    @property
    def steps(self) -> tuple[str, ...]:
        """For `fabrik trace`."""
        return tuple(map(_written, self._steps))

    def steps_of(self, mission: str) -> tuple[str, ...] | None:
        """Those that concern one mission, from when it was last sent `unlock`."""
        if mission not in self._unlocked:
            return None
        steps: list[str | int] = [UNLOCK]
        count, waited = self._unlocked[mission]
        since = self._steps[max(count - 1, 0) :]
        for at, step in enumerate(since):
            if isinstance(step, int):
                wait = step - waited * (at == 0) + (int(steps.pop()) if isinstance(steps[-1], int) else 0)
                steps += [wait] * bool(wait or at)
            elif step.startswith(f"{mission}:"):
                steps.append(step.partition(":")[2])
        return tuple(map(_written, steps))

    @property
    def readings(self) -> Bounds:
        times = [0, *(min(self._now - self._began[way.moves[0]], way.length) for way in self._alarms())]
        return tuple(tuple(one - other for other in times) for one in times)

    @property
    def is_endless(self) -> bool:
        """Whether timers of no length keep starting each other."""
        return len(self.played) >= _MOST_STEPS and not any(way.length for _, way in self.played[-100:])

    def _note_unlocked(self, is_entered: Callable[[State], bool]) -> None:
        model, last = self._space.layout.model, self._steps[-1] if self._steps else 0
        for name in (chart.name for chart in self._space.layout.charts):
            if any(is_entered(state) for state, _ in model.starters[name]) and not (
                model.is_job(name) and name in self._unlocked
            ):
                self._unlocked[name] = len(self._steps), last if isinstance(last, int) else 0

    def _ways(self) -> list[Way]:
        return [] if loop_in(self.situation) else self._space.ways(self.situation)

    def _alarms(self) -> list[Way]:
        return [way for way in self._ways() if way.forced]

    def _play(self, move: GameMove | None, time: int | None) -> bool:
        if move in self._ahead:
            self._ahead.remove(move)
            return True
        began = None
        if move in self._began and not move.loose and (move.is_timer or move.length > clock.flicks(TICK)):
            time = (began := self._began[move]) + move.length
        if time is not None and (time > self._now or (move and move.is_timer)):
            self._wait_until(time, move)
        if move in self._ahead:
            self._ahead.remove(move)
            return True
        if move and began is not None and self._began.get(move) != began:  # the wait started it again
            return False
        way = next((each for each in self._ways() if each.mover is move), None)
        if (
            way is None
            or move is None
            or move.is_timer
            or (not move.events and not move.call and move.by == "chance")
        ):
            return False
        self._take(way)
        return True

    def _wait_until(self, end: int, wanted: GameMove | None) -> None:
        """A wait rings every timer that is due by its end. What an activity causes meanwhile is a step."""
        while len(self.played) < _MOST_STEPS:
            due = [
                (
                    began + move.length,
                    not move.is_timer,
                    self._order.index(move.machine),
                    self._turn(move),
                    move,
                )
                for move, began in self._began.items()
                if not move.loose
            ]
            due = [
                each
                for each in due
                if each[0] < end + each[-1].is_timer and (each[-1].is_timer or each[-1] is not wanted)
            ]
            if not due:
                break
            time, *_, move = min(due, key=lambda each: each[:-1])
            self._pass(max(time, self._now))
            self._take(next(way for way in self._alarms() if way.mover is move))
            self._ahead.append(move)
        if end > self._now:
            self._pass(end)

    def _turn(self, move: GameMove) -> tuple[int, int]:
        """Among those of its machine that are due with it."""
        return -move.length, self.order.index(move) if move in self.order else move.index

    def _pass(self, time: int) -> None:
        last = self._steps.pop() if self._steps and isinstance(self._steps[-1], int) else 0
        self._steps.append(int(last) + time - self._now)
        self._now = time

    def _take(self, way: Way) -> None:
        move = way.moves[0]
        prefix = "" if move.machine == self._order[0] else f"{move.machine}:"
        self._steps += [prefix + event for event in move.events if not move.is_timer]
        self.played.append((self.situation, way))
        running = self._alarms()
        self.order = self._space.start_order.after(self.order, way.timed, way.after, way.mover)
        self.situation = way.after
        self._note_unlocked(way.entered.__contains__)
        alarms = {each.moves[0]: each for each in self._alarms()}
        earlier = {move: alarm.goes_on_from(way) for move, alarm in alarms.items()}
        kept = {move: self._began[was] for move, was in earlier.items() if was and was in self._began}
        self._set_aside |= {
            each: self._now - self._began[each.moves[0]] for each in running if each.moves[0].outlasts_a_pause
        }
        gone = {
            each.moves[0]: flicks for each, flicks in self._set_aside.items() if not each.is_undone_by(way)
        }
        self._began = kept | {move: self._now - gone.get(move, 0) for move in alarms if move not in kept}
        self._set_aside = {
            each: flicks
            for each, flicks in self._set_aside.items()
            if each.moves[0] in gone and self._is_paused(each.moves[0].machine)
        }

    def _is_paused(self, machine: str) -> bool:
        return not loop_in(self.situation) and self._space.layout.is_paused(self.situation, machine)
