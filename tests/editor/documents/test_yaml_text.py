from pathlib import Path

import pytest

from fabrik.charts.yaml.nodes import ProblemReport
from fabrik.charts.yaml.parser import read_document
from fabrik.editor.documents.yaml_source import Bare
from fabrik.editor.documents.yaml_text import rewritten
from fabrik.problems import ContentError

FILE = Path("edited.yaml")


@pytest.mark.parametrize(
    ("before", "data", "after"),
    [
        ("a: 'x'  # why\nb: \"y\"\n", {"a": "it's", "b": "z"}, "a: 'it''s'  # why\nb: \"z\"\n"),
        ("a: { b: 1 }  # why", {"a": {"b": "1", "c": Bare("2")}}, "a: { b: 1, c: 2 }  # why"),
        ("a: {b: 1, c: 2, d: 3}\n", {"a": {"c": "2"}}, "a: {c: 2}\n"),
        ("a: 'x'  # why\n", {"a": ["x", "y"]}, "a: ['x', y]  # why\n"),
        ("a:  # why\nb: 1\n", {"a": "x", "b": "1"}, "a: x  # why\nb: 1\n"),
        ("a: {b, c: }\n", {"a": {"b": "x", "c": "y"}}, "a: {b: x, c: y }\n"),
        ("old: 1  # why\nb: 2\n", {"new": "1", "b": "2"}, "new: 1  # why\nb: 2\n"),
        (
            "a:\n  # mine\n  b: 1  # of b\n# next\nc: 2\n",
            {"a": None, "c": "2"},
            "a:\n  # mine\n# next\nc: 2\n",
        ),
        ("a:\n- x  # one\n- z\n", {"a": ["w", "x", "y"]}, "a:\n- w\n- x  # one\n- y\n"),
        ("a:\n  - b: 1\n    c: 2\n", {"a": [{"c": "2", "d": "x"}]}, "a:\n  - c: 2\n    d: x\n"),
        (
            "a: [\n  x,  # one\n  y  # two\n]\n",
            {"a": ["y", "z", "w"]},
            "a: [\n  y,  # one\n  z,  # two\n  w\n]\n",
        ),
        ("a: [\n  x,  # one\n  y,  # two\n]\n", {"a": ["y"]}, "a: [\n  y,  # two\n]\n"),
        ("a: [x, b: 1]\n", {"a": ["x", {"b": Bare("1"), "c": "y"}]}, "a: [x, {b: 1, c: y}]\n"),
        ("a:  # why\n  b: x  # how\n", {"a": [{"b": "x"}, "c"]}, "a: [{b: x}, c]  # why\n  # how\n"),
        ("a: >\n  long\n  words\n\nb: 1\n", {"a": "short", "b": "1"}, "a: short\n\nb: 1\n"),
        ("a: &it [x]\nb: *it\n", {"a": ["y"], "b": ["y"]}, "a: &it [y]\nb: *it\n"),
        ("a: &it [x]\nb: *it\n", {"a": ["y"], "b": ["x"]}, "a: &it [y]\nb: [x]\n"),
        ("a: &it [x]\nb: *it\n", {"b": ["x"]}, "b: [x]\n"),
        ("a: {}  # why\n", {"a": {"b": {"c": "d"}}}, "a:  # why\n  b: {c: d}\n"),
        (
            "a:\n    b:\n        c: d\n\nz: 1\n",
            {"a": {"b": {"c": "d"}, "e": {"f": "g"}}, "h": {"i": {}}, "z": "1"},
            "a:\n    b:\n        c: d\n    e:\n        f: g\n\nh:\n    i: {}\n\nz: 1\n",
        ),
    ],
)
def test_only_what_has_changed_is_written_again(before, data, after):
    assert rewritten(FILE, before, data) == after


def test_the_game_reads_back_any_name_as_it_was_given():
    names = [
        "Cube.001",
        "front plate",
        "on",
        "98",
        "1,5",
        "null",
        "крышка",
        "蓋",
        "a: b",
        "#1",
        "*",
        "x ",
        "a\u2028b",
    ]
    text = rewritten(FILE, "a: [first]\n", {"a": ["first", *names]})
    assert text.startswith(
        'a: [first, Cube.001, front plate, "on", "98", "1,5", "null", крышка, 蓋, "a: b", '
    )
    read = read_document(FILE, report := ProblemReport(), text).get("a").items[1:]
    assert ([each.value for each in read], report.problems) == (names, [])


def test_what_cannot_be_changed_faithfully_is_refused():
    with pytest.raises(ContentError, match="Edit it as text"):
        rewritten(FILE, "? a\n: 1\n", {"a": "1", "b": "2"})
