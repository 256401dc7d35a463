"""Adding to a designer's files as text, so that every comment and choice of layout stays."""

import json
import re
from pathlib import Path
from typing import Any

from fabrik.charts.chart import Chart, State, Transition
from fabrik.charts.document import read_document
from fabrik.charts.listening import matches
from fabrik.charts.nodes import Mapping, Node, Report, Scalar, listed
from fabrik.content.jsonfile import read_json
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import read_text

NEXT = "<next>"


def with_nodes(file: Path, nodes: list[dict[str, Any]]) -> str:
    """A map's text, with more nodes at the end of its top list."""
    document = read_json(file)
    holder = document["children"] if isinstance(document.value, dict) else document
    if not holder:
        raise holder.expected("a list of nodes")
    text = document.source
    end = json.JSONDecoder().raw_decode(text, holder.start)[1] - 1
    head = text[:end].rstrip()
    added = ",".join(f"\n  {json.dumps(node, ensure_ascii=False)}" for node in nodes)
    return head + "," * bool(holder.value) + added + (text[len(head) : end] or "\n") + text[end:]


def with_states_after(story: Chart, mission: str, first: str, states: str) -> str:
    """The story's text, going on from a mission to `first`. In `states`, NEXT is where it went before."""
    state, transition = _way_on(story, mission)
    key, body = _written(story, state)
    ways = (way for event, way in Report().entries(body.get("on"), "") if _hears_the_end(event.text.split()))
    targets = [way.get("to") if isinstance(way, Mapping) else way for each in ways for way in listed(each)]
    lines = read_text(story.file).split("\n")
    start = key.place.line - 1
    margin = re.match(rf"( *)[\"']?{re.escape(key.text)}[\"']? *:", lines[start])
    if (
        len(targets) != 1
        or not isinstance(target := targets[0], Scalar)
        or not margin
        or not transition.targets
    ):
        raise _too_intricate(story, state)
    if target.text.startswith("."):
        raise _too_intricate(story, state)

    at = target.place.line - 1
    word = rf"(?<![\w./-]){re.escape(target.text)}(?![\w./-])(?![\"']? *:)"
    cause = (
        max(lines[at].find("mission"), 0) if lines[at].count("mission") < 2 else lines[at].rfind("mission.")
    )
    lines[at] = lines[at][:cause] + re.sub(word, lambda _: first, lines[at][cause:], count=1)

    indent, last = margin[1], start
    for index in range(start + 1, len(lines)):
        if lines[index].startswith((indent + " ", indent + "}")) and lines[index].strip():
            last = index
        elif lines[index].strip() and not lines[index].lstrip().startswith("#"):
            break
    added = [indent + line if line else "" for line in states.replace(NEXT, target.text).split("\n")]
    return "\n".join([*lines[: last + 1], "", *added, *lines[last + 1 :]])


def _hears_the_end(patterns: list[str] | tuple[str, ...]) -> bool:
    return matches(tuple(patterns), "mission.done")


def _way_on(story: Chart, mission: str) -> tuple[State, Transition]:
    """The state that hears of a mission's end, and its transition."""
    for state, call in story.calls():
        if any((each.kind, each.name) == ("mission", mission) for each in call.references):
            for above in state.lineage[:-1]:
                for patterns, choice in above.on:
                    if _hears_the_end(patterns) and choice:
                        return above, choice[0]
            raise _too_intricate(story, state)
    raise refusal(
        "missing-content", story.file, 1, f"the story never starts '{mission}'. Name one that it does."
    )


def _written(story: Chart, state: State) -> tuple[Scalar, Mapping]:
    node: Node | None = read_document(story.file, Report())
    key = None
    for name in state.path.split("."):
        children = node.get("states") if isinstance(node, Mapping) else None
        key, node = (
            children.entries.get(name, (None, None)) if isinstance(children, Mapping) else (None, None)
        )
    if key is None or not isinstance(node, Mapping):
        raise _too_intricate(story, state)
    return key, node


def _too_intricate(story: Chart, state: State) -> ContentError:
    message = (
        "a mission can be added only after a state with a line of its own in this file, and one target "
        f"outside it for mission.done. Write '{state.name}' so, or add the mission by hand."
    )
    return refusal(
        "bad-value", story.file, state.place.line if state.place.file == story.file else 1, message
    )
