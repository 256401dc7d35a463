"""The editor's view of the town, drawn off screen."""

import gc

import numpy as np
import pytest
from pyglet import gl

from fabrik.editor.documents.world_transforms import WorldTransforms
from fabrik.editor.panels.map_overlay import room_beside
from fabrik.editor.panels.scene import EditorScene, ViewportShot
from fabrik.game.geometry import Vec
from fabrik.view.camera import Camera
from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.graphics_presets import PRESETS
from fabrik.view.opengl_context import open_offscreen
from tests.editor.folders import fill, opened
from tests.gltf import Gltf, image, unlit, uri

NODES = [{"name": "well", "position": [-2, 0, 0]}, {"name": "wall", "position": [2, 0, 0]}]
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def export(folder, colour):
    model = Gltf(textures=[{"source": 0}], images=[{"uri": uri(image([[colour]]))}])
    model.pane(unlit(surface={"baseColorTexture": {"index": 0}})).write(folder)


@pytest.fixture
def shown(scene, tmp_path, monkeypatch):
    """A project, and a function that draws its map until the light has caught up."""
    monkeypatch.setattr("fabrik.editor.panels.scene._RELIGHT", -1)
    screen = open_offscreen(scene([]).content, (64, 64), "en", "low")
    folder = fill(tmp_path / "décor", nodes=NODES)
    export(folder / "models/well", RED)
    export(folder / "models/wall", BLUE)
    project = opened(folder)
    world, target = WorldTransforms(project.map, project.model_cache), Framebuffer((64, 64))
    view = EditorScene(world, PRESETS["low"])

    def draw(spacing=None, ceiling=None):
        if project.model_cache.poll():
            world.reload_models()
        world.refresh()
        shot = ViewportShot(Camera.at(Vec(0, 2, 8), np.pi, -0.1, (64, 64)), Vec(), spacing, ceiling)
        view.show(shot, target, (0, 0), busy=False)
        while not view.is_settled:
            view.show(shot, target, (0, 0), busy=False)
        return target.pixels()[::-1].astype(int)

    yield project, view, draw
    screen.window.close()


def test_a_model_that_is_exported_again_frees_the_last_and_compiles_nothing(shown, monkeypatch):
    project, view, draw = shown

    def held_after(colour):
        export(project.paths.assets / "models/well", colour)
        assert np.allclose(draw()[28, [20, 44]], [colour, BLUE], atol=15)
        gc.collect()
        objects = [sum(map(is_one, range(1, 3000))) for is_one in (gl.glIsBuffer, gl.glIsTexture)]
        return objects, view._renderer._culler._builder.shapes._vertex_count

    first = held_after(GREEN)
    monkeypatch.setattr("fabrik.view.gpu.programs.Shader", None)
    assert held_after(RED) == held_after(GREEN) == first


def test_the_view_has_a_grid_and_a_time_of_day(shown):
    _, view, draw = shown
    plain, ruled = draw(), draw(1.0)
    assert ((plain != ruled).any(axis=2)[44:].mean() > 0.1, (plain[:30] == ruled[:30]).all()) == (True, True)
    view.hour = "night"
    assert draw()[0].mean() < plain[0].mean() / 2


def test_a_cut_takes_away_what_is_above_it_but_not_the_ground(shown):
    draw = shown[2]
    whole, cut, low = draw(), draw(ceiling=1.0), draw(ceiling=-1.0)
    assert [np.allclose(each[28, 20], RED, atol=15) for each in (whole, cut, draw())] == [True, False, True]
    assert np.allclose(cut[37, 20], RED, atol=15) and np.allclose(low[60], whole[60], atol=15)


def test_a_name_covers_no_pin_and_no_other_name():
    taken = [(91, 109, 50), (141, 159, 55)]
    assert room_beside(100, 50, 60, taken, wanted=False) == 28
    assert room_beside(150, 55, 60, taken, wanted=False) == 162
    assert room_beside(100, 50, 60, taken, wanted=False) is None
    assert room_beside(100, 50, 60, taken, wanted=True) == 112
