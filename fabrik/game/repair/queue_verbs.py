"""The verbs that deal a mission's `devices`, take them back mended, and show them on shelves."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Literal

from attrs import evolve

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, losable, progress
from fabrik.game.check_context import CheckContext
from fabrik.game.device.dealing import LEVELS, Dealer
from fabrik.game.device.states import fresh_state
from fabrik.game.device.work import DeviceWork, DeviceWorks
from fabrik.game.device_state import QueueState
from fabrik.game.forecast import Forecast, Happening
from fabrik.game.geometry import Spot, Vec, facing
from fabrik.game.level.town import Town
from fabrik.game.narrative.following import job_for
from fabrik.game.narrative.titles import announce
from fabrik.game.repair.repair_queue import RepairQueue
from fabrik.game.repair.starting_parts import fresh_repair
from fabrik.game.repair.work import RepairWorks
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Label, Shelved, Sight
from fabrik.game.verb import Action, Activity, Complaints, PlacementName, action, activity
from fabrik.game.world import Notice, World

_HARDER = [f"dealt.{level}" for level in LEVELS[1:]]
_SEEN, _READ = 18.0, 4.5  # metres from a shelf, for its devices and for its count


@activity("deal_device", outcomes=["device.dealt"], repeating=[losable(each) for each in _HARDER])
class DealDevice(Activity):
    """Put the next of the workpiece's `devices` on its table, and show its tag for some `seconds`.

    Before `device.dealt` comes `dealt.subtle` for a fault that is hard to see, or `dealt.double` for two.
    """

    seconds: Seconds = 7.0
    level: int = progress(0)
    queue = handed(RepairQueue)
    world = handed(World)
    machines = handed(RunningMachines)
    works = handed(RepairWorks)
    devices = handed(DeviceWorks)

    def start(self) -> None:
        world, mission = self.world, self.role.mission
        state = world.queues.setdefault(mission, QueueState())
        puzzle = self.queue.dealer.deal(state, world.seed)
        bench, state.on_the_table, self.level = self.queue.benches[puzzle.device], True, puzzle.level
        assert bench.layout
        world.repairs[mission] = fresh_repair(bench, world.tick, world.seed)
        world.devices[mission] = fresh_state(bench.layout.device, puzzle.faults)
        self.works[mission] = evolve(self.works[mission], bench=bench)
        self.devices[mission] = DeviceWork(mission, bench.layout, world)
        if world.close_up and world.close_up.mission == mission:
            world.close_up = None
        if mission in self.machines.followers:
            self.machines.dismiss_follower(mission)
        if tags := self.queue.tags[puzzle.device]:
            tag = tags[(world.seed + state.mended.count(puzzle.device)) % len(tags)]
            announce(world, Notice(tag.owner, tag.text, self.seconds))

    def tick(self) -> list[str]:
        return [*_HARDER[self.level - 1 : self.level], "device.dealt"]

    def undo(self) -> None:
        if state := self.world.queues.get(self.role.mission):
            state.on_the_table = False

    def complete(self) -> None:
        """One that has been dealt, and not handed back, comes out again."""
        state = self.world.queues.get(self.role.mission)
        if state and state.taken > len(state.mended):
            state.on_the_table = True
        else:
            self.start()

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(
            (Happening(("device.dealt",), "time"), *(Happening((it,), "chance") for it in _HARDER))
        )


@action("hand_back")
class HandBack(Action):
    """Take the device that was dealt off its table, count it as mended, and show how many have been.

    A player who was following this job goes back to the story.
    """

    queue = handed(RepairQueue)
    world = handed(World)
    machines = handed(RunningMachines)

    def run(self) -> None:
        world = self.world
        if (state := world.queues.get(self.role.mission)) and state.on_the_table:
            state.mended, state.on_the_table = [*state.mended, state.device], False
            state.last_faults[state.device] = list(world.devices[self.role.mission].faults)
            announce(world, Notice("hud.mended_so_far", str(len(state.mended)), 3.0))
            if world.followed == job_for(self.machines, self.role):
                world.followed = ""


@activity("shelf")
class Shelf(Activity):
    """Stand devices on the `placeholder_*` nodes of the placement `at`.

    It `holds` those that are `waiting`, in the order in which they will be dealt, or else the last that were
    `mended`, with the count of them all.
    """

    at: PlacementName
    holds: Literal["waiting", "mended"] = "waiting"
    queue = handed(RepairQueue)
    world = handed(World)
    town = handed(Town)

    def decorate(self, sight: Sight) -> None:
        town, state = self.town, self.world.queues.get(self.role.mission) or QueueState()
        node, spot = town.named[self.at][0], town.spot(self.at)
        away = sight.eye - spot.centre
        if away.length > _SEEN or node.key in self.world.hidden:
            return
        model = town.model_of(node)
        places, unlit = model.placeholders, any(each.unlit for each in model.mesh.materials)
        for place, device in zip(places, self._devices(state, len(places)), strict=False):
            at = Vec(*(node.basis @ place.origin + node.position).tolist())
            sight.shelved.append(Shelved(self.role.mission, device, at, node.yaw, unlit))
        is_read = away.length < _READ and away.dot(facing(node.yaw)) > 0 and not sight.close_up
        if self.holds == "mended" and state.mended and is_read:
            top = Spot(spot.centre.at_height(town.box(self.at).high.y + 0.1), 0.05)
            sight.labels.append(Label(self.key, "count", top, "label.mended", str(len(state.mended))))

    def _devices(self, state: QueueState, most: int) -> Sequence[str]:
        if self.holds == "mended":
            return [each for each in state.mended[-most:] if each in self.queue.benches]
        return _to_come(
            self.queue.dealer, state.device, state.taken, tuple(state.dealt), self.world.seed, most
        )

    def check(self, content: CheckContext) -> Complaints:
        nodes = content.assets.map.named.get(self.at)
        if nodes and (model := content.model(nodes[0].name)) and not model.placeholders:
            yield f"the model '{model.name}' has no place for a device. Add empty nodes named placeholder_*."


@lru_cache(maxsize=4)
def _to_come(
    dealer: Dealer, last: str, taken: int, dealt: tuple[str, ...], seed: int, most: int
) -> list[str]:
    return [each.device for each in islice(dealer.to_come(QueueState(last, taken, list(dealt)), seed), most)]
