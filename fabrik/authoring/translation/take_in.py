"""Taking a translator's entries back into a language's files."""

from pathlib import Path

from attrs import Factory, define, evolve

from fabrik.authoring.translation.export import USED_IN, context_of
from fabrik.authoring.translation.language_file import LanguageFile, Record
from fabrik.authoring.translation.placeholders import fault_of_placeholders
from fabrik.authoring.translation.po_file import PoEntry
from fabrik.authoring.translation.source_texts import SourceText
from fabrik.content.subtitles.reader import read_blocks, reworded
from fabrik.content.texts import MOST_LETTERS, TOO_LONG
from fabrik.problems import ContentError, Problem
from fabrik.text_encoding import written_like
from fabrik.textfiles import exists, read_bytes, read_text


@define
class Intake:
    """Nothing is written. An entry with no translation leaves what the game has."""

    target: LanguageFile
    texts: dict[str, str]
    records: dict[str, Record]
    cues: dict[Path, dict[int, str]] = Factory(dict)  # new words, in subtitle files that have the cue already
    taken: int = 0
    fuzzy: int = 0
    outdated: int = 0  # of words that the game no longer has
    passed_over: bool = False  # one of those is not kept, since the present words have a translation

    @classmethod
    def of(cls, entries: list[PoEntry], file: Path, target: LanguageFile) -> "Intake":
        """Raises `ContentError` with every entry that cannot be shown."""
        if problems := [each for entry in entries for each in _problems_of(entry, file)]:
            raise ContentError(problems)
        self = cls(target, dict(target.texts), dict(target.records))
        known = {(context_of(each), each.words): each for each in target.sources.values()}
        order = {key: number for number, key in enumerate(target.sources)}
        keyed = [(known.get((entry.context, entry.source)), entry) for entry in entries]
        keys = [(text.key if text else _key_of(entry), entry) for text, entry in keyed]
        for key, entry in sorted(keys, key=lambda each: (order.get(each[0], len(order)), each[0])):
            self._take(key, entry)
        return self

    def _take(self, key: str, entry: PoEntry) -> None:
        text, words, before = self.target.sources.get(key), entry.translation.strip(), self.records.get(key)
        places = [each.removeprefix(USED_IN) for each in entry.remarks if each.startswith(USED_IN)]
        places = [each.place for each in text.uses] if text else places
        is_its_own_key = not text or entry.source in key
        record = Record(entry.source, "".join(places[:1]) * is_its_own_key, note=entry.note)
        is_current = text is not None and text.words == entry.source
        if entry.is_fuzzy or not words:
            self.fuzzy += bool(words)
            if words or entry.note:
                shown = self.target.words(text) if text else ""
                draft = words or (before.draft if before else "")
                self.records[key] = evolve(
                    before if before and shown else record, draft=draft, note=entry.note
                )
        elif text and not is_current and before and before.source == text.words:
            self.outdated, self.passed_over = self.outdated + 1, True
        else:
            self.taken, self.outdated = self.taken + is_current, self.outdated + (not is_current)
            self.records[key] = record
            self._show(key, text, words)
            if text and is_current and not self.target.words(text):
                self._forget_earlier_wording(text)

    def _forget_earlier_wording(self, text: SourceText) -> None:
        earlier = self.target.suggestion(text)
        if earlier and earlier.record.place in {each.place for each in text.uses}:
            self.texts.pop(earlier.key, None)
            self.records.pop(earlier.key, None)

    def _show(self, key: str, text: SourceText | None, words: str) -> None:
        shown = self.target.words(text) if text else ""
        if words == shown.strip():
            return
        if text and text.cue and key not in self.texts and (file := self.target.subtitle_file(text)):
            self.cues.setdefault(file, {})[text.cue[1]] = words
        else:
            self.texts[key] = words

    @property
    def brings_nothing_new(self) -> bool:
        """It has translations, and the game has them all already, with the drafts and the notes."""
        before, after = (
            {key: (each.draft, each.note) for key, each in records.items()}
            for records in (self.target.records, self.records)
        )
        is_same = before == after and self.texts == self.target.texts and not (self.cues or self.passed_over)
        return is_same and bool(self.taken or self.outdated)

    def files(self) -> dict[Path, bytes]:
        """Those that change."""
        texts = {self.target.file: self.target.written_with(self.texts, self.records)}
        for file, cues in self.cues.items():
            texts[file], blocks = read_text(file), read_blocks(file)
            for index in sorted(cues, key=lambda index: -blocks[index].first):
                texts[file] = reworded(texts[file], file, blocks[index], cues[index])
        before = {file: read_bytes(file) if exists(file) else b"" for file in texts}
        after = {file: written_like(text, before[file]) for file, text in texts.items()}
        return {file: data for file, data in after.items() if data != before[file]}


def _key_of(entry: PoEntry) -> str:
    """The reverse of `context_of`."""
    return f"{entry.context} {entry.source}" if entry.context.endswith(":") else entry.context or entry.source


def _problems_of(entry: PoEntry, file: Path) -> list[Problem]:
    if entry.is_fuzzy or not entry.translation.strip():
        return []
    if len(entry.translation) > MOST_LETTERS:
        return [Problem("too-large", file, entry.line, TOO_LONG)]
    fault = fault_of_placeholders(entry.source, entry.translation)
    return [Problem("bad-value", file, entry.line, fault)] if fault else []
