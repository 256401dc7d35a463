"""Where a repair's parts begin, and which of them can stay where a save has them."""

import random

from fabrik.game.repair.bench import Bench
from fabrik.game.world import Part, Repair, Seat


def fresh_repair(bench: Bench, tick: int, seed: int) -> Repair:
    """Everything broken and in place, with the spares shuffled in the case."""
    spares = [name for name, kind in bench.parts.items() if not kind.broken]
    random.Random(f"{seed} {bench.placement.name}").shuffle(spares)
    seats = {name: Seat("slot", slot) for name, slot in zip(spares, bench.slots, strict=False)}
    return Repair(
        began=tick, parts={name: Part(seats.get(name, Seat("socket", name))) for name in bench.parts}
    )


def fitted_repair(bench: Bench, saved: Repair | None, seed: int) -> Repair:
    """A saved repair. A part that is new, or can no longer be where it was, goes where it would begin."""
    fresh = fresh_repair(bench, 0, seed)
    if saved is None:
        return fresh
    scanned = any(part.marked for part in saved.parts.values())
    saved.parts = {name: part for name, part in saved.parts.items() if _can_stay(bench, name, part)}
    for name in (name for name in bench.parts if name not in saved.parts):  # the broken come first
        part, broken = fresh.parts[name], bench.parts[name].broken
        if any(other.seat == part.seat for other in saved.parts.values()):
            part.seat = free_slots(bench, saved)[0]
        part.marked, saved.parts[name] = broken and scanned, part
    saved.parts = {name: saved.parts[name] for name in bench.parts}
    return saved


def _can_stay(bench: Bench, name: str, part: Part) -> bool:
    if name not in bench.parts:
        return False
    slots = {Seat("slot", slot) for slot in bench.slots}
    sockets = {Seat("socket", other) for other in bench.broken}
    own = sockets & {Seat("socket", bench.parts[name].fits)}
    return part.seat in {None, *slots, *own} and part.landing in {None, *slots, *sockets}


def free_slots(bench: Bench, repair: Repair) -> list[Seat]:
    taken = [part.seat for part in repair.parts.values()]
    return [seat for name in bench.slots if (seat := Seat("slot", name)) not in taken]
