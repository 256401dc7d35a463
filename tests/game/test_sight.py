import pytest

from fabrik.game.manager import GameManager
from fabrik.game.recording.replay import Recorder
from tests.playing import Playing


def test_a_game_goes_the_same_way_if_nothing_is_ever_shown(content, monkeypatch):
    watched = Playing(content)
    watched.run.recorder = recorder = Recorder(watched)
    assert watched.run.until(lambda: watched.finished)

    monkeypatch.setattr(GameManager, "sight", property(lambda _: pytest.fail("a rule read the sight")))
    unseen = Recorder(GameManager(content))
    for numbers in recorder.recording.inputs:
        unseen.play(numbers)
    assert unseen.game.digest() == watched.digest()
