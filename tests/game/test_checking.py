import shutil

import pytest

from fabrik.charts import load_chart
from fabrik.charts.trace import trace
from fabrik.game.checking import Findings
from fabrik.game.verbs import verb_names
from tests.places import PROJECT

GAME, REPAIR, PYLON = "machines/game.yaml", "machines/repair.yaml", "machines/missions/pylon.yaml"


def problems_of(folder):
    findings = Findings()
    findings.check_content(folder)
    return findings.problems


def test_the_shipped_content_has_no_error_or_warning():
    findings = Findings()
    findings.check_content(PROJECT)
    assert (findings.problems, len(findings.situations)) == ([], 19)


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
            "pylon.briefing",
            "mission.done can come in pylon.briefing",
        ),
        (
            [(REPAIR, "      reassembling:\n", "      reassembling:\n        after: {1: reassembling}\n")],
            "focused.reassembling.closing",
            "timer of focused.reassembling always comes first",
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
    assert trace(load_chart(errors[0].machine, idle=verb_names()), list(errors[0].trace))[-1].active == (
        stuck,
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "words"),
    [
        (PYLON, "model: cable_6a", "model: cable6a", "missing-content", "Did you mean 'cable_6a'?"),
        (REPAIR, "sign: sign_done", "sign: sign_dome", "missing-content", "missions/pylon.yaml"),
        (REPAIR, "  case: case ", "  case: bench ", "missing-content", "0 placeholder_* nodes"),
        (
            GAME,
            "        on: {audio.ended: to_pylon}",
            "        after: {2: to_pylon}",
            "cut-short",
            "'gate_shut' lasts until",
        ),
        (
            REPAIR,
            "            on: {audio.ended.diagnosis: sweeping}",
            "            after: {3: sweeping}",
            "cut-short",
            "pylon_",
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
    (assets / "sounds/dialogue/outro.ogg").unlink()
    (assets / "sounds/dialogue/welcome.ogg").write_text("no sound")
    (assets / "models/pump_12v/model.glb").write_text("no model")
    (assets / "sounds/dialogue/subtitles/en/farmer.srt").write_text("")
    (assets / "sounds/dialogue/subtitles/fr/electrician.srt").write_text("")
    shutil.rmtree(assets / "models/rock")
    found = [str(problem) for problem in problems_of(copy.folder)]
    for severity, words in [
        ("error", "'outro' has no clip"),
        ("error", "welcome.ogg"),
        ("error", "pump_12v"),
        ("warning", "en/farmer.srt"),
        ("error", "fr/electrician.srt"),
        ("warning", "no model 'rock'"),
    ]:
        assert any(f" {severity}[" in each and words in each for each in found), words


def test_one_run_tells_of_every_kind_of_problem_at_once(copy):
    copy.edit(PYLON, "scan_seconds: 1.4", "scan_seconds: slow")
    copy.edit(PYLON, "line: pylon_relay, rating: 16 A", "line: pylon_rely, ratng: 16 A")
    copy.edit(PYLON, "node: panel", "node: pannel")
    copy.edit(GAME, "    on: {mission.done: outro}\n", "")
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
    ("order", "codes"), [(("gate_shut", "lost"), set()), (("lost", "gate_shut"), {"soft-lock"})]
)
def test_the_proof_knows_that_lines_queue(copy, order, codes):
    copy.edit(GAME, "say: gate_shut,", "say: gate_shut, say: lost,")
    steps = f"one: {{on: {{audio.ended.{order[0]}: two}}}}, two: {{on: {{audio.ended.{order[1]}: to_pylon}}}}"
    copy.edit(GAME, "on: {audio.ended: to_pylon}", f"states: {{{steps}}}")
    assert {problem.code for problem in problems_of(copy.folder) if problem.severity == "error"} == codes


def test_an_input_that_the_game_never_sends_is_a_warning(copy):
    copy.edit(GAME, "states:", "inputs: [poke]\nstates:")
    assert [(problem.severity, problem.code) for problem in problems_of(copy.folder)] == [
        ("warning", "never-sent")
    ]
