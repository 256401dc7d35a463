import json

import pytest

from fabrik.authoring.debugging.play_to_state import arrive
from fabrik.game.autoplay.run import Run
from fabrik.game.geometry import Vec
from fabrik.game.proof.verdict import prove_game
from fabrik.game.townsfolk.acquaintances import Acquaintance, acquaintances
from fabrik.problems import ContentError
from tests.game.townsfolk.village import FAR_OFF, GAME, INES, go_up_to_her, greet, press, subtitle
from tests.places import PROJECT
from tests.playing import Playing
from tests.test_docs import blocks


def test_each_line_waits_for_the_player_and_the_last_has_the_options(town):
    go_up_to_her(town)
    assert (town.sight.aim.prompt.text, town.sight.aim.prompt.about) == ("hud.talk_to", "Ines")
    press(town)
    town.wait(8)
    assert (subtitle(town), town.sight.choice, town.sight.listening.is_said) == ("Hello.", None, True)
    town.wait(0.1, yaw=0.3)
    press(town)
    assert (town.sight.aim.aimed, subtitle(town)) == (None, "I am Ines.")
    town.wait(0, skip=True)
    press(town)
    assert subtitle(town) == "Thirsty?"
    assert [each.name for each in town.sight.choice.options] == ["tea", "coffee"]


def test_she_answers_at_once_and_the_line_that_she_interrupts_is_spoken_afterwards(village):
    village.edit(GAME, "shut: {", "shut: {entry: [say: {Radio: A long forecast.}], ")
    game = Playing(village.load())
    go_up_to_her(game)
    press(game)
    assert subtitle(game) == "Hello."
    game.stand(FAR_OFF)
    game.wait(0.1)
    assert subtitle(game).startswith("A long forecast")


def test_one_who_walks_off_takes_it_up_at_that_line_even_after_a_load(town):
    go_up_to_her(town)
    press(town)
    press(town)
    town.stand(FAR_OFF)
    town.wait(0.1)
    assert (subtitle(town), town.sight.listening) == (None, None)
    town.restore(json.loads(json.dumps(town.snapshot())))
    go_up_to_her(town)
    press(town)
    assert subtitle(town) == "I am Ines."


def test_a_stored_save_goes_on_in_the_middle_of_its_conversation(town):
    assert town.restore(json.loads((PROJECT / "tests/fixtures/save-v2-people.json").read_text())) == []
    town.wait(0.1)
    assert (subtitle(town), town.sight.jobs) == ("Want the key?", ("errand",))
    assert acquaintances(town.world, town.machines)[0].notes == ("Makes you tea.",)


def test_the_manuals_first_person_gives_her_key(village):
    story, person = blocks("docs/people.md", "yaml")[:2]
    (village.folder / INES).unlink()
    village.edit("assets/map.json", '"id": "electrician"', '"id": "mara"')
    village.write(GAME, story + "states: {shut: {always: {to: open, if: has_key}}, open: {final: true}}")
    village.write("machines/people/mara.yaml", person)
    (village.folder / "machines/missions/errand.yaml").unlink()
    game = Playing(village.load())
    game.play_to_the_end()
    assert game.world.met["mara"].topics == ["hello", "key"]


def test_she_remembers_the_answer_in_her_small_talk_and_in_the_notebook(town):
    assert acquaintances(town.world, town.machines) == []
    greet(town)
    press(town)
    town.wait(0, choose=2)
    said = []
    for _ in range(3):
        town.wait(0.1)
        press(town)
        said.append(subtitle(town))
    assert said == ["Fine day.", "Tea again?", "Fine day."]
    known = Acquaintance("electrician", "Ines", "She keeps the key.", ("Makes you tea.",), has_news=False)
    assert acquaintances(town.world, town.machines) == [known]


def test_her_sign_shows_from_near_by_while_she_has_something_new_to_say(town):
    def signs():
        return [each.model for each in town.sight.signs]

    assert signs() == []
    go_up_to_her(town)
    assert signs() == ["sign_talk"]
    greet(town)
    press(town)
    town.wait(0, choose=1)
    town.wait(0.1)
    assert signs() == []


def test_a_job_is_listed_once_it_is_offered(town):
    town.wait(0, follow=True)
    assert (town.sight.jobs, town.sight.followed) == ((), "")
    greet(town)
    assert (town.sight.jobs, town.sight.followed, town.world.notice.text) == (("errand",), "errand", "errand")


def test_a_job_is_listed_once_it_is_noticed(town):
    town.stand(Vec(5, 0, -1))
    town.wait(0.1)
    town.press("knocked")
    assert (town.sight.jobs, town.sight.followed) == (("errand",), "errand")


@pytest.mark.parametrize(
    ("style", "topics"), [("direct", {"hello", "key"}), ("thorough", {"hello", "thanks", "key"})]
)
def test_autoplay_gets_what_the_story_needs_by_talking(town, style, topics):
    run = Run(town, style=style).timed()
    run.until(lambda: False)
    assert (town.finished, set(town.world.met["electrician"].topics)) == (True, topics)
    assert run.stopwatch.report()["seconds"]["talking"] > 8


def test_a_designer_can_start_in_the_middle_of_a_conversation(town):
    assert arrive(town, "electrician:thanks", jump=False)
    assert (town.is_in("electrician:thanks"), subtitle(town)) == (True, "You knocked!")


def test_a_key_that_can_be_refused_for_good_is_a_trap(village, village_content):
    verdict = prove_game(village_content)
    assert (verdict.problems, verdict.jobs) == ([], ["errand"])
    village.edit(INES, ", again: true", "")
    (problem,) = prove_game(village.load()).problems
    assert (problem.code, problem.trace[-1]) == ("soft-lock", "electrician:chose.later")


def test_she_keeps_to_her_day_gives_way_to_the_story_and_then_goes_back(village):
    states = """shut: {entry: [time_of_day: night], after: {8: fetched}}
  fetched: {while: [walk_to: {who: electrician, mark: pylon_aside}], after: {12: free}}
  free: {always: {to: open, if: has_key}}"""
    village.edit(GAME, "shut: {always: {to: open, if: has_key}}", states)
    game, places = Playing(village.load()), []
    for seconds in (7.9, 11.9, 8):
        game.wait(seconds)
        places.append(tuple(round(each) for each in game.world.people["electrician"].feet.xyz))
    assert places == [(18, 0, 5), (21, 0, 9), (18, 0, 5)]


def test_she_stops_on_her_way_while_she_is_spoken_to(town):
    town.wait(1.5)
    go_up_to_her(town)
    press(town)
    there = town.world.people["electrician"].feet
    town.wait(2)
    assert town.world.people["electrician"].feet == there
    assert (there - Vec(21, 0, 9)).ground_length > 1


def test_the_sun_goes_round_and_the_night_is_short(village):
    village.edit(GAME, "while: [", "while: [pass_the_days: 0.3, ")
    game, parts = Playing(village.load()), []
    for _ in range(18):
        game.wait(1)
        parts.append(game.machines["electrician"].active[0].removeprefix("day."))
    assert parts == [*["morning"] * 2, *["afternoon"] * 5, *["evening"] * 4, *["night"] * 3, *["morning"] * 4]


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (GAME, "person: electrician", "person: electrican", "there is no person 'electrican'"),
        (GAME, "person: electrician", "job: electrician", "Run it with `person`"),
        (GAME, "while: [", "while: [talk, ", "Use it in a file of machines/people"),
        (INES, "offer_job: errand", "offer_job: erand", "there is no job 'erand'"),
        (INES, "topics: [hello,", "topics: [hello, hello,", "the topic 'hello' twice"),
        (INES, "dialogue: [Ines: You knocked!]", "dialogue: []", "`dialogue` has no lines"),
        ("assets/map.json", '"id": "electrician"', '"id": "ines"', "named after their placement"),
    ],
)
def test_a_slip_is_refused_with_its_fix(village, file, old, new, words):
    village.edit(file, old, new)
    with pytest.raises(ContentError) as refusal:
        village.load()
    assert any(words in each.remark for each in refusal.value.problems)


@pytest.mark.parametrize(
    ("controls", "turns"), [({}, True), ({"calm": True}, True), ({"yaw": 0.2}, False)], ids=str
)
def test_the_view_turns_to_the_face_unless_the_player_looks_about(town, controls, turns):
    go_up_to_her(town)
    player = town.world.player
    town.look_at(town.world.people["electrician"].feet.raised(0.5))
    town.wait(0.1)
    town.wait(0, use=True)
    town.wait(1.6, **controls)
    face = town.sight.listening.to.top.raised(-0.3)
    assert (abs(player.pitch - (face - player.eye).pitch) < 0.05) == turns
