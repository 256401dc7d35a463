"""One mission's device as it stands, and what each deed does to it."""

from typing import ClassVar

from attrs import Factory, field, frozen

from fabrik.game.device.clues import Knowledge, done
from fabrik.game.device.definition import Device
from fabrik.game.device.flow import defects, flow_of, is_nominal, is_wrong, reading, suits, was_killed
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.device.news import events_after, explanations
from fabrik.game.device.setup import Deed, cover_over, stop_of
from fabrik.game.device.standing import is_fixed, knowledge_of, old_parts, setup_of
from fabrik.game.device.states import fresh_state
from fabrik.game.device_state import EMPTY, OWN, ClueKind, DeviceState, Setup
from fabrik.game.geometry import Vec, nearer
from fabrik.game.input import TICK, tick_of
from fabrik.game.narrative import speech
from fabrik.game.world import World

_TO_THE_MAT = 0.35  # seconds


@frozen(eq=False)
class DeviceWork:
    only_in: ClassVar[str] = "device"

    mission: str
    layout: DeviceLayout
    _world: World
    deeds: list[Deed] = Factory(list)  # of this tick, for its machine
    _at_rest: list[DeviceState] = field(factory=list, init=False)  # its state, while nothing of that moves

    @property
    def device(self) -> Device:
        return self.layout.device

    @property
    def state(self) -> DeviceState:
        return self._world.devices[self.mission]

    @property
    def setup(self) -> Setup:
        """With the faults, which only the rules may read."""
        return setup_of(self.layout.device, self.state)

    @property
    def known(self) -> Knowledge:
        state = self.state
        return knowledge_of(self.device, self.setup, tuple(state.unseen), tuple(state.clues))

    @property
    def values(self) -> dict[str, float]:
        return {name: each.value for name, each in self.state.controls.items() if each.value}

    @property
    def is_fixed(self) -> bool:
        return is_fixed(self.device, self.setup)

    @property
    def old_parts(self) -> list[str]:
        return list(old_parts(self.device, self.setup))

    @property
    def wasted(self) -> list[str]:
        return [name for name in self.old_parts if not was_killed(self.device, self.setup, name)]

    def centre_of(self, name: str) -> Vec:
        """Of a control or a part, in the world."""
        mover = self.layout.movers[self.layout.node_of(name)]
        return self.layout.in_world(mover.extent.centre, mover.name, self.values)

    def point(self, name: str) -> Vec:
        return self.layout.in_world(*self.layout.points[name], self.values)

    def note(self, kind: ClueKind, subject: str = "") -> None:
        self._learn(self.known.noting(self.setup, kind, subject))

    def look_from(self, station: int) -> None:
        if names := [name for name in self.state.unseen if self.layout.station_of.get(name) == station]:
            self._learn(self.known.looking_at(self.setup, names))

    def do(self, deed: Deed) -> None:
        """Nothing hinders it."""
        state, device, before = self.state, self.device, self.setup
        if deed.kind == "set" and deed.stop == stop_of(device, before, deed.name):
            return
        known, setup = done(self.known, before, deed)
        self.deeds.append(deed)
        if deed.kind == "set":
            self._put(deed.name, deed.stop)
        state.sockets, state.blown = dict(zip(device.parts, setup.sockets, strict=True)), list(setup.blown)
        self._learn(known)
        if len(defects(device, setup)) < len(defects(device, before)) and deed.name in self._faulty:
            self._mended(deed.name)
        state.news += events_after(device, state, deed, before, setup)
        for line in explanations(device, state, deed, before, setup):
            speech.enqueue(self._world.speech, line, self.mission)
        self._measure(deed, setup)

    def _mended(self, name: str) -> None:
        """What the scan and the hints have said of it no longer holds."""
        state, layout = self.state, self.layout
        state.hints = state.idle = 0
        state.named = [each for each in state.named if each != name]
        left = (
            layout.station_of.get(each, 0)
            for each in defects(self.device, self.setup)
            if each in self._faulty
        )
        if all(layout.viewpoints[at].station.name != state.pointed_to for at in left):
            state.pointed_to = ""

    def _put(self, name: str, stop: int) -> None:
        self._at_rest.clear()
        control, its, mat = self.device.controls[name], self.state.controls[name], self.state.mat
        its.rising, its.stop, its.ticks = stop > control.stops.index(its.stop), control.stops[stop], 0
        self.state.mat = [each for each in mat if each != name] + [name] * (control.comes_off and stop > 0)

    @property
    def _faulty(self) -> set[str]:
        faults = map(self.device.faults.__getitem__, self.state.faults)
        return {name for fault in faults for name in (*fault.own, *fault.killed)}

    def _learn(self, known: Knowledge) -> None:
        state = self.state
        if len(known.clues) > len(state.clues):
            state.clues, state.idle = list(known.clues), 0
        state.unseen = list(filter(known.is_unseen, state.unseen))

    def _measure(self, deed: Deed, setup: Setup) -> None:
        """The probe stays where it is put, and its reading follows the flow."""
        state, device = self.state, self.device
        if deed.kind == "probe":
            state.probe = deed.name
        elif state.probe and cover_over(device, setup, state.probe):
            state.probe = ""
        if deed.kind != "probe" and deed.name not in device.closures:
            stale = device.downstream(deed.name)
            if deed.name in device.switches:  # what was read with it on still says how it runs
                stale = {name for name in stale if deed.stop and not state.readings.get(name)}
            state.readings = {name: each for name, each in state.readings.items() if name not in stale}
        if state.probe:
            state.readings[state.probe] = reading(device, setup, state.probe)
            self.note("reading", state.probe)

    def is_blamed(self, part: str) -> bool:
        """Whether the readings show that the flow comes to a part as it should, and leaves it otherwise."""
        device, readings = self.device, self.state.readings

        def is_good(name: str) -> bool:
            if not device.parts[name].probe:
                return all(map(is_good, device.parts[name].sources))
            return is_nominal(readings.get(name, 0.0) / (device.nominal(name).amount or 1.0))

        is_running = bool(readings[part]) or part in flow_of(device, self.setup).asked
        return is_running and not is_good(part) and all(map(is_good, device.parts[part].sources))

    def tick(self, in_hand: str) -> None:
        """What has come off goes to the mat, and what is sprung, or was torn from the hand, goes back."""
        state = self.state
        if in_hand or not (self._at_rest and self._at_rest[0] is state):
            before = None if in_hand else _positions(state)
            self._settle(state, in_hand)
            self._at_rest[:] = [state] if before and before == _positions(state) else []

    def _settle(self, state: DeviceState, in_hand: str) -> None:
        controls = self.device.controls
        for name, its in state.controls.items():
            if not (its.value or its.aside):
                continue
            control = controls[name]
            if its.aside or name in state.mat:
                is_off = name in state.mat and its.value == 1 and name != in_hand
                its.aside = nearer(its.aside, float(is_off), TICK / _TO_THE_MAT)
            if control.springs and its.value and name != in_hand:
                its.ticks += 1
                if its.stop != control.stops[0] and its.ticks >= tick_of(control.springs):
                    self.do(Deed("set", name, 0))
                if its.stop == control.stops[0]:
                    is_round = control.gesture == "turn" and not (control.travel or 1) % 360
                    its.value = 0.0 if is_round else nearer(its.value, 0.0, 4 * TICK)
            elif 0 < its.value < 1 and name != in_hand and control.gesture != "rub":
                its.value = nearer(its.value, control.value_of(control.stops.index(its.stop)), 4 * TICK)

    def mend(self) -> None:
        """Leave it as a finished repair does."""
        device, state = self.device, self.state
        for name in device.removable:
            if is_wrong(device, self.setup, name) or (state.sockets[name] == EMPTY):
                right = (each.name for each in device.spares_for(name) if suits(device, name, each.name))
                state.sockets[name] = next(right, OWN)
        steady = {name: stop * (not device.controls[name].springs) for name, stop in device.switches.items()}
        self.place(device.adjustments | dict.fromkeys(device.closures, 0) | steady)
        state.blown, state.unseen, state.probe, state.readings, state.news = [], [], "", {}, []

    def place(self, stops: dict[str, int]) -> None:
        """Put controls at their stops at once, for a jump or an edit."""
        for name, stop in stops.items():
            self._put(name, stop)
            its = self.state.controls[name]
            its.value, its.aside = self.device.controls[name].value_of(stop), 0.0
        self.state.unseen = [name for name in self.state.unseen if name not in stops]
        self._let_go()

    def break_again(self) -> None:
        self._world.devices[self.mission] = fresh_state(self.device, tuple(self.state.faults))
        self._let_go()

    def _let_go(self) -> None:
        if (close_up := self._world.close_up) and close_up.mission == self.mission:
            close_up.let_go()


def _positions(state: DeviceState) -> list[tuple[float, float, int]]:
    return [(each.value, each.aside, each.ticks) for each in state.controls.values()]


class DeviceWorks(dict[str, DeviceWork]):
    """By mission."""
