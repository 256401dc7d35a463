import math
import tracemalloc

import pytest

from fabrik.game.geometry import Spot, Vec
from fabrik.game.level.walkways import Destination, walkways
from fabrik.game.world import Gait
from tests.gltf import Gltf
from tests.walking import GOAL, NONE, RIVER, block, gate, land, limits, river, turned, wall, zone

FIELD = [limits(), zone("goal", 0, 8)]
DOOR = [*FIELD, block(0, 4, 1.2, 3, 0.1, id="door"), *wall(4, gap=1.2)]


def test_with_no_map_the_ground_is_one_endless_area(plot):
    flat = plot([])
    far = Destination(spot=Spot(Vec(5000, 1, -7000)), reach=3)
    assert flat.ways.areas_of(far) == {flat.ways.area_at(Vec(-900, 0, 12))} == {0}
    assert flat.ways.area_at(flat.ways.point_in(0)) == 0


@pytest.mark.parametrize("yaw", [0, 0.3, math.pi / 4, 1.5, math.pi / 2])
@pytest.mark.parametrize(("gap", "passable"), [(1.0, True), (0.7, False), (0.5, False), (0.0, False)])
def test_a_gap_must_be_wider_than_the_player_and_a_thin_wall_never_leaks(plot, yaw, gap, passable):
    nodes = [limits(40, 6000), zone("goal", 0, 8), *wall(4, gap, thickness=0.01)]
    assert plot(turned(nodes, yaw)).leads() == passable


def test_a_slimmer_player_fits_a_narrower_gap(plot):
    assert plot([*FIELD, *wall(4, gap=0.5)], gait=Gait(radius=0.15)).leads()


@pytest.mark.parametrize(
    ("height", "gait", "passable"),
    [
        (0.3, Gait(jump=0), True),
        (0.4, Gait(jump=0), False),
        (1.6, Gait(), True),
        (1.8, Gait(), False),
        (1.8, Gait(gravity=20), True),
    ],
)
def test_a_wall_is_stepped_or_jumped_over_as_the_gait_allows(plot, height, gait, passable):
    assert plot([*FIELD, *wall(4, height=height)], gait=gait).leads() == passable


@pytest.mark.parametrize(("bottom", "passable"), [(1.7, False), (1.8, True)])
def test_a_player_needs_head_room(plot, bottom, passable):
    assert plot([*FIELD, block(0, 4, 30, 3, 1, bottom)]).leads() == passable


def test_a_drop_leads_one_way(plot):
    cliff = plot([*FIELD, *wall(4, height=2.4), block(0, 3.4, 1, 1.2, 1)])
    assert cliff.leads()
    assert not cliff.leads(Destination(spot=Spot(Vec(0, 1, -5))), start=Vec(0, 0, 8))


def test_tops_and_slivers_that_nobody_can_get_to_are_no_areas(plot):
    ring = [block(5 + by, 5, 0.2, 4, 1.4) for by in (-0.6, 0.6)]
    ring += [block(5, 5 + by, 1.4, 4, 0.2) for by in (-0.6, 0.6)]
    ways = plot([limits(), block(-5, 0, 4, 4, 4), *ring]).ways
    assert ways.areas_of(Destination("bounds")) == {0}


def test_a_door_is_a_barrier_between_two_areas(plot):
    house = plot(DOOR, movable=["door"])
    assert house.ways.barriers == {"door"}
    assert (house.leads(), house.leads(hidden=["door"])) == (False, True)
    assert house.cause() == "the placement 'door' (map.json:3)"
    areas = house.ways.areas_of(Destination("bounds"))
    assert [house.ways.area_at(house.ways.point_in(area)) for area in areas] == list(areas) == [0, 1]


def test_a_door_that_can_be_walked_round_is_no_barrier(plot):
    assert plot(DOOR[1:], movable=["door"]).ways.barriers == NONE


def test_two_doors_in_one_doorway_must_both_go(plot):
    house = plot([*DOOR, block(0, 4.3, 3, 3, 0.1, id="grille")], movable=["door", "grille"])
    assert [house.leads(hidden=keys) for keys in (["door"], ["grille"], ["door", "grille"])] == [0, 0, 1]
    assert house.cause(hidden=["door"]).startswith("the placement 'grille'")


@pytest.mark.parametrize(("height", "apart"), [(0.2, 0.5), (0.8, 0.5), (3, 1.2)])
def test_pickups_in_the_open_are_no_barriers_and_each_can_be_got_to(plot, height, apart):
    places = [((number % 20 - 10) * apart, -2 - number // 20 * apart / 2) for number in range(200)]
    pickups = [block(x, z, 0.2, height, 0.2, id=f"shell{at}") for at, (x, z) in enumerate(places)]
    beach = plot([limits(29, 29), *DOOR[1:], *pickups], movable=["door", *(each["id"] for each in pickups)])
    assert beach.ways.barriers == {"door"}
    assert all(beach.leads(Destination(spot=beach.town.spot(each["id"]), reach=3.5)) for each in pickups)


def test_a_low_thing_that_fills_a_doorway_is_no_barrier(plot):
    house = plot([*FIELD, block(0, 4, 1.2, 1, 1, id="box"), *wall(4, gap=1.2)], movable=["box"])
    assert (house.ways.barriers, house.leads(), house.leads(hidden=["box"])) == (NONE, True, True)


def test_a_crate_that_is_the_only_way_up_is_a_barrier(plot):
    cliff = plot([*FIELD, *wall(4, height=2.4), block(0, 3.4, 1, 1.2, 1, id="crate")], movable=["crate"])
    assert (cliff.ways.barriers, cliff.leads(), cliff.leads(hidden=["crate"])) == ({"crate"}, True, False)


def test_a_zone_under_a_boulder_is_entered_only_once_that_is_hidden(plot):
    field = plot([*FIELD, block(0, 8, 1.5, 3, 1.5, id="boulder")], movable=["boulder"])
    assert (field.leads(), field.leads(hidden=["boulder"])) == (False, True)


def test_a_gate_keeps_one_out_unless_it_is_open_and_never_in(plot):
    nodes = [*FIELD, *wall(4, gap=4), {"name": "gate", "position": [0, 0, 4], "rotation": [0, math.pi, 0]}]
    farm = plot(nodes, movable=["gate"], gates=["gate"], gate=gate())
    assert (farm.leads(), farm.leads(open_gates=["gate"]), farm.leads(hidden=["gate"])) == (False, True, True)
    assert farm.cause() == "the gate 'gate'"
    assert farm.leads(Destination(spot=Spot(Vec(0, 1.5, -5))), start=Vec(0, 0, 8))
    assert not farm.leads(start=Vec(0, 0, 4 - 0.55))


@pytest.mark.parametrize(("depth", "passable"), [(0.45, True), (0.55, False)])
def test_water_is_waded_only_to_the_knee(plot, depth, passable):
    assert plot([*RIVER, zone("goal", 0, 8)], **river(depth)).leads() == passable


def test_a_bridge_leads_over_deep_water_until_it_is_hidden(plot):
    nodes = [*RIVER, zone("goal", 0, 8), block(3, 4, 1, 0.2, 5, id="bridge")]
    valley = plot(nodes, movable=["bridge"], **river())
    assert (valley.leads(), valley.leads(hidden=["bridge"])) == (True, False)
    assert valley.cause(hidden=["bridge"]) == "the placement 'bridge' (map.json:4), which is hidden"


def test_a_bridge_of_movable_halves_is_crossed_over_what_lies_on_it(plot):
    halves = [block(0, 2.7, 1, 0.2, 2.6, id="near"), block(0, 5.3, 1, 0.3, 2.6, id="far")]
    nodes = [*RIVER, zone("goal", 0, 8), *halves, block(0, 3, 1, 0.35, 0.2)]
    valley = plot(nodes, movable=["near", "far"], **river())
    assert valley.leads() and valley.follow().arrived
    assert not valley.leads(hidden=["far"])


@pytest.mark.parametrize(("gap", "passable"), [(0.5, True), (0.74, False)])
def test_a_gap_in_a_bridge_cannot_be_jumped(plot, gap, passable):
    halves = [block(0, 4 + side * (1.5 + gap / 2), 1, 0.2, 3) for side in (-1, 1)]
    assert plot([*RIVER, zone("goal", 0, 8), *halves], **river()).leads() == passable


def test_a_wall_is_lower_for_one_who_comes_downhill(plot):
    hill = {"terrain": land((-20, 0), (2, 0), (3.4, 1), (4, 1), (4.2, 0), (20, 0))}
    slope = plot([{"name": "terrain"}, *FIELD, *wall(4, height=2.2)], **hill)
    assert slope.leads()
    assert not slope.leads(Destination(spot=Spot(Vec(0, 1.5, -5))), start=Vec(0, 0, 8))


def test_a_prompt_is_used_through_a_wall_from_within_reach(plot):
    house = plot([*FIELD, *wall(4)])
    reached = [house.leads(Destination(spot=Spot(Vec(0, 1.75, 7), 0.5), reach=reach)) for reach in (2.8, 3.1)]
    assert reached == [False, True]


def test_a_zone_that_is_thinner_than_the_rows_are_apart_is_found(plot):
    assert plot([limits(400, 400), zone("goal", 0, 8.09, 5, 0.08)]).leads()


@pytest.mark.parametrize(
    ("nodes", "models", "destination", "cause"),
    [
        ([*FIELD, *wall(4)], {}, GOAL, "the placement 'cube' (map.json:3)"),
        ([*RIVER, zone("goal", 0, 8)], river(), GOAL, "deep water"),
        ([limits(10, 10), zone("goal", 0, 8)], {}, GOAL, "the limit 'bounds'"),
        ([RIVER[0], zone("goal", 0, 8)], {"terrain": Gltf().floor(0, 5)}, GOAL, "the edge of the terrain"),
        ([], {}, Destination(spot=Spot(Vec(0, 9, 4)), reach=3), "its height, 9 m above the ground"),
    ],
)
def test_what_bars_a_way_is_named(plot, nodes, models, destination, cause):
    place = plot(nodes, **models)
    assert (place.leads(destination), place.cause(destination)) == (False, cause)


def test_metres_are_no_fewer_than_the_walker_takes_and_not_many_more(plot):
    house = plot(
        [*FIELD, zone("home", 0, 0), block(8, 4, 1.2, 3, 0.1, id="door"), *wall(4, 1.2, at=8)], ["door"]
    )
    walked = house.follow(hidden=["door"]).metres
    assert walked <= house.ways.metres(Destination("home"), GOAL, frozenset(["door"]), NONE) < walked * 1.4
    assert house.ways.metres(Destination("home"), GOAL, NONE, NONE) == math.inf


def test_gaits_that_differ_only_in_speed_or_reach_share_their_walkways(plot):
    town = plot(FIELD).town
    usual, hasty, grounded = (
        walkways(town, each, NONE, NONE) for each in (Gait(), Gait(9, reach=1), Gait(jump=0))
    )
    assert usual is hasty is not grounded


def test_a_huge_sparse_map_takes_little_memory_and_keeps_its_narrow_gaps(plot):
    rocks = [block(500 * at + 50, 490 * at + 50, 2, 3, 2) for at in range(-100, 100)]
    long_walls = [block(side * 75_000.5, 4, 150_000, 3, 0.1) for side in (-1, 1)]
    nodes = [limits(120_000, 120_000), zone("goal", 0, 8), *long_walls, block(0, 4, 1, 3, 0.1, id="door")]
    plain = plot([*turned(nodes, 0.6), *rocks], movable=["door"])
    tracemalloc.start()
    verdicts = plain.leads(), plain.leads(hidden=["door"]), plain.follow(hidden=["door"]).arrived
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert verdicts == (False, True, True)
    assert peak < 300e6


def test_a_skirting_board_is_no_step(plot):
    skirting = block(0, 4, 30, 0.3, 1.04)
    assert not plot([*FIELD, skirting, block(0, 4, 30, 0.6, 1)], gait=Gait(jump=0)).leads()
    assert plot([*FIELD, skirting, block(0, 4, 30, 0.6, 0.8)], gait=Gait(jump=0)).leads()
