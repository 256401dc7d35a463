"""Every text and line that a player can be shown, in the game's first language, with where it is used."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from attrs import Factory, define, frozen

from fabrik import defaults
from fabrik.charts.chart import Chart
from fabrik.charts.verbs import TEXT, Reference
from fabrik.charts.yaml.nodes import Location
from fabrik.content.dialogues import Line
from fabrik.content.script import cue_key
from fabrik.content.texts import Texts
from fabrik.content.written_lines import WrittenLine
from fabrik.game.content import Content
from fabrik.game.device.definition import Device
from fabrik.game.narrative.jobs import Job
from fabrik.game.verb import GameVerb
from fabrik.language_tags import bare


@frozen
class TextUse:
    location: Location
    place: str  # in words, which outlast an edit of the text and of the lines above it


@define
class SourceText:
    key: str  # in a language's file
    words: str
    speaker: str = ""
    is_built_in: bool = False
    uses: list[TextUse] = Factory(list)
    written: WrittenLine | None = None
    cue: tuple[Line, int] | None = None  # a recorded line, and one of its cues' numbers


def source_texts(content: Content) -> dict[str, SourceText]:
    """By key, in the order in which they are written."""
    collector = _Collector(content, content.assets.texts())
    for chart in content.story_and_missions.values():
        collector.add_chart(chart)
    for device in dict.fromkeys(each.layout.device for each in content.every_bench if each.layout):
        collector.add_device(device)
    collector.add_scanned_parts()
    collector.add_unnamed_lines()
    for chart in (*content.interactions.values(), content.menus):
        collector.add_chart(chart)
    for key in collector.texts.by_key:
        collector.add_text(key, None)
    return collector.found


@define
class _Collector:
    content: Content
    texts: Texts
    found: dict[str, SourceText] = Factory(dict)
    _places: Counter[str] = Factory(Counter)

    def add_chart(self, chart: Chart) -> None:
        for state, call in chart.calls():
            place = f"`{call.verb.name}` in {chart.name}{':' if state.path else ''}{state.path}"
            for reference in call.references:
                self._add_reference(reference, place)
            names = list(call.value.names_shown()) if isinstance(call.value, GameVerb) else []
            if isinstance(job := call.value, Job):
                names = [title if (title := f"title.{job.name}") in self.texts.by_key else job.name]
            for name in names:
                self.add_text(name, self._use(call.location, place))

    def add_device(self, device: Device) -> None:
        for reference in device.references:
            self._add_reference(reference, f"the device {device.name}")
        labels = {f"stations.{each.name}": [each.label] for each in device.stations}
        for name, control in device.controls.items():
            stops = control.stops if len(control.stops) > 2 and control.gesture != "plug" else ()
            labels[f"controls.{name}"] = [control.label, *stops]
        for section, things in (("parts", device.parts), ("spares", device.spares)):
            for name, thing in things.items():
                labels[f"{section}.{name}"] = [thing.label, thing.rating.text if thing.rating else ""]
        for path, names in labels.items():
            use = TextUse(
                device.locations.get(path, device.locations[""]), f"{path} of the device {device.name}"
            )
            for name in names:
                self.add_text(name, use)

    def add_scanned_parts(self) -> None:
        """The notebook names each mended thing and its pieces. A swap names its spares too."""
        for mission, own in self.content.benches.items():
            use = TextUse(self.content.story_and_missions[mission].root.location, f"a part in {mission}")
            queue = self.content.queues.get(mission)
            for thing, bench in (queue.benches if queue else {mission: own}).items():
                names = [each.name for each in bench.pieces]
                if bench.layout:  # its designer chose none of these, so one that no font has is left unnamed
                    names = [name for name in names if not self.content.assets.fonts.missing(name)]
                names += [each.label for each in bench.parts.values()]
                for name in (*names, *[thing] * (f"title.{thing}" not in self.texts.by_key)):
                    self.add_text(name, use)

    def add_unnamed_lines(self) -> None:
        """Those of cinematics, and those that nothing speaks yet."""
        assets = self.content.assets
        for cinematic in assets.cinematics.values():
            location = Location(cinematic.source.file, cinematic.source.line)
            for _, name in cinematic.cues:
                self._add_line(name, self._use(location, f"the cinematic {cinematic.id}"))
        for name in assets.own_dialogues.lines:
            self._add_line(name, None)

    def add_text(self, key: str, use: TextUse | None) -> None:
        """A number, or an amount such as 16 A, reads the same in any language."""
        words = self.texts[key]
        is_amount = (
            key not in self.texts.by_key and key[:1].isdigit() and len(key.split()) < 3 and len(key) < 9
        )
        if not words.strip() or is_amount or not self.content.assets.is_true_of_it(key):
            return
        english = self.content.assets.built_in_words(defaults.LANGUAGES[0]).get(key)
        if english and not self._is_written_in_english() and not defaults.is_name(key):
            words = english  # or the game's own translation of the menus would stand for their source
        self._add(SourceText(key, words, is_built_in=words == english), use)

    def _is_written_in_english(self) -> bool:
        return bare(self.texts.language) == defaults.LANGUAGES[0]

    def _add_reference(self, reference: Reference, place: str) -> None:
        if reference.kind == TEXT:
            self.add_text(reference.name, self._use(reference.location, place))
        elif reference.kind == "line":
            self._add_line(reference.name, self._use(reference.location, place))

    def _add_line(self, name: str, use: TextUse | None) -> None:
        assets = self.content.assets
        line = assets.lines[name]
        speaker = self.texts[line.voice.speaker]
        self.add_text(line.voice.speaker, use and TextUse(use.location, "a speaker's name"))
        if isinstance(line, WrittenLine):
            key = line.text if line.text in self.texts.by_key else str(line)
            self._add(SourceText(key, assets.words_of(line), speaker, written=line), use)
            return
        is_built_in = name not in assets.own_dialogues.lines
        cues = assets.subtitled(line, defaults.LANGUAGES[0]) if is_built_in else assets.cues(line)
        for cue in filter(lambda cue: cue.text, cues):
            self._add(
                SourceText(cue_key(line, cue.index), cue.text, speaker, is_built_in, cue=(line, cue.index)),
                use,
            )

    def _add(self, text: SourceText, use: TextUse | None) -> None:
        uses = self.found.setdefault(text.key, text).uses
        if use and all(each.place != use.place for each in uses):
            uses.append(use)

    def _use(self, location: Location, place: str) -> TextUse:
        self._places[place] += 1
        return TextUse(location, place if (number := self._places[place]) == 1 else f"{place}, text {number}")


def files_and_lines(text: SourceText, folder: Path) -> Iterator[tuple[str, int]]:
    """Where it is used, as far as that is in the content folder."""
    for use in text.uses:
        for each in (use.location, *use.location.users):
            if each.file.absolute().is_relative_to(folder):
                yield each.file.absolute().relative_to(folder).as_posix(), each.line
                break
