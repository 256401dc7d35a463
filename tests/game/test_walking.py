import json
import math
import random

import pytest

from fabrik.game.content import load_content
from fabrik.game.geometry import Vec
from tests.playing import Playing


@pytest.fixture
def yard(copy):
    """A game on flat ground, among cubes. Each is (x, z, width, height, depth)."""

    def yard(*cubes, story="states: {free: }", goal=(0, 0, 20)):
        nodes = [{"name": "cube", "position": [x, h / 2, z], "scale": [w, h, d]} for x, z, w, h, d in cubes]
        nodes.append({"name": "goal", "role": "zone", "position": goal, "scale": [4, 4, 4]})
        (copy.folder / "assets/map.json").write_text(json.dumps(nodes))
        (copy.folder / "machines/game.yaml").write_text(story)
        for mission in (copy.folder / "machines/missions").iterdir():
            mission.unlink()
        return Playing(load_content(copy.folder))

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


def test_autoplay_finds_its_way_out_of_a_dead_end(yard):
    story = """states:
      go: {while: [zone: goal, objective: {text: Go, at: goal}], on: {zone: end}}
      end: {final: true}
    """
    game = yard((0, 5, 20, 3, 1), (-10, 0, 1, 3, 11), (10, 0, 1, 3, 11), (0, 14, 3, 1, 3), story=story)
    game.play_to_the_end()
    assert game.world.tick < 15 * 60


def test_a_wanderer_stays_on_the_terrain_and_out_of_the_walls(game):
    chance, town = random.Random(4), game.content.town
    for _ in range(80):
        game.wait(0, yaw=chance.uniform(-2, 2))
        game.wait(0.7, forward=1, jump=chance.random() < 0.2)
        feet = game.world.player.feet
        assert feet.y >= town.terrain.height(feet.x, feet.z)
        assert (town.obstacles.pushed_out(feet.raised(0.3), 0.3, 1.4) - feet.raised(0.3)).length == 0


def test_the_world_has_an_edge_that_cannot_be_crossed(game):
    game.world.player.feet = Vec(0, 0, 330)
    game.world.player.yaw = 0
    game.wait(30, forward=1)
    feet = game.world.player.feet
    assert game.content.town.terrain.height(feet.x, feet.z) is not None
    assert game.content.town.terrain.height(feet.x, feet.z + 1) is None
