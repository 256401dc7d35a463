"""What is left out because it is hidden, and the ground that looks for no shadow."""

import numpy as np
import pytest

from fabrik.content.models.model import Model, ModelNode
from fabrik.game.geometry import Vec
from fabrik.view.camera import Camera
from fabrik.view.rendering.occluders import Occluders
from fabrik.view.rendering.open_ground import OpenGround
from fabrik.view.rendering.placement_table import ModelInstances
from tests.gltf import Gltf, unlit

EYE = Vec(0, 2, 0)


def occluders(origin, basis=((1, 0, 0), (0, 1, 0), (0, 0, 1)), **extras):
    model = Model("thing", ModelNode("thing", extras=extras))
    matrix = np.column_stack([basis, origin]).astype(float)
    return Occluders([ModelInstances(model, np.array([7]), matrix[None], False, np.ones((1, 3)))])


def boxes(*middles):
    return np.array([(*middle, 1, 1, 1) for middle in middles], np.float32).T


@pytest.mark.parametrize("basis", [np.eye(3), np.diag([-1, 1, 1]), [(0, 0, 1), (0, 1, 0), (-1, 0, 0)]])
def test_a_core_hides_only_what_is_wholly_behind_it(basis):
    house = occluders((0, 2, 20), basis, core=[6, 6, 6])
    behind, peeping, above, before, opposite = (0, 2, 40), (6.5, 2, 40), (0, 9, 40), (0, 2, 10), (0, 2, -40)
    places = boxes(behind, peeping, above, before, opposite)
    assert house.hide(places, EYE, 0, []).tolist() == [True, False, False, False, False]
    assert not house.hide(places, EYE, 0, [7]).any()
    assert not house.hide(places, Vec(0, 2, 20), 0, []).any()


def test_what_a_step_aside_would_show_is_kept():
    house, near_the_edge = occluders((0, 2, 20), core=[6, 6, 6]), boxes((5.5, 2, 40))
    assert house.hide(near_the_edge, EYE, 0, []) and not house.hide(near_the_edge, EYE, 0.5, [])


@pytest.mark.parametrize("core", ["thick", [6, 6], [6, 0, 6], 3])
def test_a_core_that_is_no_box_hides_nothing(core):
    assert not occluders((0, 2, 20), core=core).hide(boxes((0, 2, 40)), EYE, 0, []).any()


def test_paving_covers_the_rows_up_to_where_its_rim_meets_the_side_of_the_screen():
    square, level = occluders((0, 0, 0), paved=16), Camera.at(EYE, 0, 0, (1280, 720))
    ahead = 16 / np.hypot(1, 640 / level.focal)
    assert 0 <= level.project(Vec(0, 0, ahead))[1] - square.paved_rows(level, []) < 16
    assert square.paved_rows(level, [7]) == square.paved_rows(Camera.at(EYE, 0, 1, (1280, 720)), []) == 0
    assert square.paved_rows(Camera.at(Vec(0, -2, 0), 0, 0, (1280, 720)), []) == 0


def test_a_building_that_is_hidden_hides_nothing(scene, shoot):
    def red(verbs):
        nodes = [{"name": "wall"}, {"name": "thing", "position": [0, 0, -20]}]
        wall = Gltf().pane(z=-5).node(translation=[0, 2, -8], extras={"core": [12, 12, 3]})
        game = scene(
            nodes, f"states: {{free: {{entry: [{verbs}]}}}}", wall=wall, thing=Gltf().pane(unlit(1, 0, 0))
        )
        pixel = shoot(game)[31, 32]
        return pixel[0] > 200 > 60 > pixel[1]

    assert red("hide: wall") and not red("")


def test_ground_is_open_only_clear_of_every_shadow():
    depths = np.full((256, 256), 65535, np.uint16)
    depths[128, 192] = 100  # at x = 16 and y = 0
    ground = OpenGround(depths, np.diag([1 / 32, 1 / 32, 1 / 32, 1]))
    places = boxes((16, 0, 0), (15, 1, 0), (0, 16, 0), (11, 0, 0), (90, 0, 0))
    assert ground.holds(places).tolist() == [False, False, True, True, True]
