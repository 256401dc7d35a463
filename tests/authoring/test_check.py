import shutil

import pytest

from fabrik.authoring.check import Findings
from fabrik.charts import load_chart
from fabrik.charts.trace import trace
from fabrik.game.verb_registry import verb_modules

GAME, REPAIR, PYLON = "machines/game.yaml", "machines/repair.yaml", "machines/missions/pylon.yaml"


def problems_of(folder):
    findings = Findings()
    findings.check_content(folder)
    return findings.problems


def test_the_small_game_has_no_error_or_warning(small):
    assert problems_of(small.folder) == []


@pytest.mark.parametrize(
    ("edits", "stuck", "words"),
    [
        ([(REPAIR, "    on: {object.inspected: inspected}\n", "")], "waiting", "Nothing leads"),
        ([(REPAIR, "case.opened: focused, ", "")], "inspected", "Only hands.held leads on"),
        (
            [
                (
                    GAME,
                    "    on: {mission.done: to_farm}",
                    "    states:\n"
                    "      briefing: {while: [say: pylon_found], on: {audio.ended: working}}\n"
                    "      working: {on: {mission.done: to_farm}}",
                )
            ],
            "pylon.working",
            "mission.done.pylon can come in pylon.briefing",
        ),
        (
            [(REPAIR, "      reassembling:\n", "      reassembling:\n        after: {1: reassembling}\n")],
            "focused.reassembling.closing",
            "the 1 s timer of ebike:focused.reassembling comes first",
        ),
        ([(REPAIR, "        after: {6: scanning}\n", "")], "focused.fragmented", "Only model.settled"),
        ([(REPAIR, "complete: {final: true}", "complete:")], "complete", "the end"),
        ([(REPAIR, "  waiting:\n", "  waiting:\n    after: {60: locked}\n")], "locked", "waits for unlock"),
    ],
    ids=[
        "exit cut",
        "only a gesture",
        "outcome unheard",
        "timer starved",
        "no fallback",
        "mission never ends",
        "locked again",
    ],
)
def test_an_edit_that_can_trap_the_player_is_a_soft_lock_that_replays(copy, edits, stuck, words):
    for edit in edits:
        copy.edit(*edit)
    errors = [problem for problem in problems_of(copy.folder) if problem.severity == "error"]
    assert {problem.code for problem in errors} == {"soft-lock"}
    assert words in errors[0].message
    assert trace(load_chart(errors[0].machine, idle=verb_modules()), list(errors[0].trace))[-1].active == (
        stuck,
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "words"),
    [
        (PYLON, "model: cable_6a", "model: cable6a", "missing-content", "Did you mean 'cable_6a'?"),
        (REPAIR, "sign: sign_done", "sign: sign_dome", "missing-content", "missions/pylon.yaml"),
        (REPAIR, "  case: case ", "  case: crates ", "missing-content", "0 placeholder_* nodes"),
        (
            GAME,
            "on: {zone.entered.farm_yard: watering}",
            "after: {0.3: watering}",
            "cut-short",
            "'go_to_farm' lasts until",
        ),
        (
            REPAIR,
            "            on: {audio.ended.diagnosis: sweeping}",
            "            after: {1.5: sweeping}",
            "cut-short",
            "'pylon_relay' lasts until",
        ),
    ],
)
def test_what_play_would_go_on_without_is_reported_where_it_is_written(copy, file, old, new, code, words):
    line = copy.line_of(file, old)
    copy.edit(file, old, new)
    found = [(each.file, each.line, each.code) for each in problems_of(copy.folder) if words in each.message]
    assert (copy.folder / file, line, code) in found


def test_missing_and_damaged_files_are_reported(copy):
    assets = copy.folder / "assets"
    (assets / "sounds/dialogue/outro.wav").unlink()
    (assets / "sounds/dialogue/welcome.wav").write_text("no sound")
    (assets / "models/cable_6a/model.gltf").write_text("no model")
    (assets / "sounds/dialogue/subtitles/en/narrator.srt").write_text("")
    (assets / "sounds/dialogue/subtitles/fr/electrician.srt").write_text("")
    (assets / "sounds/dialogue/subtitles/en/electrician.srt").write_text("")
    shutil.rmtree(assets / "models/tree")
    found = [str(problem) for problem in problems_of(copy.folder)]
    for severity, words in [
        ("error", "'outro' has no clip"),
        ("error", "welcome.wav"),
        ("error", "cable_6a"),
        ("warning", "en/narrator.srt"),
        ("error", "fr/electrician.srt"),
        ("warning", "no model 'tree'"),
    ]:
        assert any(f" {severity}[" in each and words in each for each in found), words


def test_one_run_tells_of_every_kind_of_problem_at_once(copy):
    copy.edit(PYLON, "scan_seconds: 0.4", "scan_seconds: slow")
    copy.edit(PYLON, "line: pylon_relay, rating: 16 A", "line: pylon_rely, ratng: 16 A")
    copy.edit(PYLON, "node: panel", "node: pannel")
    copy.edit(GAME, "    on: {mission.done: to_farm}\n", "")
    (copy.folder / "machines/stray.yaml").write_text("states: {a: {on: {e: b}}}")
    messages = " ".join(map(str, problems_of(copy.folder)))
    for words in (
        "'slow'",
        "'pylon_rely'",
        "'ratng'",
        "'pannel'",
        "soft-lock",
        "unreachable",
        "stray.yaml:1",
    ):
        assert words in messages


@pytest.mark.parametrize(
    ("order", "codes"), [(("go_to_farm", "lost"), set()), (("lost", "go_to_farm"), {"soft-lock"})]
)
def test_the_proof_knows_that_lines_queue(copy, order, codes):
    copy.edit(GAME, "- say: go_to_farm", "- say: go_to_farm\n      - say: lost")
    steps = f"one: {{on: {{audio.ended.{order[0]}: two}}}}, two: {{on: {{audio.ended.{order[1]}: watering}}}}"
    copy.edit(GAME, "on: {zone.entered.farm_yard: watering}", f"states: {{{steps}}}")
    assert {problem.code for problem in problems_of(copy.folder) if problem.severity == "error"} == codes


def test_an_input_that_the_game_never_sends_is_a_warning(copy):
    copy.edit(GAME, "states:", "inputs: [poke]\nstates:")
    assert [(problem.severity, problem.code) for problem in problems_of(copy.folder)] == [
        ("warning", "never-sent")
    ]


def test_a_text_that_would_be_cut_is_an_error_wherever_it_is_written(scene, command, tmp_path):
    words = "word " * 401
    files = {"assets/text/en.json": f'{{"texts": {{\n"a": "{words}"}}}}'.encode()}
    folder = scene([], f"states:\n  a:\n    while: [titles: {{texts: [{words}]}}]", files).content.folder
    (tmp_path / "a.srt").write_text(f"1\n00:00:00,000 --> 00:00:01,000\n{words}")
    told = command("check", folder).stderr + command("inspect", "a.srt").stderr
    assert all(f"{place}: error[too-large]" in told for place in ("game.yaml:3", "en.json:2", "a.srt:2"))
