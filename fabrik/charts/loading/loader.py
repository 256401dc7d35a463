"""From a YAML file to a chart, or to all of its problems."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from attrs import Factory, define

from fabrik import defaults
from fabrik.charts.arguments import ArgumentReader, EventName, Spelt
from fabrik.charts.blame import blamed
from fabrik.charts.builtins import BUILTINS
from fabrik.charts.chart import Chart, Kind, Rule, State
from fabrik.charts.loading.declarations import Declarations
from fabrik.charts.loading.targets import TargetReader
from fabrik.charts.loading.template_overrides import Overlay
from fabrik.charts.loading.templates import JOINED, SUFFIXES, TemplateExpander
from fabrik.charts.loading.transitions import TransitionReader
from fabrik.charts.loading.variables import Variables
from fabrik.charts.loading.verb_calls import CallReader
from fabrik.charts.names import is_state_name
from fabrik.charts.overrides import Undone
from fabrik.charts.verbs import Vocabulary
from fabrik.charts.yaml.nodes import Location, Mapping, Node, ProblemReport, Scalar, is_blank, listed
from fabrik.language_tags import A_TAG, TAG
from fabrik.paths import entries_of, folded
from fabrik.problems import ContentError, Problem
from fabrik.text_encoding import composed

_TRANSITION_KEYS = ("on", "after", "always", "done")
_STATE_KEYS = (
    *("description", "was", "states", "initial", "parallel", "final", "history", "default"),
    *("entry", "exit", "while", *_TRANSITION_KEYS, "use", "with"),
)
_NAMING = ("initial", "default", "goal", *_TRANSITION_KEYS)
_FILE_KEYS = (*_STATE_KEYS, *JOINED, "version", "goal", "params", "facts", "language")
_REFUSED: dict[Kind, tuple[str, ...]] = {
    "atomic": ("default", "done"),
    "compound": ("default",),
    "parallel": ("default",),
    "final": ("states", "initial", "default", *_TRANSITION_KEYS),
    "shallow": ("states", "initial", "entry", "exit", "while", *_TRANSITION_KEYS),
    "deep": ("states", "initial", "entry", "exit", "while", *_TRANSITION_KEYS),
}
_FLAGGED: tuple[Kind, ...] = ("parallel", "final")
_CALLED = {"atomic": "a state with no children", "shallow": "a history", "deep": "a history"}


def load_chart(file: Path | str, vocabulary: Vocabulary = BUILTINS, *, idle: Collection[str] = ()) -> Chart:
    """Read a machine file, or raise `ContentError` with every problem in it.

    The verbs named in `idle` are accepted with any arguments, and do nothing.
    """
    chart, problems = read_chart(Path(file), vocabulary, idle=idle)
    if problems or not chart:
        raise ContentError(problems)
    return chart


def read_chart(
    file: Path,
    vocabulary: Vocabulary,
    text: str | None = None,
    *,
    top: Path | None = None,
    story: Chart | None = None,
    idle: Collection[str] = (),
    undone: Undone = frozenset(),
) -> tuple[Chart | None, list[Problem]]:
    """As much of a chart as can be read, and its problems. With any, it is fit only to be checked further.

    `top` is the `machines` folder that it is read for, where even a built-in file looks for templates first.
    The `story` of that folder has its facts, and is read again if it is not given.
    What is `undone` is read as if it had not been written.
    """

    def read(undone: Undone) -> tuple[Chart | None, list[Problem]]:
        expander = TemplateExpander(report := ProblemReport(), top, Overlay(undone))
        try:
            return _chart(expander.root(file, text), expander, vocabulary, idle, story), report.problems
        except ContentError as error:
            return None, report.problems + error.problems

    chart, problems = read(undone)
    return chart, blamed(problems, [chart], lambda _, it: read(it)[1]) if chart and not undone else problems


def _chart(
    node: Mapping,
    expander: TemplateExpander,
    vocabulary: Vocabulary,
    idle: Collection[str],
    story: Chart | None,
) -> Chart:
    report, file = expander.report, node.location.file
    name = composed(file.stem)
    tree = _Tree(report, expander.incomplete)
    root = tree.add(name, node.location, node, None)

    if nullish := {state.name for state in tree.states.values()} & {"null", "Null", "NULL"}:
        for _, written in tree.written:
            _check_nulls(report, [written.entries[k][1] for k in _NAMING if k in written.entries], nullish)

    declared = {key: [*filter(None, [node.get(key)]), *expander.joined[key]] for key in JOINED}
    written_facts = node.get("facts")
    if is_story(file) or written_facts:
        facts = Declarations.read(report, [written_facts] if written_facts else [])
    elif (
        expander.top
        and file.is_relative_to(defaults.MACHINES)
        and expander.top.resolve() != defaults.MACHINES.resolve()
    ):
        facts = Declarations()  # so that no fact of a game takes a name that a built-in machine needs
    elif story:
        facts = Declarations(story.facts, {n: each for n, each in story.counters.items() if n in story.facts})
    else:
        facts = _facts_beside(file, expander.top)
    if written_facts and not is_story(file):
        fix = "Move them to game.yaml, or write `vars` for this machine's own."
        report.bad_value(node.entries["facts"][0], f"only the story declares `facts`. {fix}")
    own = Declarations.read(report, declared["vars"])
    variables = _variables(report, own, facts)
    inputs, losable = _events(report, declared["inputs"]), _events(report, declared["losable"])
    for values in (*declared["vars"], written_facts):
        variables.check_values(values, "vars")

    targets = TargetReader(report, tree.states, tree.incomplete)
    calls = CallReader(report, vocabulary, idle, variables)
    transitions = TransitionReader(report, targets, calls)
    for state, written in tree.written:
        _read_initial(state, written, targets)
        transitions.read(state, written)
    goal = targets.real(written_goal, root) if (written_goal := node.get("goal")) else None
    rules = (item for each in declared["never"] for item in listed(each))
    never = tuple(Rule(transitions.guard(item, root), item.location) for item in rules)
    templates, faulty = expander.templates, tuple(calls.faulty)
    return Chart(
        name,
        file,
        root,
        tree.states,
        own.first,
        inputs,
        losable,
        goal,
        templates,
        faulty,
        facts.first,
        variables.counters,
        never,
        _language(report, node, file),
        tuple(expander.overlay.overrides),
    )


def _language(report: ProblemReport, node: Mapping, file: Path) -> str:
    if not (written := node.get("language")):
        return ""
    if not is_story(file):
        report.bad_value(written, "only the story names the `language`. Move it to game.yaml.")
    return ArgumentReader(report).value(Annotated[str, Spelt(TAG, A_TAG)], written, "'language'") or ""


def _check_nulls(report: ProblemReport, nodes: list[Node], names: set[str]) -> None:
    """Any other word that YAML has a meaning for is taken as written. This one also means "no target"."""
    for node in nodes:
        if isinstance(node, Mapping):
            inner = [each for key, (_, each) in node.entries.items() if key not in ("if", "do")]
            _check_nulls(report, inner, names)
        elif not isinstance(node, Scalar):
            _check_nulls(report, node.items, names)
        elif is_blank(node) and node.text in names:
            fix = f'For the state, write "{node.text}" in quotes.'
            report.bad_value(node, f"to YAML, {node.text} means nothing at all. {fix}")


def _facts_beside(file: Path, top: Path | None) -> Declarations:
    """Those of the game that a file belongs to. What is wrong with them is reported with the story."""
    top = top or next((each for each in file.absolute().parents if folded(each.name) == "machines"), None)
    stories = (
        (each for each in entries_of(top) if is_story(each) and each.suffix.lower() in SUFFIXES)
        if top
        else ()
    )
    with suppress(ContentError):
        for story in stories:
            root = TemplateExpander(report := ProblemReport(), top).root(story)
            return Declarations.read(report, list(filter(None, [root.get("facts")])))
    return Declarations()


def is_story(file: Path) -> bool:
    return folded(file.stem) == "game"


def _variables(report: ProblemReport, own: Declarations, facts: Declarations) -> Variables:
    for name in (name for name in own.first if name in facts.first):
        message = f"'{name}' is a fact of the game already. Rename this var, or remove it to use the fact."
        report.add("duplicate-key", own.locations[name], message)
    return Variables(report, facts.first | own.first, facts.counters | own.counters)


def _events(report: ProblemReport, nodes: list[Node]) -> tuple[str, ...]:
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
            fix = "Name one that is."
            targets.report.bad_value(written, f"'{target.path}' is not a state inside '{holder.name}'. {fix}")


@define
class _Tree:
    """The states and their nesting, read first so that any transition can find its target."""

    report: ProblemReport
    incomplete: list[str]
    states: dict[str, State] = Factory(dict)
    written: list[tuple[State, Mapping]] = Factory(list)

    def add(self, name: str, location: Location, node: Node, parent: State | None) -> State:
        path = "" if parent is None else f"{parent.path}.{name}" if parent.parent else name
        state = self.states[path] = State(name, path, parent, len(self.states), location)
        if not isinstance(node, Mapping):
            self.report.entries(node, "a state's keys, such as {on: {event: target}}, or nothing")
            return state
        self.written.append((state, node))
        self._check_keys(state, node)
        if description := node.get("description"):
            state.description = self.report.text(description, "a sentence") or ""
        state.was = self._former_names(state, node)
        for key, value in self.report.entries(node.get("states"), "`name: state` pairs"):
            if not is_state_name(key.text):
                self.report.expected(key, "a state's name: letters, digits, _ and -")
            child = state.children[key.text] = self.add(key.text, key.location, value, state)
            (state.histories if child.is_history else state.substates).append(child)
        state.kind = self._kind(state, node)
        if path not in self.incomplete:
            self._check_fit(state, node)
        return state

    def _former_names(self, state: State, node: Mapping) -> tuple[str, ...]:
        what = "the name that it had, or a list of names"
        names = {name: item for item in listed(node.get("was")) if (name := self.report.text(item, what))}
        for sibling in state.parent.children.values() if state.parent and names else ():
            for name in names.keys() & sibling.was:
                message = f"'{sibling.name}' was '{name}' too, and a save can go on in only one. Remove one."
                self.report.add("duplicate-key", names[name].location, message)
        return tuple(names)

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
        kinds = [kind for kind in _FLAGGED if self.report.flag(node.get(kind))]
        history = node.get("history")
        if isinstance(history, Scalar) and history.text in ("shallow", "deep") and state.parent:
            kinds.append("deep" if history.text == "deep" else "shallow")
        elif history:
            self.report.expected(history, "shallow or deep, on a state inside another")
        if len(kinds) > 1:
            message = "a state can be only one of parallel, final and history. Keep one."
            self.report.add("bad-value", state.location, message)
        return kinds[0] if kinds else "compound" if state.substates else "atomic"

    def _check_fit(self, state: State, node: Mapping) -> None:
        called = _CALLED.get(state.kind, f"a {state.kind} state")
        for key in filter(node.get, _REFUSED[state.kind]):
            self.report.bad_value(node.entries[key][0], f"{called} takes no `{key}`. Remove it.")
        if not state.substates and (state.histories or state.kind == "parallel"):
            message = f"'{state.name}' has no state to enter. Add `states`."
            self.report.add("bad-value", state.location, message)
