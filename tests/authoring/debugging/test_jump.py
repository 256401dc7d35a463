import pytest

from fabrik.authoring.debugging.debugger import Debugger
from fabrik.authoring.hot_reload import Reloader

LATER_STEPS = [
    ("focused.repairing", "pylon:reassembling"),
    ("focused.reassembling", "pylon:done"),
    (("done", "complete"), "game:to_farm"),
    ("", "pylon:repairing"),
]


@pytest.mark.slow
def test_a_repair_goes_on_after_a_jump_to_any_state(content, at):
    for state in (each for each in content.story_and_missions["pylon"].states.values() if not each.children):
        game = at("pylon:waiting")
        debugger = Debugger(game, Reloader(game, content))
        debugger.go_to_objective()
        debugger.jump("pylon", state)
        if game.is_in("pylon:locked"):
            debugger.roll_back("pylon")
        game.play_until(next(later for path, later in LATER_STEPS if state.path.startswith(path)))


def progress_of(game, mission):
    repair = game.world.repairs[mission]
    parts = {name: (part.seat, part.marked) for name, part in repair.parts.items()}
    return repair.spread, repair.scanned, parts, game.world.speech.said[mission]


@pytest.mark.parametrize("mission", ["ebike", "pylon"])
def test_a_jump_back_leaves_a_repair_as_it_was_on_first_coming_there(content, at, mission):
    for name in ("waiting", "inspected", "fragmented", "sweeping", "diagnosing", "repairing"):
        game, first = at(f"{mission}:reassembling"), at(f"{mission}:{name}")
        (state,) = content.story_and_missions[mission].matching(name)
        Debugger(game, Reloader(game, content)).jump(mission, state)
        assert progress_of(game, mission) == progress_of(first, mission), name
        assert game.lines[-1:] == first.lines[-1:] or name == "sweeping"
        assert game.machines[f"case[{mission}]"].vars == first.machines[f"case[{mission}]"].vars


def test_a_jump_within_a_step_keeps_its_progress_and_one_past_it_does_the_work(content, at):
    game, states = at("pylon:fitting"), content.story_and_missions["pylon"].states
    debugger, before = Debugger(game, Reloader(game, content)), progress_of(game, "pylon")
    debugger.jump("pylon", states["focused.repairing.hint.hinting"])
    assert progress_of(game, "pylon") == before
    debugger.jump("pylon", states["done"])
    spread, _, parts, _ = progress_of(game, "pylon")
    assert (spread, parts["relay"][0].kind, parts["panel_24v"][0].kind) == (0, "slot", "socket")


def test_a_jump_in_the_story_pauses_and_takes_up_jobs_and_runs_the_targets_entry(quests):
    game = quests.play("radio:kick")
    debugger, states = Debugger(game, Reloader(game, game.content)), game.machines["game"].chart.states
    debugger.jump("game", states["night"])
    assert (game.sight.jobs, game.world.facts["dark"]) == (("clock",), True)
    debugger.jump("game", states["afternoon"])
    assert (game.sight.jobs, game.machines["radio"].vars) == (("clock", "radio"), {"kicks": 1})


def test_a_jump_to_the_end_of_a_job_counts_it_and_the_story_hears_of_it(quests):
    game = quests.play()
    Debugger(game, Reloader(game, game.content)).jump("radio", game.machines["radio"].chart.states["done"])
    assert (game.go("+0.1").logged, game.world.facts["mended"]) == (["thanks"], 3)
