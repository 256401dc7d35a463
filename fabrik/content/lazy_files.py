"""Files that are read on first use, and of which a bad one costs only a warning."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve

from fabrik.problems import ContentError, Problem

T = TypeVar("T")

_NOT_KEPT = "line", "music", "ambience"  # decoded, a minute is 10 MB. Whoever plays one holds it.


class LazyFiles:
    def __init__(self, folder: Path, warn: Callable[[Problem], None]) -> None:
        self.folder, self.warn = folder, warn
        self._loaded: dict[tuple[str, object], Any] = {}

    def _warn_of(self, problem: Problem) -> None:
        self.warn(evolve(problem, severity="warning"))

    def _once(self, kind: str, name: object, read: Callable[[], T | None], otherwise: str) -> T | None:
        if (kind, name) not in self._loaded:
            self._loaded[kind, name] = None
            try:
                self._loaded[kind, name] = read()
            except ContentError as error:
                for problem in error.problems:
                    self.warn(evolve(problem, severity="warning", remark=f"{problem.remark} {otherwise}"))
        loaded: T | None = self._loaded[kind, name]
        if loaded is not None and kind in _NOT_KEPT:
            del self._loaded[kind, name]
        return loaded
