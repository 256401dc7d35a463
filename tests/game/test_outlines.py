import pytest

from fabrik.game.debugging.outlining import outlines_of
from fabrik.game.geometry import Vec


def named(game, eye):
    return {each.name: each for each in outlines_of(game, eye) if each.name}


def test_people_vehicles_and_shut_gates_are_outlined_where_they_are(game):
    town, farmer = game.content.town, game.world.people["farmer"]
    assert "ebike" in named(game, game.sight.eye)
    ring = named(game, farmer.feet + Vec(5, 2, 0))["farmer"].lines
    assert [(start - farmer.feet).length for start, _ in ring] == pytest.approx([0.3] * len(ring))
    assert named(game, town.spot("farm_gate").centre + Vec(25, 0, 0))["farm_gate"].kind == "blocker"


def test_outlines_stay_inside_the_bubble_and_end_at_its_wall(at):
    game = at("pylon:repairing")
    bubble = game.world.bubbles["pylon"]

    def reaches():
        outlines = outlines_of(game, game.sight.eye)
        return [(end - bubble.centre).length for each in outlines for line in each.lines for end in line]

    assert 0 < max(reaches()) < bubble.radius + 1e-6
    bubble.radius = 60
    assert "zone pylon_yard" in named(game, game.sight.eye)
    assert max(reaches()) == pytest.approx(60)
    game.world.bubbles.clear()
    assert max(reaches()) > 100
