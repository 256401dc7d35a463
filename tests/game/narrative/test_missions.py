"""What the story does to a mission, and what the mission's own values decide."""

import pytest


@pytest.mark.parametrize(
    ("mission", "other", "its_state"), [("ebike", "pylon", "locked"), ("pylon", "ebike", "complete")]
)
def test_only_the_mission_under_way_offers_anything(at, mission, other, its_state):
    game = at(f"{mission}:waiting")
    assert game.active[other] == [its_state]
    assert [sign.target for sign in game.sight.signs] == ["trigger[object.inspected]"]
    assert (game.sight.objective.marker.centre - game.content.town.spot(mission).centre).ground_length < 0.5


def test_a_mission_chooses_its_signs(at, copy):
    signs = "  mission_sign: lamp\n  interact_sign: tree\n  broken_sign: crates\n"
    copy.edit("machines/missions/pylon.yaml", "  scan_seconds", f"{signs}  scan_seconds")
    game = at("pylon:waiting", copy.load())
    assert {sign.model for sign in game.sight.signs} == {"lamp"}
    game.play_until("pylon:inspected")
    assert {sign.model for sign in game.sight.signs} == {"tree", "crates"}


def test_leaving_a_mission_early_rolls_it_back_and_its_lines_play_again(at, copy):
    copy.edit("machines/game.yaml", "{mission.done: to_farm}", "{mission.done: to_farm, leave: outage}")
    game = at("part[relay]:held", copy.load())
    game.machines["game"].send("leave")
    game.wait(0, use=True)
    assert game.active["pylon"] == ["locked"]
    assert not [name for name in game.active if name.startswith(("part", "trigger"))]
    assert game.world.repairs["pylon"].spread == 0
    game.play_until("pylon:repairing")
    assert {"pylon_found", "scanner_on", "pylon_relay"} <= set(game.spoken)


def test_a_mission_can_be_added_in_yaml_alone(copy, at):
    copy.write(
        "machines/missions/again.yaml",
        """
use: repair
with:
  object: ebike
  broken: [{node: saddle}, {node: battery}]
  spares: [{model: cable_6a}, {model: panel_24v, fits: battery}, {model: cable_6a}]
  fixed_line: ebike_fixed
  case_at: {x: -3, z: 1}
""",
    )
    copy.edit("machines/game.yaml", "{mission.done: fetching}", "{mission.done: again}")
    copy.edit(
        "machines/game.yaml",
        "  fetching:",
        "  again: {while: [mission: again], on: {mission.done: fetching}}\n  fetching:",
    )
    game = at("ebike:done", copy.load())
    game.play_until("game:fetching")
    assert game.visited("again")[:3] + game.visited("again")[-1:] == [
        "waiting",
        "inspected",
        "focused",
        "complete",
    ]
    seats = {name: part.seat.kind for name, part in game.world.repairs["again"].parts.items()}
    assert [name for name, kind in seats.items() if kind == "socket"] == ["panel_24v"]
