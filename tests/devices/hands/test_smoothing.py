import random
from statistics import pstdev

import pytest

from fabrik.devices.hands.fist_detection import TIPS, is_fist, mirrored, palm_of
from fabrik.devices.hands.protocol import SeenHand
from fabrik.devices.hands.smoothing import HandSmoother
from fabrik.shell.hand_pointing import Glove, Panning


def hand(x=0.5, stretch=1.4, side="right"):
    """Its palm is 0.1 long, with its middle at `x` and 0.5."""
    points = [(x, 0.48, 0.0)] * 21
    points[0] = x, 0.58, 0.0
    for tip in TIPS:
        points[tip] = x, 0.5 - stretch / 10, 0.0
    return SeenHand(side, is_fist(points, 1), tuple(points))


def smoothed(frames):
    smoother = HandSmoother()
    return [smoother.smoothed(hands, 1, number / 30) for number, hands in enumerate(frames)]


def test_a_fist_closes_at_one_threshold_and_opens_at_another():
    stretches = [1.4, 0.95, 0.95, 0.85, 1.0, 1.0, 1.0, 1.1, 1.1, 0.95]
    fists = [seen.fist for (seen,) in smoothed([hand(stretch=each)] for each in stretches)]
    assert fists == [False] * 3 + [True] * 5 + [False] * 2


def test_one_bad_frame_does_not_open_a_fist():
    assert all(seen.fist for (seen,) in smoothed([hand(stretch=each)] for each in (0.4, 1.5, 0.4)))


def test_a_lost_hand_is_kept_for_a_quarter_of_a_second():
    assert [len(hands) for hands in smoothed([[hand()], *[[]] * 9])] == [1] * 8 + [0] * 2


def test_a_still_hand_shakes_less_and_a_quick_one_hardly_lags():
    chance = random.Random(0)
    still = smoothed([hand(chance.gauss(0.5, 0.003))] for _ in range(200))
    assert pstdev(palm_of(seen.points)[0] for (seen,) in still) < 0.0015
    (quick,) = smoothed([hand(0.1 + number * 0.03)] for number in range(21))[-1]
    assert 0.7 - palm_of(quick.points)[0] < 0.015  # half a frame


def test_a_hand_keeps_its_side_through_a_few_wrong_guesses_and_a_fist_through_any():
    sides = ["right"] * 6 + ["left"] * 3 + ["right"]
    assert {seen.side for (seen,) in smoothed([hand(side=each)] for each in sides)} == {"right"}
    sides = ["right"] + ["left"] * 20
    assert {seen.side for (seen,) in smoothed([hand(stretch=0.4, side=each)] for each in sides)} == {"right"}
    assert smoothed([hand(side=each)] for each in sides)[-1][0].side == "left"


@pytest.mark.parametrize("stretch", [0.4, 1.4])
def test_two_hands_that_are_given_one_side_are_told_apart_by_where_they_are(stretch):
    left, right = smoothed([[hand(0.7, stretch), hand(0.3, stretch)]])[0]
    assert (left.side, left.points[0][0], right.side, right.points[0][0]) == ("left", 0.7, "right", 0.3)


def test_hands_that_cross_keep_their_sides():
    frames = [[hand(0.3 + n / 50), hand(0.71 - n / 50, side="left")] for n in range(21)]
    left, right = smoothed(frames)[-1]
    assert left.points[0][0] < 0.35 < 0.65 < right.points[0][0]


def test_the_screen_is_a_mirror_whose_edge_turns_the_view_after_a_moment():
    glove, panning = Glove.of(mirrored(hand(0.1), 1)), Panning()
    assert (glove.x, glove.pointing(90, 2).across) == pytest.approx((1, 2))
    yaws = [panning.turn([glove])[0] for _ in range(60)]
    assert (set(yaws[:20]), yaws[-1]) == ({0}, pytest.approx(-0.9 / 60))
