"""Each kind of text file gives the same value however it was saved, or a message that names the cause."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabrik.authoring.inspection import inspect
from fabrik.problems import ContentError
from fabrik.text_encoding import text_of, written_like
from tests.formats.oversize import written
from tests.formats.saving import SAVERS
from tests.gltf import Gltf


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
    "a picture": (lambda _: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
    "zeros left by a crash": (lambda text: text.encode() + bytes(2), "cut short"),
    "half a letter": (lambda text: text.encode("utf-16")[:-1], "cut short"),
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


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "Żarówka się spaliła, więc przynieś nową."),
        ("cp1250", "Řetěz je přetržený, potřebuješ nářadí."),
        ("cp1251", "Цепь порвалась, принеси новую."),
        ("cp1252", "La chaîne est cassée, apportez-en une neuve à l’atelier."),
        ("cp1253", "Η αλυσίδα έσπασε, φέρε μια καινούργια."),
        ("cp1254", "Zincir kırıldı, şimdi değiştirmeliyiz."),
        ("cp1255", "השרשרת נקרעה, תביא חדשה."),
        ("cp1256", "السلسلة مكسورة، أحضر واحدة جديدة."),
        ("gbk", "链条断了，请拿一条新的来。"),
        ("cp932", "チェーンが切れました。"),
        ("cp949", "체인이 끊어졌어요. 새것을 가져오세요."),
        ("utf-16-le", "Là."),
        ("utf-8", "é"),
        ("utf-8", "🔧"),
        ("utf-8", "C++ +AGE- ~{ab~}"),
    ],
)
def test_text_in_its_countrys_encoding_is_read_and_is_written_as_utf_8(read, encoding, words):
    text = f"1\n00:00:00,000 --> 00:00:01,000\n{words}\n"
    data = text.replace("\n", "\r\n").encode(encoding)
    assert read("a.srt", data)["cues"][0]["text"] == words
    assert written_like(text, data) == text.replace("\n", "\r\n").encode()


def test_an_accent_far_into_a_file_counts(read):
    assert read("map.json", "[" + " " * 300_000 + '{"name": "é"}]')["placements"][0]["name"] == "é"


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


def test_a_mark_that_was_pasted_with_a_name_is_dropped(read):
    assert read("map.json", '[{"name": "\u200etree\u200b"}]')["placements"][0]["name"] == "tree"


def test_an_escaped_accent_is_the_typed_one(read):
    assert read("map.json", '[{"name": "e\\u0301olienne"}]')["placements"][0]["name"] == "éolienne"
    assert read("a.yaml", 'states: {a: {on: {go: "e\\u0301"}}, é: }')["states"] == ["a", "é"]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("map.json", '[\n// a tree\n{"name": "a"}]', "no comments"),
        ("map.json", "[\n{“name”: “a”}]", "straight double quotes"),
        ("map.json", '[\n{"name":\xa0"a"}]', "no-break"),
        ("map.json", '[\n\u3000{"name": "a"}]', "full-width space"),
        ("map.json", '[\n{"name": "a", "scale": 1,5}]', r"Write 1\.5"),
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


@settings(max_examples=150)
@given(*[st.text("aé\u0301\r\nœ中", max_size=12)] * 2, st.sampled_from(["utf-8", "utf-16", "cp1252"]))
def test_any_text_reads_back_whatever_it_was_written_over(earlier, text, encoding):
    text = text_of(text.encode(), Path())
    assert text_of(written_like(text, earlier.encode(encoding, "replace")), Path()) == text
