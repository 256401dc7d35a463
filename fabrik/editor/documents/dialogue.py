"""The lines of dialogues.json, with their clips and their cues."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from fabrik.content.dialogues import Dialogues, Line, Voice, read_dialogues
from fabrik.content.script import built_in_lines
from fabrik.content.sound import clips
from fabrik.content.subtitles.reader import UNWRITTEN, Cue, within_clip
from fabrik.editor.documents.cues import SubtitlesDocument
from fabrik.editor.documents.files import ParsedDocument, TextDocument
from fabrik.editor.documents.history import History
from fabrik.editor.documents.json_text import inserted, put, rounded
from fabrik.editor.documents.map_edits import unique_name
from fabrik.paths import entries_of, folded
from fabrik.problems import ContentError, Problem, Severity, refusal
from fabrik.textfiles import drafted, exists, read_bytes, write_atomically

_BLANK = '{\n  "version": 1,\n  "voices": [],\n  "dialogues": []\n}\n'
_SILENT_SECONDS = 3.0  # seconds that a line with no clip is taken to last


class DialogueDocument(ParsedDocument[Dialogues]):
    def __init__(
        self, document: TextDocument, assets: Path, open_text: Callable[[Path], TextDocument]
    ) -> None:
        super().__init__(document, lambda file: read_dialogues(file, assets), _BLANK)
        self._assets, self._open_text = assets, open_text
        self._subtitles: dict[Path, SubtitlesDocument] = {}
        self._built_in: dict[str, Line] = {}
        with suppress(ContentError):  # in a checkout, their file may be the one that is to be mended
            self._built_in = built_in_lines()

    @property
    def lines(self) -> dict[str, Line]:
        return self.value.lines if self.value else {}

    @property
    def playable(self) -> dict[str, Line]:
        """Its own, and then the built-in lines that they do not replace."""
        return self.lines | {name: line for name, line in self._built_in.items() if name not in self.lines}

    @property
    def voices(self) -> dict[str, Voice]:
        return self.value.voices if self.value else {}

    def lines_of(self, voice: Voice) -> list[Line]:
        return [line for line in self.lines.values() if line.voice.id == voice.id]

    def subtitles(self, voice: Voice, language: str) -> SubtitlesDocument:
        return self.subtitles_in(voice.subtitles[language])

    def subtitles_in(self, file: Path) -> SubtitlesDocument:
        """Those of a built-in line are no part of the project, so they are never saved."""
        if file not in self._subtitles:
            own = file.is_relative_to(self._assets)
            text = self._open_text(file) if own else TextDocument(file, History())
            self._subtitles[file] = SubtitlesDocument(text)
        return self._subtitles[file]

    def severity_of(self, line: Line) -> Severity:
        """Of a cue that it lacks. While some language has them all, the game falls back on that one."""
        return "error" if all(self.missing(line, each) for each in line.voice.subtitles) else "warning"

    def missing(self, line: Line, language: str) -> list[int]:
        blocks = self.subtitles(line.voice, language).value
        return [] if blocks is None else [index for index in line.cues if index not in blocks]

    def faults(self, voice: Voice, language: str) -> list[Problem]:
        """Of one file of subtitles, as it stands."""
        subtitles = self.subtitles(voice, language)
        file, last = subtitles.document.file, subtitles.text.count("\n") + 1
        return subtitles.faults + [
            Problem(
                "missing-content",
                file,
                last,
                f"the line '{line.id}' has no cue {index}.",
                self.severity_of(line),
            )
            for line in self.lines_of(voice)
            for index in self.missing(line, language)
        ]

    def next_cue(self, voice: Voice) -> int:
        """Above all that its lines name, and all that its files hold."""
        files = set(voice.subtitles.values())
        taken = [index for each in voice.subtitles for index in self.subtitles(voice, each).value or ()]
        for line in self.lines.values():
            if line.voice == voice or files & {*line.voice.subtitles.values()}:
                taken += line.cues
        return max([0, *taken]) + 1

    def add_voice(self, name: str, languages: Iterable[str]) -> None:
        files = {language: self._expected_subtitles(name, language) for language in languages}
        voice = {"id": name, "speaker": name.replace("_", " ").capitalize(), "subtitles": files}
        self.edit(f"Add the voice {name}", inserted(self.text, ("voices",), len(self.whole.voices), voice))

    def add_language(self, voice: Voice, language: str) -> None:
        file = self._expected_subtitles(voice.id, language)
        path = "voices", list(self.voices).index(voice.id), "subtitles"
        change = ((*path, language), file) if voice.subtitles else (path, {language: file})
        self.edit(f"Subtitle {voice.id} in {language}", put(self.text, *change))

    def add(self, voice: Voice) -> str:
        """A line with the next free cue, which is created in each language."""
        name, index = unique_name(f"{voice.id}_line", self.whole.lines), self.next_cue(voice)
        line = {"id": name, "voice": voice.id, "audio": self._expected(name), "subtitleCueIndex": index}
        with self.document.history.step("Add a line"):
            self.edit("", inserted(self.text, ("dialogues",), len(self.lines), line))
            self.create_cues(name)
        return name

    def delete(self, name: str) -> None:
        """With the cues that were only its own."""
        line = self.whole.lines[name]
        with self.document.history.step(f"Delete the line {name}"):
            self.edit("", put(self.text, line.source.path, None))
            self._drop_cues(line)

    def set(self, name: str, key: str, value: Any) -> None:
        if key in ("id", "audio") and not value.strip():
            raise refusal("bad-value", self.document.file, 1, f"a line needs its {key}. Type one.")
        line = self.whole.lines[name]
        text = put(self.text, (*line.source.path, key), rounded(value) if isinstance(value, float) else value)
        if key == "id" and line.written_audio == self._expected(name) and not exists(line.audio):
            text = put(text, (*line.source.path, "audio"), self._expected(value))
        self.edit(f"Set the {key} of a line", text)

    def set_cues(self, name: str, indexes: list[int]) -> None:
        """Under the key that it has, if that can hold them."""
        source = self.whole.lines[name].source
        single = len(indexes) == 1 and not source["subtitleCueIndices"]
        text = put(self.text, (*source.path, "subtitleCueIndex"), indexes[0] if single else None)
        text = put(text, (*source.path, "subtitleCueIndices"), None if single else indexes or None)
        self.edit("Set the cues of a line", text)

    def change_voice(self, name: str, voice: Voice) -> None:
        """Its cues go with it to the other voice's files, under free numbers."""
        line = self.whole.lines[name]
        if line.voice == voice:
            return
        numbers = dict(zip(line.cues, count(self.next_cue(voice)), strict=False))
        with self.document.history.step(f"Give {name} to {voice.id}"):
            for language in voice.subtitles.keys() & line.voice.subtitles.keys():
                old, new = self.subtitles(line.voice, language), self.subtitles(voice, language)
                for cue in old.cues(tuple(numbers)):
                    new.create(Cue(numbers[cue.index], cue.start, cue.end, old.words(cue.index)))
            self.set(name, "voice", voice.id)
            self.set_cues(name, list(numbers.values()))
            self._drop_cues(line)

    def add_cue(self, name: str) -> None:
        """It takes the second half of the last one's time."""
        line = self.whole.lines[name]
        index = self.next_cue(line.voice)
        with self.document.history.step(f"Add a cue to {name}"):
            self.set_cues(name, [*line.cues, index])
            for language in line.voice.subtitles:
                subtitles = self.subtitles(line.voice, language)
                for last in subtitles.cues(line.cues)[-1:]:
                    subtitles.retime(last.index, last.start, middle := (last.start + last.end) / 2)
                    subtitles.create(Cue(index, middle, last.end, UNWRITTEN))
            self.create_cues(name)

    def create_cues(self, name: str, language: str | None = None) -> None:
        """Those that are missing. Each is timed as in another language, or else has its share of the clip."""
        line = self.whole.lines[name]
        timed = {
            cue.index: (cue.start, cue.end)
            for each in line.voice.subtitles
            for cue in self.subtitles(line.voice, each).cues(line.cues)
        }
        seconds = _SILENT_SECONDS
        with suppress(ContentError):
            seconds = clips.length_of(line.audio) or seconds
        share = seconds / max(len(line.cues), 1)
        with self.document.history.step(f"Create the cues of {name}"):
            for each in [language] if language else line.voice.subtitles:
                for index in dict.fromkeys(self.missing(line, each)):
                    at = line.cues.index(index)
                    times = timed.get(index, (at * share, (at + 1) * share))
                    self.subtitles(line.voice, each).create(Cue(index, *times, UNWRITTEN))

    def use_clip(self, name: str, source: Path) -> None:
        """One from outside the assets is copied in."""
        clips.read_clip(source)
        if source.resolve().is_relative_to(self._assets.resolve()):
            self._voice(name, source.resolve())
        else:
            self.keep_clip(name, read_bytes(source), source.suffix.lower())

    def keep_clip(self, name: str, data: bytes, suffix: str) -> None:
        """It is written at once, and never over another."""
        folder = self.document.file.parent
        taken = [each.stem for each in entries_of(folder)]
        taken += [each.audio.stem for each in self.lines.values() if each.id != name]
        stem = unique_name(folded(_as_file(name)), set(map(folded, taken)))
        with drafted({(file := folder / f"{stem}{suffix}"): data}):
            clips.read_clip(file)
        write_atomically(file, data)
        self.forget()
        self._voice(name, file)

    def _voice(self, name: str, clip: Path) -> None:
        """The cues of a line that had no clip are stretched over this one."""
        line = self.whole.lines[name]
        silent = not exists(line.audio) or line.audio == clip
        with self.document.history.step(f"Voice {name}"):
            self.set(name, "audio", self._written(clip))
            for language in line.voice.subtitles if silent else ():
                subtitles = self.subtitles(line.voice, language)
                cues = within_clip(subtitles.cues(line.cues), None)
                ratio = clips.length_of(clip) / max([1e-3, *(cue.end for cue in cues)])
                for cue in cues:
                    subtitles.retime(cue.index, cue.start * ratio, cue.end * ratio)

    def _drop_cues(self, line: Line) -> None:
        for language, file in line.voice.subtitles.items():
            sharing = (each for each in self.lines.values() if file in each.voice.subtitles.values())
            kept = {index for each in sharing for index in each.cues}
            subtitles = self.subtitles(line.voice, language)
            for index in {cue.index for cue in subtitles.cues(line.cues)} - kept:
                subtitles.remove(index)

    def _expected(self, name: str) -> str:
        return f"{self._written(self.document.file.parent)}/{_as_file(name)}.ogg"

    def _expected_subtitles(self, voice: str, language: str) -> str:
        return f"{self._written(self.document.file.parent)}/subtitles/{language}/{_as_file(voice)}.srt"

    def _written(self, path: Path) -> str:
        top = self._assets if path.is_relative_to(self._assets) else self._assets.resolve()
        return f"/{path.relative_to(top).as_posix()}"


def _as_file(name: str) -> str:
    return re.sub(r"[^\w-]", "_", name)
