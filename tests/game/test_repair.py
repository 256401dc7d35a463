import shutil

import pytest

from fabrik.game.content import load_content
from fabrik.game.geometry import Vec
from tests.playing import Playing


def test_a_prompt_needs_aim_and_reach(at):
    game = at("ebike:waiting")
    game.look_at(game.sight.objective.marker.centre)
    game.wait(1.5, forward=-1)
    game.press("object.inspected")
    assert (game.sight.prompt, game.active["trigger[object.inspected]"]) == (None, ["idle"])
    game.wait(1.2, forward=1)
    game.look_at(game.sight.objective.marker.centre)
    assert (game.sight.prompt.text, game.active["trigger[object.inspected]"]) == ("inspect", ["focused"])
    game.wait(0.1, yaw=0.2)
    assert game.sight.prompt is None
    game.press("object.inspected")
    assert game.is_in("ebike:inspected")


def test_two_fists_held_for_a_second_open_the_repair(at):
    game = at("pylon:inspected")
    game.wait(0.9, fists=2)
    game.wait(0.1, fists=1)
    game.wait(0.9, fists=2)
    assert game.is_in("pylon:inspected")
    game.wait(0.15, fists=2)
    assert game.is_in("pylon:fragmented")


def test_the_case_floats_when_the_player_is_near_and_opens_with_a_sound(at):
    game = at("ebike:inspected")
    case = game.world.repairs["ebike"].case
    game.wait(1.5)
    assert (case.size, round(case.lift, 1)) == (1, 0.8)
    game.wait(1, forward=-1)
    game.wait(1.5)
    assert round(case.lift, 1) == 0
    game.play_until("ebike:scanning")
    assert case.lid == 115
    assert "case_open" in game.heard


def test_the_object_comes_apart_without_a_jump_and_goes_back_exactly(at):
    game = at("pylon:inspected")
    bench, repair = game.content.benches["pylon"], game.world.repairs["pylon"]

    def places():
        return [bench.piece_pose(repair, piece).position for piece in bench.pieces]

    whole = last = places()
    while not game.is_in("pylon:done"):
        if game.is_in("pylon:sweeping"):
            game.wait(0, turn=1)
        else:
            game.run.tick()
        assert max((now - before).length for now, before in zip(places(), last, strict=True)) < 0.2
        last = places()
    assert places() == whole


def test_a_timer_moves_on_if_the_model_never_settles(at, copy):
    copy.edit("machines/repair.yaml", "distance: 1.2, seconds: 1.5", "distance: 1.2, seconds: 600")
    game = at("pylon:fragmented", load_content(copy.folder))
    game.wait(6)
    assert game.is_in("pylon:scanning")
    assert game.world.repairs["pylon"].spread == 1.2


def test_the_bubble_grows_keeps_the_player_in_and_shrinks(at):
    game = at("pylon:fragmented")
    game.wait(2.5)
    assert game.world.bubbles["pylon"].radius == pytest.approx(10)
    for _ in range(5):
        game.wait(1, forward=-1, jump=True)
        assert (game.world.player.feet - game.world.bubbles["pylon"].centre).ground_length < 10
    game.play_until("pylon:done")
    game.wait(1.1)
    assert 0 < game.world.bubbles["pylon"].radius < 10
    game.wait(0.15)
    assert game.world.bubbles == {}


def test_reassembly_has_particles_and_takes_its_time_and_the_hold(at):
    game = at("pylon:reassembling")
    game.wait(1.8 + 1.5 - 0.1)
    assert game.sight.sparks
    game.wait(0.2)
    assert game.is_in("pylon:done")


def test_the_completion_target_packs_the_case_before_the_story_goes_on(at):
    game = at("pylon:confirming")
    game.wait(20)
    assert game.is_in("pylon:confirming")
    game.play_until("pylon:packing")
    game.wait(1.2)
    assert game.is_in("game:pylon")
    game.wait(0.3)
    assert (game.active["game"], game.active["case[pylon]"]) == (["to_farm"], ["hidden"])


def test_the_ebike_takes_one_press_and_completes_when_its_line_ends(at):
    game = at("ebike:repairing")
    game.wait(0, skip=True)
    assert list(game.sight.targets) == ["trigger[swapped]"]
    game.press("swapped")
    assert game.label("cooling_core#2").kind == "fitted"
    game.play_until("ebike:done")
    game.wait(game.length_of("ebike_fixed") - 0.1)
    assert (game.is_in("game:ebike"), game.sight.targets) == (True, {})
    game.wait(0.2)
    assert game.is_in("game:to_gate")


def test_leaving_a_mission_early_rolls_it_back_and_its_lines_play_again(at, copy):
    copy.edit("machines/game.yaml", "{mission.done: to_farm}", "{mission.done: to_farm, leave: to_pylon}")
    game = at("part[relay]:held", load_content(copy.folder))
    game.machines["game"].send("leave")
    assert game.active["pylon"] == ["locked"]
    assert not [name for name in game.active if name.startswith(("part", "trigger"))]
    assert game.world.repairs["pylon"].spread == 0
    game.play_until("pylon:complete")
    assert {"pylon_found", "pylon_apart", "pylon_relay"} <= set(game.spoken)


def test_a_line_that_plays_once_is_not_repeated_when_its_state_comes_again(at, copy):
    copy.edit("machines/repair.yaml", "{case.opened: focused,", "{back: waiting, case.opened: focused,")
    game = at("pylon:inspected", load_content(copy.folder))
    game.machines["pylon"].send("back")
    assert (game.active["pylon"], game.lines) == (["waiting"], [])


def test_labelled_boxes_stand_in_for_models_that_fail_to_load(copy):
    models = copy.folder / "assets/models"
    for name in ("ebike", "case", "cable_16a", "sign_install"):
        shutil.rmtree(models / name)
    (models / "pylon/model.glb").write_bytes((models / "pylon/model.glb").read_bytes()[:5000])
    (models / "vertical_farm/model.glb").write_text("not a model")
    warnings = []
    game = Playing(load_content(copy.folder, warnings.append))
    assert {label.text for label in game.sight.labels} == {"ebike", "pylon", "vertical_farm"}
    game.play_until("ebike:done")
    assert sorted(w.file.parent.name for w in warnings) == [
        "cable_16a",
        "case",
        "ebike",
        "pylon",
        "vertical_farm",
    ]


def test_the_case_can_be_given_a_place(at, copy):
    copy.edit("machines/missions/farm.yaml", "{scale: 1.3}", "{x: -4}")
    game = at("farm:inspected", load_content(copy.folder))
    bench = game.content.benches["farm"]
    offset = (game.sight.objective.marker.centre - bench.origin).turned(-bench.yaw).at_height(0)
    assert (offset - Vec(-4, 0, 0)).length < 1e-6
