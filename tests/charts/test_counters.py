import pytest

from fabrik.charts import load_chart
from fabrik.charts.proof.verdict import prove

DIAL = """
    vars: {n: COUNTER}
    states:
      a:
        on:
          up: {do: [add: {n: 2}]}
          down: {do: [add: {n: -2}]}
          three: {do: [set: {n: 3}]}
          test: {to: b, if: GUARD}
      b:
"""


def dial(counter="{start: 0, max: 5}", guard="n"):
    return DIAL.replace("COUNTER", counter).replace("GUARD", guard)


@pytest.mark.parametrize(
    ("counter", "steps", "count"),
    [
        ("{start: 1, max: 5}", "up", 3),
        ("{start: 0, max: 5}", "up up up", 5),
        ("{start: 0, max: 5}", "up up up down", 3),
        ("{start: 1, max: 5}", "down", 0),
        ("{start: 0, min: -3, max: 5}", "down down", -3),
        ("{max: 5}", "", 0),
        ("{min: 2, max: 5}", "", 2),
        ("{max: 5}", "three up", 5),
    ],
)
def test_a_counter_stops_at_its_ends(run, counter, steps, count):
    assert run(dial(counter), *steps.split()).vars == {"n": count}


@pytest.mark.parametrize(
    ("guard", "holds_at"),
    [
        ("n", [-1, 1, 2, 3]),
        ("{is: {n: 1}}", [1]),
        ("{at_least: {n: 2}}", [2, 3]),
        ("{at_most: {n: 0}}", [-1, 0]),
        ("{all: [at_least: {n: 0}, not: {at_least: {n: 2}}]}", [0, 1]),
    ],
)
def test_a_guard_reads_a_counter(run, guard, holds_at):
    ends = {n: run(dial(f"{{start: {n}, min: -1, max: 3}}", guard), "test").active for n in range(-1, 4)}
    assert [n for n, active in ends.items() if active == ("b",)] == holds_at


def test_every_pair_of_a_bound_must_hold(run):
    text = """
        vars: {m: {max: 3}, n: {max: 3}}
        states:
          a: {on: {m: {do: [add: {m: 1}]}, both: {do: [add: {m: 1, n: 1}]}}, always: {to: b, if: GUARD}}
          b:
    """.replace("GUARD", "{at_least: {m: 1, n: 1}}")
    assert [run(text, step).active for step in ("m", "both")] == [("a",), ("b",)]


@pytest.mark.parametrize(
    ("counter", "code", "fix"),
    [
        ("{start: 0}", "bad-value", "Write {start: 0, max: 6}."),
        ("{}", "bad-value", "Write {start: 0, max: 6}."),
        ("{min: 4, max: 2}", "bad-value", "Swap them."),
        ("{start: 9, max: 5}", "bad-value", "Start it from 0 to 5, or widen it."),
        ("{start: -1, max: 5}", "bad-value", "Start it from 0 to 5, or widen it."),
        ("{max: -2}", "bad-value", "Give it a `min` of -2 or less"),
        ("{start: 0, max: 2.5}", "bad-value", "a whole number"),
        ("{start: true, max: 5}", "bad-value", "a whole number"),
        ("{start: 0, max: many}", "bad-value", "a whole number"),
        ("{start: 0, max: .inf}", "bad-value", "a whole number"),
        ("{start: 0, max: .nan}", "bad-value", "a whole number"),
        ("{start: 0, max: [5]}", "bad-value", "a whole number"),
        ("{start: 0, max: 1000000}", "bad-value", "to 100,000"),
        ("{start: 0, maxx: 5}", "unknown-key", "Did you mean 'max'?"),
    ],
)
def test_a_bad_declaration_is_one_problem_with_its_line_and_its_fix(problems, counter, code, fix):
    (problem,) = problems(f"states: {{a: {{entry: [set: {{n: 3}}, add: {{n: 1}}]}}}}\nvars:\n  n: {counter}")
    assert (problem.code, problem.file.name, problem.line) == (code, "machine.yaml", 3)
    assert fix in problem.message


@pytest.mark.parametrize(
    ("state", "code", "fix"),
    [
        ("entry: [add: {flag: 1}]", "bad-value", "Declare it as `flag: {start: 0, max: 6}`."),
        ("entry: [add: {cuont: 1}]", "unknown-var", "Did you mean 'count'?"),
        ("entry: [add: {count: 0.5}]", "bad-value", "a whole number"),
        ("entry: [add: {count: count}]", "bad-value", "a whole number"),
        ("entry: [add: count]", "bad-value", "`name: value` pairs"),
        ("entry: [set: {count: 4}]", "bad-value", "a whole number from 0 to 3"),
        ("entry: [set: {count: true}]", "bad-value", "a whole number from 0 to 3"),
        ("entry: [set: {count: count + 1}]", "bad-value", "write `add: {count: 1}`"),
        ("always: {if: {is: {count: 7}}}", "bad-value", "a whole number from 0 to 3"),
        ("always: {if: {at_least: {flag: 1}}}", "bad-value", "`at_least` works on a counter"),
        ("always: {if: {at_most: {cuont: 1}}}", "unknown-var", "Did you mean 'count'?"),
        ("always: {if: {at_least: 3}}", "bad-value", "{counter: number}"),
        ("always: {if: {at_least: {count: few}}}", "bad-value", "a whole number"),
        ("always: {if: count >= 2}", "unknown-var", "{at_least: {count: 2}}"),
    ],
)
def test_a_bad_use_is_one_problem_with_its_line_and_its_fix(problems, state, code, fix):
    (problem,) = problems(f"vars: {{count: {{max: 3}}, flag: false}}\nstates:\n  a:\n    {state}")
    assert (problem.code, problem.line) == (code, 4)
    assert fix in problem.message


@pytest.mark.parametrize(("needed", "codes"), [(3, set()), (4, {"soft-lock"})])
def test_the_proof_knows_how_far_a_counter_goes(write, needed, codes):
    text = """
        vars: {n: {max: 3}}
        inputs: [up]
        states:
          a: {on: {up: {do: [add: {n: 1}]}}, always: {to: end, if: {at_least: {n: NEEDED}}}}
          end: {final: true}
    """.replace("NEEDED", str(needed))
    assert {
        each.code for each in prove(load_chart(write(text))).problems if each.severity == "error"
    } == codes
