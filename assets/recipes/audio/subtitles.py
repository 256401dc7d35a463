"""Write `dialogues.json` and the subtitles that it points to, each timed to the clip of its language."""

import json
from itertools import accumulate, pairwise

import soundfile

from .ledger import Ledger
from .samples import SOUNDS
from .script import LANGUAGES, Line, Script, Voice

DIALOGUE = SOUNDS / "dialogue"
UNSPOKEN = 65  # milliseconds a character, for a line with no clip


def timestamp(time: int) -> str:
    seconds, milliseconds = divmod(time, 1000)
    return f"00:{seconds // 60:02}:{seconds % 60:02},{milliseconds:03}"


def times_of(line: Line, language: str, ledger: Ledger) -> list[int]:
    """When each cue starts, and the last ends. In a clip that the recipe did not make, they are a guess."""
    letters = [0, *accumulate(len(cue[language]) for cue in line.cues)]
    for clip in (line.clip(language), line.clip(LANGUAGES[0])):
        if recording := ledger.recording_for(clip):
            length = soundfile.info(recording).duration * 1000
            return [int(length * count / letters[-1]) for count in letters]
        if ledger.is_ours(clip):
            return ledger.entries[clip].times
    return [UNSPOKEN * count for count in letters]


def write_subtitles(voice: Voice, lines: list[Line], language: str, ledger: Ledger) -> str:
    """Write a voice's SRT, and return its path from the assets folder."""
    cues = (
        f"{timestamp(start)} --> {timestamp(end)}\n{cue[language]}\n"
        for line in lines
        for cue, (start, end) in zip(line.cues, pairwise(times_of(line, language, ledger)), strict=True)
    )
    path = DIALOGUE / "subtitles" / language / f"{voice.id}.srt"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(f"{at}\n{cue}" for at, cue in enumerate(cues, start=1)), encoding="utf-8")
    return f"/{path.relative_to(SOUNDS.parent).as_posix()}"


def voice_entry(voice: Voice, lines: list[Line], ledger: Ledger) -> dict[str, object]:
    subtitles = {language: write_subtitles(voice, lines, language, ledger) for language in LANGUAGES}
    radio = {"radio": True} if voice.radio else {}
    return {"id": voice.id, "speaker": voice.speaker, **radio, "subtitles": subtitles}


def dialogue_entry(line: Line, of_its_voice: list[Line]) -> dict[str, object]:
    first = 1 + sum(len(each.cues) for each in of_its_voice[: of_its_voice.index(line)])
    numbers = list(range(first, first + len(line.cues)))
    cues = {"subtitleCueIndex": first} if len(numbers) == 1 else {"subtitleCueIndices": numbers}
    return {"id": line.id, "voice": line.voice.id, "audio": f"/sounds/dialogue/{line.id}.ogg", **cues}


def write_dialogues(script: Script, ledger: Ledger) -> None:
    """A voice that has only written lines is left out."""
    said = {voice.id: [line for line in script.lines if line.voice is voice] for voice in script.voices}
    manifest = {
        "version": 1,
        "voices": [voice_entry(voice, said[voice.id], ledger) for voice in script.voices if said[voice.id]],
        "dialogues": [dialogue_entry(line, said[line.voice.id]) for line in script.lines],
    }
    (DIALOGUE / "dialogues.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
