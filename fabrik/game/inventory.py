"""What machines refer to, and play would go on without: models, clips, subtitles and slots in the case."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from attrs import frozen

from fabrik.charts import clock
from fabrik.charts.chart import Chart, State
from fabrik.charts.verbs import Call, Reference
from fabrik.content.assets import FALLBACK_SUBTITLES, Assets
from fabrik.content.jsonfile import Json
from fabrik.content.subtitles import faults_of, read_blocks
from fabrik.game.references import references_of
from fabrik.game.verbs.scanning import Diagnose
from fabrik.game.verbs.speaking import Say
from fabrik.game.verbs.workpiece import Workpiece
from fabrik.problems import ContentError, Problem, Severity, nearest, shown
from fabrik.textfiles import exists


@frozen
class Inventory:
    """Reading a file through `assets` is what reports it if it is damaged."""

    assets: Assets

    def problems_in(self, chart: Chart) -> Iterator[Problem]:
        named = self.assets.map.named
        for reference in references_of(chart, "model"):
            yield from self._model(reference.name, reference)
        for reference in references_of(chart, "placement"):
            for node in named.get(reference.name, [])[:1]:
                yield from () if node.role else self._model(node.name, reference)
        for reference in references_of(chart, "line"):
            yield from self._line(reference.name, reference.place.problem)
        for reference in references_of(chart, "sound"):
            self.assets.sound(reference.kind, reference.name)
        for reference in (*references_of(chart, "music"), *references_of(chart, "ambience")):
            self.assets.loop_length(reference.kind, reference.name)
        for state, call in chart.calls():
            if isinstance(call.value, Workpiece):
                yield from self._case(call)
            if call in state.activities:
                yield from self._cut_short(chart, state, call)

    def _model(self, name: str, reference: Reference) -> Iterator[Problem]:
        if exists(self.assets.model_file(name)):
            self.assets.model(name)
        else:
            others = (other for other in self.assets.model_folders if other != name)
            fix = f"Put it in assets/models/{name}/model.glb."
            yield reference.place.problem(
                "missing-content", f"there is no model '{name}'. {nearest(name, others) or fix}"
            )

    def problems_of_timed_lines(self) -> Iterator[Problem]:
        """Those that no verb names: a cinematic's, and those with a `timecode`."""
        lines = self.assets.dialogues.lines
        for cinematic in self.assets.cinematics.values():
            for node, (_, name) in zip(cinematic.source["dialogueCues"].items(), cinematic.cues, strict=True):
                yield from self._line(name, _at(node))
                if lines[name].timecode is not None:
                    message = f"the line '{name}' has a timecode too, so it is spoken twice. Remove one."
                    yield _at(node)("bad-value", message, "warning")
        for line in lines.values():
            if line.timecode is not None:
                yield from self._line(line.id, _at(line.source))

    def problems_of_every_line(self, charts: list[Chart]) -> Iterator[Problem]:
        """Those that nothing speaks yet, and the cues of every voice."""
        spoken = {reference.name for chart in charts for reference in references_of(chart, "line")}
        spoken |= {name for cinematic in self.assets.cinematics.values() for _, name in cinematic.cues}
        for line in self.assets.dialogues.lines.values():
            if line.id not in spoken and line.timecode is None:
                yield from self._line(line.id, _at(line.source))
        for voice in self.assets.dialogues.voices.values():
            for file in filter(exists, voice.subtitles.values()):
                self.assets.subtitles(file)
                with suppress(ContentError):
                    yield from faults_of(file, read_blocks(file).values())

    def _line(self, name: str, problem: Callable[[str, str, Severity], Problem]) -> Iterator[Problem]:
        line = self.assets.dialogues.lines.get(name)
        if line is None:
            return
        if exists(line.audio):
            self.assets.length(line.id)
        else:
            message = f"the line '{line.id}' has no clip. Put it in {shown(line.audio)}."
            yield problem("missing-content", message, "error")
        for language, file in line.voice.subtitles.items():
            known = self.assets.subtitles(file) if exists(file) else {}
            if known is None:  # which has been reported once
                continue
            if missing := ", ".join(str(cue) for cue in line.cues if cue not in known):
                severity: Severity = "error" if language == FALLBACK_SUBTITLES else "warning"
                message = f"the line '{line.id}' has no cue {missing} in {shown(file)}. Add it there."
                yield problem("missing-content", message, severity)
        if not line.cues or not line.voice.subtitles:
            message = f"the line '{line.id}' has no subtitle. Give it a cue in dialogues.json."
            yield problem("missing-content", message, "warning")

    def _case(self, call: Call) -> Iterator[Problem]:
        work: Workpiece = call.value
        case = self.assets.model(work.case) if exists(self.assets.model_file(work.case)) else None
        if case is None:
            return
        place = next((each.place for each in reversed(call.references) if each.name == work.case), call.place)
        needed, found = len(work.broken) + len(work.spares), len(case.placeholders)
        if found < needed:
            message = (
                f"the model '{case.name}' has {found} placeholder_* nodes for {needed} parts. "
                "Add placeholders to it, or remove spares."
            )
            yield place.problem("missing-content", message, "warning" if found else "error")
        if not case.node("lid"):
            message = f"the model '{case.name}' has no node 'lid', so it cannot open. Name one so."
            yield place.problem("missing-content", message, "warning")

    def _cut_short(self, chart: Chart, state: State, call: Call) -> Iterator[Problem]:
        """A timer that leaves a state while the line that it waits for is still being spoken."""
        spoken: list[tuple[str, float]] = []  # each line, and when it ends
        if isinstance(call.value, Say):
            queued = [each.value for each in (*state.entry, *state.activities) if isinstance(each.value, Say)]
            up_to = queued[: queued.index(call.value) + 1]
            spoken = [(call.value.line, sum(self._length(say.line) for say in up_to))]
        elif isinstance(call.value, Diagnose):
            works = (each.value for _, each in chart.calls() if isinstance(each.value, Workpiece))
            spoken = [(part.line, self._length(part.line)) for work in works for part in work.broken]
        timers = (
            (delay, each)
            for above in state.lineage
            for delay, choice in above.after.items()
            for each in choice
        )
        for delay, transition in timers if spoken else ():
            line, end = max(spoken, key=lambda each: each[1])
            if transition.targets and state.is_inside(transition.domain) and clock.seconds(delay) < end:
                message = (
                    f"this timer leaves {state.path or state.name} after {clock.seconds(delay):g} s, but "
                    f"the line '{line}' lasts until {end:.1f} s. Lengthen it, or wait for audio.ended."
                )
                yield transition.place.problem("cut-short", message, "warning")

    def _length(self, name: str) -> float:
        line = self.assets.dialogues.lines.get(name)
        return (self.assets.length(name) or 0.0) if line and exists(line.audio) else 0.0


def _at(node: Json) -> Callable[[str, str, Severity], Problem]:
    return lambda code, message, severity: Problem(code, node.file, node.line, message, severity)
