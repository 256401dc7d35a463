"""From each frame's guesses to hands that hold still, keep their side, and outlast a few lost frames."""

import math
from collections.abc import Sequence
from itertools import product

import numpy as np
from attrs import Factory, define
from numpy.typing import NDArray

from fabrik.devices.hands.fist_detection import is_fist, palm_of, roll_of, turn_between
from fabrik.devices.hands.protocol import Point, SeenHand
from fabrik.game.input import Side

RIDE_OUT = 0.25  # seconds for which a lost hand stays where it was

_FURTHEST_STEP = 0.35  # of the picture. Beyond this, it is another hand.
_FRAMES_TO_OPEN = 2  # so that one bad frame drops nothing
_MOST_VOTES = 8
_PLAY = math.radians(2.5)  # by which a hand may tremble without turning anything
# The 1€ filter of Casiez, Roussel and Vogel, in hertz: at rest, for each picture a second, and the speed's.
_AT_REST, _WITH_SPEED, _OF_SPEED = 1.5, 25.0, 2.0
_OTHER: dict[Side, Side] = {"left": "right", "right": "left"}


@define(eq=False)
class _Track:
    points: NDArray[np.float64]
    seen_at: float
    fist: bool
    votes: int  # above 0 for the right hand
    roll: float
    slack: float = 0.0  # how far it has turned within the play
    side: Side | None = None
    speeds: NDArray[np.float64] = Factory(lambda: np.zeros((21, 3)))
    open_frames: int = 0

    @property
    def landmarks(self) -> tuple[Point, ...]:
        return tuple(map(tuple, self.points.tolist()))

    def follow(self, hand: SeenHand, aspect: float, now: float) -> None:
        seconds, step = max(now - self.seen_at, 1e-3), np.array(hand.points) - self.points
        self.speeds += (step / seconds - self.speeds) / (1 + 1 / (math.tau * _OF_SPEED * seconds))
        hertz = _AT_REST + _WITH_SPEED * np.linalg.norm(self.speeds[:, :2], axis=1, keepdims=True)
        before = self.landmarks
        self.points += step / (1 + 1 / (math.tau * hertz * seconds))
        turned = self.slack + turn_between(before, self.landmarks, aspect)
        self.slack = max(-_PLAY, min(turned, _PLAY))
        self.roll += turned - self.slack
        self.open_frames = 0 if is_fist(hand.points, aspect, was=self.fist) else self.open_frames + 1
        self.fist = self.open_frames < (_FRAMES_TO_OPEN if self.fist else 1)
        self.votes = max(-_MOST_VOTES, min(self.votes + _vote(hand), _MOST_VOTES))
        self.seen_at = now


def _vote(hand: SeenHand) -> int:
    return 1 if hand.side == "right" else -1


@define
class HandSmoother:
    _tracks: list[_Track] = Factory(list)

    def smoothed(self, hands: Sequence[SeenHand], aspect: float, now: float) -> tuple[SeenHand, ...]:
        """At most one of each side. `now` is the frame's time in seconds."""
        fresh, lost = list(hands), list(self._tracks)
        steps = [(_step(track, hand), track, hand) for track, hand in product(lost, fresh)]
        near = [each[1:] for each in sorted(steps, key=lambda each: each[0]) if each[0] < _FURTHEST_STEP]
        # A hand that has moved too fast to follow is still the one that went missing.
        same_side = [(track, hand) for hand, track in product(fresh, lost) if track.side == hand.side]
        for track, hand in (*near, *same_side):
            if track in lost and hand in fresh:
                track.follow(hand, aspect, now)
                lost.remove(track)
                fresh.remove(hand)
        self._tracks += [
            _Track(np.array(hand.points), now, hand.fist, _vote(hand), roll_of(hand.points, aspect))
            for hand in fresh
        ]
        recent = (track for track in self._tracks if now - track.seen_at <= RIDE_OUT)
        self._tracks = sorted(recent, key=lambda track: -track.seen_at)[:2]
        for track, side in zip(self._tracks, self._sides(), strict=True):
            track.side = side
        seen = (
            SeenHand(track.side or "right", track.fist, track.landmarks, track.roll) for track in self._tracks
        )
        return tuple(sorted(seen, key=lambda hand: hand.side))

    def _sides(self) -> list[Side]:
        tracks = self._tracks
        voted: list[Side] = [
            "right" if track.votes > 0 else "left" if track.votes else track.side or "right"
            for track in tracks
        ]
        for track in tracks:  # a fist may be carrying something
            if track.fist and track.side:
                return [track.side if each is track else _OTHER[track.side] for each in tracks]
        if len(tracks) == 2 and voted[0] == voted[1]:  # a camera sees a person's right hand on its own left
            first: Side = "right" if tracks[0].points[0, 0] < tracks[1].points[0, 0] else "left"
            return [first, _OTHER[first]]
        return voted


def _step(track: _Track, hand: SeenHand) -> float:
    return math.dist(palm_of(track.landmarks)[:2], palm_of(hand.points)[:2])
