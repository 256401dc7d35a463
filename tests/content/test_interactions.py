import copy
import json

import pytest

from fabrik.authoring.inspection import inspect
from fabrik.game.actors.interaction_steps import chart_of
from fabrik.game.bodies import check
from fabrik.problems import ContentError
from tests.places import PROJECT

FIXTURE = PROJECT / "tests/fixtures/cart.board-v1.interaction.json"
GOOD = json.loads(FIXTURE.read_text())


def changed(path, value):
    data = holder = copy.deepcopy(GOOD)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return data


def test_version_1_opens():
    assert inspect(FIXTURE) == {"kind": "interaction", "body": "person", "steps": ["climb", "sit"]}


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        (["version"], 2, "version 2"),
        (["body"], None, "'body'"),
        (["steps"], [], "'steps'"),
        (["steps"], {}, "'steps'"),
        (["steps", 0], "climb", "steps[0]"),
        (["steps", 1, "name"], "climb", "'name'"),
        (["steps", 0, "clip"], "", "'clip'"),
        (["steps", 0, "at"], 3, "'at'"),
        (["steps", 0, "turn"], "left", "'turn'"),
        (["steps", 0, "turn"], float("nan"), "'turn'"),
        (["steps", 0, "travel"], "towards", "'travel'"),
        (["steps", 0, "travel"], ["to"], "'travel'"),
        (["steps", 0, "hold"], True, "'hold'"),
        (["steps", 1, "hold"], "yes", "'hold'"),
        (["steps", 1, "travel"], "to", "'travel'"),
        (["steps", 1, "trun"], 90, "Did you mean 'turn'"),
        (["steps", 1, "ik"], {}, "'ik'"),
        (["steps", 1, "ik", 0, "bones"], ["a", "b"], "'bones'"),
        (["steps", 1, "ik", 0, "target"], None, "'target'"),
        (["steps", 1, "ik", 0, "pole"], [0, 0, 0], "'pole'"),
        (["steps", 1, "ik", 0, "pole"], [0, 1], "'pole'"),
    ],
)
def test_a_file_out_of_shape_is_refused_with_the_interaction_and_the_field(path, value, field):
    with pytest.raises(ContentError) as refusal:
        check(changed(path, value), "cart.board")
    (problem,) = refusal.value.problems
    assert "the interaction cart.board" in problem.message
    assert field in problem.message


def test_steps_of_any_name_become_states_on_their_own_lines():
    names = ["done", "a.b", "a b", "true", "007", "$x", "${x}", 'é"\\: #', "\u2028😀", "é", "-"]
    steps = [{"name": name, "clip": name, "at": name} for name in names]
    interaction = check({"body": "${who}", "steps": steps}, "cart.board")
    chart = chart_of(interaction)
    *states, last = chart.root.substates
    assert [state.location.line for state in states] == [
        node.line for node in interaction.source["steps"].items()
    ]
    assert (chart.name, states[0].name, last.kind) == ("cart-board", "done", "final")
