import pytest

from fabrik.game.actors.claims import PLAYER
from tests.view.scene.figures import assert_smooth


@pytest.mark.parametrize(
    ("state", "who", "until"),
    [
        ("game:hauling", PLAYER, "game:pylon"),
        ("game:hauling", "electrician", "game:pylon"),
    ],
)
def test_no_joint_pops_and_no_knee_bends_backwards_in_the_story(shipped, state, who, until):
    assert_smooth(shipped.at(state), who, until)
