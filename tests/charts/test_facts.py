import pytest

from fabrik.charts import load_chart
from fabrik.charts.facts import Facts
from fabrik.charts.machine import Machine
from fabrik.problems import ContentError


@pytest.fixture
def together(write):
    """Starts a story and other machines on the same facts. Returns the story, and all that they log."""

    def together(*texts):
        charts = [
            load_chart(write(text, f"m{at}.yaml" if at else "game.yaml")) for at, text in enumerate(texts)
        ]
        facts, logged = Facts(dict(charts[0].facts), lambda: machines), []

        def listen(step):
            logged.extend([step.event] * (step.kind == "logged"))

        machines = [Machine(chart, None, listener=listen, facts=facts) for chart in charts]
        for machine in machines:
            machine.start()
        return machines[0], logged

    return together


def waiting(guard, name, more=""):
    return f"states: {{a: {{always: {{to: b, if: {guard}, do: [log: {name}, {more}]}}}}, b: }}"


def test_the_machine_that_sets_a_fact_settles_first_and_then_each_has_its_turn(together):
    story = "facts: {x: false}\non: {go: {do: [set: {x: true}, raise: next]}, next: {do: [log: story]}}"
    story, logged = together(story, waiting("x", "first"), waiting("x", "second"))
    story.send("go")
    assert logged == ["story", "first", "second"]


def test_an_earlier_machine_sees_a_later_ones_change_on_the_next_round(together):
    story = "facts: {x: false, y: false}\non: {go: {do: [set: {x: true}]}}"
    others = waiting("y", "first"), waiting("x", "second", "set: {y: true}"), waiting("y", "third")
    story, logged = together(story, *others)
    story.send("go")
    assert logged == ["second", "third", "first"]


def test_a_value_that_lasts_only_within_one_machines_step_is_seen_by_no_other(together):
    story = """
        facts: {x: false}
        states:
          a: {on: {go: {to: b, do: [set: {x: true}]}}}
          b: {always: {to: a, do: [set: {x: false}]}}
    """
    story, logged = together(story, waiting("x", "seen"))
    story.send("go")
    assert (logged, story.facts.values) == ([], {"x": False})


def test_machines_count_on_one_counter_which_stops_at_its_end(together):
    adding = "entry: [add: {n: 2}]"
    story, _ = together("facts: {n: {max: 5}}\n" + waiting("{at_least: {n: 5}}", "full"), *[adding] * 3)
    assert (story.active, story.facts.values) == (("b",), {"n": 5})


def test_machines_that_undo_each_others_facts_are_an_endless_loop(together):
    story = "facts: {x: false}\nstates: {a: {on: {go: b}}, b: {always: {if: {not: x}, do: [set: {x: true}]}}}"
    story, _ = together(story, "always: {if: x, do: [set: {x: false}]}")
    with pytest.raises(ContentError, match=r"\.yaml:\d: error\[endless-loop\]"):
        story.send("go")


def test_a_timer_of_no_length_that_changes_a_fact_for_ever_is_an_endless_loop(together):
    story, _ = together("""
        facts: {x: false}
        states:
          a: {entry: [set: {x: false}], after: {0: b}}
          b: {entry: [set: {x: true}], after: {0: a}}
    """)
    with pytest.raises(ContentError, match="endless-loop"):
        story.advance(1)


def test_many_changes_with_time_between_them_are_no_loop(together):
    story = """
        facts: {x: false}
        states:
          a: {entry: [set: {x: false}], after: {1: b}}
          b: {entry: [set: {x: true}], after: {1: a}}
    """
    follower = "states: {a: {always: {to: b, if: x, do: [log: lit]}}, b: {always: {to: a, if: {not: x}}}}"
    story, logged = together(story, follower)
    story.advance(2400)
    assert len(logged) == 1200


def test_a_var_may_not_take_a_facts_name(write, problems):
    write("facts: {x: false}", "game.yaml")
    (problem,) = problems("states: {a: }\nvars: {x: 1}")
    assert (problem.code, problem.line) == ("duplicate-key", 2)
    assert "Rename this var, or remove it to use the fact." in problem.message


def test_only_the_story_declares_facts(problems):
    (problem,) = problems("states: {a: {entry: [set: {x: true}]}}\nfacts: {x: false}")
    assert (problem.code, problem.line) == ("bad-value", 2)
    assert "Move them to game.yaml" in problem.message


def test_a_misspelt_fact_is_offered_its_name(write, problems):
    write("facts: {has_ladder: false}", "game.yaml")
    (problem,) = problems("always: {if: has_lader}")
    assert (problem.code, "Did you mean 'has_ladder'?" in problem.message) == ("unknown-var", True)


def test_a_machine_that_runs_alone_has_the_facts_of_the_story_beside_it(write, run):
    write("facts: {n: {start: 1, max: 2}}", "game.yaml")
    assert run("entry: [add: {n: 5}]").vars == {"n": 2}
