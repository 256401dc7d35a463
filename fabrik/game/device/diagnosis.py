"""The best thing to do next, going only by what the player knows."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from attrs import evolve, frozen

from fabrik.game.device.clues import Knowledge, result_of, supposing
from fabrik.game.device.definition import Deal, Device
from fabrik.game.device.flow import causes, defects, flow_of, settled, suits, was_killed
from fabrik.game.device.procedure import procedure, settings
from fabrik.game.device.setup import Deed, after, closed_up, in_socket, is_there, stop_of
from fabrik.game.device_state import EMPTY, OWN, ClueKind, Setup

_ANOTHER = 0.25  # how much less likely each further fault makes a suspect
_QUICK = 2  # deeds, for a reading that only makes sure
_EFFORT = 0.35  # of each deed that a test takes, beside its own


@frozen
class NextDeed:
    deed: Deed
    purpose: Literal["mend", "guess", "measure", "look", "try", "shut", "cut_off", "finish"]
    subject: str = ""  # what is to be mended, measured or looked at


@frozen
class _Trial:
    worth: float
    deeds: int
    first: NextDeed


@lru_cache(maxsize=64)
def next_deed(known: Knowledge) -> NextDeed | None:
    """Mend what is surely wrong, or else find out more, or else try the likeliest. None at the end."""
    device, suspects = known.device, known.suspects or ((),)
    wrong = _wrong_with(device, suspects, closed_up(device, known.shown))
    likeliest = min(suspects, key=lambda deal: (len(deal), len(wrong[deal])))
    sure = (name for name in wrong[likeliest] if all(name in each for each in wrong.values()))
    name = next((name for name in sure if not _is_doomed(known, name)), "")
    if name in device.valves and not set(wrong[likeliest]).issubset(device.valves):
        name = ""  # valves are balanced last, since until then they serve to find the leak
    if check := _checking(known, name):
        return check
    if name:
        return _mending(known, name, "mend")
    trials = list(_trials(known)) if len(suspects) > 1 else []
    whole = sum(_weight(deal) for deal in suspects if not wrong[deal]) / sum(map(_weight, suspects))
    if whole >= 0.5:
        trials = [each for each in trials if each.deeds <= 1]
    if trials:
        return max(trials, key=lambda each: each.worth).first
    if whole < 0.5 and wrong[likeliest]:
        return _mending(known, wrong[likeliest][0], "guess")
    return finishing(known)


@lru_cache(maxsize=16)
def finishing(known: Knowledge) -> NextDeed | None:
    """The next deed that puts it together, closes it up and switches it on."""
    device, setup = known.device, _as_expected(known)
    empty = [name for name in device.removable if in_socket(device, setup, name) == EMPTY]
    wanted = _adjustments(known) | dict.fromkeys(device.closures, 0) | device.switches
    aims = [*(_fitting(known, name) for name in empty), *settings(device, wanted)]
    if not ((found := procedure(device, setup, aims)) and found[0]):
        return None
    return NextDeed(found[0][0], "finish", next(each.name for each in found[0] if each in aims))


def switching_on(known: Knowledge) -> NextDeed | None:
    """The next deed of trying it. One that is found running is switched off instead."""
    found = procedure(known.device, _as_expected(known), settings(known.device, known.device.trial))
    return NextDeed(found[0][0], "try") if found and found[0] else None


@lru_cache(maxsize=256)
def _wrong_with(device: Device, suspects: tuple[Deal, ...], shown: Setup) -> dict[Deal, list[str]]:
    return {deal: _to_mend(device, supposing(device, deal, shown)) for deal in suspects}


def _to_mend(device: Device, setup: Setup) -> list[str]:
    """A plug that holds a part comes last, since it must be out to change that part."""
    return sorted(defects(device, setup), key=lambda name: (name in device.valves, name in device.held_by))


def _is_doomed(known: Knowledge, part: str) -> bool:
    """Whichever suspect is right, a new one would blow, so the cause must be found first."""
    device, shown = known.device, closed_up(known.device, known.shown)
    remaining = (causes(device, supposing(device, deal, shown)) for deal in known.suspects or ((),))
    return all(any(part in fault.blows for fault in faults) for faults in remaining)


def _weight(deal: Deal) -> float:
    return _ANOTHER ** len(deal)


def _as_expected(known: Knowledge) -> Setup:
    return supposing(known.device, (), known.shown)


def _adjustments(known: Knowledge) -> dict[str, int]:
    device, setup = known.device, _as_expected(known)
    seen = (name for name in device.adjustments if not known.is_unseen(name))
    return {name: device.adjustments[name] for name in seen if is_there(device, setup, name)}


def _fitting(known: Knowledge, part: str) -> Deed:
    """Its own part goes back if that is known to be sound. Otherwise, the first spare that will do."""
    device = known.device
    firsts = [supposing(device, deal, Knowledge.at_first(device).shown) for deal in known.suspects]
    is_sound = all(in_socket(device, it, part) == OWN and not was_killed(device, it, part) for it in firsts)
    right = (spare.name for spare in device.spares_for(part) if suits(device, part, spare.name))
    return Deed("fit", part, spare=OWN if is_sound else next(right, OWN))


def _checking(known: Knowledge, sure: str) -> NextDeed | None:
    """A player has no list of faults to tick off, so reads a part before swapping it, and its spare after."""
    device, setup = known.device, _as_expected(known)
    plugs = (name for name in device.adjustments if device.controls[name].gesture == "plug")
    is_apart = EMPTY in setup.sockets or any(stop_of(device, setup, name) for name in plugs)
    if is_apart or setup.blown or known.among or any(clue.kind == "named" for clue in known.clues):
        return None
    new = [name for name in device.removable if in_socket(device, setup, name) != OWN]
    hidden = sure in device.parts or (bool(sure) and known.is_unseen(sure))
    blamed = [it.name for it in device.parts.values() if hidden and sure in (it.name, *dict(it.through))]
    for name in (name for name in (*new, *blamed) if device.parts[name].probe and not known.has_read(name)):
        for aims in _ways_to_read(device, name):
            found = procedure(device, setup, aims)
            deeds = [deed for deed in found[0] if deed.kind != "look"] if found else []
            is_worth_it = len(deeds) <= _QUICK or (name in blamed and bool(device.covers.get(name)))
            if found and is_worth_it and flow_of(device, _with_sound_parts(device, found[1])).levels[name]:
                return NextDeed(deeds[0], "measure", name)
    return None


def _with_sound_parts(device: Device, setup: Setup) -> Setup:
    return evolve(setup, sockets=(OWN,) * len(device.parts))


@lru_cache(maxsize=256)
def _ways_to_read(device: Device, part: str) -> list[list[Deed]]:
    """With the isolator as it is, and then with it on."""
    steady = {name: stop for name, stop in device.switches.items() if not device.controls[name].springs}
    opening = [Deed("look", part)] * bool(device.covers.get(part))
    others = {name: stop for name, stop in steady.items() if name != device.isolator}
    return [[*opening, *settings(device, wanted), Deed("probe", part)] for wanted in (others, steady)]


def _mending(known: Knowledge, name: str, purpose: Literal["mend", "guess"]) -> NextDeed | None:
    device = known.device
    if known.is_unseen(name):
        aim = Deed("look", name)
    else:
        aim = (
            Deed("set", name, device.adjustments[name]) if name in device.controls else _fitting(known, name)
        )
    running = dict.fromkeys(device.closures, 0) | device.switches if name in device.valves else {}
    found = procedure(device, _as_expected(known), [*settings(device, running), aim])
    return NextDeed(found[0][0], purpose, name) if found and found[0] else None


def _trials(known: Knowledge) -> Iterator[_Trial]:
    """Each way to find something out: a reading, a look, switching it on, or cutting off a part of it."""
    device = known.device
    yield from _trial(known, settings(device, device.switches), "symptoms", "")
    for name in (name for name, part in device.parts.items() if part.probe):
        for aims in _ways_to_read(device, name):
            yield from _trial(known, aims, "reading", name)
    for name in filter(known.is_unseen, device.doubtful):
        yield from _trial(known, [Deed("look", name)], "look", name)
    yield from _shutting(known)
    yield from _cutting_off(known)


def _cutting_off(known: Knowledge) -> Iterator[_Trial]:
    """Each switch, since a part strains no more once the flow is kept from the cause."""
    device = known.device
    for name in device.switches if any(part.straining for part in device.parts.values()) else ():
        cut = Deed("set", name, 0)
        for trial in _trial(known, [*settings(device, device.switches), cut], "symptoms", ""):
            is_next = trial.first.deed == cut
            yield evolve(trial, first=NextDeed(cut, "cut_off", name)) if is_next else trial


def _shutting(known: Knowledge) -> Iterator[_Trial]:
    """Each valve, with the gauge put on first, since a leak that stops makes it leap."""
    device = known.device
    unread = (name for name in device.branches if device.parts[name].probe and not known.has_read(name))
    ready = [*settings(device, device.switches), *(Deed("probe", name) for name in unread)]
    for name in device.valves:
        for trial in _trial(known, [*ready, Deed("set", name, 0)], "symptoms", ""):
            deed = trial.first.deed
            first = (
                NextDeed(deed, "measure", deed.name) if deed.kind == "probe" else NextDeed(deed, "shut", name)
            )
            yield evolve(trial, first=first)


def _trial(known: Knowledge, aims: list[Deed], kind: ClueKind, subject: str) -> Iterator[_Trial]:
    device = known.device
    deeds, shown = _preparing(device, known.shown, tuple(aims), kind)
    if deeds and (news := _news(device, known.suspects, shown, kind, subject)) is not None:
        purpose: Literal["measure", "look", "try"] = (
            "measure" if kind == "reading" else "look" if kind == "look" else "try"
        )
        yield _Trial(news / (1 + _EFFORT * len(deeds)), len(deeds), NextDeed(deeds[0], purpose, subject))


@lru_cache(maxsize=1024)
def _preparing(
    device: Device, shown: Setup, aims: tuple[Deed, ...], kind: ClueKind
) -> tuple[list[Deed], Setup]:
    """The deeds of a test, and how they leave the device. There are none if there is no way."""
    found = procedure(device, supposing(device, (), shown), aims)
    deeds = [deed for deed in found[0] if deed.kind != "look" or kind == "look"] if found else []
    for deed in deeds:
        shown = after(device, shown, deed)
    return deeds, closed_up(device, shown)


@lru_cache(maxsize=1024)
def _news(
    device: Device, suspects: tuple[Deal, ...], shown: Setup, kind: ClueKind, subject: str
) -> float | None:
    """The bits that a test is expected to tell. None if every suspect would answer it alike."""
    results: dict[str, float] = defaultdict(float)
    for deal in suspects:
        setup = settled(device, supposing(device, deal, shown))
        results[result_of(device, setup, kind, subject)] += _weight(deal)
    shares = [each / sum(results.values()) for each in results.values()]
    return round(-sum(share * math.log2(share) for share in shares), 6) if len(results) > 1 else None
