import json

import pytest

from tests.places import PROJECT


def test_a_run_that_is_saved_and_loaded_ends_as_one_that_was_not_whatever_the_hash_seed(fabrik, whole_run):
    words = "simulate", "--json"  # this process has a random hash seed
    first = json.loads(fabrik(*words, "--stop-at", "100", "--save", "a/save.json", PYTHONHASHSEED="1").stdout)
    assert (first["finished"], first["ticks"]) == (False, 6000)
    change = next(each for each in first["transitions"] if each["machine"] == "ebike")
    assert (change["event"], change["active"]) == ("unlock", ["waiting"])
    done = fabrik(*words, "--load", "a/save.json", PYTHONHASHSEED="2")
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr, report["finished"]) == (0, "", True)
    assert (report["digest"], report["ticks"]) == (whole_run[0].digest(), whole_run[0].world.tick)
    assert report["active"]["game"] == ["roaming"]


def test_at_a_state_that_autoplay_never_comes_to_is_an_error(fabrik, scene):
    folder = scene([], "states: {a: {after: {1: b}}, b: {final: true}, c: }").content.folder
    done = fabrik("simulate", "--at", "game:c", "--content", folder)
    assert (done.returncode, done.stdout) == (1, "")
    assert "never came to game:c" in done.stderr


def test_at_plays_up_to_a_state(fabrik):
    done = fabrik("simulate", "--at", "ebike:diagnosing", "--stop-at", "0", "--json")
    assert json.loads(done.stdout)["active"]["ebike"] == ["focused.scanning.diagnosing"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--at", "pylon:reparing"], "Did you mean 'repairing'?"),
        (["--content", "nowhere"], "not a content folder"),
        (["--load", PROJECT / "assets/map.json"], "not a saved game"),
    ],
)
def test_what_cannot_be_done_gets_a_sentence_and_status_1(fabrik, words, said):
    done = fabrik("simulate", *words)
    assert (done.returncode, done.stdout) == (1, "")
    assert said in done.stderr


def test_inside_a_content_folder_a_dead_end_is_an_unfinished_run(fabrik, copy):
    copy.edit("machines/repair.yaml", "    on: {object.inspected: inspected}\n", "")
    (copy.folder / "machines/game.yaml").write_text("states: {ebike: {while: [mission: ebike]}}")
    copy.edit("machines/repair.yaml", "      - prompt: {at: $object,", "      # ")
    done = fabrik("simulate", "--json", cwd=copy.folder / "machines")
    assert (done.returncode, json.loads(done.stdout)["finished"]) == (1, False)
    assert "stuck in game:ebike, ebike:waiting" in done.stderr


@pytest.mark.parametrize("command", ["simulate", "play"])
def test_broken_machines_stop_the_start_with_all_their_problems(fabrik, copy, command):
    copy.edit("machines/game.yaml", "mission.done: outro", "mission.done: outor")
    copy.edit("machines/interactions/part.yaml", "stiffness", "stifness")
    done = fabrik(command, "--content", copy.folder)
    assert done.returncode == 1
    assert f"game.yaml:{copy.line_of('machines/game.yaml', 'outor')}: error[unknown-target]" in done.stderr
    assert "Did you mean 'stiffness'?" in done.stderr


def test_a_state_with_no_machine_is_offered_those_that_have_it(fabrik):
    assert "such as ebike:waiting or " in fabrik("simulate", "--at", "waiting").stderr
