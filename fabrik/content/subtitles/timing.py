"""Which of a line's cues is up, some seconds into it."""

from fabrik.content.subtitles.reader import Cue, within_clip

_MISTIMED = 0.2  # cues whose end is further than this share from their clip's were timed for another


def cue_progress(cues: list[Cue], length: float | None, seconds: float) -> tuple[Cue, float]:
    """With the share of its time that has gone. There must be a cue.

    A cue stays up until the next begins. They are stretched over a clip of quite another length.
    """
    timed = within_clip(cues, length)
    timed_for = max(cue.end for cue in timed)
    if length and abs(timed_for - length) > _MISTIMED * length:
        seconds *= timed_for / length
    at = max((at for at, cue in enumerate(timed) if cue.start <= seconds), default=0)
    start = timed[at].start
    end = min([timed[at].end, *(cue.start for cue in timed[at + 1 : at + 2] if cue.start > start)])
    return cues[at], (seconds - start) / (end - start) if end > start else 0.0
