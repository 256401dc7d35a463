import pytest

from fabrik.game.dry_run import DryRun
from fabrik.game.mission_references import load_story_and_missions
from fabrik.problems import ContentError

ERRAND = """
    inputs: [unlock]
    states:
      locked: {on: {unlock: out}}
      out: {while: [say: no_such_line], entry: [notice: Off you go], on: {turn: back}}
      back: {after: {2: done}}
      done: {final: true}
"""


@pytest.fixture
def run(write):
    """Returns the dry run after some steps. Its `logged` has every machine's log, in order."""

    def run(story, *steps, **missions):
        for name, text in missions.items():
            write(text, f"missions/{name}.yaml")
        heard = []
        dry = DryRun(load_story_and_missions(write(story, "game.yaml").parent.parent), heard.append)
        for step in steps:
            dry.take(step)
        dry.logged = [each.event for each in heard if each.kind == "logged"]
        dry.active = {machine.name: ", ".join(machine.active) for machine in dry.machines}
        return dry

    return run


def test_a_mission_is_unlocked_and_its_end_is_a_step_of_its_own(run):
    story = "states: {a: {while: [mission: m], on: {mission.done: b}}, b: }"
    assert run(story, m=ERRAND).active == {"game": "a", "m": "out"}
    assert run(story, "m:turn", "+5", m=ERRAND).active == {"game": "a", "m": "done"}
    assert run(story, "m:turn", "+5", "mission.done.m", m=ERRAND).active == {"game": "b", "m": "done"}


def test_a_mission_that_is_left_is_rolled_back(run):
    story = "states: {a: {while: [mission: m], on: {leave: b}}, b: }"
    assert run(story, "m:turn", "leave", m=ERRAND).active["m"] == "locked"


def test_a_job_that_is_left_hears_nothing_and_its_timers_start_again(run):
    story = "states: {a: {while: [job: j], on: {leave: b}}, b: {on: {return: a}}}"
    assert run(story, "leave", "j:turn", "return", j=ERRAND).active["j"] == "out"
    away = "j:turn", "+1.5", "leave", "+9", "return"
    assert run(story, *away, "+1.9", j=ERRAND).active["j"] == "back"
    assert run(story, *away, "+2", j=ERRAND).active["j"] == "done"


def test_a_job_that_is_handed_to_the_next_state_keeps_its_timers(run):
    story = "states: {a: {while: [job: j], after: {1: b}}, b: {while: [job: j]}}"
    assert run(story, "j:turn", "+2", j=ERRAND).active == {"game": "b", "j": "done"}


def test_a_step_that_names_no_machine_is_an_event_to_the_story(run):
    story = "states: {a: {on: {'door:open': b}}, b: {on: {go: c}}, c: }"
    assert run(story, "door:open", "game:go").active["game"] == "c"


def test_an_outcome_goes_to_the_region_that_runs_its_activity(run):
    story = """
        parallel: true
        states:
          left: {states: {a: {while: [mission: m], on: {mission.done: b}}, b: }}
          right: {states: {a: {while: [mission: n], on: {mission.done: b}}, b: }}
    """
    assert run(story, "mission.done.n", m=ERRAND, n=ERRAND).active["game"] == "left.a, right.b"


def test_timers_ring_by_their_times_and_then_the_story_first(run):
    story = "while: [job: b, job: a]\nstates: {s: {after: {2: {do: [log: story]}}}}"
    job = """
        entry: [send: {event: e, after: WHEN}]
        states: {s: {after: {2: {do: [log: NAME]}}, on: {e: {do: [log: NAME sent]}}}}
    """
    a, b = (job.replace("NAME", name).replace("WHEN", when) for name, when in ("a3", "b1"))
    assert run(story, "+9", a=a, b=b).logged == ["b sent", "story", "a", "b", "a sent"]


def test_a_timer_that_another_machine_starts_counts_from_that_moment(run):
    story = """
        facts: {rung: false}
        while: [job: bell]
        states: {a: {always: {to: b, if: rung}}, b: {after: {0.2: c}}, c: }
    """
    bell = "states: {s: {after: {0.1: {do: [set: {rung: true}]}}}}"
    assert run(story, "+0.299999", bell=bell).active["game"] == "b"
    done = run(story, "+0.3", bell=bell)
    assert (done.active["game"], done.facts.values) == ("c", {"rung": True})


def test_timers_of_no_length_that_wake_each_other_are_an_endless_loop(run):
    story = """
        facts: {mine: true}
        while: [job: j]
        states: {a: {always: {to: b, if: mine}}, b: {after: {0: {to: a, do: [set: {mine: false}]}}}}
    """
    job = "states: {a: {always: {to: b, if: {not: mine}}}, b: {after: {0: {to: a, do: [set: {mine: true}]}}}}"
    with pytest.raises(ContentError, match="endless-loop"):
        run(story, "+1", j=job)
