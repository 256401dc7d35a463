"""Maps and manifests: what may be left out, and what is reported with its place."""

import json

import pytest

from fabrik.authoring.inspection import inspect
from fabrik.game.content import load_content
from fabrik.problems import ContentError
from tests.formats.oversize import written
from tests.places import OUTSIDE_DATA, needs_outside_data

MAP = '[{"name": "a", "id": "one"},\n%s]'
LINES = '{"voices": [{"id": "v"}], "dialogues": [{"id": "one", "voice": "v", "audio": "a.ogg"},\n%s]}'
FLIGHTS = '{"cinematics": [{"id": "one", "cameraKeyframes": KEYS},\n%s]}'
KEYS = json.dumps([{"time": time, "position": [0, 1, 2], "target": [0, 0, 0]} for time in (0, 2)])


@pytest.fixture
def read(tmp_path):
    return lambda text: inspect(written(tmp_path, "a.json", text.replace("KEYS", KEYS)))


def test_optional_fields_may_be_left_out_and_other_tools_keys_stay(read):
    nodes = '{"name": "b", "scale": null, "children": null, "uuid": 1, "userData": {"postion": 2}, "id": 7}'
    usual = {"position": (0, 0, 0), "rotation": (0, 0, 0), "scale": (1, 1, 1)}
    assert read(MAP % nodes)["placements"] == [{"name": name} | usual for name in "ab"]
    line = '{"id": "b", "voice": "v", "audio": "b.ogg", "subtitleCueIndex": 2.0}'
    assert [each["cues"] for each in read(LINES % line)["dialogues"]] == [[], [2]]


@pytest.mark.parametrize(
    ("outer", "inner", "words"),
    [
        *(
            (MAP, f'{{"name": "b", "position": [0, {number}, 0]}}', "'position' .* finite")
            for number in ("NaN", "-Infinity", "1e999")
        ),
        (MAP, '{"name": "b", "scale": ["1", "1", "1"]}', "with no quotes"),
        (MAP, '{"name": "b", "scale": [true, 1, 1]}', "three numbers"),
        (MAP, '{"name": "b", "id": "one"}', "'one' is already used on line 1"),
        (MAP, '{"name": "b", "name": "c"}', "'name' is written twice"),
        (MAP, '{"name": "b", "postion": [1, 2, 3]}', "Did you mean 'position'"),
        (MAP, '{"name": "b", "Children": []}', "Did you mean 'children'"),
        (MAP, '{"name": "b", "role": "Group"}', 'Write "group"'),
        (MAP, '{"name": "b", "role": "\\uff53ite."}', 'Write "site"'),
        (MAP, '{"name": "b", "role": "road", "points": [[1, 2]]}', "three numbers"),
        (LINES, '{"id": "one", "voice": "v", "audio": "a.ogg"}', "'one' is used twice"),
        (LINES, '{"id": "b", "voice": "v", "audio": "a.ogg", "timecode": NaN}', "'timecode' .* finite"),
        (LINES, '{"id": "b", "voice": "v", "audio": "a.ogg", "subtitleCueIndices": [null]}', "whole number"),
        (LINES, '{"id": "b", "voice": "v", "audio": "a.ogg", "subtitleCueIndx": 1}', "'subtitleCueIndex'"),
        (FLIGHTS, '{"id": "one", "cameraKeyframes": KEYS}', "'one' is used twice"),
        (FLIGHTS, '{"id": "b", "cameraKeyframes": KEYS, "timecode": Infinity}', "'timecode' .* finite"),
        (FLIGHTS, '{"id": "b", "cameraKeyframes": KEYS, "dialogCues": []}', "'dialogueCues'"),
    ],
)
def test_a_fault_is_reported_on_its_line(read, outer, inner, words):
    with pytest.raises(ContentError, match=f"a.json:2: error.*{words}"):
        read(outer % inner)


def test_the_game_starts_in_spite_of_a_doubt_and_check_fails_on_it(copy, command):
    copy.edit("assets/map.json", '"rotation"', '"rotaton"')
    warnings, line = [], copy.line_of("assets/map.json", "rotaton")
    load_content(copy.folder, warnings.append)
    assert [(each.line, each.severity) for each in warnings] == [(line, "warning")]
    done = command("check", copy.folder)
    assert done.returncode == 1
    assert f"map.json:{line}: error[unknown-key]" in done.stdout + done.stderr


@needs_outside_data
def test_every_file_of_the_original_game_reads():
    files = sorted(
        file for file in (OUTSIDE_DATA / "la-fabrik").rglob("*") if file.suffix in (".json", ".srt")
    )
    read = {file: inspect(file) for file in files}
    for file, facts in read.items():
        if facts["kind"] == "subtitles":
            assert len(facts["cues"]) == file.read_text("utf-8").count("-->") > 0
    assert {facts["kind"] for facts in read.values()} == {"map", "dialogues", "subtitles", "cinematics"}
