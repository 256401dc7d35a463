"""The voices and lines of `script.toml`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

LANGUAGES = ("en", "fr")
LONGEST_CUE = 90


@dataclass(frozen=True)
class Voice:
    id: str
    speaker: str
    model: str
    pace: float
    pitch: float
    radio: bool = False


@dataclass(frozen=True)
class Line:
    id: str
    voice: Voice
    cues: list[dict[str, str]]  # each maps a language to its text
    longest: float = 8.0
    take: int = 1

    def __post_init__(self) -> None:
        for number, cue in enumerate(self.cues, start=1):
            for language in LANGUAGES:
                found = len(cue.get(language, ""))
                if not 0 < found <= LONGEST_CUE:
                    raise ValueError(
                        f"{self.id}, cue {number}: `{language}` needs 1 to {LONGEST_CUE} characters, "
                        f"and has {found}."
                    )

    @property
    def english(self) -> str:
        return " ".join(cue["en"] for cue in self.cues)


@dataclass(frozen=True)
class Script:
    voices: list[Voice]
    lines: list[Line]
    pronounce: dict[str, str]

    def spoken(self, cue: dict[str, str]) -> str:
        """A cue's English, spelt for the synthesiser."""
        text = cue["en"]
        for written, said in self.pronounce.items():
            text = text.replace(written, said)
        return text

    def choose(self, ids: list[str]) -> list[Line]:
        """The lines named on a command line, or all of them when it names none."""
        if unknown := sorted(set(ids) - {line.id for line in self.lines}):
            raise SystemExit(f"script.toml has no line called {', '.join(unknown)}.")
        return [line for line in self.lines if line.id in ids or not ids]


def read_script() -> Script:
    data = tomllib.loads(Path(__file__).with_name("script.toml").read_text(encoding="utf-8"))
    voices = {name: Voice(name, **fields) for name, fields in data["voices"].items()}
    lines = [Line(name, voices[fields.pop("voice")], **fields) for name, fields in data["lines"].items()]
    return Script(list(voices.values()), lines, data["pronounce"])
