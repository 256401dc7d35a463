import pytest

from fabrik.game.content import load_content
from fabrik.game.geometry import Vec, facing
from fabrik.game.roads import Roads

GATES = ["farm_gate", "lake_gate", "field_gate"]


def cross(game, gate, side, **controls):
    """Walk at a gate from its front (1) or its back (-1). Returns how far in front of it that ends."""
    node, player = game.content.town.named[gate][0], game.world.player
    middle = Vec(*node.position)
    start = middle + facing(node.yaw) * (4 * side)
    player.feet, player.yaw = start.at_height(game.content.town.ground(start)), (middle - start).yaw
    game.wait(3, forward=1, **controls)
    return (player.feet - middle).dot(facing(node.yaw))


@pytest.mark.parametrize("gate", GATES)
def test_with_no_power_a_gate_keeps_one_out_but_never_in(at, gate):
    game = at("game:to_pylon")
    assert cross(game, gate, 1, jump=True) > 0
    assert ("rattle" in game.heard, "gate" in game.heard) == (True, False)
    assert cross(game, gate, -1) > 3


def test_with_power_a_gate_opens_and_shuts_again(game):
    assert cross(game, "lake_gate", 1) < -3
    assert game.world.poses["lake_gate"][0].seconds == pytest.approx(1.4, abs=0.05)
    game.world.player.feet = game.content.town.start
    game.wait(2)
    assert ("lake_gate" in game.world.poses, game.heard.count("gate")) == (False, 2)


def test_a_gate_is_open_in_time_for_a_rider_at_full_speed(at):
    game = at("game:to_farm")
    game.run.until(lambda: game.sight.riding and game.sight.eye.z > 10)
    game.run.until(lambda: game.sight.riding.speed < 7 or game.is_in("game:farm"))
    assert game.is_in("game:farm")


def test_one_who_is_in_the_yard_when_the_power_fails_gets_out(at):
    game = at("game:to_pylon")
    game.world.player.feet = Vec(-28, 0, 46)
    game.play_until("game:meeting")


def test_the_route_keeps_to_the_roads_and_away_from_gates_that_will_not_open(at):
    game = at("game:to_pylon")
    town, farm = game.content.town, Vec(-24, 0, 42)
    start, goal = Vec(-55, 0, 33), Vec(20, 0, 37)
    through, round_it = (list(Roads(town).route(start, goal, barred)) for barred in ((), game.sight.barred))
    assert min((point - farm).ground_length for point in through) < 5
    assert min((point - farm).ground_length for point in round_it) > 16
    assert {point.xyz for point in round_it[:-1]} <= {point for road in town.roads for point in road}


@pytest.mark.parametrize(
    "wanted",
    [
        "zone: farm_yard",
        "objective: {text: Go, at: farm_site}",
        "prompt: {at: farm_aside, text: Go, event: a}",
    ],
)
def test_a_gate_never_keeps_the_player_from_what_the_story_wants(at, copy, wanted):
    copy.edit("machines/game.yaml", "- say: go_to_pylon", f"- {wanted}")
    copy.edit("machines/game.yaml", "      - objective: {text: go_to_pylon, at: pylon_site}\n", "")
    assert cross(at("game:to_pylon", load_content(copy.folder)), "farm_gate", 1) < -3
