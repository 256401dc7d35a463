"""A key that breaks a template is told once, at the designer's own line."""

import json

import pytest

from fabrik.authoring.check import Findings
from fabrik.authoring.hot_reload import Reloader
from fabrik.problems import ContentError, merged_problems
from tests.playing import Playing

MISSION = "machines/missions/radio.yaml"
HEAD = "use: device_repair\nwith: {object: radio, device: radio, faults: [shorted]}\n"
NO_PROMPT = "states:\n  waiting:\n    while: [music: mending]\n"


def problems_with(copy, text):
    copy.write(MISSION, HEAD + text)
    (findings := Findings()).check_content(copy.folder)
    return merged_problems(findings.problems)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("while: [music: mending]", 3, "`workpiece` * write `while: [$inherited, music: mending]`"),
        (NO_PROMPT, 5, "`objective` and `prompt` * stuck in radio:waiting * $inherited"),
        ("states:\n  inspected: null", 4, "removes the template's state 'inspected'"),
        ("states:\n  done:\n    on: {case.gone: null}", 5, "removes the template's `case.gone: complete`"),
        ("states:\n  locked:\n    on: {unlock: {do: [sound: scan]}}", 5, "add `to: waiting`"),
        ("states:\n  waiting:\n    final: true", 5, "adds `final: true` * takes no `on`"),
        ("states:\n  complete: {final: null}", 4, "removes the template's `final: true`"),
        ("states:\n  locked: {on: {unlock: waitng}}", 4, "there is no state 'waitng'. Did you mean"),
        ("states:\n  locked: {on: {unlock: chat}}\n  chat:", 5, "stuck in radio:chat. Nothing leads"),
        ("states:\n  repairing: {entry: [sound: scan]}", 4, "the template's focused.at_work.repairing"),
    ],
)
def test_one_slip_is_one_problem_at_its_own_line(radio_copy, text, line, words):
    (problem,) = problems_with(radio_copy, text)
    assert problem.address == f"radio.yaml:{line}"
    assert all(each in problem.message for each in words.split(" * ")), problem.message


def test_of_several_replacements_only_the_one_that_breaks_it_is_named(radio_copy):
    text = "states:\n  waiting:\n    entry: []\n    while: [music: mending]\n  focused: {while: [case: open]}"
    assert [each.line for each in problems_with(radio_copy, text)] == [6]


def test_a_wrong_value_that_the_template_uses_in_several_ways_is_told_once(radio_copy):
    radio_copy.edit(MISSION, "object: radio", "object: wireless")
    with pytest.raises(ContentError) as error:
        radio_copy.load()
    (problem,) = error.value.problems
    assert (problem.address, problem.remark.partition(".")[0]) == (
        "radio.yaml:3",
        "there is no placement 'wireless'",
    )


def test_a_slip_in_a_template_of_ones_own_is_told_there(radio_copy):
    radio_copy.write("machines/quiet.yaml", f"params: {{}}\n{HEAD}while: [music: mending]")
    radio_copy.write(MISSION, "use: quiet")
    with pytest.raises(ContentError) as error:
        radio_copy.load()
    (problem,) = error.value.problems
    assert problem.address == "quiet.yaml:4"
    assert "radio.yaml:1" in problem.message


def test_a_machine_outside_a_game_is_told_of_its_own_line_with_a_trace(write, command):
    write("params: {}\ninputs: [push]\nstates: {shut: {on: {push: open}}, open: {final: true}}", "door.yaml")
    file = write("use: door\ninputs: [knock]\n")
    (problem,) = json.loads(command("check", "--json", file).stdout)["problems"]
    assert (problem["file"], problem["line"], problem["code"]) == ("machines/machine.yaml", 2, "soft-lock")
    assert "write `inputs: [$inherited, knock]`" in problem["message"]
    assert problem["trace"] == []


def test_hot_reload_says_the_same_and_takes_in_the_mended_list(radio_copy):
    game = Playing(content := radio_copy.load())
    reloader = Reloader(game, content)
    for text, lines in (("while: [music: mending]", [3]), (NO_PROMPT, [5])):
        radio_copy.write(MISSION, HEAD + text)
        assert reloader.poll()
        assert [each.line for each in reloader.problems if each.severity == "error"] == lines
    radio_copy.write(MISSION, HEAD + "while: [$inherited, music: mending]")
    assert reloader.poll()
    assert not reloader.problems
    assert [noise.name for noise in game.loops.values() if noise.kind == "music"] == ["mending"]
