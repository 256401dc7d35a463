"""The short scan of a device, which points to an assembly."""

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed
from fabrik.game.check_context import CheckContext
from fabrik.game.device.flow import defects
from fabrik.game.device.work import DeviceWork
from fabrik.game.forecast import Forecast, Happening
from fabrik.game.geometry import Spot
from fabrik.game.input import Input, share_of, tick_of
from fabrik.game.narrative import speech
from fabrik.game.presence import Presence
from fabrik.game.repair.work import RepairWork
from fabrik.game.sight import Label, LabelKind, Scan, Sight
from fabrik.game.verb import Timed, activity
from fabrik.game.world import World

_SWEEP = 0.6  # of its seconds. For the rest, it holds on what it has found.


@activity("locate", outcomes=["scan.finished"], repeating=["scan.fault"])
class Locate(Timed):
    """Scan the device for some `seconds`, point to the station of its first fault, and speak that one's line.

    With `names`, or for a player who has asked for that, it names the faulty parts too.
    """

    seconds: Seconds = 3.0
    names: bool = False
    world = handed(World)
    controls = handed(Input)
    device_work = handed(DeviceWork)
    work = handed(RepairWork)
    presence = handed(Presence)

    def tick(self) -> list[str]:
        share = self.advance(self.seconds)
        is_found = self.ticks == tick_of(self.seconds * _SWEEP)
        if is_found and (line := self._find(names=self.names or self.controls.name_faults)):
            speech.enqueue(self.world.speech, line, self.role.mission)
        return ["scan.fault"] * is_found + ["scan.finished"] * (share == 1)

    def _first(self) -> str:
        work = self.device_work
        return next((it for it in defects(work.device, work.setup) if it in work.layout.station_of), "")

    def _find(self, *, names: bool) -> str:
        work, layout = self.device_work, self.device_work.layout
        if not (first := self._first()):
            return ""
        found = layout.station_of[first]
        work.note("assembly", " ".join(name for name, at in layout.station_of.items() if at == found))
        work.state.pointed_to = layout.viewpoints[found].station.name
        if names:
            work.note("named")
            work.state.named = defects(work.device, work.setup)
        return layout.viewpoints[found].station.line

    def show(self, sight: Sight) -> None:
        work, layout, pieces = self.device_work, self.device_work.layout, self.work.bench.pieces
        if self.presence.away:
            return
        swept, first = share_of(self.ticks, self.seconds * _SWEEP) * len(pieces), self._first()
        if swept < len(pieces):
            index, share = divmod(swept, 1)
            sight.scan = Scan(
                work.mission, pieces[int(index)].name, share, int(index) + 1, len(pieces), self.presence.job
            )
        elif first:
            piece = next(
                (it for it in pieces if it.name == layout.movers[layout.node_of(first)].piece), pieces[0]
            )
            station = layout.viewpoints[layout.station_of[first]].station
            is_named = first in work.state.named
            kind: LabelKind = "broken" if is_named else "suspect"
            text = work.device.label(first) if is_named else station.label
            spot = Spot(self.work.piece_pose(piece).position, piece.radius)
            sight.labels.append(Label(self.work.id_of(f"/{piece.name}"), kind, spot, text))

    def undo(self) -> None:
        self.device_work.state.pointed_to, self.device_work.state.named = "", []

    def complete(self) -> None:
        self._find(names=self.names)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast((Happening(("scan.fault", "scan.finished"), "time", self.seconds),))
