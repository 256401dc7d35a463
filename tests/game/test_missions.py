"""What a mission's own values decide."""

import pytest

from fabrik.game.content import load_content


@pytest.mark.parametrize(
    ("mission", "site"), [("ebike", (42.24, 34.65)), ("pylon", (64, -66)), ("farm", (-24, 42))]
)
def test_each_object_stands_at_its_site(at, mission, site):
    centre = at(f"{mission}:waiting").sight.objective.marker.centre
    assert (centre.x, centre.z) == pytest.approx(site, abs=0.5)


def test_only_the_mission_under_way_offers_anything(at):
    game = at("pylon:waiting")
    assert [game.active[name] for name in ("ebike", "farm")] == [["complete"], ["locked"]]
    assert [sign.target for sign in game.sight.signs] == ["trigger[object.inspected]"]


def test_a_mission_chooses_its_signs(at, copy):
    signs = "  mission_sign: bench\n  interact_sign: rock\n  broken_sign: crates\n"
    copy.edit("machines/missions/farm.yaml", "  scan_seconds", f"{signs}  scan_seconds")
    game = at("farm:waiting", load_content(copy.folder))
    assert {sign.model for sign in game.sight.signs} == {"bench"}
    game.play_until("farm:inspected")
    assert {sign.model for sign in game.sight.signs} == {"rock", "crates"}


def test_the_case_opens_at_a_press(at):
    game = at("ebike:inspected")
    game.wait(2)
    assert game.is_in("ebike:inspected")
    game.press("case.opened")
    assert game.is_in("ebike:fragmented")


@pytest.mark.parametrize(
    ("state", "line"),
    [
        ("ebike:fragmented", "ebike_apart"),
        ("ebike:done", "ebike_fixed"),
        ("farm:waiting", "farm_found"),
        ("farm:inspected", "farm_case"),
        ("farm:fragmented", "farm_apart"),
        ("farm:repairing", "farm_swap"),
        ("farm:reassembling", "farm_lesson"),
        ("farm:confirming", "farm_fixed"),
    ],
)
def test_each_step_has_its_missions_line(at, state, line):
    assert at(state).lines[-1] == line


def test_a_last_line_with_no_clip_ends_the_ebike_after_its_ceiling(at, copy):
    (copy.folder / "assets/sounds/dialogue/ebike_fixed.ogg").unlink()
    game = at("ebike:done", load_content(copy.folder))
    game.wait_until(lambda: game.lines == ["ebike_fixed"])
    game.wait(5.9)
    assert game.is_in("ebike:done")
    game.wait(0.2)
    assert game.is_in("game:to_gate")
