import pytest

from fabrik.charts import load_chart
from fabrik.charts.proof.verdict import prove
from fabrik.charts.trace import trace

FUSE_BOX = """
    vars: {live: true}
    inputs: [cut, open, close]
    never:
      - {all: [in: opened, live]}
    states:
      shut: {on: {cut: {do: [set: {live: false}]}, open: OPEN}}
      opened: {INSIDE, on: {close: end}}
      end: {final: true}
"""


def fuse_box(write, opening, inside="description: Open."):
    chart = load_chart(write(FUSE_BOX.replace("OPEN", opening).replace("INSIDE", inside)))
    return chart, [each for each in prove(chart).problems if each.severity == "error"]


def test_a_rule_that_can_be_broken_is_an_error_at_the_rule_with_a_shortest_trace(write):
    chart, (error,) = fuse_box(write, "opened")
    assert (error.code, error.line, error.trace) == ("broken-rule", 4, ("open",))
    end = trace(chart, list(error.trace))[-1]
    assert (end.active, end.vars) == (("opened",), {"live": True})


def test_a_rule_that_a_guard_keeps_is_proven(write):
    assert fuse_box(write, "{to: opened, if: {not: live}}")[1] == []


def test_a_rule_may_hold_in_the_middle_of_a_step(write):
    assert fuse_box(write, "opened", "always: {if: live, do: [set: {live: false}]}")[1] == []


def test_a_rule_that_holds_at_the_start_has_an_empty_trace(write):
    chart = load_chart(write("never: {in: a}\ninputs: [go]\nstates: {a: {on: {go: b}}, b: {final: true}}"))
    assert [(each.code, each.trace) for each in prove(chart).problems] == [("broken-rule", ())]


def test_the_rules_of_a_template_join_those_of_its_user(write):
    write(
        "params: {}\nnever: [in: /hot]\nstates: {cold: {on: {heat: hot}}, hot: {on: {cool: cold}}}",
        "oven.yaml",
    )
    chart = load_chart(write("inputs: [heat, cool]\nstates: {kitchen: {use: oven}}"))
    (error,) = (each for each in prove(chart).problems if each.severity == "error")
    assert (error.code, error.file.name, error.trace) == ("broken-rule", "oven.yaml", ("heat",))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("never: [nothing]", "unknown-var"),
        ("never: [in: nowhere]", "unknown-target"),
        ("never: [{in: a, not: {in: a}}]", "bad-value"),
    ],
)
def test_a_rule_is_read_as_any_guard_is(problems, text, code):
    assert [(each.code, each.line) for each in problems(f"states: {{a: }}\n{text}")] == [(code, 2)]
