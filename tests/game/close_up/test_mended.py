"""A device after its repair, and the case and the aim at one that stands on a table."""

import json

import numpy as np
import pytest

from fabrik.game.geometry import Vec
from fabrik.game.narrative.missions import restart
from fabrik.view.scene.picture import Picture
from tests.playing import Copy, Playing


def glows(game):
    return [each.name for each in game.sight.effects if each.kind == "glow" and not each.failing]


def sounds(game):
    return [each.name for each in game.loops.values()]


@pytest.fixture(scope="module")
def on_a_table(radio, tmp_path_factory):
    """Its knob spins when it works."""
    copy = Copy(tmp_path_factory.mktemp("table") / "game", radio.folder)
    copy.edit("machines/devices/radio.yaml", "glow: dial_lamp,", "glow: dial_lamp, spin: tuning_knob,")
    nodes = [
        {"name": "start", "role": "spawn", "position": [0, 0, 2]},
        {"name": "work_table", "position": [0, 0, 0]},
        {"name": "radio", "position": [0, 0.95, 0]},
    ]
    copy.write("assets/map.json", json.dumps(nodes))
    return copy.load()


def test_a_mended_device_works_on_in_a_save_is_heard_nearby_and_stops_when_rolled_back(radio):
    game = Playing(radio.content)
    game.restore(radio.whole_run[0].snapshot())
    assert game.machines["radio"].finished
    assert (glows(game), sounds(game)) == (["dial_lamp"], ["hum"])
    game.world.player.feet += Vec(15, 0, 0)
    game.refresh()
    assert (glows(game), sounds(game)) == (["dial_lamp"], [])
    game.world.player.feet -= Vec(15, 0, 0)
    restart(game.world, game.machines["radio"])
    game.refresh()
    assert (glows(game), sounds(game)) == ([], [])


def test_what_spins_goes_on_turning_and_nothing_else_moves(on_a_table):
    game = Playing(on_a_table)
    game.machines["radio"].start()
    game.devices["radio"].mend()
    game.wait(0)
    before = Picture.of(game).props
    game.wait(0.1)
    after = Picture.of(game).props
    moved = [key for key in before if not np.allclose(before[key].matrix, after[key].matrix)]
    assert moved == ["radio/device/tuning_knob/(own)"]


def test_the_corners_of_a_thing_and_its_sign_take_the_aim(on_a_table):
    game = Playing(on_a_table)
    game.wait(0.1)
    box, sign = on_a_table.town.box("radio"), game.sight.signs[0]
    for point in (box.low, box.high, box.low.raised(-0.05), sign.position.raised(0.5 * sign.size)):
        game.look_at(point)
        assert game.sight.aim.prompt
    game.look_at(box.high + Vec(0.6, 0, 0))
    assert not game.sight.aim.prompt


def test_the_case_is_put_down_on_the_floor_clear_of_the_table_and_stays_there(on_a_table):
    game = Playing(on_a_table)
    game.play_until("radio:opening_the_case")
    game.wait(1)
    work, table = game.works["radio"], on_a_table.town.box("work_table")
    at, radius = work.case_pose().position, work.case_spot().radius
    assert at.y == pytest.approx(0, abs=0.01)
    assert table.met_at(at.raised(5), Vec(0, -1, 0), radius * 0.7) is None
    assert game.sight.signs[0].size < 0.5
    game.play_until("radio:scanning")
    assert work.case_pose().position == at
