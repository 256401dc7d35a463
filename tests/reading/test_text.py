"""Each kind of text file gives the same value however it was saved, or a message that names the cause."""

import json

import pytest

from fabrik.game.inspection import inspect
from fabrik.problems import ContentError
from tests.gltf import Gltf
from tests.oversize import written
from tests.reading.saving import SAVERS


def spread(value):
    return json.dumps(value, indent=1, ensure_ascii=False) + "\n"


KEYFRAMES = [{"time": time, "position": [0, 1, 2], "target": [0, 0, 0]} for time in (0, 2)]
LINE = {"id": "cœur_brisé", "voice": "v", "audio": "a.ogg", "subtitleCueIndex": 1}
SAMPLES = {
    "a.yaml": "# L’été\nstates:\n  cœur_brisé:\n    on: {go: b}\n  b:\n",
    "a.srt": "1\n00:00:00,000 --> 00:00:01,000\ncœur_brisé\n\n2\n00:00:01,000 --> 00:00:02,000\nOui,\nlà.\n",
    "map.json": spread([{"name": "cœur_brisé"}]),
    "dialogues.json": spread({"voices": [{"id": "v"}], "dialogues": [LINE]}),
    "cinematics.json": spread({"cinematics": [{"id": "cœur_brisé", "cameraKeyframes": KEYFRAMES}]}),
    "fr.json": spread({"texts": {"cœur_brisé": "Un cœur brisé"}}),
    "a.b.interaction.json": spread({"body": "a", "steps": [{"name": "cœur_brisé", "clip": "a", "at": "b"}]}),
    "model.gltf": spread(Gltf().pane(name="cœur_brisé").pane(name="b").document),
}
REFUSED = {
    "Mac Roman": (lambda text: text.encode("mac_roman"), "Save the file as UTF-8"),
    "two encodings": (lambda text: text.encode() + "é\n".encode("cp1252"), "a mix of the two"),
    "UTF-16 unmarked": (lambda text: text.encode("utf-16-le"), "no byte-order mark"),
    "Git LFS": (lambda _: b"version https://git-lfs.github.com/spec/v1\r\nsize 9\r\n", "git lfs pull"),
    "git-annex": (lambda _: b"/annex/objects/SHA256E-s9--ab.json\n", "git annex get"),
    "a conflict": (lambda text: f"<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> b\n".encode(), "merge conflict"),
}


@pytest.fixture
def read(tmp_path):
    return lambda name, data: inspect(written(tmp_path, name, data))


@pytest.mark.parametrize("name", SAMPLES)
def test_every_editors_file_reads_as_the_clean_one(read, name):
    clean = read(name, SAMPLES[name])
    assert "cœur_brisé" in str(clean)
    assert {way: read(name, save(SAMPLES[name])) for way, save in SAVERS.items()} == dict.fromkeys(
        SAVERS, clean
    )
    stem, _, suffix = name.partition(".")
    assert read(f"{stem}.{suffix.upper()}", SAMPLES[name]) == clean


@pytest.mark.parametrize("name", SAMPLES)
def test_what_cannot_be_told_is_refused_with_its_cause(read, name):
    for save, words in REFUSED.values():
        with pytest.raises(ContentError, match=rf"{name}:\d+: .*{words}"):
            read(name, save(SAMPLES[name]))


@pytest.mark.parametrize("way", SAVERS)
def test_a_fault_keeps_its_line(read, way):
    with pytest.raises(ContentError, match=r"map\.json:3:"):
        read("map.json", SAVERS[way]('[\n{"name": "é"},\n{"name": 7}\n]\n'))


def test_files_that_were_joined_keep_their_marks(read):
    parts = [f"{n}\n00:00:00,000 --> 00:00:01,000\nOui\n\n".encode("utf-8-sig") for n in (4, 9)]
    assert [(cue["index"], cue["text"]) for cue in read("a.srt", b"".join(parts))["cues"]] == [
        (4, "Oui"),
        (9, "Oui"),
    ]


def test_a_name_is_never_a_number_or_a_boolean(read):
    names = ["on", "off", "yes", "No", "true", "null", "007", "1e3", "0x1F", "1_000", "2024-01-02"]
    lines = (f"  {name}: {{on: {{{name}: '{to}'}}}}\n" for name, to in zip(names, names[::-1], strict=True))
    assert read("a.yaml", "states:\n" + "".join(lines))["states"] == names


def test_an_escaped_accent_is_the_typed_one(read):
    assert read("map.json", '[{"name": "e\\u0301olienne"}]')["placements"][0]["name"] == "éolienne"
    assert read("a.yaml", 'states: {a: {on: {go: "e\\u0301"}}, é: }')["states"] == ["a", "é"]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("map.json", '[\n// a tree\n{"name": "a"}]', "no comments"),
        ("map.json", "[\n{“name”: “a”}]", "straight double quotes"),
        ("map.json", '[\n{"name":\xa0"a"}]', "no-break"),
        ("map.json", '[\n{"name": "models\\oak"}]', "backslash"),
        ("map.json", '[\n{"name": "a", "confines": True}]', "true, false and null"),
        ("map.json", '[\n{"name": "a"},\n]', "no comma after the last"),
        ("map.json", '[\n{"name": "a"}', "ends too soon"),
        ("map.json", "\n```json\n[]\n```", "Markdown fence"),
        ("map.json", '[\n{"name": "\\ud83d"}]', "both halves"),
        ("a.yaml", "states:\n\ta:\n", "tab"),
        ("a.yaml", "states:\n\xa0\xa0a:\n", "no-break"),
        ("a.yaml", "\n```yaml\nstates: {a: }\n```", "Markdown fence"),
    ],
)
def test_what_is_typed_or_pasted_wrongly_is_named_on_its_line(read, name, text, words):
    with pytest.raises(ContentError, match=f"{name}:2: .*{words}"):
        read(name, text)
