"""Play the scores. From `assets`: `python -m recipes.audio.music [NAME ...]`."""

import numpy as np
from scipy import fft

from .loops import filtered, panned, place, reverberation, rms, save_loop
from .notation import BAR, hertz_of
from .samples import SOUNDS, Samples, audible, chosen, seeded
from .scores import SCORES, Part, Score
from .shapes import RATE, Random

LEAD_IN = 0.06  # seconds, so that a first note played early still starts inside the file
STRUM = 0.012  # seconds between the notes of a chord


def seconds_at(score: Score, beat: float) -> float:
    """The tempo breathes over each phrase of four bars, pressing on in its middle and easing at its end."""
    swung = beat // 1 + np.interp(beat % 1, [0, 0.5, 1], [0, score.swing, 1])
    return float((swung + 0.05 * np.sin(2 * np.pi * swung / (4 * BAR))) * 60 / score.tempo)


def perform(random: Random, score: Score, part: Part, length: int) -> Samples:
    """One part alone, in stereo, at its level."""
    track = np.zeros((2, length))
    stretch = length / RATE / seconds_at(score, score.bars * BAR)
    middle = np.mean([note.key for note in part.notes])
    for note in part.notes:
        start, end = (stretch * seconds_at(score, beat) for beat in (note.beat, note.beat + note.beats))
        below = sum(other.beat == note.beat and other.key < note.key for other in part.notes)
        force = min(1, note.force * random.normal(1, 0.06))
        sound = force * part.instrument(random, hertz_of(note.key), end - start, force)
        pan = part.pan + float(note.key - middle) / 60
        place(track, LEAD_IN + start + STRUM * below + random.normal(0, 0.006), panned(sound, pan))
    playing = audible(track.mean(0), RATE, within_db=20)
    return np.asarray(track * 10 ** (part.db / 20) / rms(track[:, playing]))


def record(random: Random, score: Score) -> Samples:
    length = fft.next_fast_len(round(seconds_at(score, score.bars * BAR) * RATE))
    dry, sent = np.zeros((2, 2, length))
    for part in score.parts:
        track = perform(random, score, part, length)
        dry += track
        sent += part.wet * track
    return filtered(dry + reverberation(random, sent, score.hall), 40, 11_000, dip=2)


def main() -> None:
    for name in chosen(SCORES):
        save_loop(SOUNDS / "music" / f"{name}.ogg", record(seeded(name), SCORES[name]()), -27, 0.65)


if __name__ == "__main__":
    main()
