"""Where a node of the map is, by the map's own keys or by another tool's. The map's own come first."""

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from attrs import evolve

from fabrik.content.json_file import Json, Triple
from fabrik.content.map import notations
from fabrik.problems import ContentError, Problem

PARTS = ("position", "rotation", "scale")

Parts = dict[str, Triple]  # some of those, or all

_USUAL: Parts = {"position": (0.0, 0.0, 0.0), "rotation": (0.0, 0.0, 0.0), "scale": (1.0, 1.0, 1.0)}
_READERS = {"position": notations.vector_of, "rotation": notations.rotation_of, "scale": notations.scale_of}
_HOW = {
    "position": '"position": [x, y, z], in metres with y up',
    "rotation": '"rotation": [x, y, z], as Euler XYZ in radians',
    "scale": '"scale": [x, y, z]',
}
_SPACE = "(local|world|global)?"
# Other tools' keys, in small letters with no marks: the part that each gives, and how it is written.
_FOREIGN = {
    f"{_SPACE}(matrix|transform(ation)?(matrix)?|xform)(world|local)?": ("position", "matrix"),
    f"{_SPACE}(translat(ion|e)|loc(ation)?|pos|coord(inate)?s|xyz)": ("position", "vector"),
    "(local|world|global)position": ("position", "vector"),
    "[xyz]": ("position", "axis"),
    "(t|pos(ition)?|loc(ation)?|translat(ion|e))[xyz]|origin|cent(er|re)": ("position", "unclear"),
    f"{_SPACE}quat(ernion)?|(local|world|global)rotation": ("rotation", "quaternion"),
    "(r|rot(ation|ate)?)[xyz]|rot(ate)?|rotation(euler|quaternion|degrees)": ("rotation", "unclear"),
    f"{_SPACE}euler(angles)?|orientation|yaw|heading|angle": ("rotation", "unclear"),
    "scaling|(local|world|global)scale": ("scale", "vector"),
    "(s|scale)[xyz]": ("scale", "unclear"),
}


def transform_of(node: Json, above: Iterable[dict[str, Any]] = ()) -> tuple[Parts, tuple[str, ...]]:
    """All its parts, and the keys of other tools that say so. `above` are the nodes that hold it."""
    own = {part: _READERS[part](node[part]) for part in PARTS if node.value.get(part) is not None}
    if len(own) == len(PARTS) and not _foreign_in(node.value):  # as nearly all are
        return own, ()
    found, foreign, sources = dict(own), list[str](), dict[str, str]()
    for keys, parts in _readings(node):
        if rival := next((part for part in parts if part in found and not _agree(part, parts, found)), None):
            if rival in own:
                continue
            remark = f"'{keys[0]}' and '{sources[rival]}' give this node two {rival}s. Remove one."
            raise node[keys[0]].refusal("bad-value", remark)
        sources |= dict.fromkeys(parts, keys[0])
        found, foreign = parts | found, foreign + keys
    if "position" not in own:
        _check_nesting(node, foreign, above)
    return _USUAL | found, tuple(foreign)


def lint_transform(node: Json, transform: Parts, foreign: tuple[str, ...]) -> Iterator[Problem]:
    """What `transform_of` has passed over, and may have been meant."""
    for keys, parts in _readings(node):
        if keys[0] not in foreign:
            part = next(part for part in parts if not _agree(part, parts, transform))
            remark = f"'{keys[0]}' disagrees with '{part}', which is the one that counts. Remove one."
            yield node[keys[0]].problem("duplicate-key", remark, "warning")
    if any(angle and angle % 15 == 0 for angle in transform["rotation"]):
        remark = "'rotation' looks like degrees, and is read as radians. Write a quarter turn as 1.5708."
        yield node["rotation"].problem("bad-value", remark, "warning")


def _readings(node: Json) -> Iterator[tuple[list[str], Parts]]:
    """Each other way in which it is placed: the keys, and the parts that they give."""
    if not (foreign := _foreign_in(node.value)):
        return
    axes = [key for key, (_, kind) in foreign.items() if kind == "axis"]
    if axes and node.value.get("position") is None:
        if not {key.strip("_").lower() for key in axes} >= {"x", "z"}:
            raise _unclear(node, axes[0], "position")
        yield axes, {"position": notations.vector_of(node)}
    for key, (part, kind) in foreign.items():
        try:
            if kind == "matrix":
                if isinstance(node.value[key], dict) and "elements" not in node.value[key]:
                    raise _unclear(node, key, part)
                yield [key], dict(zip(PARTS, notations.matrix_of(node[key]), strict=True))
            elif kind in ("vector", "quaternion"):
                read = _READERS[part] if kind == "vector" else notations.quaternion_of
                yield [key], {part: read(node[key])}
            elif kind == "unclear" and node.value[key] not in (_USUAL[part][0], list(_USUAL[part])):
                raise _unclear(node, key, part)
        except ContentError:
            if node.value.get(part) is None:
                raise


def _check_nesting(node: Json, foreign: list[str], above: Iterable[dict[str, Any]]) -> None:
    """Other tools place a node from its parent, and the map does not, so neither can be taken as meant."""
    if any(re.search("world|global", key.lower()) for key in foreign):
        return
    for outer in above:
        if not (keys := foreign or ([] if outer.get("position") else list(_foreign_in(outer)))):
            continue
        with suppress(ContentError):
            placed, _ = transform_of(evolve(node, value=outer))
            if all(_agree(part, placed, _USUAL) for part in PARTS):
                continue
        remark = (
            f"this node is inside '{outer.get('name', '')}', which is moved, and '{keys[0]}' may or may not "
            f"be meant to count from a parent. Give it its place in the world, as {_HOW['position']}."
        )
        raise node.refusal("bad-value", remark)


def _agree(part: str, one: Parts, other: Parts) -> bool:
    if part != "rotation":
        return math.dist(one[part], other[part]) < 1e-3
    # Many sets of angles give one rotation. This sum is 3 for those, and less the further apart two are.
    likeness = (notations.rotation_matrix(one[part]) * notations.rotation_matrix(other[part])).sum()
    return bool(likeness > 3 - 8e-5)


def _unclear(node: Json, key: str, part: str) -> ContentError:
    return node[key].refusal("bad-value", f"'{key}' is no sure way to give a {part}. Write {_HOW[part]}.")


def _foreign_in(node: dict[str, Any]) -> dict[str, tuple[str, str]]:
    """A key that holds no numbers, such as `"location": "north field"`, is about something else."""
    return {key: kind for key, kind in _kinds_among(tuple(node)) if _has_numbers(node[key])}


@lru_cache(maxsize=64)
def _kinds_among(keys: tuple[str, ...]) -> list[tuple[str, tuple[str, str]]]:
    return [(key, kind) for key in keys if (kind := _kind_of(key))]


def _kind_of(key: str) -> tuple[str, str] | None:
    bare = re.sub("[ _.-]", "", key).lower()
    return next((kind for pattern, kind in _FOREIGN.items() if re.fullmatch(pattern, bare)), None)


def _has_numbers(value: Any, depth: int = 3) -> bool:
    if isinstance(value, list | dict):
        inside = value.values() if isinstance(value, dict) else value
        return depth > 0 and any(_has_numbers(each, depth - 1) for each in inside)
    if isinstance(value, str):
        return bool(re.fullmatch(r"(\w*\()?[\s\[(]*[-+]?\.?\d[-+\d\s.,;e\])]*", value[:200]))
    return type(value) in (int, float)
