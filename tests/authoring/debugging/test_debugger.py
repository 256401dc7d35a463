import pytest

from fabrik.authoring.debugging.debugger import Debugger
from fabrik.authoring.hot_reload import Reloader


@pytest.fixture
def debug(at):
    def debug(state):
        game = at(state)
        return game, Debugger(game, Reloader(game, game.content))

    return debug


def test_the_log_has_ignored_events_too(debug):
    _, debugger = debug("pylon:waiting")
    debugger.send("pylon", "sneeze")
    debugger.send("pylon", "object.inspected")
    steps = [(step.kind, step.event) for _, step in debugger.log if step.machine == "pylon"]
    assert steps == [("ignored", "sneeze"), ("moved", "object.inspected")]


def test_a_rollback_plays_the_mission_again(debug):
    game, debugger = debug("pylon:ready")
    debugger.roll_back("pylon")
    assert (game.active["pylon"], game.lines) == (["waiting"], ["pylon_found"])
    game.play_until("pylon:reassembling")
