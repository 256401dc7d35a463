"""The verb that lets a device be seen and heard: what glows, spins, sprays and hums, by its flow."""

import math
from collections.abc import Iterator

from fabrik.charts.verbs import handed
from fabrik.game.close_up_sight import Effect
from fabrik.game.device.definition import Symptom
from fabrik.game.device.flow import flow_of, is_nominal
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import Setup
from fabrik.game.geometry import Vec, blend, clamp
from fabrik.game.input import TICK
from fabrik.game.repair.work import RepairWork
from fabrik.game.sight import Sight
from fabrik.game.soundscape import Noise, Sounding
from fabrik.game.verb import activity
from fabrik.game.world import World

SPIN, _INERTIA = 14.0, 0.04  # radians a second, and the share of a change of speed that a tick makes
_JUDDER = (2.6,) * 6 + (-2.4,) * 6  # shares of that speed, tick by tick
_HEARD = 30.0  # metres


def symptoms_of(work: DeviceWork, setup: Setup | None = None) -> Iterator[tuple[str, Symptom, float, bool]]:
    """Each that shows now, with its part, its strength, and whether it is one of failing."""
    flow = flow_of(work.device, setup or work.setup)
    for name, part in work.device.parts.items():
        if part.working and flow.levels[name]:
            yield name, part.working, clamp(flow.levels[name], -1.0, 1.5), False
        yield from ((name, each, 1.0, True) for each in flow.complaints(part))


def place_of(device: DeviceWork, work: RepairWork, part: str) -> Vec:
    return device.centre_of(part) if device.device.parts[part].node else work.whole().centre


def effects_of(
    work: DeviceWork, symptom: Symptom, place: Vec, share: float, *, failing: bool
) -> Iterator[Effect]:
    if symptom.glow:
        yield Effect(work.mission, "glow", symptom.glow, share, failing, place)
    if symptom.emit:
        yield Effect(work.mission, "emit", symptom.emit, share, failing, work.point(symptom.emit))


@activity("symptoms")
class ShowSymptoms(Sounding):
    """Show and sound each part's `working`, as strongly as the flow reaches it, and its `failing`.

    With `lingering`, what a part emits when it fails is seen even though the device is off.
    """

    lingering: bool = False
    world = handed(World)
    device_work = handed(DeviceWork)
    work = handed(RepairWork)

    def tick(self) -> None:
        spins, jerk = self.device_work.state.spins, _JUDDER[self.world.tick % len(_JUDDER)]
        wished = {
            it.spin: (jerk if failing else strength) * SPIN
            for _, it, strength, failing in symptoms_of(self.device_work)
            if it.spin
        }
        for node in dict.fromkeys([*spins, *wished]):
            angle, speed = spins.get(node) or (0.0, 0.0)
            speed = blend(speed, wished.get(node, 0.0), _INERTIA)
            spins[node] = [(angle + speed * TICK) % math.tau, speed if abs(speed) > 0.01 else 0.0]

    def loops(self) -> Iterator[tuple[str, Noise]]:
        for part, symptom, strength, _ in symptoms_of(self.device_work):
            if symptom.sound:
                share = min(abs(strength), 1.0)
                noise = Noise("ambience", symptom.sound, self._place(part), _HEARD, share)
                yield f"{self.role.mission}/{symptom.sound}", noise

    def show(self, sight: Sight) -> None:
        work = self.device_work
        for part, symptom, strength, failing in symptoms_of(work):
            share, place = abs(strength), self._place(part)
            sight.effects += effects_of(work, symptom, place, share, failing=failing)
            if symptom.text and (failing or is_nominal(strength)):
                sight.effects.append(Effect(work.mission, "text", symptom.text, share, failing, place))
        for each in work.device.parts.values() if self.lingering else ():
            if each.failing and (name := each.failing.emit):
                sight.effects.append(Effect(work.mission, "emit", name, 1.0, True, work.point(name)))

    def _place(self, part: str) -> Vec:
        return place_of(self.device_work, self.work, part)
