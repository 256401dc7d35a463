"""All that reaches the rules from outside."""

import math
from typing import Literal

from attrs import define, frozen

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")

_STICK, _RADIAN, _VIEW = 100, 50_000, 2000  # the steps into which a recording divides each
_NO_HAND = (0, 0, 0, 0)
_ROLLS = 720  # to a turn
_MOST_OPTIONS = 2**17 - 1
_MOST_FISTS, _MOST_ROWS = 2**4 - 1, 2**13 - 1


@frozen
class Hand:
    """All that the rules are told of a hand that the webcam sees."""

    side: Side
    across: float  # where it points: metres right of the middle of the view, at one metre,
    up: float  # and above it
    size: float = 0.15  # of its palm, in heights of the camera's picture
    fist: bool = False
    roll: float = 0.0  # radians anticlockwise from upright, as the player sees it


@define(unsafe_hash=True)  # never changed, but a frozen one takes twice as long to make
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
    view: bool = False  # change between first and third person, or in the close-up throw the isolator
    patient: bool = False  # lines stay until they are skipped
    hands: tuple[Hand, ...] = ()
    calm: bool = False  # where the game would move the view, it cuts
    choose: int = 0  # which option of the question that is shown, from 1
    follow: bool = False  # the next job, or the story after the last
    hint: bool = False  # these two are for the close-up
    hop: int = 0  # the pointer, to the next thing or with -1 to the last
    name_faults: bool = False  # a scan names the faulty parts
    exact_aim: bool = False  # only a thing's spot takes the aim, and not its corners or its sign
    follow_job: int = 0  # as chosen in the notebook: 1 for the story, and then each job that is listed
    seek: int = 0  # and which of the people met to be led to, from 1
    close: bool = False  # the device in the close-up

    def hand(self, side: str) -> Hand | None:
        for hand in self.hands:
            if hand.side == side:
                return hand
        return None

    @property
    def both_fists(self) -> bool:
        return max(self.fists, sum(hand.fist for hand in self.hands)) >= 2


def packed(controls: Input) -> tuple[int, ...]:
    """As whole numbers, which is how a recording keeps it."""
    buttons = controls.jump | controls.use << 1 | controls.skip << 2 | controls.view << 3
    buttons |= controls.follow << 6 | min(max(controls.choose, 0), _MOST_OPTIONS) << 7
    buttons |= (
        controls.hint << 24 | controls.name_faults << 25 | (controls.hop > 0) << 26 | (controls.hop < 0) << 27
    )
    return (
        round(controls.forward * _STICK),
        round(controls.right * _STICK),
        round(controls.turn * _STICK),
        round(controls.yaw * _RADIAN),
        round(controls.pitch * _RADIAN),
        buttons
        | controls.patient << 4
        | controls.calm << 5
        | controls.exact_aim << 28
        | controls.close << 29,
        controls.fists | min(controls.follow_job, _MOST_ROWS) << 4 | min(controls.seek, _MOST_ROWS) << 17,
        controls.audio_ended or 0,
        *_packed_hand(controls.hand("left")),
        *_packed_hand(controls.hand("right")),
    )


def _packed_hand(hand: Hand | None) -> tuple[int, ...]:
    if hand is None:
        return _NO_HAND
    shape = 1 + hand.fist + 4 * (round(hand.roll / math.tau * _ROLLS) % _ROLLS)
    return shape, *(round(each * _VIEW) for each in (hand.across, hand.up, hand.size))


def _unpacked_hand(side: Side, shape: int, across: int, up: int, size: int) -> tuple[Hand, ...]:
    if not shape:
        return ()
    roll = shape // 4 * math.tau / _ROLLS
    return (Hand(side, across / _VIEW, up / _VIEW, size / _VIEW, shape % 4 == 2, roll),)


def unpacked(numbers: tuple[int, ...]) -> Input:
    forward, right, turn, yaw, pitch, bits, counts, ended = numbers[:8]
    hands = _unpacked_hand("left", *numbers[8:12]) + _unpacked_hand("right", *numbers[12:])
    return Input(
        forward / _STICK,
        right / _STICK,
        yaw / _RADIAN,
        pitch / _RADIAN,
        bool(bits & 1),
        bool(bits & 2),
        turn / _STICK,
        bool(bits & 4),
        counts & _MOST_FISTS,
        ended or None,
        bool(bits & 8),
        bool(bits & 16),
        hands,
        bool(bits & 32),
        bits >> 7 & _MOST_OPTIONS,
        bool(bits & 64),
        bool(bits >> 24 & 1),
        (bits >> 26 & 1) - (bits >> 27 & 1),
        bool(bits >> 25 & 1),
        bool(bits >> 28 & 1),
        counts >> 4 & _MOST_ROWS,
        counts >> 17 & _MOST_ROWS,
        bool(bits >> 29 & 1),
    )


def share_of(ticks: int, seconds: float) -> float:
    """How far through a span of seconds a count of ticks is, from 0 to 1."""
    return 1.0 if ticks >= seconds * TICKS_PER_SECOND - 1e-6 else ticks * TICK / seconds


def tick_of(seconds: float) -> int:
    """The first tick by which so many seconds have passed."""
    return max(math.ceil(seconds * TICKS_PER_SECOND - 1e-6), 1)
