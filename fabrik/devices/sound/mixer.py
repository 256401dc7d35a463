"""Sums every sound that is playing into one stereo stream. `render` is called on the device's thread."""

import numpy as np
from numpy.typing import NDArray

from fabrik.content.sound.clips import RATE, Clip

Gains = tuple[float, float]  # left and right

CEILING = 0.97

_RECOVERY = 0.4  # seconds for the limiter to let go


class Channel:
    """One sound. The game's thread sets `target_gains`, and the device's ramps to them over a block."""

    def __init__(self, clip: Clip, gains: Gains, pitch: float = 1.0, *, fade: float = 0.0) -> None:
        """With a `fade`, it loops, and takes that many seconds to come and to go."""
        self.target_gains, self.pitch = gains, pitch
        self._fade, self._presence = fade, 0.0 if fade else 1.0
        self._samples = np.frombuffer(clip.samples, np.int16).reshape(-1, clip.channels)
        self._loops = bool(fade)
        self._gains = np.array((0, 0) if fade else gains, np.float32)
        self._position = 0.0
        self._stopping = False

    def is_playing(self) -> bool:
        has_faded = self._stopping and not self._presence
        return not has_faded and (self._loops or self._position < len(self._samples))

    def stop(self) -> None:
        self._stopping = True

    def take(self, frames: int) -> NDArray[np.float32]:
        """As many frames as are left, up to those asked for."""
        count, pitch, start = len(self._samples), self.pitch, self._position
        places = start + np.arange(frames) * pitch
        places = places if self._loops else places[places < count]
        whole = places.astype(np.intp)
        block = self._samples.take(whole, axis=0, mode="wrap").astype(np.float32)
        if pitch != 1 or start % 1:
            following = self._samples.take(whole + 1, axis=0, mode="wrap" if self._loops else "clip")
            block += (following - block) * (places - whole).astype(np.float32)[:, None]
        self._position = (start + frames * pitch) % count if self._loops else start + frames * pitch

        step = frames / RATE / self._fade if self._fade else 1.0
        self._presence = min(max(self._presence + (-step if self._stopping else step), 0.0), 1.0)
        before, self._gains = self._gains, np.array(self.target_gains, np.float32) * self._presence**0.5
        ramp = np.arange(1, len(block) + 1, dtype=np.float32)[:, None] / frames
        return np.asarray(block * (before + (self._gains - before) * ramp) / 32768, np.float32)


class Mixer:
    def __init__(self) -> None:
        self.paused = False
        self.ceiling = CEILING  # lower while another library plays a voice into the same device
        self.renders = 0
        self._channels: list[Channel] = []  # replaced, never changed in place
        self._gain = 1.0

    def add(self, channel: Channel) -> Channel:
        self._channels = [*filter(Channel.is_playing, self._channels), channel]
        return channel

    def render(self, frames: int) -> bytes:
        """A pause fades out over one block, and then holds every sound where it is."""
        self.renders += 1
        mix, paused = np.zeros((frames, 2), np.float32), self.paused
        if not frames or (paused and not self._gain):
            return bytes(4 * frames)
        for channel in filter(Channel.is_playing, self._channels):
            block = channel.take(frames)
            mix[: len(block)] += block
        most = self.ceiling / max(float(np.abs(mix).max()), 1e-6)
        before = min(self._gain, most)
        self._gain = 0.0 if paused else min(before + frames / RATE / _RECOVERY, most, 1.0)
        mix *= np.linspace(before, self._gain, frames, dtype=np.float32)[:, None]
        return (mix * 32767).astype(np.int16).tobytes()
