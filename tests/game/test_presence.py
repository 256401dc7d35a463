import json

import pytest

from tests.playing import Playing
from tests.side_jobs import AT_THE_PYLON, AT_THE_SHED, FAR_OFF, open_up_the_pylon, with_jobs


@pytest.fixture
def game(copy):
    return with_jobs(copy)


def go(game, place):
    game.stand(place)
    game.wait(0.05)


def test_the_player_walks_out_of_a_jobs_bubble_which_fades_and_is_there_on_return(game):
    open_up_the_pylon(game, "repairing")
    whole = game.world.bubbles["pylon"]
    game.stand(AT_THE_PYLON, yaw=0)
    opacities = []
    while "pylon" in game.world.bubbles and len(opacities) < 300:
        opacities.append(game.world.bubbles["pylon"].opacity)
        game.wait(0, forward=-1)
    assert game.world.bubbles == {}
    assert opacities == sorted(opacities, reverse=True)
    assert len(set(opacities)) > 30
    game.wait(2, forward=1)
    back = game.world.bubbles["pylon"]
    assert (back.radius, back.opacity) == (whole.radius, whole.opacity)


def test_a_repair_left_half_done_is_as_it_was_after_a_walk_and_a_save(game):
    open_up_the_pylon(game, "repairing")
    stood = game.world.player.feet
    game.stow("relay")
    go(game, FAR_OFF)
    game.wait(10)
    again = Playing(game.content)
    again.restore(json.loads(json.dumps(game.snapshot())))
    go(again, stood)
    assert (again.label("relay").kind, again.label("panel").kind) == ("stowed", "broken")
    again.stow("panel")
    assert again.is_in("pylon:fitting")


def test_a_job_acts_only_on_a_player_who_is_at_its_object(game):
    def felt():
        turn = game.world.repairs["pylon"].turn
        game.wait(0.1, turn=1)
        sight = game.sight
        shown = sight.labels, sight.focus, sight.webcam, game.world.repairs["pylon"].turn - turn
        return game.world.player.gait.reach, game.loops["music"].name, {bool(each) for each in shown}

    open_up_the_pylon(game, "repairing")
    assert felt() == (20, "mending", {True})
    go(game, FAR_OFF)
    assert felt() == (3, "calm", {False})
    go(game, AT_THE_PYLON)
    assert felt() == (20, "mending", {True})


def test_the_scan_goes_on_unseen_and_the_view_is_left_alone(game):
    open_up_the_pylon(game, "fragmented")
    game.stand(FAR_OFF, yaw=3)
    game.wait_until(lambda: game.is_in("pylon:scanning"))
    game.wait(0.1)
    assert (game.sight.scan, game.sight.yaw) == (None, pytest.approx(3))
    go(game, AT_THE_PYLON)
    assert game.sight.scan.job == "pylon"


def test_a_job_gives_no_hints_to_a_player_who_has_left(game):
    open_up_the_pylon(game, "repairing")
    go(game, FAR_OFF)
    game.wait(35)
    assert "pylon_hint" not in game.world.speech.log
    go(game, AT_THE_PYLON)
    game.wait(31)
    assert "pylon_hint" in game.world.speech.log


def test_a_job_with_no_object_sets_the_players_figures_anywhere(game):
    game.stand(AT_THE_SHED)
    game.press("knocked")
    go(game, FAR_OFF)
    assert game.world.player.gait.jump == 2
