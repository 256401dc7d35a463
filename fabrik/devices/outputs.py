"""A sound device. miniaudio streams the mix, and takes the voices too where simpleaudio cannot."""

from collections.abc import Callable, Generator
from typing import Protocol

import miniaudio

from fabrik.content.clips import RATE, Clip
from fabrik.devices.mixer import Channel, Mixer
from fabrik.muffling import muffled


class Playback(Protocol):
    def is_playing(self) -> bool: ...

    def stop(self) -> None: ...


class OutputError(Exception):
    """There is no sound device."""


class Output(Protocol):
    mixer: Mixer
    mixes_voices: bool

    def speak(self, clip: Clip) -> Playback: ...

    def close(self) -> None: ...


def real_backends() -> list[miniaudio.Backend]:
    """Left to itself, miniaudio falls back to a null device and never says that there is no sound."""
    return [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]


class MiniaudioOutput:
    def __init__(self) -> None:
        self.mixer, self.mixes_voices = Mixer(), True
        try:
            self._device = miniaudio.PlaybackDevice(
                nchannels=2,
                sample_rate=RATE,
                buffersize_msec=60,
                backends=real_backends(),
                app_name="La Fabrik",
            )
            stream = self._stream()
            next(stream)
            self._device.start(stream)
        except miniaudio.MiniaudioError as error:
            raise OutputError from error

    def speak(self, clip: Clip) -> Playback:
        return self.mixer.add(Channel(clip, (1.0, 1.0)))

    def close(self) -> None:
        self._device.close()

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.mixer.render(frames)


class SimpleaudioOutput(MiniaudioOutput):
    def __init__(self) -> None:
        try:
            import simpleaudio
        except ImportError as error:
            raise OutputError from error
        super().__init__()
        self._library, self.mixes_voices = simpleaudio, False

    def speak(self, clip: Clip) -> Playback:
        if not self.mixes_voices:
            try:
                playback: Playback = self._library.play_buffer(clip.samples or bytes(2), 1, 2, RATE)
                return playback
            except Exception:  # its own error class is not exported
                self.mixes_voices = True
        return super().speak(clip)

    def close(self) -> None:
        self._library.stop_all()
        super().close()


def open_output(*kinds: Callable[[], Output]) -> Output | None:
    """The first that works."""
    for kind in kinds or (SimpleaudioOutput, MiniaudioOutput):
        try:
            with muffled():  # ALSA writes a screenful when it finds no card
                return kind()
        except OutputError:
            continue
    return None
