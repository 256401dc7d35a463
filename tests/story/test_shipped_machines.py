import json
from itertools import combinations

import pytest

from fabrik.charts.drawing.dot import to_dot
from fabrik.charts.drawing.rendering import laid_out
from fabrik.charts.drawing.sheets import sheets_of
from fabrik.game.content_folder import machine_files
from fabrik.game.device.reader import is_device
from tests.charts.test_schema import is_valid
from tests.places import PROJECT


def test_the_shipped_game_is_proven(command):
    report = json.loads(command("check", "--json").stdout)
    assert (report["ok"], report["problems"]) == (True, [])
    assert {"game", "ebike", "pylon", "farm", "part"} < {machine["name"] for machine in report["machines"]}


def test_the_shipped_diagrams_are_current_and_the_index_shows_each(command):
    assert command("diagram", "--check", cwd=PROJECT).returncode == 0, "run `make generated`"
    index = (PROJECT / "diagrams/index.md").read_text("utf-8")
    assert all(f"({file.name})" in index for file in (PROJECT / "diagrams").glob("*.svg"))


def test_no_shipped_diagram_is_a_strip_or_has_words_over_words(shipped):
    content = shipped.content
    for chart in (*content.story_and_missions.values(), *content.interactions.values(), content.menus):
        for sheet in sheets_of(chart):
            graph, texts = laid_out(to_dot(sheet))
            width, height = map(float, graph["bb"].split(",")[2:])
            assert min(width, height) / max(width, height) > 0.35, sheet.name
            for (one, x0, y0), (other, x1, y1) in combinations(texts, 2):
                assert abs(y0 - y1) > 7 or x0 + one.width <= x1 + 1 or x1 + other.width <= x0 + 1, sheet.name


@pytest.mark.parametrize("file", machine_files(PROJECT / "machines"), ids=lambda file: file.name)
def test_each_shipped_machine_names_the_schema_and_fits_it(file):
    text = file.read_text("utf-8")
    named = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    schema = PROJECT / ("machines/devices/schema.json" if is_device(file) else "machines/schema.json")
    assert (file.parent / named).resolve() == schema
    assert is_valid(text, json.loads(schema.read_text("utf-8")))
