"""The proof that a fault is fair: it shows, it can be told from every other, and it can be mended."""

from collections.abc import Iterator
from itertools import chain

from fabrik.content.caches import content_cache
from fabrik.game.device.clues import Knowledge, done, supposing
from fabrik.game.device.definition import Deal, Device, DeviceFault
from fabrik.game.device.diagnosis import next_deed
from fabrik.game.device.flow import defects, settled, suitability, suits, works
from fabrik.game.device.procedure import procedure, settings
from fabrik.game.device.setup import Deed, after, dealt, hindrance, is_closed, is_switched_on, stop_of
from fabrik.game.device_state import Setup
from fabrik.problems import Problem

_MOST_DEEDS = 400

Reasons = Iterator[tuple[object, str]]  # each after its cause, which several faults may share


def problems_of_device(device: Device, deals: list[Deal]) -> list[Problem]:
    """For each of its faults alone, and for the `deals` of its missions."""
    return list(_proven(device, tuple(deals)))


@content_cache(64)
def _proven(device: Device, deals: tuple[Deal, ...]) -> tuple[Problem, ...]:
    return tuple(_problems(device, deals))


def _problems(device: Device, deals: tuple[Deal, ...]) -> Iterator[Problem]:
    if broken := list(_with_nothing_wrong(device)) or list(_out_of_reach(device)):
        yield from broken
        return
    among = tuple(dict.fromkeys([*((name,) for name in device.faults), *deals]))
    unfair = [(deal, *found) for deal in among for found in _plain_faults(device, deal)]
    played = ((deal, *found) for deal in among for found in _played(device, deal, among))
    told = set[object]()
    for deal, cause, why in unfair or played:
        if cause not in told:  # since one slip makes many faults unfair
            told.add(cause)
            yield device.locations[f"faults.{deal[0]}"].problem("unfair-fault", why)


def why_unfair(device: Device, deal: Deal, deals: list[Deal]) -> str:
    """Of one deal, even if another is unfair for the same cause. It is empty if the deal is fair."""
    if broken := next(chain(_with_nothing_wrong(device), _out_of_reach(device)), None):
        return broken.remark
    among = tuple(dict.fromkeys([*((name,) for name in device.faults), *deals, deal]))
    return next((why for _, why in chain(_plain_faults(device, deal), _played(device, deal, among))), "")


def _titled(deal: Deal) -> str:
    return " with ".join(f"'{name}'" for name in deal)


def _with_nothing_wrong(device: Device) -> Iterator[Problem]:
    setup, parts = dealt(device, ()), device.locations["parts"]
    if not any(part.working for part in device.parts.values()):
        fix = "Give the last part of its flow a `working`, such as {glow: lamp}."
        yield parts.problem("unfair-fault", f"nothing shows whether this device works. {fix}")
    for name in (name for name in device.controls if name in device.adjustments or name in device.closures):
        if stop_of(device, setup, name) != device.adjustments.get(name, 0):
            message = f"'{name}' starts out of place, whatever the fault. Remove its `starts`."
            yield device.locations[f"controls.{name}"].problem("unfair-fault", message)
        elif device.controls[name].springs:
            message = f"'{name}' never stays where it is needed. Remove its `springs`."
            yield device.locations[f"controls.{name}"].problem("unfair-fault", message)
    for name in (*device.controls, *device.removable):
        there_and_back = (
            [Deed("set", name, stop) for stop in (device.controls[name].free, 0)]
            if name in device.controls
            else [Deed("remove", name), Deed("fit", name)]
        )
        finish = settings(device, device.adjustments | dict.fromkeys(device.closures, 0) | device.switches)
        found = procedure(device, setup, [*there_and_back, *finish])
        if not (found and is_closed(device, found[1]) and works(device, found[1])):
            place = device.locations.get(f"parts.{name}") or device.locations[f"controls.{name}"]
            message = (
                f"once '{name}' has been moved, there is no way to close the device and switch it on. "
                "Remove a `held_by` or an `over` that makes two controls wait for each other."
            )
            yield place.problem("soft-lock", message)
            return


def _out_of_reach(device: Device) -> Iterator[Problem]:
    """The player first tries a device with its switches alone."""
    for name, stop in device.trial.items():
        found = procedure(device, dealt(device, ()), [Deed("set", name, stop)])
        others = [deed.name for deed in found[0] if deed.name not in device.switches] if found else []
        if others:
            message = (
                f"the player begins by trying the switch '{name}', but '{others[-1]}' is in its way. "
                "Take the switch out of that `over`, or remove that `held_by`."
            )
            yield device.locations[f"controls.{name}"].problem("soft-lock", message)


def _plain_faults(device: Device, deal: Deal) -> Reasons:
    """Those that can be seen without playing."""
    yield from list(_unmendable(device, deal)) or _hidden(device, deal)
    fault = device.faults[deal[0]]
    twin = next(it for it in device.faults.values() if _effects(it) == _effects(fault))
    if twin is not fault:
        why = (
            f"'{fault.name}' and '{twin.name}' look alike, since they do the same. Change one, or remove it."
        )
        yield fault, why


def _effects(fault: DeviceFault) -> list[set[object]]:
    return [set(each) for each in (fault.dead, fault.positions, fault.wrong, fault.blows, fault.stalls)]


def _unmendable(device: Device, deal: Deal) -> Reasons:
    for fault in map(device.faults.__getitem__, deal):
        for name in (*fault.killed, *(part for part, _ in fault.wrong)):
            if not any(suits(device, name, spare.name) for spare in device.spares_for(name)):
                rating = device.parts[name].rating
                spare = f"{{fits: {name}{f', rating: {rating.text}' if rating else ''}}}"
                fix = f"Under `spares`, add one such as `new_{name}: {spare}`."
                yield (
                    name,
                    f"the case holds nothing that mends '{name}', so '{fault.name}' cannot be mended. {fix}",
                )
        for name, _ in fault.positions:
            if name not in device.adjustments:
                control = device.controls[name]
                need = name if control.gesture in ("plug", "rub") else f"{{{name}: ITS RIGHT STOP}}"
                fix = f"Give one `through: {need}`."
                yield name, f"'{fault.name}' shows no symptom, since no part needs '{name}'. {fix}"


def _hidden(device: Device, deal: Deal) -> Reasons:
    setup, fault = dealt(device, deal), device.faults[deal[0]]
    for deed in settings(device, device.switches):
        setup = after(device, setup, deed)
    if not works(device, setup):
        return
    fixes = [
        *(
            f"'{spare}' is good enough for '{part}', so rate it well below that part's `rating`."
            for part, spare in fault.wrong
            if suitability(device.parts[part], device.spares[spare].rating) >= 0.9
        ),
        *(
            f"'{device.controls[name].stops[stop]}' is the right stop of '{name}', so name another."
            for name, stop in fault.positions
            if device.adjustments[name] == stop
        ),
        "Have it break something on the way to a part that has a `working`.",
    ]
    yield deal, f"{_titled(deal)} shows no symptom: the device works with it. {fixes[0]}"


def _played(device: Device, deal: Deal, among: tuple[Deal, ...]) -> Reasons:
    """What a part carries can be mended, or replaced with that part, so each way is played."""
    yield from _played_after([], device, deal, among)
    for part in dict.fromkeys(device.carriers.values()):
        for spare in (each.name for each in device.spares_for(part) if suits(device, part, each.name)):
            if found := procedure(device, dealt(device, deal), [Deed("fit", part, spare=spare)]):
                yield from _played_after(found[0], device, deal, among)


def _played_after(deeds: list[Deed], device: Device, deal: Deal, among: tuple[Deal, ...]) -> Reasons:
    """By a player who takes every reading and every look that could help, and never has to guess."""
    truth = dealt(device, deal)
    known = Knowledge.at_first(device, among).noting(truth, "symptoms")
    for deed in deeds:
        known, truth = done(known, truth, deed)
    seen = set[tuple[Knowledge, Setup]]()
    while (known, truth) not in seen and len(seen) < _MOST_DEEDS:
        seen.add((known, truth))
        if _is_fixed(device, truth):
            return
        step = next_deed(known)
        if step and step.purpose == "guess":
            yield _look_alikes(known, deal, step.subject)
            return
        if not step or hindrance(
            device, truth, step.deed.name, touching=step.deed.kind not in ("look", "probe")
        ):
            break
        known, truth = done(known, truth, step.deed)
        for name in (name for name in device.switches if device.controls[name].springs):
            if (
                not _is_fixed(device, truth)
                and stop_of(device, truth, name)
                and is_switched_on(device, truth)
            ):
                known, truth = done(known, truth, Deed("set", name, 0))
    left = ", ".join(f"'{name}'" for name in defects(device, truth)) or "what was opened"
    fix = "Look at what holds or covers it, which the flow must not need in another place."
    yield "in the way", f"no order of deeds mends {_titled(deal)}: {left} cannot be put right. {fix}"


def _is_fixed(device: Device, setup: Setup) -> bool:
    return (
        is_closed(device, setup) and is_switched_on(device, setup) and works(device, settled(device, setup))
    )


def _look_alikes(known: Knowledge, deal: Deal, guessed: str) -> tuple[object, str]:
    device = known.device
    wrong = {each: defects(device, supposing(device, each, known.shown)) for each in known.suspects}
    other = min((each for each in wrong if each != deal), key=lambda it: len({*wrong[it]} & {*wrong[deal]}))
    apart = [name for name in device.parts if (name in wrong[deal]) != (name in wrong[other])] or [guessed]
    unprobed = [name for name in apart if name in device.parts and not device.parts[name].probe]
    fix = f"Give '{unprobed[0]}' a `probe`" if unprobed else "Put a part with a `probe` between them"
    return frozenset((deal, other)), (
        f"{_titled(deal)} and {_titled(other)} look alike: nothing that the player can see or measure tells "
        f"them apart. {fix}, or remove one of the two."
    )
