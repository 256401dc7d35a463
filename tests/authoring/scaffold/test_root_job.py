import pytest

from fabrik.authoring.scaffold.root_job import with_job
from fabrik.charts.loading.loader import read_chart
from fabrik.game.narrative.jobs import Job
from fabrik.game.verb_registry import vocabulary
from fabrik.problems import ContentError

STATES = "states: {a: {final: true}}\n"


def story(file):
    chart, problems = read_chart(file, vocabulary())
    assert not problems
    return chart


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Mine\n", "# Mine\nwhile: [job: radio]\n"),
        ("version: 1\n\n# The story\n", "version: 1\n\nwhile: [job: radio]\n\n# The story\n"),
        ("while:  # later\n", "while: [job: radio]  # later\n"),
        ("while: null\n", "while: [job: radio]\n"),
        ("while: []\n", "while: [job: radio]\n"),
        ("while: webcam  # é 😀\n", "while: [webcam, job: radio]  # é 😀\n"),
        ("while: {music: a}\n", "while: [{music: a}, job: radio]\n"),
        ("while: [music: a,  # ]\n  ]\n", "while: [music: a, job: radio,  # ]\n  ]\n"),
        ("while: [player: {speed: 3}]\n", "while: [player: {speed: 3}, job: radio]\n"),
        ("while:\n- webcam  # one\n\n# Next\n", "while:\n- webcam  # one\n- job: radio\n\n# Next\n"),
        ("while:\n  - player:\n      speed: 3\n", "while:\n  - player:\n      speed: 3\n  - job: radio\n"),
        ("while:\n  - objective: >\n      Go\n", "while:\n  - objective: >\n      Go\n  - job: radio\n"),
        ("while:\n  - webcam:\n", "while:\n  - webcam:\n  - job: radio\n"),
        ("while:\n  player:\n    speed: 3\n", "while:\n  - player:\n      speed: 3\n  - job: radio\n"),
        ("use: base\n", "use: base\nwhile: [$inherited, job: radio]\n"),
        ("use: base\nwhile: [webcam]\n", "use: base\nwhile: [webcam, job: radio]\n"),
    ],
)
def test_the_job_is_added_in_the_style_of_the_root(write, before, after):
    write("params: {}\nwhile: [music: a]\n", "base.yaml")
    file = write(before + STATES, "game.yaml")
    assert with_job(story(file), "radio") == after + STATES
    assert [each.name for each in story(write(after + STATES, "game.yaml")).verbs(Job)] == ["radio"]


def test_a_story_in_braces_gains_it_there_and_a_number_stays_a_name(write):
    file = write('{"states": {"a": {"final": true}}}', "game.yaml")
    assert with_job(story(file), "12") == '{while: [job: "12"], "states": {"a": {"final": true}}}'


def test_a_list_that_a_state_shares_is_not_added_to(write):
    file = write("states: {a: {final: true, while: &all [webcam]}}\nwhile: *all\n", "game.yaml")
    with pytest.raises(ContentError, match=r"game.yaml:2: .*Write its list out"):
        with_job(story(file), "radio")
