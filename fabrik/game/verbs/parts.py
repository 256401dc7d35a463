"""Verbs that speak for all of a repair's parts."""

from attrs import define

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import progress
from fabrik.game import speech
from fabrik.game.bench import occupant
from fabrik.game.geometry import Spot
from fabrik.game.sight import Label, Sight
from fabrik.game.stage import Action, Activity, LineId, Stage, action, activity
from fabrik.game.verbs.case import want_case
from fabrik.game.verbs.workpiece import label_parts
from fabrik.game.world import Seat

_EVENTS = ["stowed", "unstowed", "fitted", "unfitted", "moved", "wrong", "blocked"]


@activity("parts", repeating=[f"parts.{event}" for event in _EVENTS])
@define
class Parts(Activity):
    """Let the player carry the broken parts and the spares, each of which runs interactions/part.yaml.

    `stowed`: every broken part is in the case. `fitted`: every socket holds a right spare. `moved`: a part
    was picked up. `wrong`: a socket refused a spare. `blocked`: a spare was offered to a full socket.
    """

    needs = "workpiece"
    runs = "part"
    stowed: bool = progress(False)
    fitted: bool = progress(False)

    def start(self, stage: Stage) -> None:
        stage.repair.news.clear()
        want_case(stage, "open")
        self.resume(stage)

    def resume(self, stage: Stage) -> None:
        running = [machine.stage.subject for machine in stage.game.machines.owned_by(self.key)]
        for name, kind in stage.bench.parts.items():
            stage.repair.parts[name].marked = kind.broken  # even in a mission with no scan
            if name not in running:
                stage.game.machines.spawn("part", name, owner=self.key, mission=stage.mission, subject=name)

    def tick(self, stage: Stage) -> list[str]:
        bench, repair = stage.bench, stage.repair
        events, repair.news = repair.news, []
        seats = {name: part.seat for name, part in repair.parts.items() if part.seat and part.settled == 1}
        broken = [name for name, kind in bench.parts.items() if kind.broken]
        stowed = all(name in seats and seats[name].kind == "slot" for name in broken)
        filled = {seat.name for name, seat in seats.items() if seat.kind == "socket" and name not in broken}
        fitted = filled.issuperset(bench.sockets)
        if stowed != self.stowed:
            events.append("parts.stowed" if stowed else "parts.unstowed")
        if fitted != self.fitted:
            events.append("parts.fitted" if fitted else "parts.unfitted")
        self.stowed, self.fitted = stowed, fitted
        return events

    def stop(self, stage: Stage) -> None:
        stage.game.machines.dismiss(self.key)
        for name, part in stage.repair.parts.items():
            if part.seat is None:
                stage.bench.move(stage.repair, name, stage.bench.free_slots(stage.repair)[0])

    def show(self, stage: Stage, sight: Sight) -> None:
        bench, repair = stage.bench, stage.repair
        if not repair.spread:  # or the workpiece has done it
            label_parts(stage, sight)
        for name in bench.sockets:
            seat, kind = Seat("socket", name), bench.parts[name]
            if not occupant(repair, seat):
                spot = Spot(bench.seat_pose(repair, seat).position, kind.piece.radius)
                sight.labels.append(Label(stage.id_of(seat), "socket", spot, kind.label, kind.rating))
        for seat in bench.free_slots(repair):
            spot = Spot(bench.seat_pose(repair, seat).position, bench.slot_radius(seat))
            sight.labels.append(Label(stage.id_of(seat), "slot", spot))


@action("explain")
@define
class Explain(Action):
    """Say why the last refused spare is wrong: its own line, or `otherwise` if it has none."""

    needs = "workpiece"
    otherwise: LineId = ""
    ceiling: Seconds = speech.CEILING

    def run(self, stage: Stage) -> None:
        kind = stage.bench.parts.get(stage.repair.refused)
        if line := (kind and kind.line) or self.otherwise:
            speech.enqueue(stage.world.speech, line, stage.mission, self.ceiling)


@action("swap")
@define
class Swap(Action):
    """Do the player's work: send each broken part to the case, and a right spare to its socket."""

    needs = "workpiece"
    seconds: Seconds = 0.7

    def run(self, stage: Stage) -> None:
        bench, repair = stage.bench, stage.repair
        for name, kind in bench.parts.items():  # the broken come first
            socket = Seat("socket", kind.fits)
            if kind.broken and repair.parts[name].seat == socket:
                bench.move(repair, name, bench.free_slots(repair)[0], self.seconds)
            elif not kind.broken and kind.fits and not occupant(repair, socket):
                bench.move(repair, name, socket, self.seconds)
