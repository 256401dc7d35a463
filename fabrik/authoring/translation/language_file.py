"""What a game has of one language, and what it keeps of the translator's work besides the words."""

import json
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from attrs import asdict, define, frozen

from fabrik.authoring.translation.source_texts import SourceText
from fabrik.charts.yaml.nodes import Location
from fabrik.content.json_file import Json, read_json
from fabrik.content.script import Script
from fabrik.content.subtitles.reader import read_blocks
from fabrik.content.texts import VERSION
from fabrik.paths import find_path
from fabrik.textfiles import exists

RECORDS = "translated_from"


@frozen
class Record:
    """Of a text that has come back from a translator."""

    source: str  # the words that were translated
    place: str = ""  # where they stood, by which a text that has been reworded is known again
    draft: str = ""  # a translation that was marked fuzzy, and is not shown
    note: str = ""  # the translator's comments


@frozen
class Suggestion:
    """A translation of words that have since changed."""

    key: str
    words: str
    record: Record


@define(slots=False)
class LanguageFile:
    """Raises `ContentError` if it cannot be read."""

    script: Script
    language: str
    sources: dict[str, SourceText]

    @cached_property
    def file(self) -> Path:
        usual = find_path(self.script.folder, "text") / f"{self.language}.json"
        return self.script.text_files.get(self.language, usual)

    @cached_property
    def _document(self) -> Json:
        document = read_json(self.file) if exists(self.file) else Json(self.file, "", {})
        document.check_version(VERSION)
        return document

    @cached_property
    def _nodes(self) -> dict[str, Json]:
        return self._document["texts"].entries()

    @cached_property
    def texts(self) -> dict[str, str]:
        return {key: node.text() for key, node in self._nodes.items()}

    @cached_property
    def records(self) -> dict[str, Record]:
        return {
            key: Record(*(node[name].text("") for name in ("source", "place", "draft", "note")))
            for key, node in self._document[RECORDS].entries().items()
        }

    @cached_property
    def _words(self) -> dict[str, str]:
        return self.script.words_in(self.language)

    def words(self, text: SourceText) -> str:
        """As the game shows them in this language, or nothing if it has no translation."""
        if text.key in self._words:
            return self._words[text.key]
        if text.cue:
            cues = self.script.subtitled(text.cue[0], self.language)
            return next((cue.text for cue in cues if cue.index == text.cue[1]), "")
        return self._words.get(text.written.text, "") if text.written else ""

    def location(self, text: SourceText) -> Location | None:
        """Of those words, if they are in a file of this language."""
        if node := self._nodes.get(text.key) or (text.written and self._nodes.get(text.written.text)):
            return Location(self.file, node.line)
        if text.cue and (file := self.subtitle_file(text)):
            return Location(file, read_blocks(file)[text.cue[1]].times + 2)
        return None

    def subtitle_file(self, text: SourceText) -> Path | None:
        """The folder's own that has this cue in this language."""
        if text.is_built_in or not text.cue or not (file := text.cue[0].voice.subtitles.get(self.language)):
            return None
        return file if exists(file) and text.cue[1] in (self.script.subtitles(file) or {}) else None

    def is_out_of_date(self, text: SourceText) -> bool:
        record = self.records.get(text.key)
        return bool(record and record.source != text.words and self.words(text))

    def suggestion(self, text: SourceText) -> Suggestion | None:
        """Of the translations that nothing uses any more, that of the most alike words, or of this place."""
        if text.is_built_in or not (unused := self._unused):
            return None
        places = {use.place for use in text.uses}
        here = {each.record.source: each for each in unused.values() if each.record.place in places}
        for among, likeness in ((here, 0.6), (unused, 0.6), (here, 0.0)):
            if found := get_close_matches(text.words[:300], among, n=1, cutoff=likeness):
                return among[found[0]]
        return None

    @cached_property
    def _unused(self) -> dict[str, Suggestion]:
        """By their source. In a file that was written by hand, that is the key."""
        used = self.sources.keys() | {each.written.text for each in self.sources.values() if each.written}
        found = (
            Suggestion(key, self.texts.get(key) or record.draft, record)
            for key in {**self.texts, **self.records}
            if key not in used and (record := self.records.get(key, Record(key)))
        )
        return {each.record.source: each for each in found if each.words}

    def written_with(self, texts: dict[str, str], records: dict[str, Record]) -> str:
        """Its text with these in place of its own. Any other keys stay."""
        kept = {key: asdict(each, filter=lambda _, value: bool(value)) for key, each in records.items()}
        data = {"version": VERSION} | self._document.value | {"texts": texts, RECORDS: kept}
        return json.dumps(data, ensure_ascii=False, indent=2) + "\n"
