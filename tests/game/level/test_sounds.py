import pytest

from tests.gltf import Gltf


def loops(game):
    return {noise.name: noise for noise in game.loops.values()}


def test_the_motor_rises_with_the_speed(game):
    game.run.until(lambda: game.sight.riding)
    assert loops(game)["motor"].volume == 0
    game.wait(2.1, forward=1)
    assert (loops(game)["motor"].volume, loops(game)["motor"].pitch) == pytest.approx((1, 1), abs=0.01)


@pytest.mark.parametrize(
    ("cover", "sound"), [({}, "step_grass"), ({"floor": True}, "step_stone"), ({"water": True}, "step_water")]
)
def test_steps_sound_by_distance_and_by_what_is_underfoot(scene, cover, sound):
    verb = "footsteps: {ground: step_grass, paving: step_stone, water: step_water, jump: jump, land: land}"
    models = {"terrain": Gltf().floor(0, 20), "cover": Gltf().floor(0.1, 20, extras=cover | {"solid": False})}
    game = scene([{"name": name} for name in models], f"states: {{free: {{while: [{verb}]}}}}", **models)
    game.wait(2, forward=1)
    game.wait(0, jump=True)
    game.wait(1)
    assert game.heard == [sound] * 5 + ["jump", "land"]


def test_a_part_sounds_from_where_it_is(at):
    game = at("pylon:repairing")
    game.run.until(lambda: any(noise.name == "grab" for noise in game.sounds))
    (held,) = (label for label in game.sight.labels if label.id == game.sight.aim.held)
    assert (game.sounds[0].at - held.spot.centre).length < 0.5


@pytest.mark.parametrize(
    ("state", "heard"),
    [
        ("game:on_foot", {"calm", "day", "hum"}),
        ("game:to_pylon", {"tense", "dusk", "sparks"}),
        ("pylon:repairing", {"mending", "dusk", "sparks"}),
        ("game:roaming", {"calm", "dusk", "hum", "water"}),
    ],
)
def test_one_piece_of_music_plays_and_the_ambience_follows_the_town(at, state, heard):
    assert loops(at(state)).keys() == heard
