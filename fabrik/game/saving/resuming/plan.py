"""How the machines of a save are to be started, and what the player must be told of it."""

from attrs import Factory, define, frozen

from fabrik.charts.resuming.stepping_back import Position
from fabrik.game.device.work import DeviceWorks
from fabrik.game.narrative import missions
from fabrik.game.narrative.skipping import change_the_town
from fabrik.game.repair.parts import Parts, swap_parts
from fabrik.game.repair.work import RepairWorks
from fabrik.game.running_machines import STORY, RunningMachines, SavedMachine
from fabrik.game.saving.resuming.devices import catch_up, hand_over_mended
from fabrik.game.saving.resuming.mend import Gift, Mend
from fabrik.game.world import World


@frozen
class Detour:
    """A machine that could not go on just as it was saved."""

    machine: str
    saved: tuple[str, ...]
    gone: bool  # those states, or else only the way on from them
    now: tuple[str, ...] = ()  # nothing, for a mission that is no longer under way
    given: tuple[str, ...] = ()  # in place of a step back, in words

    def __str__(self) -> str:
        saved, now = (", ".join(f"{self.machine}:{path}" for path in each) for each in (self.saved, self.now))
        if self.given:
            given = " and ".join(self.given)
            return f"the end cannot be reached as the game was saved, so {given}, as in a new game."
        if not now:
            return f"the mission that was saved at {saved} is no longer under way, so it will start afresh."
        if self.gone:
            return f"the saved state {saved} does not exist any more, so play resumes from {now}."
        step = "that step starts again" if saved == now else f"play resumes from {now}"
        return f"the end cannot be reached from {saved} as it was saved, so {step}."


@define
class Plan:
    machines: list[SavedMachine] = Factory(list)  # any other starts afresh
    positions: dict[str, Position] = Factory(dict)  # by machine
    gifts: tuple[Gift, ...] = ()
    finished: list[str] = Factory(list)  # missions
    edited: set[str] = Factory(set)  # missions, or the story, whose machines or object have changed
    mended: list[str] = Factory(list)  # missions whose parts have changed since they were swapped
    refitted: list[str] = Factory(list)  # missions whose device has changed, come or gone,
    of_another_kind: list[str] = Factory(list)  # and those of them in which it has come or gone
    map_edited: bool = False
    moved: list[Detour] = Factory(list)
    under_way: list[Detour] = Factory(list)  # for each mission that was, in case it is no longer

    def carry_out(
        self, world: World, machines: RunningMachines, works: RepairWorks, devices: DeviceWorks
    ) -> None:
        for action in (each.action for each in self.gifts if each.action):
            action.supplied(machines[STORY].supplies or {}).run()
        machines.start(self.machines, {name: each.entering for name, each in self.positions.items()})
        wanted = machines.names_run_by(missions.Mission)
        for name in [name for name in world.missions if name not in wanted]:
            missions.abandon(world, machines, name)
        for name in self.refitted:
            catch_up(machines[name])
        for name in self.of_another_kind:
            if name in world.missions or (name in world.jobs and not machines[name].finished):
                change_the_town(machines[name])
        for name in self.mended:
            if name in devices:
                hand_over_mended(machines[name], devices[name])
            elif not machines[name].activities.of(Parts):
                swap_parts(works[name])
        for machine in machines:
            if machines.roles[machine.name].mission in self.edited:
                for running in machine.activities.running:
                    running.activity.resync()

    def detours(self, machines: RunningMachines) -> list[Detour]:
        wanted = {machine.name for machine in missions.under_way(machines, with_paused=True)}
        left = {each.machine: each for each in self.under_way if each.machine not in wanted}
        moved = (each for each in self.moved if each.machine not in left)
        story, given = machines[STORY].active, tuple(each.words for each in self.gifts)
        return [
            *[Detour(STORY, story, gone=False, now=story, given=given)] * bool(given),
            *(Detour(m.machine, m.saved, m.gone, machines[m.machine].active) for m in moved),
            *left.values(),
        ]


@frozen
class Attempt:
    """A game of its own, which has gone on from the save."""

    mend: Mend
    plan: Plan
    world: World
    machines: RunningMachines | None  # None if its first step never ends
