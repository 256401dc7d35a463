import json

import pytest

from fabrik.authoring.inspection import inspect
from fabrik.problems import ContentError
from tests.places import OUTSIDE_DATA, PROJECT, needs_outside_data

ORDINARY = OUTSIDE_DATA / "ordinary-files"
CASES = json.loads((ORDINARY / "expected.json").read_bytes()) if ORDINARY.is_dir() else {"none": {}}
MORE = OUTSIDE_DATA / "more-files"
MORE_CASES = json.loads((MORE / "expected.json").read_bytes()) if MORE.is_dir() else {"none": {}}


@pytest.mark.parametrize(
    ("file", "kind", "key", "first"),
    [
        ("machines/missions/ebike.yaml", "machine", "states", "locked"),
        ("machines/repair.yaml", "machine", "states", "locked"),
        ("assets/models/case/model.gltf", "model", "placeholders", "placeholder_1"),
        ("assets/sounds/dialogue/dialogues.json", "dialogues", "voices", "narrator"),
    ],
)
def test_the_command_prints_what_the_game_reads(command, small, file, kind, key, first):
    facts = json.loads(command("inspect", small.folder / file).stdout)
    assert (facts["kind"], facts[key][0]) == (kind, first)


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


def holds(found, expected):
    """Whether all that is expected is found. An object may have more keys."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == pytest.approx(expected, abs=1e-4)


@needs_outside_data
@pytest.mark.parametrize("name", MORE_CASES)
def test_files_that_other_tools_have_misread(name):
    """One that has a right reading must be read, even if a refusal is listed too."""
    expected = dict(MORE_CASES[name])
    words = expected.pop("error", None)
    if expected:
        assert holds(inspect(MORE / name), expected)
    else:
        with pytest.raises(ContentError) as refused:
            inspect(MORE / name)
        assert all(word in str(refused.value).lower() for word in words)


def test_every_file_of_a_game_has_a_kind(small):
    stored = (PROJECT / "tests/fixtures" / name for name in ("save-v1.json", "recording-v1.replay"))
    kinds = {inspect(file)["kind"] for file in (*small.folder.glob("assets/**/*.*"), *stored)}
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
