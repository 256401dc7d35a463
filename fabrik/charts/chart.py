"""A machine's definition: plain data, apart from its loader and its runtime."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from attrs import Factory, define, field, frozen

from fabrik.charts.nodes import Place, Value
from fabrik.charts.verbs import Call, Event

Kind = Literal["atomic", "compound", "parallel", "final", "shallow", "deep"]


@frozen
class IsTrue:
    var: str


@frozen
class Is:
    var: str
    value: Value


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


Guard = IsTrue | Is | In | Not | AllOf | AnyOf


@frozen(eq=False)
class Transition:
    place: Place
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
    place: Place
    kind: Kind = "atomic"
    description: str = ""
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
    def is_history(self) -> bool:
        return self.kind in ("shallow", "deep")

    def is_inside(self, other: State | None) -> bool:
        """Whether this is a descendant of `other`. Everything is inside None."""
        return other is None or (other is not self and other in self.lineage)

    def shared_with(self, other: State) -> State:
        """The innermost state that is, or holds, both."""
        return next(state for state in self.lineage if state in other.lineage)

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

    def calls(self) -> Iterator[tuple[State, Call]]:
        """Every use of a verb, with the state in which it is written."""
        for state in self.states.values():
            in_transitions = (call for transition in state.transitions() for call in transition.actions)
            for call in (*state.entry, *state.activities, *state.exit, *in_transitions):
                yield state, call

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
