"""Recording a game as it is played, and playing it again."""

import struct
import zlib
from pathlib import Path

from fabrik.charts.machine import Step
from fabrik.game import saves
from fabrik.game.input import Input, packed, unpacked
from fabrik.game.manager import GameManager
from fabrik.game.recordings import Recording, write_recording

_DIGEST_EVERY = 1800  # inputs. A digest takes as long as several ticks.


class Recorder:
    """Ticks a game. Each input is rounded first to what a recording can hold, so a replay is exact."""

    def __init__(self, game: GameManager) -> None:
        self.game = game
        self.playground = False  # the game's content is the playground of its folder's
        self.restart()
        game.listeners.append(self._listen)

    def restart(self) -> None:
        """From where the game is now."""
        self.checkpoint = self.game.snapshot()  # taken anew at each step of the story or of a mission
        self.recording = Recording(self.checkpoint, no_models=bool(self.game.content.assets.unloadable))
        self._steps, self._stepped = 0, False

    def tick(self, controls: Input) -> None:
        self.play(packed(controls))

    def play(self, numbers: tuple[int, ...]) -> None:
        recording = self.recording
        recording.inputs.append(numbers)
        self.game.tick(unpacked(numbers))
        recording.pulses.append(self._pulse())
        if len(recording.inputs) % _DIGEST_EVERY == 0:
            recording.digests.append(self.game.digest()[:8])
        if self._stepped:
            self.checkpoint, self._stepped = self.game.snapshot(), False

    def write(self, file: Path, *, crashed: bool = False) -> None:
        self.recording.digest = "" if crashed else self.game.digest()
        self.recording.playground = self.playground
        write_recording(self.recording, file, self.game.content.folder)

    def _listen(self, step: Step) -> None:
        self._stepped |= step.kind == "moved" and step.machine in self.game.content.story_and_missions
        if step.transitions:
            self._steps = zlib.crc32(f"{step.machine}{step.event}{step.active}".encode(), self._steps)

    def _pulse(self) -> int:
        """A byte that depends on every transition so far, and on all that moves."""
        world = self.game.world
        player, lines = world.player, world.speech.queue
        numbers = [*player.feet.xyz, player.yaw, player.pitch, lines[0].id if lines else 0, len(world.shots)]
        for body in world.people.values():
            numbers += body.feet.xyz
        for name in world.missions:
            if repair := world.repairs.get(name):
                numbers += repair.spread, repair.turn, repair.case.size, repair.case.lid
                numbers += (sum(part.position.xyz) for part in repair.parts.values() if not part.seat)
        return (
            zlib.crc32(struct.pack(f"<{len(numbers)}d", *(each + 0.0 for each in numbers)), self._steps)
            & 0xFF
        )


class Replay:
    def __init__(self, game: GameManager, recording: Recording, file: Path) -> None:
        game.restore(saves.tried(game.content, recording.start, file))
        self.differs_at: int | None = None  # the first tick that is not as it was
        self._original, self.again = recording, Recorder(game)

    @property
    def ended(self) -> bool:
        return len(self.again.recording.inputs) == len(self._original.inputs)

    def tick(self) -> None:
        original, again, game = self._original, self.again.recording, self.again.game
        index, digests = len(again.inputs), len(again.digests)
        self.again.play(original.inputs[index])
        same = original.pulses[index : index + 1] in ([], again.pulses[index:])
        same &= len(again.digests) == digests or original.digests[digests : digests + 1] in (
            [],
            again.digests[digests:],
        )
        same &= not self.ended or original.digest in ("", game.digest())
        if not same and self.differs_at is None:
            self.differs_at = game.world.tick
