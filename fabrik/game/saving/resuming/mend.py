"""A change to a save that brings the end within reach again."""

from collections.abc import Iterator, Mapping

from attrs import Factory, evolve, frozen

from fabrik.charts.resuming.stepping_back import Position
from fabrik.charts.yaml.nodes import Value
from fabrik.game.verb import Action


@frozen
class Gift:
    """What a new game would have by now: the value of a fact or a var, or a change to the town."""

    words: str
    machine: str  # whose var it is, if it is one
    name: str
    value: Value
    action: Action | None = None


@frozen
class Mend:
    steps_back: Mapping[str, Position | None] = Factory(dict)  # by machine. With None, it starts again.
    gifts: tuple[Gift, ...] = ()

    def stepping_back(self, machine: str, position: Position | None) -> "Mend":
        return evolve(self, steps_back={**self.steps_back, machine: position})

    def giving(self, gifts: list[Gift]) -> "Mend":
        latest = {(each.machine, each.name): each for each in (*self.gifts, *gifts)}
        return evolve(self, gifts=tuple(latest.values()))

    def values_for(self, machine: str) -> Iterator[tuple[str, Value]]:
        return ((each.name, each.value) for each in self.gifts if each.machine == machine and not each.action)
