import json

import pytest

from fabrik.game.inspection import inspect
from fabrik.problems import ContentError
from tests.places import OUTSIDE_DATA, PROJECT, needs_outside_data

ORDINARY = OUTSIDE_DATA / "ordinary-files"
CASES = json.loads((ORDINARY / "expected.json").read_bytes()) if ORDINARY.is_dir() else {"none": {}}


@pytest.mark.parametrize(
    ("file", "kind", "key", "first"),
    [
        ("machines/missions/ebike.yaml", "machine", "states", "locked"),
        ("machines/repair.yaml", "machine", "states", "locked"),
        ("assets/models/case/model.glb", "model", "placeholders", "placeholder_1"),
        ("assets/sounds/dialogue/dialogues.json", "dialogues", "voices", "narrator"),
    ],
)
def test_the_command_prints_what_the_game_reads(fabrik, file, kind, key, first):
    facts = json.loads(fabrik("inspect", PROJECT / file).stdout)
    assert (facts["kind"], facts[key][0]) == (kind, first)


def test_every_shipped_file_has_a_kind():
    files = [file for file in (PROJECT / "assets").rglob("*.*") if "recipes" not in file.parts]
    kinds = {
        inspect(file)["kind"]
        for file in (
            *files,
            PROJECT / "tests/fixtures/save-v1.json",
            PROJECT / "tests/fixtures/recording-v1.replay",
        )
    }
    assert kinds == {
        "map",
        "model",
        "interaction",
        "dialogues",
        "subtitles",
        "cinematics",
        "sound",
        "texts",
        "save",
        "recording",
    }


def test_a_cinematic_lasts_until_its_last_keyframe_and_its_times_must_rise(tmp_path):
    def written(*times):
        keyframes = [{"time": time, "position": [0, 1, 0], "target": [0, 0, 0]} for time in times]
        (tmp_path / "c.json").write_text(
            json.dumps({"cinematics": [{"id": "a", "cameraKeyframes": keyframes}]})
        )
        return tmp_path / "c.json"

    assert inspect(written(0, 4.5)) == {"kind": "cinematics", "cinematics": [{"id": "a", "seconds": 4.5}]}
    with pytest.raises(ContentError, match="a time after"):
        inspect(written(2, 1))


@needs_outside_data
@pytest.mark.parametrize("name", CASES)
def test_files_as_people_save_them(name):
    expected = dict(CASES[name])
    words = expected.pop("error", None)
    try:
        facts = json.loads(json.dumps(inspect(ORDINARY / name)))
    except ContentError as error:
        assert words and all(word in str(error).lower() for word in words)
    else:
        assert expected and expected.items() <= facts.items()
