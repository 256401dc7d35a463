"""A line's voice in each language: the clip that has its id, in that language's folder.

A clip that is replaced or detached moves to `unused` in that folder, so no edit here ever loses one.
"""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import count
from pathlib import Path

from attrs import frozen

from fabrik.content.dialogues import manifest_in
from fabrik.content.sound import clips
from fabrik.editor.documents.edited_script import EditedScript
from fabrik.editor.documents.files import ClipDocument
from fabrik.editor.documents.history import History
from fabrik.language_tags import spelt
from fabrik.paths import entries_of, folded
from fabrik.problems import refusal
from fabrik.textfiles import drafted, drafted_entries, read_bytes

UNUSED = "unused"


@frozen
class LooseClip:
    """One that no line plays."""

    file: Path
    language: str

    @property
    def is_set_aside(self) -> bool:
        """Or else its line has been reworded, or has gone."""
        return self.file.parent.name == UNUSED

    def likeness(self, line: str) -> float:
        return SequenceMatcher(None, folded(self.file.stem), folded(line)).ratio()


class Recordings:
    def __init__(
        self, history: History, script: Callable[[], EditedScript], open_clip: Callable[[Path], ClipDocument]
    ) -> None:
        self._history, self._script, self._open = history, script, open_clip
        self._loose: tuple[object, list[LooseClip]] = None, []

    def file_of(self, line: str, language: str) -> Path | None:
        """Its own in that language, and not one that it falls back on."""
        return self._script().recordings.get(language, {}).get(folded(line))

    @property
    def loose(self) -> list[LooseClip]:
        if self._loose[0] is not (script := self._script()):
            named = {line.audio for line in script.dialogues.lines.values()}
            known, found = set(map(folded, script.lines)), []
            for language in dict.fromkeys([*script.languages, *script.recordings]):
                folder = self._folder(language)
                strays = (file for file in self._clips_in(folder) if folded(file.stem) not in known)
                files = *strays, *self._clips_in(folder / UNUSED)
                found += [LooseClip(file, language) for file in files if file not in named]
            self._loose = script, found
        return self._loose[1]

    def use_file(self, line: str, language: str, source: Path) -> None:
        """It is copied, and the original is left where it is."""
        clips.read_clip(source)
        if source.suffix.lower() not in clips.SUFFIXES:
            raise refusal(
                "bad-value", source, 1, f"a clip's name ends in {', '.join(clips.SUFFIXES)}. Rename it."
            )
        self.keep(line, language, read_bytes(source), source.suffix)

    def keep(self, line: str, language: str, data: bytes, suffix: str) -> None:
        file = self._folder(language) / f"{line}{suffix.lower()}"
        if re.search(r'^\.|[/\\:*?"<>|\0-\x1f]', line) or len(line.encode(errors="replace")) > 200:
            raise refusal(
                "bad-value", file, 1, f"a file cannot be named '{line[:60]}'. Give the line a plainer id."
            )
        with self._history.step(f"Voice {line} in {language}"):
            self.detach(line, language)
            self._open(file).hold(data)

    def detach(self, line: str, language: str) -> None:
        folder = self._folder(language)
        with self._history.step(f"Detach the clip of {line} in {language}"):
            for file in (each for each in self._clips_in(folder) if folded(each.stem) == folded(line)):
                taken = {folded(each.stem) for each in self._clips_in(folder / UNUSED)}
                stems = (f"{file.stem}-{number}" if number > 1 else file.stem for number in count(1))
                stem = next(each for each in stems if folded(each) not in taken)
                self._open(folder / UNUSED / f"{stem}{file.suffix}").hold(self._take(file))

    def attach(self, line: str, clip: LooseClip) -> None:
        with self._history.step(f"Attach {clip.file.name} to {line}"):
            self.keep(line, clip.language, self._take(clip.file), clip.file.suffix)

    def follow_line(self, old: str, new: str) -> None:
        """When a line of the manifest is renamed, its clips are too."""
        for language in list(self._script().recordings) if folded(old) != folded(new) else ():
            if (file := self.file_of(old, language)) and not self._named_by(file):
                self.attach(new, LooseClip(file, language))

    def _take(self, file: Path) -> bytes:
        if line := self._named_by(file):
            message = f"dialogues.json names {file.name} as the Audio of {line}. Choose another there first."
            raise refusal("bad-value", file, 1, message)
        document = self._open(file)
        data = document.draft
        document.hold(None)
        if data is None:
            raise refusal("missing-content", file, 1, f"{file.name} has gone from the disk.")
        return data

    def _named_by(self, file: Path) -> str | None:
        return next((line.id for line in self._script().dialogues.lines.values() if line.audio == file), None)

    def _folder(self, language: str) -> Path:
        top = manifest_in(self._script().folder).parent
        return next((each for each in entries_of(top) if spelt(each.name) == language), top / language)

    def _clips_in(self, folder: Path) -> list[Path]:
        with drafted(self._script().drafts):
            return [file for file in drafted_entries(folder) if file.suffix.lower() in clips.SUFFIXES]
