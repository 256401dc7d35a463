"""The lines that are written in a game's machines, for those of their speakers who have a voice."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path

from .samples import SOUNDS
from .script import Reading, Script, sentences_of

PROJECT = SOUNDS.parents[1]
LONGEST_PIECE = 200  # characters, well within what the synthesiser can say at once


def pieces_of(text: str) -> list[str]:
    """As few as will do, cut between sentences where that is possible."""
    pieces: list[str] = []
    for sentence in sentences_of(text):
        if pieces and len(pieces[-1]) + len(sentence) < LONGEST_PIECE:
            pieces[-1] += f" {sentence}"
        else:
            pieces += textwrap.wrap(sentence, LONGEST_PIECE)
    return pieces


def written_readings(game: Path, script: Script) -> list[Reading]:
    """The game reads its own machines, in its own environment."""
    command = [str(PROJECT / ".venv/bin/python"), "-m", "scripts.written_lines", str(game.resolve())]
    listed = subprocess.run(command, cwd=PROJECT, stdout=subprocess.PIPE, check=False)
    if listed.returncode:
        sys.exit(listed.returncode)
    readings, voiceless = [], set()
    for line in json.loads(listed.stdout):
        if not (voice := script.voice_of(line["speaker"])):
            voiceless.add(line["speaker"])
            continue
        for language, text in line["words"].items():
            if (timbre := voice.timbres.get(language)) and (pieces := pieces_of(text)):
                clip = f"{language}/{line['id']}.ogg"
                readings.append(Reading(clip, language, pieces, timbre, line["radio"]))
    if named := sorted(filter(None, voiceless)):
        print(f"script.toml has no voice for {', '.join(named)}, whose lines are only shown.")
    return readings
