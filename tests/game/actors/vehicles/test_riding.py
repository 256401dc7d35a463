import math
import random

import pytest

from fabrik.game.geometry import Vec, shortest_turn
from tests.places import PROJECT

RIDE = "ride[ebike]"


def is_free(game):
    feet = game.world.player.feet
    return game.content.town.obstacles.is_clear(feet, 0.34) and not game.sight.led


def test_it_rides_at_nine_metres_a_second_brakes_and_backs(track):
    game, bike = track()
    game.wait(3, forward=1)
    before = bike.at, bike.rolled, bike.pedalled
    game.wait(1, forward=1)
    assert (bike.at - before[0]).xyz == pytest.approx((0, 0, 9), abs=0.01)
    assert bike.rolled - before[1] == pytest.approx(9 / (math.tau * 0.35))
    assert bike.pedalled > before[2] + 1
    assert (game.world.player.feet - bike.at).length < 1e-6
    game.wait(1, jump=True)
    assert bike.speed == 0
    game.wait(1, forward=-1)
    assert bike.speed == pytest.approx(-1.6)


@pytest.mark.parametrize(("controls", "side"), [({"right": -1}, 1), ({"yaw": -0.02}, -1)])
def test_it_steers_by_key_or_by_mouse_and_leans_into_the_turn(track, controls, side):
    game, bike = track()
    game.wait(2, forward=1)
    game.wait(1, forward=1, **controls)
    assert min(bike.yaw * side, bike.at.x * side) > 0.5
    assert min(bike.lean * side, bike.steer * side) > 0.15
    game.wait(2, forward=1)
    assert (bike.lean, shortest_turn(bike.yaw - game.world.player.yaw)) == pytest.approx((0, 0), abs=0.01)


def test_a_thin_wall_stops_its_front_wheel_and_it_can_turn_away(track):
    game, bike = track((0, 25, 40, 0.05))
    game.wait(6, forward=1)
    assert (bike.at.z, bike.speed, bike.snagged) == (
        pytest.approx(25 - 1.26, abs=0.1),
        pytest.approx(0, abs=0.1),
        True,
    )
    game.wait(0, yaw=3)
    game.wait(6, forward=1)
    assert bike.at.z < 10


@pytest.mark.parametrize("wall", [1, -1])
def test_getting_off_takes_the_side_that_is_free(track, wall):
    game, bike = track((0.5 * wall, 12, 0.05, 18))
    game.wait(2, forward=1)
    game.get_off()
    assert is_free(game)
    assert (game.world.player.feet.x * wall, bike.speed) == (pytest.approx(-0.75, abs=0.05), 0)


def test_in_an_alley_the_rider_stays_between_the_walls_and_can_ride_on(track):
    game, bike = track((0.5, 12, 0.05, 18), (-0.5, 12, 0.05, 18))
    game.wait(2, forward=1)
    game.get_off()
    assert is_free(game)
    assert abs(game.world.player.feet.x) < 0.15
    game.mount()
    game.wait(3, forward=1)
    assert bike.at.z > 22


def test_a_parked_bike_is_in_the_way_where_it_is_and_not_where_it_was(track):
    game, bike = track()
    game.wait(2, forward=1)
    game.get_off()
    game.look_at(bike.at.raised(1.75))
    game.wait(0.3, forward=1)
    assert abs(game.world.player.feet.x) == pytest.approx(0.65, abs=0.03)
    game.world.player.feet, game.world.player.yaw = Vec(2, 0, 0.3), -math.pi / 2
    game.wait(1, forward=1)
    assert game.world.player.feet.x < -2


def test_the_camera_draws_back_for_the_third_person_but_not_through_a_wall(track):
    game, _ = track((0, -2.9, 9, 0.1))
    game.wait(0, view=True)
    game.wait(2)
    assert game.world.player.boom == 2
    game.wait(3, forward=1)
    assert game.world.player.boom == 3.6
    game.get_off()
    game.wait(1.5)
    assert game.world.player.boom == 0


def test_wild_riding_through_the_village_never_traps_the_player(at):
    game, chance = at("game:to_farm"), random.Random(4)
    town = game.content.town
    game.stand(game.world.vehicles["ebike"].at + Vec(0, 0, -2))
    game.mount()
    for _ in range(3):
        for _ in range(5):
            game.wait(1.5, forward=chance.choice([1, 1, 1, -1]), yaw=chance.uniform(-0.03, 0.03))
            assert town.admits(game.world.player.feet, 0.35)
        game.get_off()
        assert town.obstacles.pushed_out(game.world.player.feet, 0.34, 1.75) == game.world.player.feet
        game.mount()
    game.play_until("game:watering")


def test_the_bike_coasts_to_its_bench_and_one_who_walks_finds_it_there(at, game):
    rider, home = at("game:breakdown"), game.content.town.vehicles["ebike"].home
    rider.play_until("ebike:waiting")
    game.world.player.feet = home.at + Vec(0, 0, -9)
    game.wait(0.2)
    for each in (rider, game):
        assert (each.world.vehicles["ebike"].at, each.active[RIDE]) == (home.at, ["locked"])
        assert each.is_in("ebike:waiting")


def test_a_gate_is_open_in_time_for_a_rider_at_full_speed(track):
    game, bike = track(
        more=[{"name": "gate", "position": [0, 0, 35], "rotation": [0, math.pi, 0]}], verbs="gate: gate"
    )
    game.wait(2.5, forward=1)
    while bike.at.z < 38:
        assert bike.speed == pytest.approx(9)
        game.wait(0, forward=1)


def test_a_game_of_ones_own_decides_in_yaml_when_the_bike_may_be_ridden(track):
    name = "machines/interactions/ride_permit.yaml"
    lenient = (PROJECT / name).read_bytes().replace(b"reason.parked reason.bubble", b"reason.bubble")
    game, _ = track(verbs="park: ebike", own={name: lenient})
    game.wait(2, forward=1)
    assert game.sight.riding.speed > 5
