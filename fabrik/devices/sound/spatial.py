"""Effects, music and ambience as the player hears them: by distance and direction, and lower under speech."""

import math
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from attrs import define

from fabrik.content.sound.clips import Clip
from fabrik.devices.sound.mixer import Channel, Gains, Mixer
from fabrik.game.geometry import clamp, nearer
from fabrik.game.input import TICK
from fabrik.game.soundscape import Noise
from fabrik.game.world import View

_DUCKED = {"music": 0.4, "ambience": 0.6, "sound": 1.0}
_DUCKING, _RISING = 0.25, 1.2  # seconds
_CROSSFADE, _IN_THE_WORLD = 2.0, 0.3
_FULL = 1 / 8  # the share of its range within which a sound is at its loudest


@define
class Volumes:
    """From 0 to 1. Ambience goes with the effects."""

    music: float = 1.0
    effects: float = 1.0
    voice: float = 1.0


def gains_of(noise: Noise, ear: View) -> Gains:
    if noise.at is None:
        return noise.volume, noise.volume
    offset = (noise.at - ear.eye).turned(-ear.yaw)
    away = offset.length / noise.range
    left, behind = (each / max(offset.length, 2.0) for each in (offset.x, -offset.z))
    gain = noise.volume * _FULL / max(away, _FULL) * clamp(3 * (1 - away), 0, 1) * (1 - 0.25 * max(behind, 0))
    return gain * math.sqrt(1 + 0.85 * left), gain * math.sqrt(1 - 0.85 * left)


def room_for_music(loops: Iterable[Noise], ear: View) -> float:
    """The share of the story's music that is left beside music in the world. Two tunes would clash."""
    bands = [each for each in loops if each.is_music]
    aways = [(each.at - ear.eye).length / each.range if each.at else 0.0 for each in bands]
    heard = (
        min(2 * it.volume, 1) * clamp(5 * (1 - away), 0, 1) for it, away in zip(bands, aways, strict=True)
    )
    return 1 - max(heard, default=0.0)


class SpatialSound:
    def __init__(self, mixer: Mixer, volumes: Volumes, load: Callable[[str, str], Clip | None]) -> None:
        self._mixer, self._volumes, self._load = mixer, volumes, load
        self._loader = ThreadPoolExecutor(1)  # a piece of music takes several frames to decode
        self._loading: dict[tuple[str, str], Future[Clip | None]] = {}
        self._loops: dict[tuple[str, str], Channel] = {}
        self._effects: dict[Channel, Noise] = {}
        self._ducked, self._room = 0.0, 1.0

    def follow(self, effects: Iterable[Noise], loops: dict[str, Noise], ear: View, *, speaking: bool) -> None:
        """Called after each tick."""
        self._ducked = nearer(self._ducked, speaking, TICK / (_DUCKING if speaking else _RISING))
        self._room = nearer(self._room, room_for_music(loops.values(), ear), TICK / _RISING)
        for noise in dict.fromkeys(effects):
            if clip := self._load(noise.kind, noise.name):
                self._effects[self._mixer.add(Channel(clip, self._gains(noise, ear), noise.pitch))] = noise
        self._effects = {channel: noise for channel, noise in self._effects.items() if channel.is_playing()}
        for channel, noise in self._effects.items():
            channel.target_gains = self._gains(noise, ear)

        left, self._loops = self._loops, {}
        for key, noise in loops.items():
            gains, share = self._gains(noise, ear), self._room if noise.kind == "music" else 1.0
            if any(gains) and (loop := left.pop((key, noise.name), None) or self._begun(noise)):
                loop.target_gains, loop.pitch = (gains[0] * share, gains[1] * share), noise.pitch
                self._loops[key, noise.name] = loop
        for channel in left.values():
            channel.stop()

    def close(self) -> None:
        self._loader.shutdown(cancel_futures=True)

    def _begun(self, noise: Noise) -> Channel | None:
        key = noise.kind, noise.name
        if key not in self._loading:
            self._loading[key] = self._loader.submit(self._load, *key)
        if not self._loading[key].done() or not (clip := self._loading[key].result()):
            return None
        del self._loading[key]
        return self._mixer.add(Channel(clip, (0.0, 0.0), fade=_IN_THE_WORLD if noise.at else _CROSSFADE))

    def _gains(self, noise: Noise, ear: View) -> Gains:
        kind = "music" if noise.is_music else noise.kind
        volume = self._volumes.music if kind == "music" else self._volumes.effects
        volume *= 1 - (1 - _DUCKED[kind]) * self._ducked
        left, right = gains_of(noise, ear)
        return left * volume, right * volume
