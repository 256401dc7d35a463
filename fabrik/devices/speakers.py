"""Plays the line that the rules say is being spoken, and tells them when its sound has ended."""

from collections.abc import Callable
from time import monotonic

from attrs import frozen

from fabrik.content.assets import Assets
from fabrik.devices.outputs import Output, OutputError, Playback, open_output
from fabrik.game.input import TICK
from fabrik.game.speech import silent_end
from fabrik.game.world import Speech

NO_DEVICE = "No sound device was found, so the game is silent. Every line is shown as a subtitle."
LOST_DEVICE = "The sound device has gone, so the game goes on in silence. Every line is shown as a subtitle."

_EARLY = 0.5  # seconds: a clip that ends sooner than this before its time was not really played


@frozen
class _Spoken:
    id: int
    playback: Playback
    due: float  # on the wall clock


class Speakers:
    def __init__(
        self, assets: Assets, tell: Callable[[str], None], opener: Callable[[], Output | None] = open_output
    ) -> None:
        self.assets = assets
        self._tell = tell
        self._opener = opener
        self._output: Output | None = None
        self._spoken: _Spoken | None = None

    def open(self) -> None:
        self._output = self._opener()
        if self._output is None:
            self._tell(NO_DEVICE)

    def follow(self, speech: Speech, effects: list[str]) -> None:
        """Called after each tick. After a pause or a restore, a half-spoken line goes on from there."""
        for name in dict.fromkeys(effects):
            if clip := self.assets.effect(name):
                self._play(clip.samples)
        current = speech.queue[0] if speech.queue else None
        if self._spoken and (current is None or current.id != self._spoken.id):
            self.hush()
        if current and not self._spoken and self._output and (clip := self.assets.clip(current.line)):
            done = current.ticks * TICK
            if playback := self._play(clip.after(done)):
                self._spoken = _Spoken(current.id, playback, monotonic() + clip.seconds - done)

    def ended(self, speech: Speech) -> int | None:
        """This tick's `Input.audio_ended`."""
        spoken = self._spoken
        if spoken and spoken.playback.is_playing():
            return None
        if spoken and monotonic() >= spoken.due - _EARLY:
            return spoken.id
        return self.silently(speech)

    def silently(self, speech: Speech) -> int | None:
        return silent_end(speech, self.assets)

    def hush(self) -> None:
        """Stop the line. simpleaudio cannot tell a stop from an end, so a stopped line is forgotten."""
        if self._spoken:
            self._spoken.playback.stop()
            self._spoken = None

    def close(self) -> None:
        self.hush()
        if self._output:
            self._output.close()
            self._output = None

    def _play(self, samples: bytes) -> Playback | None:
        try:
            return self._output.play(samples) if self._output else None
        except OutputError:
            self.close()
            self._tell(LOST_DEVICE)
            return None
