"""The libraries that can play a clip: simpleaudio, or miniaudio where that is missing or finds no device."""

from collections.abc import Callable, Generator
from typing import Protocol

import miniaudio
import numpy as np

from fabrik.content.clips import RATE
from fabrik.muffling import muffled


class Playback(Protocol):
    def is_playing(self) -> bool: ...

    def stop(self) -> None: ...


class OutputError(Exception):
    """There is no sound device, or it has gone."""


class Output(Protocol):
    def play(self, samples: bytes) -> Playback: ...

    def close(self) -> None: ...


class SimpleaudioOutput:
    def __init__(self) -> None:
        try:
            import simpleaudio
        except ImportError as error:
            raise OutputError from error
        self._library = simpleaudio
        self.play(bytes(2 * RATE // 50))  # the only way to learn whether there is a device

    def play(self, samples: bytes) -> Playback:
        try:
            playback: Playback = self._library.play_buffer(samples or bytes(2), 1, 2, RATE)
        except Exception as error:  # its own error class is not exported
            raise OutputError from error
        return playback

    def close(self) -> None:
        self._library.stop_all()


class _Voice:
    def __init__(self, samples: bytes) -> None:
        self.rest = np.frombuffer(samples, np.int16)

    def is_playing(self) -> bool:
        return len(self.rest) > 0

    def stop(self) -> None:
        self.rest = self.rest[:0]


class MiniaudioOutput:
    """One stream that stays open, into which every clip is mixed."""

    def __init__(self) -> None:
        # Left to itself, miniaudio falls back to a null device and never says that there is no sound.
        real = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
        self._voices: list[_Voice] = []
        try:
            self._device = miniaudio.PlaybackDevice(
                nchannels=1, sample_rate=RATE, buffersize_msec=60, backends=real
            )
            stream = self._mix()
            next(stream)
            self._device.start(stream)
        except miniaudio.MiniaudioError as error:
            raise OutputError from error

    def play(self, samples: bytes) -> Playback:
        self._voices = [*filter(_Voice.is_playing, self._voices), _Voice(samples)]
        return self._voices[-1]

    def close(self) -> None:
        self._device.close()

    def _mix(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            mix = np.zeros(frames, np.int32)
            for voice in self._voices:
                taken = voice.rest[:frames]
                voice.rest = voice.rest[frames:]
                mix[: len(taken)] += taken
            frames = yield mix.clip(-32768, 32767).astype(np.int16).tobytes()


def open_output(*kinds: Callable[[], Output]) -> Output | None:
    """The first that works."""
    for kind in kinds or (SimpleaudioOutput, MiniaudioOutput):
        try:
            with muffled():  # ALSA writes a screenful when it finds no card
                return kind()
        except OutputError:
            continue
    return None
