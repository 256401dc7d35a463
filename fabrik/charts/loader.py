"""From a YAML file to a chart, or to all of its problems."""

import unicodedata
from collections.abc import Collection
from pathlib import Path

from attrs import Factory, define

from fabrik.charts.arguments import ArgumentReader, EventName
from fabrik.charts.behaviour import BehaviourReader
from fabrik.charts.builtins import BUILTINS
from fabrik.charts.calls import CallReader
from fabrik.charts.chart import Chart, Kind, State
from fabrik.charts.nodes import Mapping, Node, Place, Report, Scalar, Value, is_blank, listed
from fabrik.charts.targets import TargetReader
from fabrik.charts.templates import JOINED, Expansion
from fabrik.charts.verbs import Vocabulary
from fabrik.decoding import composed
from fabrik.problems import ContentError, Problem

_TRANSITION_KEYS = ("on", "after", "always", "done")
_STATE_KEYS = (
    *("description", "states", "initial", "parallel", "final", "history", "default"),
    *("entry", "exit", "while", *_TRANSITION_KEYS, "use", "with"),
)
_NAMING = ("initial", "default", "goal", *_TRANSITION_KEYS)
_FILE_KEYS = (*_STATE_KEYS, *JOINED, "version", "goal", "params")
_REFUSED: dict[Kind, tuple[str, ...]] = {
    "atomic": ("default", "done"),
    "compound": ("default",),
    "parallel": ("default",),
    "final": ("states", "initial", "default", *_TRANSITION_KEYS),
    "shallow": ("states", "initial", "entry", "exit", "while", *_TRANSITION_KEYS),
    "deep": ("states", "initial", "entry", "exit", "while", *_TRANSITION_KEYS),
}
_CALLED = {"atomic": "a state with no children", "shallow": "a history", "deep": "a history"}


def load_chart(file: Path | str, vocabulary: Vocabulary = BUILTINS, *, idle: Collection[str] = ()) -> Chart:
    """Read a machine file, or raise `ContentError` with every problem in it.

    The verbs named in `idle` are accepted with any arguments, and do nothing.
    """
    report = Report()
    chart = _chart(Path(file), None, vocabulary, idle, report)
    if report.problems:
        raise report.stop()
    return chart


def read_chart(
    file: Path, vocabulary: Vocabulary, text: str | None = None
) -> tuple[Chart | None, list[Problem]]:
    """As much of a chart as can be read, and its problems. With any, it is fit only to be checked further."""
    report = Report()
    try:
        return _chart(file, text, vocabulary, (), report), report.problems
    except ContentError as error:
        return None, report.problems + error.problems


def _chart(
    file: Path, text: str | None, vocabulary: Vocabulary, idle: Collection[str], report: Report
) -> Chart:
    expansion = Expansion(report)
    node = expansion.root(file, text)
    name = composed(file.stem)
    tree = _Tree(report, [".".join(path) for path in expansion.incomplete])
    root = tree.add(name, node.place, node, None)

    if nullish := {state.name for state in tree.states.values()} & {"null", "Null", "NULL"}:
        for _, written in tree.written:
            _check_nulls(report, [written.entries[k][1] for k in _NAMING if k in written.entries], nullish)

    declared = [(key, value) for key in JOINED if (value := node.get(key))] + expansion.joined
    variables = _vars(report, [value for key, value in declared if key == "vars"])
    inputs = _events(report, [value for key, value in declared if key == "inputs"])
    losable = _events(report, [value for key, value in declared if key == "losable"])

    targets = TargetReader(
        report, tree.states, [s for s in tree.states.values() if s.path in tree.incomplete]
    )
    behaviour = BehaviourReader(report, targets, CallReader(report, vocabulary, idle, variables))
    for state, written in tree.written:
        _read_initial(state, written, targets)
        behaviour.read(state, written)
    goal = targets.real(written_goal, root) if (written_goal := node.get("goal")) else None
    faulty = tuple(behaviour.calls.faulty)
    return Chart(name, file, root, tree.states, variables, inputs, losable, goal, expansion.templates, faulty)


def _check_nulls(report: Report, nodes: list[Node], names: set[str]) -> None:
    """Any other word that YAML has a meaning for is taken as written. This one also means "no target"."""
    for node in nodes:
        if isinstance(node, Mapping):
            _check_nulls(
                report, [each for key, (_, each) in node.entries.items() if key not in ("if", "do")], names
            )
        elif not isinstance(node, Scalar):
            _check_nulls(report, node.items, names)
        elif is_blank(node) and node.text in names:
            message = (
                f'to YAML, {node.text} means nothing at all. For the state, write "{node.text}" in quotes.'
            )
            report.add("bad-value", node.place, message)


def _vars(report: Report, nodes: list[Node]) -> dict[str, Value]:
    variables: dict[str, Value] = {}
    for node in nodes:
        for key, value in report.entries(node, "`name: first value` pairs"):
            variables.setdefault(key.text, ArgumentReader(report).literal(value))
    return variables


def _events(report: Report, nodes: list[Node]) -> tuple[str, ...]:
    items = (item for node in nodes if not is_blank(node) for item in listed(node))
    return tuple(dict.fromkeys(ArgumentReader(report).value(EventName, item, "an event") for item in items))


def _read_initial(state: State, node: Mapping, targets: TargetReader) -> None:
    written = node.get("default" if state.is_history else "initial")
    if written is None:
        return
    holder = state.lineage[1] if state.is_history else state
    state.initial = targets.several(written, state, within=not state.is_history)
    for target in state.initial:
        if not target.is_inside(holder) or (state.is_history and target in holder.histories):
            message = f"'{target.path}' is not a state inside '{holder.name}'. Name one that is."
            targets.report.add("bad-value", written.place, message)


@define
class _Tree:
    """The states and their nesting, read first so that any transition can find its target."""

    report: Report
    incomplete: list[str]
    states: dict[str, State] = Factory(dict)
    written: list[tuple[State, Mapping]] = Factory(list)

    def add(self, name: str, place: Place, node: Node, parent: State | None) -> State:
        path = "" if parent is None else f"{parent.path}.{name}" if parent.parent else name
        state = self.states[path] = State(name, path, parent, len(self.states), place)
        if not isinstance(node, Mapping):
            self.report.entries(node, "a state's keys, such as {on: {event: target}}, or nothing")
            return state
        self.written.append((state, node))
        self._check_keys(state, node)
        if description := node.get("description"):
            state.description = self.report.text(description, "a sentence") or ""
        for key, value in self.report.entries(node.get("states"), "`name: state` pairs"):
            if not key.text or not all(c in "_-" or unicodedata.category(c)[0] in "LMN" for c in key.text):
                self.report.expected(key, "a state's name: letters, digits, _ and -")
            child = state.children[key.text] = self.add(key.text, key.place, value, state)
            (state.histories if child.is_history else state.substates).append(child)
        state.kind = self._kind(state, node)
        if path not in self.incomplete:
            self._check_fit(state, node)
        return state

    def _check_keys(self, state: State, node: Mapping) -> None:
        """A key that is like none is most often a line with the wrong indentation."""
        if state.parent is None:
            likely = "Indent a state under `states`, and a template's value under `with`."
            self.report.only_keys(node, _FILE_KEYS, "a machine", likely)
        elif state.name in ("on", "after"):
            likely = f"Here '{state.name}' names a state. If it belongs to the state above, indent it more."
            self.report.only_keys(node, _STATE_KEYS, "a state", likely)
        else:
            self.report.only_keys(node, _STATE_KEYS, "a state")

    def _kind(self, state: State, node: Mapping) -> Kind:
        kinds: list[Kind] = []
        if self.report.flag(node.get("parallel")):
            kinds.append("parallel")
        if self.report.flag(node.get("final")):
            kinds.append("final")
        match node.get("history"):
            case Scalar(text="shallow" | "deep" as depth) if state.parent:
                kinds.append("deep" if depth == "deep" else "shallow")
            case None:
                pass
            case other:
                self.report.expected(other, "shallow or deep, on a state inside another")
        if len(kinds) > 1:
            message = "a state can be only one of parallel, final and history. Keep one."
            self.report.add("bad-value", state.place, message)
        return kinds[0] if kinds else "compound" if state.substates else "atomic"

    def _check_fit(self, state: State, node: Mapping) -> None:
        for key in _REFUSED[state.kind]:
            if node.get(key):
                called = _CALLED.get(state.kind, f"a {state.kind} state")
                self.report.add(
                    "bad-value", node.entries[key][0].place, f"{called} takes no `{key}`. Remove it."
                )
        if not state.substates and (state.histories or state.kind == "parallel"):
            self.report.add("bad-value", state.place, f"'{state.name}' has no state to enter. Add `states`.")
