import json

import pytest

from fabrik.authoring.hot_reload import Reloader
from fabrik.game.input import Input
from fabrik.game.manager import GameManager
from fabrik.game.recording.recording_file import read_recording
from fabrik.game.recording.replay import Recorder, Replay
from fabrik.problems import ContentError
from tests.playing import Playing

SHOP = """
    facts: {coins: {start: 0, max: 1}}
    states:
      asking:
        while:
          - ask:
              line: take_a_look
              options: [look, {buy: {text: Buy the ladder, if: coins}}, leave]
          - prompt: {at: till, text: Search, event: searched}
        on:
          searched: {do: [add: {coins: 1}]}
          chose.look: asking
          chose.buy: bought
          chose.leave: gone
      bought: {final: true}
      gone: {final: true}
"""
TILL = [{"name": "till", "role": "marker", "position": [0, 1, 2]}]


@pytest.fixture
def shop(scene):
    return scene(TILL, SHOP)


def listed(game):
    return game.sight.choice and [option.name for option in game.sight.choice.options]


def test_a_question_lists_its_options_and_speaks_its_line(shop):
    choice = shop.sight.choice
    assert (choice.machine, choice.key, shop.lines) == ("game", "game:asking/ask", ["take_a_look"])
    assert [(each.name, each.text) for each in choice.options] == [("look", "look"), ("leave", "leave")]
    assert shop.sight.webcam


def test_an_answer_counts_along_the_list_and_need_not_wait_for_the_line(shop):
    shop.wait(0, choose=2)
    assert (shop.active["game"], shop.lines, shop.sight.choice, shop.sight.webcam) == (
        ["gone"],
        [],
        None,
        None,
    )


@pytest.mark.parametrize("number", [0, 3, -1])
def test_a_number_that_is_not_listed_answers_nothing(shop, number):
    events = shop.events_of("game")
    shop.wait(0.1, choose=number)
    assert events == []


def test_an_option_appears_when_its_guard_holds_and_prompts_work_meanwhile(shop):
    shop.press("searched")
    assert listed(shop) == ["look", "buy", "leave"]
    assert shop.sight.choice.options[1].text == "Buy the ladder"
    shop.wait(0, choose=2)
    assert shop.is_in("game:bought")


def test_the_player_can_walk_away_from_a_question(shop):
    shop.wait(1, forward=-1)
    assert shop.world.player.feet.ground_length > 4
    assert listed(shop) == ["look", "leave"]


def test_with_no_option_left_no_list_is_shown(scene):
    story = """
        vars: {late: false}
        states:
          a: {while: [ask: [go: {if: late}]], after: {1: {do: [set: {late: true}]}}}
    """
    game = scene([], story)
    assert (game.sight.choice, game.sight.webcam) == (None, None)
    game.wait(1.1)
    assert listed(game) == ["go"]


def test_an_option_that_goes_as_it_is_picked_gives_way_to_no_other(scene):
    story = """
        vars: {open: true}
        states:
          a:
            while: [ask: [enter: {if: open}, leave]]
            after: {1: {do: [set: {open: false}]}}
            on: {chose: b}
          b:
    """
    game = scene([], story)
    game.wait(59 / 60)
    assert listed(game) == ["enter", "leave"]
    game.wait(0, choose=1)
    assert (game.active["game"], listed(game)) == (["a"], ["leave"])


def test_several_questions_are_shown_in_turn_and_each_is_answered_once(scene):
    game = scene(
        [], "parallel: true\nstates: {a: {while: [ask: [tea, coffee]]}, b: {while: [ask: [milk, sugar]]}}"
    )
    events, seen = game.events_of("game"), []
    for _ in range(3):
        seen.append(listed(game))
        game.wait(0, choose=2)
    assert (seen, events) == ([["tea", "coffee"], ["milk", "sugar"], None], ["chose.coffee", "chose.sugar"])


def test_following_a_job_brings_its_question_ahead_of_the_others(scene):
    files = {
        f"machines/missions/{name}.yaml": f"states: {{a: {{while: [ask: {name}]}}}}".encode() for name in "xy"
    }
    game = scene([], "while: [job: x, job: y]\nstates: {a: {while: [ask: story]}}", files)
    seen = []
    for _ in range(4):
        seen += listed(game)
        game.wait(0, follow=True)
    assert seen == ["story", "x", "y", "story"]


def test_a_question_waits_for_the_camera_to_come_back(copy):
    copy.edit("machines/game.yaml", "  - music: calm", "  - music: calm\n  - ask: [stay]")
    game = Playing(copy.load())
    game.wait(0.2, choose=1)
    assert game.sight.framing
    assert listed(game) is None
    assert listed(game.skip_cinematics()) == ["stay"]


def test_a_save_keeps_what_is_asked_and_what_has_been_answered(scene):
    game = scene([], "states: {a: {while: [ask: [tea], ask: [milk]]}}")
    game.wait(0, choose=1)
    again = Playing(game.content)
    again.restore(json.loads(json.dumps(game.snapshot())))
    assert (listed(again), again.digest()) == (["milk"], game.digest())


def test_an_edit_changes_the_question_that_is_up_and_does_not_speak_it_again(shop):
    reloader, file = Reloader(shop, shop.content), shop.content.folder / "machines/game.yaml"
    shop.wait(0, skip=True)
    file.write_text(file.read_text().replace("[look,", "[linger, look,"))
    assert reloader.poll()
    assert (listed(shop), shop.lines) == (["linger", "look", "leave"], [])
    shop.wait(0, choose=3)
    assert shop.is_in("game:gone")


def test_a_recording_holds_the_answers(shop, tmp_path):
    recorder = Recorder(shop)
    for controls in (Input(choose=1), Input(), Input(choose=2)):
        recorder.tick(controls)
    recorder.write(file := tmp_path / "shop.replay")
    replay = Replay(again := GameManager(shop.content), read_recording(file), file)
    while not replay.ended:
        replay.tick()
    assert (replay.differs_at, again.active["game"]) == (None, ["gone"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("{options: []}", "has no options, so it could never end. List some"),
        ("{line: take_a_look}", "needs 'options'"),
        ("[tea, milk, tea]", "has the option 'tea' twice. Rename one"),
        ("[A cup of tea]", "with its words under `text`"),
        ("[tea.green]", "one word for an option's name"),
        ("[tea: {if: thirsty}]", "thirsty"),
        ("{line: nothing, options: [tea]}", "dialogues.json"),
    ],
)
def test_a_wrong_question_is_refused_with_its_line_and_a_fix(scene, arguments, words):
    with pytest.raises(ContentError) as refusal:
        scene([], f"states:\n  a:\n    while:\n      - ask: {arguments}\n")
    (problem,) = refusal.value.problems
    assert "game.yaml:4:" in str(problem)
    assert words in str(problem)
