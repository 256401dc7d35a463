import json

import pytest

LAMP = """
vars: {lit: false}
states:
  off: {on: {push: on}}
  on: {entry: [log: é, set: {lit: true}], after: {2: off}}
"""


def test_json_has_the_start_and_each_step(command, write):
    assert json.loads(command("trace", write(LAMP), "push", "--json", "+2").stdout) == {
        "steps": [
            {"step": None, "active": ["off"], "vars": {"lit": False}, "log": []},
            {"step": "push", "active": ["on"], "vars": {"lit": True}, "log": ["é"]},
            {"step": "+2", "active": ["off"], "vars": {"lit": True}, "log": []},
        ]
    }


def test_a_mission_runs_alone_and_its_verbs_do_nothing(command, small):
    done = command(
        "trace",
        small.folder / "machines/missions/pylon.yaml",
        "unlock",
        "object.inspected",
        "hands.held",
        "+6",
    )
    assert done.stdout.splitlines()[-1].split() == ["+6", "focused.scanning.sweeping"]


def test_it_imports_nothing_heavy(fabrik, small):
    done = fabrik("trace", small.folder / "machines/game.yaml", PYTHONPROFILEIMPORTTIME="1")
    assert "transitions" in done.stderr
    assert not [name for name in ("numpy", "pymunk", "pyglet", "pygltflib") if name in done.stderr]


def test_a_problem_goes_to_standard_error_with_status_1(command, write):
    done = command("trace", write("states:\n  a: {while: [sya: hello]}"), "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert "machine.yaml:2: error[unknown-verb]: there is no verb 'sya'. Did you mean 'say'?" in done.stderr
    assert command("trace", "nowhere.yaml").returncode == 1


@pytest.mark.parametrize("words", [["+soon"], ["+-1"], ["+nan"], ["two events"], ["--jsno"]])
def test_wrong_usage_has_status_2(command, write, words):
    assert command("trace", write(LAMP), *words).returncode == 2
