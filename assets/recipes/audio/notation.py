"""Read tunes and chords from text, and spread chords into accompaniments.

Bars are four beats long and parted by `|`. `D5:1.5` is a note and its beats (one, if not given), and `-`
is a rest. The chords of a bar share it equally.
"""

from collections.abc import Iterator
from typing import NamedTuple

BAR = 4
STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

# The bass, then three voices that lie under the tune and move from chord to chord by small steps.
VOICINGS = {
    "C": "C3 G3 C4 E4",
    "C/E": "E2 G3 C4 E4",
    "Dm": "D2 A3 D4 F4",
    "Dm7": "D2 A3 C4 F4",
    "Dm/F": "F2 A3 D4 F4",
    "Em7": "E2 G3 B3 D4",
    "Em/G": "G2 G3 B3 E4",
    "Esus": "E2 A3 B3 E4",
    "E": "E2 G#3 B3 E4",
    "F": "F2 A3 C4 F4",
    "Fmaj7": "F2 A3 C4 E4",
    "G": "G2 G3 B3 D4",
    "Gsus": "G2 G3 C4 D4",
    "Am": "A2 A3 C4 E4",
    "Am7": "A2 G3 C4 E4",
}


class Note(NamedTuple):
    beat: float
    beats: float
    key: int  # as in MIDI
    force: float = 0.8


class Chord(NamedTuple):
    beat: float
    beats: float
    keys: tuple[int, ...]


def key_of(name: str) -> int:
    return STEPS[name[0]] + ("#" in name) + 12 * (int(name[-1]) + 1)


def hertz_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def events(text: str) -> Iterator[tuple[float, float, str]]:
    """The start, length and name of all but the rests."""
    for index, bar in enumerate(text.split("|")):
        beat = 0.0
        for word in bar.split():
            name, _, length = word.partition(":")
            beats = float(length or 1)
            if name != "-":
                yield index * BAR + beat, beats, name
            beat += beats
        if beat != BAR:
            raise ValueError(f"The bar '{bar.strip()}' has {beat:g} beats. Give it {BAR}.")


def tune(text: str, bar: int = 0, legato: float = 1, force: float = 0.8) -> list[Note]:
    """A line that enters at a bar. As a player would, it leans on its high notes and its long ones."""
    found = [(beat, beats, key_of(name)) for beat, beats, name in events(text)]
    middle = sum(key for _, _, key in found) / len(found)
    return [
        Note(
            bar * BAR + beat,
            beats * legato,
            key,
            force * (1 + 0.015 * (key - middle)) * (1 if beats >= 1 else 0.85),
        )
        for beat, beats, key in found
    ]


def chords(*sections: str) -> list[Chord]:
    bars = [bar.split() for bar in "|".join(sections).split("|")]
    return [
        Chord(BAR * (index + place / len(bar)), BAR / len(bar), tuple(map(key_of, VOICINGS[name].split())))
        for index, bar in enumerate(bars)
        for place, name in enumerate(bar)
    ]


def figure(
    harmony: list[Chord], pattern: str, bars: range, ring: float = 1, force: float = 0.8
) -> list[Note]:
    """Repeat a pattern of voices, in which 0 is the bass and `123` is the upper three together.

    A note lasts `ring` times its written length, unless a chord drops it or it is played again.
    """
    notes: list[Note] = []
    for first in bars[:: pattern.count("|") + 1]:
        for offset, beats, voices in events(pattern):
            beat = first * BAR + offset
            chord = next(each for each in harmony if each.beat <= beat < each.beat + each.beats)
            accent = 1 if beat % BAR == 0 else 0.85 if beat % 1 == 0 else 0.7
            for key in (chord.keys[int(voice)] for voice in voices):
                changes = [each.beat for each in harmony if each.beat > beat and key not in each.keys]
                end = min(beat + beats * ring, bars.stop * BAR, *changes)
                notes.append(Note(beat, end - beat, key, force * accent))
    again = [[later.beat - note.beat for later in notes if later.key == note.key] for note in notes]
    return [
        note._replace(beats=min([note.beats, *(gap for gap in gaps if gap > 0)]))
        for note, gaps in zip(notes, again, strict=True)
    ]


def sustained(harmony: list[Chord], bars: range, force: float = 0.8) -> list[Note]:
    """The upper voices, each tied over for as long as the next chord keeps its note."""
    notes: list[Note] = []
    for voice in (1, 2, 3):
        line: list[Note] = []
        for chord in (each for each in harmony if each.beat // BAR in bars):
            if line and line[-1].key == chord.keys[voice]:
                line[-1] = line[-1]._replace(beats=line[-1].beats + chord.beats)
            else:
                line.append(Note(chord.beat, chord.beats, chord.keys[voice], force))
        notes += line
    return notes


def groove(pattern: str, bars: range, force: float = 0.8) -> list[Note]:
    """A pattern for percussion, over and over."""
    return [note for bar in bars[:: pattern.count("|") + 1] for note in tune(pattern, bar, force=force)]
