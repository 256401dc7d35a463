import pytest
from attrs import evolve

from fabrik.cli import CommandError
from fabrik.cli.watch_error import follower_for
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from fabrik.game.narrative.speech import silent_end

GAME = "machines/game.yaml"


def watched(content, address=""):
    game = GameManager(content)
    follower = follower_for(game, address)
    while follower.left and game.world.seconds < 600:
        game.tick(
            evolve(follower.choose(game.sight), audio_ended=silent_end(game.world.speech, content.assets))
        )
    assert (follower.left, follower.missed) == ([], [])
    return game


def test_it_plays_into_a_trap_that_takes_a_wrong_choice_and_a_wait(scene):
    story = """
        states:
          asking: {while: [ask: {options: [go, dawdle]}], on: {chose.go: end, chose.dawdle: late}}
          late: {while: [ask: {options: [run]}], on: {chose.run: end}, after: {3: missed}}
          missed:
          end: {final: true}
        """
    assert watched(scene([], story).content, "game.yaml:5").is_in("game:missed")


def test_it_holds_a_line_for_as_long_as_the_trap_needs(copy):
    listening = "{while: [say: pylon_found], on: {audio.ended: end}, after: {20: late}}"
    (copy.folder / GAME).write_text(f"states: {{listening: {listening}, late: , end: {{final: true}}}}")
    assert watched(load_content(copy.folder)).is_in("game:late")


def test_it_does_a_repair_on_the_way_to_a_trap_after_it(copy):
    mending = "{while: [mission: pylon], on: {mission.done: after}}"
    (copy.folder / GAME).write_text(f"states: {{mending: {mending}, after: , end: {{final: true}}}}")
    assert watched(load_content(copy.folder)).is_in("game:after")


def test_an_error_that_is_not_there_is_refused_with_those_that_are(scene):
    game = GameManager(scene([], "states:\n  a:\n  end: {final: true}").content)
    with pytest.raises(CommandError, match=r"no error at game.yaml:9. Use one of: game.yaml:2"):
        follower_for(game, "game.yaml:9")
