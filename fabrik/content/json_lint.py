"""What a JSON file's reader would pass over in silence, and its author cannot have meant."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any

from fabrik.content.json_file import Json
from fabrik.content.json_parsing import ObjectWithDuplicates
from fabrik.problems import Problem

# An object's keys, each with the shape of the objects under it, or with None. With no keys, any will do.
Shape = dict[str, Any]

MOST = 100  # of one file's, since finding each one's line costs a search


def shape(keys: str = "", **inner: Shape) -> Shape:
    return dict.fromkeys(keys.split()) | inner


def lint_json(document: Json, expected: Shape) -> list[Problem]:
    """Keys that are written twice, and optional ones that are misspelt. Other keys are another tool's."""
    return list(islice(_problems(document, expected), MOST))


def _problems(document: Json, expected: Shape) -> Iterator[Problem]:
    waiting: list[tuple[Any, Shape, tuple[str | int, ...]]] = [(document.value, expected, document.path)]
    while waiting:
        value, known, path = waiting.pop()
        if isinstance(value, list):
            waiting += [(value[at], known, (*path, at)) for at in reversed(range(len(value)))]
        elif isinstance(value, dict):
            if isinstance(value, ObjectWithDuplicates) or (known and not value.keys() <= known.keys()):
                yield from _of_object(Json(document.file, document.source, value, path), known)
            waiting += [(value[k], known[k], (*path, k)) for k in value if known.get(k) is not None]


def _of_object(node: Json, known: Iterable[str]) -> Iterator[Problem]:
    for key in getattr(node.value, "repeated", ()):
        remark = f"'{key}' is written twice here, and only this one counts. Remove one."
        yield node[key].problem("duplicate-key", remark)
    absent = tuple(key for key in known if key not in node.value)
    for key in node.value:
        if key not in known and (meant := _meant(key[:40], absent)):
            remark = f"there is no key '{key}', so it is ignored. Did you mean '{meant}'?"
            yield node[key].problem("unknown-key", remark)


@lru_cache(maxsize=256)
def _meant(key: str, absent: tuple[str, ...]) -> str:
    by_lower = {each.lower(): each for each in absent}
    near = get_close_matches(key.strip().lower(), by_lower, 1, 0.86)
    swapped = [each for each in by_lower if len(each) > 4 and sorted(each) == sorted(key.lower())]
    return next((by_lower[each] for each in near + swapped), "")
