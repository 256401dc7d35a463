import numpy as np
import pytest

from fabrik.game.actors.claims import PLAYER
from fabrik.game.close_up.stage import Lens
from fabrik.game.geometry import Vec
from fabrik.view.scene.picture import Picture
from tests.view.scene.figures import assert_smooth


@pytest.mark.parametrize(
    ("state", "who", "until"),
    [
        ("game:hauling", PLAYER, "game:pylon"),
        ("game:hauling", "electrician", "game:pylon"),
    ],
)
def test_no_joint_pops_and_no_knee_bends_backwards_in_the_story(shipped, state, who, until):
    assert_smooth(shipped.at(state), who, until, pace=1.2)


@pytest.mark.parametrize(
    ("mission", "control", "grips"),
    [("pylon", "lever", {"R": "knob"}), ("farm", "valve", {"L": "grip.L", "R": "grip.R"})],
)
def test_the_players_hands_stay_on_the_control_and_their_shoulders_out_of_view(
    shipped, mission, control, grips
):
    game, values = shipped.at(f"{mission}:trying"), []
    work, rig = game.devices[mission], game.content.assets.rig("person")
    model = game.content.town.model_of(game.content.benches[mission].placement)

    def drawn(arms, bone):
        number = rig.numbers[bone]
        skinned = arms.skinning[list(rig.joints).index(number)] @ rig.at_rest[number, :, 3]
        return Vec(*(arms.matrix @ np.append(skinned, 1)).tolist())

    assert game.run.until(lambda: game.world.close_up and game.world.close_up.share == 1)
    assert "arms" not in Picture.of(game).props
    assert game.run.until(lambda: game.world.close_up.tool_out == 1)
    while game.world.close_up.grasped:
        arms, node = Picture.of(game).props["arms"], work.device.controls[control].node
        values.append(work.values[control])
        for side, point in grips.items():
            rest = Vec(*model.rig.at_rest[model.rig.numbers[point], :3, 3].tolist())
            assert (drawn(arms, f"hand.{side}") - work.layout.in_world(rest, node, work.values)).length < 0.03
            assert Lens.of(game.world.close_up).project(drawn(arms, f"upper_arm.{side}")).imag < -1.5
        for _ in range(6):
            game.run.tick()
    assert max(values) - min(values) > 0.5
    game.wait(0.2)
    assert "arms" not in Picture.of(game).props
