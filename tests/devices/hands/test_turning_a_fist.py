import math
import random
from contextlib import closing

import numpy as np
import pytest

from fabrik.devices.hands.model import HandModel
from fabrik.devices.hands.protocol import SeenHand
from fabrik.devices.hands.smoothing import HandSmoother
from fabrik.game.close_up.stage import WIDE
from fabrik.game.device_state import HotspotId
from tests.devices.hands.film import Film, frame_of
from tests.devices.hands.test_webcam import with_hands
from tests.places import needs_outside_data


@needs_outside_data
@pytest.mark.parametrize(("side", "degrees"), [("right", 60), ("left", -60)])
def test_a_photo_of_a_fist_that_is_turned_has_that_roll_in_the_mirror(side, degrees):
    smoother, rolls = HandSmoother(), []
    with closing(HandModel(moving=True)) as model:
        for number, roll in enumerate([*np.linspace(0, degrees, 11), *[degrees] * 4]):
            found = model.find(np.asarray(frame_of("photos", roll, **{side: (True, 0, 0)})))
            (hand,) = smoother.smoothed(found, 4 / 3, number / 15)
            assert hand.fist
            rolls.append(math.degrees(hand.roll))
    assert rolls[-1] - rolls[0] == pytest.approx(degrees, abs=10)


def test_a_trembling_fist_turns_nothing():
    chance, smoother = random.Random(1), HandSmoother()
    points = [(0.5 + 0.05 * math.sin(at), 0.5 + 0.07 * math.cos(at), 0.0) for at in range(21)]
    frames = (
        [(x + chance.gauss(0, 0.002), y + chance.gauss(0, 0.002), z) for x, y, z in points] for _ in range(90)
    )
    seen = (smoother.smoothed([SeenHand("right", True, each)], 1, at / 30) for at, each in enumerate(frames))
    assert len({round(hand.roll, 9) for (hand,) in seen}) == 1


def test_a_video_of_a_turning_fist_undoes_a_screw(radio, sit, tmp_path):
    start = radio.at("radio:repairing")
    start.wait(1.5)
    at = start.sight.close_up.hotspot(HotspotId("control", "screw_1")).centre
    place = at.real / WIDE, at.imag
    film = Film("drawn", tmp_path / "hands.avi", 10).hold(0.6, right=(0, *place)).hold(0.4, right=(1, *place))
    shell = with_hands(sit(start, radio.content), film.turn(1.2, 65).hold(1.5).end())
    screw = shell.game.devices["radio"].state.controls["screw_1"]
    shell.wait(1)
    assert (shell.game.sight.close_up.grasped, screw.value) == (HotspotId("control", "screw_1"), 0)
    shell.wait(1.25)
    assert screw.value == pytest.approx(0.42, abs=0.15)
    shell.wait(1.2)
    assert screw.stop == "out"
