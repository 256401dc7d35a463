"""Dealing the faults of several devices without end: harder as it goes on, and none twice in a round."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from attrs import evolve, frozen

from fabrik.game.device.definition import Deal, Device
from fabrik.game.device_state import QueueState

LEVELS = "plain", "subtle", "double"


@frozen
class Puzzle:
    """One device, with one deal of its faults."""

    device: str
    faults: Deal
    level: int  # of `LEVELS`

    @property
    def name(self) -> str:
        return f"{self.device}: {', '.join(self.faults)}"


def puzzles_of(device: Device, deals: tuple[Deal, ...]) -> list[Puzzle]:
    """With no `deals`, each fault alone, and each two that have no part or control in common."""
    touched = {name: {*fault.own, *fault.killed} for name, fault in device.faults.items()}
    pairs = (pair for pair in combinations(touched, 2) if touched[pair[0]].isdisjoint(touched[pair[1]]))
    every = deals or (*((name,) for name in device.faults), *(pairs if device.at_once > 1 else ()))
    in_order = dict.fromkeys(tuple(name for name in device.faults if name in deal) for deal in every)
    return [Puzzle(device.name, deal, _level(device, deal)) for deal in in_order]


def _level(device: Device, deal: Deal) -> int:
    """A fault is plain if one thing is dead, unplugged or dirty, and that harms nothing else."""
    if len(deal) > 1:
        return 2
    fault = device.faults[deal[0]]
    moved = ((device.controls[name], stop) for name, stop in fault.positions)
    looks_right = any(it.gesture != "rub" and (it.gesture, stop) != ("plug", it.free) for it, stop in moved)
    return int(looks_right or bool(fault.wrong or fault.blows or fault.stalls) or len(fault.own) > 1)


@frozen
class Dealer:
    puzzles: tuple[Puzzle, ...]
    harder_after: tuple[int, ...]  # the numbers dealt at which the next of `LEVELS` begins

    def deal(self, queue: QueueState, seed: int) -> Puzzle:
        """Take the next, and note that in the `queue`."""
        dealt = set(queue.dealt)
        if not (left := [each for each in self.puzzles if each.name not in dealt]):
            queue.dealt, left = [], list(self.puzzles)
        counts, level = Counter(it.device for it in left), sum(queue.taken >= n for n in self.harder_after)
        met = {each.device for each in self.puzzles if each.name in dealt}

        def rank(puzzle: Puzzle) -> tuple[bool, int, bool]:
            # A device that has most of what is left must take every other turn, or it would come twice.
            can_wait = 2 * counts[puzzle.device] <= len(left)
            return can_wait, abs(puzzle.level - min(level, len(LEVELS) - 1)), puzzle.device in met

        others = ([it for it in among if it.device != queue.device] for among in (left, self.puzzles))
        choices = next(filter(None, others), left)
        best = min(map(rank, choices))
        puzzle = random.Random(f"{seed} {queue.taken}").choice([it for it in choices if rank(it) == best])
        queue.device, queue.taken = puzzle.device, queue.taken + 1
        queue.dealt = list(dict.fromkeys([*queue.dealt, puzzle.name]))
        return puzzle

    def to_come(self, queue: QueueState, seed: int) -> Iterator[Puzzle]:
        """It has no end, and leaves the `queue` as it is."""
        queue = evolve(queue)
        while True:
            yield self.deal(queue, seed)
