"""A game played through its front door: by autoplay, or by the inputs that a player has."""

import shutil

from attrs import evolve

from fabrik.game.autoplay.run import Run
from fabrik.game.geometry import shortest_turn
from fabrik.game.input import TICKS_PER_SECOND, Input
from fabrik.game.manager import GameManager
from fabrik.game.speech import silent_end
from tests.places import PROJECT


class Playing(GameManager):
    def __init__(self, content, seed=0):
        super().__init__(content, seed)
        self.run = Run(self)
        self.spoken = []
        self.heard = []

    def tick(self, controls):
        super().tick(controls)
        self.heard += [noise.name for noise in self.sounds]
        if self.world.speech.queue and self.world.speech.queue[0].ticks == 0:
            self.spoken.append(self.world.speech.queue[0].line)

    def skip_cinematics(self):
        while self.sight.framing:
            self.wait(0, skip=self.sight.framing.skippable)
        return self

    def play_until(self, state):
        assert self.run.until(lambda: self.is_in(state)), self.active

    def play_to_the_end(self):
        assert self.run.until(lambda: self.finished), self.active

    def wait(self, seconds, **controls):
        for _ in range(max(round(seconds * TICKS_PER_SECOND), 1)):
            self.tick(
                evolve(Input(audio_ended=silent_end(self.world.speech, self.content.assets)), **controls)
            )

    def look_at(self, point, **controls):
        offset = point - self.sight.eye
        self.wait(
            0,
            yaw=shortest_turn(offset.yaw - self.sight.yaw),
            pitch=offset.pitch - self.sight.pitch,
            **controls,
        )
        self.wait(0.05, **controls)

    def press(self, event):
        """Use the prompt that causes an event."""
        self.look_at(self.sight.targets[f"trigger[{event}]"].spot.centre)
        self.wait(0, use=True)
        self.wait(0.3)

    def mount(self):
        self.look_at(self.sight.targets[self.sight.rides[0]].spot.centre)
        self.wait(0, use=True)
        self.wait_until(lambda: self.sight.riding)

    def get_off(self):
        self.wait(0, use=True)
        self.wait_until(lambda: not self.sight.led)

    def wait_until(self, condition):
        for _ in range(20 * TICKS_PER_SECOND):
            if condition():
                return
            self.wait(0)
        raise AssertionError(self.active)

    def label(self, name):
        return next(label for label in self.sight.labels if label.id.partition("/")[2] == name)

    def take(self, part):
        self.look_at(self.label(part).spot.centre)
        self.wait(0.1, use=True)
        assert self.is_in(f"part[{part}]:held")

    def put(self, part, point):
        self.take(part)
        self.look_at(point, use=True)
        self.wait(0.5, use=True)
        self.wait(0.5)

    def stow(self, part):
        self.put(part, next(label for label in self.sight.labels if label.kind == "slot").spot.centre)

    def fit(self, part, socket):
        self.put(part, self.label(f"socket/{socket}").spot.centre)

    @property
    def lines(self):
        return [utterance.line for utterance in self.world.speech.queue]

    def length_of(self, line):
        return self.content.assets.length(line)


class Copy:
    """A copy of the shipped content, to edit as a designer would."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(PROJECT / "machines", folder / "machines")
        shutil.copytree(PROJECT / "assets", folder / "assets", ignore=shutil.ignore_patterns("recipes"))

    def edit(self, name, old, new):
        file = self.folder / name
        text = file.read_text("utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), "utf-8")

    def line_of(self, name, words):
        lines = (self.folder / name).read_text("utf-8").splitlines()
        return next(number for number, line in enumerate(lines, 1) if words in line)
