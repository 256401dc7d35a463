import pytest


def test_two_fists_held_for_a_second_open_the_repair(at):
    game = at("pylon:inspected")
    game.wait(0.9, fists=2)
    game.wait(0.1, fists=1)
    game.wait(0.9, fists=2)
    assert game.is_in("pylon:inspected")
    game.wait(0.15, fists=2)
    assert game.is_in("pylon:fragmented")


def test_the_ring_fills_while_both_fists_last(at):
    game = at("pylon:inspected")
    game.wait(0.5, fists=2)
    assert game.sight.clench == pytest.approx(0.5)
    game.wait(0, fists=1)
    assert game.sight.clench == 0


def test_two_fists_do_nothing_from_afar(at):
    game = at("pylon:inspected")
    game.wait(2, forward=-1)
    game.wait(2, fists=2)
    assert game.is_in("pylon:inspected")
