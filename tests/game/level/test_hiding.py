import pytest

from fabrik.authoring.debugging.collider_lines import outlines_of
from fabrik.game.geometry import Vec
from fabrik.game.level.pathfinding import Pathfinder
from tests.gltf import Gltf
from tests.playing import Playing

COMES_AND_GOES = """
    states:
      there: {after: {1: gone}}
      gone: {entry: [hide: thing], after: {3: back}}
      back: {entry: [reveal: thing]}
"""


def block(x, z, width, height, depth, **more):
    return {"name": "cube", "position": [x, height / 2, z], "scale": [width, height, depth], **more}


@pytest.fixture
def walled(scene):
    return scene([block(0, 3, 40, 3, 0.2, id="thing")], COMES_AND_GOES)


def test_a_hidden_wall_bars_no_way_until_it_is_revealed(walled):
    walled.wait(0.95, forward=1)
    assert walled.world.player.feet.z < 3
    walled.wait(1, forward=1)
    assert walled.world.player.feet.z > 5
    walled.wait(2.5)
    walled.wait(3, forward=-1)
    assert walled.world.player.feet.z > 3


def test_what_one_game_hides_still_stands_in_another_and_stays_hidden_in_a_save(walled):
    walled.wait(1.1)
    other, loaded = Playing(walled.content), Playing(walled.content)
    loaded.restore(walled.snapshot())
    for game in (other, loaded):
        game.wait(0.95, forward=1)
    assert other.world.player.feet.z < 3 < loaded.world.player.feet.z


def test_a_hidden_wall_is_in_no_route_and_no_overlay(walled):
    def is_known():
        drawn = any(each.kind == "collider" for each in outlines_of(walled, Vec()))
        return drawn, not Pathfinder(walled.town).is_clear(Vec(), Vec(0, 0, 9))

    assert is_known() == (True, True)
    walled.wait(1.1)
    assert is_known() == (False, False)


def test_a_player_falls_when_what_they_stand_on_is_hidden(scene):
    game = scene([block(0, 0, 4, 2, 4, id="thing")], COMES_AND_GOES)
    game.world.player.feet = Vec(0, 2, 0)
    game.wait(0.9)
    assert game.world.player.feet.y == 2
    game.wait(1)
    assert game.world.player.feet.y == 0


def test_hidden_paving_carries_nobody(scene):
    paving = Gltf().floor(0.1, 5, extras={"floor": True, "solid": False})
    game = scene([{"name": "thing"}], COMES_AND_GOES, thing=paving)
    assert game.town.surface(Vec()) == pytest.approx(0.1)
    game.wait(1.1)
    assert game.town.surface(Vec()) == 0


def test_what_is_revealed_round_a_player_puts_them_out_on_their_own_side_of_a_wall(scene):
    game = scene([block(0, 4, 6, 3, 4, id="thing"), block(0, 6, 40, 3, 0.1)], COMES_AND_GOES)
    game.wait(3.9, forward=1)
    assert game.world.player.feet.z > 5.5
    game.wait(0.5)
    feet = game.world.player.feet
    assert feet.z < 6
    assert game.town.obstacles.is_clear(feet, 0.34)
