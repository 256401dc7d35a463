"""A room with a floor and a roof, and a cup on its table."""

import numpy as np
import pytest

from fabrik.editor.documents.camera import EditorCamera
from fabrik.editor.documents.cut_away import CutAway
from fabrik.editor.documents.framing import frame_game, frame_nodes
from fabrik.editor.documents.gizmo_drag import GizmoDrag
from fabrik.editor.documents.picking import pick
from fabrik.editor.documents.world_transforms import WorldTransforms
from fabrik.game.geometry import Vec
from tests.editor.folders import fill, opened
from tests.gltf import Gltf

NODES = [
    {"name": "terrain"},
    {"name": "room"},
    {"name": "rug", "position": [0, 0.12, 0]},
    {"name": "table", "position": [2, 0.1, 0]},
    {"name": "cup", "position": [2, 0.9, 0], "scale": [0.1, 0.1, 0.1]},
    {"name": "screen", "position": [2, 1, 0.2], "scale": [1, 2, 0.05]},
    {"name": "well", "position": [12, 0, 0]},
    {"name": "start", "role": "spawn", "position": [-2, 0, 0]},
]


@pytest.fixture
def house(tmp_path):
    Gltf().floor(0, 20).write(tmp_path / "models/terrain")
    Gltf().floor(0.1, 3).floor(3, 3).write(tmp_path / "models/room")
    Gltf().floor(0, 1).write(tmp_path / "models/rug")
    Gltf().floor(0.8, 0.5).write(tmp_path / "models/table")
    project = opened(fill(tmp_path, nodes=NODES))
    return project, WorldTransforms(project.map, project.model_cache)


def test_a_thing_keeps_its_height_sideways_and_drops_onto_what_is_under_it(house):
    project, world = house
    (cup,), (room,) = project.map.named("cup"), project.map.named("room")

    def height_after(node, how, *offset):
        how(drag := GizmoDrag(world, [node], grounded=True), *map(np.array, offset))
        drag.commit()
        world.refresh()
        return node.placed.position[1]

    assert height_after(cup, GizmoDrag.shift, (0.2, 0, 0)) == 0.9
    assert height_after(cup, GizmoDrag.shift, (0.1, 1, 0)) == 1.9
    assert height_after(cup, GizmoDrag.drop) == 0.9
    assert height_after(cup, GizmoDrag.shift, (0, 0, -2)) == 0.9
    assert height_after(cup, GizmoDrag.drop) == 0.1
    assert height_after(room, GizmoDrag.drop) == 0  # and not onto its own rug
    while project.history.undo():
        pass
    assert not project.unsaved


def test_the_roof_is_cut_away_for_what_is_under_it(house):
    (project, world), camera, cut = house, EditorCamera(), CutAway()

    def seen_in_the_middle():
        ray = (camera.target - camera.eye) * (1 / camera.distance)
        return pick(world, camera.eye, ray, ceiling=cut.ceiling).node.name

    frame_game(world, camera, cut)
    heights = [pick(world, Vec(2.4, 9, -0.4), Vec(0, -1, 0), ceiling=it).point.y for it in (None, 2.1, -1)]
    assert (cut.ceiling, heights) == (2.1, pytest.approx([3, 0.9, 0]))
    frame_nodes(world, camera, cut, project.map.named("well"))
    assert (cut.ceiling, seen_in_the_middle()) == (None, "well")
    frame_nodes(world, camera, cut, project.map.named("cup"))  # from where the screen does not hide it
    assert (cut.ceiling, seen_in_the_middle(), camera.distance) == (2.1, "cup", 0.5)
