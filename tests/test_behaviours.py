"""docs/behaviours.md names only what exists."""

import re

from attrs import fields_dict

from fabrik.game.verb_registry import vocabulary
from tests.places import PROJECT

PAGE = (PROJECT / "docs/behaviours.md").read_text("utf-8")


def named(pattern):
    found = set(re.findall(pattern, PAGE))
    assert found
    return found


def test_each_test_exists():
    sources = "".join(file.read_text("utf-8") for file in (PROJECT / "tests").rglob("test_*.py"))
    assert named(r"`(test_\w+)`") - set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE)) == set()


def test_each_file_exists():
    paths = named(r"`((?:assets|fabrik|machines)/[^`]+)`")
    assert [path for path in paths if not (PROJECT / path).exists()] == []


def test_each_verb_exists_and_takes_its_arguments():
    verbs, calls = vocabulary().verbs, named(r"`(\w+): ([^`]+)`")
    assert (named(r"[Vv]erb `(\w+)`") | {verb for verb, _ in calls}) - verbs.keys() == set()
    for verb, arguments in calls:
        assert set(re.findall(r"(\w+):", arguments)) <= fields_dict(verbs[verb].cls).keys(), verb


def test_each_parameter_and_state_is_the_repairs():
    template = (PROJECT / "machines/repair.yaml").read_text("utf-8")
    parameters, states = (
        set(re.findall(r"^ +(\w+):", part, re.MULTILINE)) for part in template.split("\nstates:\n")
    )
    assert named(r"`\$(\w+)`") - parameters == {"name"}  # the introduction's
    assert named(r"[Ss]tate `(\w+)`") - states == set()
