import pytest

from fabrik.authoring.check import Findings
from fabrik.authoring.error_marks import marks_of, problems_around
from fabrik.charts.drawing.dot import RED
from fabrik.charts.drawing.export import diagrams_of
from fabrik.game.mission_references import load_story_and_missions
from fabrik.problems import Problem

STORY = """
    facts: {has_ladder: false, spin: false}
    never:
      - {all: [in: roof, not: has_ladder]}
      - {all: [in: end, spin]}
    states:
      visit: {while: [mission: neighbour], on: {mission.done: roof}}
      roof: {while: [job: gutter], always: {to: end, if: has_ladder}}
      end: {final: true}
"""
NEIGHBOUR = """
    inputs: [unlock]
    states:
      locked: {on: {unlock: asking}}
      asking:
        while: [ask: {options: [lend, refuse]}]
        on: {chose.lend: {to: done, do: [set: {has_ladder: true}]}, chose.refuse: done}
      done: {final: true}
"""
GUTTER = """
    inputs: [unlock]
    states:
      locked: {on: {unlock: blocked}}
      blocked: {on: {whirl: {do: [set: {spin: true}]}}, always: {to: blocked, if: spin}}
"""
REFUSED = "neighbour:chose.refuse", "mission.done.neighbour"


@pytest.fixture
def charts(write):
    for name, text in {"neighbour": NEIGHBOUR, "gutter": GUTTER, "idle": "states: {locked: }"}.items():
        write(text, f"missions/{name}.yaml")
    return load_story_and_missions(write(STORY, "game.yaml").parent.parent)


def marked(charts, code, *trace, line=1, drawn=None):
    story = charts["game"].file
    problem = Problem(code, story, line, "", trace=trace, machine=story)
    marks = marks_of([charts[name] for name in drawn or charts], [problem])
    return {chart.name: each for chart, each in marks.items()}


def ends(marks):
    return {name: [state.path for state in each.states] for name, each in marks.items()}


def test_every_machine_that_takes_part_is_marked_and_those_still_running_where_they_end(charts):
    marks = marked(charts, "soft-lock", *REFUSED)
    assert ends(marks) == {"game": ["roof"], "gutter": ["blocked"], "neighbour": []}
    assert sorted(each.source.name for each in marks["neighbour"].transitions) == ["asking", "locked"]


def test_of_two_choices_on_one_arrow_only_the_one_taken_is_red(charts):
    (marks,) = marked(charts, "soft-lock", *REFUSED, drawn=["neighbour"]).values()
    (dot,), (mermaid,) = (diagrams_of(charts["neighbour"], kind, marks) for kind in ("dot", "mermaid"))
    red = f'<font color="{RED}" point-size="10">'
    assert (f"{red}chose.refuse" in dot.source, f"{red}chose.lend" in dot.source) == (True, False)
    assert "true<br>chose.refuse (to a soft-lock)" in mermaid.source


def test_the_rule_that_is_broken_is_red_and_the_legend_names_the_error(charts):
    (dot,) = diagrams_of(charts["game"], "dot", marked(charts, "broken-rule", *REFUSED, line=3)["game"])
    assert dot.source.count(f'<font color="{RED}" point-size="10">never: ') == 1
    assert f'{RED}" point-size="10">never: in roof and not has_ladder' in dot.source
    assert "the way into a broken rule" in dot.source


def test_an_endless_loop_is_marked_in_the_machine_that_goes_round(charts):
    marks = marked(charts, "endless-loop", *REFUSED, "gutter:whirl")
    assert ends(marks) == {"game": [], "gutter": ["blocked"], "neighbour": []}
    assert charts["gutter"].states["blocked"].always[0] in marks["gutter"].transitions


def test_other_problems_mark_nothing(charts):
    assert marked(charts, "unproven", *REFUSED) == {}


def test_a_folder_is_proven_once_for_all_its_machines(charts, tmp_path):
    proven = []

    class Counting(Findings):
        def check_content(self, folder, only=None):
            proven.append(folder)

    problems_around(list(charts.values()), Counting())
    assert proven == [tmp_path]
