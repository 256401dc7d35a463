"""Write `dialogues.json` and the subtitles that it points to, and read their times back."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from .samples import SOUNDS
from .script import LANGUAGES, Line, Voice

DIALOGUE = SOUNDS / "dialogue"
MANIFEST = DIALOGUE / "dialogues.json"
SRT_BLOCK = re.compile(r"^(\d+)\n(\S+) --> (\S+)\n(.+)$", re.MULTILINE)


@dataclass(frozen=True)
class Cue:
    """A subtitle, timed in milliseconds from the start of its own line's clip."""

    line: Line
    text: dict[str, str]
    start: int
    end: int


def clip_path(line: Line) -> Path:
    return DIALOGUE / f"{line.id}.ogg"


def subtitle_path(voice: Voice, language: str) -> Path:
    return DIALOGUE / "subtitles" / language / f"{voice.id}.srt"


def timestamp(time: int) -> str:
    seconds, milliseconds = divmod(time, 1000)
    return f"00:{seconds // 60:02}:{seconds % 60:02},{milliseconds:03}"


def time_of(stamp: str) -> int:
    _, minutes, milliseconds = stamp.replace(",", "").split(":")
    return int(minutes) * 60_000 + int(milliseconds)


def recorded_cues(line: Line) -> list[Cue]:
    """A line's cues as they were last timed, or none if it has no clip of these words in this voice."""
    entries = json.loads(MANIFEST.read_text(encoding="utf-8"))["dialogues"] if MANIFEST.exists() else []
    entry = next((each for each in entries if (each["id"], each["voice"]) == (line.id, line.voice.id)), None)
    if not entry or not clip_path(line).exists():
        return []
    numbers = entry.get("subtitleCueIndices") or [entry["subtitleCueIndex"]]
    blocks = SRT_BLOCK.findall(subtitle_path(line.voice, "en").read_text(encoding="utf-8"))
    timed = [block[1:] for block in blocks if int(block[0]) in numbers]
    if [english for _, _, english in timed] != [text["en"] for text in line.cues]:
        return []
    return [
        Cue(line, text, time_of(start), time_of(end))
        for text, (start, end, _) in zip(line.cues, timed, strict=True)
    ]


def write_subtitles(voice: Voice, numbered: dict[int, Cue]) -> dict[str, str]:
    """Write a voice's SRT in each language, and return their paths from the assets folder."""
    paths = {}
    for language in LANGUAGES:
        blocks = [
            f"{number}\n{timestamp(cue.start)} --> {timestamp(cue.end)}\n{cue.text[language]}\n"
            for number, cue in numbered.items()
        ]
        path = subtitle_path(voice, language)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(blocks), encoding="utf-8")
        paths[language] = f"/{path.relative_to(SOUNDS.parent).as_posix()}"
    return paths


def dialogue_entry(line: Line, numbered: dict[int, Cue]) -> dict[str, object]:
    numbers = [number for number, cue in numbered.items() if cue.line is line]
    cues = {"subtitleCueIndex": numbers[0]} if len(numbers) == 1 else {"subtitleCueIndices": numbers}
    return {"id": line.id, "voice": line.voice.id, "audio": f"/sounds/dialogue/{line.id}.ogg", **cues}


def write_dialogues(voices: list[Voice], lines: list[Line], cues: list[Cue]) -> None:
    numbered = {
        voice.id: dict(enumerate((cue for cue in cues if cue.line.voice is voice), start=1))
        for voice in voices
    }
    manifest = {
        "version": 1,
        "voices": [
            {
                "id": voice.id,
                "speaker": voice.speaker,
                **({"radio": True} if voice.radio else {}),
                "subtitles": write_subtitles(voice, numbered[voice.id]),
            }
            for voice in voices
        ],
        "dialogues": [dialogue_entry(line, numbered[line.voice.id]) for line in lines],
    }
    MANIFEST.write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
