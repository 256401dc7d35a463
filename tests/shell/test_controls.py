import math

import pytest

from fabrik.game.autoplay.bot import Autoplay
from fabrik.shell.controls import Controls
from fabrik.shell.settings import Settings


def test_taps_inside_one_frame_each_reach_the_rules(game):
    controls = Controls(Settings())
    for name in ("key:e", "key:e", "key:space"):
        controls.push(name, 1)
        controls.push(name, 0)
    ticks = [controls.take(game.sight) for _ in range(5)]
    assert [tick.use for tick in ticks] == [True, False, True, False, False]
    assert [tick.jump for tick in ticks] == [True, False, False, False, False]


def test_a_part_stays_held_while_either_button_is_down(game):
    controls = Controls(Settings())
    for name, how_far in (("mouse:left", 1), ("key:e", 1), ("mouse:left", 0)):
        controls.push(name, how_far)
    assert [controls.take(game.sight).use for _ in range(3)] == [True] * 3


def test_a_key_that_turns_the_view_back_starts_gently(game):
    controls = Controls(Settings())
    controls.push("key:j", 1)
    turns = [controls.take(game.sight).yaw for _ in range(60)]
    controls.push("key:j", 0)
    controls.push("key:l", 1)
    assert -controls.take(game.sight).yaw == pytest.approx(turns[0], rel=0.02)
    assert turns[-1] > 5 * turns[0]


def test_sensitivity_and_inversion(game):
    controls = Controls(Settings(sensitivity=200, invert=True))
    controls.look(100, 50)
    turned = controls.take(game.sight)
    assert (turned.yaw, turned.pitch) == pytest.approx((-0.44, -0.22))


@pytest.mark.parametrize(("toggle", "held"), [(False, [False, False]), (True, [True, False])])
def test_with_the_toggle_one_press_takes_a_part_and_the_next_lets_it_go(sit, at, toggle, held):
    game = at("pylon:repairing")
    game.look_at(game.label("relay").spot.centre)
    shell, seen = sit(game), []
    shell.change("toggle_carry", toggle)
    for _ in range(2):
        shell.tap("key:e")
        shell.wait(0.5)
        seen.append(shell.game.is_in("part[relay]:held"))
    assert seen == held


def test_with_the_toggle_one_press_sets_off_and_going_back_stops(game):
    controls, forward = Controls(Settings(toggle_walk=True)), []
    for name in ("key:w", "key:w", "key:w", "key:s"):
        controls.push(name, 1)
        controls.push(name, 0)
        forward.append([controls.take(game.sight).forward for _ in range(3)][-1])
    assert forward == [1, 0, 1, 0]


def test_lines_wait_for_the_player_even_in_a_cinematic(sit):
    shell = sit()
    shell.change("patient_lines", True)
    shell.choose("New game")
    shell.wait(10)
    for line in ("welcome", "intro_town"):
        assert (shell.game.world.speech.queue[0].line, shell.game.is_in("game:flight")) == (line, True)
        shell.tap("key:enter")
        shell.wait(0.1)
    assert shell.game.is_in("game:on_foot")


def play_by(shell, slot, until):
    """Autoplay's wishes, as presses of one column of the bindings."""
    bot, game = Autoplay(shell.game), shell.game
    for _ in range(60 * 200):
        if game.is_in(until):
            return
        wish = bot.choose(game.sight)
        ways = {"use": wish.use}
        for one, other, value, least in (
            ("forward", "back", wish.forward, 0.35),
            ("right", "left", wish.right, 0.25),
            ("look_left", "look_right", wish.yaw * 25, 0.03),
            ("look_up", "look_down", wish.pitch * 25, 0.03),
        ):
            how_far = min(math.sqrt(abs(value)), 1) if slot else float(abs(value) > least)
            ways |= {one: how_far * (value > 0), other: how_far * (value < 0)}
        for action, how_far in ways.items():
            shell.push(shell.settings.bindings[action][slot], float(how_far))
        shell.wait(0)
    raise AssertionError(game.active)


@pytest.mark.parametrize("slot", [0, 2], ids=["keyboard alone", "gamepad"])
def test_riding_and_carrying_need_no_mouse(sit, at, slot):
    play_by(sit(at("game:on_foot")), slot, "game:breakdown")
    play_by(sit(at("pylon:repairing")), slot, "pylon:reassembling")
