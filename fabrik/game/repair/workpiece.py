"""The verb that says what a mission repairs. The other repair verbs work on what it names."""

from collections.abc import Iterator
from typing import Annotated

from attrs import frozen

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import Call, Reference, Refers, handed
from fabrik.content.assets import Assets
from fabrik.game.check_context import CheckContext
from fabrik.game.device.states import deal_for, fresh_state
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import QueueState
from fabrik.game.geometry import Spot
from fabrik.game.input import TICK
from fabrik.game.presence import Presence
from fabrik.game.repair.repair_queue import QueuedDevice
from fabrik.game.repair.starting_parts import fresh_repair
from fabrik.game.repair.work import RepairWork
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Label, LabelKind, Sight
from fabrik.game.verb import Activity, Complaints, LineId, ModelName, Text, activity
from fabrik.game.world import Case, Seat, World
from fabrik.problems import Problem, suggestion

Offset = Annotated[float, Between(-100, 100)]
Degrees = Annotated[float, Between(-360, 360)]


@frozen
class Broken:
    """A `node` of the object's model, by its exact name, with the `line` of its diagnosis."""

    node: Annotated[str, Refers("node")]
    line: LineId = ""
    rating: Text = ""
    label: Text = ""


@frozen
class Spare:
    """A part in the case. It `fits` a broken node, or else it is wrong and its `line` says why."""

    model: ModelName
    fits: Annotated[str, Refers("socket")] = ""
    line: LineId = ""
    rating: Text = ""
    label: Text = ""


@frozen
class CasePlace:
    """Metres from the object, in its own frame. All zeros leaves the choice to the game.

    The case faces the player, or else `turn` degrees to the left of the object's front. `tip` brings its top
    forward, and `roll` to its own right. Its places for parts grow with its `scale`.
    """

    x: Offset = 0.0
    y: Offset = 0.0
    z: Offset = 0.0
    turn: Degrees | None = None
    tip: Degrees = 0.0
    roll: Degrees = 0.0
    scale: Annotated[float, Between(0.1, 10)] = 1.0


@activity("workpiece")
class Workpiece(Activity):
    """Name the placement that this mission repairs, and its `device` or its `broken` parts and `spares`.

    The seed deals a device one of the `faults`, each of which may be a list. By default, any one of its own.
    The object is broken afresh on entry. The case comes to the player's right, unless `case_at` says where.
    A mended device `keeps_working` for the rest of the game, unless that is false.

    With `devices`, the object is a table on which [those take turns](repair-queue.md). The numbers in
    `harder_after` say how many are dealt before their faults are subtle, and before they come in twos.
    """

    needs = "machine"
    runs = ("case",)
    object: Annotated[str, Refers("placement")]
    broken: tuple[Broken, ...] = ()
    spares: tuple[Spare, ...] = ()
    case: ModelName = "case"
    case_at: CasePlace = CasePlace()
    device: Annotated[str, Refers("device")] = ""
    faults: tuple[tuple[Annotated[str, Refers("fault")], ...], ...] = ()
    keeps_working: bool = True
    devices: tuple[QueuedDevice, ...] = ()
    harder_after: tuple[Annotated[int, Between(0, 1000)], ...] = (2, 5)
    world = handed(World)
    machines = handed(RunningMachines)
    work = handed(RepairWork)
    device_work = handed(DeviceWork)
    presence = handed(Presence)

    def start(self) -> None:
        self.world.repairs[self.role.mission] = fresh_repair(
            self.work.bench, self.world.tick, self.world.seed
        )
        if layout := self.work.bench.layout:
            deal = deal_for(layout.device, self.faults, self.world.seed)
            self.world.devices[self.role.mission] = fresh_state(layout.device, deal)
        if queue := self.world.queues.get(self.role.mission):
            queue.on_the_table = False
        self.resume()

    def resume(self) -> None:
        machines, mission = self.machines, self.role.mission
        if not machines.owned_by(self.key):
            machines.spawn("case", mission, self, subject=mission)

    def resync(self) -> None:
        """An edit may have given `devices` to a repair that is under way, whose device must then be seen."""
        running = self.machines[self.role.mission].activities.running
        if self.devices and any(getattr(each.activity, "needs", "") == "device" for each in running):
            state = QueueState(self.device_work.device.name, taken=1)
            self.world.queues.setdefault(self.role.mission, state).on_the_table = True

    def tick(self) -> None:
        if self.device or self.devices:
            close_up = self.world.close_up
            grasped = close_up.grasped if close_up and close_up.mission == self.role.mission else None
            self.device_work.tick(grasped.name if grasped else "")
        for part in self.work.repair.parts.values():
            if part.seat and part.settled < 1:
                part.settled = min(part.settled + TICK / max(part.settle_seconds, TICK), 1.0)

    def stop(self) -> None:
        self.machines.dismiss(self.key)
        self.work.repair.case = Case()

    def show(self, sight: Sight) -> None:
        bench, repair = self.work.bench, self.work.repair
        if bench.stand_in:
            spot = Spot(self.work.whole().top, 0.1)
            sight.labels.append(Label(self.work.id_of(""), "stand_in", spot, bench.placement.name))
        if repair.spread and not self.presence.away:
            label_parts(self.work, sight)

    @classmethod
    def check_names(cls, call: Call, assets: Assets) -> Iterator[Problem]:
        def of_kind(kind: str) -> list[Reference]:
            return [reference for reference in call.references if reference.kind == kind]

        placed = [node for each in of_kind("placement") for node in assets.map.named.get(each.name, [])]
        model = assets.model(placed[0].name) if placed and not placed[0].role else None
        broken: list[str] = []
        for node in of_kind("node"):
            if node.name in broken:
                yield node.location.problem("duplicate-key", f"'{node.name}' is broken twice. Remove one.")
            elif model and not model.node(node.name):
                parts = ", ".join(part.name for part in model.parts)
                message = f"the model '{model.name}' has no node '{node.name}'. Its parts are: {parts}."
                yield node.location.problem("missing-content", message)
            broken.append(node.name)
        for socket in of_kind("socket"):
            misspelt_there = model and model.node(socket.name) and not all(map(model.node, broken))
            if socket.name not in broken and not misspelt_there:
                message = f"no broken part is named '{socket.name}'. {suggestion(socket.name, broken)}"
                yield socket.location.problem("missing-content", message)

    def check(self, content: CheckContext) -> Complaints:
        call, case = content.call, content.model(self.case)
        if case is None:
            return
        place = next(
            (each.location for each in reversed(call.references) if each.name == self.case), call.location
        )
        needed, found = len(self.broken) + len(self.spares), len(case.placeholders)
        if found < needed:
            message = (
                f"the model '{case.name}' has {found} placeholder_* nodes for {needed} parts. "
                "Add placeholders to it, or remove spares."
            )
            yield place.problem("missing-content", message, "warning" if found else "error")
        if not case.node("lid"):
            message = f"the model '{case.name}' has no node 'lid', so it cannot open. Name one so."
            yield place.problem("missing-content", message, "warning")


def label_parts(work: RepairWork, sight: Sight) -> None:
    """The spares, and the broken parts that have been found."""
    bench, repair = work.bench, work.repair
    for name, part in repair.parts.items():
        kind = bench.parts[name]
        if kind.broken and not part.marked:
            continue
        seated = part.seat.kind if part.seat else None
        shown_as: LabelKind = "stowed" if seated == "slot" else "broken"
        if not kind.broken:
            shown_as = "fitted" if seated == "socket" else "spare"
        refused_by = tuple(work.id_of(Seat("socket", socket)) for socket in part.refused_by)
        spot = work.part_spot(name)
        sight.labels.append(Label(work.id_of(name), shown_as, spot, kind.label, kind.rating, refused_by))
