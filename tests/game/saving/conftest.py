import re

import pytest

from tests.game.saving.hurrying import Hurrying, saves_of
from tests.playing import Copy


@pytest.fixture(scope="session")
def saves(small):
    return saves_of(small.content)


class Update(Copy):
    """The small game as a designer edits it, and the saves that players made before that."""

    def __init__(self, folder, source, saves):
        super().__init__(folder, source)
        self.saves = saves

    def replace(self, name, *changes):
        """Each pair of texts is replaced wherever it stands."""
        text = (self.folder / name).read_text()
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        self.write(name, text)

    def rename_step(self, old, new):
        """A state of the repair's flow, there and in the missions that lay theirs over it."""
        for file in (self.folder / "machines/repair.yaml", *self.folder.glob("machines/missions/*")):
            file.write_text(re.sub(rf"(?<!parts\.)\b{old}\b", new, file.read_text()))

    def replace_state(self, state, following, new=""):
        """One at the top of the story, up to the one that follows it."""
        text = (self.folder / "machines/game.yaml").read_text()
        old = text[text.index(f"\n  {state}:") : text.index(f"\n  {following}:")]
        self.replace("machines/game.yaml", old, f"\n{new}")

    def save(self, state, turn=0):
        """The first, or another, of those that were made in a state."""
        machine, _, name = state.partition(":")
        made = (each for each in self.saves if any(name in p.split(".") for p in each[1].get(machine, ())))
        return [snapshot for snapshot, _, _ in made][turn]

    def resume(self, state, turn=0):
        return self.play(self.save(state, turn))

    def play(self, snapshot):
        return Hurrying(self.load(), snapshot)


@pytest.fixture
def update(small, saves, tmp_path):
    return Update(tmp_path / "update", small.folder, saves)
