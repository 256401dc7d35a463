import json

import pytest

from fabrik.authoring.hot_reload import Reloader
from fabrik.game.input import Input, packed, unpacked
from tests.playing import Playing
from tests.side_jobs import AT_THE_BOX, AT_THE_SHED, FAR_OFF, open_up_the_pylon, with_jobs


@pytest.fixture
def game(copy):
    return with_jobs(copy)


def follow(game, job):
    for _ in game.sight.jobs:
        if game.sight.followed != job:
            game.wait(0, follow=True)
    assert game.sight.followed == job


def test_the_story_leads_and_the_key_goes_round_the_open_jobs(game):
    assert game.sight.jobs == ("pylon", "ebike", "errand")
    seen = []
    for _ in range(5):
        seen.append(
            (game.sight.followed, game.sight.objective.text, round(game.sight.objective.marker.centre.x))
        )
        game.wait(0, follow=True)
    story = ("", "Open the box", 5)
    assert seen == [
        story,
        ("pylon", "inspect_object", 18),
        ("ebike", "inspect_object", 0),
        ("errand", "errand", 16),
        story,
    ]


def test_using_a_prompt_follows_its_job_until_that_ends(game):
    game.stand(AT_THE_SHED)
    game.press("knocked")
    assert (game.sight.followed, game.sight.objective.text) == ("errand", "Wait for an answer")
    game.wait(2)
    assert (game.sight.followed, game.sight.objective.text) == ("", "Open the box")
    assert game.sight.jobs == ("pylon", "ebike")


def test_using_a_prompt_of_the_story_goes_back_to_it(game):
    follow(game, "ebike")
    game.stand(AT_THE_BOX)
    game.wait(0)
    game.press("opened")
    assert game.sight.objective.text == "Open the box"


def test_taking_a_part_follows_its_job(game):
    open_up_the_pylon(game, "repairing")
    follow(game, "")
    game.take("relay")
    assert (game.sight.followed, game.sight.objective.text) == ("pylon", "stow_the_broken")


def test_a_job_that_is_put_aside_gives_the_lead_back_and_does_not_take_it_again(game):
    follow(game, "errand")
    for event, jobs in (("dusk", 2), ("dawn", 3)):
        game.machines["game"].send(event)
        game.wait(0)
        assert (game.sight.followed, len(game.sight.jobs)) == ("", jobs)


def test_jobs_can_be_found_while_the_story_has_no_objective(game):
    game.machines["game"].send("dusk")
    game.wait(0)
    assert (game.sight.objective, game.sight.jobs) == (None, ("pylon", "ebike"))
    game.wait(0, follow=True)
    assert game.sight.objective.marker


def test_an_objective_with_no_place_leads_back_to_the_job_from_afar(game):
    open_up_the_pylon(game, "fragmented")
    assert (game.sight.objective.text, game.sight.objective.marker) == ("watch_the_scan", None)
    game.stand(FAR_OFF)
    game.wait(0)
    assert game.sight.objective.marker == game.works["pylon"].whole()


def test_a_mission_that_a_job_runs_is_followed_with_it(copy):
    with_jobs(copy)
    copy.edit("machines/game.yaml", "job: pylon, ", "")
    copy.edit("machines/missions/errand.yaml", "while: [prompt:", "while: [mission: pylon, prompt:")
    game = Playing(copy.load())
    assert game.sight.objective.text == "Open the box"
    open_up_the_pylon(game, "fragmented")
    assert (game.sight.followed, game.sight.objective.text) == ("errand", "watch_the_scan")


def test_with_no_job_the_key_changes_nothing(content):
    pressed, left = Playing(content).skip_cinematics(), Playing(content).skip_cinematics()
    pressed.wait(0, follow=True)
    left.wait(0)
    assert pressed.digest() == left.digest()


def test_a_save_and_a_recording_keep_what_is_followed(game):
    game.tick(unpacked(packed(Input(follow=True))))
    again = Playing(game.content)
    again.restore(json.loads(json.dumps(game.snapshot())))
    assert (again.sight.followed, again.digest()) == ("pylon", game.digest())


def test_a_job_stays_followed_through_an_edit_unless_that_removes_it(game, copy):
    reloader = Reloader(game, game.content)
    follow(game, "errand")
    copy.edit("machines/missions/errand.yaml", "Knock", "Ring the bell")
    assert (reloader.poll(), game.sight.followed) == (True, "errand")
    copy.edit("machines/game.yaml", "- job: errand", "")
    assert (reloader.poll(), game.sight.followed, game.sight.objective.text) == (True, "", "Open the box")


def test_a_job_stays_followed_under_a_new_name(game, copy):
    follow(game, "errand")
    saved = game.snapshot()
    (copy.folder / "machines/missions/errand.yaml").rename(copy.folder / "machines/missions/visit.yaml")
    copy.edit("machines/missions/visit.yaml", "inputs:", "was: errand\ninputs:")
    copy.edit("machines/game.yaml", "job: errand", "job: visit")
    again = Playing(copy.load())
    again.restore(saved)
    assert again.sight.followed == "visit"
