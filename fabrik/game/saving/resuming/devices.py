"""A repair whose device has been edited, or that has become a device's, or is one no longer."""

from fabrik.charts.machine import Machine
from fabrik.game.close_up.locating import Locate
from fabrik.game.close_up.repair_verbs import MendDevice, TryDevice
from fabrik.game.device.flow import is_wrong
from fabrik.game.device.states import deal_for, fitted_state
from fabrik.game.device.work import DeviceWork
from fabrik.game.narrative.skipping import passed_by
from fabrik.game.repair.bench import Bench
from fabrik.game.repair.parts import Parts, Swap
from fabrik.game.world import World

_WORK = TryDevice, Locate, MendDevice, Parts, Swap


def make_a_device(mission: str, bench: Bench, world: World) -> bool:
    """Of a repair of loose parts. Each spare that was fitted stays so. Returns whether all of them were."""
    assert bench.layout
    device, parts = bench.layout.device, world.repairs[mission].parts
    world.devices[mission] = state = fitted_state(device, None, deal_for(device, bench.deals, world.seed))
    work = DeviceWork(mission, bench.layout, world)
    seats = {name: part.seat for name, part in parts.items() if part.seat and part.seat.kind == "socket"}
    fitted = [name for name, seat in seats.items() if seat.name != name]
    for spare in (each for each in device.spares.values() if {each.name, each.model} & set(fitted)):
        for part in [each for each in spare.fits if is_wrong(device, work.setup, each)][:1]:
            state.sockets[part], state.unseen = spare.name, [each for each in state.unseen if each != part]
    return bool(fitted) and len(fitted) == sum(part.marked for part in parts.values())


def hand_over_mended(mission: Machine, work: DeviceWork) -> None:
    """One that is waited for is also set going, even if its switch springs back."""
    work.mend()
    if mission.activities.of(MendDevice):
        work.place(work.device.switches)


def catch_up(mission: Machine) -> None:
    """Leave the object as the steps that the mission is past would have."""
    passed = passed_by(mission)
    for verb in (call.value for each in passed for state, call in mission.chart.calls() if state is each):
        if isinstance(verb, _WORK):
            verb.supplied(mission.supplies or {}).complete()
