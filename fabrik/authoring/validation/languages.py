"""Whether each text can be shown in each language: its letters, its placeholders and its translation."""

import unicodedata
from collections.abc import Container, Iterator
from pathlib import Path

from fabrik.authoring.translation.export import texts_to_translate
from fabrik.authoring.translation.language_file import LanguageFile
from fabrik.authoring.translation.placeholders import fault_of_placeholders
from fabrik.authoring.translation.source_texts import SourceText, source_texts
from fabrik.charts.yaml.nodes import Location
from fabrik.content.assets import Assets
from fabrik.content.languages import english_name
from fabrik.game.content import Content
from fabrik.language_tags import A_TAG, is_tag, spelt
from fabrik.paths import entries_of, find_path, folded
from fabrik.problems import ContentError, Problem


def problems_of_languages(content: Content, unreadable: Container[Path]) -> list[Problem]:
    assets, sources = content.assets, source_texts(content)
    problems = [*assets.fonts.problems, *_stray_files(assets), *_stray_clips(assets)]
    for language in assets.languages:
        target = LanguageFile(assets, language, sources)
        if target.file not in unreadable:
            try:
                problems += [*_letters(target, assets), *_placeholders(target), *_untranslated(target)]
            except ContentError as error:
                problems += error.problems
    return problems


def _letters(target: LanguageFile, assets: Assets) -> Iterator[Problem]:
    """Once for each file, or a missing font would be an error on every line."""
    is_first = target.language == assets.first_language
    found: dict[Path, list[tuple[int, str]]] = {}
    for text in target.sources.values():
        if missing := assets.fonts.missing(target.words(text) or text.words * is_first):
            where = target.location(text) or _first_use(text, target)
            found.setdefault(where.file, []).append((where.line, missing))
    for file, places in found.items():
        line, letters = min(places)
        letter = f"{letters[0]} (U+{ord(letters[0]):04X} {unicodedata.name(letters[0], '')}".rstrip() + ")"
        others = f", nor letters of {len(places) - 1} more of this file's texts" * (len(places) > 1)
        fix = "Put a .ttf or .otf font that has it in assets/fonts."
        yield Problem("missing-content", file, line, f"no font has the letter {letter}{others}. {fix}")


def _placeholders(target: LanguageFile) -> Iterator[Problem]:
    for text in texts_to_translate(target):
        words = "" if target.is_out_of_date(text) else target.words(text)
        if words and (fault := fault_of_placeholders(text.words, words)) and (where := target.location(text)):
            yield where.problem("bad-value", fault)


def _untranslated(target: LanguageFile) -> Iterator[Problem]:
    """Only of a language that `fabrik translate` has taken in, and only the game's own texts."""
    texts = [each for each in texts_to_translate(target) if not each.is_built_in] if target.records else []
    if late := [each for each in texts if not target.words(each) or target.is_out_of_date(each)]:
        language = target.language
        others = f", nor are {len(late) - 1} more texts" * (len(late) > 1)
        message = (
            f"'{_opening(late[0])}' is not translated into {english_name(language)} as it now stands"
            f"{others}. Run `fabrik translate {language} -o FILE.po`."
        )
        yield _first_use(late[0], target).problem("missing-content", message, "warning")


def _first_use(text: SourceText, target: LanguageFile) -> Location:
    return text.uses[0].location if text.uses else Location(target.file, 1)


def _opening(text: SourceText) -> str:
    first = text.words.partition("\n")[0]
    return first if len(first) <= 40 else f"{first[:39]}…"


def _stray_files(assets: Assets) -> Iterator[Problem]:
    """What looks like a language, and is not read as one."""
    for file in entries_of(find_path(assets.folder, "text")):
        suffix, language = folded(file.suffix), spelt(file.stem) if is_tag(file.stem) else ""
        if suffix == ".json" and not file.name.startswith(".") and assets.text_files.get(language) != file:
            fix = f"Merge it into {assets.text_files[language].name}." if language else f"Name it by {A_TAG}."
            yield Problem("bad-value", file, 1, f"this file is not read as a language. {fix}", "warning")
        elif suffix == ".po" and language not in assets.text_files:
            fix = f"Take it in with `fabrik translate {language or 'LANG'} --from` and its path."
            yield Problem("bad-value", file, 1, f"the game does not read a PO file. {fix}", "warning")


def _stray_clips(assets: Assets) -> Iterator[Problem]:
    """A written line's clip is named after its words, so rewording the line leaves it behind."""
    known = set(map(folded, assets.lines))
    named = {line.audio for line in assets.dialogues.lines.values()}
    for clips in assets.recordings.values():
        for clip in (clip for name, clip in clips.items() if name not in known and clip not in named):
            message = (
                "no line has this clip's name, so it is never heard. If its line has been reworded, attach "
                "it again in the Dialogue tab of `fabrik edit`."
            )
            yield Problem("missing-content", clip, 1, message, "warning")
