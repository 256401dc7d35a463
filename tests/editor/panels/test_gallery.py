"""One model on the gallery's stage, drawn off screen."""

import numpy as np
import pytest

from fabrik.editor.documents.model_cache import ModelCache
from fabrik.editor.documents.model_pose import ModelPose
from fabrik.editor.panels.model_stage import ModelStage, posed_props, stage_camera
from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.graphics_presets import PRESETS
from fabrik.view.opengl_context import open_offscreen
from tests.editor.folders import write_radio


@pytest.fixture
def pose(tmp_path):
    write_radio(tmp_path / "models/radio")
    return ModelPose(ModelCache(tmp_path).read("radio"))


def test_its_nodes_are_told_apart_and_are_met_where_they_have_gone(pose):
    assert [(row.node.name, row.kind, row.depth, row.triangles) for row in pose.rows] == [
        ("back", "part", 0, 2),
        ("door", "part", 0, 2),
        ("grip", "point", 1, 0),
    ]

    def met(x):
        row = pose.pick(np.array([x, 0.02, 1]), np.array([0, 0, -1]))
        return row and row.node.name

    assert (met(0), met(0.05)) == ("door", None)
    pose.clip, pose.seconds = "slide", 2
    assert (met(0), met(0.05), pose.origins()[2, 0]) == ("back", "door", pytest.approx(0.05))
    pose.spread = 1
    assert pose.origins()[0, 2] < 0 < pose.origins()[1, 2] == pose.origins()[2, 2]


def test_a_tiny_model_fills_the_view_and_shows_its_clip_and_its_chosen_node(pose, scene):
    screen = open_offscreen(scene([]).content, (64, 64), "en", "low")
    stage, target = ModelStage(PRESETS["low"]), Framebuffer((64, 64))

    def middle(chosen=()):
        stage.draw(pose.model, posed_props(pose, chosen), stage_camera((64, 64), np.pi, 0), target, 4)
        (colour,) = set(target.pixels()[20:44, 20:44].argmax(axis=2).ravel().tolist())
        return ("red", "green", "blue")[colour]

    assert (middle(), middle(chosen={0})) == ("red", "green")
    pose.clip, pose.seconds = "slide", 2
    assert middle() == "green"
    screen.window.close()
