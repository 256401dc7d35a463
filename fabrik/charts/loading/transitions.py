"""Reading what a state does: its verbs, its transitions and their guards."""

import re
from collections.abc import Iterator

from attrs import frozen

from fabrik.charts.arguments import ArgumentReader, Seconds
from fabrik.charts.chart import (
    AllOf,
    AnyOf,
    AtLeast,
    AtMost,
    Choice,
    Guard,
    In,
    Is,
    IsTrue,
    Not,
    State,
    Transition,
)
from fabrik.charts.clock import flicks
from fabrik.charts.loading.targets import TargetReader, domain_of
from fabrik.charts.loading.verb_calls import CallReader
from fabrik.charts.yaml.nodes import Items, Mapping, Node, ProblemReport, Scalar, is_blank, is_empty, listed

_ON = "`event: transition` pairs, such as {pushed: next_state}"
_AFTER = "`seconds: transition` pairs, such as {5: next_state}"
_GUARDS = ("is", "at_least", "at_most", "in", "not", "all", "any")


@frozen
class TransitionReader:
    report: ProblemReport
    targets: TargetReader
    calls: CallReader

    def read(self, state: State, node: Mapping) -> None:
        state.entry = self.calls.read(node.get("entry"))
        state.exit = self.calls.read(node.get("exit"))
        state.activities = self.calls.read(node.get("while"), guard=lambda each: self.guard(each, state))
        state.always = self._choice(node.get("always"), state)
        state.done = self._choice(node.get("done"), state)
        for key, value in self.report.entries(node.get("on"), _ON):
            state.on.append((self._events(key), self._choice(value, state)))
        delays: dict[int, Scalar] = {}
        for key, value in self.report.entries(node.get("after"), _AFTER):
            unquoted = Scalar(key.location, key.text)
            seconds = ArgumentReader(self.report).value(Seconds, unquoted, "the seconds")
            choice = self._choice(value, state)
            if seconds is not None:
                first = delays.setdefault(flicks(seconds), key)
                if first is not key:
                    self.report.duplicate(key, first)
                state.after[flicks(seconds)] = choice

    def _events(self, key: Scalar) -> tuple[str, ...]:
        events = tuple(word.removesuffix(".*").removesuffix(".") for word in key.text.split())
        if not events or not all(re.fullmatch(r"\*|[^*,，]+", event) for event in events):
            self.report.expected(key, "events with spaces between them. `audio` also matches `audio.ended`")
        return events

    def _choice(self, node: Node | None, source: State) -> Choice:
        return tuple(self._transition(item, source) for item in listed(node))

    def _transition(self, node: Node, source: State) -> Transition:
        to = condition = actions = None
        if isinstance(node, Mapping):
            self.report.only_keys(node, ("to", "if", "do"), "a transition")
            to, condition, actions = node.get("to"), node.get("if"), node.get("do")
            if "if" in node.entries and is_empty(node.entries["if"][1]):
                self.report.expected(node.entries["if"][1], "a guard, or remove `if`")
        elif isinstance(node, Items):
            self.report.expected(node, "a target, or {to: [first, second]} for several")
        elif not is_blank(node):
            to = node
        targets = self.targets.several(to, source)
        internal = all(isinstance(item, Scalar) and item.text.startswith(".") for item in listed(to))
        guard = self.guard(condition, source) if condition else None
        domain = domain_of(source, targets, internal=internal)
        return Transition(node.location, source, targets, guard, self.calls.read(actions), domain)

    def guard(self, node: Node, source: State) -> Guard:
        if isinstance(node, Scalar) and not is_blank(node):
            self.calls.variables.tested(node)
            return IsTrue(node.text)
        if not isinstance(node, Mapping) or len(node.entries) != 1:
            self.report.expected(node, f"a var's name, or a mapping with one of: {', '.join(_GUARDS)}")
            return AnyOf(())
        self.report.only_keys(node, _GUARDS, "a guard")
        ((key, value),) = node.entries.values()
        match key.text:
            case "is":
                return AllOf(self._comparisons(value))
            case "at_least" | "at_most":
                kind = AtLeast if key.text == "at_least" else AtMost
                return AllOf(tuple(kind(name, count) for name, count in self._bounds(value, key.text)))
            case "in":
                return In(state) if (state := self.targets.real(value, source)) else AnyOf(())
            case "not":
                return Not(self.guard(value, source))
            case "all" | "any":
                guards = tuple(self.guard(item, source) for item in listed(value))
                return AllOf(guards) if key.text == "all" else AnyOf(guards)
        return AnyOf(())

    def _bounds(self, node: Node, key: str) -> Iterator[tuple[str, int]]:
        if not isinstance(node, Mapping) or not node.entries:
            self.report.expected(node, "{counter: number}")
            return
        for name, value in node.entries.values():
            self.calls.variables.check_name(name.text, name.location)
            self.calls.variables.check_counter(name.text, name.location, key)
            yield name.text, ArgumentReader(self.report).whole_number(value, f"`{key}`") or 0

    def _comparisons(self, node: Node) -> tuple[Is, ...]:
        if not isinstance(node, Mapping) or not node.entries:
            self.report.expected(node, "{var: value}")
            return ()
        for key, _ in node.entries.values():
            self.calls.variables.check_name(key.text, key.location)
        self.calls.variables.check_values(node, "is")
        literal = ArgumentReader(self.report).literal
        return tuple(Is(key.text, literal(value)) for key, value in node.entries.values())
