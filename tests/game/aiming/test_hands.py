import json

import pytest

from fabrik.game.geometry import in_view
from fabrik.game.input import Hand
from tests.playing import Playing


def on(game, spot, side="right", *, fist=True, size=0.15):
    """A hand over something."""
    sight = game.sight
    return Hand(side, *in_view(sight.yaw, sight.pitch, spot.centre - sight.eye), size, fist)


def take(game, part, side="right"):
    game.wait(0.1, hands=(on(game, game.label(part).spot, side, fist=False),))
    hand = on(game, game.label(part).spot, side)
    game.wait(0.1, hands=(hand,))
    assert game.sight.aim.pointers[side].held == f"pylon/{part}"
    return hand


def put(game, part, spot):
    take(game, part)
    game.wait(0.6, hands=(on(game, spot),))
    game.wait(0.5, hands=(on(game, spot, fist=False),))


def slot(game):
    return next(label.spot for label in game.sight.labels if label.kind == "slot")


def fist_on(game, event, seconds):
    game.wait(seconds, hands=(on(game, game.sight.aim.targets[f"trigger[{event}]"].spot, "left"),))


@pytest.fixture
def repairing(at):
    game = at("pylon:inspected")
    game.wait(1, hands=(Hand("left", -0.3, 0, fist=True), Hand("right", 0.3, 0, fist=True)))
    while not game.is_in("pylon:repairing"):
        assert game.is_in("pylon:focused")
        game.wait(0.5)
    return game


def test_a_whole_repair_needs_nothing_but_hands(repairing):
    game = repairing
    for part in ("relay", "panel"):
        put(game, part, slot(game))
    put(game, "cable_6a", game.label("socket/relay").spot)
    assert game.world.repairs["pylon"].refused == "cable_6a"
    put(game, "cable_16a", game.label("socket/relay").spot)
    put(game, "panel_24v", game.label("socket/panel").spot)
    fist_on(game, "install", 0.6)
    assert 0.5 < game.sight.aim.pointers["left"].ring < 1
    game.wait(0.1)
    fist_on(game, "install", 0.6)
    assert game.is_in("pylon:repairing")
    fist_on(game, "install", 0.4)
    assert game.is_in("pylon:reassembling")
    game.wait_until(lambda: game.is_in("pylon:confirming") and not game.sight.framing)
    fist_on(game, "confirmed", 1)
    assert game.is_in("pylon:packing")


def test_a_fist_that_stays_on_a_target_presses_it_once(repairing):
    fist_on(repairing, "install", 4)
    assert repairing.heard.count("wrong") == 1


def test_a_hand_that_nears_the_camera_pushes_its_part_away(repairing):
    game, distances = repairing, []
    take(game, "relay")
    for size in (0.15, 0.12, 0.18):
        game.wait(1, hands=(Hand("right", -0.6, 0.3, size, True),))
        distances.append((game.label("relay").spot.centre - game.sight.eye).length)
    assert [each / distances[0] for each in distances] == pytest.approx([1, 0.64, 1.44], abs=0.01)


def test_a_hand_that_leaves_the_picture_throws_nothing_and_fits_nothing(repairing):
    game = repairing
    take(game, "relay")
    game.wait(0.1, hands=(on(game, slot(game)),))
    assert game.sight.aim.pointers["right"].landing
    let_go_at = game.label("relay").spot.centre
    game.wait(3)
    assert game.is_in("part[relay]:resting")
    assert (game.label("relay").spot.centre - let_go_at).ground_length < 0.5
    take(game, "relay", "left")


def test_each_hand_and_the_mouse_carry_a_part_of_their_own(repairing):
    game = repairing
    both = on(game, game.label("relay").spot, "left"), on(game, game.label("relay").spot)
    game.wait(0.2, hands=both)
    assert game.sight.aim.all_held == ["pylon/relay"]
    both = both[0], on(game, game.label("panel").spot)
    game.wait(0.2, hands=both)
    game.look_at(game.label("cable_25a").spot.centre, hands=both)
    game.wait(0.2, hands=both, use=True)
    assert game.sight.aim.all_held == ["pylon/cable_25a", "pylon/relay", "pylon/panel"]


def test_a_save_with_a_part_in_hand_goes_on_alike_and_drops_it_with_no_camera(repairing, content):
    hand, other = take(repairing, "relay"), Playing(content)
    other.restore(json.loads(json.dumps(repairing.snapshot())))
    for game in (repairing, other):
        game.wait(0.3, hands=(hand,))
    assert (other.digest(), other.sight.aim.all_held) == (repairing.digest(), ["pylon/relay"])
    other.wait(3)
    assert (other.is_in("part[relay]:resting"), other.world.grips) == (True, {})


@pytest.mark.parametrize(
    ("state", "linger"), [("waiting", None), ("inspected", 2), ("scanning", None), ("repairing", 2)]
)
def test_the_webcam_is_asked_for_while_hands_or_webcam_runs(at, state, linger):
    assert at(f"pylon:{state}").sight.webcam == linger
