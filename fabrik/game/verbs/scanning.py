"""Verbs that find what is broken."""

from attrs import define

from fabrik.charts.arguments import Seconds
from fabrik.game import speech
from fabrik.game.geometry import Spot
from fabrik.game.input import share_of
from fabrik.game.sight import Label, Scan, Sight
from fabrik.game.stage import Activity, Stage, Timed, activity


def _show_scanner(stage: Stage, sight: Sight, index: int, share: float) -> None:
    pieces = stage.bench.pieces
    if 0 <= index < len(pieces):
        piece = pieces[index]
        sight.scan = Scan(stage.mission, piece.name, share, index + 1, len(pieces))
        part = stage.repair.parts.get(piece.name)
        if not (part and part.marked):
            spot = Spot(stage.bench.piece_pose(stage.repair, piece).position, piece.radius)
            sight.labels.append(Label(stage.id_of("/scanner"), "scanned", spot, piece.name))


@activity("sweep", outcomes=["scan.fault", "scan.finished"], repeating=["scan.passed"])
@define
class Sweep(Timed):
    """Scan the pieces for `seconds` each, going on from the last one scanned. A broken one is marked."""

    needs = "workpiece"
    seconds: Seconds = 1.2

    def tick(self, stage: Stage) -> str | None:
        bench, repair = stage.bench, stage.repair
        if repair.scanned >= len(bench.pieces):
            repair.scanned = 0
            return "scan.finished"
        if self.advance(self.seconds) < 1:
            return None
        name = bench.pieces[repair.scanned].name
        repair.scanned += 1
        self.ticks = 0
        if name in bench.parts and bench.parts[name].broken:
            repair.parts[name].marked = True
            return "scan.fault"
        return "scan.passed"

    def show(self, stage: Stage, sight: Sight) -> None:
        _show_scanner(stage, sight, stage.repair.scanned, share_of(self.ticks, self.seconds))


@activity("diagnose", outcomes=["audio.ended.diagnosis"])
@define
class Diagnose(Activity):
    """Hold the scanner on the part that it last scanned, and speak that part's line, as `say` would."""

    needs = "workpiece"
    ceiling: Seconds = 15.0

    def start(self, stage: Stage) -> None:
        for piece in stage.bench.pieces[: stage.repair.scanned][-1:]:
            kind = stage.bench.parts.get(piece.name)
            if kind and kind.broken and kind.line:
                speech.enqueue(stage.world.speech, kind.line, self.key, self.ceiling)

    def tick(self, stage: Stage) -> str | None:
        return None if speech.is_pending(stage.world.speech, self.key) else "audio.ended.diagnosis"

    def stop(self, stage: Stage) -> None:
        speech.cancel(stage.world.speech, self.key)

    def show(self, stage: Stage, sight: Sight) -> None:
        _show_scanner(stage, sight, stage.repair.scanned - 1, 1.0)
