"""Adding a job to the root of a story as text, in whichever style its `while` is written."""

import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from fabrik.authoring.scaffold.splicing import in_flow
from fabrik.charts.chart import Chart
from fabrik.charts.overrides import INHERITED
from fabrik.problems import refusal
from fabrik.textfiles import read_text


def with_job(story: Chart, name: str) -> str:
    """The story's text, with its root running one more job."""
    text, job = read_text(story.file), f"job: {in_flow(name)}"
    root = next(iter(YAML(typ="safe", pure=True).compose_all(text)))
    entries = {key.value: (key, value) for key, value in root.value}
    is_bare = "while" not in entries or entries["while"][1].value == ""
    job = f"{INHERITED}, {job}" if is_bare and "use" in entries else job  # or the template's would be lost
    if "while" not in entries:
        return _with_key(text, root, entries, f"while: [{job}]")
    key, value = entries["while"]
    start, end = value.start_mark.index, _end_of(value)
    if isinstance(value, ScalarNode) and not value.value:
        colon = text.index(":", key.end_mark.index) + 1
        return f"{text[:colon]} [{job}]{text[colon:]}"
    if start < key.start_mark.index:
        message = (
            f"the root's `while` is an alias, so `{job}` cannot be added to it alone. Write its list out."
        )
        raise refusal("bad-value", story.file, key.start_mark.line + 1, message)
    if isinstance(value, SequenceNode) and value.flow_style:
        at = _end_of(value.value[-1]) if value.value else end - 1
        return f"{text[:at]}{', ' * bool(value.value)}{job}{text[at:]}"
    if isinstance(value, ScalarNode) or value.flow_style:
        before = "" if value.tag.endswith(":null") else f"{text[start:end]}, "
        return f"{text[:start]}[{before}{job}]{text[end:]}"
    end = len(text) if (found := text.find("\n", end - 1)) < 0 else found
    if isinstance(value, SequenceNode):
        dash = re.compile(r"^ *- *", re.MULTILINE).search(text, key.end_mark.index)
        assert dash
        return f"{text[:end]}\n{dash[0].rstrip()} {job}{text[end:]}"
    first = value.value[0][0].start_mark  # one verb alone, with no dash
    verb = text[first.index : end].replace("\n", "\n  ")
    return f"{text[: first.index]}- {verb}\n{' ' * first.column}- {job}{text[end:]}"


def _with_key(text: str, root: Any, entries: dict[str, Any], entry: str) -> str:
    """Before `states` and the comments that lead it, or else before the first key."""
    mark = (entries.get("states") or root.value[0])[0].start_mark
    if root.flow_style:
        return f"{text[: mark.index]}{entry}, {text[mark.index :]}"
    at = mark.index - mark.column
    comments = re.search(r"(?<=\n\n)( *#.*\n)*\Z", text[:at])
    at, gap = (comments.start(), "\n") if comments else (at, "")
    return f"{text[:at]}{' ' * mark.column}{entry}\n{gap}{text[at:]}"


def _end_of(node: Any) -> int:
    """A block's own end is where the next thing starts, after any comments."""
    if isinstance(node, ScalarNode) or (node.flow_style and not _is_bare_pair(node)):
        return int(node.end_mark.index)
    last = node.value[-1] if isinstance(node, MappingNode) else [node.value[-1]]
    return max(_end_of(each) for each in last if each.value != "")


def _is_bare_pair(node: Any) -> bool:
    """As in `[job: radio]`."""
    return (
        isinstance(node, MappingNode)
        and bool(node.value)
        and node.start_mark.index == node.value[0][0].start_mark.index
    )
