"""Verbs that find what is broken."""

from functools import partial

from fabrik.charts.arguments import Seconds
from fabrik.charts.chart import Is
from fabrik.charts.verbs import handed
from fabrik.game.check_context import CheckContext, seconds_of
from fabrik.game.forecast import (
    Forecast,
    Happening,
    Notes,
)
from fabrik.game.geometry import Spot
from fabrik.game.input import share_of
from fabrik.game.narrative import speech
from fabrik.game.presence import Presence
from fabrik.game.repair.work import RepairWork
from fabrik.game.repair.workpiece import Workpiece
from fabrik.game.sight import Label, Scan, Sight
from fabrik.game.verb import Activity, Complaints, Timed, activity
from fabrik.game.world import World

_SCANNED = "@scanned"


def _show_scanner(work: RepairWork, presence: Presence, sight: Sight, index: int, share: float) -> None:
    pieces = work.bench.pieces
    if 0 <= index < len(pieces) and not presence.away:
        piece = pieces[index]
        sight.scan = Scan(work.mission, piece.name, share, index + 1, len(pieces), presence.job)
        part = work.repair.parts.get(piece.name)
        if not (part and part.marked):
            spot = Spot(work.piece_pose(piece).position, piece.radius)
            sight.labels.append(Label(work.id_of("/scanner"), "scanned", spot, piece.name))


def _mark_first(work: RepairWork, count: int) -> int:
    """Leave the parts as the scan of so many pieces does."""
    seen = {piece.name for piece in work.bench.pieces[:count]}
    for name, part in work.repair.parts.items():
        part.marked = name in seen and name in work.bench.broken
    return count


@activity("sweep", outcomes=["scan.fault", "scan.finished"], repeating=["scan.passed"])
class Sweep(Timed):
    """Scan the pieces for `seconds` each, going on from the last one scanned. A broken one is marked."""

    seconds: Seconds = 1.2
    work = handed(RepairWork)
    presence = handed(Presence)

    def tick(self) -> str | None:
        bench, repair = self.work.bench, self.work.repair
        if repair.scanned >= len(bench.pieces):
            repair.scanned = 0
            return "scan.finished"
        if self.advance(self.seconds) < 1:
            return None
        name = bench.pieces[repair.scanned].name
        repair.scanned += 1
        self.ticks = 0
        if name in bench.broken:
            repair.parts[name].marked = True
            return "scan.fault"
        return "scan.passed"

    def show(self, sight: Sight) -> None:
        share = share_of(self.ticks, self.seconds)
        _show_scanner(self.work, self.presence, sight, self.work.repair.scanned, share)

    def undo(self) -> None:
        self.work.repair.scanned = _mark_first(self.work, 0)

    def complete(self) -> None:
        _mark_first(self.work, len(self.work.bench.pieces))

    def forecast(self, content: CheckContext) -> Forecast:
        bench = self.work.bench
        events = ("scan.fault" if piece.name in bench.broken else "scan.passed" for piece in bench.pieces)
        scans = [
            Happening((event,), "time", self.seconds, Is(_SCANNED, count), {_SCANNED: count + 1})
            for count, event in enumerate(events)
        ]
        ending = Happening(("scan.finished",), "time", when=Is(_SCANNED, len(scans)), sets={_SCANNED: 0})
        return Forecast((*scans, ending), {_SCANNED: 0})

    def notes(self) -> Notes:
        return {_SCANNED: min(self.work.repair.scanned, len(self.work.bench.pieces))}


@activity("diagnose", outcomes=["audio.ended.diagnosis"])
class Diagnose(Activity):
    """Hold the scanner on the part that it last scanned, and speak that part's line, as `say` would."""

    ceiling: Seconds = 15.0
    world = handed(World)
    work = handed(RepairWork)
    presence = handed(Presence)

    def start(self) -> None:
        for piece in self.work.bench.pieces[: self.work.repair.scanned][-1:]:
            kind = self.work.bench.parts.get(piece.name)
            if kind and kind.broken and kind.line:
                speech.enqueue(self.world.speech, kind.line, self.key, self.ceiling)

    def tick(self) -> str | None:
        return None if speech.is_pending(self.world.speech, self.key) else "audio.ended.diagnosis"

    def stop(self) -> None:
        speech.cancel(self.world.speech, self.key)

    def show(self, sight: Sight) -> None:
        _show_scanner(self.work, self.presence, sight, self.work.repair.scanned - 1, 1.0)

    def prepare(self) -> None:
        bench = self.work.bench
        faults = (count for count, piece in enumerate(bench.pieces, 1) if piece.name in bench.broken)
        self.work.repair.scanned = _mark_first(self.work, next(faults, 0))

    def check(self, content: CheckContext) -> Complaints:
        lines = [part.line for each in content.chart.verbs(Workpiece) for part in each.broken]
        longest = max(lines, key=partial(seconds_of, content.assets), default="")
        return speech.cut_short(content, longest, seconds_of(content.assets, longest))

    def forecast(self, content: CheckContext) -> Forecast:
        kinds = [None, *(self.work.bench.parts.get(piece.name) for piece in self.work.bench.pieces)]
        lengths = (
            (seconds_of(content.assets, kind.line) or self.ceiling)
            if kind and kind.broken and kind.line
            else 0.0
            for kind in kinds
        )
        ends = (
            Happening(("audio.ended.diagnosis",), "time", seconds, Is(_SCANNED, count), loose=True)
            for count, seconds in enumerate(lengths)
        )
        return Forecast(tuple(ends), {_SCANNED: 0})
