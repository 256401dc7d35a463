"""Verbs that speak for all of a repair's parts."""

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Notes,
)
from fabrik.game.geometry import Spot
from fabrik.game.narrative import speech
from fabrik.game.presence import Presence
from fabrik.game.repair.case import want_case
from fabrik.game.repair.case_promises import CallsTheCase
from fabrik.game.repair.parts_forecast import dropping, parts_forecast
from fabrik.game.repair.starting_parts import fresh_repair
from fabrik.game.repair.work import RepairWork
from fabrik.game.repair.workpiece import label_parts
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Label, Sight
from fabrik.game.verb import Action, Activity, Complaints, LineId, action, activity
from fabrik.game.world import Seat, World

_EVENTS = ["stowed", "unstowed", "fitted", "unfitted", "moved", "wrong", "blocked"]


@activity("parts", repeating=[f"parts.{event}" for event in _EVENTS])
class Parts(Activity, CallsTheCase):
    """Let the player carry the broken parts and the spares, each of which runs interactions/part.yaml.

    `stowed`: every broken part is in the case. `fitted`: every socket holds a right spare. `moved`: a part
    was picked up. `wrong`: a socket refused a spare. `blocked`: a spare was offered to a full socket.
    """

    runs = ("part",)
    stowed: bool = progress(False)
    fitted: bool = progress(False)
    world = handed(World)
    machines = handed(RunningMachines)
    work = handed(RepairWork)
    presence = handed(Presence)

    def start(self) -> None:
        self.work.repair.news.clear()
        want_case(self.machines, self.role.mission, "open")
        self.resume()

    def resume(self) -> None:
        running = [role.subject for role in self.machines.roles.values() if role.owner == self.key]
        for name, kind in self.work.bench.parts.items():
            self.work.repair.parts[name].marked = kind.broken  # even in a mission with no scan
            if name not in running:
                self.machines.spawn("part", name, self, subject=name)

    def resync(self) -> None:
        want_case(self.machines, self.role.mission, "open")
        stowed, fitted = _stowed_and_fitted(self.work)
        self.stowed, self.fitted = self.stowed and not stowed, self.fitted and not fitted

    def tick(self) -> list[str]:
        events, self.work.repair.news = self.work.repair.news, []
        stowed, fitted = _stowed_and_fitted(self.work)
        if stowed != self.stowed:
            events.append("parts.stowed" if stowed else "parts.unstowed")
        if fitted != self.fitted:
            events.append("parts.fitted" if fitted else "parts.unfitted")
        self.stowed, self.fitted = stowed, fitted
        return events

    def stop(self) -> None:
        self.machines.dismiss(self.key)
        for name, part in self.work.repair.parts.items():
            if part.seat is None:
                self.work.move(name, self.work.free_slots()[0])

    def show(self, sight: Sight) -> None:
        if self.presence.away:
            return
        bench, repair = self.work.bench, self.work.repair
        if not repair.spread:  # or the workpiece has done it
            label_parts(self.work, sight)
        for name in bench.sockets:
            seat, kind = Seat("socket", name), bench.parts[name]
            if not self.work.occupant(seat):
                spot = Spot(self.work.seat_pose(seat).position, kind.piece.radius)
                sight.labels.append(Label(self.work.id_of(seat), "socket", spot, kind.label, kind.rating))
        for seat in self.work.free_slots():
            spot = Spot(self.work.seat_pose(seat).position, bench.slot_radius(seat))
            sight.labels.append(Label(self.work.id_of(seat), "slot", spot))

    def undo(self) -> None:
        _put_back(self.work, self.world.seed)

    def complete(self) -> None:
        swap_parts(self.work)

    def forecast(self, content: CheckContext) -> Forecast:
        return parts_forecast(self.work, content, starts=self.notes())

    def check(self, content: CheckContext) -> Complaints:
        for transition in dropping(content):
            cause = "parts.moved comes as a part is picked up, and this ends `parts`, which drops it."
            fix = f"Lead it to a state inside {content.state.title}, without entering that again."
            yield transition.location.problem("cut-short", f"{cause} {fix}", "warning")

    def notes(self) -> Notes:
        stowed, fitted = _stowed_and_fitted(self.work)
        return {"@stowed": stowed, "@fitted": fitted, "#stowed": self.stowed, "#fitted": self.fitted}


def _stowed_and_fitted(work: RepairWork) -> tuple[bool, bool]:
    broken, parts = work.bench.broken, work.repair.parts
    seats = {name: part.seat for name, part in parts.items() if part.seat and part.settled == 1}
    stowed = all(name in seats and seats[name].kind == "slot" for name in broken)
    filled = {seat.name for name, seat in seats.items() if seat.kind == "socket" and name not in broken}
    return stowed, filled.issuperset(work.bench.sockets)


def swap_parts(work: RepairWork, seconds: float = 0.0) -> None:
    for name, kind in work.bench.parts.items():  # the broken come first
        socket = Seat("socket", kind.fits)
        if kind.broken and work.repair.parts[name].seat == socket:
            work.move(name, work.free_slots()[0], seconds)
        elif not kind.broken and kind.fits and not work.occupant(socket):
            work.move(name, socket, seconds)


def _put_back(work: RepairWork, seed: int) -> None:
    repair = work.repair
    fresh = fresh_repair(work.bench, repair.began, seed).parts
    for name, part in fresh.items():
        part.marked = repair.parts[name].marked
    repair.parts, repair.refused, repair.news = fresh, "", []


@action("explain")
class Explain(Action):
    """Say why the last refused spare is wrong: its own line, or `otherwise` if it has none."""

    otherwise: LineId = ""
    ceiling: Seconds = speech.CEILING
    world = handed(World)
    work = handed(RepairWork)

    def run(self) -> None:
        kind = self.work.bench.parts.get(self.work.repair.refused)
        if line := (kind and kind.line) or self.otherwise:
            speech.enqueue(self.world.speech, line, self.role.mission, self.ceiling)


@action("swap")
class Swap(Action):
    """Do the player's work: send each broken part to the case, and a right spare to its socket."""

    seconds: Seconds = 0.7
    world = handed(World)
    work = handed(RepairWork)

    def run(self) -> None:
        swap_parts(self.work, self.seconds)

    def undo(self) -> None:
        _put_back(self.work, self.world.seed)

    def complete(self) -> None:
        swap_parts(self.work)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(on_start={"@stowed": True, "@fitted": True})
