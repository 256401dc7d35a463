"""What a machine has scheduled on the game clock: its states' timers, and events sent for later."""

from attrs import Factory, define, frozen

from fabrik.charts.chart import State


@frozen
class Timer:
    state: State
    delay: int


@define
class Schedule:
    now: int = 0  # in flicks
    entries: list[tuple[int, Timer | str]] = Factory(list)  # by due time, then in the order of adding

    def add(self, delay: int, what: Timer | str) -> None:
        self.entries.append((self.now + delay, what))
        self.entries.sort(key=lambda entry: entry[0])

    def cancel(self, state: State) -> None:
        self.entries = [
            (due, what) for due, what in self.entries if isinstance(what, str) or what.state is not state
        ]

    def restart_timers(self) -> None:
        entries = (
            (due if isinstance(what, str) else self.now + what.delay, what) for due, what in self.entries
        )
        self.entries = sorted(entries, key=lambda entry: entry[0])

    def pop(self) -> Timer | str:
        """Move the clock to the next thing due, and return it."""
        self.now, what = self.entries.pop(0)
        return what
