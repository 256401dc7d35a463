"""Edits that a designer might well make, each of which must still give a game that can be played."""

import pytest

REPAIR = "machines/repair.yaml"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("          - explode: {distance: 1.2, seconds: 1.5}\n", ""),
        ("      - case: open\n", ""),
        (
            "              - prompt: {at: target, text: install",
            "              - prompt: {at: target, text: Help, event: help}\n"
            "              - prompt: {at: target, text: install",
        ),
    ],
    ids=["no explosion", "case never told to open", "two prompts at one place"],
)
def test_the_repair_can_still_be_done(at, copy, old, new):
    copy.edit(REPAIR, old, new)
    game = at("pylon:inspected", copy.load())
    game.play_until("pylon:ready")
    assert game.world.repairs["pylon"].case.lid == 115
    game.play_until("pylon:reassembling")


def test_a_building_can_be_the_object(at, copy):
    copy.edit("assets/map.json", '{"name": "house",', '{"name": "house", "id": "school",')
    mission = (
        "use: repair\nwith: {object: school, broken: [{node: window}], spares: [], fixed_line: all_fixed}"
    )
    copy.write("machines/missions/ebike.yaml", mission)
    game = at("game:breakdown", copy.load())
    game.play_until("game:fetching")
    assert game.world.repairs["ebike"].parts["window"].seat.kind == "slot"
