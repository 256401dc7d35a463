"""The machine of each device that the player is at. It follows the `World`, which is what a save holds."""

from fabrik.charts.chart import State
from fabrik.content.caches import content_cache
from fabrik.game.close_up.repair_verbs import AtTheDevice
from fabrik.game.device.definition import Device
from fabrik.game.device.statechart import device_chart
from fabrik.game.device.work import DeviceWork, DeviceWorks
from fabrik.game.device_state import Setup
from fabrik.game.running_machines import RunningMachines


def follow_the_devices(works: DeviceWorks, machines: RunningMachines) -> None:
    at_hand = {each.role.mission for each in machines.every(AtTheDevice)}
    for mission, work in works.items():
        if mission in at_hand or mission in machines.followers:
            _follow(work, machines)
            if mission not in at_hand:
                machines.dismiss_follower(mission)
        work.deeds.clear()


def _follow(work: DeviceWork, machines: RunningMachines) -> None:
    """What no deed explains, such as a fresh deal, is a jump."""
    chart, states = device_chart(work.device), _states_of(work.device, work.setup)
    if not (machine := machines.followers.get(work.mission)):
        machines.start_follower(work.mission, chart.chart, states)
        return
    for event in filter(None, map(chart.event_of, work.deeds)):
        machine.send(event)
    for state in states:
        if state not in machine.hierarchy.active:
            machine.jump(state)


@content_cache(4)
def _states_of(device: Device, setup: Setup) -> list[State]:
    return list(device_chart(device).states_of(device, setup))
