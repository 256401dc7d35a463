import json

import pytest

from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from tests.places import OUTSIDE_DATA, needs_outside_data

GAMES = OUTSIDE_DATA / "games"
EXPECTED = json.loads((GAMES / "expected.json").read_text()) if GAMES.is_dir() else {"none": {}}


@needs_outside_data
@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_game_gets_its_verdict_and_each_sound_one_is_finished(command, name):
    report = json.loads(command("check", GAMES / name, "--json").stdout)
    assert report["ok"] == EXPECTED[name]["ok"], EXPECTED[name]["why"]
    for error in (each for each in report["problems"] if each["severity"] == "error"):
        assert command("trace", error["machine_file"], *error["trace"]).returncode == 0
    if report["ok"]:
        game = GameManager(load_content(GAMES / name))
        assert Run(game).until(lambda: game.finished)
        assert all(game.machines[each].finished for each in EXPECTED[name].get("complete", ()))
