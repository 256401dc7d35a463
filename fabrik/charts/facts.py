"""The values that several machines share, and the turn that each machine gets when one changes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol

from attrs import Factory, define

from fabrik.charts.chart import typed
from fabrik.charts.yaml.nodes import Value


class Watcher(Protocol):
    def try_again(self, *, first: bool) -> None: ...


@define
class Facts:
    values: dict[str, Value] = Factory(dict)
    watchers: Callable[[], Iterable[Watcher]] = tuple  # in the order of their turns
    changed: bool = False
    running: int = 0  # how many machines are in the middle of a step
    steps: int = 0  # that they have made, by which a watcher can tell that nothing has changed

    def set(self, name: str, value: Value) -> None:
        self.changed |= typed(self.values[name]) != typed(value)
        self.values[name] = value

    def spread(self) -> None:
        """Once no machine is in the middle of a step, each tries `always` again, until no fact changes."""
        if self.running:
            return
        first = True
        while self.changed:
            self.changed = False
            self.running += 1
            try:
                for watcher in self.watchers():
                    watcher.try_again(first=first)
            finally:
                self.running -= 1
            first = False

    @contextmanager
    def held(self) -> Iterator[None]:
        """Changes made inside count as one."""
        self.running += 1
        self.steps += 1
        try:
            yield
        finally:
            self.running -= 1
        self.spread()
