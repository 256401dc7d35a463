import pytest

from fabrik.game.geometry import Vec
from tests.gltf import Gltf

ERRAND = """states:
  go: {while: [zone: goal, objective: {text: Go, at: goal}], on: {zone: end}}
  end: {final: true}
"""
GOAL = {"name": "goal", "role": "zone", "position": [0, 0, 20], "scale": [4, 4, 4]}


def among(*cubes):
    """Each is (x, z, width, height, depth)."""
    nodes = [{"name": "cube", "position": [x, h / 2, z], "scale": [w, h, d]} for x, z, w, h, d in cubes]
    return [*nodes, GOAL]


def test_autoplay_finds_its_way_out_of_a_dead_end(scene):
    game = scene(among((0, 5, 20, 3, 1), (-10, 0, 1, 3, 11), (10, 0, 1, 3, 11), (0, 14, 3, 1, 3)), ERRAND)
    game.play_to_the_end()
    assert game.world.tick < 15 * 60


@pytest.mark.parametrize("aside", [0.08, 0.16, 0.24])
def test_autoplay_goes_round_a_thin_post(scene, aside):
    game = scene(among((aside, 5, 0.12, 3, 0.12)), ERRAND)
    assert game.content.town.obstacles.along(Vec(), Vec(0, 0, 20), 0.32)
    game.play_to_the_end()
    assert game.world.tick < 5 * 60


def test_autoplay_goes_round_water(scene):
    pond = Gltf().floor(0.4, 4, extras={"water": True, "solid": False})
    nodes = [{"name": "terrain"}, {"name": "pond", "position": [0, 0, 10]}, GOAL]
    game, depths = scene(nodes, ERRAND, terrain=Gltf().floor(0, 25), pond=pond), []
    town = game.content.town
    assert town.depth(0, 10) == pytest.approx(0.4)
    assert game.run.until(
        lambda: depths.append(town.depth(game.sight.eye.x, game.sight.eye.z)) or game.finished
    )
    assert max(depths) == 0
