"""Who plays what in each piece."""

from typing import NamedTuple

from . import themes
from .instruments import (
    Instrument,
    bass,
    brush,
    clarinet,
    comb,
    flute,
    guitar,
    kalimba,
    marimba,
    old_comb,
    pad,
    piano,
    woodblock,
)
from .notation import Note, chords, figure, groove, sustained, tune

THEME = f"{themes.QUESTION} | {themes.ANSWER}"
THEME_CHORDS = f"{themes.QUESTION_CHORDS} | {themes.ANSWER_CHORDS}"


class Part(NamedTuple):
    instrument: Instrument
    db: float  # its RMS while it plays, against the other parts
    pan: float
    wet: float
    notes: list[Note]


class Score(NamedTuple):
    tempo: float
    bars: int
    parts: list[Part]
    swing: float = 0.5  # where in the beat its second half starts
    hall: float = 2.0  # seconds


def altera() -> Score:
    """The theme lasts as long as the opening flight."""
    harmony = chords(THEME_CHORDS, themes.BRIDGE_CHORDS, themes.ECHO_CHORDS)
    picking = figure(harmony, "0:.5 1:.5 2:.5 3:.5 1:.5 2:.5 3:.5 2:.5", range(8), ring=6)
    picking += figure(harmony, "0:.5 1:.5 3 2:.5 1:.5 3", range(8, 16), ring=4, force=0.72)
    picking += figure(harmony, "0 1 23:2", range(16, 20), ring=3, force=0.65)
    parts = [
        Part(flute, 0, 0.12, 0.5, tune(THEME)),
        Part(piano, -0.5, 0.05, 0.45, tune(themes.BRIDGE, 8, legato=1.05)),
        Part(kalimba, -4, 0.35, 0.55, tune(themes.OVER_BRIDGE, 8, force=0.5) + tune(themes.ECHO, 16)),
        Part(guitar, -3.5, -0.35, 0.3, picking),
        Part(pad, -10, 0, 0.8, sustained(harmony, range(20))),
        Part(
            bass,
            -5,
            0,
            0.05,
            figure(harmony, "0:1.5 0:.5 0:2", range(16)) + figure(harmony, "0:4", range(16, 20)),
        ),
        Part(brush, -23, 0.3, 0.3, groove("- C4 -:.5 C4:.25 -:.25 C4", range(4, 16))),
    ]
    return Score(78, 20, parts, swing=0.52)


def ride() -> Score:
    harmony = chords(THEME_CHORDS, themes.BRIDGE_CHORDS, THEME_CHORDS)
    wheels = figure(harmony, "1:.5 2:.5 3:.5 2:.5 1:.5 3:.5 2:.5 3:.5", range(8, 16), force=0.45)
    picking = figure(harmony, "0:.5 1:.5 23:.5 1:.5 0:.5 2:.5 13:.5 2:.5", range(8), ring=2)
    picking += figure(harmony, "0 123:.5 -:1 123:.5 23", range(8, 16), ring=1.3, force=0.65)
    picking += figure(harmony, "0:.5 1:.5 23:.5 1:.5 0:.5 2:.5 13:.5 2:.5", range(16, 24), ring=2)
    parts = [
        Part(marimba, -0.5, 0.2, 0.3, tune(themes.RIDING) + wheels + tune(themes.RIDING, 16)),
        Part(flute, -1, -0.1, 0.4, tune(themes.BRIDGE, 8, legato=0.92)),
        Part(clarinet, -8, -0.15, 0.4, tune(themes.UNDER_THEME, 16, legato=0.92, force=0.6)),
        Part(guitar, -3.5, -0.4, 0.22, picking),
        Part(bass, -3.5, 0, 0.03, figure(harmony, "0:1.5 0:.5 0:2 | 0:1.5 0:.5 0 0", range(24), ring=0.7)),
        Part(brush, -18, 0.35, 0.2, groove("C4:.5 -:.5 C4 C4:.5 C4:.5 C4", range(24))),
    ]
    return Score(112, 24, parts, swing=0.62, hall=1.4)


def mending() -> Score:
    """It circles round F and never comes home, so no ending marks how often it has played."""
    harmony = chords(themes.TINKERING_CHORDS, themes.PONDERING_CHORDS, themes.FITTING_CHORDS)
    cogs = figure(harmony, "1:.5 3:.5 2 1:.5 3:.5 2 | 1:1.5 3:1.5 2", range(8))
    cogs += figure(harmony, "1:1.5 2:1.5 3 | -:2 2 1", range(8, 16), force=0.65)
    cogs += figure(harmony, "1:.5 2:.5 3 -:.5 2:.5 3 | 1:1.5 3:1.5 2", range(16, 24))
    ticking = groove("G5 D5 G5 D5 | G5 D5 G5 -", range(8)) + groove(
        "G5 - D5 - | G5 D5:.5 D5:.5 G5 -", range(16, 24)
    )
    parts = [
        Part(marimba, -3, -0.3, 0.35, cogs),
        Part(kalimba, 0, 0.3, 0.55, tune(themes.TINKERING) + tune(themes.FITTING, 16)),
        Part(piano, -1, 0.1, 0.5, tune(themes.PONDERING, 8, legato=1.1, force=0.6)),
        Part(pad, -9, 0, 0.8, sustained(harmony, range(24))),
        Part(bass, -5, 0, 0.05, figure(harmony, "0:3 - | 0:2 -:2", range(24), force=0.65)),
        Part(woodblock, -13, 0.45, 0.35, ticking),
    ]
    return Score(88, 24, parts)


def outage() -> Score:
    harmony = chords(themes.GROPING_CHORDS, themes.PEERING_CHORDS)
    parts = [
        Part(clarinet, 0, 0.15, 0.35, tune(themes.GROPING, legato=0.55)),
        Part(piano, -1, 0.1, 0.55, tune(themes.PEERING, 8, force=0.55)),
        Part(marimba, -3, 0.4, 0.45, tune(themes.STUMBLING, 8)),
        Part(
            guitar,
            -5,
            -0.35,
            0.35,
            figure(harmony, "- 23 - 23 | - 23 -:.5 2:.5 3", range(16), 0.25, force=0.55),
        ),
        Part(bass, -3, 0, 0.1, figure(harmony, "0 - 0 -", range(16), ring=0.45)),
        Part(pad, -12, 0, 0.9, sustained(harmony, range(16))),
        Part(woodblock, -18, -0.5, 0.6, groove("-:4 | -:3 E5:.5 A4:.5", range(8))),
    ]
    return Score(84, 16, parts, swing=0.63)


def finale() -> Score:
    harmony = chords(THEME_CHORDS, themes.BRIDGE_CHORDS, themes.ANSWER_CHORDS)
    picking = figure(harmony, "0:.5 1:.5 2:.5 3:.5 1:.5 2:.5 3:.5 2:.5", range(16), ring=6, force=0.7)
    picking += figure(harmony, "0123 2:.5 3:.5 123 2:.5 3:.5", range(16, 19), ring=3, force=0.75)
    picking += figure(harmony, "0123:4", range(19, 20))
    under = tune(themes.UNDER_THEME, force=0.6)
    bells = tune(themes.OVER_BRIDGE, 8) + tune("-:2 E5:.5 G5:.5 C6", 19)
    parts = [
        Part(piano, 0, 0.05, 0.5, tune(THEME, legato=1.05) + tune(themes.ANSWER, 16, force=0.65)),
        Part(flute, 0.5, 0.15, 0.55, tune(themes.BRIDGE, 8, force=0.75) + tune(themes.ANSWER, 16, force=0.9)),
        Part(clarinet, -8, -0.2, 0.55, under),
        Part(kalimba, -7, 0.45, 0.7, bells),
        Part(guitar, -4, -0.4, 0.35, picking),
        Part(pad, -6, 0, 0.8, sustained(harmony, range(8), 0.6) + sustained(harmony, range(8, 20))),
        Part(
            bass, -4, 0, 0.05, figure(harmony, "0:2 0:2", range(19)) + figure(harmony, "0:4", range(19, 20))
        ),
        Part(brush, -21, 0.3, 0.35, groove("- C4 -:.5 C4:.25 -:.25 C4", range(8, 19))),
    ]
    return Score(88, 20, parts, hall=2.6)


def music_box(teeth: Instrument) -> Score:
    under = figure(chords(THEME_CHORDS), "1 2 3 2", range(8), force=0.6)
    parts = [
        Part(teeth, 0, 0, 0.15, tune(themes.MUSIC_BOX)),
        Part(teeth, -5, 0, 0.15, [note._replace(key=note.key + 12) for note in under]),
    ]
    return Score(104, 8, parts, hall=0.8)


def _finale_with(teeth: Instrument) -> Score:
    """The box plays over the theme each time that it comes, and rests for the bridge."""
    score, notes = finale(), tune(themes.MUSIC_BOX) + tune(themes.MUSIC_BOX_ANSWER, 16)
    return score._replace(parts=[*score.parts, Part(teeth, -1.5, -0.25, 0.5, notes)])


def finale_old_comb() -> Score:
    return _finale_with(old_comb)


def finale_new_comb() -> Score:
    return _finale_with(comb)


SCORES = {
    score.__name__: score
    for score in (altera, ride, mending, outage, finale, finale_old_comb, finale_new_comb)
}
