import pytest

from fabrik.charts import load_chart
from fabrik.charts.proof.search import Limit
from fabrik.charts.proof.verdict import prove
from fabrik.charts.trace import trace
from tests.charts.proof.brute_force import VERBS


@pytest.fixture
def found(write):
    def found(text, severity="error", **options):
        problems = prove(load_chart(write(text), VERBS), **options).problems
        return [problem for problem in problems if problem.severity == severity]

    return found


END = "\n  end: {final: true}"


@pytest.mark.parametrize(
    ("text", "steps", "words"),
    [
        (
            "inputs: [a, b]\nstates:\n  s: {on: {a: end, b: t}}\n  t:" + END,
            ["b"],
            "stuck in t. Nothing leads",
        ),
        (
            "inputs: [a]\nlosable: [l]\nstates:\n  s: {on: {a: t}}\n  t: {on: {l: end}}" + END,
            ["a"],
            "Only l leads",
        ),
        ("inputs: [a]\nlosable: [l]\nstates:\n  s: {on: {a: end, l: t}}\n  t:" + END, ["l"], "stuck in t"),
        (
            "inputs: [a]\nstates:\n  p: {while: [once], states: {s: {on: {a: t}}, t: {on: {x: end}}}}" + END,
            ["x"],
            "x can come in p.s, where nothing takes it",
        ),
        (
            "inputs: [a]\nstates:\n  s: {entry: [send: {event: e, after: 2}], on: {a: t}}\n"
            "  t: {on: {e: end}}" + END,
            ["+2"],
            "e can come in s",
        ),
        (
            "states:\n  p: {after: {5: p}, states: {s: {after: {6: end}}}}" + END,
            [],
            "6 s timer of p.s never fires, because the 5 s timer of p",
        ),
        ("states:\n  p: {after: {5: p}, states: {s: {after: {5: end}}}}" + END, [], "never fires"),
        (
            "vars: {v: false}\ninputs: [a]\nstates:\n"
            "  s: {after: {1: {to: end, if: v}}, on: {a: {do: [set: {v: true}]}}}" + END,
            ["+1"],
            "while its guard fails",
        ),
        (
            "states:\n  p: {parallel: true, states: {s: {after: {1: s}}, t: {after: {1: end}}}}" + END,
            [],
            "1 s timer of p.t never fires",
        ),
        (
            "states:\n  p: {after: {5: p}, states: {s: {after: {1: t}}, t: {after: {6: end}}}}" + END,
            [],
            "because the 5 s timer of p ",
        ),
        ("inputs: [a]\nstates:\n  s: {on: {a: t}}\n  t:", ["a"], "to the start"),
        (
            "goal: t\ninputs: [a]\nstates:\n  s: {on: {a: t}}\n  t: {on: {a: end}}" + END,
            ["a", "a"],
            "It is final",
        ),
        (
            "inputs: [a, b]\nstates:\n"
            "  w: {on: {b: out}, states: {h: {history: deep}, s: {on: {a: t}, after: {1: end}}, t: }}"
            "\n  out: {on: {b: w.h}}" + END,
            ["a"],
            "stuck in w.t.",
        ),
    ],
)
def test_a_soft_lock_comes_with_a_shortest_trace_and_its_cause(found, text, steps, words):
    (problem,) = found(text)
    assert (problem.code, list(problem.trace)) == ("soft-lock", steps)
    assert words in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "losable: [l]\nstates:\n  s: {on: {l: end}, after: {9: end}}" + END,
        "states:\n  p: {after: {6: trap}, states: {s: {after: {5: end}}}}\n  trap:" + END,
        "inputs: [a]\nstates:\n  p: {while: [again], states: {s: {on: {a: t}}, t: {on: {y: end}}}}" + END,
        "inputs: [a]\nstates:\n  s: {while: [once], on: {a: t}}\n  t: {while: [once], on: {x: end}}" + END,
        "inputs: [a]\nstates:\n  s: {on: {a: {do: [send: {event: e, after: 1}]}, e: end}}" + END,
        "inputs: [a]\nstates:\n  off: {on: {a: on}}\n"
        "  on: {entry: [send: {event: e, after: 9}], on: {a e: off}}",
        "goal: t\ninputs: [a]\nstates:\n  s: {on: {a: t}}\n  t: {always: s}",
    ],
)
def test_a_sound_machine_is_proven(found, text):
    assert found(text) == []


def test_a_trace_waits_before_an_event_when_only_that_lets_the_longer_timer_win(found, write):
    text = """
    inputs: [go]
    states:
      p:
        after: {10: [{to: trap, if: {in: .busy}}, p]}
        states:
          idle: {on: {go: busy}}
          busy: {after: {1: end}}
      trap:
      end: {final: true}
    """
    (problem,) = found(text)
    assert problem.trace == ("+9", "go", "+1")
    assert trace(load_chart(write(text)), list(problem.trace))[-1].active == ("trap",)


def test_a_counter_example_that_cannot_be_timed_is_unproven_and_never_a_pass(found):
    text = (
        "states:\n  p: {after: {10: trap}, states: {s: {after: {1: t}}, t: {after: {1: end}}}}\n  trap:" + END
    )
    assert [(problem.code, problem.trace) for problem in found(text)] == [("unproven", None)]


def test_the_limit_gives_unproven(found):
    regions = ", ".join(
        f"r{n}: {{states: {{a: {{on: {{e{n}: b}}}}, b: {{on: {{e{n}: a}}}}}}}}" for n in range(8)
    )
    text = f"parallel: true\ninputs: [{', '.join(f'e{n}' for n in range(8))}]\nstates: {{{regions}}}"
    assert found(text, limit=Limit(256)) == []
    assert [problem.code for problem in found(text, limit=Limit(255))] == ["unproven"]
    assert [problem.code for problem in found(text, limit=Limit(expired=lambda: True))] == ["unproven"]


@pytest.mark.parametrize(("loop", "steps"), [("always: t", ("a",)), ("after: {0: t}", ("a", "+0"))])
def test_an_endless_loop_comes_with_the_way_there(found, loop, steps):
    (problem,) = found(f"inputs: [a]\nstates:\n  s: {{on: {{a: t}}}}\n  t: {{{loop}}}")
    assert (problem.code, problem.line, problem.trace) == ("endless-loop", 4, steps)


def test_states_that_nothing_enters_and_events_that_nothing_causes_are_warnings(found):
    text = (
        "inputs: [door.push]\nstates:\n  s: {on: {door: end, door.psuh: t}}\n  t: {states: {inner: }}" + END
    )
    warnings = found(text, "warning")
    assert sorted((each.code, each.line) for each in warnings) == [("never-sent", 3), ("unreachable", 4)]
    assert "Did you mean 'door.push'?" in warnings[0].message
