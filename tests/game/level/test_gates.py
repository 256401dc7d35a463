import pytest

from fabrik.game.geometry import Vec, facing


def cross(game, side, **controls):
    """Walk at a gate from its front (1) or its back (-1). Returns how far in front of it that ends."""
    node, player = game.content.town.named["farm_gate"][0], game.world.player
    middle = Vec(*node.position)
    start = middle + facing(node.yaw) * (4 * side)
    game.stand(start, (middle - start).yaw)
    game.wait(3, forward=1, **controls)
    return (player.feet - middle).dot(facing(node.yaw))


def test_with_no_power_a_gate_keeps_one_out_but_never_in(at):
    game = at("game:to_pylon")
    assert cross(game, 1, jump=True) > 0
    assert ("rattle" in game.heard, "gate" in game.heard) == (True, False)
    assert cross(game, -1) > 3


def test_with_power_a_gate_opens_and_shuts_again(game):
    assert cross(game, 1) < -3
    assert game.world.poses["farm_gate"][0].seconds == pytest.approx(0.7, abs=0.05)
    game.stand(game.content.town.start)
    game.wait(2)
    assert ("farm_gate" in game.world.poses, game.heard.count("gate")) == (False, 2)


def test_one_who_is_in_the_yard_when_the_power_fails_gets_out(at):
    game = at("game:to_pylon")
    game.stand(Vec(13, 0, -18))
    game.play_until("game:meeting")


@pytest.mark.parametrize(
    "wanted",
    [
        "zone: farm_yard",
        "objective: {text: Go, at: farm_site}",
        "prompt: {at: shed_door, text: Go, event: a}",
    ],
)
def test_a_gate_never_keeps_the_player_from_what_the_story_wants(at, copy, wanted):
    copy.edit("machines/game.yaml", "- say: go_to_pylon", f"- {wanted}")
    copy.edit("machines/game.yaml", "      - objective: {text: go_to_pylon, at: pylon_site}\n", "")
    assert cross(at("game:to_pylon", copy.load()), 1) < -3
