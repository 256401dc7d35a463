"""Failures of the machine that the game runs on, made on purpose to show that none can trap a player."""

import random

from attrs import Factory, define, evolve

from fabrik.game.input import TICKS_PER_SECOND, Input

NO_AUDIO, LOST_AUDIO, LATE_AUDIO, NO_MODELS, NO_CAMERA = NAMES = (
    "no-audio",
    "lost-audio",
    "late-audio",
    "no-models",
    "no-camera",
)

_LATEST = 20  # seconds


@define
class Faults:
    """`no-audio` and `no-models` are for those who open the device and load the content to look for."""

    names: frozenset[str] = frozenset()
    seed: int = 0
    _heard: int | None = None
    _delayed: list[tuple[int, int]] = Factory(list)  # each end's tick of arrival, and its utterance

    def spoil(self, controls: Input, tick: int) -> Input:
        """What is left of an input by the time that it reaches the rules."""
        if not self.names:
            return controls
        ended = None if LOST_AUDIO in self.names else controls.audio_ended
        if LATE_AUDIO in self.names:
            ended = self._late(ended, tick)
        if NO_CAMERA in self.names:
            controls = evolve(controls, fists=0, hands=())
        return evolve(controls, audio_ended=ended)

    def _late(self, ended: int | None, tick: int) -> int | None:
        if ended is not None and ended != self._heard:
            delay = random.Random(f"{self.seed}/{ended}").randint(1, _LATEST * TICKS_PER_SECOND)
            self._heard, self._delayed = ended, sorted([*self._delayed, (tick + delay, ended)])
        return self._delayed.pop(0)[1] if self._delayed and self._delayed[0][0] <= tick else None
