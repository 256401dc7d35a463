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


def test_a_machine_alone_imports_nothing_heavy(fabrik, write):
    file = write("states: {a: {while: [say: hello, mission: m]}}")
    done = fabrik("trace", file, PYTHONPROFILEIMPORTTIME="1")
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


STORY = """
facts: {mended: {start: 0, max: 2}}
states:
  day: {while: [job: radio], on: {dusk: night}, always: {to: end, if: mended}}
  night: {on: {dawn: day}}
  end: {final: true}
"""
RADIO = """
vars: {tries: {max: 3}}
inputs: [unlock]
states:
  locked: {on: {unlock: broken}}
  broken: {on: {kick: {do: [add: {tries: 1}, log: ouch]}, fix: done}}
  done: {final: true, entry: [add: {mended: 1}]}
"""
REGIONS = """
parallel: true
states:
  left: {states: {waiting: {while: [mission: a], on: {mission.done: done}}, done: }}
  right: {states: {waiting: {while: [mission: b, say: {wrong: 1}], on: {mission.done: done}}, done: }}
"""


@pytest.fixture
def story(write):
    write(RADIO, "missions/radio.yaml")
    write("states: {locked: }", "missions/unused.yaml")
    return write(STORY, "game.yaml")


def test_a_story_runs_with_its_jobs_and_its_facts(command, story):
    assert json.loads(command("trace", story, "radio:fix", "--json").stdout)["steps"][1] == {
        "step": "radio:fix",
        "active": ["end"],
        "vars": {"mended": 1},
        "log": [],
        "facts": {"mended": 1},
        "machines": {"radio": {"active": ["done"], "vars": {"tries": 0}, "log": [], "paused": True}},
    }


def test_a_job_is_printed_when_it_changes_and_at_the_end(command, story):
    assert command("trace", story.parent.parent, "+1", "radio:kick", "dusk", "+1").stdout.splitlines() == [
        "(start)     day  mended=0",
        "              radio: broken  tries=0",
        "+1          day  mended=0",
        "radio:kick  day  mended=0",
        "              radio: broken  tries=1",
        "                log: ouch",
        "dusk        night  mended=0",
        "              radio: broken (paused)  tries=1",
        "+1          night  mended=0",
        "              radio: broken (paused)  tries=1",
    ]


@pytest.mark.parametrize("radio", ["states: {a: {on: {go: nowhere}}}", "states: {a: {while: [job: radio]}}"])
def test_a_story_whose_missions_have_errors_runs_alone_and_says_so(command, story, write, radio):
    write(radio, "missions/radio.yaml")
    done = command("trace", story, "dusk")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "dusk     night  mended=0")
    assert "The story runs alone" in done.stderr
    whole = command("trace", story.parent.parent)
    assert whole.returncode == 1
    assert "radio.yaml:1: error" in whole.stderr


def test_an_outcome_goes_to_its_own_region_though_another_verb_has_a_wrong_argument(command, write):
    done = command("trace", write(REGIONS), "mission.done.b", "--json")
    assert json.loads(done.stdout)["steps"][-1]["active"] == ["left.waiting", "right.done"]
