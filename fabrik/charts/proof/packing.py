"""A situation as one integer, so that hundreds of thousands can be kept and compared."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from attrs import evolve, frozen

from fabrik.charts.chart import Chart, State, typed
from fabrik.charts.yaml.nodes import Value

H = TypeVar("H", bound=Hashable)

SCHEDULE = (1 << 26) - 1  # the lowest bits number the schedule, which is worked out apart from the rest
_HISTORY_BITS = 26


@frozen
class BitField:
    shift: int
    mask: int


class Numbering(Generic[H]):
    def __init__(self, zero: H) -> None:
        self.values, self.numbers = [zero], {zero: 0}

    def number(self, value: H) -> int:
        number = self.numbers.setdefault(value, len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number


class Packing:
    """Which bits hold what. A field is zero while its state is inactive, so each situation has one number."""

    def __init__(self, chart: Chart) -> None:
        self._used = SCHEDULE.bit_length()
        self.opened = self._field(1).mask
        own = evolve(chart, vars=chart.facts | chart.vars)  # alone, a machine has the facts to itself
        self.counters, self.values = chart.counters, own.values()
        for name, counter in chart.counters.items():
            self.values[name] = list(dict.fromkeys([own.vars[name], *range(counter.low, counter.high + 1)]))
        self.vars = {name: self._field((len(each) - 1).bit_length()) for name, each in self.values.items()}
        self.value_numbers = {
            name: {typed(value): number for number, value in enumerate(each)}
            for name, each in self.values.items()
        }

        self.children: dict[State, BitField] = {}  # which child is active, counted from 1
        self.child_numbers: dict[State, int] = {}  # each child's number
        self.spent: dict[tuple[State, int], int] = {}  # a bit for each activity that has outcomes
        self.histories: dict[State, BitField] = {}
        self.memories = Numbering[tuple[State, ...]](())
        self.inside: dict[State, int] = {}  # all that is cleared when a state is left
        self.eventful: set[State] = set()  # states whose exit does more than that, and their ancestors
        self._pack(chart.root)

    def _pack(self, state: State) -> None:
        own = 0
        if state.kind == "compound":
            self.children[state] = self._field(len(state.substates).bit_length())
            own = self.children[state].mask
        for index, call in enumerate(state.activities):
            if call.verb.outcomes:
                self.spent[state, index] = self._field(1).mask
                own |= self.spent[state, index]
        for history in state.histories:
            self.histories[history] = self._field(_HISTORY_BITS)
        if state.exit or state.histories:
            self.eventful.update(state.lineage)
        for number, child in enumerate(state.substates, 1):
            self.child_numbers[child] = number
            self._pack(child)
            own |= self.inside[child]
        self.inside[state] = own

    def _field(self, bits: int) -> BitField:
        self._used += bits
        return BitField(self._used - bits, ((1 << bits) - 1) << (self._used - bits))

    def deciding(self, state: State) -> tuple[BitField, int] | None:
        """The field that says whether a state is active, and its value if so. None if it always is."""
        for inner in state.lineage:
            if inner.parent in self.children:
                return self.children[inner.lineage[1]], self.child_numbers[inner]
        return None


class Situation:
    """A packed situation that notes which of its bits are read, and which are written."""

    def __init__(self, packing: Packing, bits: int) -> None:
        self._packing = packing
        self.bits = bits
        self.read = self.written = 0

    def get(self, field: BitField) -> int:
        self.read |= field.mask & ~self.written
        return (self.bits & field.mask) >> field.shift

    def set(self, field: BitField, number: int) -> None:
        self.put(field.mask, number << field.shift)

    def put(self, mask: int, bits: int) -> None:
        self.written |= mask
        self.bits = self.bits & ~mask | bits

    def __contains__(self, state: State) -> bool:
        deciding = self._packing.deciding(state)
        return deciding is None or self.get(deciding[0]) == deciding[1]

    def child(self, state: State) -> State:
        return state.substates[self.get(self._packing.children[state]) - 1]

    def var(self, name: str) -> Value:
        return self._packing.values[name][self.get(self._packing.vars[name])]

    def assign(self, values: dict[str, Value]) -> None:
        for name, value in values.items():
            self.set(self._packing.vars[name], self._packing.value_numbers[name][typed(value)])

    def add(self, amounts: dict[str, int]) -> None:
        counters = self._packing.counters
        self.assign({name: counters[name].added(self.var(name), amount) for name, amount in amounts.items()})

    def remember(self, history: State, states: tuple[State, ...]) -> None:
        self.set(self._packing.histories[history], self._packing.memories.number(states))

    def recall(self, history: State) -> tuple[State, ...]:
        return self._packing.memories.values[self.get(self._packing.histories[history])]
