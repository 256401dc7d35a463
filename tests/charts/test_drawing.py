import json
from itertools import combinations
from xml.etree import ElementTree

import pytest

from fabrik.charts import load_chart
from fabrik.charts.drawing.dot import to_dot
from fabrik.charts.drawing.export import diagrams_of
from fabrik.charts.drawing.mermaid import to_mermaid
from fabrik.charts.drawing.rendering import rendered
from fabrik.charts.drawing.sheets import sheets_of
from tests.charts.proof.brute_force import VERBS, random_machine

EVERYTHING = """
vars: {armed: false}
inputs: [go]
losable: [wave]
states:
  work:
    on: {wave: {to: end, if: {not: armed}, do: [set: {armed: true}]}}
    after: {2.5: work.last}
    states:
      last: {history: deep}
      both:
        parallel: true
        states:
          left: {while: [once], states: {a: {on: {go: b}}, b: }}
          right:
  end: {final: true}
"""


def words_in(svg):
    return [
        " ".join(node.text.split()) for node in ElementTree.fromstring(svg).findall(".//{*}text") if node.text
    ]


def layout(sheet):
    return json.loads(rendered(to_dot(sheet), "json"), strict=False)


def test_a_diagram_shows_each_thing_that_the_language_has(write):
    (diagram,) = diagrams_of(load_chart(write(EVERYTHING), VERBS), "svg")
    text = " | ".join(words_in(diagram.data()))
    for words in (
        "H*",
        "◉ end",
        "both (parallel)",
        "while: once",
        "after 2.5 s",
        "wave [not armed]",
        "var: armed",
    ):
        assert words in text
    assert "losable event" in text


@pytest.mark.parametrize("kind", ["dot", "mermaid"])
def test_a_legend_explains_the_signs_that_are_used_and_no_others(write, kind):
    (full,) = diagrams_of(load_chart(write(EVERYTHING), VERBS), kind)
    (plain,) = diagrams_of(load_chart(write("states: {a: {after: {1: b}}, b: }")), kind)
    for words in ("it may never come", "deep history", "parallel region", "guard"):
        assert (words in full.source, words in plain.source) == (True, False)
    assert "timer" in plain.source


def test_a_step_that_is_written_last_is_drawn_where_it_is_played(write):
    text = "states: {first: {on: {a: added}}, last: {on: {c: first}}, added: {on: {b: last}}}"
    (sheet,) = sheets_of(load_chart(write(text)))
    heights = {each["name"]: float(each["pos"].split(",")[1]) for each in layout(sheet)["objects"][1:]}
    assert heights["s1"] > heights["s3"] > heights["s2"]


def test_a_long_label_is_not_broken_inside_an_action(write):
    text = "states: {a: {on: {paid: {to: b, do: [log: the receipt, send: the_parcel_is_ready]}}}, b: }"
    words = words_in(diagrams_of(load_chart(write(text)), "svg")[0].data())
    assert {"paid", "/ log the receipt,", "send the_parcel_is_ready"} <= set(words)


def test_only_what_can_be_lost_is_dashed(write):
    (sheet,) = sheets_of(load_chart(write(EVERYTHING), VERBS))
    assert {arrow.text.split()[0]: arrow.kind for arrow in sheet.arrows} == {"wave": "losable", "go": "event"}
    assert to_dot(sheet).count("style=dashed") == 2  # the two halves of one arrow
    assert "armed = true (losable)" in to_mermaid(sheet)


def test_free_text_stays_text(write):
    odd = r"""<b>"x"</b> \N & }; %% --> `a`"""
    chart = load_chart(write(f"states: {{a: {{description: '{odd}'}}}}"))
    assert odd in words_in(diagrams_of(chart, "svg")[0].data())
    assert not set('<>"&}%`') & set(diagrams_of(chart, "mermaid")[0].source.split("s1: ")[1].split("\n")[0])


@pytest.mark.parametrize("seed", range(25))
def test_every_state_and_transition_is_on_some_sheet(write, seed):
    chart = load_chart(write(json.dumps(random_machine(seed))), VERBS)
    sheets = sheets_of(chart)
    drawn = {each for sheet in sheets for arrow in sheet.arrows for each in arrow.transitions}
    drawn |= {note.transition for sheet in sheets for notes in sheet.notes.values() for note in notes}
    assert drawn == {each for state in chart.states.values() for each in state.transitions()}
    words = " ".join(word for diagram in diagrams_of(chart, "svg") for word in words_in(diagram.data()))
    assert all(state.name in words for state in chart.states.values())


def test_a_long_run_of_states_is_not_a_strip(write):
    states = "".join(f"  step{n}: {{on: {{next: step{n + 1}}}}}\n" for n in range(40))
    (sheet,) = sheets_of(load_chart(write(f"states:\n{states}  step40:")))
    width, height = map(float, layout(sheet)["bb"].split(",")[2:])
    assert 0.4 < width / height < 2.5


def test_no_shipped_diagram_is_a_strip_or_has_words_over_words(content):
    for chart in (*content.story_and_missions.values(), *content.interactions.values(), content.menus):
        for sheet in sheets_of(chart):
            graph = layout(sheet)
            width, height = map(float, graph["bb"].split(",")[2:])
            assert 0.35 < width / height < 2.5, sheet.name
            items = (graph, *graph["objects"], *graph["edges"])
            texts = [each for item in items for each in item.get("_ldraw_", ()) if each["op"] == "T"]
            for one, other in combinations(texts, 2):
                (x0, y0), (x1, y1) = one["pt"], other["pt"]
                assert abs(y0 - y1) > 7 or x0 + one["width"] <= x1 + 1 or x1 + other["width"] <= x0 + 1, (
                    sheet.name
                )
