"""Chance that comes from the seed and the clock alone, so that whoever draws on it needs no memory."""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from attrs import frozen

T = TypeVar("T")


@frozen
class Luck:
    seed: int

    def chance(self, name: str, count: int) -> float:
        """From 0 to 1."""
        return _chance(self.seed, name, count)

    def swing(self, name: str, tick: int, ticks: int) -> float:
        """From -1 to 1, and the same for so many ticks."""
        return 2 * self.chance(name, tick // ticks) - 1

    def pick(self, name: str, count: int, choices: Sequence[T]) -> T:
        return choices[int(self.chance(name, count) * len(choices))]


@lru_cache(maxsize=256)
def _chance(seed: int, name: str, count: int) -> float:
    return random.Random(f"{seed}/{name}/{count}").random()
