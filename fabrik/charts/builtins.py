"""The actions of the language itself. A machine carries them out on its own queues and vars."""

from typing import Annotated

from attrs import frozen

from fabrik.charts.arguments import EventName, Seconds
from fabrik.charts.verbs import Refers, Vocabulary
from fabrik.charts.yaml.nodes import Value

BUILTINS = Vocabulary()


@BUILTINS.action("raise")
@frozen
class Raise:
    """Queue an event ahead of any outside event."""

    event: EventName


@BUILTINS.action("send")
@frozen
class Send:
    """Queue an outside event, now or `after` some seconds. Leaving the state does not cancel it."""

    event: EventName
    after: Seconds = 0.0


@BUILTINS.action("set")
@frozen
class Set:
    """Set vars or facts to literal values."""

    values: dict[Annotated[str, Refers("var")], Value]


@BUILTINS.action("add")
@frozen
class Add:
    """Add whole numbers, which may be negative, to counters. A counter stops at its ends."""

    amounts: dict[Annotated[str, Refers("var")], int]


@BUILTINS.action("log")
@frozen
class Log:
    """Write to the trace."""

    text: str
