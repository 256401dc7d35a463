import pytest


def test_the_bubble_grows_keeps_the_player_in_and_shrinks(at):
    game = at("pylon:fragmented")
    game.wait(2.5)
    assert game.world.bubbles["pylon"].radius == pytest.approx(10)
    for _ in range(5):
        game.wait(1, forward=-1, jump=True)
        assert (game.world.player.feet - game.world.bubbles["pylon"].centre).ground_length < 10
    game.play_until("pylon:done")
    game.wait(1.1)
    assert 0 < game.world.bubbles["pylon"].radius < 10
    game.wait(0.15)
    assert game.world.bubbles == {}
