"""All that reaches the rules from outside."""

import math

from attrs import frozen

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND


@frozen
class Input:
    """One tick's worth. A player, autoplay and a recording are three sources of the same record."""

    forward: float = 0.0  # from -1 to 1
    right: float = 0.0
    yaw: float = 0.0  # radians turned to the left since the last tick
    pitch: float = 0.0  # and upward
    jump: bool = False
    use: bool = False  # down now: a press uses what is aimed at, and holding carries it
    turn: float = 0.0  # the exploded object, from -1 to 1
    skip: bool = False  # the cinematic being shown, or else the line being spoken
    fists: int = 0  # how many closed hands are seen
    audio_ended: int | None = None  # the id of the utterance whose sound has played to its end
    view: bool = False  # change between first and third person


def share_of(ticks: int, seconds: float) -> float:
    """How far through a span of seconds a count of ticks is, from 0 to 1."""
    return 1.0 if ticks >= seconds * TICKS_PER_SECOND - 1e-6 else ticks * TICK / seconds


def tick_of(seconds: float) -> int:
    """The first tick by which so many seconds have passed."""
    return max(math.ceil(seconds * TICKS_PER_SECOND - 1e-6), 1)
