"""What machines refer to, and play would go on without: models, clips, subtitles and slots in the case."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from attrs import astuple, frozen

from fabrik.charts.chart import Chart
from fabrik.charts.verbs import Reference
from fabrik.content.assets import Assets
from fabrik.content.dialogues import Voice
from fabrik.content.subtitles.reader import faults_of, faults_of_line, read_blocks
from fabrik.content.texts import MOST_LETTERS, TOO_LONG
from fabrik.game.check_context import seconds_of
from fabrik.problems import ContentError, Problem, Severity, nearest, short_path
from fabrik.textfiles import exists


@frozen
class AssetCheck:
    """Reading a file through `assets` is what reports it if it is damaged."""

    assets: Assets

    def problems_in(self, chart: Chart) -> Iterator[Problem]:
        kinds = "model", "placement", "line", "sound", "music", "ambience"
        yield from self.problems_of_references(each for kind in kinds for each in chart.references(kind))
        for _, call in chart.calls():
            if any(len(text) > MOST_LETTERS for text in _texts_in(astuple(call.value))):
                yield call.location.problem("too-large", TOO_LONG)

    def problems_of_references(self, references: Iterable[Reference]) -> Iterator[Problem]:
        for each in references:
            match each.kind:
                case "model":
                    yield from self._model(each.name, each)
                case "placement":
                    for node in self.assets.map.named.get(each.name, [])[:1]:
                        yield from () if node.role else self._model(node.name, each)
                case "line":
                    yield from self._line(each.name, each.location.problem)
                case "sound":
                    self.assets.sound(each.kind, each.name)
                case "music" | "ambience":
                    self.assets.loop_length(each.kind, each.name)

    def _model(self, name: str, reference: Reference) -> Iterator[Problem]:
        if exists(self.assets.model_file(name)):
            self.assets.model(name)
        else:
            others = (other for other in self.assets.model_folders if other != name)
            fix = f"Put it in assets/models/{name}/model.glb."
            yield reference.location.problem(
                "missing-content", f"there is no model '{name}'. {nearest(name, others) or fix}"
            )

    def problems_of_timed_lines(self) -> Iterator[Problem]:
        """Those that no verb names: a cinematic's, and those with a `timecode`."""
        lines = self.assets.dialogues.lines
        for cinematic in self.assets.cinematics.values():
            for node, (_, name) in zip(cinematic.source["dialogueCues"].items(), cinematic.cues, strict=True):
                yield from self._line(name, node.problem)
                if lines[name].timecode is not None:
                    message = f"the line '{name}' has a timecode too, so it is spoken twice. Remove one."
                    yield node.problem("bad-value", message, "warning")
        for line in lines.values():
            if line.timecode is not None:
                yield from self._line(line.id, line.source.problem)

    def problems_of_every_line(self, charts: list[Chart]) -> Iterator[Problem]:
        """Those that nothing speaks yet, and the cues of every voice."""
        spoken = {reference.name for chart in charts for reference in chart.references("line")}
        spoken |= {name for cinematic in self.assets.cinematics.values() for _, name in cinematic.cues}
        for line in self.assets.dialogues.lines.values():
            if line.id not in spoken and line.timecode is None:
                yield from self._line(line.id, line.source.problem)
        for voice in self.assets.dialogues.voices.values():
            for file in filter(exists, voice.subtitles.values()):
                self.assets.subtitles(file)
                with suppress(ContentError):
                    yield from self._cues(file, voice)

    def _cues(self, file: Path, voice: Voice) -> Iterator[Problem]:
        """A line that needs a cue of an empty file has an error of its own."""
        blocks = read_blocks(file)
        yield from faults_of(file, blocks.values(), if_empty="warning")
        for line in self.assets.dialogues.lines.values():
            if line.voice is voice:
                own = [blocks[index] for index in line.cues if index in blocks]
                yield from faults_of_line(file, own, line.id, seconds_of(self.assets, line.id))

    def _line(self, name: str, problem: Callable[[str, str, Severity], Problem]) -> Iterator[Problem]:
        for language in self.assets.languages:
            if (clip := self.assets.clip_file(name, language)) and exists(clip):
                self.assets.length(name, language)
        line = self.assets.dialogues.lines.get(name)
        if line is None:
            return
        if not exists(self.assets.clip_file(name) or line.audio):
            message = f"the line '{line.id}' has no clip. Put it in {short_path(line.audio)}."
            yield problem("missing-content", message, "error")
        files = line.voice.subtitles.values()
        known = {file: self.assets.subtitles(file) if exists(file) else {} for file in files}
        # A file that cannot be read has been reported once.
        missing = {
            file: [i for i in line.cues if i not in cues] for file, cues in known.items() if cues is not None
        }
        for file, indexes in missing.items():
            if indexes:
                which = ", ".join(map(str, indexes))
                message = f"the line '{line.id}' has no cue {which} in {short_path(file)}. Add it there."
                yield problem("missing-content", message, "error" if all(missing.values()) else "warning")
        if not line.cues or not line.voice.subtitles:
            message = f"the line '{line.id}' has no subtitle. Give it a cue in dialogues.json."
            yield problem("missing-content", message, "warning")


def _texts_in(arguments: object) -> Iterator[str]:
    if isinstance(arguments, str):
        yield arguments
    for each in arguments if isinstance(arguments, list | tuple) else ():
        yield from _texts_in(each)
