"""What a vehicle does when it meets something."""

import math
import random
from itertools import pairwise

import pytest

from fabrik.game.actors.blockers import push_from
from fabrik.game.actors.vehicles import steering
from fabrik.game.geometry import Vec, facing, shortest_turn
from fabrik.game.level.gate_leaf import leaf_of
from fabrik.game.level.gates import Gate


def launch(game, bike, at, yaw, speed=9.0):
    bike.at, bike.yaw, bike.speed, game.world.player.yaw = at, yaw, speed, yaw
    steering.set_down(bike, game.town.vehicles["ebike"], game.town)


def trail(game, bike, ticks, **controls):
    """Its place and speed after each tick. It is never in a wall, and never leaps."""
    places = []
    for _ in range(ticks):
        before = bike.at
        game.wait(0, **controls)
        assert game.town.obstacles.pushed_out(bike.at, 0.3, 1.75) == bike.at
        assert (bike.at - before).ground_length < 0.35
        places.append((bike.at, bike.yaw, bike.speed))
    return places


def test_a_wall_at_a_slant_turns_it_and_a_barrel_deflects_it_at_most_of_its_speed(track):
    game, bike = track((0, 25, 90, 0.05), (0, 60, 0.7, 0.7))
    for degrees in (15, -40, 60):
        launch(game, bike, Vec(0, 0, 21), math.radians(90 - abs(degrees)) * math.copysign(1, degrees))
        assert min(speed for *_, speed in trail(game, bike, 130, forward=1)) > 5.5
        assert (abs(bike.yaw), bike.speed) == pytest.approx((math.pi / 2, 9), abs=0.2)
        assert game.world.player.yaw == pytest.approx(bike.yaw, abs=0.1)
    for x in (0, 0.4):
        launch(game, bike, Vec(x, 0, 55), 0.0)
        assert min(speed for *_, speed in trail(game, bike, 60, forward=1)) > 7
        assert bike.at.z > 62 and abs(bike.yaw) < 0.5


def test_random_rides_at_the_villages_walls_never_go_through_shake_or_stick(at):
    game, chance = at("game:to_farm"), random.Random(1)
    town, bike = game.town, game.world.vehicles["ebike"]
    game.stand(bike.at + Vec(0, 0, -2))
    game.mount()
    outlines = [each.outline for each in town.obstacles.colliders.values()]
    walls = [(Vec(a, 0, b), Vec(c, 0, d)) for each in outlines for (a, b), (c, d) in pairwise(each)]
    gates = [leaf_of(town, gate.target) for gate in game.machines.running(Gate)]
    rides = stops = 0
    while rides < 80:
        yaw = chance.uniform(-math.pi, math.pi)
        one, other = chance.choices(walls, [(b - a).length for a, b in walls])[0]
        start = one.towards(other, chance.random()) - facing(yaw) * 4
        start = start.at_height(town.ground(start))
        if not (town.obstacles.is_clear(start, 1.3) and town.admits(start, 1)):
            continue
        if push_from(gates, start, 1.3):
            continue
        launch(game, bike, start, yaw)
        controls = chance.choice([{"forward": 1}] * 3 + [{}, {"jump": True}])
        yaws = [yaw for _, yaw, _ in trail(game, bike, 70, **controls)]
        turns = [shortest_turn(after - before) for before, after in pairwise(yaws)]
        assert sum(one * other < -1e-4 for one, other in pairwise(turns)) < 5
        assert game.sight.riding
        rides += 1
        if bike.snagged:
            stops, stopped = stops + 1, bike.at
            trail(game, bike, 60, forward=-1)
            assert (bike.at - stopped).length > 0.5
    assert 0 < stops < 40


def test_in_a_corner_it_lies_still_and_gets_away_by_turning(track):
    game, bike = track((0, 10, 12, 0.1), (6, 4, 0.1, 12))
    launch(game, bike, Vec(2, 0, 6), math.pi / 4)
    places = trail(game, bike, 120, forward=1)
    assert (places[-1][0] - places[-30][0]).length + abs(places[-1][1] - places[-30][1]) < 0.01
    trail(game, bike, 100, forward=1, right=-1)
    trail(game, bike, 100, forward=1)
    assert (bike.at - places[-1][0]).length > 5


@pytest.mark.parametrize(("width", "rolls"), [(6, True), (200, False)])
def test_one_that_fails_rolls_home_round_a_wall_or_else_is_found_there(track, width, rolls):
    game, bike = track((0, 8, width, 0.2))
    launch(game, bike, Vec(0, 0, 14), math.pi, 5.0)
    game.machines["ride[ebike]"].send("want.home")
    if rolls:
        assert max(abs(at.x) for at, *_ in trail(game, bike, 275)) > 3.3
    assert bike.at == game.town.vehicles["ebike"].home.at


@pytest.mark.parametrize("steered", [0.0, 0.4])
def test_a_rider_who_only_pedals_sets_off_down_the_road_and_one_who_steers_is_left_alone(track, steered):
    road = {"name": "lane", "role": "road", "points": [[0, 0, -z] for z in range(0, 90, 5)]}
    goal = {"name": "goal", "role": "site", "position": [0, 0, -85]}
    game, bike = track(more=[road, goal], verbs="objective: {text: Go, at: goal}")
    game.wait(0, yaw=steered)
    game.wait(5, forward=1)
    assert bike.yaw == pytest.approx(steered, abs=0.02) if steered else bike.at.z < -15 and abs(bike.at.x) < 1
