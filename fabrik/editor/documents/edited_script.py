"""The game's lines and languages as they stand, with all that is not saved yet."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from fabrik.charts.loading import templates
from fabrik.charts.yaml.nodes import Location
from fabrik.content.script import AnyLine, Script
from fabrik.content.subtitles.reader import SUFFIXES, Cue
from fabrik.content.written_lines import WrittenLine
from fabrik.editor.documents.dialogue import DialogueDocument
from fabrik.editor.documents.files import Document, drafts_of
from fabrik.game.content_folder import MachineFiles
from fabrik.textfiles import drafted

T = TypeVar("T")


class EditedScript(Script):
    """It is made again when anything but a subtitle changes. Those it reads from their documents."""

    def __init__(
        self,
        assets: Path,
        drafts: Mapping[Path, bytes | None],
        machines: MachineFiles,
        dialogue: DialogueDocument,
    ) -> None:
        self.drafts, self._dialogue = {**drafts}, dialogue
        if dialogue.value is None:  # the other lines can be worked on while it is being mended
            self.drafts[dialogue.document.file] = None
        with drafted(self.drafts):
            super().__init__(assets, lambda _: None)
            machines.add_to(self)
            self.recordings  # noqa: B018  # it is listed on first use, which must see the drafts
        self.is_whole = not machines.problems
        self.decoded = lru_cache(maxsize=16)(self.clip)
        self.places: dict[str, list[Location]] = {}  # where each line is written or named
        for each in sorted(machines.lines, key=lambda each: (each.location.file, each.location.line)):
            known = self.places.setdefault(each.name, [])
            if all((place.file, place.line) != (each.location.file, each.location.line) for place in known):
                known.append(each.location)
        spoken = [self.lines[name] for name in self.places if name in self.lines]
        own = self.own_dialogues.lines
        built_in = [line for line in spoken if not isinstance(line, WrittenLine) and line.id not in own]
        written = [line for line in spoken if isinstance(line, WrittenLine)]
        self.listed: list[AnyLine] = [*written, *own.values(), *built_in]

    @property
    def subtitled_languages(self) -> list[str]:
        """Those in which a new voice is given a subtitle file."""
        others = (each for voice in self.own_dialogues.voices.values() for each in voice.subtitles)
        return list(dict.fromkeys(others)) or [self.first_language]

    def subtitles(self, file: Path) -> dict[int, Cue]:
        return {index: block.cue for index, block in (self._dialogue.subtitles_in(file).value or {}).items()}

    def _once(self, kind: str, name: object, read: Callable[[], T | None], otherwise: str) -> T | None:
        def read_as_it_stands() -> T | None:
            with drafted(self.drafts):
                return read()

        return super()._once(kind, name, read_as_it_stands, otherwise)


class ScriptCache:
    """Reading the machines takes a good part of a second, so that waits until one of them has changed."""

    def __init__(self, content: Path | None, assets: Path, dialogue: DialogueDocument) -> None:
        self._content, self._assets, self._dialogue = content, assets, dialogue
        self._revision = -1
        self._machines: tuple[object, MachineFiles] = None, MachineFiles()
        self._script: tuple[object, EditedScript] | None = None

    def current(self, revision: int, documents: Callable[[], list[Document]]) -> EditedScript:
        if self._script and self._revision == revision:
            return self._script[1]
        self._revision = revision
        texts = {each.file: each.text for each in documents() if each.file.suffix.lower() not in SUFFIXES}
        if not self._script or self._script[0] != texts:
            drafts = drafts_of(documents())
            written = {
                file: text for file, text in texts.items() if file.suffix.lower() in templates.SUFFIXES
            }
            if self._content and self._machines[0] != written:
                with drafted(drafts):
                    self._machines = written, MachineFiles.of(self._content)
            self._script = texts, EditedScript(self._assets, drafts, self._machines[1], self._dialogue)
        return self._script[1]
