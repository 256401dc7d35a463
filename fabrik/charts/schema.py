"""A JSON Schema of the machine language, derived from the verbs, for editors to complete and validate."""

from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import attrs

from fabrik.charts.arguments import Between, Spelt, inline_of, is_named, key_of, parameters, required, spread
from fabrik.charts.builtins import BUILTINS
from fabrik.charts.chart import Guard
from fabrik.charts.overrides import INHERITED
from fabrik.charts.verb_reference import summary
from fabrik.charts.verbs import Verb, Vocabulary
from fabrik.charts.yaml.nodes import Value
from fabrik.charts.yaml.parser import VERSION

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number", "boolean"]}  # to YAML, the name `12` is a number
_INLINE: Schema = {"type": "object", "maxProperties": 1, "additionalProperties": _TEXT}
_WHOLE: Schema = {"type": "integer"}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _key(description: str, *forms: Schema) -> Schema:
    """Any value may also be a template's `$parameter`, or null to remove a template's key."""
    return {"description": description, "anyOf": [*forms, _ref("open")]}


def _record(properties: dict[str, Schema], **more: Any) -> Schema:
    open_keys = {"patternProperties": {r"\$": {}}, "additionalProperties": False}
    return {"type": "object", "properties": properties, **open_keys, **more}


def _each(form: Schema) -> Schema:
    return {"type": "object", "additionalProperties": {"anyOf": [form, _ref("open")]}}


def _list(form: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": {"anyOf": [form, _ref("open")]}}, form]}


def schema(vocabulary: Vocabulary) -> Schema:
    verbs = [*BUILTINS.verbs.values(), *sorted(vocabulary.verbs.values(), key=lambda verb: verb.name)]
    guard, transitions, actions = _ref("guard"), _list(_ref("transition")), _list(_ref("action"))
    state = {
        "description": _key("Shown in diagrams and in the debug overlay.", _TEXT),
        "was": _key("Its former name, or several. Saves that name one go on here.", _list(_TEXT)),
        "states": _key("The children, in order.", _each(_ref("state"))),
        "initial": _key("The child to enter. By default, the first.", _list(_TEXT)),
        "parallel": _key("All children are active at once.", {"type": "boolean"}),
        "final": _key("Entering it completes its parent.", {"type": "boolean"}),
        "history": _key("Stands for what its parent last had active.", {"enum": ["shallow", "deep"]}),
        "default": _key("Where a history leads while it has recorded nothing.", _list(_TEXT)),
        "entry": _key("Actions run on entering.", actions),
        "exit": _key("Actions run on leaving.", actions),
        "while": _key("Activities that run for as long as the state is active.", _list(_ref("activity"))),
        "on": _key("`event: transition` pairs, tried in order.", _each(transitions)),
        "after": _key("`seconds: transition` pairs, on the game clock.", _each(transitions)),
        "always": _key("Taken as soon as its guard holds.", transitions),
        "done": _key("Taken when a child is final, or every region is complete.", transitions),
        "use": _key("A template whose keys this state takes.", _TEXT),
        "with": _key("Values for the template's parameters.", {"type": "object"}),
        "vars": _key("`name: first value` pairs, or counters.", _each(_ref("declared"))),
        "never": _key("Guards that must hold in no situation of the game.", _list(guard)),
        "inputs": _key("Events that the outside can always send.", _list(_TEXT)),
        "losable": _key("Events that the outside may never send.", _list(_TEXT)),
    }
    file = {
        "version": _key("Of the format.", {"enum": list(range(1, VERSION + 1))}),
        "facts": _key("In game.yaml: vars that every machine can read and set.", _each(_ref("declared"))),
        "language": _key("In game.yaml: the language that the game is written in, such as de.", _TEXT),
        "goal": _key("The state that must stay reachable.", _TEXT),
        "params": _key("`name: default` pairs, which make this file a template.", {"type": "object"}),
    }
    transition = {
        "to": _key("The target. With none, no state is left.", _list(_TEXT)),
        "if": _key("A guard.", guard),
        "do": _key("Actions.", actions),
    }
    guards = {
        "is": _key("`var: value` pairs that must all hold.", _each(_TEXT)),
        "at_least": _key("`counter: number` pairs, each a least count.", _each(_WHOLE)),
        "at_most": _key("`counter: number` pairs, each a greatest count.", _each(_WHOLE)),
        "in": _key("A state that must be active.", _TEXT),
        "not": _key("A guard that must fail.", guard),
        "all": _key("Guards that must all hold.", _list(guard)),
        "any": _key("Guards of which one must hold.", _list(guard)),
    }
    counter = {
        "start": _key("Its first value.", _WHOLE),
        "min": _key("Its least value. By default, 0.", _WHOLE),
        "max": _key("Its greatest value.", _WHOLE),
    }
    definitions = {
        "declared": {"anyOf": [_TEXT, _record(counter, required=["max"])]},
        "open": {"type": ["string", "null"], "pattern": r"\$", "examples": [INHERITED]},
        "state": _record(state),
        "transition": {"anyOf": [_TEXT, _record(transition)]},
        "guard": {"anyOf": [_TEXT, _record(guards)]},
        "action": _calls([verb for verb in verbs if verb.is_action]),
        "activity": _calls([verb for verb in verbs if verb.is_activity]),
    }
    return _titled("A machine") | _record(state | file, definitions=definitions)


def schema_of_file(cls: type, title: str) -> Schema:
    """Of a file that is one record, as `ArgumentReader` reads it. It has no templates."""
    whole: Schema = _arguments(cls)["anyOf"][0]
    return _titled(title) | whole | {"definitions": {"open": {"type": "null"}}}


def _titled(title: str) -> Schema:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"{title} of La Fabrik"}


def _calls(verbs: list[Verb]) -> Schema:
    bare = [verb.name for verb in verbs if not required(verb.cls)]
    written = {verb.name: _key(_described(verb), _arguments(verb.cls)) for verb in verbs}
    return {"anyOf": [{"enum": bare}, _record(written, minProperties=1, maxProperties=1)]}


def _described(verb: Verb) -> str:
    events = [event.name + " (losable)" * event.losable for event in (*verb.outcomes, *verb.repeating)]
    return summary(verb.cls) + (f"\n\nCauses: {', '.join(events)}." if events else "")


def _arguments(cls: type) -> Schema:
    known, needed = parameters(cls), required(cls)
    forms = {key_of(name): {"anyOf": [_value(hint), _ref("open")]} for name, (hint, _) in known.items()}
    if inline := spread(cls):
        forms |= _arguments(inline[1])["anyOf"][0]["properties"]
    first = [_value(hint) for hint, _ in list(known.values())[:1]]
    if first and first[0].get("type") == "object":
        return first[0]
    if any(get_origin(hint) is tuple and is_named(get_args(hint)[0]) for hint, _ in list(known.values())[:1]):
        # Its items may be written as a mapping, but a mapping in this place holds the arguments.
        first = [{"allOf": [first[0], {"not": {"type": "object"}}]}]
    if inline and inline[0] in needed:
        return {"anyOf": [_TEXT, _record(forms, patternProperties={"^[^a-z]": _TEXT})]}
    return {"anyOf": [_record(forms, required=needed), *(first if len(needed) < 2 else [])]}


def _value(hint: Any) -> Schema:
    origin, parts = get_origin(hint), get_args(hint)
    if hint in (Value, str):
        return _TEXT
    if hint == Guard | None:
        return _ref("guard")
    if hint is int:
        return _WHOLE
    if origin is tuple and is_named(parts[0]):
        fields = {key_of(name): _key(name, _value(each)) for name, (each, _) in parameters(parts[0]).items()}
        record = {"anyOf": [_TEXT, _record(fields)]}
        return _list({"anyOf": [record, _each(record)]})
    if (inline := inline_of(hint)) and inline.inline:
        return {"anyOf": [_arguments(inline.inline), _INLINE]}
    if origin is Annotated:
        form = dict(_value(parts[0]))
        for mark in parts[1:]:
            if isinstance(mark, Between):
                form |= {"minimum": mark.low, "maximum": mark.high}
            elif isinstance(mark, Spelt):
                form["pattern"] = f"^(?:{mark.pattern})$"
        return form
    if origin in (Union, UnionType):
        return _value(parts[0])
    if origin is tuple:
        return _list(_value(parts[0]))
    if origin is dict:
        return _each(_value(parts[1]))
    if origin is Literal:
        return {"enum": list(parts)}
    return _arguments(hint) if attrs.has(hint) else {"type": "boolean" if hint is bool else "number"}
