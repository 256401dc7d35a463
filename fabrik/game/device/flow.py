"""What flows through a device. Every symptom and every reading comes from here, and none from a fault's name.

A level is a share of what a part passes on when all is well. Below 0, the flow runs backwards.
"""

from functools import lru_cache
from typing import Literal

from attrs import evolve, frozen

from fabrik.game.device.definition import Device, DeviceFault, DevicePart, Quantity, Symptom
from fabrik.game.device.setup import in_socket, is_there, stop_of
from fabrik.game.device.sharing import opening, pressure
from fabrik.game.device_state import EMPTY, OWN, Setup

Status = Literal["working", "weak", "off"]

_CLOGGED, _NEXT_STOP = 0.2, 0.4  # what dirt lets by, and a dial that is one stop out


def is_nominal(level: float) -> bool:
    """Whether it is near enough to what is passed on when all is well."""
    return 0.9 <= level <= 1.1


@frozen
class Flow:
    levels: dict[str, float]
    fed: frozenset[str]  # the parts that something reaches
    asked: frozenset[str]  # those that would work now, if nothing were wrong
    leaking: frozenset[str]  # those that lose what reaches them
    straining: frozenset[str]  # those that show that a fault is burning them out

    def status(self, part: str) -> Status:
        level = self.levels[part]
        return "working" if is_nominal(level) else "weak" if level else "off"

    def is_failing(self, part: DevicePart) -> bool:
        """Whether its `failing` shows."""
        if not part.failing or (part.failing.needs_flow and not self.levels[part.name]):
            return False
        return part.name in self.asked and self.status(part.name) != "working"

    def complaints(self, part: DevicePart) -> list[Symptom]:
        """What it shows of being wrong."""
        harm = [part.leaking] if part.leaking and part.name in self.leaking else []
        harm += [part.straining] if part.straining and part.name in self.straining else []
        if part.excess and self.levels[part.name] > 1 and not is_nominal(self.levels[part.name]):
            return [part.excess, *harm]
        return [part.failing, *harm] if part.failing and self.is_failing(part) else harm


@lru_cache(maxsize=8192)
def flow_of(device: Device, setup: Setup) -> Flow:
    stalled = {name for fault in causes(device, setup) for name in fault.stalls}
    levels: dict[str, float] = {}
    fed, asked = set[str](), set[str]()
    holed = {name for name, part in device.parts.items() if part.leaking and _is_holed(device, setup, name)}
    for name, part in device.parts.items():
        level = max((levels[each] for each in part.sources), key=_how_wrong, default=1.0)
        for control, stop in part.through:
            if control in device.valves:
                level *= opening(device, setup, control)
            elif is_there(device, setup, control):
                level *= _let_by(device, control, stop_of(device, setup, control), stop)
        if part.shares:
            level *= pressure(device, setup, name, holed)
        if part.one_way:
            level = max(level, 0.0)
        if level:
            fed.add(name)
        switches = (each for each in part.through if each[0] in device.switches)
        if asked.issuperset(part.sources) and all(stop_of(device, setup, c) == stop for c, stop in switches):
            asked.add(name)
        item = in_socket(device, setup, name)
        if item == EMPTY:
            level = 0.0
        elif name in holed and any(each in device.branches for each in part.sources):
            pass  # what it loses, all the branches lack alike
        elif name in stalled or is_dead(device, setup, name):
            level *= part.leaks
        elif item != OWN:
            level *= suitability(part, device.spares[item].rating)
        levels[name] = level + 0.0  # never -0
    return Flow(
        levels, frozenset(fed), frozenset(asked), frozenset(fed & holed), _straining(device, setup, fed)
    )


def _straining(device: Device, setup: Setup, fed: set[str]) -> frozenset[str]:
    harmed = (
        (name, fault)
        for fault in causes(device, setup)
        for name in fault.blows
        if device.parts[name].straining and name in fed and in_socket(device, setup, name) != EMPTY
    )
    return frozenset(name for name, fault in harmed if _is_reached(device, fault, fed))


def _is_reached(device: Device, fault: DeviceFault, fed: set[str]) -> bool:
    return any(each in fault.own for name in fed for each in (name, *dict(device.parts[name].through)))


def _is_holed(device: Device, setup: Setup, part: str) -> bool:
    return in_socket(device, setup, part) == EMPTY or is_dead(device, setup, part)


def _how_wrong(level: float) -> tuple[bool, float]:
    return not level, abs(1 - level)


def _let_by(device: Device, name: str, stop: int, wanted: int) -> float:
    gesture = device.controls[name].gesture
    if stop == wanted:
        return 1.0
    if gesture == "plug":
        return 0.0 if stop == device.controls[name].free else -1.0
    if gesture == "rub":
        return _CLOGGED
    return 0.0 if name in device.switches else _NEXT_STOP / abs(stop - wanted)


def suitability(part: DevicePart, rating: Quantity | None) -> float:
    """The share that a spare passes. One that is rated higher will do, unless it is geared or gives that."""
    needed = part.rating
    if needed is None or rating is None:
        return 1.0
    if not needed.amount or rating.amount is None or rating.unit != needed.unit:
        return float(rating.text.casefold() == needed.text.casefold())
    share = rating.amount / needed.amount
    return share if part.geared or (part.gives and part.gives.unit == rating.unit) else min(share, 1.0)


def suits(device: Device, part: str, spare: str) -> bool:
    return abs(suitability(device.parts[part], device.spares[spare].rating) - 1) < 0.01


def is_dead(device: Device, setup: Setup, part: str) -> bool:
    """Of what is in its socket."""
    return was_killed(device, setup, part) if in_socket(device, setup, part) == OWN else part in setup.blown


def was_killed(device: Device, setup: Setup, part: str) -> bool:
    """Of the device's own part, wherever that is now."""
    return any(part in device.faults[name].killed for name in setup.faults)


def is_wrong(device: Device, setup: Setup, name: str) -> bool:
    """Whether a part or an adjustment needs to be seen to."""
    if name in device.controls:
        stop = stop_of(device, setup, name)
        return stop != device.adjustments.get(name, stop) and is_there(device, setup, name)
    item = in_socket(device, setup, name)
    return item == EMPTY or is_dead(device, setup, name) or (item != OWN and not suits(device, name, item))


def causes(device: Device, setup: Setup) -> list[DeviceFault]:
    """The faults that are still there to harm other parts."""
    harmful = (fault for name in setup.faults if (fault := device.faults[name]).blows or fault.stalls)
    return [fault for fault in harmful if any(_remains(device, setup, name) for name in fault.own)]


def _remains(device: Device, setup: Setup, name: str) -> bool:
    is_out = name in device.parts and in_socket(device, setup, name) == EMPTY
    return not is_out and is_wrong(device, setup, name)


def defects(device: Device, setup: Setup) -> list[str]:
    """All that is wrong, along the flow, but with each cause before what it harms."""
    names = (name for part in device.parts.values() for name in (*(c for c, _ in part.through), part.name))
    harmed = {name for fault in causes(device, setup) for name in (*fault.blows, *fault.stalls)}
    wrong = (name for name in dict.fromkeys(names) if is_wrong(device, setup, name))
    return sorted(wrong, key=harmed.__contains__)


def blowing(device: Device, setup: Setup) -> tuple[str, ...]:
    """The new parts that a fault burns out now, since the flow has reached them."""
    if device.isolator and not stop_of(device, setup, device.isolator):
        return ()
    doomed = {name for fault in causes(device, setup) for name in fault.blows}
    new = (
        name for name in device.parts if name in doomed and in_socket(device, setup, name) not in (OWN, EMPTY)
    )
    return tuple(name for name in new if name not in setup.blown and _is_loaded(device, setup, name))


def _is_loaded(device: Device, setup: Setup, part: str) -> bool:
    flow = flow_of(device, setup)
    return part in (flow.straining if device.parts[part].straining else flow.fed)


def stalling(device: Device, setup: Setup) -> list[str]:
    """The new parts that the flow has reached, and that a fault keeps from working."""
    held = {name for fault in causes(device, setup) for name in fault.stalls} & flow_of(device, setup).fed
    return [
        name for name in device.parts if name in held and in_socket(device, setup, name) not in (OWN, EMPTY)
    ]


def settled(device: Device, setup: Setup) -> Setup:
    blown = blowing(device, setup)
    return evolve(setup, blown=tuple(sorted({*setup.blown, *blown}))) if blown else setup


def works(device: Device, setup: Setup) -> bool:
    """Whether every part that does something does it, with no leak."""
    flow = flow_of(device, setup)
    statuses = (flow.status(name) for name, part in device.parts.items() if part.working)
    return not flow.leaking and all(each == "working" for each in statuses)


def reading(device: Device, setup: Setup, part: str) -> float:
    """What an instrument shows at a part's test point, to three figures."""
    return float(f"{flow_of(device, setup).levels[part] * (device.nominal(part).amount or 0):.3g}")
