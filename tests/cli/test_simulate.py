import json
from functools import partial

import pytest


@pytest.fixture
def simulate(command, small):
    return partial(command, "simulate", "--content", small.folder)


@pytest.mark.slow
def test_a_run_that_is_saved_and_loaded_ends_as_one_that_was_not_whatever_the_hash_seed(fabrik, small, at):
    words = "simulate", "--content", small.folder, "--json"  # this process has a random hash seed
    seconds, whole = round(at("pylon:fitting").world.seconds), small.whole_run[0]
    first = json.loads(
        fabrik(*words, "--stop-at", seconds, "--save", "a/save.json", PYTHONHASHSEED="1").stdout
    )
    assert (first["finished"], first["ticks"]) == (False, 60 * seconds)
    change = next(each for each in first["transitions"] if each["machine"] == "ebike")
    assert (change["event"], change["active"]) == ("unlock", ["waiting"])
    done = fabrik(*words, "--load", "a/save.json", PYTHONHASHSEED="2")
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr, report["finished"]) == (0, "", True)
    assert (report["digest"], report["ticks"]) == (whole.digest(), whole.world.tick)
    assert report["active"]["game"] == ["roaming"]


def test_at_a_state_that_autoplay_never_comes_to_is_an_error(command, scene):
    folder = scene([], "states: {a: {after: {1: b}}, b: {final: true}, c: }").content.folder
    done = command("simulate", "--at", "game:c", "--content", folder)
    assert (done.returncode, done.stdout) == (1, "")
    assert "never came to game:c" in done.stderr


def test_at_plays_up_to_a_state(simulate):
    done = simulate("--at", "ebike:diagnosing", "--stop-at", "0", "--json")
    assert json.loads(done.stdout)["active"]["ebike"] == ["focused.scanning.diagnosing"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--at pylon:reparing", "Did you mean 'repairing'?"),
        ("--at waiting", "such as ebike:waiting or "),
        ("--content nowhere", "not a content folder"),
        ("--load map.json", "not a saved game"),
    ],
)
def test_what_cannot_be_done_gets_a_sentence_and_status_1(simulate, tmp_path, words, said):
    (tmp_path / "map.json").write_text('{"name": "village", "children": []}')
    done = simulate(*words.split())
    assert (done.returncode, done.stdout) == (1, "")
    assert said in done.stderr


def test_inside_a_content_folder_a_dead_end_is_an_unfinished_run(command, copy, monkeypatch):
    monkeypatch.setattr("fabrik.game.autoplay.run.PATIENCE", 10)
    copy.edit("machines/repair.yaml", "    on: {object.inspected: inspected}\n", "")
    copy.edit("machines/repair.yaml", "      - prompt: {at: $object,", "      # ")
    copy.write("machines/game.yaml", "states: {ebike: {while: [mission: ebike]}}")
    done = command("simulate", "--json", cwd=copy.folder / "machines")
    assert (done.returncode, json.loads(done.stdout)["finished"]) == (1, False)
    assert "stuck in game:ebike, ebike:waiting" in done.stderr


@pytest.mark.parametrize("name", ["simulate", "play"])
def test_broken_machines_stop_the_start_with_all_their_problems(command, copy, name, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    copy.edit("machines/game.yaml", "mission.done: to_farm", "mission.done: to_fram")
    copy.edit("machines/repair.yaml", "distance", "distanse")
    done = command(name, "--content", copy.folder)
    assert done.returncode == 1
    assert f"game.yaml:{copy.line_of('machines/game.yaml', 'to_fram')}: error[unknown-target]" in done.stderr
    assert "Did you mean 'distance'?" in done.stderr
