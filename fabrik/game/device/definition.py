"""A device as plain data. docs/devices.md describes its file."""

from functools import cached_property
from itertools import combinations
from pathlib import Path

from attrs import frozen

from fabrik.charts.verbs import Reference
from fabrik.charts.yaml.nodes import Location
from fabrik.game.controls.control import Control
from fabrik.game.geometry import Vec

Position = tuple[str, int]  # a control, and one of its stops
Deal = tuple[str, ...]  # the faults that a device has at once

SYMPTOMS = ("working", "failing", "excess", "leaking", "straining")  # the keys of a part that hold one


def place_in(locations: dict[str, Location], section: str, name: str, key: str = "") -> Location:
    """Of an entry's key, if that is written, and otherwise of the entry."""
    return locations.get(f"{section}.{name}.{key}") or locations[f"{section}.{name}"]


@frozen
class Quantity:
    """A rating such as `16 A`. One that is only a word, such as `humidity`, has no amount."""

    text: str
    amount: float | None = None
    unit: str = ""


@frozen
class Symptom:
    """What a part does that the player sees or hears. The first three are nodes."""

    glow: str = ""
    spin: str = ""
    emit: str = ""
    sound: str = ""
    text: str = ""
    axis: Vec | None = None  # of the spin
    needs_flow: bool = False  # a failing part shows nothing if none reaches it
    pivot: str = ""  # the point that it spins about
    speed: float | None = None  # turns a minute
    sweep: float = 0.0  # degrees to each side, for what goes to and fro
    hours: float = 0.0  # of the town's day, in which it goes round once
    range: float | None = None  # metres from which its sound is heard, once it is mended
    needle: float = 0.0  # degrees to which it swings, for what shows the flow on a scale
    fades: bool = False  # a failing part shows less as the flow comes nearer to right


@frozen
class DevicePart:
    name: str
    label: str
    node: str  # empty if there is nothing of it to see
    sources: tuple[str, ...]  # the first sets its level, unless it `gives` its own
    gives: Quantity | None
    rating: Quantity | None
    through: tuple[Position, ...]
    leaks: float  # the share that it passes when it is dead
    probe: str  # the point at which what it passes on is measured
    damage: str  # a node that is seen once it has been taken out dead
    working: Symptom | None
    failing: Symptom | None
    geared: bool = False  # a spare that is rated higher passes more
    carries: tuple[str, ...] = ()  # controls that are on its own part, and on no spare
    excess: Symptom | None = None  # in place of `failing`, while it gets too much
    leaking: Symptom | None = None  # while it is dead or out, and the flow reaches it
    straining: Symptom | None = None  # while the flow reaches a fault that blows it
    shares: bool = False  # among the parts that it feeds
    one_way: bool = False

    @property
    def symptoms(self) -> dict[str, Symptom]:
        return {key: symptom for key in SYMPTOMS if (symptom := getattr(self, key))}


@frozen
class DeviceSpare:
    """The case has as many of each as are needed."""

    name: str
    label: str
    model: str  # empty if it looks like the part that it fits
    fits: tuple[str, ...]
    rating: Quantity | None
    line: str
    sound: str = ""  # in place of that of the part's `working`


@frozen
class DeviceFault:
    name: str
    dead: tuple[str, ...]
    positions: tuple[Position, ...]  # of what is loose, clogged, reversed or out of adjustment
    wrong: tuple[tuple[str, str], ...]  # each part, and the spare that someone has fitted there
    blows: tuple[str, ...]
    stalls: tuple[str, ...]
    line: str

    @property
    def own(self) -> tuple[str, ...]:
        """The parts and controls that are its cause."""
        return (*self.dead, *(name for name, _ in (*self.positions, *self.wrong)))

    @property
    def killed(self) -> tuple[str, ...]:
        return (*self.dead, *self.blows, *self.stalls)


@frozen
class Station:
    """A place from which the close-up looks at a large device."""

    name: str
    label: str
    at: str  # the node that is in the middle of the view
    size: float  # metres across what is in view
    turn: float = 0.0  # degrees round from the model's front,
    tilt: float = 10.0  # and above it
    line: str = ""  # the scan's diagnosis
    shows: tuple[str, ...] = ()  # controls and parts that are its own, even if another station is nearer


@frozen(eq=False)
class Device:
    name: str
    file: Path
    digest: str  # of all that bears on what a player can work out
    model: str
    controls: dict[str, Control]
    parts: dict[str, DevicePart]  # each after its sources
    spares: dict[str, DeviceSpare]
    faults: dict[str, DeviceFault]
    stations: tuple[Station, ...]
    starts: dict[str, int]  # each control's stop
    switches: dict[str, int]  # those that turn it on, each with its stop for that
    isolator: str  # the switch that must be off before a plug, a part or dirt is touched
    covers: dict[str, tuple[str, ...]]  # those over each control or part, the outermost first
    holders: dict[str, tuple[Position, ...]]  # what must be where, for a control or a part to move
    at_once: int  # the most faults that it can have together
    locations: dict[str, Location]  # by `section.name`, and by `section.name.key`
    references: tuple[Reference, ...]

    def label(self, name: str) -> str:
        return (self.controls.get(name) or self.parts[name]).label

    def spares_for(self, part: str) -> list[DeviceSpare]:
        return [spare for spare in self.spares.values() if part in spare.fits]

    def is_live(self, name: str) -> bool:
        control = self.controls.get(name)
        return bool(self.isolator) and (control is None or control.gesture in ("plug", "rub"))

    def downstream(self, name: str) -> set[str]:
        """The parts whose flow a change to a control or a part may alter, those that it may stall too."""
        parts = {name}.union(*(fault.stalls for fault in self.faults.values() if name in fault.own))
        for sharer, branches in self.branches.items():
            if any(name in (each.name, *dict(each.through)) for each in branches):
                parts.add(sharer)
        for part in self.parts.values():
            if not parts.isdisjoint((*part.sources, *dict(part.through))):
                parts.add(part.name)
        return parts & self.parts.keys()

    def nominal(self, part: str) -> Quantity:
        """What it passes on when all is well."""
        return self.parts[part].gives or self.nominal(self.parts[part].sources[0])

    @cached_property
    def control_numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.controls)}

    @cached_property
    def part_numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.parts)}

    @cached_property
    def removable(self) -> list[str]:
        return [name for name in self.parts if self.spares_for(name)]

    @cached_property
    def adjustments(self) -> dict[str, int]:
        """The plugs, dials and dirt that the flow depends on, each with its right stop."""
        through = (each for part in self.parts.values() for each in part.through)
        return {name: stop for name, stop in through if name not in self.switches}

    @cached_property
    def branches(self) -> dict[str, list[DevicePart]]:
        """For each part that `shares`, those that it feeds."""
        parts = self.parts.values()
        return {it.name: [each for each in parts if it.name in each.sources] for it in parts if it.shares}

    @cached_property
    def valves(self) -> list[str]:
        """The adjustments at the heads of branches."""
        heads = (name for each in self.branches.values() for part in each for name, _ in part.through)
        dials = (name for name in heads if self.controls[name].gesture not in ("plug", "rub"))
        return [name for name in dict.fromkeys(dials) if name in self.adjustments]

    @cached_property
    def carriers(self) -> dict[str, str]:
        """For each control that is on a part, that part."""
        return {control: name for name, part in self.parts.items() for control in part.carries}

    @cached_property
    def spins(self) -> dict[str, Symptom]:
        """For each node that spins, the symptom that says about what."""
        symptoms = (it for part in self.parts.values() for it in part.symptoms.values())
        turning = sorted((it for it in symptoms if it.spin), key=lambda it: bool(it.axis or it.pivot))
        return {it.spin: it for it in turning}

    @cached_property
    def trial(self) -> dict[str, int]:
        """Where the player first puts its switches: on, or else off, if it is found running."""
        is_running = all(self.starts[name] == stop for name, stop in self.switches.items())
        return {self.isolator: 0} if self.isolator and is_running else self.switches

    @cached_property
    def closures(self) -> list[str]:
        """The covers, and the screws and latches that hold things."""
        used = {name for covers in self.covers.values() for name in covers}
        used |= {name for holders in self.holders.values() for name, _ in holders}
        others = self.switches.keys() | self.adjustments.keys()
        return [name for name in self.controls if name in used - others]

    @cached_property
    def inert(self) -> frozenset[str]:
        """The closures that no fault has to do with."""
        return frozenset(self.closures).difference(self.doubtful)

    @cached_property
    def held_by(self) -> dict[str, list[tuple[str, int]]]:
        """For each holder, what it holds, and the stop at which it lets go of that."""
        held: dict[str, list[tuple[str, int]]] = {}
        for name, holders in self.holders.items():
            for holder, stop in holders:
                held.setdefault(holder, []).append((name, stop))
        return held

    @cached_property
    def doubtful(self) -> list[str]:
        """The controls and sockets that some fault changes, so that the player must look to know them."""
        changed = (each for fault in self.faults.values() for each in (*fault.positions, *fault.wrong))
        return list(dict.fromkeys(name for name, _ in changed))

    def can_be_together(self, deal: Deal) -> bool:
        """Two faults cannot put one control in two places, or kill a part that the other has replaced."""
        faults = [self.faults[name] for name in deal]
        changed = [name for fault in faults for name, _ in (*fault.positions, *fault.wrong)]
        killed = {name for fault in faults for name in fault.killed}
        return len(set(changed)) == len(changed) and killed.isdisjoint(changed)

    @cached_property
    def deals(self) -> tuple[Deal, ...]:
        """All that could be wrong with it, for all that a player knows."""
        counts = range(1, self.at_once + 1)
        every = (each for count in counts for each in combinations(self.faults, count))
        return tuple(filter(self.can_be_together, every))
