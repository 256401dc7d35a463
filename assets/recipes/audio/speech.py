"""Speak every line that has no clip of its words yet, in synthetic voices. `make voices` runs it.

The lines are those of `script.toml`, and those written in the machines. Given another game's folder, it
speaks the lines written in that one. It exits with 1 if no take of some line was understood.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from .ledger import Ledger
from .script import LANGUAGES, Reading, Script, read_script
from .subtitles import times_of, write_dialogues
from .takes import record
from .written import PROJECT, written_readings


def speak(reading: Reading, script: Script, ledger: Ledger) -> bool:
    """Returns whether a take was kept. A clip of the line's former words goes either way."""
    take = record(reading, script, ledger.folder / reading.clip)
    if take.hearing.understood:
        ledger.note(reading, take)
        print(f"{reading.clip:48}{take.times[-1] / 1000:4.1f} s, take {take.number}", flush=True)
    else:
        ledger.remove(reading.clip)
        print(f"{reading.clip} was not understood.\n  written: {' '.join(reading.pieces)}")
        print(f"  heard:   {take.hearing.transcript}", flush=True)
    return take.hearing.understood


def summarise(readings: list[Reading], ledger: Ledger) -> None:
    for language in LANGUAGES:
        clips = [each.clip for each in readings if each.language == language]
        if kept := [ledger.entries[clip] for clip in clips if ledger.is_ours(clip)]:
            errors, words = sum(each.errors for each in kept), sum(each.words for each in kept)
            print(
                f"{language}: {len(kept)} of {len(clips)} lines kept, {sum(it.take == 1 for it in kept)} at "
                f"the first take, {sum(not it.errors for it in kept)} word for word. "
                f"{errors} of {words} words ({errors / words:.1%}) came back as sound-alikes."
            )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", type=Path, default=PROJECT, help="a content folder")
    game = parser.parse_args().game
    script, is_shipped = read_script(), game.resolve() == PROJECT.resolve()
    readings = [*(script.readings() if is_shipped else []), *written_readings(game, script)]
    ledger = Ledger(game / "assets", script)
    for clip in ledger.keep_only({each.clip for each in (*readings, *script.readings())}):
        print(f"{clip} is removed, since its line has gone.")
    wanted = [each for each in readings if not (ledger.is_current(each) or ledger.recording_for(each.clip))]
    lost = [each.clip for each in wanted if not speak(each, script, ledger)]
    if is_shipped:
        write_dialogues(script, ledger)
    summarise(readings, ledger)
    if lost:
        sys.exit(
            f"Not understood: {', '.join(lost)}. Try other words, or an entry in [pronounce] or [names]."
        )
    lines = script.lines if is_shipped else []
    if overlong := [it.id for it in lines if times_of(it, LANGUAGES[0], ledger)[-1] > it.longest * 1000]:
        sys.exit(f"Too long: {', '.join(overlong)}. Cut some words, or raise `longest` in script.toml.")


if __name__ == "__main__":
    main()
