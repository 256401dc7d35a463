"""What can happen in a situation, and where it leads."""

from collections.abc import Callable

from attrs import Factory, define

from fabrik.charts import selection
from fabrik.charts.chart import Chart, State
from fabrik.charts.proof.packing import SCHEDULE, Situation
from fabrik.charts.proof.steps import PackedStep, Stepper
from fabrik.charts.proof.timers import Alarm, Schedules
from fabrik.charts.scheduler import Timer
from fabrik.charts.selection import Configuration

_MOST_TIERS = 40

# The bits to keep, the bits to set, the script of changes to the schedule, and whether the goal was passed.
Result = tuple[int, int, int, bool]


@define(eq=False)
class Move:
    """An event or an alarm.

    A step reads only a few of a situation's bits, and does the same wherever those are the same. So results
    are kept by the mask of what was read, and regions that do not touch each other are worked out once.
    """

    cause: str | Alarm
    dependable: bool = True
    spends: int = 0  # the bit of the activity whose outcome this is
    source: State | None = None  # where that activity runs
    slot: int = -1  # an alarm's
    tiers: list[tuple[int, dict[int, Result]]] = Factory(list)


class Moves:
    def __init__(self, chart: Chart, is_goal: Callable[[Configuration], bool], opening: str | None) -> None:
        """An `opening` event comes first, and never again."""
        self.chart = chart
        self.stepper = Stepper(chart, is_goal)
        self.packing = packing = self.stepper.packing
        self.schedules = Schedules(chart)
        self._outside = [Move(event) for event in chart.inputs if event != opening]
        self._outside += [Move(each, dependable=False) for each in chart.losable if each not in chart.inputs]
        self._opening = [Move(opening, spends=packing.opened)] if opening else []
        # Each with its activity's bit, and the bits of those that are ahead of it in a queue.
        self._of_state: dict[State, list[tuple[int, int, Move]]] = {}
        self._deciding = packing.children[chart.root].mask if chart.root in packing.children else 0
        for state in chart.states.values():
            for index, call in enumerate(state.activities):
                bit = packing.spent.get((state, index), 0)
                moves = [Move(event.name, not event.losable, bit, state) for event in call.outcomes]
                moves += [Move(event.name, not event.losable, 0, state) for event in chart.repeating(call)]
                if moves:
                    ahead = self._ahead_of(state, index)
                    self._of_state.setdefault(state, []).extend((bit, ahead, move) for move in moves)
                    self._deciding |= bit | (where[0].mask if (where := packing.deciding(state)) else 0)
        self._events: dict[int, list[Move]] = {}
        self._alarms = [Move(alarm, slot=slot) for slot, alarm in enumerate(self.schedules.alarms)]
        self._rivals = [set(self.schedules.rivals(move.slot)) for move in self._alarms]

    def _ahead_of(self, state: State, index: int) -> int:
        """Only those that are sure to have started first: earlier in the same state, or in an ancestor."""
        if not state.activities[index].value.queues:
            return 0
        earlier = [(state, at) for at in range(index)]
        earlier += [(above, at) for above in state.lineage[1:] for at in range(len(above.activities))]
        queued = ((above, at) for above, at in earlier if above.activities[at].value.queues)
        return sum(self.packing.spent.get(key, 0) for key in queued)

    def at(self, bits: int) -> Situation:
        return Situation(self.packing, bits)

    def start(self) -> tuple[int, int]:
        """The first situation, and the script of its timers."""
        step = PackedStep(self.stepper, 0)
        step.start([], selection.entered([self.chart.root], None, step.now.recall))
        script = self.schedules.script(step.changes)
        return step.now.bits | self.schedules.after(0, script), script

    def events(self, bits: int) -> list[Move]:
        if self._opening and not bits & self.packing.opened:
            return self._opening
        key = bits & self._deciding
        if key not in self._events:
            now, root = self.at(bits), self.chart.root
            running = selection.active_in(root, now) if self._of_state else []
            offered = (each for state in running for each in self._of_state.get(state, ()))
            moves = [move for bit, ahead, move in offered if bits & (bit | ahead) == ahead]
            self._events[key] = [] if selection.has_ended(root, now) else self._outside + moves
        return self._events[key]

    def alarms(self, bits: int) -> list[tuple[Move, bool]]:
        """Those that can ring next, and whether each can be counted on to."""
        if self._opening and not bits & self.packing.opened:
            return []
        due = dict(self.schedules.due(bits & SCHEDULE))
        return [(self._alarms[at], free and self._rivals[at].isdisjoint(due)) for at, free in due.items()]

    def result(self, move: Move, bits: int) -> Result:
        for mask, results in move.tiers:
            if found := results.get(bits & mask):
                return found
        step = self.step(move, bits)
        now = step.now
        result = ~now.written, now.bits & now.written, self.schedules.script(step.changes), step.passed_goal
        tier = next((results for mask, results in move.tiers if mask == now.read), None)
        if tier is not None:
            tier[bits & now.read] = result
        elif len(move.tiers) < _MOST_TIERS:
            move.tiers.append((now.read, {bits & now.read: result}))
        return result

    def step(self, move: Move, bits: int) -> PackedStep:
        step, cause = PackedStep(self.stepper, bits), move.cause
        step.now.put(move.spends, move.spends)
        step.take(
            cause if isinstance(cause, str | Timer) else cause.event, move.source if move.spends else None
        )
        return step

    def successors(self, bits: int) -> list[tuple[Move, int, int]]:
        """Each move, the situation after it, and its script."""
        schedule, found = bits & SCHEDULE, []
        for move in (*self.events(bits), *(move for move, _ in self.alarms(bits))):
            keep, put, script, _ = self.result(move, bits)
            if isinstance(move.cause, str):
                schedules = [self.schedules.after(schedule, script)]
            else:
                schedules = self.schedules.after_ringing(schedule, move.slot, script)
            found += [(move, bits & keep & ~SCHEDULE | put | each, script) for each in schedules]
        return found
