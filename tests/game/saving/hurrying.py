"""A player who is quick to finish any game."""

import json

from attrs import evolve

from fabrik.game.input import TICKS_PER_SECOND
from tests.playing import Playing


class Hurrying(Playing):
    """Autoplay, for which each line lasts a third of a second. `played` has the machines that have moved."""

    def __init__(self, content, snapshot=None):
        super().__init__(content)
        self.detours = self.restore(json.loads(json.dumps(snapshot))) if snapshot else []

    def tick(self, controls):
        spoken = self.world.speech.queue[:1]
        super().tick(
            evolve(controls, audio_ended=spoken[0].id) if spoken and spoken[0].ticks > 20 else controls
        )

    @property
    def played(self):
        return {change.machine for change in self.run.changes}

    @property
    def mended(self):
        return {name for name in list(self.content.story_and_missions)[1:] if self.machines[name].finished}

    def finishes(self, each_tick=lambda: None):
        """False once the story and its missions have got nowhere new for two and a half minutes."""
        seen, heard, since = set(), 0, self.world.tick
        while not self.finished and self.world.tick - since < 150 * TICKS_PER_SECOND:
            self.run.tick()
            each_tick()
            for change in self.run.changes[heard:]:
                if (
                    change.machine in self.content.story_and_missions
                    and (change.machine, change.active) not in seen
                ):
                    seen.add((change.machine, change.active))
                    since = self.world.tick
            heard = len(self.run.changes)
        return self.finished


def saves_of(content):
    """From all through a run: whenever a machine has changed state, and a second later."""
    game, saves, due = Hurrying(content), [], {1}

    def keep():
        if game.run.changes and game.run.changes[-1].tick == game.world.tick:
            due.update({game.world.tick, game.world.tick + TICKS_PER_SECOND})
        if game.world.tick in due:
            saves.append((game.snapshot(), game.active, game.mended))

    assert game.finishes(keep)
    return saves
