import pytest
from attrs import evolve

from fabrik.game.input import Input
from fabrik.game.narrative.tutorial import control_to_show, vehicle_worth_riding
from fabrik.game.sight import Riding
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
    game.wait(0.3, forward=-1)
    assert game.sight.lesson == "look"
    game.wait(0.5, yaw=0.03)
    assert game.sight.lesson == "skip"


def test_each_mission_is_announced_for_a_few_seconds(at):
    for mission in ("ebike", "pylon"):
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


def test_a_rider_is_shown_how_to_get_off_only_at_rest_and_how_to_back_up_when_stuck(game):
    def shown(riding, aimed=None):
        aim = evolve(game.sight.aim, aimed=aimed)
        return control_to_show(evolve(game.sight, lesson="get_off", riding=riding, aim=aim))

    ridings = Riding(8, False), Riding(8, True), Riding(0, False), Riding(0, True)
    assert [shown(each) for each in ridings] == [None, None, "get_off", "back"]
    assert [shown(each, aimed="bell") for each in ridings[2:]] == [None, "back"]


@pytest.mark.parametrize(("far", "worth_it"), [(30, False), (60, True)])
def test_the_bike_is_pointed_out_at_the_start_of_a_long_way_and_not_after(at, copy, far, worth_it):
    copy.edit(
        "assets/map.json",
        '"site", "position": [18, 0, 8]',
        f'"site", "position": [{far * 0.7}, 0, {far * 0.7}]',
    )
    game = at("game:to_pylon", copy.load())
    game.wait(0.5)
    assert vehicle_worth_riding(game.sight) == (game.sight.aim.rides[0] if worth_it else None)
    game.wait(45)
    assert vehicle_worth_riding(game.sight) is None


@pytest.mark.parametrize(
    ("state", "control", "practice"),
    [("ride[ebike]:riding", "pedal", {"forward": 1}), ("ebike:scanning", "turn", {"turn": 1})],
)
def test_a_vehicle_and_a_turntable_teach_their_own_controls(at, state, control, practice):
    game = at(state)
    game.wait_until(lambda: game.sight.lesson == control)
    game.wait(2.1, **practice)
    assert game.world.lessons[control] == 1
