"""Adding to a designer's files as text, so that every comment and choice of layout stays."""

import json
import re
import textwrap
from pathlib import Path
from typing import Any

from fabrik.charts.chart import Chart, State, Transition
from fabrik.charts.event_index import matches
from fabrik.charts.yaml.nodes import Location, Mapping, Node, ProblemReport, Scalar, listed
from fabrik.charts.yaml.parser import read_document
from fabrik.content.json_file import read_json
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import exists, read_text

NEXT = "<next>"

_DONE = "mission.done"


def in_flow(value: object) -> str:
    """As YAML on one line. Text is quoted if YAML would take it for anything else."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{in_flow(key)}: {in_flow(each)}' for key, each in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(in_flow, value))}]"
    plain = isinstance(value, str) and re.fullmatch(r"-?\w([\w .-]*[\w.])?", value)
    if plain and Scalar(Location(Path(), 0), plain[0]).value == value:
        return plain[0]
    return json.dumps(value, ensure_ascii=False)


def with_nodes(file: Path, nodes: list[dict[str, Any]]) -> str:
    """A map's text, with more nodes at the end of its top list."""
    added = ",".join(f"\n  {json.dumps(node, ensure_ascii=False)}" for node in nodes)
    if not exists(file):
        return f"[{added}\n]\n"
    document = read_json(file)
    holder = document["children"] if isinstance(document.value, dict) else document
    if not holder:
        raise holder.expected("a list of nodes")
    text = document.source
    end = json.JSONDecoder().raw_decode(text, holder.start)[1] - 1
    head = text[:end].rstrip()
    return head + "," * bool(holder.value) + added + (text[len(head) : end] or "\n") + text[end:]


def with_states_after(story: Chart, mission: str, first: str, states: str) -> str:
    """The story's text, going on from a mission to `first`. In `states`, NEXT is where it went before."""
    state, transition = _way_on(story, mission)
    key, body = _written(story, state)
    text, target = read_text(story.file), _target_of(body)
    indent = text[: key.span[0]].rpartition("\n")[2]
    end = _end_of_state(text, key.span[0], indent)
    if not (target and transition.targets) or indent.strip() or target.text.startswith("."):
        raise _too_intricate(story, state)
    left, right = target.span
    if not key.span[0] < left < end or text[left] == "&":  # other transitions may share it, by an alias
        raise _too_intricate(story, state)
    added = textwrap.indent(states.replace(NEXT, text[left:right]), indent)
    return f"{text[:left]}{first}{text[right:end]}\n\n{added}{text[end:]}"


def _target_of(state: Mapping) -> Scalar | None:
    """Where mission.done leads, if that is one place."""
    entries = ProblemReport().entries(state.get("on"), "")
    handlers = (each for event, each in entries if matches(tuple(event.text.split()), _DONE))
    ways = (way for each in handlers for way in listed(each))
    targets = [way.get("to") if isinstance(way, Mapping) else way for way in ways]
    return targets[0] if len(targets) == 1 and isinstance(targets[0], Scalar) else None


def _end_of_state(text: str, start: int, indent: str) -> int:
    """Its last line's. The comments after that belong to the next state, unless they are indented."""
    heading, *lines = text[start:].split("\n")
    end = at = start + len(heading)
    for line in lines:
        at += 1 + len(line)
        if line.startswith((indent + " ", indent + "}")) and line.strip():
            end = at
        elif line.strip() and not line.lstrip().startswith("#"):
            break
    return end


def _way_on(story: Chart, mission: str) -> tuple[State, Transition]:
    """The state that hears of a mission's end, and its transition."""
    for state, call in story.calls():
        if any((each.kind, each.name) == ("mission", mission) for each in call.references):
            for above in state.lineage[:-1]:
                for patterns, choice in above.on:
                    if matches(patterns, _DONE) and choice:
                        return above, choice[0]
            raise _too_intricate(story, state)
    message = f"the story never starts '{mission}'. Name one that it does."
    raise refusal("missing-content", story.file, 1, message)


def _written(story: Chart, state: State) -> tuple[Scalar, Mapping]:
    node: Node | None = read_document(story.file, ProblemReport())
    key = None
    for name in state.path.split("."):
        children = node.get("states") if isinstance(node, Mapping) else None
        if not isinstance(children, Mapping) or name not in children.entries:
            raise _too_intricate(story, state)
        key, node = children.entries[name]
    if key is None or not isinstance(node, Mapping):
        raise _too_intricate(story, state)
    return key, node


def _too_intricate(story: Chart, state: State) -> ContentError:
    message = (
        "a mission can be added only after a state with a line of its own in this file, and one target "
        f"outside it for mission.done. Write '{state.name}' so, or add the mission by hand."
    )
    line = state.location.line if state.location.file == story.file else 1
    return refusal("bad-value", story.file, line, message)
