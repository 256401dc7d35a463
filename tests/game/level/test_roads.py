import pytest

from fabrik.game.geometry import Vec
from fabrik.game.level.roads import Roads
from tests.gltf import Gltf

STRAIGHT = [[0, 0, z] for z in range(0, 70, 10)]
ROUND = [[0, 0, 0], *([20, 0, z] for z in range(10, 60, 10)), [0, 0, 60]]
GATE = {"name": "gate", "position": [0, 0, 35], "rotation": [0, 3.142, 0]}


@pytest.mark.parametrize(("power", "road"), [("on", STRAIGHT), ("off", ROUND)])
def test_the_route_keeps_to_the_roads_and_away_from_gates_that_will_not_open(scene, power, road):
    roads = [{"name": "road", "role": "road", "points": each} for each in (STRAIGHT, ROUND)]
    story = f"while: [gate: gate]\nstates: {{free: {{entry: [power: {power}]}}}}"
    game = scene([*roads, GATE], story, gate=Gltf().pane())
    game.wait(0)
    *route, end = Roads(game.content.town).route(Vec(0, 0, -2), Vec(0, 0, 62), game.sight.barred)
    assert ([list(point.xyz) for point in route], end) == (road, Vec(0, 0, 62))
