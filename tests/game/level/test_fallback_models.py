import shutil

from tests.playing import Playing


def test_labelled_boxes_stand_in_for_models_that_fail_to_load(copy):
    models = copy.folder / "assets/models"
    for name in ("ebike", "cable_16a"):
        shutil.rmtree(models / name)
    (models / "pylon/model.gltf").write_bytes((models / "pylon/model.gltf").read_bytes()[:5000])
    copy.write("assets/models/case/model.glb", "not a model")
    warnings = []
    game = Playing(copy.load(warnings.append))
    assert {label.text for label in game.sight.labels} == {"ebike", "pylon"}
    game.play_until("pylon:done")
    assert sorted(w.file.parent.name for w in warnings) == ["cable_16a", "case", "ebike", "pylon"]
