"""Devices that have been mended go on working, with no state to say so.

It all follows from how each was left, so there is nothing to save, and a roll-back ends it.
"""

from collections.abc import Iterator

from attrs import evolve, frozen

from fabrik.game.close_up.spinning import steady_angle
from fabrik.game.close_up.symptoms import ShowSymptoms, effects_of, place_of, symptoms_of
from fabrik.game.close_up_sight import Effect
from fabrik.game.device.work import DeviceWork, DeviceWorks
from fabrik.game.device_state import Setup
from fabrik.game.geometry import Vec
from fabrik.game.repair.work import RepairWork, RepairWorks
from fabrik.game.running_machines import RunningMachines
from fabrik.game.soundscape import Noise
from fabrik.game.world import World

_SEEN, _HEARD = 45.0, 8.0  # metres
_VOLUME = 0.6  # beside that in the repair, when it is what the player listens to


@frozen
class MendedDevices:
    world: World
    machines: RunningMachines
    works: RepairWorks
    devices: DeviceWorks

    def effects(self, camera: Vec) -> Iterator[Effect]:
        for device, work, setup in self._within(_SEEN, camera):
            for part, symptom, strength, failing in symptoms_of(device, setup):
                if not failing:
                    place = place_of(device, work, part)
                    yield from effects_of(device, symptom, place, abs(strength), failing=False)
                    if symptom.spin:
                        angle = steady_angle(symptom, strength, self.world)
                        yield Effect(device.mission, "spin", symptom.spin, angle, False, place)

    def loops(self) -> Iterator[tuple[str, Noise]]:
        """Under the keys that `symptoms` gave them, so that each goes on without a break."""
        feet = self.world.player.feet
        for device, work, setup in self._within(_SEEN, feet):
            away = (work.bench.origin - feet).ground_length - work.bench.radius
            for part, symptom, strength, failing in symptoms_of(device, setup):
                if symptom.sound and not failing and away <= (heard := symptom.range or _HEARD):
                    place, volume = place_of(device, work, part), _VOLUME * min(abs(strength), 1.0)
                    noise = Noise("ambience", symptom.sound, place, heard, volume)
                    yield f"{device.mission}/{symptom.sound}", noise

    def _within(self, metres: float, of: Vec) -> Iterator[tuple[DeviceWork, RepairWork, Setup]]:
        world = self.world
        for name, device in self.devices.items():
            work = self.works[name]
            if not work.bench.keeps_working or work.key in world.hidden:
                continue
            if (work.bench.origin - of).ground_length > metres + work.bench.radius:
                continue
            is_shown = any(each.role.mission == name for each in self.machines.running(ShowSymptoms))
            if not is_shown and device.is_fixed and not self._is_broken_again(work):
                yield device, work, _let_go(device)

    def _is_broken_again(self, work: RepairWork) -> bool:
        """By a later mission with the same object."""
        return any(it.repair.began > work.repair.began and it.key == work.key for it in self.works.values())


def _let_go(work: DeviceWork) -> Setup:
    """Nobody turns a crank any more."""
    setup, controls = work.setup, work.device.controls.values()
    stops = (0 if each.springs else stop for each, stop in zip(controls, setup.stops, strict=True))
    return evolve(setup, stops=tuple(stops))
