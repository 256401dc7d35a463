"""A game's state as versioned JSON data, and back."""

import hashlib
import json
import math
from functools import cache
from typing import Any, TypeVar

from attrs import define, frozen

from fabrik.charts.yaml.nodes import Value
from fabrik.game.geometry import Vec
from fabrik.game.running_machines import STORY, SavedMachine
from fabrik.game.saving.migrations import SAVES
from fabrik.game.world import World
from fabrik.migrations import Data

T = TypeVar("T")

# Recordings hold digests, so this changes only when the same game would give other data.
_DIGEST_VERSION = 1
# These fields of the World are left out while they are empty, so that older digests still hold.
_ADDED_LATER = (
    "finished_early",
    "jobs",
    "facts",
    "next_notices",
    "followed",
    "sought",
    "devices",
    "queues",
    "close_up",
    "hand_on",
    "controls",
    "opened",
    "found_jobs",
    "met",
    "meeting",
)


@frozen
class _Snapshot:
    version: int
    world: World
    machines: list[SavedMachine]


@define
class SavedGame:
    world: World
    machines: list[SavedMachine]
    outline: Data  # of the content that it was made with
    unknown: Data  # the keys that this release has no field for, nested as they were


def _finite(value: Any, _: object = None) -> float:
    if not math.isfinite(value) or abs(value) > 1e12:
        raise ValueError(value)
    return float(value)


def _scalar(value: Any, _: object) -> Value:
    if not isinstance(value, str | int | float | None):
        raise TypeError(value)
    return value


@cache
def _converter() -> Any:
    import cattrs  # not at the top, since a new game starts sooner without it
    from cattrs.gen import make_dict_unstructure_fn, override

    converter = cattrs.Converter()
    converter.register_unstructure_hook(float, float)  # 0 and 0.0 must give one digest
    converter.register_structure_hook(float, _finite)
    converter.register_unstructure_hook(Vec, lambda vec: [float(number) for number in vec.xyz])
    converter.register_structure_hook(Vec, lambda numbers, _: Vec(*map(_finite, numbers)))
    converter.register_structure_hook_func(lambda hint: hint == Value, _scalar)
    rare: dict[str, Any] = dict.fromkeys(_ADDED_LATER, override(omit_if_default=True))
    converter.register_unstructure_hook(World, make_dict_unstructure_fn(World, converter, **rare))
    return converter


def to_data(world: World, machines: list[SavedMachine], outline: Data, unknown: Data) -> Data:
    data: Data = _converter().unstructure(_Snapshot(SAVES.version, world, machines))
    _put_back(unknown, data)
    return data | {"outline": outline}


def digest_of(world: World, machines: list[SavedMachine]) -> str:
    data = _converter().unstructure(_Snapshot(_DIGEST_VERSION, world, machines))
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def from_data(data: Any) -> SavedGame:
    """Raises `ValueError` with a sentence for the player."""
    data = SAVES.upgraded(data if isinstance(data, dict) else {})
    data.pop("comment", None)  # which is about the file, and would be false in any other
    outline = structured(data.pop("outline", None), Data)
    snapshot = structured(data, _Snapshot)
    if not any(each.role.name == STORY for each in snapshot.machines):
        raise ValueError("this save is damaged: it has no story. Use another.")
    unknown = _beyond(data, _converter().unstructure(snapshot))
    return SavedGame(snapshot.world, snapshot.machines, outline, unknown)


def structured(data: Any, kind: type[T]) -> T:
    import cattrs

    try:
        value: T = _converter().structure(data, kind)
    except (cattrs.BaseValidationError, AttributeError) as error:
        raise ValueError(f"this save is damaged: {cattrs.transform_error(error)[0]}. Use another.") from None
    return value


def _beyond(data: Data, known: Data) -> Data:
    """Each unknown value is in a tuple, which JSON never holds, to tell it from the way down to one."""
    unknown: Data = {key: (value,) for key, value in data.items() if key not in known}
    for key, value in known.items():
        if (
            isinstance(value, dict)
            and isinstance(data.get(key), dict)
            and (inner := _beyond(data[key], value))
        ):
            unknown[key] = inner
    return unknown


def _put_back(unknown: Data, data: Data) -> None:
    for key, value in unknown.items():
        if isinstance(value, tuple):
            data.setdefault(key, value[0])
        elif isinstance(data.get(key), dict):
            _put_back(value, data[key])
