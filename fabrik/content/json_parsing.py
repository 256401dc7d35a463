"""JSON text to data, within limits, or else to the reason why not."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from fabrik.invisible_characters import INVISIBLE, character_name
from fabrik.problems import refusal

MAX_BYTES = 100 * 2**20
MAX_OBJECTS = 1_000_000
MAX_LISTS = 3_000_000
MAX_VALUES = 10_000_000

# By what stands where the parser stopped.
_CAUSES = (
    (r"//|/\*|#", "JSON allows no comments. Remove this one."),
    (r"```", "this is a Markdown fence, which is not JSON. Remove it."),
    (r"['‘’“”«]", 'JSON needs straight double quotes. Write "these".'),
    (r"\\|u", "a backslash is special in JSON. Write / in a path, or else \\\\."),
    (r"True|False|None", "JSON spells these true, false and null. Write it so."),
)


class ObjectWithDuplicates(dict[str, Any]):
    """An object that gives some keys two different values. The later one counts."""

    repeated: list[str]


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(entries := dict(pairs)) == len(pairs):
        return entries
    marked, counts = ObjectWithDuplicates(entries), Counter(key for key, _ in pairs)
    marked.repeated = list({key: 0 for key, value in pairs if counts[key] > 1 and value != entries[key]})
    return marked


def data_of(file: Path, source: str, most_values: int = MAX_VALUES) -> Any:
    # Counted in the text, since by the end of a parse the memory would be spent.
    limits = ("{", MAX_OBJECTS, "objects"), ("[", MAX_LISTS, "lists"), (",", most_values, "values")
    for mark, most, what in limits:
        if len(source) > most and source.count(mark) > most:
            raise refusal("too-large", file, 1, f"this is over the limit of {most:,} {what}. Split it.")
    try:
        return json.loads(source, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise refusal("syntax", file, *_explained(error, source)) from None
    except RecursionError:
        raise refusal("too-large", file, 1, "this nests too deep. Flatten it.") from None
    except ValueError:
        remark = "this holds a number of thousands of digits. Shorten it."
        raise refusal("too-large", file, 1, remark) from None


def _explained(error: json.JSONDecodeError, source: str) -> tuple[int, str]:
    before, rest = source[: error.pos].rstrip(), source[error.pos : error.pos + 8]
    if not source.strip():
        return 1, "the file is empty. Save or export it again."
    if "trailing comma" in error.msg:  # from Python 3.13, which points at the comma itself
        return error.lineno, "JSON allows no comma after the last item. Remove it."
    if before.endswith(",") and rest.startswith(("]", "}")):
        return before.count("\n") + 1, "JSON allows no comma after the last item. Remove it."
    if not rest:
        return before.count("\n") + 1, "the file ends too soon. Close its brackets, or save it again."
    if rest[0] in f"{INVISIBLE}：，":
        return error.lineno, f"there is {character_name(rest[0])} here, which JSON does not allow. Retype it."
    if number := re.search(r": *(-?[0-9]+),([0-9]+)$", before[-40:] + re.split(r"\D", rest)[0]):
        return error.lineno, f"JSON has no decimal comma. Write {number[1]}.{number[2]}."
    for start, cause in _CAUSES:
        if re.match(start, rest) and (start[0] != "\\" or "escape" in error.msg):
            return error.lineno, cause
    return error.lineno, f"this is not valid JSON ({error.msg}). Check the commas, quotes and brackets."
