import pytest

from fabrik.game.close_up.leaning_in import way_in
from fabrik.game.close_up.stage import Lens


def test_the_players_feet_and_view_stay_put_while_the_device_turns_and_zooms(bench):
    at = bench()
    player, before = at.game.world.player, at.sight.view.eye
    stood = player.feet, player.yaw, player.pitch
    at.game.wait(0.3, forward=1.0, right=1.0, yaw=0.01)
    at.rest()
    assert (player.feet, player.yaw, player.pitch) == stood
    assert at.game.world.close_up.zoom < 0.8
    assert (at.sight.view.eye - before).length > 0.3


def test_a_small_thing_turns_right_round_by_dragging_the_air(bench):
    at = bench()
    assert not at.hotspot("control", "latch")
    at.move_to(-1.1 + 0.7j)
    at.drag([-1.1 + 0.7j, -1.1 + 0.7j, 1.3 + 0.7j])
    at.rest()
    assert at.hotspot("control", "latch")
    assert not at.hotspot("control", "power")


def test_zooming_in_keeps_what_is_under_the_pointer_there(bench):
    at = bench()
    at.hop_to("control", "latch")
    at.game.wait(0.15, forward=1.0)
    at.game.wait(1)
    seen = Lens.of(at.game.world.close_up).project(at.work.centre_of("latch"))
    assert seen == pytest.approx(at.sight.pointer, abs=0.06)


def test_a_player_steps_back_and_finds_it_as_they_left_it(bench):
    at = bench()
    at.open_up()
    at.game.wait(0, jump=True)
    at.game.wait(1)
    assert at.game.sight.close_up is None
    feet = at.game.world.player.feet
    at.game.wait(0.3, forward=-1.0)
    assert at.game.world.player.feet != feet
    at.game.look_at(at.game.sight.aim.targets[way_in("radio")].spot.centre)
    assert at.game.sight.aim.prompt.text == "device.go_on"
    at.game.wait(0, use=True)
    at.rest()
    assert at.hotspot("part", "fuse")


def test_trying_it_offers_only_the_switch_and_shows_the_symptom(radio):
    game = radio.at("radio:trying")
    game.wait(1.2)
    assert [each.id.name for each in game.sight.close_up.hotspots if each.id.kind == "control"] == ["power"]
    assert not game.sight.effects
    game.play_until("radio:opening_the_case")
    assert {each.name for each in game.sight.effects} == {"fumes", "A crackle"}
    assert [noise.name for noise in game.loops.values()] == ["sparks"]


def test_a_fourth_device_needs_only_yaml_and_a_model(radio, command):
    assert command("check", cwd=radio.folder).returncode == 0
    assert radio.whole_run[0].finished
