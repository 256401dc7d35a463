"""How a verb is defined: one attrs class, from which its arguments and events are derived."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import attrs
from attrs import Factory, define, field, frozen

from fabrik.charts.nodes import Place

S = TypeVar("S")  # the stage: whatever the owner of a machine hands to its verbs
T = TypeVar("T")

PROGRESS = {"progress": True}


def progress(default: T) -> T:
    """A field that is saved with the game, and that designers never write."""
    return field(default=default, init=False, metadata=PROGRESS)


@define
class Activity(Generic[S]):
    """Runs while its state is active. All that it must remember goes in `progress` fields."""

    key: str = field(default="", init=False)  # `machine:state/verb`, which no other running activity has

    @property
    def queues(self) -> bool:
        """Whether its outcome waits for those of all that queue and started before it, as lines do."""
        return False

    def start(self, stage: S) -> None:
        """Called on entry."""

    def resume(self, stage: S) -> None:
        """Called in place of `start` on a restore. The arguments may have been edited since the snapshot."""

    def tick(self, stage: S) -> str | Sequence[str] | None:
        """Do one tick's work, and return what happened."""
        return None

    def stop(self, stage: S) -> None:
        """Called on exit, whether or not the activity is spent."""


@frozen
class Event:
    name: str  # may hold `{argument}`, and a repeating one may end in `.*` for any last words
    losable: bool = False


def losable(name: str) -> Event:
    """An event that may never come, so that no machine may depend on it."""
    return Event(name, losable=True)


@frozen
class Refers:
    """Marks an argument as the name of something outside the machine: `Annotated[str, Refers("line")]`."""

    kind: str


@frozen
class Reference:
    kind: str
    name: str
    place: Place


@frozen
class Verb:
    name: str
    cls: type
    outcomes: tuple[Event, ...] = ()
    repeating: tuple[Event, ...] = ()

    @property
    def is_action(self) -> bool:
        return hasattr(self.cls, "run") or not self.is_activity

    @property
    def is_activity(self) -> bool:
        return issubclass(self.cls, Activity)

    @property
    def progress_fields(self) -> list[str]:
        return [field.name for field in attrs.fields(self.cls) if field.metadata.get("progress")]


@frozen(eq=False)
class Call:
    """A verb as one place in a file uses it."""

    verb: Verb
    value: Any  # an instance of the verb's class, which holds the arguments
    place: Place
    references: tuple[Reference, ...] = ()

    @property
    def outcomes(self) -> tuple[Event, ...]:
        return self._named(self.verb.outcomes)

    @property
    def repeating(self) -> tuple[Event, ...]:
        return self._named(self.verb.repeating)

    def _named(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        arguments = attrs.asdict(self.value, recurse=False)
        return tuple(Event(event.name.format_map(arguments), event.losable) for event in events)


@frozen
class Foreign:
    """A verb of someone else's program. It can be drawn, and does nothing."""

    argument: str = ""


@define
class Vocabulary:
    """The verbs that files may use."""

    verbs: dict[str, Verb] = Factory(dict)
    takes_any: bool = False  # any other word too, as a `Foreign`

    def action(self, name: str) -> Callable[[type[T]], type[T]]:
        """Define a verb for `entry`, `exit` and `do`. Its class has `run(stage)`."""
        return self.activity(name)

    def activity(
        self, name: str, *, outcomes: Sequence[str | Event] = (), repeating: Sequence[str | Event] = ()
    ) -> Callable[[type[T]], type[T]]:
        """Define a verb for `while`. Its class is an `Activity`; with `run(stage)` it is an action too."""

        def register(cls: type[T]) -> type[T]:
            if name in self.verbs:
                raise ValueError(f"the verb {name} is defined twice")
            self.verbs[name] = Verb(name, cls, _events(outcomes), _events(repeating))
            return cls

        return register


def _events(events: Sequence[str | Event]) -> tuple[Event, ...]:
    return tuple(Event(event) if isinstance(event, str) else event for event in events)
