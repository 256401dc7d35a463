import pytest

from fabrik.authoring.debugging.collider_lines import outlines_of
from fabrik.game.geometry import Vec


def named(game, eye):
    return {each.name: each for each in outlines_of(game, eye) if each.name}


def test_people_vehicles_and_shut_gates_are_outlined_where_they_are(game):
    town, person = game.content.town, game.world.people["electrician"]
    assert "ebike" in named(game, game.sight.eye)
    ring = named(game, person.feet + Vec(5, 2, 0))["electrician"].lines
    assert [(start - person.feet).length for start, _ in ring] == pytest.approx([0.3] * len(ring))
    assert named(game, town.spot("farm_gate").centre + Vec(15, 0, 0))["farm_gate"].kind == "blocker"


@pytest.mark.slow
def test_outlines_stay_inside_the_bubble_and_end_at_its_wall(at):
    game = at("pylon:repairing")
    bubble = game.world.bubbles["pylon"]

    def reaches():
        outlines = outlines_of(game, game.sight.eye)
        return [(end - bubble.centre).length for each in outlines for line in each.lines for end in line]

    assert 0 < max(reaches()) < bubble.radius + 1e-6
    bubble.radius = 20
    assert "zone pylon_yard" in named(game, game.sight.eye)
    assert max(reaches()) == pytest.approx(20)
    game.world.bubbles.clear()
    assert max(reaches()) > 25
