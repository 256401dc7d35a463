"""The verb that says what a mission repairs. The other repair verbs work on what it names."""

from typing import Annotated

from attrs import define, frozen

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import Refers
from fabrik.game.geometry import Spot
from fabrik.game.input import TICK
from fabrik.game.sight import Label, LabelKind, Sight
from fabrik.game.stage import Activity, LineId, ModelName, Stage, activity
from fabrik.game.world import Case, Seat

Offset = Annotated[float, Between(-100, 100)]
Degrees = Annotated[float, Between(-360, 360)]


@frozen
class Broken:
    """A `node` of the object's model, by its exact name, with the `line` of its diagnosis."""

    node: Annotated[str, Refers("node")]
    line: LineId = ""
    rating: str = ""
    label: str = ""


@frozen
class Spare:
    """A part in the case. It `fits` a broken node, or else it is wrong and its `line` says why."""

    model: ModelName
    fits: Annotated[str, Refers("socket")] = ""
    line: LineId = ""
    rating: str = ""
    label: str = ""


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
@define
class Workpiece(Activity):
    """Name the placement that this mission repairs, its `broken` parts, and the `spares` in its `case`.

    The object is broken afresh on entry. The case comes to the player's right, unless `case_at` says where.
    """

    needs = "machine"
    runs = "case"
    object: Annotated[str, Refers("placement")]
    broken: tuple[Broken, ...] = ()
    spares: tuple[Spare, ...] = ()
    case: ModelName = "case"
    case_at: CasePlace = CasePlace()

    def start(self, stage: Stage) -> None:
        stage.world.repairs[stage.mission] = stage.bench.fresh(stage.world.tick, stage.world.seed)
        self.resume(stage)

    def resume(self, stage: Stage) -> None:
        machines, mission = stage.game.machines, stage.mission
        if not machines.owned_by(self.key):
            machines.spawn("case", mission, owner=self.key, mission=mission, subject=mission)

    def tick(self, stage: Stage) -> None:
        for part in stage.repair.parts.values():
            if part.seat and part.settled < 1:
                part.settled = min(part.settled + TICK / max(part.settle_seconds, TICK), 1.0)

    def stop(self, stage: Stage) -> None:
        stage.game.machines.dismiss(self.key)
        stage.repair.case = Case()

    def show(self, stage: Stage, sight: Sight) -> None:
        bench, repair = stage.bench, stage.repair
        if bench.stand_in:
            spot = Spot(bench.whole(repair).top, 0.1)
            sight.labels.append(Label(stage.id_of(""), "stand_in", spot, bench.placement.name))
        if repair.spread:
            label_parts(stage, sight)


def label_parts(stage: Stage, sight: Sight) -> None:
    """The spares, and the broken parts that have been found."""
    bench, repair = stage.bench, stage.repair
    for name, part in repair.parts.items():
        kind = bench.parts[name]
        if kind.broken and not part.marked:
            continue
        seated = part.seat.kind if part.seat else None
        shown_as: LabelKind = "stowed" if seated == "slot" else "broken"
        if not kind.broken:
            shown_as = "fitted" if seated == "socket" else "spare"
        refused_by = tuple(stage.id_of(Seat("socket", socket)) for socket in part.refused_by)
        spot = bench.part_spot(repair, name)
        sight.labels.append(Label(stage.id_of(name), shown_as, spot, kind.label, kind.rating, refused_by))
