"""The voices and lines of `script.toml`."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "fr")
LONGEST_CUE = 90


@dataclass(frozen=True)
class Timbre:
    """How a voice sounds in one language."""

    blend: dict[str, float]
    accent: str
    pace: float = 1.0
    pitch: float = 0  # semitones up. The whole throat shrinks or grows, so a woman becomes a child


@dataclass(frozen=True)
class Voice:
    id: str
    speaker: str
    timbres: dict[str, Timbre]  # by language
    radio: bool = False


@dataclass(frozen=True)
class Line:
    id: str
    voice: Voice
    cues: list[dict[str, str]]  # each maps a language to its text
    longest: float = 8.0

    def __post_init__(self) -> None:
        for number, cue in enumerate(self.cues, start=1):
            for language in LANGUAGES:
                found = len(cue.get(language, ""))
                if not 0 < found <= LONGEST_CUE:
                    raise SystemExit(
                        f"script.toml: {self.id}, cue {number}: `{language}` needs 1 to {LONGEST_CUE} "
                        f"characters, and has {found}."
                    )

    def clip(self, language: str) -> str:
        """From the dialogue folder."""
        return f"{self.id}.ogg" if language == LANGUAGES[0] else f"{language}/{self.id}.ogg"


@dataclass(frozen=True)
class Reading:
    """One line in one language, which is one clip."""

    clip: str  # from the dialogue folder
    language: str
    pieces: list[str]  # with a pause between them
    timbre: Timbre
    radio: bool


@dataclass(frozen=True)
class Script:
    voices: list[Voice]
    lines: list[Line]
    pronounce: dict[str, dict[str, str]]  # by language
    names: dict[str, list[str]]

    def spelt(self, text: str, language: str) -> str:
        """For the synthesiser."""
        return _replaced(text, self.pronounce.get(language, {}))

    def with_names(self, transcript: str) -> str:
        """With each name as the script spells it."""
        return _replaced(transcript, {other: name for name, others in self.names.items() for other in others})

    def voice_of(self, speaker: str) -> Voice | None:
        wanted = speaker.casefold()
        return next((it for it in self.voices if wanted in (it.speaker.casefold(), it.id.casefold())), None)

    def readings(self) -> list[Reading]:
        return [
            Reading(line.clip(each), each, [cue[each] for cue in line.cues], timbre, line.voice.radio)
            for each in LANGUAGES
            for line in self.lines
            if (timbre := line.voice.timbres.get(each))
        ]


def sentences_of(text: str) -> list[str]:
    """Those that have something to say."""
    return [each for each in re.split(r"(?<=[.!?…])\s+", text) if re.search(r"\w", each)]


def _replaced(text: str, words: dict[str, str]) -> str:
    for old, new in words.items():
        text = re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", new, text, flags=re.IGNORECASE)
    return text


def _voice(name: str, fields: dict[str, Any]) -> Voice:
    try:
        timbres = {each: Timbre(**fields.pop(each)) for each in LANGUAGES if each in fields}
        return Voice(name, timbres=timbres, **fields)
    except TypeError as error:
        raise SystemExit(f"script.toml: voices.{name}: {error}. Write it like the other voices.") from None


def read_script() -> Script:
    data = tomllib.loads(Path(__file__).with_name("script.toml").read_text(encoding="utf-8"))
    voices = {name: _voice(name, fields) for name, fields in data["voices"].items()}
    lines = [Line(name, voices[fields.pop("voice")], **fields) for name, fields in data["lines"].items()]
    return Script(list(voices.values()), lines, data["pronounce"], data["names"])
