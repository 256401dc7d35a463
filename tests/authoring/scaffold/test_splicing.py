import pytest

from fabrik.authoring.scaffold.splicing import NEXT, with_states_after
from fabrik.charts.loading.loader import load_chart
from fabrik.game.verb_registry import vocabulary
from fabrik.problems import ContentError

STORY = """\
description: Été 😀
states:
  cart:
    while: [mission: cart]
    on: {ways}
      # still about the cart
  # about the end
  mission: {{final: true}}
"""


def spliced(write, text):
    story = load_chart(write(text, "game.yaml"), vocabulary())
    return with_states_after(story, "cart", "walk", f"walk:\n  after: {{1: {NEXT}}}")


@pytest.mark.parametrize(
    ("ways", "target"),
    [
        ("{mission.done: @}", "mission"),
        ("{mission.failed: mission, mission.done: @}  # mission.done: mission", "mission"),
        ("{mission.done: {do: [log: mission], to: @}}", "mission"),
        ("\n      mission.done: @", '"/mission"'),
    ],
)
def test_only_the_target_changes_and_the_new_states_follow_their_mission(write, ways, target):
    added = f"\n  walk:\n    after: {{1: {target}}}\n  # about the end"
    expected = STORY.format(ways=ways.replace("@", "walk")).replace("  # about the end", added)
    assert spliced(write, STORY.format(ways=ways.replace("@", target))) == expected


@pytest.mark.parametrize(
    "text",
    [
        STORY.format(ways="{mission.done: &end mission, quit: *end}"),
        STORY.format(ways="{quit: &end mission, mission.done: *end}"),
        "states: {cart: {while: [mission: cart], on: {mission.done: end}}, end: {final: true}}",
    ],
)
def test_a_target_that_is_shared_or_a_state_with_no_line_of_its_own_is_refused(write, text):
    with pytest.raises(ContentError, match="add the mission by hand"):
        spliced(write, text)
