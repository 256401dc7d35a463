"""Listening to one clip at a time, and recording one, for the editor."""

import wave
from collections.abc import Generator
from io import BytesIO
from time import monotonic

import miniaudio
import numpy as np

from fabrik.content.sound.clips import RATE, Clip
from fabrik.devices.sound.device import PlayingSound, SoundOutput, open_output, start_device
from fabrik.devices.sound.voice_effects import HEADROOM, voiced
from fabrik.problems import DeviceError

_QUIET = 100  # of 32,767: a take that never rises above this is of a muted microphone
_MARGIN = RATE // 6  # samples that are kept on each side of the speech


class PreviewRecorder:
    def __init__(self) -> None:
        self._output: SoundOutput | None = None
        self._playing: PlayingSound | None = None
        self._microphone: miniaudio.CaptureDevice | None = None
        self._take: list[bytes] = []
        self._began = 0.0

    def play(self, clip: Clip, *, radio: bool, after: float = 0.0) -> bool:
        """As the game would. Returns False if there is no sound device."""
        self.stop()
        self._output = self._output or open_output(mix_voices=True)
        if self._output:
            self._playing = self._output.speak(voiced(clip, radio=radio, volume=HEADROOM, after=after)[0])
        return self._output is not None

    def stop(self) -> None:
        if self._playing:
            self._playing.stop()

    @property
    def recorded(self) -> float | None:
        """The seconds so far, while it records."""
        return monotonic() - self._began if self._microphone else None

    def record(self) -> None:
        def listening() -> Generator[None, bytes, None]:
            while True:
                self._take.append(bytes((yield)))

        self.stop()
        self._take, self._began = [], monotonic()
        self._microphone = start_device(miniaudio.CaptureDevice, listening(), channels=1, buffer_ms=50)
        if not self._microphone:
            raise DeviceError("No microphone was found. Plug one in, or choose a sound file.")

    def finish(self) -> bytes:
        """The take as a WAV file, without the silence at its ends."""
        self._hang_up()
        samples = np.frombuffer(b"".join(self._take), np.int16)
        levels = np.abs(samples.astype(np.int32))
        if levels.max(initial=0) < _QUIET:
            raise DeviceError("The microphone heard nothing. Check that it is not muted, and try again.")
        loud, data = np.flatnonzero(levels > levels.max() // 20), BytesIO()
        with wave.open(data, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples[max(loud[0] - _MARGIN, 0) : loud[-1] + _MARGIN].tobytes())
        return data.getvalue()

    def close(self) -> None:
        self._hang_up()
        if self._output:
            self._output.close()
        self._output = self._playing = None

    def _hang_up(self) -> None:
        if self._microphone:
            self._microphone.close()
        self._microphone = None
