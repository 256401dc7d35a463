"""Plays what the rules say there is to hear, and tells them when a line's sound has ended."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import monotonic

from attrs import frozen

from fabrik.content.assets import Assets
from fabrik.content.sound.clips import RATE, Clip
from fabrik.devices.sound.device import PlayingSound, SoundOutput, open_output
from fabrik.devices.sound.mixer import CEILING, Channel
from fabrik.devices.sound.spatial import SpatialSound, Volumes
from fabrik.devices.sound.voice_effects import HEADROOM, voiced
from fabrik.game.input import TICK, TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.game.narrative.speech import silent_end
from fabrik.game.soundscape import Noise
from fabrik.game.world import Utterance

NO_DEVICE = "No sound device was found, so the game is silent. Every line is shown as a subtitle."
LOST_DEVICE = (
    "The sound device has gone, so the game is silent until one is back. Every line is shown as a subtitle."
)

_EARLY = 0.5  # seconds: a clip that ends sooner than this before its time was not really played
_TAIL = 0.3  # simpleaudio plays on for this long after stop()

_SAMPLE = 1.6  # seconds
_PATIENCE = 0.001  # seconds that a tick waits for a line to be decoded
_DEAD = 3.0  # seconds, of play and on the clock, in which a device asks for nothing
_RETRY = 10 * TICKS_PER_SECOND  # between looks for a device, once one has gone


@frozen
class _Spoken:
    id: int
    playback: PlayingSound
    due: float  # on the wall clock
    peak: float


class SoundPlayer:
    def __init__(
        self,
        game: GameManager,
        tell: Callable[[str], None],
        opener: Callable[[], SoundOutput | None] = open_output,
    ) -> None:
        self.volumes, self.language = Volumes(), ""
        self._game, self._tell, self._opener = game, tell, opener
        self._output: SoundOutput | None = None
        self._spatial: SpatialSound | None = None
        self._spoken: _Spoken | None = None
        self._decoder = ThreadPoolExecutor(1)  # a line takes a frame or two
        self._coming: tuple[int, Future[tuple[Clip, float] | None]] | None = None  # by its utterance's id
        self._sample: Channel | None = None
        self._quiet_at = 0.0  # when the last line that was stopped can no longer be heard
        self._last_render = 0, 0, 0.0  # its number, and the ticks since and the time
        self._lost_for: int | None = None  # ticks

    def open(self) -> None:
        self._output = self._opener()
        if self._output is None:
            if self._lost_for is None:
                self._tell(NO_DEVICE)
            return
        self._lost_for = None
        self._last_render = 0, 0, monotonic()
        self._spatial = SpatialSound(self._output.mixer, self.volumes, lambda *key: self._assets.sound(*key))

    def follow(self) -> None:
        """Called after each tick. After a pause or a restore, a half-spoken line goes on from there."""
        if self._lost_for is not None:
            self._lost_for += 1
            if self._lost_for % _RETRY == 0:
                self.open()
        output, game = self._output, self._game
        if not (output and self._spatial):
            return
        current = next(iter(game.world.speech.queue), None)
        if self._spoken and (current is None or current.id != self._spoken.id):
            self._hush()
        if current and not self._spoken and monotonic() >= self._quiet_at:
            self._speak(output, current)
        if self._spoken or monotonic() >= self._quiet_at:
            beside_the_mix = self._spoken.peak if self._spoken and not output.mixes_voices else 0
            output.mixer.ceiling = CEILING - beside_the_mix
        output.mixer.paused = False
        self._spatial.follow(game.sounds, game.loops, game.sight.camera, speaking=current is not None)
        if self._is_dead(output):
            self.close()
            self._lost_for = 0
            self._tell(LOST_DEVICE)

    def ended(self) -> int | None:
        """This tick's `Input.audio_ended`."""
        spoken = self._spoken
        if spoken and spoken.playback.is_playing():
            return None
        return spoken.id if spoken and monotonic() >= spoken.due - _EARLY else self.silently()

    @property
    def is_audible(self) -> bool:
        """There is a device, the voices are not turned right down, and this line's clip has not failed."""
        failed = self._coming and self._coming[1].done() and not self._coming[1].result()
        return bool(self._output and self.volumes.voice and not failed)

    def silently(self) -> int | None:
        return silent_end(self._game.world.speech, self._assets, self.language)

    def pause(self, loops: dict[str, Noise] | None = None) -> None:
        """Until the next `follow`, all is silent. With `loops`, those are heard in place of the game's."""
        self._hush()
        if self._output and self._spatial:
            self._output.mixer.paused = not loops
            if loops:
                self._spatial.follow([], loops, self._game.sight.camera, speaking=False)

    def sample(self, volume: str) -> None:
        """Something to set `effects` or `voice` by."""
        clip = self._assets.sound("sound", "snap") if volume == "effects" else None
        lines = (self._assets.clip(line, self.language) for line in self._assets.lines)
        if volume == "voice" and (whole := next(filter(None, lines), None)):
            clip = voiced(Clip(whole.samples[: 2 * round(_SAMPLE * RATE)]), radio=False, volume=HEADROOM)[0]
        if self._sample:
            self._sample.stop()
        if clip and self._output:
            gain = getattr(self.volumes, volume)
            self._sample = self._output.mixer.add(Channel(clip, (gain, gain)))

    def close(self) -> None:
        self._hush()
        if self._output and self._spatial:
            self._spatial.close()
            self._output.close()
        self._output = self._spatial = None

    @property
    def _assets(self) -> Assets:
        return self._game.content.assets

    def _speak(self, output: SoundOutput, utterance: Utterance) -> None:
        if not self._coming or self._coming[0] != utterance.id:
            job = self._decoder.submit(self._voiced, self._assets, utterance.line, utterance.ticks * TICK)
            self._coming = utterance.id, job
            wait([job], _PATIENCE)
        if self._coming[1].done() and (ready := self._coming[1].result()):
            clip, peak = ready
            self._spoken = _Spoken(utterance.id, output.speak(clip), monotonic() + clip.seconds, peak)

    def _voiced(self, assets: Assets, line: str, done: float) -> tuple[Clip, float] | None:
        if not (whole := assets.clip(line, self.language)):
            return None
        radio, volume = assets.lines[line].voice.radio, self.volumes.voice * HEADROOM
        return voiced(whole, radio=radio, volume=volume, after=done * (done > _EARLY))

    def _hush(self) -> None:
        """simpleaudio cannot tell a stop from an end, so a stopped line is forgotten."""
        if self._spoken and self._spoken.playback.is_playing():
            self._spoken.playback.stop()
            self._quiet_at = monotonic() + _TAIL * bool(self._output and not self._output.mixes_voices)
        self._spoken = self._coming = None

    def _is_dead(self, output: SoundOutput) -> bool:
        number, ticks, then = self._last_render
        fresh = output.mixer.renders != number
        self._last_render = (output.mixer.renders, 0, monotonic()) if fresh else (number, ticks + 1, then)
        return not fresh and ticks > _DEAD * TICKS_PER_SECOND and monotonic() - then > _DEAD
