"""Write `dialogues.json` and the subtitles that it points to."""

import json
from dataclasses import dataclass

from .samples import SOUNDS
from .script import LANGUAGES, Line, Voice

DIALOGUE = SOUNDS / "dialogue"


@dataclass(frozen=True)
class Cue:
    """A subtitle, timed in seconds from the start of its own line's clip."""

    line: Line
    text: dict[str, str]
    start: float
    end: float


def timestamp(seconds: float) -> str:
    whole, milliseconds = divmod(int(seconds * 1000), 1000)
    return f"00:{whole // 60:02}:{whole % 60:02},{milliseconds:03}"


def write_subtitles(voice: Voice, numbered: dict[int, Cue]) -> dict[str, str]:
    """Write a voice's SRT in each language, and return their paths from the assets folder."""
    paths = {}
    for language in LANGUAGES:
        blocks = [
            f"{number}\n{timestamp(cue.start)} --> {timestamp(cue.end)}\n{cue.text[language]}\n"
            for number, cue in numbered.items()
        ]
        path = DIALOGUE / "subtitles" / language / f"{voice.id}.srt"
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
                "subtitles": write_subtitles(voice, numbered[voice.id]),
            }
            for voice in voices
        ],
        "dialogues": [dialogue_entry(line, numbered[line.voice.id]) for line in lines],
    }
    (DIALOGUE / "dialogues.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
