import math

import pytest

from fabrik.game.geometry import Vec
from tests.gltf import Gltf


@pytest.fixture
def yard(scene):
    """A game on flat ground, among cubes. Each is (x, z, width, height, depth)."""

    def yard(*cubes, story="states: {free: }"):
        nodes = [{"name": "cube", "position": [x, h / 2, z], "scale": [w, h, d]} for x, z, w, h, d in cubes]
        return scene(nodes, story)

    return yard


def test_the_player_walks_at_five_metres_a_second_even_diagonally(yard):
    game = yard()
    game.wait(1, forward=1, right=1)
    start = game.world.player.feet
    game.wait(1, forward=1, right=1)
    assert (game.world.player.feet - start).xyz == pytest.approx((-5 / math.sqrt(2), 0, 5 / math.sqrt(2)))


def test_a_jump_rises_as_its_speed_and_gravity_say(yard):
    game = yard()
    game.wait(0, jump=True)
    game.wait(0.3 - 1 / 60)
    assert game.world.player.feet.y == pytest.approx(9**2 / (2 * 30))
    game.wait(0.35)
    assert game.world.player.feet.y == 0


def test_a_wall_stops_the_player_who_slides_along_it(yard):
    game = yard((0, 3, 40, 3, 0.1))
    game.wait(2, forward=1, right=0.5, jump=True)
    assert game.world.player.feet.z == pytest.approx(2.95 - 0.35, abs=0.02)
    assert game.world.player.feet.x < -3


def test_a_low_fence_can_be_jumped_and_a_step_is_walked_onto(yard):
    game = yard((0, 3, 40, 0.9, 0.2), (0, 30, 40, 0.3, 40))
    game.wait(1, forward=1)
    assert game.world.player.feet.z < 3
    game.wait(0, forward=1, jump=True)
    game.wait(3, forward=1)
    assert game.world.player.feet.y == pytest.approx(0.3)


def test_a_state_can_lock_movement(yard):
    game = yard(story="states: {held: {while: [player: {speed: 0, jump: 0}], after: {1: free}}, free: }")
    game.wait(0.95, forward=1, jump=True)
    assert game.world.player.feet == Vec()
    game.wait(0.5, forward=1)
    assert game.world.player.feet.z > 1


def test_without_limits_the_edge_of_the_terrain_is_the_edge_of_the_world(scene):
    game = scene([{"name": "terrain"}], terrain=Gltf().floor(0, 5))
    game.wait(3, forward=1, jump=True)
    assert 4.9 < game.world.player.feet.z <= 5


def test_the_player_slides_along_the_limits(scene):
    game = scene([{"name": "limits", "role": "zone", "confines": True, "scale": [40, 1, 6]}])
    game.wait(3, forward=1, right=0.6)
    assert 2.8 < game.world.player.feet.z <= 3
    assert game.world.player.feet.x < -5


@pytest.fixture
def pond(scene):
    """Ground that falls away under water, from z = 2 on."""

    def pond(*more):
        terrain = Gltf().sheet([(-20, -3.6, 20), (20, -3.6, 20), (20, 2.4, -10), (-20, 2.4, -10)])
        water = Gltf().floor(0, 20, extras={"water": True, "solid": False})
        return scene([{"name": "terrain"}, {"name": "water"}, *more], terrain=terrain, water=water)

    return pond


def test_water_is_waded_only_to_the_knee(pond):
    game = pond()
    game.wait(3, forward=1)
    assert game.world.player.feet.y == pytest.approx(-0.5, abs=0.02)


def test_a_jetty_leads_over_deep_water_and_cannot_be_jumped_off(pond):
    game = pond({"name": "deck", "position": [0, 0.2, 6], "scale": [2, 0.2, 12]})
    game.wait(4, forward=1, jump=True)
    game.wait(1)
    assert game.world.player.feet.xyz == pytest.approx((0, 0.3, 12.3), abs=0.1)


def test_a_player_whom_a_changed_map_leaves_in_deep_water_is_put_ashore(pond):
    game = pond()
    game.world.player.feet = Vec(0, -2, 12)
    game.wait(0.2)
    assert game.world.player.feet.y >= -0.5


def test_a_player_who_is_wedged_is_set_free(yard):
    game = yard((-2.1, 0, 4, 3, 6), (2.1, 0, 4, 3, 6))
    game.wait(0.2)
    feet = game.world.player.feet
    assert game.content.town.obstacles.is_clear(feet, 0.34)
    assert feet.ground_length < 5
