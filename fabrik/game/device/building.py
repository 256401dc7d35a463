"""From a device's entries to a `Device`: its screws, its stops, and the order of its flow and its covers."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from attrs import asdict, define, evolve

from fabrik.charts.verbs import Reference
from fabrik.charts.yaml.nodes import Location, ProblemReport
from fabrik.game.controls.control import Control
from fabrik.game.device.conflicts import conflicts_in
from fabrik.game.device.definition import (
    Device,
    DeviceFault,
    DevicePart,
    DeviceSpare,
    Position,
    Station,
    Symptom,
    place_in,
)
from fabrik.game.device.digest import digest_of
from fabrik.game.device.entries import (
    ControlEntry,
    DeviceEntry,
    FaultEntry,
    PartEntry,
    PositionEntry,
    SymptomEntry,
    axis_of,
)
from fabrik.game.device.ratings import quantity_of
from fabrik.problems import ContentError, suggestion

MOST_SCREWS = 4
MOST_CONTROLS = 40  # with the covers and the screws
MOST_DEALS = 200  # a hint weighs them all, while the player waits

SCREW = Control(
    "", "turn", "", ("tight", "out"), "device.screw", travel=360.0, comes_off=True, tool="tool_screwdriver"
)


@define
class DeviceBuilder:
    """Every name in the entry is known to be there."""

    name: str
    entry: DeviceEntry
    locations: dict[str, Location]
    references: list[Reference]
    report: ProblemReport

    def device(self) -> Device:
        entry, written = self.entry, self.entry.controls | self.entry.covers
        controls = {
            name: evolve(
                each.control(name, comes_off=each.comes_off, body=each.body), moves=each.moves, to=each.to
            )
            for name, each in written.items()
        }
        things: dict[str, ControlEntry | PartEntry] = {**written, **entry.parts}
        screws = {name: self._screws(name, each.held_by, controls) for name, each in things.items()}
        if len(controls) > MOST_CONTROLS:
            message = f"this is over the limit of {MOST_CONTROLS} controls, covers and screws. Use fewer."
            raise self.report.fatal("too-large", self._where(list(controls)[MOST_CONTROLS]), message)
        holders = {
            name: tuple(self._position(name, it, controls, "held_by") for it in each.held_by)
            for name, each in things.items()
        }
        order = self._in_order({name: each.from_ for name, each in entry.parts.items()}, "the flow")
        parts = {name: self._part(name, entry.parts[name], controls) for name in order}
        switches = self._switches(parts, controls)
        covers = self._covers(written, screws)
        device = Device(
            self.name,
            self.locations[""].file,
            digest_of(entry),
            entry.model,
            controls,
            parts,
            {name: self._spare(name, parts) for name in entry.spares},
            {name: self._fault(name, each, controls) for name, each in entry.faults.items()},
            tuple(
                Station(
                    name, each.label or name, each.at, each.size, each.turn, each.tilt, each.line, each.shows
                )
                for name, each in entry.stations.items()
            ),
            self._starts(written, controls, parts, switches),
            switches,
            entry.isolator,
            covers,
            holders,
            entry.at_once,
            self.locations,
            tuple(self.references),
        )
        self._in_order({name: needs_of(device, name) for name in (*controls, *parts)}, "what is in the way")
        if len(device.deals) > MOST_DEALS:
            message = (
                f"with {entry.at_once} faults at once it can be broken in {len(device.deals)} ways, and the "
                f"limit is {MOST_DEALS}. Lower `at_once`, or remove some faults."
            )
            self.report.add("too-large", self.locations["at_once"], message)
        if problems := self.report.problems or list(conflicts_in(device)):
            raise ContentError(problems)
        return device

    def _where(self, name: str, key: str = "") -> Location:
        return place_in(self.locations, "parts" if name in self.entry.parts else "controls", name, key)

    def _screws(self, held: str, holders: Iterable[PositionEntry], controls: dict[str, Control]) -> list[str]:
        """A holder that is no control is a screw, and its name is that of its node."""
        written, place = self.entry.controls | self.entry.covers, self._where(held, "held_by")
        screws = [each.name for each in holders if each.name not in written]
        for name in screws:
            if name in self.entry.parts:
                raise self.report.fatal(
                    "bad-value", place, f"'{name}' is a part, which holds nothing. Name a control or a screw."
                )
            controls.setdefault(name, evolve(SCREW, name=name, node=name))
            self.locations.setdefault(f"controls.{name}", place)
            self.references.append(Reference("node", name, place))
        if len(screws) > MOST_SCREWS:
            message = f"{len(screws)} screws are a chore. Hold it with {MOST_SCREWS} at most."
            self.report.add("too-large", place, message)
        return screws

    def _stop(self, place: Location, control: Control, stop: str) -> int:
        if stop in control.stops:
            return control.stops.index(stop)
        message = f"'{control.name}' has no stop '{stop}'. {suggestion(stop, control.stops)}"
        self.report.add("bad-value", place, message)
        return 0

    def _position(self, of: str, entry: PositionEntry, controls: dict[str, Control], key: str) -> Position:
        control = controls[entry.name]
        if entry.text:
            return entry.name, self._stop(self._where(of, key), control, entry.text)
        if key == "held_by":
            return entry.name, 0 if entry.name == self.entry.isolator else control.free
        return entry.name, 0 if control.gesture == "plug" else control.last

    def _in_order(self, earlier: Mapping[str, Iterable[str]], what: str) -> list[str]:
        try:
            return list(TopologicalSorter(earlier).static_order())
        except CycleError as error:
            loop = error.args[1]
            key = "`from`" if what == "the flow" else "`over` or `held_by`"
            message = f"there is a loop in {what}: {' → '.join(loop)}. Remove one {key}, to break it."
            raise self.report.fatal("bad-value", self._where(loop[0], "from"), message) from None

    def _part(self, name: str, entry: PartEntry, controls: dict[str, Control]) -> DevicePart:
        gives, place = quantity_of(entry.gives), self._where(name)
        if not gives and not entry.from_:
            message = f"nothing flows into '{name}'. Say which part it is fed `from`, or what it `gives`."
            self.report.add("bad-value", place, message)
        is_removable = any(name in spare.fits for spare in self.entry.spares.values())
        if is_removable and not entry.node:
            self.references.append(Reference("part's node", name, place))
        return DevicePart(
            name,
            entry.label or name,
            entry.node or name * is_removable,
            entry.from_,
            gives,
            quantity_of(entry.rating) or gives,
            tuple(self._position(name, each, controls, "through") for each in entry.through),
            entry.leaks,
            entry.probe,
            entry.damage,
            _symptom(entry.working),
            _symptom(entry.failing),
            excess=_symptom(entry.excess),
            leaking=_symptom(entry.leaking),
            straining=_symptom(entry.straining),
            shares=entry.shares,
            one_way=entry.one_way,
            geared=entry.geared,
            carries=entry.carries,
        )

    def _spare(self, name: str, parts: dict[str, DevicePart]) -> DeviceSpare:
        entry = self.entry.spares[name]
        if not entry.fits:
            message = f"'{name}' fits nothing. Name the part that it replaces."
            raise self.report.fatal("bad-value", self.locations[f"spares.{name}"], message)
        like = parts[entry.fits[0]]
        rating = quantity_of(entry.rating) or like.rating
        label = entry.label or like.label
        return DeviceSpare(name, label, entry.model, entry.fits, rating, entry.line, entry.sound)

    def _switches(self, parts: dict[str, DevicePart], controls: dict[str, Control]) -> dict[str, int]:
        """A control is an adjustment instead if a stop is named for it, or if it is a plug or dirt."""
        named = {each.name for part in self.entry.parts.values() for each in part.through if each.text}
        wanted: dict[str, int] = {}
        for part in parts.values():
            for name, stop in part.through:
                if wanted.setdefault(name, stop) != stop:
                    message = f"another part needs '{name}' at another stop, so both can never work. Use one."
                    self.report.add("bad-value", self._where(part.name), message)
        switches = {
            name: stop
            for name, stop in wanted.items()
            if name not in named and controls[name].gesture not in ("plug", "rub")
        }
        if (isolator := self.entry.isolator) and (isolator not in switches or controls[isolator].springs):
            message = (
                f"'{isolator}' switches nothing off. Give a part `through: {isolator}`, with no stop, "
                "and let it stay where it is put."
            )
            self.report.add("bad-value", self.locations["isolator"], message)
        return switches

    def _covers(
        self, written: dict[str, ControlEntry], screws: dict[str, list[str]]
    ) -> dict[str, tuple[str, ...]]:
        """What is over a thing is over its screws too, and over all that it covers."""
        above: dict[str, list[str]] = {}
        for cover, entry in written.items():
            for name in (each for thing in entry.over for each in (thing, *screws.get(thing, ()))):
                above.setdefault(name, []).append(cover)
        covers: dict[str, tuple[str, ...]] = {}
        for name in self._in_order(above, "what is in the way"):
            covers[name] = tuple(dict.fromkeys(c for it in above.get(name, ()) for c in (*covers[it], it)))
        return covers

    def _starts(
        self,
        written: dict[str, ControlEntry],
        controls: dict[str, Control],
        parts: dict[str, DevicePart],
        switches: dict[str, int],
    ) -> dict[str, int]:
        starts = {name: control.last * (control.gesture == "rub") for name, control in controls.items()}
        starts |= {
            name: stop for part in parts.values() for name, stop in part.through if name not in switches
        }
        for name, entry in written.items():
            if entry.starts:
                starts[name] = self._stop(self._where(name, "starts"), controls[name], entry.starts)
        return starts

    def _fault(self, name: str, entry: FaultEntry, controls: dict[str, Control]) -> DeviceFault:
        place, positions = self.locations[f"faults.{name}"], list[Position]()
        for key, gesture, stop in (("unplugged", "plug", 1), ("reversed", "plug", 2), ("clogged", "rub", 0)):
            for control in map(controls.__getitem__, getattr(entry, key)):
                if control.gesture != gesture or stop > control.last:
                    kind = f"a `{gesture}`{' that has a `swapped` point' * (stop == 2)}"
                    self.report.add("bad-value", place, f"'{control.name}' cannot be {key}. Name {kind}.")
                positions.append((control.name, stop))
        at = place_in(self.locations, "faults", name, "misadjusted")
        positions += [(it, self._stop(at, controls[it], stop)) for it, stop in entry.misadjusted.items()]
        for part, spare in entry.wrong.items():
            if part not in self.entry.spares[spare].fits:
                self.report.add(
                    "bad-value", place, f"'{spare}' does not fit '{part}'. Name a spare that does."
                )
        wrong = tuple(entry.wrong.items())
        fault = DeviceFault(name, entry.dead, tuple(positions), wrong, entry.blows, entry.stalls, entry.line)
        if not fault.own:
            kinds = "dead, unplugged, reversed, clogged, misadjusted or wrong"
            self.report.add("bad-value", place, f"nothing is wrong in '{name}'. Say what is {kinds}.")
        return fault


def needs_of(device: Device, name: str) -> list[str]:
    """The controls that may have to be moved before a control or a part can be."""
    isolator = [device.isolator] * device.is_live(name)
    return [*isolator, *device.covers.get(name, ()), *(each for each, _ in device.holders.get(name, ()))]


def _symptom(entry: SymptomEntry | None) -> Symptom | None:
    if entry is None:
        return None
    keys = asdict(entry)
    keys["axis"] = axis_of(entry.axis)
    return Symptom(**keys)
