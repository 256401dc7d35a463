"""Recording a game as it is played, and playing it again."""

import struct
import zlib
from pathlib import Path

from attrs import define

from fabrik.charts.machine import Step
from fabrik.game import save_file
from fabrik.game.input import Input, packed, unpacked
from fabrik.game.manager import GameManager
from fabrik.game.recording.recording_file import Recording, write_recording

_DIGEST_EVERY = 1800  # inputs. A digest takes as long as several ticks.
_LAST = 5 * _DIGEST_EVERY  # the fewest that are kept, and half the most, where only the last are wanted


@define
class _Take:
    recording: Recording
    steps: int = 0  # a checksum of its transitions


class Recorder:
    """Ticks a game. Each input is rounded first to what a recording can hold, so a replay is exact."""

    def __init__(self, game: GameManager, *, only_the_last: bool = False) -> None:
        """The last few minutes are enough to report a crash, and their size does not grow with play."""
        self.game, self.only_the_last = game, only_the_last
        self.playground = False  # the game's content is the playground of its folder's
        self.earlier: list[Recording] = []  # of the games before this one
        self.restart()
        game.listeners.append(self._listen)

    @property
    def recording(self) -> Recording:
        return self._takes[0].recording

    def restart(self) -> None:
        """From where the game is now."""
        self.checkpoint = self.game.snapshot()  # taken anew at each step of the story or of a mission
        self._takes, self._stepped = [self._take(self.checkpoint)], False

    def begin_another(self) -> None:
        """Another game has been loaded."""
        if self.recording.inputs and not self.only_the_last:
            self.earlier.append(self.recording)
        self.restart()

    def tick(self, controls: Input) -> None:
        self.play(packed(controls))

    def play(self, numbers: tuple[int, ...]) -> None:
        for take in self._takes:
            take.recording.inputs.append(numbers)
        self.game.tick(unpacked(numbers))
        moving, count = self._moving(), len(self._takes[-1].recording.inputs)
        digest = self.game.digest()[:8] if count % _DIGEST_EVERY == 0 else None
        for take in self._takes:
            take.recording.pulses.append(zlib.crc32(moving, take.steps) & 0xFF)
            if digest:
                take.recording.digests.append(digest)
        if self.only_the_last and count == _LAST:
            self._takes = [self._takes[-1], self._take(self.game.snapshot())]
        if self._stepped:
            self.checkpoint, self._stepped = self.game.snapshot(), False

    def write(self, file: Path, *, crashed: bool = False) -> None:
        self.recording.digest = "" if crashed else self.game.digest()
        self.recording.playground = self.playground
        write_recording(self.recording, file, self.game.content.folder)

    def _take(self, start: save_file.Saved) -> _Take:
        return _Take(Recording(start, no_models=bool(self.game.content.assets.unloadable)))

    def _listen(self, step: Step) -> None:
        self._stepped |= step.kind == "moved" and step.machine in self.game.content.story_and_missions
        for take in self._takes if step.transitions else ():
            if step.machine.partition("[")[0] not in take.recording.unchecked:
                event = next(
                    (e for e in take.recording.shortened if f"{step.event}".startswith(f"{e}.")), step.event
                )
                take.steps = zlib.crc32(f"{step.machine}{event}{step.active}".encode(), take.steps)

    def _moving(self) -> bytes:
        """With the transitions so far, this gives each input's pulse."""
        world = self.game.world
        player, lines = world.player, world.speech.queue
        numbers = [*player.feet.xyz, player.yaw, player.pitch, lines[0].id if lines else 0, len(world.shots)]
        for body in world.people.values():
            numbers += body.feet.xyz
        for name in world.missions:
            if repair := world.repairs.get(name):
                numbers += repair.spread, repair.turn, repair.case.size, repair.case.lid
                numbers += (sum(part.position.xyz) for part in repair.parts.values() if not part.seat)
        if close_up := world.close_up:
            numbers += close_up.x, close_up.y, close_up.yaw, close_up.distance
            numbers += [each.value for each in world.devices[close_up.mission].controls.values()]
        return struct.pack(f"<{len(numbers)}d", *[each + 0.0 for each in numbers])


class Replay:
    def __init__(self, game: GameManager, recording: Recording, file: Path) -> None:
        game.restore(save_file.tried(game.content, recording.start, file))
        self.differs_at: int | None = None  # the first tick that is not as it was
        self._original, self.again = recording, Recorder(game)
        self.again.recording.unchecked = recording.unchecked
        self.again.recording.shortened = recording.shortened

    @property
    def ended(self) -> bool:
        return len(self.again.recording.inputs) == len(self._original.inputs)

    def tick(self) -> None:
        original, again, game = self._original, self.again.recording, self.again.game
        index, digests = len(again.inputs), len(again.digests)
        self.again.play(original.inputs[index])
        same = original.pulses[index : index + 1] in ([], again.pulses[index:])
        if not original.unchecked:  # or no digest can be the same
            new = again.digests[digests:]
            same &= original.digests[digests : digests + len(new)] in ([], new)
            same &= not self.ended or original.digest in ("", game.digest())
        if not same and self.differs_at is None:
            self.differs_at = game.world.tick
