"""The SCION test suite (jbeard4/scxml-test-framework, Apache-2.0), converted to the machine language."""

import json

import pytest

from fabrik.charts import load_chart
from fabrik.charts.trace import trace
from tests.places import OUTSIDE_DATA, needs_outside_data

FOLDER = OUTSIDE_DATA / "statecharts"
CASES = json.loads((FOLDER / "expected.json").read_text()) if FOLDER.is_dir() else {"none": {}}


@needs_outside_data
@pytest.mark.parametrize("name", CASES)
def test_case_passes(name):
    traced = trace(load_chart(FOLDER / name), CASES[name]["steps"])
    for step, expected in zip(traced, CASES[name]["active"], strict=True):
        assert expected is None or sorted(step.active) == sorted(expected)
