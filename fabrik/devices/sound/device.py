"""A sound device. miniaudio streams the mix, and takes the voices too where simpleaudio cannot."""

from collections.abc import Generator
from typing import Any, Protocol

import miniaudio
from attrs import define

from fabrik.content.sound.clips import RATE, Clip
from fabrik.devices.sound.mixer import Channel, Mixer
from fabrik.stderr import silenced_stderr


class PlayingSound(Protocol):
    def is_playing(self) -> bool: ...

    def stop(self) -> None: ...


def start_device(kind: Any, stream: Generator[Any, Any, None], channels: int, buffer_ms: int) -> Any:
    """One of miniaudio's kinds of device, running on a stream, or None if there is none."""
    # Left to itself, miniaudio falls back to a null device and never says that there is no sound.
    backends = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
    samples = {"nchannels": channels, "sample_rate": RATE, "buffersize_msec": buffer_ms}
    next(stream)
    try:
        with silenced_stderr():  # ALSA writes a screenful when it finds no card
            device = kind(**samples, backends=backends, app_name="La Fabrik")
            device.start(stream)
    except miniaudio.MiniaudioError:
        return None
    return device


@define
class SoundOutput:
    mixer: Mixer
    _device: miniaudio.PlaybackDevice
    _simpleaudio: Any
    mixes_voices: bool

    def speak(self, clip: Clip) -> PlayingSound:
        if not self.mixes_voices:
            try:
                playing: PlayingSound = self._simpleaudio.play_buffer(clip.samples or bytes(2), 1, 2, RATE)
                return playing
            except Exception:  # its own error class is not exported
                self.mixes_voices = True
        return self.mixer.add(Channel(clip, (1.0, 1.0)))

    def close(self) -> None:
        if self._simpleaudio:
            self._simpleaudio.stop_all()
        self._device.close()


def open_output(*, mix_voices: bool = False) -> SoundOutput | None:
    """None if there is no sound device. With `mix_voices`, simpleaudio is not used."""
    try:
        import simpleaudio
    except ImportError:
        simpleaudio = None
    mixer = Mixer()
    device = start_device(miniaudio.PlaybackDevice, _stream(mixer), channels=2, buffer_ms=60)
    return SoundOutput(mixer, device, simpleaudio, mix_voices or not simpleaudio) if device else None


def _stream(mixer: Mixer) -> Generator[bytes, int, None]:
    frames = yield b""
    while True:
        frames = yield mixer.render(frames)
