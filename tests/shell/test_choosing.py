import json
from types import SimpleNamespace

import pytest

from fabrik.game.input import Hand, Input
from fabrik.shell import bindings
from fabrik.shell.choice_hands import OptionBox
from fabrik.shell.hand_pointing import Glove
from tests.side_jobs import with_jobs

STORY = """
    vars: {rich: false}
    states:
      asking:
        while:
          - ask: [tea, cake: {if: rich}, coffee, water]
          - prompt: {at: till, text: Search, event: searched}
        on: {chose: asking, searched: {do: [set: {rich: true}]}}
"""


@pytest.fixture
def cafe(scene, sit):
    """A question that comes back after each answer, with a prompt behind the player."""
    game = scene([{"name": "till", "role": "marker", "position": [0, 1, -2]}], STORY)
    shell = sit(game, game.content)
    shell.events = []
    shell.game.listeners.append(lambda step: step.machine == "game" and shell.events.append(step.event))
    shell.wait(0.3)
    return shell


def play(shell, *steps):
    for step in steps:
        shell.scroll(step) if isinstance(step, int) else shell.tap(step)
        shell.wait(0.05)


def face_the_till(shell):
    player = shell.game.world.player
    offset = shell.game.sight.aim.targets["trigger[searched]"].spot.centre - player.eye
    player.yaw, player.pitch = offset.yaw, offset.pitch
    shell.wait(0.1)


@pytest.mark.parametrize(
    ("steps", "answer"),
    [
        (["key:2"], "coffee"),
        (["key:num_3"], "water"),
        (["key:down", "key:enter"], "tea"),
        (["key:up", "key:up", "key:e"], "coffee"),
        ([1, 1, 1, 1, "mouse:left"], "tea"),
        ([-1, "mouse:right"], "water"),
        (["pad:dpdown", "pad:dpdown", "pad:a"], "coffee"),
        (["pad:dpup", "pad:righttrigger"], "water"),
    ],
)
def test_each_device_answers_and_does_nothing_else(cafe, steps, answer):
    feet = cafe.game.world.player.feet
    play(cafe, *steps)
    assert (cafe.events, cafe.game.world.player.feet) == ([f"chose.{answer}"], feet)


def test_keys_that_are_hit_with_nothing_marked_answer_nothing(cafe):
    play(cafe, "key:e", "mouse:left", "key:enter", "key:4", "pad:righttrigger", "pad:a")
    assert cafe.events == []
    assert not cafe.game.world.player.grounded


def test_a_use_key_that_is_held_answers_nothing(cafe):
    cafe.push("pad:righttrigger", 0.8)
    play(cafe, "pad:dpdown")
    cafe.push("pad:righttrigger", 1.0)
    cafe.wait(1)
    assert cafe.events == []


def test_a_key_that_is_hit_twice_does_not_answer_the_next_question(cafe):
    play(cafe, "key:1", "key:1", "key:down", "key:e", "key:e")
    assert cafe.events == ["chose.tea"] * 2


def test_the_use_key_goes_to_a_prompt_that_is_aimed_at(cafe):
    face_the_till(cafe)
    play(cafe, "key:down", "key:e")
    assert cafe.events == ["searched"]
    play(cafe, 1, 1, "mouse:right")
    assert cafe.events == ["searched", "chose.cake"]


def test_the_mark_stays_on_its_option_as_another_appears(cafe):
    play(cafe, "key:down", "key:down")
    cafe.game.machines["game"].send("searched")
    cafe.wait(0.05)
    play(cafe, "key:enter")
    assert cafe.events == ["searched", "chose.coffee"]


@pytest.mark.parametrize("key", ["key:w", "key:up", "pad:leftstick_up"])
def test_the_player_walks_away_and_that_takes_the_mark_off(cafe, key):
    play(cafe, "key:down")
    cafe.push(key, 1)
    cafe.wait(1.5)
    cafe.push(key, 0)
    cafe.wait(1)
    play(cafe, "key:e")
    player = cafe.game.world.player
    assert (player.feet.z > 5, player.velocity.length, cafe.events) == (True, 0, [])


def test_a_number_that_is_bound_keeps_its_action(cafe):
    cafe.change("bindings", bindings.rebound(cafe.settings.bindings, "jump", bindings.KEY, "key:1"))
    play(cafe, "key:1")
    assert (cafe.events, cafe.game.world.player.grounded) == ([], False)


def test_the_keys_of_the_pause_menu_answer_nothing(cafe):
    play(cafe, "key:down", "key:escape", "key:1", "key:enter", "key:enter")
    assert (cafe.playing, cafe.events) == (True, [])


def hold(shell, seconds, y, *, fist):
    """A hand at the right of the screen, where tea is drawn over coffee. Returns the last Input."""
    shell.choosing.hands.boxes = [
        OptionBox("tea", 0.5, 0.0, 1.0, 0.1),
        OptionBox("coffee", 0.5, -0.1, 1.0, 0.0),
    ]
    glove, hand = Glove(SimpleNamespace(side="left", fist=fist), 0.7, y), Hand("left", 0.7, y, fist=fist)
    for _ in range(round(seconds * 60)):
        controls = shell.choosing.added(Input(fists=int(fist), hands=(hand,)), shell.game.sight, [glove])
        shell.session.tick(controls)
    return controls


def test_a_fist_that_is_held_on_an_option_answers_once_and_grabs_nothing(cafe):
    hold(cafe, 0.1, -0.02, fist=False)
    hold(cafe, 0.7, 0.02, fist=True)  # it slips a little as it closes
    assert cafe.events == []
    last = hold(cafe, 3, 0.02, fist=True)
    assert (cafe.events, last.fists, last.hands[0].fist) == (["chose.coffee"], 0, False)


def test_a_fist_that_comes_onto_the_list_or_opens_early_answers_nothing(cafe):
    hold(cafe, 0.1, 0.5, fist=False)
    hold(cafe, 0.1, 0.5, fist=True)
    assert hold(cafe, 2, 0.05, fist=True).hands[0].fist
    for fist in (False, True, False, True):
        hold(cafe, 0.5, 0.05, fist=fist)
    assert cafe.events == []


def test_the_follow_key_works_on_each_device_and_can_be_rebound(copy, sit):
    game = with_jobs(copy)
    shell, seen = sit(game, game.content), []
    shell.change("bindings", bindings.rebound(shell.settings.bindings, "follow", bindings.OTHER, "key:g"))
    for key in ("key:tab", "pad:dpright", "key:g"):
        shell.push(key, 1)
        shell.wait(0.2)
        seen.append(shell.game.sight.followed)
    assert seen == ["pylon", "ebike", "errand"]


def test_settings_from_before_the_follow_key_keep_their_own_use_of_it(home, sit):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "bindings": {"log": ["key:tab", "", ""]}}))
    shell = sit()
    assert (shell.controls.action_of("key:tab"), shell.settings.bindings["follow"]) == (
        "log",
        ["", "", "pad:dpright"],
    )
