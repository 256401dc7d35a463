import pytest

from fabrik.charts.loading.loader import load_chart
from fabrik.charts.trace import trace
from fabrik.problems import ContentError

BELL = """
params: {}
vars: {rusty: false}
inputs: [push]
losable: [gust]
never: [rusty]
states:
  quiet: {on: {push: {to: ringing, do: [log: pushed]}}}
  ringing: {entry: [log: ding], exit: {log: hush}, after: {1: quiet}}
"""


@pytest.fixture(autouse=True)
def bell(write):
    write(BELL, "bell.yaml")


def logs(file, *steps):
    return [text for entry in trace(load_chart(file), list(steps)) for text in entry.log]


def test_the_templates_items_stand_where_the_word_does_through_every_layer(write):
    write("{params: {}, use: bell, states: {ringing: {entry: [$inherited, log: dong]}}}", "chime.yaml")
    file = write("""
        use: chime
        states:
          quiet: {exit: [$inherited, log: left], on: {push: {do: [$inherited, log: hard]}}}
          ringing:
            entry:
              - log: click
              - $inherited
            exit: [$inherited, log: still]
    """)
    assert logs(file, "push", "+1") == ["left", "pushed", "hard", "click", "ding", "dong", "hush", "still"]


@pytest.mark.parametrize("shape", ["{%s}", "states: {door: {%s}}"])
def test_events_and_rules_are_added_on_the_root_and_below_it(write, shape):
    keys = "inputs: [$inherited, knock], losable: [rain, $inherited], never: [$inherited, {not: rusty}]"
    chart = load_chart(write(shape % f"use: bell, {keys}"))
    assert (chart.inputs, chart.losable, len(chart.never)) == (("push", "knock"), ("rain", "gust"), 2)


def test_a_transition_can_be_tried_before_the_templates(write):
    file = write("""
        use: bell
        states:
          quiet: {on: {push: [{if: {not: rusty}, do: [log: creak, set: {rusty: true}]}, $inherited]}}
    """)
    assert logs(file, "push", "push") == ["creak", "pushed", "ding"]


def test_a_parameter_of_that_name_is_still_a_parameter(write):
    write("{params: {inherited: null}, states: {on: {entry: [$inherited]}}}", "old.yaml")
    assert logs(write("{use: old, with: {inherited: {log: mine}}}")) == ["mine"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("states: {a: {entry: [$inherited]}}", "this state has no template"),
        (
            "{use: bell, states: {ringng: {entry: [$inherited]}}}",
            "no state 'ringng' here. Did you mean 'ringing'",
        ),
    ],
)
def test_with_no_template_to_inherit_from_it_is_an_error(write, text, words):
    with pytest.raises(ContentError) as error:
        load_chart(write(text))
    (problem,) = error.value.problems
    assert words in problem.message
