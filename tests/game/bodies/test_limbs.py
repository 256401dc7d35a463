import numpy as np
import pytest

from fabrik.game.bodies import Place, advance, draw
from fabrik.game.geometry import Vec
from tests.game.bodies.yard import ARM, Yard, travelling


def test_a_limb_whose_target_is_not_drawn_stays_as_its_clip_has_it():
    step = {"name": "sit", "hold": True, "ik": [{"bones": ARM, "target": "grip", "pole": [0, -1, 0]}]}
    yard = Yard([step], {"sit": travelling()}, seat=Place()).begun()
    advance(yard.body, yard.scene, 1)

    def hand(**points):
        return draw(yard.body, yard.scene, "one", lambda _, name: points.get(name)).bone("hand")[:3, 3]

    assert hand(seat=np.eye(4)) == pytest.approx((0.2, 0.85, 0))
    assert hand(seat=np.eye(4), grip=Place(Vec(0.2, 1.4, 0.4)).matrix()) == pytest.approx((0.2, 1.4, 0.4))
