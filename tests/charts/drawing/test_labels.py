from fabrik.charts.drawing.fonts import TextLine
from fabrik.charts.drawing.labels import labels_of, root_lines, verb_lines
from fabrik.charts.drawing.overview import Overview
from fabrik.game.mission_references import load_story_and_missions

STORY = """
    facts: {mended: {start: 1, max: 6}, has_ladder: false, raining: true}
    never: [{all: [in: end, not: {at_least: {mended: 3}}]}]
    while: [job: radio]
    states:
      day:
        while: [mission: roof]
        always: {to: end, if: {all: [at_least: {mended: 3}, at_most: {mended: 5}]}, do: [add: {mended: -1}]}
      end: {final: true}
"""
RADIO = "states: {a: {while: [ask: {options: [leave_it, {name: climb_up_to_the_aerial, if: has_ladder}]}]}}"


def charts_of(write):
    write(RADIO, "missions/radio.yaml")
    write("states: {a: }", "missions/roof.yaml")
    return load_story_and_missions(write(STORY, "game.yaml").parent.parent)


def test_the_story_lists_all_its_facts_and_its_rules(write):
    assert root_lines(charts_of(write)["game"]) == [
        "fact: mended = 1 (0 to 6)",
        "fact: has_ladder = false",
        "fact: raining = true",
        "never: in end and mended < 3",
    ]


def test_a_mission_lists_the_facts_that_it_uses_even_in_the_guard_of_an_option(write):
    radio = charts_of(write)["radio"]
    assert root_lines(radio) == ["fact: has_ladder = false"]
    assert verb_lines(radio.states["a"]) == ["while: ask leave_it, climb_up_to_the_aerial [has_ladder]"]


def test_a_counter_is_compared_by_signs_that_the_font_has(write):
    story = charts_of(write)["game"]
    (label,) = labels_of(story)[story.states["day"]]
    assert label.text == "always [mended ≥ 3 and mended ≤ 5] / add mended -1"
    assert TextLine(label.text, 10, "#000000", "", "left", (0, 0)).is_in_the_font


def test_the_overview_links_jobs_and_numbers_only_missions(write):
    links = Overview(list(charts_of(write).values()), {}).links
    assert [(each.target, each.text) for each in links] == [("radio", "job"), ("roof", "mission 1")]
