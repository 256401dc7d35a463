"""How a verb is defined: one attrs class, from which its arguments and events are derived."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any, Generic, Self, TypeVar, cast

import attrs
from attrs import Factory, define, field, frozen

from fabrik.charts.yaml.nodes import Location

T = TypeVar("T")

# What the owner of a machine can hand to its verbs, by class. What may change is given as a function.
Supplies = Mapping[type, Any]

PROGRESS = {"progress": True}


def progress(default: T) -> T:
    """A field that is saved with the game, and that designers never write."""
    return field(default=default, init=False, metadata=PROGRESS)


@define
class Handed(Generic[T]):
    kind: type[T]
    name: str = ""

    def __set_name__(self, _: type, name: str) -> None:
        self.name = name

    def __get__(self, verb: BaseVerb | None, _: type) -> T:
        if verb is None:  # it is looked up on the class
            return cast("T", self)
        supply = verb.supplies[self.kind]
        if callable(supply):
            fresh: T = supply()
            return fresh
        vars(verb)[self.name] = supply  # which is found without this call from now on
        return cast("T", supply)


def handed(kind: type[T]) -> Handed[T]:
    """In a verb's class, `town = handed(Town)` makes `self.town` the town."""
    return Handed(kind)


@define(slots=False)
class BaseVerb:
    """Its fields are its arguments. As an action, it has `run()`."""

    supplies: Supplies = field(factory=dict, init=False, eq=False, repr=False)

    def supplied(self, supplies: Supplies) -> Self:
        """A copy that can work, since the one in the chart is shared by every machine that runs it."""
        verb = copy(self)
        verb.supplies = supplies
        return verb


@define
class BaseActivity(BaseVerb):
    """Runs while its state is active. All that it must remember goes in `progress` fields."""

    key: str = field(default="", init=False)  # `machine:state/verb`, which no other running activity has

    @property
    def queues(self) -> bool:
        """Whether its outcome waits for those of all that queue and started before it, as lines do."""
        return False

    def start(self) -> None:
        """Called on entry."""

    def resume(self) -> None:
        """Called in place of `start` on a restore. The arguments may have been edited since the snapshot."""

    def resync(self) -> None:
        """Called after a restore under edited machines, to tell them again what they may have missed."""

    def tick(self) -> str | Sequence[str] | None:
        """Do one tick's work, and return what happened."""
        return None

    def stop(self) -> None:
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
    """Marks an argument as the name of something outside the machine: `Annotated[str, Refers("line")]`.

    If the thing itself may be written in place of its name, `inline` is its class. That has an `id`, which
    becomes the argument. `first: second` stands for its first two fields, the other way round.
    """

    kind: str
    inline: type | None = None


TEXT = "text"  # the kind of an argument that the player reads


@frozen
class Reference:
    kind: str
    name: str
    location: Location
    inline: Any = None  # the thing, if it is written in place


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
        return issubclass(self.cls, BaseActivity)

    @property
    def progress_fields(self) -> list[str]:
        return [field.name for field in attrs.fields(self.cls) if field.metadata.get("progress")]


@frozen(eq=False)
class Call:
    """A verb as one place in a file uses it."""

    verb: Verb
    value: Any  # an instance of the verb's class, which holds the arguments
    location: Location
    references: tuple[Reference, ...] = ()
    guards: tuple[Any, ...] = ()  # among its arguments

    @property
    def outcomes(self) -> tuple[Event, ...]:
        return self._named(self.verb.outcomes)

    @property
    def repeating(self) -> tuple[Event, ...]:
        return self._named(self.verb.repeating)

    def _named(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        """An argument that is a list gives an event for the name of each item."""
        arguments, named = attrs.asdict(self.value, recurse=False) if events else {}, []
        for event in events:
            lists = [
                key
                for key, value in arguments.items()
                if isinstance(value, tuple) and f"{{{key}}}" in event.name
            ]
            each = [{key: item.name} for key in lists for item in arguments[key]] if lists else [{}]
            named += [Event(event.name.format_map(arguments | one), event.losable) for one in each]
        return tuple(named)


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
        """Define a verb for `entry`, `exit` and `do`. Its class has `run()`."""
        return self.activity(name)

    def activity(
        self, name: str, *, outcomes: Sequence[str | Event] = (), repeating: Sequence[str | Event] = ()
    ) -> Callable[[type[T]], type[T]]:
        """Define a verb for `while`. Its class is a `BaseActivity`; with `run()` it is an action too."""

        def register(cls: type[T]) -> type[T]:
            if name in self.verbs:
                raise ValueError(f"the verb {name} is defined twice")
            self.verbs[name] = Verb(name, cls, _events(outcomes), _events(repeating))
            return cls

        return register


def _events(events: Sequence[str | Event]) -> tuple[Event, ...]:
    return tuple(Event(event) if isinstance(event, str) else event for event in events)
