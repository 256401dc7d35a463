"""Maps with next to nothing on them."""

from fabrik.game.geometry import Vec
from tests.gltf import Gltf


def test_a_town_that_is_still_held_at_the_exit_does_not_crash_python(scene, fabrik, tmp_path):
    game = scene(
        [{"name": "gate", "position": [0, 0, 6]}], "states: {free: {while: [gate: gate]}}", gate=Gltf().pane()
    )
    done = fabrik(
        "screenshot", "--content", game.content.folder, "--size", "16x16", "--graphics", "low", "-o", "a.png"
    )
    assert (done.returncode, done.stderr, (tmp_path / "a.png").exists()) == (0, "", True)


def test_a_road_with_unreadable_points_does_not_stop_a_map_whose_terrain_is_missing(scene):
    road = {"name": "lane", "role": "road", "position": [0, 2, 0], "points": [[1, 2]]}
    assert round(scene([{"name": "terrain"}, road]).content.town.ground(Vec()), 3) == 2
