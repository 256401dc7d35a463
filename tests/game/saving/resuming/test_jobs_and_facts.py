import json

import pytest

from tests.places import PROJECT
from tests.quests import CLOCK, GAME, RADIO

MOMENTS = {
    "mid-job": ("radio:kick", "radio:fix", "+0.5", "clock:wind"),
    "paused": ("radio:kick", "dusk", "+1"),
    "paused, with a fact that it has not seen": ("radio:fix", "+0.5", "dusk", "+1"),
    "finished": ("radio:fix", "+3"),
    "finished and paused": ("radio:fix", "+3", "dusk"),
    "after the end": ("dusk", "leave", "clock:wind"),
}


def rename_radio(quests):
    (quests.folder / RADIO).rename(quests.folder / "machines/missions/wireless.yaml")
    quests.replace("job: radio", "job: wireless")
    quests.replace("done.radio", "done.wireless")


@pytest.mark.parametrize("steps", MOMENTS.values(), ids=MOMENTS)
def test_a_save_has_the_same_digest_and_the_same_future(quests, steps):
    game = quests.play(*steps)
    resumed = quests.resume(game)
    assert (resumed.digest(), resumed.detours, resumed.logged) == (game.digest(), [], [])
    for step in ("+0.7", "dawn", "+0.7", "+3"):
        assert resumed.go(step).digest() == game.go(step).digest()


def test_a_mission_that_a_paused_job_runs_is_saved_with_it(quests):
    quests.edit(GAME, "while: [job: clock]", "")
    quests.edit(RADIO, "objective: Mend the radio", "mission: clock")
    game = quests.play("clock:wind", "dusk")
    resumed = quests.resume(game)
    assert (resumed.state_of("clock"), resumed.digest(), resumed.detours) == ("ticking", game.digest(), [])


def test_a_stored_save_keeps_its_facts_its_jobs_and_what_is_followed(quests):
    game, stored = quests.play(), json.loads((PROJECT / "tests/fixtures/save-v2-jobs.json").read_text())
    assert game.restore(stored) == []
    world = game.snapshot()["world"]
    assert {key: world[key] for key in stored["world"]} == stored["world"]
    assert (game.sight.followed, game.world.facts) == ("radio", {"mended": 1, "dark": False})
    assert game.go("+2").world.facts["mended"] == 4


def test_a_renamed_fact_keeps_its_value(quests):
    game = quests.play("radio:fix", "+3", "dusk")
    quests.replace("mended", "repaired")
    quests.replace("dark", "late")
    assert quests.resume(game).world.facts == {"repaired": 3, "late": True}


def test_a_new_fact_has_its_first_value_and_one_that_is_gone_is_dropped(quests):
    game = quests.play("radio:fix", "+3")
    quests.edit(GAME, "dark: false\n", "dark: false\n  tune: jazz\n")
    resumed = quests.resume(game)
    assert resumed.world.facts == {"mended": 3, "dark": False, "tune": "jazz"}
    quests.edit(GAME, "  tune: jazz\n", "")
    assert quests.resume(resumed).snapshot()["world"]["facts"] == {"mended": 3, "dark": False}


def test_a_narrowed_counter_stops_at_its_new_end(quests):
    game = quests.play(*["radio:kick"] * 4, "radio:fix", "+3")
    quests.edit(GAME, "max: 6", "max: 2")
    quests.edit(RADIO, "max: 5", "max: 1")
    resumed = quests.resume(game)
    assert (resumed.world.facts["mended"], resumed.machines["radio"].vars) == (2, {"kicks": 1})


def test_a_counter_that_is_made_a_flag_is_true_if_it_had_counted(quests):
    game = quests.play("radio:fix", "+3")
    quests.edit(GAME, "{start: 0, max: 6}", "false")
    quests.edit(RADIO, "add: {mended: 3}", "set: {mended: true}")
    quests.edit(CLOCK, "add: {mended: 1}", "set: {mended: true}")
    assert quests.resume(game).world.facts["mended"] is True


def test_a_var_that_is_made_a_fact_or_back_keeps_its_value(quests):
    game = quests.play("radio:kick", "radio:kick")
    quests.edit(RADIO, "vars: {kicks: {start: 0, max: 5}}", "")
    quests.edit(GAME, "dark: false\n", "dark: false\n  kicks: {max: 5}\n")
    game = quests.resume(game)
    assert game.world.facts["kicks"] == 2
    quests.edit(GAME, "  kicks: {max: 5}\n", "")
    quests.edit(RADIO, "inputs:", "vars: {kicks: {max: 5}}\ninputs:")
    assert quests.resume(game).machines["radio"].vars == {"kicks": 2}


@pytest.mark.parametrize("away", [(), ("dusk",)], ids=["open", "paused"])
def test_a_renamed_job_goes_on_where_it_was(quests, away):
    game = quests.play("radio:kick", *away)
    rename_radio(quests)
    resumed = quests.resume(game)
    assert (resumed.machines.is_paused("wireless"), resumed.detours) == (bool(away), [])
    resumed.go("dawn")
    assert (resumed.state_of("wireless"), resumed.machines["wireless"].vars) == ("broken", {"kicks": 1})
    assert (resumed.logged, resumed.sight.jobs) == ([], ("clock", "wireless"))


def test_a_finished_job_stays_finished_under_a_new_name(quests):
    game = quests.play("radio:fix", "+3")
    rename_radio(quests)
    resumed = quests.resume(game).go("dusk", "dawn")
    assert (resumed.state_of("wireless"), resumed.world.facts["mended"]) == ("done", 3)


@pytest.mark.parametrize(("was", "now"), [("job", "mission"), ("mission", "job")])
@pytest.mark.parametrize(
    ("steps", "state", "mended"),
    [(["radio:kick"], "broken", 0), (["radio:kick", "radio:fix", "+3"], "done", 3)],
)
def test_a_mission_that_is_made_a_job_or_back_keeps_what_was_done(quests, was, now, steps, state, mended):
    quests.replace("job: radio", f"{was}: radio")
    game = quests.play(*steps)
    quests.replace(f"{was}: radio", f"{now}: radio")
    resumed = quests.resume(game).go("+1")
    assert (resumed.state_of("radio"), resumed.machines["radio"].vars) == (state, {"kicks": 1})
    assert (resumed.world.facts["mended"], "unlocked" in resumed.logged) == (mended, False)
    assert ("radio" in resumed.world.jobs, "radio" in resumed.world.missions) == (now == "job", now != "job")


def test_a_job_that_an_edit_adds_to_an_active_state_is_unlocked(quests):
    quests.edit(GAME, "while: [job: clock]", "while: []")
    game = quests.play("+1")
    quests.edit(GAME, "while: []", "while: [job: clock]")
    assert quests.resume(game).state_of("clock") == "stopped"


def test_a_finished_job_that_is_taken_out_and_put_back_is_not_counted_twice(quests):
    game = quests.play("clock:wind", "+2")
    quests.edit(GAME, "while: [job: clock]", "while: []")
    game = quests.resume(game).go("+1")
    quests.edit(GAME, "while: []", "while: [job: clock]")
    game = quests.resume(game).go("clock:wind", "+2")
    assert (game.state_of("clock"), game.world.facts["mended"]) == ("done", 1)


def test_a_paused_job_whose_state_is_gone_goes_on_from_the_next(quests):
    quests.edit(RADIO, "if: dark", "if: mended")
    game = quests.play("radio:fix", "dusk")
    quests.edit(RADIO, "fix: warming", "fix: glowing")
    quests.edit(RADIO, "  warming:\n    always: {to: glowing, if: mended}\n    after: {2: done}\n", "")
    resumed = quests.resume(game).go("+5")
    assert resumed.state_of("radio") == "glowing"
    assert resumed.go("dawn", "+1").state_of("radio") == "done"
