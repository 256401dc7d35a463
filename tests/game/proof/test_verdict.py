"""What `fabrik check` says of small games, each with one ordinary mistake or none."""

import json

import pytest

from fabrik.game.dry_run import DryRun
from fabrik.game.mission_references import load_story_and_missions
from fabrik.game.proof.game_proof import proof_of
from fabrik.game.proof.remarks import may_loop
from tests.quests import CLOCK

SLOW = "states: {locked: {on: {unlock: a}}, a: {after: {4: b}}, b: {after: {4: c}}, c: {final: true}}"


@pytest.fixture
def checked(write, command, tmp_path):
    def checked(story, **missions):
        write(story, "game.yaml")
        for name, text in missions.items():
            write(text, f"missions/{name}.yaml")
        report = json.loads(command("check", tmp_path, "--json").stdout)
        report["errors"] = [each for each in report["problems"] if each["severity"] == "error"]
        return report

    return checked


def replayed(folder, error):
    run = DryRun(load_story_and_missions(folder))
    for step in error["game_trace"]:
        run.take(step)
    return run


def test_a_story_needs_an_end_or_a_goal(checked):
    assert [each["code"] for each in checked("states: {here: }")["errors"]] == ["no-end"]
    assert checked("goal: here\nstates: {here: }")["proven"] == [{"goal": "'here'", "jobs": [], "rules": 0}]


def test_an_input_of_the_story_is_sent_by_nothing(checked):
    (error,) = checked("inputs: [opened]\nstates:\n  a: {on: {opened: end}}\n  end: {final: true}")["errors"]
    assert (error["line"], error["code"]) == (3, "soft-lock")
    assert "`inputs` sends nothing" in error["message"]


@pytest.mark.parametrize(("seconds", "sound"), [(7.9, False), (8, False), (8.1, True)])
def test_timers_add_up_against_one_that_starts_a_mission_again(checked, seconds, sound):
    busy = f"{{while: [mission: slow], on: {{mission.done: end}}, after: {{{seconds}: busy}}}}"
    report = checked(f"states: {{busy: {busy}, end: {{final: true}}}}", slow=SLOW)
    assert report["ok"] == sound
    assert sound or f"the {seconds:g} s timer of busy comes first" in report["errors"][0]["message"]


def test_two_jobs_that_wait_for_each_other_are_both_reported(checked):
    def waiting(mine, other):
        return f"""
            states:
              locked: {{on: {{unlock: waiting}}}}
              waiting: {{always: {{to: done, if: {other}}}}}
              done: {{final: true, entry: [set: {{{mine}: true}}]}}
            """

    story = "facts: {a: false, b: false}\nwhile: [job: one, job: two]\nstates: {end: {final: true}}"
    errors = checked(story, one=waiting("a", "b"), two=waiting("b", "a"))["errors"]
    assert [each["file"] for each in errors] == ["machines/missions/one.yaml", "machines/missions/two.yaml"]
    assert "short of the end of the job 'one'. The guard b can never hold" in errors[0]["message"]


def test_a_choice_that_loses_a_job_is_traced_across_machines(checked, tmp_path):
    story = """
        facts: {ladder: false}
        while: [job: roof]
        states:
          visit: {while: [mission: neighbour], on: {mission.done: end}}
          end: {final: true}
        """
    neighbour = """
        states:
          locked: {on: {unlock: asking}}
          asking:
            while: [ask: {options: [borrow, decline]}]
            on: {chose.borrow: {to: done, do: [set: {ladder: true}]}, chose.decline: done}
          done: {final: true}
        """
    roof = "states: {locked: {on: {unlock: low}}, low: {always: {to: up, if: ladder}}, up: {final: true}}"
    (error,) = checked(story, neighbour=neighbour, roof=roof)["errors"]
    assert error["trace"] == ["neighbour:chose.decline"]
    machines = replayed(tmp_path, error).machines
    assert (machines["neighbour"].active, machines["roof"].active) == (("done",), ("low",))


@pytest.mark.parametrize(("seconds", "broken"), [(3, False), (9, True)])
def test_a_rule_is_broken_only_if_the_clocks_allow_it(checked, tmp_path, seconds, broken):
    story = f"""
        facts: {{live: true, open: false}}
        never: [all: [live, open]]
        while: [job: cover]
        states:
          working: {{after: {{{seconds}: {{to: end, do: [set: {{live: false}}]}}}}}}
          end: {{final: true}}
        """
    report = checked(story, cover=SLOW.replace("final: true", "final: true, entry: [set: {open: true}]"))
    assert [(each["code"], each["line"]) for each in report["errors"]] == [("broken-rule", 2)] * broken
    assert not broken or replayed(tmp_path, report["errors"][0]).facts.values == {"live": True, "open": True}


def test_an_endless_loop_is_found_in_a_region_that_has_no_bearing_on_the_end(checked):
    story = """
        states:
          playing:
            parallel: true
            after: {9: end}
            states:
              side: {states: {calm: {after: {2: one}}, one: {always: other}, other: {always: one}}}
          end: {final: true}
        """
    assert [(each["code"], each["trace"]) for each in checked(story)["errors"]] == [("endless-loop", ["+2"])]


@pytest.mark.parametrize(
    ("entry", "codes"), [("[]", []), ("[set: {busy: false}]", ["endless-loop"])], ids=["steady", "changed"]
)
def test_opposite_guards_loop_only_if_the_loop_changes_what_they_ask(checked, entry, codes):
    story = f"""
        vars: {{busy: false}}
        states:
          playing:
            parallel: true
            after: {{9: end}}
            states:
              side:
                states:
                  calm: {{after: {{2: idle}}}}
                  idle: {{entry: [set: {{busy: true}}], always: {{to: working, if: busy}}}}
                  working: {{entry: {entry}, always: {{to: idle, if: {{not: busy}}}}}}
          end: {{final: true}}
        """
    assert [each["code"] for each in checked(story)["errors"]] == codes


def test_a_job_that_is_busy_while_a_fact_holds_is_not_searched_for_a_loop(quests):
    quests.edit(
        CLOCK, "{on: {wind: ticking}}", "{on: {wind: ticking}, always: {to: asleep, if: {is: {dark: true}}}}"
    )
    quests.edit(
        CLOCK,
        "  ticking: {",
        "  asleep: {always: {to: stopped, if: {not: {is: {dark: true}}}}}\n  ticking: {",
    )
    assert may_loop(proof_of(quests.load()).solver.causes) == []


def test_a_trap_inside_one_mission_is_shown_by_that_mission_alone(checked):
    story = "states: {a: {after: {5: b}}, b: {while: [mission: slow], on: {mission: z}}, z: {final: true}}"
    (error,) = checked(story, slow=SLOW.replace("b: {after: {4: c}}", "b: {on: {never: c}}"))["errors"]
    assert (error["machine_file"], error["trace"]) == ("machines/missions/slow.yaml", ["unlock", "+4"])
    assert error["game_trace"] == ["+9"]


def test_a_proof_that_reaches_its_limit_is_no_pass(write, command, tmp_path):
    write(SLOW, "missions/slow.yaml")
    write("states: {a: {while: [mission: slow], on: {mission.done: end}}, end: {final: true}}", "game.yaml")
    done = command("check", tmp_path, "--limit", "2")
    assert (done.returncode, "error[unproven]" in done.stderr, "Proven" in done.stdout) == (1, True, False)


def test_a_question_that_another_hides_for_good_is_named(checked):
    story = """
        states:
          shop:
            while: [ask: {options: [leave]}]
            on: {chose.leave: shop}
            states:
              counter:
                while: [ask: {options: [buy]}]
                on: {chose.buy: /end}
          end: {final: true}
        """
    (error,) = checked(story)["errors"]
    assert (error["line"], "the one at game.yaml:3 is older" in error["message"]) == (7, True)
