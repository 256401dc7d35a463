"""What is set in the editor is what the game reads."""

import json
import shutil

import numpy as np
import pytest

from fabrik.content.assets import Assets
from fabrik.content.map import reader
from fabrik.editor.documents.checker import problems_of
from fabrik.editor.documents.gizmo_drag import GizmoDrag
from fabrik.editor.documents.map_edits import new_node
from fabrik.editor.documents.saving import save
from fabrik.editor.documents.world_transforms import WorldTransforms
from fabrik.game.geometry import Vec
from fabrik.problems import ContentError
from tests.editor.folders import bytes_in, opened
from tests.gltf import Gltf
from tests.places import PROJECT


def played(project):
    save(project)
    return Assets(project.paths.assets, lambda _: None)


def test_a_glb_is_preferred_to_a_gltf(folder):
    Gltf().floor(2, 1).write(folder / "models/well")
    assert len(opened(folder).model_cache.model("well").mesh.triangles) == 2
    shutil.copy(PROJECT / "assets/models/case/model.glb", folder / "models/well")
    model = opened(folder).model_cache.model("well")
    assert (model.stand_in, len(model.mesh.triangles) > 2) == (False, True)


def test_a_node_is_stretched(project):
    drag = GizmoDrag(WorldTransforms(project.map, project.model_cache), project.map.named("well"))
    drag.stretch(np.array([2, 1, 0.5]))
    drag.commit()
    assert played(project).map.named["well"][0].scale == (2, 1, 0.5)


def test_a_material_is_edited_and_given_back(folder):
    Gltf().pane({"name": "paint"}).write(folder / "models/well")
    project = opened(folder)
    before, wells = project.map.text, project.map.named("well")
    edits = {"colour": "#FF0000", "glow": "#0000FF", "opacity": 0.5}
    for key, value in edits.items():
        project.map.override_material(wells, "paint", key, value)
    assets = played(project)
    mesh = assets.model_of(assets.map.named["well"][0]).mesh
    (material,) = mesh.materials
    assert (mesh.colours[0].tolist(), material.glow, material.alpha) == ([1, 0, 0, 0.5], (0, 0, 1), "BLEND")
    for key in edits:
        project.map.override_material(wells, "paint", key, None)
    assert project.map.text == before


@pytest.mark.parametrize(
    ("materials", "remark"),
    [
        ({"pant": {"colour": "#F00"}}, "has no material 'pant'. Did you mean 'paint'?"),
        ({"paint": {"colour": "red"}}, 'Write a colour, such as "#E0A060"'),
        ({"paint": {"color": "#F00"}}, "Did you mean 'colour'?"),
        ({"paint": {"opacity": 50}}, "Write a number from 0 to 1"),
        ({"paint": "#F00"}, "Write an object"),
    ],
)
def test_a_material_that_is_passed_over_is_reported_at_its_line(folder, materials, remark):
    Gltf().pane({"name": "paint"}).write(folder / "models/well")
    (folder / "map.json").write_text(f'[{{"name": "well",\n"materials": {json.dumps(materials)}}}]')
    problems = problems_of(opened(folder).paths, {})
    assert [each.line for each in problems if remark in each.message] == [2]


def test_a_placed_model_that_cannot_be_read_is_warned_of(folder):
    (folder / "models/well").mkdir(parents=True)
    (folder / "models/well/model.glb").write_text("not a model")
    problems = problems_of(opened(folder).paths, {})
    assert [each.severity for each in problems if each.file.parent.name == "well"] == ["warning"]


def test_a_map_past_its_limit_is_not_saved(project, folder, monkeypatch):
    before = bytes_in(folder)
    monkeypatch.setattr(reader, "MAX_NODES", reader.read_map(project.map.file).nodes)
    project.map.add(new_node("rock", (0, 0, 0)))
    with pytest.raises(ContentError, match="too-large"):
        save(project)
    assert bytes_in(folder) == before


def test_a_lines_clip_cues_and_timecode_are_saved(project):
    project.dialogue.set("mute", "audio", "hello.wav")
    project.dialogue.set("mute", "timecode", 12.5)
    project.dialogue.set_cues("mute", [7])
    line = played(project).dialogues.lines["mute"]
    assert (line.audio.name, line.timecode, line.cues) == ("hello.wav", 12.5, (7,))


def test_a_cinematic_is_added_renamed_timed_and_deleted(project):
    cinematics = project.cinematics
    cinematics.set(cinematics.add(Vec(0, 5, 9), Vec()), "id", "dawn")
    cinematics.set("dawn", "timecode", 3.0)
    cinematics.delete("tour")
    assert {name: each.timecode for name, each in played(project).cinematics.items()} == {"dawn": 3}


def test_a_cue_is_added_changed_and_deleted(project):
    cinematics = project.cinematics
    cue = cinematics.add_cue("tour", 2.0, "mute")
    cinematics.set_cue("tour", cue, "time", 3.5)
    cinematics.set_cue("tour", cue, "dialogueId", "flour")
    cinematics.delete_cue("tour", 0)
    assert played(project).cinematics["tour"].cues == ((3.5, "flour"),)
