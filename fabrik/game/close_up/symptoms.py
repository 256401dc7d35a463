"""The verb that lets a device be seen and heard: what glows, spins, sprays and hums, by its flow."""

from collections.abc import Iterator

from attrs import evolve

from fabrik.charts.verbs import handed
from fabrik.content.caches import content_cache
from fabrik.game.close_up.spinning import Drive, spun_on
from fabrik.game.close_up_sight import Effect
from fabrik.game.device.definition import Device, Symptom
from fabrik.game.device.flow import flow_of, is_nominal
from fabrik.game.device.setup import in_socket
from fabrik.game.device.standing import setup_of
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import Setup
from fabrik.game.geometry import Vec, clamp
from fabrik.game.repair.work import RepairWork
from fabrik.game.sight import Sight
from fabrik.game.soundscape import Noise, Sounding
from fabrik.game.verb import activity
from fabrik.game.world import World

_HEARD = 30.0  # metres
_SEEN = 60.0  # from its outside

Showing = tuple[str, Symptom, float, bool]  # its part, its strength, and whether it is one of failing


def symptoms_of(work: DeviceWork, setup: Setup | None = None) -> list[Showing]:
    return _remembered(work.device, setup or work.setup)


@content_cache(64)
def _remembered(device: Device, setup: Setup) -> list[Showing]:
    return list(_showing(device, setup))


@content_cache(64)
def _driven(device: Device, setup: Setup) -> dict[str, Drive]:
    return {it.spin: (it, strength, fails) for _, it, strength, fails in _showing(device, setup) if it.spin}


def _showing(device: Device, setup: Setup) -> Iterator[Showing]:
    flow = flow_of(device, setup)
    for name, part in device.parts.items():
        if part.working and flow.levels[name]:
            spare = device.spares.get(in_socket(device, setup, name))
            working = evolve(part.working, sound=spare.sound) if spare and spare.sound else part.working
            yield name, working, clamp(flow.levels[name], -1.0, 1.5), False
        wrongness = min(abs(1 - flow.levels[name]), 1.0)
        yield from ((name, each, wrongness if each.fades else 1.0, True) for each in flow.complaints(part))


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
        work = self.device_work
        device, state = work.device, work.state
        if (device.spins or state.spins) and self._may_be_seen():
            spun_on(state.spins, _driven(device, setup_of(device, state)), device, self.world)

    def _may_be_seen(self) -> bool:
        world = self.world
        return bool(world.shots) or world.player.feet.ground_distance(self.work.bench.origin) < _SEEN

    def loops(self) -> Iterator[tuple[str, Noise]]:
        for part, symptom, strength, _ in symptoms_of(self.device_work):
            if symptom.sound:
                share = min(abs(strength), 1.0)
                noise = Noise("ambience", symptom.sound, self._place(part), _HEARD, share)
                yield f"{self.role.mission}/{symptom.sound}", noise

    def decorate(self, sight: Sight) -> None:
        work, bench = self.device_work, self.work.bench
        if bench.origin.ground_distance(sight.camera.eye) > _SEEN + bench.radius + bench.height:
            return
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
