import pytest

from fabrik.game.geometry import Vec
from tests.game.proof.judging import assert_proven_and_finished, assert_refused
from tests.gltf import Gltf
from tests.playing import Playing
from tests.walking import limits, wall, zone

START = {"name": "start", "role": "spawn", "position": [0, 0, -6]}
DOORWAY = [START, limits(), *wall(0, gap=2), zone("goal", 0, 7, 3, 3)]
GO = "{while: [zone: goal], on: {zone.entered: end}}"


@pytest.fixture
def yard(scene):
    """With a panel, 4 m wide and high, whose clip `slide` takes it 5 m along Z in a second."""
    panel = Gltf().pane(name="leaf").clip("slide", ("leaf", "translation", [0, 1], [(0, 0, 0), (0, 0, 5)]))
    cube = Gltf().sheet([(-0.5, -0.5, -0.5), (0.5, -0.5, -0.5), (0.5, 0.5, 0.5), (-0.5, 0.5, 0.5)])
    return lambda z, story, more=(): scene(
        [{"name": "panel", "position": [0, 0, z]}, *more], story, panel=panel, cube=cube
    )


def test_it_is_solid_where_it_lies_and_not_where_it_stood_in_a_save_too(yard):
    game = yard(2, "states: {free: {entry: [pose: {target: panel, clip: slide, seconds: 1}]}}")
    loaded = Playing(game.content)
    loaded.restore(game.snapshot())
    for each in (game, loaded):
        each.wait(2, forward=1)
        assert each.world.player.feet.z == pytest.approx(7 - 0.36, abs=0.02)
    assert not game.content.town.obstacles.is_clear(Vec(0, 0, 2), 0.1)


def test_one_who_is_in_its_way_as_it_moves_is_on_free_ground_throughout(yard):
    game = yard(-5, "states: {free: {while: [animate: {target: panel, clip: slide}]}}")
    for _ in range(70):
        game.wait(0)
        assert game.town.obstacles.is_clear(game.world.player.feet, 0.34)
    assert 0.3 < game.world.player.feet.length < 1


def test_the_proof_and_autoplay_pass_a_doorway_that_a_clip_has_cleared(yard):
    opening = "{while: [animate: {target: panel, clip: slide}], on: {animate.ended: go}}"
    game = yard(0, f"states: {{opening: {opening}, go: {GO}, end: {{final: true}}}}", DOORWAY)
    assert_proven_and_finished(game.content.folder)


def test_the_proof_refuses_a_way_that_a_clip_has_shut(yard):
    shutting = "{while: [animate: {target: panel, clip: slide}], on: {animate.ended: go}}"
    game = yard(-5, f"states: {{shutting: {shutting}, go: {GO}, end: {{final: true}}}}", DOORWAY)
    assert_refused(game.content.folder, "panel", "go:")
