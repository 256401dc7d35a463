"""Words that people write in a machine, from habit or from other statechart languages, and their fixes."""

import re
from collections.abc import Collection

_WAIT = "To wait, give the state a timer, as in `after: {3: next_state}`."
_GO_ON = "To go on, write `on: {event: next_state}`, `after: {3: next_state}` or `always: next_state`."

_VERBS = {
    **dict.fromkeys(("wait", "delay", "sleep", "timer"), _WAIT),
    **dict.fromkeys(("goto", "go_to", "next"), _GO_ON),
    **dict.fromkeys(("increment", "decrement", "subtract"), "Here that is `add`, as in `add: {keys: -1}`."),
    "assign": "Here that is `set`.",
}
# Each with the key that it stands for, so that it is offered only where that key is allowed.
_KEYS = {
    **dict.fromkeys(("next", "goto", "then"), ("always", _GO_ON)),
    **dict.fromkeys(("wait", "delay", "timeout"), ("after", _WAIT)),
    "type": ("final", "Write `final: true`, `parallel: true` or `history: deep`."),
    **{
        written: (key, f"Here that is `{key}`.")
        for key, habits in {
            "to": ("target",),
            "if": ("cond", "guard", "when"),
            "do": ("action", "actions"),
            "on": ("transitions", "events"),
            "done": ("onDone",),
            "entry": ("onEntry", "on_enter", "on entry", "enter"),
            "exit": ("onExit", "on_exit", "on exit"),
            "while": ("invoke", "activities"),
            "vars": ("context",),
        }.items()
        for written in habits
    },
}


def of_key(name: str, known: Collection[str]) -> str:
    """The fix for a key that is not known, or nothing."""
    key, fix = _KEYS.get(name, ("", ""))
    return fix if key in known else _unspaced(name, known)


def of_verb(name: str, known: Collection[str]) -> str:
    return _VERBS.get(name) or _unspaced(name, known)


def guard_for(expression: str) -> str:
    """How to write a condition that was written as in a programming language."""
    if found := re.fullmatch(r"(?:not |!) *([\w.-]+)", expression):
        return f"Write {{not: {found[1]}}}."
    if found := re.fullmatch(r"([\w.-]+) *(={1,3}|!=) *([^\s=]+)", expression):
        guard = f"{{is: {{{found[1]}: {found[3]}}}}}"
        return f"Write {{not: {guard}}}." if found[2] == "!=" else f"Write {guard}."
    if found := re.fullmatch(r"([\w.-]+) *([<>])(=?) *(-?[0-9]{1,9})", expression):
        word, step = ("at_least", 1) if found[2] == ">" else ("at_most", -1)
        return f"For a counter, write {{{word}: {{{found[1]}: {int(found[4]) + step * (not found[3])}}}}}."
    return "Write a var's name, or {is: {var: value}}, and combine those with `not`, `all` and `any`."


def of_tag(tag: str) -> str:
    """A tag is most often a negation."""
    if not re.fullmatch(r"![\w.-]*", tag):
        return "Remove it."
    guard = f"{{not: {tag[1:] or 'name'}}}"
    return f"A ! negates nothing, since nothing is evaluated. In a guard write {guard}, or else remove it."


def cut_text(rest: str) -> str:
    """Between brackets a comma ends a text, and what follows is taken for a key or a verb."""
    if rest.isdecimal():
        return f"If {rest} is the rest of a number, write a point for the comma, as in 1.{rest}."
    return f"If '{rest}' is the rest of a text, put the whole text in quotes, since a comma ends it."


def _unspaced(name: str, known: Collection[str]) -> str:
    key, colon, value = name.partition(":")
    return f"Put a space after the colon: `{key}: {value}`." if colon and key in known else ""
