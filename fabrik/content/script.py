"""What a game says and shows in words, in each of its languages: texts, lines, subtitles and voices."""

from collections.abc import Callable, Collection, Container
from functools import cached_property
from pathlib import Path

from attrs import evolve

from fabrik import defaults
from fabrik.content.dialogues import Dialogues, Line, manifest_in, read_dialogues
from fabrik.content.lazy_files import LazyFiles
from fabrik.content.sound import clips
from fabrik.content.sound.clips import Clip
from fabrik.content.subtitles.reader import Cue, read_subtitles
from fabrik.content.subtitles.timing import cue_progress
from fabrik.content.texts import Texts, read_texts, text_files_in
from fabrik.content.written_lines import WrittenLine, reading_time
from fabrik.language_tags import bare, is_tag, nearest_language, spelt
from fabrik.paths import folded
from fabrik.problems import Problem
from fabrik.textfiles import drafted_entries, exists

AnyLine = Line | WrittenLine


def built_in_lines(replaced: Container[str] = ()) -> dict[str, Line]:
    names = [name for name in defaults.NAMES["line"] if name not in replaced]
    shipped = read_dialogues(manifest_in(defaults.ASSETS), defaults.ASSETS).lines if names else {}
    return {
        name: evolve(line, voice=evolve(line.voice, speaker=defaults.SPEAKER))
        for name, line in shipped.items()
        if name in names
    }


def recordings_in(assets: Path) -> dict[str, dict[str, Path]]:
    folders = (each for each in drafted_entries(manifest_in(assets).parent) if is_tag(each.name))
    return {
        spelt(folder.name): {folded(name): clip for name, clip in clips.sounds_in(folder).items()}
        for folder in folders
    }


def cue_key(line: Line, index: int) -> str:
    """Under which a language's file can have the words of a cue."""
    return f"{line.id}#{line.cues.index(index) + 1}"


def cue_among(cues: list[Cue], length: float | None, seconds: float) -> Cue | None:
    return cue_progress(cues, length, seconds)[0] if cues else None


class Script(LazyFiles):
    """A `language` may be any wish: the nearest that the game has is taken, or else its first."""

    def __init__(self, folder: Path, warn: Callable[[Problem], None]) -> None:
        """Raises `ContentError` if the manifest cannot be read."""
        super().__init__(folder, warn)
        manifest = manifest_in(folder)
        self.own_dialogues = own = read_dialogues(manifest, folder) if exists(manifest) else Dialogues()
        self.dialogues = evolve(own, lines=own.lines | built_in_lines(own.lines))
        self.lines: dict[str, AnyLine] = dict(self.dialogues.lines)
        self.text_files = text_files_in(folder)
        self.first_language = defaults.LANGUAGES[0]
        self.languages: tuple[str, ...] = ()
        self._texts: dict[str, Texts] = {}
        self._lengths: dict[tuple[str, str], float | None] = {}
        self.take_in([], "")

    def take_in(self, spoken: Collection[WrittenLine | str], first_language: str) -> None:
        """The machines' share of the script. A game that names no language has the built-in ones."""
        self.lines |= {line.id: line for line in spoken if isinstance(line, WrittenLine)}
        self._borrows_voices = any(
            isinstance(it, str) and it not in self.own_dialogues.lines for it in spoken
        )
        named = (spelt(first_language),) if first_language else defaults.LANGUAGES
        subtitled = (each for voice in self.own_dialogues.voices.values() for each in voice.subtitles)
        others = sorted({*self.text_files, *filter(is_tag, subtitled)})
        self.first_language, self.languages = named[0], tuple(dict.fromkeys([*named, *others]))
        self._texts, self._lengths = {}, {}

    def language_for(self, wish: str) -> str:
        return (
            wish if wish in self.languages else nearest_language(wish, self.languages) or self.first_language
        )

    def texts(self, language: str = "") -> Texts:
        """A language's words over those of the first, and the built-in English under both."""
        if (language := self.language_for(language)) not in self._texts:
            by_key = self.built_in_words(defaults.LANGUAGES[0]) | self.words_in(self.first_language)
            by_key |= self.words_in(language)
            self._texts[language] = Texts(by_key, language)
        return self._texts[language]

    def words_in(self, language: str) -> dict[str, str]:
        """By key, only what there is in that language. pt-BR has what pt has too."""
        names, built_in = self._own_names, self.built_in_words(bare(language))
        return {key: words for key, words in built_in.items() if key not in names} | self._own_words(language)

    @property
    def _own_names(self) -> set[str]:
        """The keys of the title and the credits that the game gives itself."""
        return set(filter(defaults.is_name, self._own_words(self.first_language)))

    def _own_words(self, language: str) -> dict[str, str]:
        general, own = (self._words(self.text_files.get(each)) for each in (bare(language), language))
        return own if general is own or not general else general | own

    def built_in_words(self, language: str) -> dict[str, str]:
        def read() -> dict[str, str]:
            shipped = self._words(defaults.text_file(language)) if language in defaults.LANGUAGES else {}
            return {key: words for key, words in shipped.items() if defaults.has_text(key)}

        return self._once("built-in texts", language, read, "") or {}

    def _words(self, file: Path | None) -> dict[str, str]:
        def read() -> dict[str, str]:
            return read_texts(file, self._warn_of).by_key if file else {}

        return self._once("text", file, read, "Its words are left out.") or {}

    def is_true_of_it(self, key: str) -> bool:
        """A game with a title or credits of its own has only those built-in credits that it has earned."""
        if not (defaults.is_name(key) and (own := self._own_names)):
            return True
        earned = {"menu.title", "credits.libraries", *["credits.voices"] * self._borrows_voices}
        return key in own | earned

    def words_of(self, line: WrittenLine, language: str = "") -> str:
        by_key = self.texts(language).by_key
        return by_key.get(str(line)) or by_key.get(line.text) or line.text

    def cues(self, line: AnyLine, language: str = "") -> list[Cue]:
        """A written line is one cue, which lasts as long as the line."""
        if isinstance(line, WrittenLine):
            return [Cue(1, 0.0, self.length(line.id, language) or 0.0, self.words_of(line, language))]
        for each in (self.language_for(language), self.first_language, *line.voice.subtitles):
            if cues := self.cues_in(line, each):
                return cues
        return []

    def cues_in(self, line: Line, language: str) -> list[Cue]:
        """Only if it has words in that language: in its subtitle file, or over those in its text file."""
        own, words = self.subtitled(line, language), self._own_words(language)
        if not any(cue_key(line, index) in words for index in line.cues):
            return own
        others = (self.subtitled(line, each) for each in (self.first_language, *line.voice.subtitles))
        timed = own or next(filter(None, others), [])
        return [evolve(cue, text=words.get(cue_key(line, cue.index), cue.text)) for cue in timed]

    def subtitled(self, line: Line, language: str) -> list[Cue]:
        """Its cues in its voice's subtitle file of that language."""
        files = line.voice.subtitles
        file = files.get(language) or files.get(bare(language))
        by_index = (self.subtitles(file) if file else None) or {}
        return [by_index[index] for index in line.cues if index in by_index]

    def cue_at(self, line: AnyLine, language: str, seconds: float) -> Cue | None:
        return cue_among(self.cues(line, language), self.length(line.id, language), seconds)

    def subtitles(self, file: Path) -> dict[int, Cue] | None:
        return self._once("subtitles", file, lambda: read_subtitles(file), "Its cues are left out.")

    @cached_property
    def recordings(self) -> dict[str, dict[str, Path]]:
        """The clips in each language's folder, by language and then by their line's id, folded."""
        return recordings_in(self.folder)

    @cached_property
    def _built_in_recordings(self) -> dict[str, dict[str, Path]]:
        return recordings_in(defaults.ASSETS)

    def clip_file(self, line: str, language: str = "") -> Path | None:
        """Its voice in that language, or else in the first, unless its speaker would change languages."""
        return self._clip_and_language(line, language)[0]

    def is_voiced_in(self, line: str, language: str) -> bool:
        """Whether its clip can be read, and is in that language."""
        file, spoken = self._clip_and_language(line, language)
        return bool(file and bare(spoken) == bare(self.language_for(language)) and self.clip_length(file))

    def _clip_and_language(self, line: str, language: str) -> tuple[Path | None, str]:
        """A folder's own recording of a built-in line comes before any that is built in."""
        language, known = self.language_for(language), self.lines.get(line)
        is_built_in = isinstance(known, Line) and line not in self.own_dialogues.lines
        for recordings in (self.recordings, self._built_in_recordings if is_built_in else {}):
            for each in (language, bare(language), self.first_language):
                if found := recordings.get(each, {}).get(folded(line)):
                    is_foreign = each not in (language, bare(language))
                    return (None if is_foreign and self._keeps_to(language, known) else found), each
        audio = known.audio if isinstance(known, Line) else None
        return audio, defaults.LANGUAGES[0] if is_built_in else self.first_language

    def _keeps_to(self, language: str, line: AnyLine | None) -> bool:
        """Whether it is a written line of someone who has other lines with clips in that language."""
        if not isinstance(line, WrittenLine):
            return False
        recorded = {name for each in {language, bare(language)} for name in self.recordings.get(each, ())}
        theirs = (each for each in self.lines.values() if each.voice.speaker == line.speaker)
        return bool(recorded) and any(folded(each.id) in recorded for each in theirs)

    def clip(self, line: str, language: str = "") -> Clip | None:
        file = self.clip_file(line, language)
        if not (file and self.clip_length(file)):
            return None
        return self._once("line", file, lambda: clips.read_clip(file), "Only its subtitle is shown.")

    def clip_length(self, file: Path) -> float | None:
        return self._once("length", file, lambda: clips.length_of(file), "Only its subtitle is shown.")

    def length(self, line: str, language: str = "") -> float | None:
        """The seconds of its clip or, for a written line that has none, its reading time."""
        if (line, language) not in self._lengths:
            file, known = self.clip_file(line, language), self.lines.get(line)
            length = self.clip_length(file) if file else None
            if not length and isinstance(known, WrittenLine):
                length = reading_time(self.words_of(known, language))
            self._lengths[line, language] = length
        return self._lengths[line, language]

    def longest(self, line: str) -> float:
        """In any language, since the rules do not know which is being played. 0 if it has no length."""
        return max(self.length(line, each) or 0.0 for each in self.languages)
