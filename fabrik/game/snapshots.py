"""A game's state as versioned JSON data, and back."""

import math
from functools import cache
from typing import Any

from attrs import frozen

from fabrik.charts.nodes import Value
from fabrik.game.ensemble import SavedMachine
from fabrik.game.folder import STORY
from fabrik.game.geometry import Vec
from fabrik.game.world import World

VERSION = 1


@frozen
class _Snapshot:
    version: int
    world: World
    machines: list[SavedMachine]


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

    converter = cattrs.Converter()
    converter.register_unstructure_hook(float, float)  # 0 and 0.0 must give one digest
    converter.register_structure_hook(float, _finite)
    converter.register_unstructure_hook(Vec, lambda vec: [float(number) for number in vec.xyz])
    converter.register_structure_hook(Vec, lambda numbers, _: Vec(*map(_finite, numbers)))
    converter.register_structure_hook_func(lambda hint: hint == Value, _scalar)
    return converter


def to_data(world: World, machines: list[SavedMachine]) -> dict[str, Any]:
    data: dict[str, Any] = _converter().unstructure(_Snapshot(VERSION, world, machines))
    return data


def from_data(data: Any) -> tuple[World, list[SavedMachine]]:
    import cattrs

    version = data.get("version") if isinstance(data, dict) else None
    if not isinstance(version, int):
        raise ValueError("this is not a saved game. Choose a file that La Fabrik wrote.")
    if version > VERSION:
        raise ValueError(f"this save is version {version}, and this game reads {VERSION}. Update La Fabrik.")
    try:
        snapshot = _converter().structure(data, _Snapshot)
    except cattrs.BaseValidationError as error:
        raise ValueError(f"this save is damaged: {cattrs.transform_error(error)[0]}. Use another.") from None
    if not any(each.role.name == STORY for each in snapshot.machines):
        raise ValueError("this save is damaged: it has no story. Use another.")
    return snapshot.world, snapshot.machines
