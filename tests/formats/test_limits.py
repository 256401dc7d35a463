"""How quickly, and in how much memory, is measured by `tests.benchmarks.limits`."""

import pytest

from fabrik.authoring.inspection import inspect
from fabrik.problems import ContentError
from tests.formats.oversize import PAST


@pytest.mark.parametrize("name", PAST)
def test_a_file_past_a_limit_is_refused_as_too_large(tmp_path, name):
    with pytest.raises(ContentError) as refused:
        inspect(PAST[name](tmp_path))
    assert [problem.code for problem in refused.value.problems] == ["too-large"]


@pytest.mark.parametrize(
    ("text", "words"),
    [("states: &a {b: {states: *a}}", "no finished &a"), ("states: {a: {use: m}}", "itself")],
)
def test_a_cycle_is_refused(tmp_path, text, words):
    (tmp_path / "m.yaml").write_text(text)
    with pytest.raises(ContentError, match=f"m.yaml:1: .*{words}"):
        inspect(tmp_path / "m.yaml")
