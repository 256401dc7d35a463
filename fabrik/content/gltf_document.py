"""pygltflib's document, filled in quickly.

Its own `from_json` works out each field's type again for every object, at 3 ms an accessor.
"""

import json
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_args, get_type_hints

from pygltflib import GLTF2, Attributes


class Document(GLTF2):  # type: ignore[misc]
    @classmethod
    def from_json(cls, text: str, **_: object) -> Any:
        return _filled(GLTF2, json.loads(text))


def _filled(kind: Any, value: Any) -> Any:
    if kind is None or value is None:
        return value
    if isinstance(value, list):
        return [_filled(kind, item) for item in value]
    if kind is Attributes:
        return Attributes(**value)
    fields = _fields_of(kind)
    return kind(**{name: _filled(fields[name], item) for name, item in value.items() if name in fields})


@cache
def _fields_of(kind: Any) -> dict[str, Any]:
    """For each field, the class of pygltflib's that it holds one or a list of, or None for plain data."""

    def held(hint: Any) -> Any:
        return (
            hint
            if hint is Attributes or is_dataclass(hint)
            else next(filter(None, map(held, get_args(hint))), None)
        )

    return {name: held(hint) for name, hint in get_type_hints(kind).items()}
