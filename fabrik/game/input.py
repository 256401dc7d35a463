"""All that reaches the rules from outside."""

import math

from attrs import frozen

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

_STICK, _RADIAN = 100, 50_000  # the steps into which a recording divides each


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
    patient: bool = False  # lines stay until they are skipped


def packed(controls: Input) -> tuple[int, ...]:
    """As whole numbers, which is how a recording keeps it."""
    return (
        round(controls.forward * _STICK),
        round(controls.right * _STICK),
        round(controls.turn * _STICK),
        round(controls.yaw * _RADIAN),
        round(controls.pitch * _RADIAN),
        controls.jump | controls.use << 1 | controls.skip << 2 | controls.view << 3 | controls.patient << 4,
        controls.fists,
        controls.audio_ended or 0,
    )


def unpacked(numbers: tuple[int, ...]) -> Input:
    forward, right, turn, yaw, pitch, bits, fists, ended = numbers
    return Input(
        forward / _STICK,
        right / _STICK,
        yaw / _RADIAN,
        pitch / _RADIAN,
        bool(bits & 1),
        bool(bits & 2),
        turn / _STICK,
        bool(bits & 4),
        fists,
        ended or None,
        bool(bits & 8),
        bool(bits & 16),
    )


def share_of(ticks: int, seconds: float) -> float:
    """How far through a span of seconds a count of ticks is, from 0 to 1."""
    return 1.0 if ticks >= seconds * TICKS_PER_SECOND - 1e-6 else ticks * TICK / seconds


def tick_of(seconds: float) -> int:
    """The first tick by which so many seconds have passed."""
    return max(math.ceil(seconds * TICKS_PER_SECOND - 1e-6), 1)
