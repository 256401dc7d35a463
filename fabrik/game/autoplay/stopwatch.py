"""How a run's time is spent, and what the player's hands do in it. No rule reads it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from fabrik.game.autoplay.handiwork import loose_parts
from fabrik.game.autoplay.planner import Task
from fabrik.game.device_state import BUTTONS
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager

WORKING, TALKING, TRAVELLING, WATCHING = KINDS = "working", "talking", "travelling", "watching"
SAVED_AS = "stopwatch"  # beside a snapshot's own keys


class Stopwatch:
    """It counts each tick of a game once, those of a skipped cinematic too."""

    def __init__(self, game: GameManager, next_task: Callable[[], Task | None]) -> None:
        """It goes on from the counts in the game's save. Earlier ticks with none count as travelling."""
        self._game, self._next_task = game, next_task
        saved = game.snapshot().get(SAVED_AS)
        self._ticks, self._gestures = _counts(saved, "ticks"), _counts(saved, "gestures")
        if self._ticks.total() > game.world.tick or not self._ticks.keys() <= set(KINDS):
            self._ticks, self._gestures = Counter(), Counter()
        self._ticks[TRAVELLING] += game.world.tick - self._ticks.total()
        game.after_each_tick.append(self._count)

    def saved(self) -> dict[str, Any]:
        return {SAVED_AS: {"ticks": dict(self._ticks), "gestures": dict(self._gestures)}}

    def report(self) -> dict[str, Any]:
        seconds = {kind: self._ticks[kind] / TICKS_PER_SECOND for kind in KINDS}
        return {"seconds": seconds, "gestures": dict(sorted(self._gestures.items()))}

    def _count(self) -> None:
        self._ticks[self._kind()] += 1
        for gesture in self._game.gestures:
            self._gestures[gesture] += 1

    def _kind(self) -> str:
        if self._game.world.shots:
            return WATCHING
        sight = self._game.plain_sight
        if sight.choice or sight.listening:
            return TALKING
        if (close_up := sight.close_up) and close_up.active:
            if not close_up.hotspots:
                return WATCHING
            return WORKING if any(each.id.kind not in BUTTONS for each in close_up.hotspots) else TRAVELLING
        if sight.control:
            return WORKING
        if sight.aim.all_held or any(sight.aim.within_reach(each.spot) for each in loose_parts(sight)):
            return WORKING
        if sight.led and not sight.riding:
            return WATCHING
        task = self._next_task()
        return WATCHING if task and (task.early or task.move.by == "time") else TRAVELLING


def _counts(saved: object, key: str) -> Counter[str]:
    """A save may have been edited by hand."""
    counts = saved.get(key) if isinstance(saved, dict) else None
    is_sound = isinstance(counts, dict) and all(type(it) is int and 0 <= it < 2**40 for it in counts.values())
    return Counter(counts if is_sound else None)


def summed(reports: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    seconds, gestures = dict.fromkeys(KINDS, 0.0), Counter[str]()
    for report in reports:
        seconds = {kind: total + report["seconds"][kind] for kind, total in seconds.items()}
        gestures.update(report["gestures"])
    return {"seconds": seconds, "gestures": dict(sorted(gestures.items()))}


def in_words(report: Mapping[str, Any], runs: int = 1) -> str:
    """Of several runs, the mean."""
    seconds = ", ".join(f"{total / runs:.0f} s {kind}" for kind, total in report["seconds"].items())
    gestures = ", ".join(f"{round(total / runs, 1):g} {kind}" for kind, total in report["gestures"].items())
    return f"{seconds}. Gestures: {gestures or 'none'}."
