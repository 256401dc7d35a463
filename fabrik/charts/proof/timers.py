"""The timers and delayed events that are pending, with no clock: only which must come before which."""

from collections.abc import Iterable
from functools import cache

from fabrik.charts import clock
from fabrik.charts.builtins import Send
from fabrik.charts.chart import Chart
from fabrik.charts.proof.packing import Numbering
from fabrik.charts.proof.steps import Cancel, Change, Delayed
from fabrik.charts.scheduler import Timer

Alarm = Timer | Delayed

# Copies of one delayed event can pile up without limit. After this many, one more slot stands for the rest.
COPIES = 3

# A slot is a timer, or one copy of a delayed event. An entry is a pending slot and, as a bit mask, the slots
# that ring before it in play: shorter ones that started no later, and equal ones just before it in one step.
Entries = tuple[tuple[int, int], ...]


class Schedules:
    """Schedules and the scripts that change them are known by number. Zero is the empty one of each."""

    def __init__(self, chart: Chart) -> None:
        sends = (call.value for _, call in chart.calls() if isinstance(call.value, Send) and call.value.after)
        delayed = dict.fromkeys(Delayed(send.event, clock.flicks(send.after)) for send in sends)
        states = chart.states.values()
        alarms: list[Alarm] = [Timer(state, delay) for state in states for delay in state.after]
        self._timers = len(alarms)
        alarms += [alarm for alarm in delayed for _ in range(COPIES + 1)]
        self.alarms = alarms
        self._slots = {alarm: slot for slot, alarm in reversed(list(enumerate(alarms)))}
        self._shorter_than = cache(lambda delay: _mask(alarm.delay < delay for alarm in alarms))
        self._stopped_by = cache(lambda cancel: _mask(map(cancel.stops, alarms)))
        self._schedules = Numbering[Entries](())
        self._changes = Numbering[tuple[Change, ...]](())
        # By script: a mask of the slots that it stops, and the first slot of each alarm that it starts.
        self._scripts: list[tuple[int, list[int]]] = [(0, [])]

    def script(self, changes: list[Change]) -> int:
        number = self._changes.number(tuple(changes))
        if number == len(self._scripts):
            stopped, started = 0, list[int]()
            for change in changes:
                if isinstance(change, Cancel):
                    stopped |= (mask := self._stopped_by(change))
                    started = [slot for slot in started if not mask >> slot & 1]
                else:
                    started.append(self._slots[change])
            self._scripts.append((stopped, started))
        return number

    def changes(self, script: int) -> tuple[Change, ...]:
        return self._changes.values[script]

    def pending(self, schedule: int) -> list[Alarm]:
        return [self.alarms[slot] for slot, _ in self._schedules.values[schedule]]

    def in_turn(self, alarms: list[Alarm]) -> int:
        """The schedule of alarms whose order is known, the soonest first."""
        entries, before = [], 0
        for alarm in alarms:
            slot = self._slots[alarm]
            while before >> slot & 1 and self._copy(slot) < COPIES:
                slot += 1
            if not before >> slot & 1:
                entries.append((slot, before))
                before |= 1 << slot
        return self._schedules.number(tuple(sorted(entries)))

    def due(self, schedule: int) -> list[tuple[int, bool]]:
        """The slots that no shorter one holds back, and whether each is free of ties too."""
        return [
            (slot, not first)
            for slot, first in self._schedules.values[schedule]
            if not self._copy(slot) and not (first and first & self._shorter_than(self.alarms[slot].delay))
        ]

    def rivals(self, slot: int) -> list[int]:
        """The timers that win a tie with this one in play: an ancestor's, of the same length."""
        alarm = self.alarms[slot]
        above = alarm.state.lineage[1:] if isinstance(alarm, Timer) else ()
        return [self._slots[Timer(state, alarm.delay)] for state in above if alarm.delay in state.after]

    def after(self, schedule: int, script: int) -> int:
        return self._changed(self._schedules.values[schedule], 0, script)

    def after_ringing(self, schedule: int, slot: int, script: int) -> list[int]:
        """The schedule after a slot and a script. A pile may have run out or not, so it gives two."""
        entries = self._schedules.values[schedule]
        if slot < self._timers:
            return [self._changed(entries, 1 << slot, script)]
        later = ((1 << COPIES) - 1) << (slot + 1)
        moved_up = tuple(
            (other - (later >> other & 1), first & ~later & ~(1 << slot) | (first & later) >> 1)
            for other, first in entries
            if other != slot
        )
        piled = any(other == slot + COPIES for other, _ in entries)
        rests = [moved_up, (*moved_up, (slot + COPIES, 0))] if piled else [moved_up]
        return [self._changed(rest, 0, script) for rest in rests]

    def _changed(self, entries: Entries, rung: int, script: int) -> int:
        stopped, starting = self._scripts[script]
        kept, pending, changed = ~(stopped | rung), 0, []
        for slot, first in entries:
            if kept >> slot & 1:
                changed.append((slot, first & kept))
                pending |= 1 << slot
        started = []
        for slot in starting:
            while pending >> slot & 1 and self._copy(slot) < COPIES:
                slot += 1
            if not pending >> slot & 1:
                pending |= 1 << slot
                started.append(slot)
        # Those of one step start together, so each waits for every shorter one, whichever came first.
        tied: dict[int, int] = {}
        for slot in started:
            delay = self.alarms[slot].delay
            changed.append((slot, pending & self._shorter_than(delay) | tied.get(delay, 0)))
            tied[delay] = tied.get(delay, 0) | 1 << slot
        return self._schedules.number(tuple(sorted(changed)))

    def _copy(self, slot: int) -> int:
        return 0 if slot < self._timers else (slot - self._timers) % (COPIES + 1)


def _mask(flags: Iterable[bool]) -> int:
    return sum(1 << at for at, flag in enumerate(flags) if flag)
