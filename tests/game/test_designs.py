"""Edits that a designer might well make, each of which must still give a game that can be played."""

import pytest

from fabrik.game.content import load_content
from tests.playing import Playing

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
    game = at("farm:inspected", load_content(copy.folder))
    game.play_until("farm:ready")
    assert game.world.repairs["farm"].case.lid == 115
    game.play_until("game:outro")


def test_another_lines_end_does_not_cut_a_diagnosis_short(at, copy):
    copy.edit(
        REPAIR,
        "      scanning:\n        while:\n",
        "      scanning:\n        while:\n          - say: welcome\n",
    )
    game = at("farm:fragmented", load_content(copy.folder))
    game.play_until("farm:diagnosing")
    game.wait(game.length_of("farm_pump"))
    assert game.is_in("farm:diagnosing")


def test_a_building_can_be_the_object(copy):
    (copy.folder / "machines/missions/ebike.yaml").write_text(
        "use: repair\nwith: {object: workshop, broken: [{node: store}], spares: [], fixed_line: all_fixed}"
    )
    game = Playing(load_content(copy.folder))
    game.play_until("game:to_pylon")


def test_no_hint_comes_when_only_the_install_is_left(at):
    game = at("pylon:ready")
    game.wait(40)
    assert "pylon_hint" not in game.spoken


def test_two_fists_do_nothing_from_afar(at):
    game = at("pylon:inspected")
    game.wait(2, forward=-1)
    game.wait(2, fists=2)
    assert game.is_in("pylon:inspected")
