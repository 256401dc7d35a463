"""Entries of a device that each read well, and cannot be meant together."""

from collections.abc import Iterator

from fabrik.game.device.definition import Device, DeviceFault, place_in
from fabrik.game.device.ratings import fault_in_rating
from fabrik.problems import Problem


def conflicts_in(device: Device) -> Iterator[Problem]:
    found = *_of_nodes(device), *_of_ratings(device), *_of_controls(device), *_of_faults(device)
    found += (*_of_branches(device), *_of_carriers(device))
    for (section, name, key), message in found:
        yield place_in(device.locations, section, name, key).problem("bad-value", message)


Conflicts = Iterator[tuple[tuple[str, str, str], str]]  # each with its section, its name and its key


def _of_nodes(device: Device) -> Conflicts:
    """The pointer could never tell two things on one node apart."""
    uses = [("controls", name, str(each.gesture), each.node) for name, each in device.controls.items()]
    for name, part in device.parts.items():
        uses += [("parts", name, key, getattr(part, key)) for key in ("node", "damage", "probe")]
    users: dict[tuple[bool, str], str] = {}
    for section, name, key, node in (each for each in uses if each[-1]):
        if other := users.get((key == "probe", node)):
            yield (section, name, key), f"the node '{node}' is already {other}. Give each a node of its own."
        role = f"the `{key}` of '{name}'" if key in ("damage", "probe") else f"that of '{name}'"
        users.setdefault((key == "probe", node), role)


def _of_ratings(device: Device) -> Conflicts:
    for name, part in device.parts.items():
        if fault := fault_in_rating(part.gives, is_given=True):
            yield ("parts", name, "gives"), fault
        elif fault := fault_in_rating(part.rating):
            yield ("parts", name, "rating"), fault
    for name, spare in device.spares.items():
        own, needs = spare.rating, [device.parts[part].rating for part in spare.fits]
        if own is None or own in needs:
            continue
        if fault := fault_in_rating(own):
            yield ("spares", name, "rating"), fault
        for fitted, needed in zip(spare.fits, needs, strict=True):
            if needed and needed.amount and own.amount and bool(needed.unit) != bool(own.unit):
                bare, whole = (own, needed) if needed.unit else (needed, own)
                message = f"'{bare.text}' has no unit, so it cannot be compared with '{whole.text}'. Add one."
                yield ("spares", name, "rating") if bare is own else ("parts", fitted, "rating"), message


def _of_controls(device: Device) -> Conflicts:
    for name, control in device.controls.items():
        if control.gesture == "rub" and name in device.closures:
            fix = f"Give a part `through: {name}` and a fault `clogged: {name}`, or choose another gesture."
            yield ("controls", name, "rub"), f"dirt cannot be put back, as a cover or a latch must be. {fix}"
        if name in device.switches and name in (each for it in device.covers.values() for each in it):
            fix = "Take it out of `through`, or remove its `over`."
            yield ("controls", name, "over"), f"'{name}' is a cover, so it cannot be a switch too. {fix}"
        if control.comes_off and name in device.switches:
            yield ("controls", name, "comes_off"), "a switch stays on the device. Remove `comes_off`."


def _of_branches(device: Device) -> Conflicts:
    for name, branches in device.branches.items():
        if not branches:
            yield (
                ("parts", name, "shares"),
                f"nothing is fed `from` '{name}'. Feed a part, or remove `shares`.",
            )
        for branch in branches:
            for valve in (each for each, stop in branch.through if each in device.valves and not stop):
                message = f"'{valve}' is a branch's valve, so its first stop shuts it. Name a later stop."
                yield ("parts", branch.name, "through"), message


def _of_carriers(device: Device) -> Conflicts:
    for control, name in device.carriers.items():
        if name not in device.removable:
            yield ("parts", name, "carries"), f"no spare fits '{name}'. Add one, or remove `carries`."
        elif control not in device.adjustments or control in device.held_by:
            fix = f"Name only adjustments and dirt that hold nothing, as in `through: {{{control}: STOP}}`."
            yield ("parts", name, "carries"), f"the device needs '{control}' with a spare too. {fix}"


def _of_faults(device: Device) -> Conflicts:
    for fault in device.faults.values():
        if name := _changed_twice(fault):
            message = f"'{fault.name}' does two things to '{name}'. Make a fault of each."
            yield ("faults", fault.name, ""), message
        for name in (name for name, _ in fault.positions if name in device.switches):
            message = (
                f"'{name}' is a switch, which the player turns on anyway. To make it an adjustment, "
                f"name its right stop where the flow passes it, as in `through: {{{name}: STOP}}`."
            )
            yield ("faults", fault.name, "misadjusted"), message


def _changed_twice(fault: DeviceFault) -> str:
    changed = [*(name for name, _ in (*fault.positions, *fault.wrong)), *dict.fromkeys(fault.killed)]
    return next((name for name in changed if changed.count(name) > 1), "")
