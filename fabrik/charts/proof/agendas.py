"""The timers and delayed events that are pending, with no clock: only which must come before which."""

from attrs import frozen

from fabrik.charts import clock
from fabrik.charts.agenda import Timer
from fabrik.charts.builtins import Send
from fabrik.charts.chart import Chart
from fabrik.charts.proof.packing import Numbering
from fabrik.charts.proof.steps import Cancel, Change, Delayed

Alarm = Timer | Delayed

# Copies of one delayed event can pile up without limit. After this many, one more slot stands for the rest.
COPIES = 3

# A slot is a timer, or one copy of a delayed event. An entry is a pending slot and, as a bit mask, the slots
# that ring before it in play: shorter ones that started no later, and equal ones just before it in one step.
Entries = tuple[tuple[int, int], ...]


@frozen
class _Script:
    stopped: int  # a mask of slots
    started: list[int]  # for a delayed event, its first slot


class Agendas:
    """Agendas and the scripts that change them are known by number. Zero is the empty one of each."""

    def __init__(self, chart: Chart) -> None:
        sends = (call.value for _, call in chart.calls() if isinstance(call.value, Send) and call.value.after)
        delayed = dict.fromkeys(Delayed(send.event, clock.flicks(send.after)) for send in sends)
        self.alarms: list[Alarm] = [
            Timer(state, delay) for state in chart.states.values() for delay in state.after
        ]
        self._timers = len(self.alarms)
        self.alarms += [alarm for alarm in delayed for _ in range(COPIES + 1)]
        self._slots = {alarm: slot for slot, alarm in reversed(list(enumerate(self.alarms)))}
        self._shorter: dict[int, int] = {}
        self._stopped: dict[Cancel, int] = {}
        self._agendas = Numbering[Entries]()
        self._agendas.number(())
        self._changes = Numbering[tuple[Change, ...]]()
        self._scripts: list[_Script] = []
        self.script([])

    def script(self, changes: list[Change]) -> int:
        number = self._changes.number(tuple(changes))
        if number == len(self._scripts):
            stopped, started = 0, list[int]()
            for change in changes:
                if isinstance(change, Cancel):
                    if change not in self._stopped:
                        self._stopped[change] = _mask([change.stops(alarm) for alarm in self.alarms])
                    stopped |= self._stopped[change]
                    started = [slot for slot in started if not self._stopped[change] >> slot & 1]
                else:
                    started.append(self._slots[change])
            self._scripts.append(_Script(stopped, started))
        return number

    def changes(self, script: int) -> tuple[Change, ...]:
        return self._changes.values[script]

    def pending(self, agenda: int) -> list[Alarm]:
        return [self.alarms[slot] for slot, _ in self._agendas.values[agenda]]

    def due(self, agenda: int) -> list[tuple[int, bool]]:
        """The slots that no shorter one holds back, and whether each is free of ties too."""
        entries = (entry for entry in self._agendas.values[agenda] if not self._copy(entry[0]))
        return [
            (slot, not first) for slot, first in entries if not (first and first & self._shorter_than(slot))
        ]

    def rivals(self, slot: int) -> list[int]:
        """The timers that win a tie with this one in play: an ancestor's, of the same length."""
        alarm = self.alarms[slot]
        above = alarm.state.lineage[1:] if isinstance(alarm, Timer) else ()
        return [self._slots[Timer(state, alarm.delay)] for state in above if alarm.delay in state.after]

    def after(self, agenda: int, script: int) -> int:
        return self._changed(self._agendas.values[agenda], 0, script)

    def after_ringing(self, agenda: int, slot: int, script: int) -> list[int]:
        """The agenda after a slot and a script. A pile may have run out or not, so it gives two."""
        entries = self._agendas.values[agenda]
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

    def _changed(self, entries: Entries, rung: int, number: int) -> int:
        script = self._scripts[number]
        kept, pending, changed = ~(script.stopped | rung), 0, []
        for slot, first in entries:
            if kept >> slot & 1:
                changed.append((slot, first & kept))
                pending |= 1 << slot
        started = []
        for slot in script.started:
            while pending >> slot & 1 and self._copy(slot) < COPIES:
                slot += 1
            if not pending >> slot & 1:
                pending |= 1 << slot
                started.append(slot)
        # Those of one step start together, so each waits for every shorter one, whichever came first.
        tied: dict[int, int] = {}
        for slot in started:
            delay = self.alarms[slot].delay
            changed.append((slot, pending & self._shorter_than(slot) | tied.get(delay, 0)))
            tied[delay] = tied.get(delay, 0) | 1 << slot
        changed.sort()
        return self._agendas.number(tuple(changed))

    def _shorter_than(self, slot: int) -> int:
        delay = self.alarms[slot].delay
        if delay not in self._shorter:
            self._shorter[delay] = _mask([other.delay < delay for other in self.alarms])
        return self._shorter[delay]

    def _copy(self, slot: int) -> int:
        return 0 if slot < self._timers else (slot - self._timers) % (COPIES + 1)


def _mask(flags: list[bool]) -> int:
    return sum(1 << at for at, flag in enumerate(flags) if flag)
