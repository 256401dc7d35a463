"""Caches of what is worked out from content. Their keys keep it alive, so a reload empties them all."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_emptiers: list[Callable[[], None]] = []


def content_cache(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a module's function that takes a town, a model or the like."""

    def cached(function: Callable[P, T]) -> Callable[P, T]:
        remembering = lru_cache(most)(function)
        _emptiers.append(remembering.cache_clear)
        return cast("Callable[P, T]", remembering)

    return cached


def clear_content_caches() -> None:
    for empty in _emptiers:
        empty()
