import pytest

from fabrik.charts import load_chart
from fabrik.charts.trace import trace
from fabrik.game.verb_registry import vocabulary

TWO = """
    parallel: true
    states:
      left: {states: {waiting: {while: [mission: a], on: {mission.done: heard}}, heard: }}
      right: RIGHT
"""


@pytest.fixture
def after(write):
    def after(text, *steps):
        return ", ".join(trace(load_chart(write(text), vocabulary()), list(steps))[-1].active)

    return after


@pytest.mark.parametrize(
    ("right", "hears"),
    [
        ("{states: {w: {while: [mission: b], on: {mission.done: heard}}, heard: }}", False),
        ("{while: [mission: b], states: {w: {on: {mission.done: heard}}, heard: }}", False),
        ("{on: {mission.done: .heard}, states: {w: {while: [mission: b]}, heard: }}", False),
        ("{states: {w: {while: [mission: b], on: {mission: heard}}, heard: }}", False),
        ("{states: {w: {while: [mission: b], on: {mission.done.a: heard}}, heard: }}", True),
        ("{states: {w: {on: {mission.done: heard}}, heard: }}", True),
        ("{states: {w: {while: [job: b], on: {mission.done: heard}}, heard: }}", True),
        ("{states: {w: {on: {mission.done: heard}}, heard: {while: [mission: b]}}}", True),
    ],
)
def test_a_prefix_with_an_activity_of_its_own_is_deaf_to_another_regions(after, right, hears):
    assert (
        after(TWO.replace("RIGHT", right), "mission.done.a")
        == f"left.heard, right.{'heard' if hears else 'w'}"
    )


def test_a_state_round_both_regions_hears_either(after):
    text = """
        states:
          both: {parallel: true, on: {job.done: end}, states: {x: {while: [job: a]}, y: {while: [job: b]}}}
          end:
    """
    assert [after(text, f"job.done.{name}") for name in "ab"] == ["end", "end"]


def test_a_full_name_tells_two_activities_of_one_state_apart(after):
    text = "states: {w: {while: [job: a, job: b], on: {job.done.a: x, job.done.b: y}}, x: , y: }"
    assert [after(text, f"job.done.{name}") for name in "ab"] == ["x", "y"]


def test_the_end_of_a_line_and_an_answer_go_to_their_owners_too(after):
    text = """
        parallel: true
        states:
          x: {states: {w: {while: [say: one, ask: {options: [tea]}], on: {audio chose: heard}}, heard: }}
          y: {states: {w: {while: [say: two, ask: {options: [ale]}], on: {audio chose: heard}}, heard: }}
    """
    assert after(text, "audio.ended.two") == after(text, "chose.ale") == "x.w, y.heard"


def test_an_event_that_no_activity_causes_is_heard_everywhere(after):
    right = "{states: {w: {while: [mission: b], on: {mission.done: heard}}, heard: }}"
    assert after(TWO.replace("RIGHT", right), "mission.done") == "left.heard, right.heard"
