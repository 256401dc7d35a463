import math

import pytest
from attrs import evolve

from fabrik.content.caches import clear_content_caches
from fabrik.game.autoplay.dodging import chokes
from fabrik.game.autoplay.walker import Walker
from fabrik.game.geometry import Blocker, Spot, Vec
from fabrik.game.level.walkways import Destination
from fabrik.game.world import Gait
from tests.walking import GOAL, NONE, RIVER, USUAL, block, gate, limits, river, turned, wall, zone

FIELD = [limits(), zone("goal", 0, 8)]
YAWS = pytest.mark.parametrize("yaw", [0, 0.7, math.pi / 2, 3.3])


def person(x, z, yaw=0.0):
    return Blocker("person", Vec(x, 0, z).turned(yaw), Vec(x, 0, z).turned(yaw), 0.3, 1.8)


def parked(x, z, yaw=0.0):
    return Blocker("bike", Vec(x - 1, 0, z).turned(yaw), Vec(x + 1, 0, z).turned(yaw), 0.3, 0.9)


def test_on_open_ground_it_walks_nearly_straight(plot):
    trip = plot([]).follow(Destination(spot=Spot(Vec(30, 1.75, -40)), reach=3))
    assert trip.arrived
    assert trip.metres < 48


@YAWS
@pytest.mark.parametrize("speed", [1, 5, 30])
def test_it_goes_through_a_narrow_door(plot, yaw, speed):
    assert plot(turned([*FIELD, *wall(4, gap=0.9, at=5)], yaw), gait=Gait(speed)).follow().arrived


def test_it_has_no_step_to_take_until_a_door_is_hidden(plot):
    house = plot([*FIELD, block(0, 4, 1.2, 3, 0.1, id="door"), *wall(4, gap=1.2)], movable=["door"])
    assert house.walker.step(Vec(), USUAL, GOAL, NONE, NONE, ()) is None
    assert house.follow(hidden=["door"]).arrived


@YAWS
@pytest.mark.parametrize("speed", [0.5, 5, 30])
def test_it_jumps_a_low_wall(plot, yaw, speed):
    trip = plot(turned([*FIELD, *wall(4, height=1.6)], yaw), gait=Gait(speed)).follow()
    assert (trip.arrived, trip.jumps > 0) == (True, True)


@YAWS
def test_it_climbs_steps_with_no_jump(plot, yaw):
    steps = [block(0.4 * step, 3.4, 0.4, 0.3 * step, 1) for step in range(1, 9)]
    assert plot(turned([*FIELD, *wall(4, height=2.6), *steps], yaw), gait=Gait(jump=0)).follow().arrived


@YAWS
def test_it_jumps_onto_a_narrow_wall_and_walks_along_its_top(plot, yaw):
    nodes = [*FIELD, *wall(4, height=4.4), block(2, -1, 0.1, 1.5, 8), block(2, 3.4, 0.1, 3, 1.1)]
    nodes += [block(2 + side * 0.7, 2.5, 0.1, 9, 3) for side in (-1, 1)]
    assert plot(turned(nodes, yaw)).follow().arrived


@YAWS
def test_it_drops_off_a_platform_to_go_under_it(plot, yaw):
    porch = plot(turned([*FIELD, block(0, 8, 6, 0.2, 6, bottom=2)], yaw))
    assert porch.follow(
        Destination(spot=Spot(Vec(0, 1, 8).turned(yaw)), reach=0.6), start=Vec(0, 2.2, 8).turned(yaw)
    ).arrived


@YAWS
def test_it_crosses_a_narrow_bridge(plot, yaw):
    nodes = [*RIVER, zone("goal", 0, 8), block(6, 4, 0.2, 0.2, 5)]
    assert plot(turned(nodes, yaw), **river()).follow().arrived


def test_it_takes_a_bridge_over_a_ford_and_wades_only_with_none(plot):
    ford = plot([*RIVER, zone("goal", 0, 8), block(9, 4, 2, 0.2, 5, id="bridge")], ["bridge"], **river(0.3))
    dry, wet = ford.follow(), ford.follow(hidden=["bridge"])
    assert dry.arrived and wet.arrived
    assert min(feet.y for feet in wet.path) < -0.3 < -0.15 < min(feet.y for feet in dry.path)


def test_it_goes_round_to_a_gap_rather_than_jump(plot):
    trip = plot([*FIELD, *wall(4, gap=1.5, height=1, at=8)]).follow()
    assert (trip.arrived, trip.jumps) == (True, 0)


def test_it_keeps_room_to_spare_round_a_corner(plot):
    corner = plot([*FIELD, *wall(4, gap=6, at=7, thickness=2)])
    assert all(corner.town.obstacles.is_clear(feet, 0.45) for feet in corner.follow().path)


def test_it_goes_in_by_the_gate_that_is_open_and_out_by_any(plot):
    gates = [{"name": "gate", "id": key, "position": [x, 0, -4]} for key, x in (("near", 0), ("far", 8))]
    walls = [block(-12, -4, 20, 3, 0.1), block(4, -4, 4, 3, 0.1)]
    nodes = [limits(), zone("goal", 0, -8), zone("home", 0, 0), *gates, *walls]
    farm = plot(nodes, gates=["near", "far"], gate=gate())
    inward = farm.follow(open_gates=["far"], start=Vec(0, 0, -3.45))
    outward = farm.follow(Destination("home"), start=inward.path[-1])
    assert inward.arrived and outward.arrived
    assert outward.metres < 9 < inward.metres


@YAWS
def test_it_goes_round_people_and_parked_vehicles(plot, yaw):
    blockers = [person(0, 2, yaw), parked(0, 5, yaw)]
    trip = plot(turned(FIELD, yaw)).follow(blockers=blockers)
    assert trip.arrived
    assert len(trip.path) < 180


@YAWS
def test_it_takes_another_door_when_a_vehicle_is_parked_in_one(plot, yaw):
    walls = [block(-15.6, 4, 30, 3, 0.1), block(3.6, 4, 6, 3, 0.1), block(12.8, 4, 10, 3, 0.1)]
    assert plot(turned([*FIELD, *walls], yaw)).follow(blockers=[parked(0, 3.5, yaw)]).arrived


def test_it_plans_for_one_who_stands_in_a_door_and_not_for_one_who_walks_through(plot):
    town, standing = plot([*FIELD, *wall(4, gap=1.2)]).town, person(0, 4)
    assert len(chokes(town, USUAL, [standing])) == 1
    assert chokes(town, USUAL, [evolve(standing, walking=True)]) == ()


def test_it_stops_at_the_destination(plot):
    stride = plot(FIELD).walker.step(Vec(0, 0, 8), USUAL, GOAL, NONE, NONE, ())
    assert (stride.point, stride.jump) == (Vec(0, 0, 8), False)


def test_its_steps_do_not_depend_on_what_it_was_asked_before(plot):
    rocks = [
        block(at * 7 % 17 - 8, at * 5 % 11 - 9, 1, 0.6 * (at % 4) + 0.2, 1, yaw=at) for at in range(1, 25)
    ]
    field = plot([*FIELD, *wall(4, gap=1, at=-6), *rocks])
    places = field.follow(start=Vec(9, 0, -9.5)).path[::20]

    def step(walker, feet):
        return walker.step(feet, USUAL, GOAL, NONE, NONE, ())

    known = [step(field.walker, feet) for feet in places]
    clear_content_caches()
    fresh = Walker(field.town, NONE, NONE)
    assert len(places) > 10
    assert [step(fresh, feet) for feet in reversed(places)] == known[::-1]


@pytest.mark.parametrize(
    ("state", "zone_name", "start"), [("game:to_pylon", "", Vec(13, 0, -18)), ("", "farm_yard", None)]
)
def test_it_waits_for_a_real_gate_to_open(game, at, state, zone_name, start):
    game = at(state) if state else game
    town, player, gates = game.content.town, game.world.player, frozenset(["farm_gate"])
    game.stand(start or town.start)
    goal = Destination(zone_name, Spot(town.start.raised(1.5)), 2.0)
    walker, opened = Walker(town, NONE, gates), NONE if state else gates
    for _ in range(30 * 60):
        if goal.is_reached(town, player.feet, player.gait.eye_height):
            break
        stride = walker.step(
            player.feet,
            player.gait,
            goal,
            NONE,
            opened,
            game.sight.blockers,
            player.velocity,
            player.grounded,
        )
        game.tick(stride.controls(player.feet, player.yaw, player.gait.speed))
    assert goal.is_reached(town, player.feet, player.gait.eye_height)
    assert "gate" in game.heard
