"""Saying what an override took from its template, what came of that, and what to write instead."""

from attrs import evolve

from fabrik.charts.overrides import INHERITED, Override
from fabrik.charts.yaml.nodes import Items, Mapping, Node, Scalar, in_brackets, listed
from fabrik.problems import Problem

_LONGEST = 70  # letters of YAML that are quoted


def caused_by(override: Override, effects: list[Problem]) -> Problem:
    """One problem, which keeps the code and the trace of the first effect."""
    first = effects[0]
    what, fix = _SAYINGS[override.change](override)
    places = {(each.file, each.line) for each in effects if each.severity == first.severity}
    more = f" {len(places) - 1} more lines fail for the same reason." if len(places) > 2 else ""
    remark = f"{what}. {_consequence(first, whole=not fix)}{more} {fix}".rstrip()
    problem = override.location.problem(first.code, remark, first.severity)
    return evolve(problem, trace=first.trace, machine=first.machine, game_trace=first.game_trace)


def _consequence(effect: Problem, *, whole: bool) -> str:
    """The last sentence is a fix for the template's line, which is not the one to change."""
    cause = effect.remark if whole else f"{effect.remark.rpartition('. ')[0] or effect.remark.rstrip('.')}."
    cause = cause.partition(" Nothing leads from there")[0]  # since the override says why
    return f"So {cause}" if effect.trace is not None else f"So at {effect.address}, {cause}"


def _replaced(override: Override) -> tuple[str, str]:
    key, own, theirs = override.trail.keys[-1], override.own, override.theirs
    assert theirs
    if override.trail.is_list:
        lost = _several([_verb(item) for item in override.lost_items])
        what = f"this `{key}` replaces the template's list{_of(override)}"
        what += f", which loses its {lost} ({_at(theirs)})"
        kept = {_verb(item) for item in listed(theirs)} & {_verb(item) for item in listed(own)}
        items = in_brackets(Items(own.location, [Scalar(own.location, INHERITED), *listed(own)]))
        if kept or len(items) > _LONGEST:
            return (
                what,
                f"To add to that list, make `{INHERITED}` an item here. Or write what is missing.",
            )
        return what, f"To add to that list, write `{key}: {items}`."
    what = f"this replaces the template's {_entry(override)}{_of(override)} ({_at(theirs)})"
    if isinstance(theirs, Scalar) and isinstance(own, Mapping) and "to" not in own.entries:
        return what, f"To keep its target, add `to: {theirs.text}` here."
    if override.trail.keys[0] in ("on", "after", "always", "done") and key not in ("to", "if"):
        if isinstance(own, Mapping) and "if" in own.entries:
            return what, f"To try yours first and then that one, write a list that ends in `{INHERITED}`."
        return what, "Change this target, or remove this key to keep that one."
    return what, "Change this value, or remove this key to keep that one."


def _removed(override: Override) -> tuple[str, str]:
    keys, theirs = override.trail.keys, override.theirs
    keep = "Remove this key to keep it"
    if theirs is None:
        return f"this `null` removes the template's `{keys[-1]}`{_of(override)}", f"{keep}."
    if keys == ("states", keys[-1]):
        what = f"this `null` removes the template's state '{keys[-1]}' ({_at(theirs)})"
        return what, f"{keep}, or give each transition that leads there another target."
    if override.trail.is_list:
        lost = _several([_verb(item) for item in listed(theirs)])
        what = f"this `null` removes the template's `{keys[-1]}`{_of(override)}, which loses its {lost}"
        return f"{what} ({_at(theirs)})", f"{keep}, or list the items that are to stay."
    what = f"this `null` removes the template's {_entry(override)}{_of(override)} ({_at(theirs)})"
    is_a_way = keys[0] in ("on", "after", "always", "done")
    return what, f"{keep}, or give the state another way out." if is_a_way else f"{keep}."


def _added(override: Override) -> tuple[str, str]:
    key = override.trail.keys[-1]
    if override.theirs:
        return (
            f"what this adds to the template's `{key}`{_of(override)} breaks it",
            "Change it, or remove it.",
        )
    if override.trail.keys == ("on", key):
        what = f"this `{key}` is tried before the template's own keys{_of(override)}, and takes their event"
        return what, "Give it a target, or remove it."
    state = f"state '{override.trail.state[-1]}'" if override.trail.state else "root"
    return f"this adds {_quoted(key, override.own)} to the template's {state}", "Change it, or remove it."


def _given(override: Override) -> tuple[str, str]:
    return f"the template cannot work with {_quoted(override.trail.keys[-1], override.own)}", ""


_SAYINGS = {"replaced": _replaced, "removed": _removed, "added": _added, "given": _given}


def _entry(override: Override) -> str:
    assert override.theirs
    return _quoted(override.trail.keys[-1], override.theirs)


def _quoted(key: str, value: Node) -> str:
    text = f"{key}: {in_brackets(value)}"
    return f"`{text if len(text) <= _LONGEST else key}`"


def _of(override: Override) -> str:
    return f" in '{override.trail.state[-1]}'" if override.trail.state else ""


def _at(node: Node) -> str:
    return f"{node.location.file.name}:{node.location.line}"


def _verb(item: Node) -> str:
    return next(iter(item.entries), "") if isinstance(item, Mapping) else in_brackets(item)


def _several(names: list[str]) -> str:
    *first, last = [f"`{name}`" for name in dict.fromkeys(names)] or ["order"]
    return f"{', '.join(first)} and {last}" if first else last
