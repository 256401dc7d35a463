"""The entries that a translator is given."""

from pathlib import Path

from fabrik.authoring.translation.built_in_texts import filling_of, part_of_the_game
from fabrik.authoring.translation.language_file import LanguageFile, Record
from fabrik.authoring.translation.placeholders import PLACEHOLDER
from fabrik.authoring.translation.po_file import PoEntry
from fabrik.authoring.translation.source_texts import SourceText, files_and_lines
from fabrik.language_tags import bare

USED_IN = "Used in: "

_MOST_USES = 4


def texts_to_translate(target: LanguageFile) -> list[SourceText]:
    """In the game's first language, those are only the built-in ones, which are English."""
    is_first = target.language == target.script.first_language
    is_english = bare(target.language) == "en"
    return [
        each for each in target.sources.values() if (not is_english if each.is_built_in else not is_first)
    ]


def context_of(text: SourceText) -> str:
    """With the words, it gives the key again."""
    return (
        ""
        if text.key == text.words
        else text.key.removesuffix(f" {text.words}")
        if text.written
        else text.key
    )


def entry_for(text: SourceText, target: LanguageFile, folder: Path) -> PoEntry:
    words, record = target.words(text), target.records.get(text.key, Record(text.words))
    if not (words or record.draft) and (suggested := target.suggestion(text)):
        words, record, is_fuzzy = suggested.words, suggested.record, True
    else:
        words, is_fuzzy = record.draft or words, bool(record.draft) or target.is_out_of_date(text)
    return PoEntry(
        context_of(text),
        text.words,
        words,
        is_fuzzy,
        _remarks_on(text, target),
        record.note,
        tuple(dict.fromkeys(files_and_lines(text, folder)))[:_MOST_USES],
        record.source if is_fuzzy and record.source != text.words else "",
    )


def _remarks_on(text: SourceText, target: LanguageFile) -> tuple[str, ...]:
    remarks = [f"Speaker: {text.speaker}"] * bool(text.speaker)
    remarks += (USED_IN + each.place for each in text.uses[:_MOST_USES])
    if not text.uses:
        own = "a recorded line" if text.cue else "assets/text"
        remarks.append(USED_IN + (part_of_the_game(text) if text.is_built_in else own))
    if text.cue and len(cues := target.script.cues(text.cue[0])) > 1:
        remarks.append(f"One subtitle of the line: {' '.join(cue.text for cue in cues)}")
    if PLACEHOLDER in text.words:
        remarks.append(f"Keep {PLACEHOLDER}, where the game puts {filling_of(text)}.")
    if "\n" in text.words and not text.speaker:
        remarks.append("The first line is a heading.")
    return tuple(" ".join(each.split()) for each in remarks)
