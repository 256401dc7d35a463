"""The activities that a machine has running."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Any

from attrs import Factory, define, frozen

from fabrik.charts.chart import State
from fabrik.charts.verbs import BaseActivity, Call, Supplies


def activity_keys(machine: str, path: str, verbs: Iterable[str]) -> Iterator[str]:
    """For one state's activities, in their order."""
    seen: Counter[str] = Counter()
    for verb in verbs:
        seen[verb] += 1
        yield f"{machine}:{path}/{verb}{f'#{seen[verb]}' if seen[verb] > 1 else ''}"


def keyed_activities(machine: str, state: State) -> dict[str, Call]:
    keys = activity_keys(machine, state.path, (call.verb.name for call in state.activities))
    return dict(zip(keys, state.activities, strict=True))


@frozen
class SavedActivity:
    spent: bool
    progress: dict[str, Any]


@define(eq=False)
class Running:
    state: State
    call: Call
    activity: BaseActivity
    outcomes: frozenset[str]
    repeating: frozenset[str]
    spent: bool = False
    stopped: bool = False

    def checked(self, result: str | Iterable[str]) -> list[str]:
        """The events that a tick returned."""
        events = [result] if isinstance(result, str) else list(result)
        for event in events:
            if self.spent or not (event in self.outcomes or self._repeats(event)):
                raise ValueError(
                    f"`{self.call.verb.name}` caused {event}, which its definition does not allow"
                )
            self.spent = event in self.outcomes
        return events

    def _repeats(self, event: str) -> bool:
        return any(
            event.startswith(name[:-1]) if name.endswith(".*") else event == name for name in self.repeating
        )

    def saved(self) -> SavedActivity:
        fields = self.call.verb.progress_fields
        return SavedActivity(self.spent, {name: copy(getattr(self.activity, name)) for name in fields})

    def restore(self, saved: SavedActivity) -> None:
        self.spent = saved.spent
        for name in self.call.verb.progress_fields:
            if type(saved.progress.get(name)) is type(getattr(self.activity, name)):
                setattr(self.activity, name, copy(saved.progress[name]))


@define
class Activities:
    machine: str
    supplies: Supplies | None
    only: tuple[type, ...]  # the kinds of verb that are started
    running: list[Running] = Factory(list)  # in document order; replaced, never changed in place
    ticking: list[Running] = Factory(list)  # those that have a `tick` of their own
    on_change: Callable[[], None] = lambda: None

    def of(self, kind: type) -> list[Running]:
        return [each for each in self.running if isinstance(each.activity, kind)]

    def start(self, state: State, saved: dict[str, SavedActivity]) -> None:
        """Start a state's activities, or let those in `saved` go on from where they were."""
        for running in self._made_for(state) if self.supplies is not None else ():
            self._keep(sorted([*self.running, running], key=lambda each: each.state.order))
            if running.activity.key in saved:
                running.restore(saved[running.activity.key])
                running.activity.resume()
            else:
                running.activity.start()

    def stop(self, state: State) -> None:
        for running in reversed([each for each in self.running if each.state is state]):
            running.stopped = True
            running.activity.stop()
            self._keep([each for each in self.running if each is not running])

    def _keep(self, running: list[Running]) -> None:
        self.running = running
        self.ticking = [each for each in running if type(each.activity).tick is not BaseActivity.tick]
        self.on_change()

    def _made_for(self, state: State) -> Iterator[Running]:
        for key, call in keyed_activities(self.machine, state).items():
            if not issubclass(call.verb.cls, self.only):
                continue
            activity = call.value.supplied(self.supplies)
            activity.key = key
            outcomes, repeating = (
                frozenset(e.name for e in events) for events in (call.outcomes, call.repeating)
            )
            yield Running(state, call, activity, outcomes, repeating)
