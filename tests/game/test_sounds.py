import pytest

from fabrik.game.geometry import Vec


def loops(game):
    return {noise.name: noise for noise in game.loops.values()}


def test_a_whole_game_has_an_effect_for_every_action(whole_run):
    actions = "step_stone case_open scan fault grab snap success notice sputter crash gate rope lever valve"
    assert set(actions.split()) <= set(whole_run[0].heard)


@pytest.mark.parametrize(
    ("state", "heard"),
    [
        ("game:on_foot", {"altera", "day", "hum"}),
        ("game:to_pylon", {"outage", "dusk", "sparks"}),
        ("pylon:repairing", {"mending", "dusk", "sparks"}),
        ("game:credits", {"finale", "dusk", "hum", "water"}),
    ],
)
def test_one_piece_of_music_plays_and_the_ambience_follows_the_town(at, state, heard):
    assert loops(at(state)).keys() - {"lake", "turbines", "motor"} == heard


def test_the_motor_rises_with_the_speed(game):
    game.run.until(lambda: game.sight.riding)
    assert loops(game)["motor"].volume == 0
    game.run.until(lambda: game.sight.riding.speed > 8.9)
    assert (loops(game)["motor"].volume, loops(game)["motor"].pitch) == pytest.approx((1, 1), abs=0.01)


def test_steps_sound_by_distance_and_by_what_is_underfoot(game):
    game.world.player.feet = Vec(-18, game.content.town.ground(Vec(-18, 0, -94)), -94)
    game.wait(1)
    game.heard.clear()
    game.wait(2, forward=1)
    game.wait(0, jump=True)
    game.wait(1)
    assert game.heard == ["step_grass"] * 5 + ["jump", "land"]


def test_a_part_sounds_from_where_it_is(at):
    game = at("pylon:repairing")
    game.run.until(lambda: any(noise.name == "grab" for noise in game.sounds))
    (held,) = (label for label in game.sight.labels if label.id == game.sight.held)
    assert (game.sounds[0].at - held.spot.centre).length < 0.5
