import pytest
from attrs import evolve

from fabrik.game.environment import Fade
from tests.playing import Copy, Playing


@pytest.fixture(scope="module")
def with_a_bell(radio, tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("bell") / "game", radio.folder)
    story = """
        facts: {wound: true}
        while: [strike_hours: {sound: snap, if: wound, seconds: 0.1, rest: 4}]
        states: {waiting: {after: {600: over}}, over: {final: true}}
    """
    copy.write("machines/game.yaml", story)
    return copy.load()


def strokes_as_it_comes_to(game, hour, seconds=0.0):
    world, game.heard = game.world, []
    world.town = evolve(world.town, hour=Fade(world.town.hour.end, hour, world.seconds, seconds))
    game.wait(seconds + 3.3)
    return game.heard.count("snap")


@pytest.fixture
def game(with_a_bell):
    game = Playing(with_a_bell)
    game.wait(0)
    return game


@pytest.mark.parametrize(("hour", "strokes"), [(12.0, 12), (15.1, 3), (15.5, 0), (9.9, 0)])
def test_an_hour_is_struck_as_a_dial_shows_it_unless_it_is_well_past(game, hour, strokes):
    assert strokes_as_it_comes_to(game, hour) == strokes


def test_of_hours_that_rush_by_only_the_last_is_struck_and_the_bell_then_rests(game):
    assert strokes_as_it_comes_to(game, 19.0, seconds=3) == 7
    assert strokes_as_it_comes_to(game, 20.0) == 0
    assert strokes_as_it_comes_to(game, 21.0) == 9


def test_nothing_is_struck_while_the_guard_fails(game):
    game.world.facts["wound"] = False
    assert strokes_as_it_comes_to(game, 12.0) == 0
