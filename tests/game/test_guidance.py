from functools import partial

from fabrik.game.geometry import Vec
from fabrik.game.guidance import control_to_show, vehicle_worth_riding
from fabrik.game.input import Input
from fabrik.game.sight import Riding, Sight
from tests.playing import Playing


def test_controls_are_taught_one_at_a_time_until_they_are_used(content):
    game = Playing(content)
    assert game.sight.lesson is None
    assert game.skip_cinematics().sight.lesson == "look"
    game.wait(0.5, yaw=0.03)
    game.wait(30)
    assert game.sight.lesson == "walk"
    game.wait(1, forward=-1)
    assert game.sight.lesson is None


def test_a_control_that_was_used_before_its_turn_is_not_taught(game):
    game.wait(1, forward=-1)
    assert game.sight.lesson == "look"
    game.wait(0.5, yaw=0.03)
    assert game.sight.lesson == "skip"


def test_a_whole_game_teaches_each_control_once_where_it_is_needed(whole_run):
    first = {}
    for snapshot, _, active in whole_run[1]:
        for name in snapshot["world"]["lessons"]:
            first.setdefault(name, active)
    assert first["pedal"]["game"] != ["intro.on_foot"]
    assert first["turn"]["ebike"][0].startswith("focused")
    assert all(
        whole_run[0].world.lessons[name] == 1 for name in ("look", "walk", "pedal", "steer", "view", "turn")
    )


def test_each_mission_is_announced_for_a_few_seconds(at):
    for mission in ("ebike", "pylon", "farm"):
        game = at(f"{mission}:waiting")
        game.wait(4)
        assert (game.world.notice.heading, game.world.notice.text) == ("hud.new_mission", f"title.{mission}")
        game.wait(1.1)
        assert game.world.notice is None


def test_a_notice_waits_for_the_camera_to_come_back(content):
    game = Playing(content)
    game.tick(Input(skip=True))
    game.skip_cinematics()
    assert game.world.notice.ticks <= 1


def test_a_rider_is_shown_how_to_get_off_only_at_rest_and_how_to_back_up_when_stuck():
    shown = partial(Sight, 0, Vec(), 0, 0, 3, lesson="get_off")
    ridings = Riding(8, False), Riding(8, True), Riding(0, False), Riding(0, True)
    assert [control_to_show(shown(riding=each)) for each in ridings] == [None, None, "get_off", "back"]
    assert [control_to_show(shown(riding=each, aimed="bell")) for each in ridings[2:]] == [None, "back"]


def test_the_bike_is_pointed_out_at_the_start_of_a_long_way_and_not_after(at):
    game = at("game:to_farm")
    game.wait(0.5)
    assert vehicle_worth_riding(game.sight) == game.sight.rides[0]
    game.wait(45)
    assert vehicle_worth_riding(game.sight) is None
