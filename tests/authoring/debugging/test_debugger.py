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


def test_a_job_that_is_rolled_back_is_unlocked_again(quests):
    game = quests.play("radio:kick", "radio:fix")
    Debugger(game, Reloader(game, game.content)).roll_back("radio")
    assert (game.state_of("radio"), game.machines["radio"].vars) == ("broken", {"kicks": 0})


def test_an_outcome_that_is_sent_goes_to_its_owner(quests):
    regions = """
        facts: {mended: {max: 6}, dark: false}
        parallel: true
        states:
          x: {states: {a: {while: [job: radio], on: {job.done: b}}, b: }}
          y: {states: {a: {while: [job: clock], on: {job.done: b}}, b: }}
    """
    quests.write("machines/game.yaml", regions)
    game = quests.play()
    Debugger(game, Reloader(game, game.content)).send("game", "job.done.clock")
    assert game.state_of("game") == "x.a, y.b"


def test_the_panel_goes_round_the_open_jobs(quests):
    game, followed = quests.play(), []
    for _ in range(3):
        Debugger(game, Reloader(game, game.content)).follow_next_job()
        followed.append(game.sight.followed)
    assert followed == ["clock", "radio", ""]
