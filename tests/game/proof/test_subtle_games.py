"""Games on which a shortcut of the proof could go wrong. Brute force and autoplay confirm each verdict."""

import pytest

from fabrik.game.content import load_content
from tests.game.proof.comparison import FAULTS, compare
from tests.game.proof.random_games import write_game

END = "end: {final: true}"


@pytest.fixture
def faults(tmp_path):
    return lambda **charts: compare(load_content(write_game(tmp_path, charts))).intersection(FAULTS)


def asking(option, way="end"):
    return f"{{while: [ask: {{options: [{option}]}}], on: {{chose.{option}: {way}}}}}"


def test_timed_regions_that_are_always_cut_short_never_end(faults):
    story = """
        states:
          work:
            parallel: true
            after: {3: work}
            done: end
            states:
              left: {states: {slow: {after: {5: end}}, end: {final: true}}}
              right: {states: {slow: {after: {5: end}}, end: {final: true}}}
          end: {final: true}
    """
    assert faults(game=story) == {"soft-lock"}


def test_regions_that_take_too_long_once_begun_never_end(faults):
    story = f"""
        states:
          work:
            parallel: true
            after: {{3: work}}
            done: end
            states:
              left: {{states: {{idle: {asking("a", "slow")}, slow: {{after: {{5: end}}}}, {END}}}}}
              right: {{states: {{idle: {asking("b", "slow")}, slow: {{after: {{5: end}}}}, {END}}}}}
          {END}
    """
    assert faults(game=story) == {"soft-lock"}


@pytest.mark.parametrize(("first", "expected"), [("work", set()), ("guard", {"soft-lock"})])
def test_of_two_equal_timers_the_one_that_started_first_rings_first(faults, first, expected):
    regions = {"work": {"after": {2: "/end"}}, "guard": {"after": {2: "/both"}}}
    both = {"parallel": True, "states": {first: regions[first], **regions}}
    assert faults(game={"states": {"both": both, "end": {"final": True}}}) == expected


def test_titles_may_end_before_a_timer_of_their_length(faults):
    story = """
        states:
          wait: {after: {1: show}}
          show: {while: [titles: {texts: [Hello], seconds: 2}], on: {titles.ended: lost}, after: {2: end}}
          lost:
          end: {final: true}
    """
    assert faults(game=story) in ({"unproven"}, {"soft-lock"})


def test_a_fact_that_a_mission_sets_before_it_is_started_counts(faults):
    story = f"""
        facts: {{tried: false}}
        states:
          wait: {{after: {{1: both}}}}
          both:
            parallel: true
            done: end
            states:
              left: {{states: {{run: {{while: [mission: one], on: {{mission.done: end}}}}, {END}}}}}
              right: {{states: {{run: {{while: [mission: two], on: {{mission.done: end}}}}, {END}}}}}
          {END}
    """
    one = """
        states:
          idle:
            while: [ask: {options: [go]}]
            on: {chose.go: {to: end, do: [set: {tried: true}]}}
            always: {to: idle, if: tried}
          end: {final: true}
    """
    assert faults(game=story, one=one, two=f"states: {{idle: {asking('b')}, {END}}}") == {"endless-loop"}


def test_a_race_among_repeating_timers_is_proven_and_played(faults):
    story = """
        facts: {open: false}
        states:
          both:
            parallel: true
            after: {2: both}
            states:
              door:
                states:
                  up: {entry: [set: {open: true}], after: {2: down}}
                  down: {entry: [set: {open: false}], after: {1: up}}
              work:
                states:
                  one: {while: [ask: {options: {a: {if: open}}}], on: {chose.a: two}}
                  two: {while: [ask: {options: {b: {if: open}}}], on: {chose.b: /end}}
          end: {final: true}
    """
    assert faults(game=story) == set()


def test_titles_that_go_on_after_a_pause_are_not_called_a_soft_lock(faults):
    story = f"""
        states:
          work: {{while: [job: show], on: {{job.done: end}}, after: {{3: rest}}}}
          rest: {asking("back", "work")}
          {END}
    """
    show = f"states: {{on_air: {{while: [titles: {{texts: [Hi], seconds: 4}}], on: {{titles: end}}}}, {END}}}"
    assert faults(game=story, show=show) <= {"unproven"}


def test_a_delayed_event_comes_early_in_a_job_that_was_paused(faults):
    story = """
        states:
          first: {while: [job: fuse], after: {2: rest}}
          rest: {after: {1: second}}
          second: {while: [job: fuse], on: {job.done: end}}
          end: {final: true}
    """
    fuse = """
        states:
          lit: {entry: [send: {event: bang, after: 4}], after: {3: end}, on: {bang: burnt}}
          burnt:
          end: {final: true}
    """
    assert faults(game=story, fuse=fuse) == {"soft-lock"}


def test_a_question_that_another_always_hides_is_a_soft_lock(faults):
    story = f"""
        states:
          work:
            while: [ask: {{options: [rest]}}]
            on: {{chose.rest: work}}
            states: {{inner: {asking("finish", "/end")}}}
          {END}
    """
    assert faults(game=story) == {"soft-lock"}


def test_autoplay_clears_a_question_in_the_way_with_an_answer_that_leads_on(faults):
    story = f"""
        states:
          work:
            while: [ask: {{options: [again, stay]}}]
            on: {{chose.again: work}}
            states: {{inner: {asking("finish", "/end")}}}
          {END}
    """
    assert faults(game=story) == set()


def test_jobs_that_differ_only_in_length_are_told_apart_in_a_race(faults):
    story = """
        facts: {done: {start: 0, max: 2}}
        states:
          any_time: {while: [job: long, job: short], always: {to: hurry, if: done}}
          hurry: {while: [job: long, job: short], always: {to: end, if: {is: {done: 2}}}, after: {2: rest}}
          rest: {after: {1: hurry}}
          end: {final: true}
    """
    end = "end: {final: true, entry: [add: {done: 1}]}"
    jobs = {
        name: f"states: {{locked: {{on: {{unlock: idle}}}}, idle: {asking('go', 'slow')},"
        f" slow: {{after: {{{seconds}: end}}}}, {end}}}"
        for name, seconds in (("long", 3), ("short", 1))
    }
    assert faults(game=story, **jobs) == {"soft-lock"}


def test_delayed_events_that_pile_up_come_in_their_order(faults):
    story = """
        facts: {heard: {start: 0, max: 3}}
        never: [all: [in: three, heard], all: [in: four, at_least: {heard: 2}]]
        on: {echo: {do: [add: {heard: 1}]}}
        states:
          one: {entry: [send: {event: echo, after: 4}], after: {2: two}}
          two: {entry: [send: {event: echo, after: 4}], after: {1: three}}
          three: {entry: [send: {event: echo, after: 4}], after: {0.5: four}}
          four: {after: {2: five}}
          five: {always: {to: end, if: {is: {heard: 3}}}}
          end: {final: true}
    """
    assert faults(game=story) == set()


def test_a_trace_does_not_end_titles_that_its_wait_has_started_again(faults):
    story = """
        states:
          show: {while: [titles: {texts: [Hello], seconds: 2}], on: {titles.ended: lost}, after: {2: show}}
          lost:
          end: {final: true}
    """
    assert faults(game=story) == {"soft-lock"}
