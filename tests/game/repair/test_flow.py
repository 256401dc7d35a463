"""The steps that a repair goes through."""

import pytest

STEPS = ["waiting", "inspected", "fragmented", "scanning", "repairing", "reassembling", "done"]


@pytest.mark.parametrize("mission", ["ebike", "pylon"])
def test_each_mission_goes_through_every_step_in_order(whole_run, mission):
    assert [name for name in whole_run[0].visited(mission) if name in STEPS] == STEPS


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
    assert list(game.sight.aim.targets) == ["trigger[swapped]"]
    game.press("swapped")
    assert game.label("cooling_core#2").kind == "fitted"
    game.play_until("ebike:done")
    game.wait(game.length_of("ebike_fixed") - 0.1)
    assert (game.is_in("game:ebike"), game.sight.aim.targets) == (True, {})
    game.wait(0.2)
    assert game.is_in("game:fetching")


def test_the_case_opens_at_a_press(at):
    game = at("ebike:inspected")
    game.wait(2)
    assert game.is_in("ebike:inspected")
    game.press("case.opened")
    assert game.is_in("ebike:fragmented")


def test_a_last_line_with_no_clip_ends_the_ebike_after_its_ceiling(at, copy):
    (copy.folder / "assets/sounds/dialogue/ebike_fixed.wav").unlink()
    game = at("ebike:done", copy.load())
    game.wait_until(lambda: game.lines == ["ebike_fixed"])
    game.wait(5.9)
    assert game.is_in("ebike:done")
    game.wait(0.2)
    assert game.is_in("game:fetching")


def test_a_state_added_to_the_shared_flow_changes_the_game(copy, at):
    copy.edit(
        "machines/repair.yaml",
        "    on: {object.inspected: inspected}\n",
        """    on: {object.inspected: dusting}
  dusting:
    while: [prompt: {at: $object, text: Blow the dust off, event: dusted}]
    on: {dusted: inspected}
""",
    )
    edited = copy.load()
    for mission in ("ebike", "pylon"):
        game = at(f"{mission}:waiting", edited)
        game.play_until(f"{mission}:inspected")
        assert game.visited(mission) == ["dusting", "inspected"]
