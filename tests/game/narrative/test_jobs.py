import pytest

from fabrik.problems import ContentError
from tests.playing import Playing
from tests.quests import CLOCK, GAME, RADIO


def test_a_job_is_unlocked_once_however_often_it_is_taken_up(quests):
    quests.edit(RADIO, "fix: warming}", "fix: warming, unlock: {do: [log: again]}}")
    game = quests.play("radio:kick", "dusk", "dawn", "noon")
    assert (game.state_of("radio"), game.machines["radio"].vars, game.logged) == ("broken", {"kicks": 1}, [])


def test_a_finished_job_stays_finished_and_tells_each_state_that_runs_it(quests):
    game = quests.play("radio:fix", "+3")
    assert (game.logged, game.world.facts["mended"]) == (["thanks"], 3)
    game.go("dusk", "dawn", "+3")
    assert (game.state_of("radio"), game.logged, game.world.facts["mended"]) == ("done", ["thanks"] * 2, 3)


def test_a_job_on_the_root_goes_on_after_the_end_of_the_story(quests):
    game = quests.play("dusk", "leave")
    assert (game.finished, game.sight.jobs) == (True, ("clock",))
    game.go("clock:wind", "+1")
    assert (game.state_of("clock"), game.world.facts["mended"], game.sight.jobs) == ("done", 1, ())


def test_a_paused_job_keeps_its_state_and_its_timers_start_again(quests):
    quests.edit(RADIO, "if: dark", "if: mended")
    game = quests.play("radio:fix", "+1.5", "dusk", "+9")
    assert (game.state_of("radio"), game.sight.jobs) == ("warming", ("clock",))
    assert game.go("dawn", "+1.9").state_of("radio") == "warming"
    assert game.go("+0.1").state_of("radio") == "done"


def test_a_paused_job_sees_a_changed_fact_only_when_it_is_taken_up(quests):
    quests.edit(GAME, "entry: [set: {dark: false}]", "")
    game = quests.play("radio:fix", "dusk", "+1")
    assert game.state_of("radio") == "warming"
    assert game.go("dawn").state_of("radio") == "glowing"


def test_a_job_that_is_handed_to_the_next_state_does_not_notice(quests):
    assert quests.play("radio:fix", "+1.5", "noon", "+0.5").state_of("radio") == "done"


def test_a_job_that_two_states_run_is_paused_when_both_are_left(quests):
    regions = """
        facts: {mended: {max: 6}, dark: false}
        parallel: true
        states:
          x: {states: {a: {while: [job: radio], on: {leave_x: b}}, b: }}
          y: {states: {a: {while: [job: radio], on: {leave_y: b}}, b: }}
    """
    quests.write(GAME, regions)
    game = quests.play()
    assert [game.sight.jobs, game.go("leave_x").sight.jobs, game.go("leave_y").sight.jobs] == [
        ("radio",),
        ("radio",),
        (),
    ]


def test_of_two_missions_at_once_the_first_to_finish_ends_only_its_own_wait(quests):
    regions = """
        facts: {mended: {max: 6}, dark: false}
        parallel: true
        states:
          x: {states: {a: {while: [mission: radio], on: {mission.done: b}}, b: }}
          y: {states: {a: {while: [mission: clock], on: {mission.done: b}}, b: }}
    """
    quests.write(GAME, regions)
    game = quests.play("radio:fix", "clock:wind")
    events = game.events_of("game")
    assert (game.go("+1.2").state_of("game"), game.state_of("radio")) == ("x.a, y.b", "warming")
    assert (game.go("+1").state_of("game"), events) == (
        "x.b, y.b",
        ["mission.done.clock", "mission.done.radio"],
    )


def test_a_mission_that_is_rolled_back_leaves_the_facts_as_they_are(quests):
    quests.replace("job: radio", "mission: radio")
    quests.edit(RADIO, "add: {kicks: 1}", "add: {kicks: 1, mended: 1}")
    game = quests.play("radio:kick", "dusk")
    assert (game.machines["radio"].vars, game.world.facts["mended"]) == ({"kicks": 0}, 1)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        (GAME, "job: clock", "job: clok", "Did you mean 'clock'?"),
        (GAME, "job: clock", "job: clock, mission: clock", "Use only one verb."),
        (CLOCK, "stopped: {on", "stopped: {while: [job: clock], on", "would start itself"),
    ],
)
def test_a_job_that_cannot_be_run_is_refused_at_its_line(quests, name, old, new, words):
    quests.edit(name, old, new)
    with pytest.raises(ContentError) as caught:
        quests.load()
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == (quests.folder / name, quests.line_of(name, new))
    assert words in problem.message


def test_a_fact_may_have_the_name_of_a_built_in_machines_var(copy):
    copy.edit(GAME, "\nstates:", "\nfacts: {wanted: nobody}\nstates:")
    game = Playing(copy.load())
    game.play_until("ebike:repairing")
    assert (game.world.facts, game.machines["case[ebike]"].vars) == ({"wanted": "nobody"}, {"wanted": "open"})


def test_an_interaction_machine_of_the_game_can_set_a_fact_that_the_story_waits_for(quests, small):
    trigger = small.content.interactions["trigger"].file.read_text("utf-8")
    quests.write("machines/interactions/trigger.yaml", f"{trigger}\nexit: [add: {{mended: 2}}]\n")
    quests.edit(
        GAME, "while: [job: radio]\n", "while: [job: radio, prompt: {at: here, text: Go, event: noon}]\n"
    )
    quests.edit(GAME, "on: {dusk: night}", "always: {to: end, if: {at_least: {mended: 2}}}")
    quests.write("assets/map.json", '[{"name": "here", "role": "point", "position": [0, 1, 3]}]')
    game = quests.play("+0.1")
    game.press("noon")
    assert (game.world.facts["mended"], game.finished) == (2, True)
