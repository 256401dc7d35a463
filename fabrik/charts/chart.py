"""A machine's definition: plain data, apart from its loader and its runtime."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeVar

from attrs import Factory, define, field, frozen

from fabrik.charts.builtins import Raise, Send, Set
from fabrik.charts.overrides import Override
from fabrik.charts.verbs import Call, Event, Reference, losable
from fabrik.charts.yaml.nodes import Location, Value

T = TypeVar("T")

Kind = Literal["atomic", "compound", "parallel", "final", "shallow", "deep"]


def typed(value: Value) -> tuple[Value, bool]:
    """A value that is equal only to its like. To Python, true is 1."""
    return value, isinstance(value, bool)


@frozen
class IsTrue:
    var: str


@frozen
class Is:
    var: str
    value: Value


@frozen
class AtLeast:
    var: str
    count: int


@frozen
class AtMost:
    var: str
    count: int


@frozen
class In:
    state: State


@frozen
class Not:
    guard: Guard


@frozen
class AllOf:
    guards: tuple[Guard, ...]


@frozen
class AnyOf:
    guards: tuple[Guard, ...]


Atom = IsTrue | Is | AtLeast | AtMost | In
Guard = Atom | Not | AllOf | AnyOf


def atoms_of(guard: Guard | None) -> Iterator[Atom]:
    """All that a guard asks of vars and states."""
    match guard:
        case Not(inner):
            yield from atoms_of(inner)
        case AllOf(guards) | AnyOf(guards):
            for each in guards:
                yield from atoms_of(each)
        case IsTrue() | Is() | AtLeast() | AtMost() | In():
            yield guard


@frozen
class CounterRange:
    low: int
    high: int

    def clamped(self, count: int) -> int:
        return min(max(count, self.low), self.high)

    def added(self, value: Value, amount: int) -> int:
        assert isinstance(value, int)
        return self.clamped(value + amount)


@frozen(eq=False)
class Rule:
    """A guard that must never hold."""

    guard: Guard
    location: Location


@frozen(eq=False)
class Transition:
    location: Location
    source: State
    targets: tuple[State, ...]
    guard: Guard | None
    actions: tuple[Call, ...]
    domain: State | None  # stays active while all that is inside it is left; None: the root is left too


Choice = tuple[Transition, ...]  # the first whose guard holds is taken


@define(eq=False, repr=False)
class State:
    name: str
    path: str  # from the root, whose own path is empty
    parent: State | None
    order: int  # in the document
    location: Location
    kind: Kind = "atomic"
    description: str = ""
    was: tuple[str, ...] = ()  # its former names, for saves
    children: dict[str, State] = Factory(dict)  # histories included
    initial: tuple[State, ...] = ()  # for a history, its default
    entry: tuple[Call, ...] = ()
    exit: tuple[Call, ...] = ()
    activities: tuple[Call, ...] = ()
    on: list[tuple[tuple[str, ...], Choice]] = Factory(list)
    after: dict[int, Choice] = Factory(dict)  # by delay, in flicks
    always: Choice = ()
    done: Choice = ()
    substates: list[State] = Factory(list)  # the children that can be active
    histories: list[State] = Factory(list)
    lineage: tuple[State, ...] = field(init=False)  # itself, then outward to the root

    def __attrs_post_init__(self) -> None:
        self.lineage = (self, *self.parent.lineage) if self.parent else (self,)

    def __repr__(self) -> str:
        return f"<state {self.path or '/'}>"

    @property
    def title(self) -> str:
        """Its path or, for the root, the machine's name."""
        return self.path or self.name

    @property
    def is_history(self) -> bool:
        return self.kind in ("shallow", "deep")

    def is_inside(self, other: State | None) -> bool:
        """Whether this is a descendant of `other`. Everything is inside None."""
        return other is None or (other is not self and other in self.lineage)

    @property
    def can_complete(self) -> bool:
        if self.kind == "parallel":
            return all(region.kind == "final" or region.can_complete for region in self.substates)
        return any(child.kind == "final" for child in self.substates)

    def is_in_line_with(self, other: State) -> bool:
        """Whether one of the two is, or holds, the other."""
        return self in other.lineage or other in self.lineage

    def shared_with(self, other: State) -> State:
        """The innermost state that is, or holds, both."""
        return next(state for state in self.lineage if state in other.lineage)

    def goes_with(self, other: State) -> bool:
        """Whether both can be active at once."""
        shared = self.shared_with(other)
        return shared in (self, other) or shared.kind == "parallel"

    def transitions(self) -> Iterator[Transition]:
        for choice in (*(choice for _, choice in self.on), *self.after.values(), self.always, self.done):
            yield from choice


@frozen(eq=False)
class Chart:
    name: str
    file: Path
    root: State
    states: dict[str, State]  # by path, in document order, the root first
    vars: dict[str, Value]
    inputs: tuple[str, ...]
    losable: tuple[str, ...]
    goal: State | None
    templates: tuple[Path, ...]  # all that it takes in, however indirectly
    faulty: tuple[Call, ...]  # in a chart with problems, the calls that were left out for a wrong argument
    facts: dict[str, Value] = Factory(dict)  # the whole game's, with their first values
    counters: dict[str, CounterRange] = Factory(dict)  # among the vars and the facts
    never: tuple[Rule, ...] = ()
    language: str = ""  # that its words are written in
    overrides: tuple[Override, ...] = ()  # of its templates
    unfolded: bool = False  # it is drawn on one sheet, since its regions are read together

    def calls(self) -> Iterator[tuple[State, Call]]:
        """Every use of a verb, with the state in which it is written."""
        return iter(self._calls)

    @cached_property
    def _calls(self) -> list[tuple[State, Call]]:
        calls: list[tuple[State, Call]] = []
        for state in self.states.values():
            in_transitions = (call for transition in state.transitions() for call in transition.actions)
            calls += [(state, it) for it in (*state.entry, *state.activities, *state.exit, *in_transitions)]
        return calls

    def events(self) -> Iterator[Event]:
        """All that can come: from outside, from its activities, and from itself."""
        yield from map(Event, self.inputs)
        yield from map(losable, self.losable)
        for state, call in self.calls():
            if call in state.activities:
                yield from (*call.outcomes, *self.repeating(call))
            elif isinstance(call.value, Raise | Send):
                yield Event(call.value.event)

    def values(self) -> dict[str, list[Value]]:
        """Each value that each var starts with or is set to here. A counter can have others too."""
        values = {name: {typed(first): first} for name, first in self.vars.items()}
        for _, call in self.calls():
            for name, value in call.value.values.items() if isinstance(call.value, Set) else ():
                values.get(name, {})[typed(value)] = value
        return {name: list(each.values()) for name, each in values.items()}

    def guards(self) -> Iterator[Guard]:
        transitions = (each for state in self.states.values() for each in state.transitions())
        yield from (each.guard for each in transitions if each.guard)
        yield from (guard for _, call in self.calls() for guard in call.guards)
        yield from (rule.guard for rule in self.never)

    def facts_used(self) -> dict[str, Value]:
        """Those that its guards or its actions name."""
        names = {atom.var for guard in self.guards() for atom in atoms_of(guard) if not isinstance(atom, In)}
        names |= {each.name for each in self.references("var")}
        return {name: first for name, first in self.facts.items() if name in names}

    def repeating(self, call: Call) -> list[Event]:
        """An activity's repeating events. One that ends in `.*` stands for all that are listened for."""
        events = []
        for event in call.repeating:
            names = [head := event.name.removesuffix(".*")]
            if head != event.name:
                heard = (each for state in self.states.values() for on, _ in state.on for each in on)
                names += [each for each in heard if each.startswith(f"{head}.")]
            events += [Event(name, event.losable) for name in dict.fromkeys(names)]
        return events

    def matching(self, name: str) -> list[State]:
        """The state with this full path, or else all whose path ends so."""
        states = [state for state in self.states.values() if state.parent and not state.is_history]
        exact = [state for state in states if state.path == name]
        return exact or [state for state in states if state.path.endswith(f".{name}")]

    def written_calls(self) -> list[Call]:
        """Those with a wrong argument included, whose other arguments can still be checked."""
        return [*(call for _, call in self.calls()), *self.faulty]

    def references(self, kind: str) -> list[Reference]:
        return [each for call in self.written_calls() for each in call.references if each.kind == kind]

    def verbs(self, kind: type[T]) -> list[T]:
        return [call.value for _, call in self.calls() if isinstance(call.value, kind)]
