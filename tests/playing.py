"""A game played through its front door: by autoplay, or by the inputs that a player has."""

import shutil
from functools import cached_property
from textwrap import dedent

import pytest
from attrs import evolve

from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.geometry import shortest_turn
from fabrik.game.input import TICKS_PER_SECOND, Input
from fabrik.game.manager import GameManager
from fabrik.game.narrative.speech import silent_end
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

    def stand(self, point, yaw=None):
        """On the ground there, without the walk."""
        player = self.world.player
        player.feet = point.at_height(self.content.town.ground(point))
        player.yaw = player.yaw if yaw is None else yaw

    def events_of(self, machine):
        """A list that gains each event which that machine is sent from here on."""
        events = []
        self.listeners.append(lambda step: events.append(step.event) if step.machine == machine else None)
        return events

    def visited(self, machine):
        """The names of the states that it has moved to, in the order of their first visits."""
        paths = (path for change in self.run.changes if change.machine == machine for path in change.active)
        return list(dict.fromkeys(name for path in paths for name in path.split(".")))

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
        self.look_at(self.sight.aim.targets[f"trigger[{event}]"].spot.centre)
        self.wait(0, use=True)
        self.wait(0.3)

    def mount(self):
        self.look_at(self.sight.aim.targets[self.sight.aim.rides[0]].spot.centre)
        self.wait(0, use=True)
        self.wait_until(lambda: self.sight.riding)

    def get_off(self):
        if self.world.use_was_down:  # a press needs a release first
            self.wait(0)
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


class SharedGame:
    """A content folder that no test edits, so that it is loaded once and played through once."""

    def __init__(self, folder):
        self.folder = folder

    @cached_property
    def content(self):
        return load_content(self.folder, lambda problem: pytest.fail(str(problem)))

    @cached_property
    def whole_run(self):
        """Autoplay's game, with a snapshot and a digest at each tick on which a machine changed state.

        Its `events` are all that the story and each mission were sent.
        """
        game, moments = Playing(self.content), []
        game.run.timed()
        game.events = {name: game.events_of(name) for name in self.content.story_and_missions}
        while not game.finished:
            changes = len(game.run.changes)
            game.run.tick()
            assert game.world.tick < 40_000
            if len(game.run.changes) > changes:
                moments.append((game.snapshot(), game.digest(), game.active))
        return game, moments

    @cached_property
    def _opening(self):
        return Playing(self.content).skip_cinematics().snapshot()

    def after_the_opening(self):
        game = Playing(self.content)
        game.restore(self._opening)
        return game

    def at(self, state, other_content=None):
        """The game as autoplay finds it when a state first becomes active."""
        machine, _, name = state.partition(":")
        for snapshot, _, active in self.whole_run[1]:
            if any(name in path.split(".") for path in active.get(machine, [])):
                game = Playing(other_content or self.content)
                game.restore(snapshot)
                return game
        raise AssertionError(f"autoplay never comes to {state}")


class Copy:
    """A copy of a content folder, to edit as a designer would."""

    def __init__(self, folder, source=PROJECT):
        self.folder = folder
        shutil.copytree(source / "machines", folder / "machines")
        shutil.copytree(source / "assets", folder / "assets", ignore=shutil.ignore_patterns("recipes"))

    def edit(self, name, old, new):
        file = self.folder / name
        text = file.read_text("utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), "utf-8")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(dedent(text), "utf-8")

    def load(self, warn=lambda problem: None):
        return load_content(self.folder, warn)

    def line_of(self, name, words):
        lines = (self.folder / name).read_text("utf-8").splitlines()
        return next(number for number, line in enumerate(lines, 1) if words in line)
