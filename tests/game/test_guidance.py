from fabrik.game.input import Input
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
