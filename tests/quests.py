"""A game with no map, whose facts, jobs and mission are moved by events that a test sends."""

import json

from tests.playing import Copy, Playing

GAME, RADIO, CLOCK = "machines/game.yaml", "machines/missions/radio.yaml", "machines/missions/clock.yaml"

_FILES = {
    GAME: """
        facts:
          mended: {start: 0, max: 6}
          dark: false
        inputs: [dusk, dawn, noon, leave]
        while: [job: clock]
        states:
          morning:
            entry: [set: {dark: false}]
            while: [job: radio]
            on: {noon: afternoon, dusk: night, job.done.radio: {do: [log: thanks]}}
          afternoon:
            while: [job: radio]
            on: {dusk: night}
          night:
            entry: [set: {dark: true}]
            on: {dawn: morning, leave: end}
          end: {final: true}
    """,
    RADIO: """
        vars: {kicks: {start: 0, max: 5}}
        inputs: [unlock, kick, fix]
        states:
          locked: {on: {unlock: broken}}
          broken:
            entry: [log: unlocked]
            while: [objective: Mend the radio]
            on: {kick: {do: [add: {kicks: 1}]}, fix: warming}
          warming:
            always: {to: glowing, if: dark}
            after: {2: done}
          glowing: {after: {1: done}}
          done: {final: true, entry: [add: {mended: 3}]}
    """,
    CLOCK: """
        inputs: [unlock, wind]
        states:
          locked: {on: {unlock: stopped}}
          stopped: {on: {wind: ticking}}
          ticking: {after: {1: done}}
          done: {final: true, entry: [add: {mended: 1}]}
    """,
}


class Questing(Playing):
    def __init__(self, content):
        super().__init__(content)
        self.logged = []
        self.listeners.append(lambda step: self.logged.extend([step.event] * (step.kind == "logged")))

    def go(self, *steps):
        """As in a trace. An event is followed by one tick."""
        for step in steps:
            if not step.startswith("+"):
                name, _, event = step.rpartition(":")
                self.machines[name or "game"].send(event)
            self.wait(float(step) if step.startswith("+") else 0)
        return self

    def state_of(self, name):
        return ", ".join(self.active[name])


class Quests(Copy):
    def __init__(self, folder):
        self.folder = folder
        for name, text in _FILES.items():
            self.write(name, text)

    def replace(self, old, new):
        """In every machine."""
        files = [file for file in self.folder.rglob("*.yaml") if old in file.read_text()]
        assert files
        for file in files:
            file.write_text(file.read_text().replace(old, new))

    def play(self, *steps):
        return Questing(self.load()).go(*steps)

    def resume(self, game):
        """From a save of that game, under the files as they are now."""
        resumed = Questing(self.load())
        resumed.detours = resumed.restore(json.loads(json.dumps(game.snapshot())))
        return resumed
