"""What a designer may have meant, where a state waits for an event that does not come."""

from collections.abc import Iterator, Sequence

from fabrik.charts.chart import State
from fabrik.charts.event_index import matches
from fabrik.game.proof.causes import Causes
from fabrik.game.proof.model import GameMove
from fabrik.game.verb_registry import VERBS
from fabrik.problems import nearest

_ALIKE = 0.8


def untaken(causes: Causes, states: Sequence[State]) -> Iterator[GameMove]:
    """What the activities of some states are sure to cause, and nothing in them takes. The last first."""
    keys = [keys for state in states for keys, _ in state.on]
    for state in states:
        for move in reversed(causes.model.moves):
            is_own = move.state is state and move.call and move.events and move.by != "chance"
            if is_own and not any(matches(each, event) for each in keys for event in move.events):
                yield move


def meant_by(key: str, events: Sequence[str]) -> str:
    """A sentence that offers one of some events, if the key is that or its first words, misspelt."""
    length = key.count(".") + 1
    starts = [".".join(event.split(".")[:length]) for event in events]
    return nearest(key, starts, _ALIKE) or nearest(key, events, _ALIKE)


def verbs_causing(key: str) -> list[str]:
    """Those whose own words it has. Any name can be a prompt's."""

    def may_be(event: str) -> bool:
        own = event.partition("{")[0].removesuffix("*").rstrip(".")
        return bool(own) and (matches((key,), own) or (own != event and matches((own,), key)))

    verbs = VERBS.verbs.values()
    return [
        verb.name for verb in verbs if any(may_be(each.name) for each in (*verb.outcomes, *verb.repeating))
    ]
