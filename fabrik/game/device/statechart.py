"""A device as a machine: a region for each control and each socket, guarded by what is in the way."""

import re
from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

from fabrik.charts.chart import AllOf, AnyOf, Chart, Guard, In, Not, State, Transition
from fabrik.charts.yaml.nodes import Location
from fabrik.game.device.definition import Device
from fabrik.game.device.setup import Deed, in_socket, stop_of
from fabrik.game.device_state import EMPTY, OWN, Setup

_MOST_JOINED = 3  # states that have all their own arrows. With more, their region has those that they share.
_BUILT: WeakKeyDictionary[Device, "DeviceChart"] = WeakKeyDictionary()


def device_chart(device: Device) -> "DeviceChart":
    if device not in _BUILT:
        _BUILT[device] = DeviceChart(device)
    return _BUILT[device]


def machine_name_of(device: Device) -> str:
    """`radio-device`, since its mission is most likely `radio`."""
    return f"{_as_name(device.name, ())}-device"


class DeviceChart:
    """It begins as the device does when nothing is wrong, and knows of no fault."""

    def __init__(self, device: Device) -> None:
        about = "What can be done to the device, and what is in the way."
        self._root = State(machine_name_of(device), "", None, 0, device.locations[""], "parallel", about)
        self._states = {"": self._root}
        self._stops = {name: self._control(device, name) for name in device.controls}
        self._items = {name: self._socket(device, name) for name in device.removable}
        self._events: dict[Deed, str] = {}
        for name in device.controls:
            self._join_stops(device, name)
        for name in device.removable:
            self._join_items(device, name)
        for name in (name for name, part in device.parts.items() if part.probe):
            event = self._events[Deed("probe", name)] = f"part.measured.{name}"
            place = device.locations[f"parts.{name}"]
            self._on(self._root, event, None, self._uncovered(device, name), place)
        inputs = tuple(self._events.values())
        self.chart = Chart(
            self._root.name,
            device.file,
            self._root,
            self._states,
            {},
            inputs,
            (),
            None,
            (),
            (),
            unfolded=True,
        )

    def event_of(self, deed: Deed) -> str:
        """Nothing for a look, or for a deed that the device has no place for."""
        return self._events.get(Deed(deed.kind, deed.name, deed.stop, deed.spare), "")

    def states_of(self, device: Device, setup: Setup) -> Iterator[State]:
        yield from (stops[stop_of(device, setup, name)] for name, stops in self._stops.items())
        for name, items in self._items.items():
            yield items.get(in_socket(device, setup, name), items[OWN])

    def _add(self, parent: State, name: str, place: Location, about: str = "") -> State:
        name = _as_name(name, parent.children)
        state = State(name, f"{parent.path}.{name}".lstrip("."), parent, len(self._states), place)
        state.kind, state.description = "atomic" if parent.parent else "compound", about
        self._states[state.path] = parent.children[name] = state
        parent.substates.append(state)
        return state

    def _control(self, device: Device, name: str) -> list[State]:
        control, place = device.controls[name], device.locations[f"controls.{name}"]
        region = self._add(
            self._root, name, place, control.gesture + ", springs back" * bool(control.springs)
        )
        stops = [self._add(region, stop, place) for stop in control.stops]
        region.initial = (stops[device.starts[name]],)
        return stops

    def _socket(self, device: Device, name: str) -> dict[str, State]:
        place = device.locations[f"parts.{name}"]
        region = self._add(self._root, name, place, "socket")
        items = {OWN: self._add(region, "own", place), EMPTY: self._add(region, "empty", place)}
        for spare in device.spares_for(name):
            rating = spare.rating.text if spare.rating else ""
            place = device.locations[f"spares.{spare.name}"]
            items[spare.name] = self._add(region, spare.name, place, f"{rating} spare".strip())
        region.initial = (items[OWN],)
        return items

    def _join_stops(self, device: Device, name: str) -> None:
        stops, free = self._stops[name], self._within_reach(device, name)
        region = stops[0].lineage[1]
        holding = {stop: self._all_home(device, name, at) for at, stop in enumerate(stops)}
        for at, target in enumerate(stops):
            event = self._events[Deed("set", name, at)] = f"control.{region.name}.{target.name}"
            if len(stops) <= _MOST_JOINED:
                for source in (each for each in stops if each is not target):
                    self._on(source, event, target, [*free, *holding[source]])
            else:
                lets_go = (AnyOf((Not(In(it)), AllOf(tuple(held)))) for it, held in holding.items() if held)
                self._on(region, event, target, [Not(In(target)), *free, *lets_go])

    def _join_items(self, device: Device, name: str) -> None:
        items, free = self._items[name], self._within_reach(device, name)
        empty, part = items[EMPTY], items[EMPTY].lineage[1].name
        removed = self._events[Deed("remove", name)] = f"part.removed.{part}"
        for item, state in (each for each in items.items() if each[0] != EMPTY):
            fitted = self._events[Deed("fit", name, spare=item)] = f"part.fitted.{part}.{state.name}"
            self._on(empty, fitted, state, free)
            if len(items) <= _MOST_JOINED:
                self._on(state, removed, empty, free)
        if len(items) > _MOST_JOINED:
            self._on(empty.lineage[1], removed, empty, [Not(In(empty)), *free])

    def _uncovered(self, device: Device, name: str) -> list[Guard]:
        return [In(self._stops[each][device.controls[each].free]) for each in device.covers.get(name, ())]

    def _within_reach(self, device: Device, name: str) -> list[Guard]:
        safe = [In(self._stops[device.isolator][0])] if device.is_live(name) else []
        undone = (In(self._stops[holder][stop]) for holder, stop in device.holders.get(name, ()))
        there = [In(self._items[device.carriers[name]][OWN])] if name in device.carriers else []
        return [*safe, *self._uncovered(device, name), *there, *undone]

    def _all_home(self, device: Device, holder: str, stop: int) -> list[Guard]:
        """What a control has let go of at one stop must be back before it leaves that stop."""
        held = [name for name, at in device.held_by.get(holder, ()) if at == stop]
        shut = (In(self._stops[name][0]) for name in held if name in device.closures)
        return [*shut, *(Not(In(self._items[name][EMPTY])) for name in held if name in self._items)]

    def _on(
        self, source: State, event: str, to: State | None, guards: list[Guard], place: Location | None = None
    ) -> None:
        guard = AllOf(tuple(dict.fromkeys(guards))) if guards else None
        targets, domain = ((to,), to.parent) if to else ((), None)
        source.on.append(
            ((event,), (Transition(place or source.location, source, targets, guard, (), domain),))
        )


def _as_name(text: str, taken: Iterable[str]) -> str:
    """A stop such as `1.5` or a node such as `screw.001` holds a dot, which would begin a state's name."""
    name = re.sub(r"[^\w-]", "-", text) or "_"
    while name in taken:
        name += "_"
    return name
