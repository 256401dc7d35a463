"""The words on a diagram."""

import textwrap
from typing import Any, Literal

import attrs
from attrs import frozen

from fabrik.charts import clock
from fabrik.charts.arguments import is_named, parameters
from fabrik.charts.builtins import Add
from fabrik.charts.chart import (
    AllOf,
    AnyOf,
    AtLeast,
    AtMost,
    Chart,
    Guard,
    In,
    Is,
    IsTrue,
    Not,
    Rule,
    State,
    Transition,
)
from fabrik.charts.event_index import matches
from fabrik.charts.loading.loader import is_story
from fabrik.charts.verbs import Call

Kind = Literal["event", "losable", "timer", "automatic"]

_LONGEST = 44
_LINE = 56


@frozen
class TransitionLabel:
    transition: Transition
    kind: Kind
    text: str  # `event [guard] / actions`


def plain(value: object) -> str:
    if isinstance(value, float):
        return f"{value:g}"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def printable(text: str) -> str:
    """The two joiners are invisible, but are part of the spelling in Persian and in India's scripts."""
    return "".join(letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in text)


def call_text(call: Call) -> str:
    """A verb with its first argument or, if that is optional, those that are not as by default."""
    shown, inline = [], {each.name: str(each.inline) for each in call.references if each.inline}
    for index, (name, (_, default)) in enumerate(parameters(call.verb.cls).items()):
        value = getattr(call.value, name)
        if isinstance(call.value, Add):
            shown += [f"{key} {amount:+}" for key, amount in value.items()]
        elif isinstance(value, tuple) and value and is_named(value[0]):
            return f"{call.verb.name} {', '.join(map(_option_text, value))}"
        elif isinstance(value, dict):
            shown += [f"{key} = {plain(item)}" for key, item in value.items()]
        elif index == 0 and isinstance(value, str):
            shown.append(inline.get(value, value))
        elif index == 0 and inline and isinstance(value, tuple):
            shown += (inline.get(each, str(each)) for each in value)
        elif isinstance(value, float) and (value != default or default is attrs.NOTHING):
            shown.append(f"{name} {plain(value)}")
    return textwrap.shorten(f"{call.verb.name} {', '.join(shown)}", _LONGEST, placeholder=" ...")


def _option_text(option: Any) -> str:
    """Never cut short, since its guard is written nowhere else."""
    guard = getattr(option, "if_", None)
    return f"{option.name} [{guard_text(guard)}]" if guard else str(option.name)


def guard_text(guard: Guard, *, nested: bool = False) -> str:
    match guard:
        case IsTrue(var):
            return var
        case Is(var, value):
            return f"{var} = {plain(value)}"
        case AtLeast(var, count):
            return f"{var} ≥ {count}"
        case AtMost(var, count):
            return f"{var} ≤ {count}"
        case In(state):
            in_region = state.parent and state.parent.parent and state.parent.parent.kind == "parallel"
            return f"in {'.'.join(state.path.split('.')[-2:]) if in_region else state.name}"
        case Not(AllOf((Is(var, value),))):
            return f"{var} is not {plain(value)}"
        case Not(AllOf((AtLeast(var, count),))):
            return f"{var} < {count}"
        case Not(AllOf((AtMost(var, count),))):
            return f"{var} > {count}"
        case Not(inner):
            return f"not {guard_text(inner, nested=True)}"
        case AllOf(guards) | AnyOf(guards):
            word = " and " if isinstance(guard, AllOf) else " or "
            text = word.join(guard_text(inner, nested=len(guards) > 1) for inner in guards)
            return f"({text})" if nested and len(guards) > 1 else text


def labels_of(chart: Chart) -> dict[State, list[TransitionLabel]]:
    events = list(chart.events())

    def kind_of(pattern: str) -> Kind:
        heard = [event for event in events if matches((pattern,), event.name)]
        return "losable" if heard and all(event.losable for event in heard) else "event"

    def of(state: State) -> list[TransitionLabel]:
        causes: list[tuple[Kind, str, tuple[Transition, ...]]] = []
        for patterns, choice in state.on:
            for kind in dict.fromkeys(map(kind_of, patterns)):
                causes.append((kind, ", ".join(each for each in patterns if kind_of(each) == kind), choice))
        for delay, choice in state.after.items():
            causes.append(("timer", f"after {clock.seconds(delay):g} s", choice))
        causes += [("automatic", "done", state.done), ("automatic", "always", state.always)]
        return [
            TransitionLabel(each, kind, _text(cause, each, at > 0))
            for kind, cause, choice in causes
            for at, each in enumerate(choice)
        ]

    return {state: of(state) for state in chart.states.values()}


def _text(cause: str, transition: Transition, later: bool) -> str:
    guard = f" [{guard_text(transition.guard)}]" if transition.guard else " [else]" * later
    actions = f" / {', '.join(map(call_text, transition.actions))}" if transition.actions else ""
    return cause + guard + actions


def root_lines(chart: Chart) -> list[str]:
    """What a machine declares, and the story's facts that it uses."""

    def declared(word: str, name: str, first: object) -> str:
        counter = chart.counters.get(name)
        return f"{word}: {name} = {plain(first)}{f' ({counter.low} to {counter.high})' if counter else ''}"

    facts = chart.facts if is_story(chart.file) else chart.facts_used()
    return [
        *(declared("fact", name, first) for name, first in facts.items()),
        *(declared("var", name, first) for name, first in chart.vars.items()),
        *map(rule_text, chart.never),
    ]


def rule_text(rule: Rule) -> str:
    return f"never: {guard_text(rule.guard)}"


def verb_lines(state: State) -> list[str]:
    lists = (("entry", state.entry), ("while", state.activities), ("exit", state.exit))
    lines: list[str] = []
    for key, calls in lists:
        for index, text in enumerate(map(call_text, calls)):
            if index and len(lines[-1]) + len(text) < _LINE:
                lines[-1] += f"  ·  {text}"
            else:
                lines.append(f"{key}: {text}")
    return lines


def label_lines(text: str, width: int) -> list[str]:
    """An arrow's text, with the actions of a long line on a line of their own."""
    lines: list[str] = []
    for line in text.split("\n"):
        cause, slash, actions = line.partition(" / ")
        if not slash or len(line) <= width:
            lines.append(line)
        else:
            actions = actions.replace(", ", ",\n") if len(actions) > width else actions
            lines += [cause, *f"/ {actions}".split("\n")]
    return lines
