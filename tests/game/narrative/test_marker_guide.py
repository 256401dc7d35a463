from itertools import pairwise

from fabrik.game.geometry import Vec
from fabrik.game.narrative.marker_guide import MarkerGuide
from tests.gltf import Gltf

STORY = """
    while: [objective: {text: Go, at: goal}]
    states: {shut: {on: {open: open}}, open: {entry: [hide: fence]}}
"""
GOAL = {"name": "goal", "role": "site", "position": [0, 0, 40]}
FENCE = {"name": "cube", "id": "fence", "position": [-10, 1, 20], "scale": [60, 2, 0.2]}


def follow(game, guide, frames):
    """Walk at the marker, as a player does, looking ten times a second. Each place that it was in."""
    leads = []
    while len(leads) < frames and game.world.player.feet.z < 37:
        leads.append(lead := guide.lead(game.sight, game.town))
        feet = game.world.player.feet
        game.world.player.feet += (lead.point - feet).at_height(0).at_most(0.5)
        game.wait(0.1)
        assert game.town.obstacles.is_clear(game.world.player.feet, 0.2)
    return leads


def test_it_leads_smoothly_round_a_fence_with_the_ways_length_and_then_rests_on_the_place(scene):
    game = scene([GOAL, FENCE], STORY)
    leads = follow(game, MarkerGuide(game.content.town), 200)
    assert 56 < leads[0].metres < 62 and leads[0].point.x > 10
    assert len(leads) < 135 and leads[-1].point == game.sight.objective.marker.centre
    assert max((b.point - a.point).length for a, b in pairwise(leads)) < 7
    assert max(b.metres - a.metres for a, b in pairwise(leads)) < 1


def test_it_goes_back_to_the_place_once_the_fence_has_gone(scene):
    game = scene([GOAL, FENCE], STORY)
    guide = MarkerGuide(game.content.town)
    follow(game, guide, 1)
    game.machines["game"].send("open")
    assert follow(game, guide, 30)[-1].point == game.sight.objective.marker.centre


def test_it_takes_the_road_round_a_pond_though_the_other_bank_is_shorter(scene):
    pond = Gltf().floor(1, 10, extras={"water": True, "solid": False})
    road = {"name": "lane", "role": "road", "points": [[0, 0, 0], [-16, 0, 6], [-16, 0, 34], [0, 0, 40]]}
    game = scene(
        [GOAL, road, {"name": "pond", "position": [-2, 0, 20]}], STORY.replace("fence", "pond"), pond=pond
    )
    lead = MarkerGuide(game.content.town).lead(game.sight, game.town)
    assert lead.point.x < -10 and lead.metres > 55


def test_with_no_way_it_stays_on_the_place(scene):
    edge = {"name": "edge", "role": "zone", "confines": True, "position": [0, 0, 20], "scale": [30, 9, 60]}
    game = scene([GOAL, FENCE, edge], STORY)
    lead = MarkerGuide(game.content.town).lead(game.sight, game.town)
    assert (lead.point, lead.metres) == (Vec(0, 1.2, 40), 40)
