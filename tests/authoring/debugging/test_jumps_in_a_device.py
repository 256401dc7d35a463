import pytest

from fabrik.authoring.debugging.jump_to_state import jump
from fabrik.game.device.flow import defects
from fabrik.game.device.setup import is_closed
from fabrik.game.state_address import split_state
from tests.workbench import AtTheRadio


def jumped(game, state):
    jump(game.machines["radio"], split_state(game.content, f"radio:{state}")[1])
    game.refresh()
    return game.devices["radio"]


@pytest.mark.parametrize(
    ("state", "is_broken", "power", "is_scanned"),
    [
        ("trying", True, "off", False),
        ("fragmented", True, "on", False),
        ("at_work", True, "on", True),
        ("testing", False, "off", True),
        ("done", False, "on", True),
    ],
)
def test_a_jump_forward_or_back_leaves_the_device_as_play_would(radio, state, is_broken, power, is_scanned):
    for game in (radio.at("radio:waiting"), radio.at("radio:complete")):
        work = jumped(game, state)
        assert bool(defects(work.device, work.setup)) == is_broken
        assert (work.state.controls["power"].stop, bool(work.state.pointed_to)) == (power, is_scanned)


@pytest.mark.parametrize("state", ["trying", "at_work", "testing"])
def test_a_jump_with_a_part_in_hand_lets_go_of_it(radio, state):
    bench = AtTheRadio(radio)
    bench.open_up()
    bench.grasp("part", "fuse")
    work = jumped(bench.game, state)
    bench.game.wait(0.5)
    assert (bench.sight.carrying, is_closed(work.device, work.setup), work.state.mat) == (None, True, [])
    bench.game.play_to_the_end()
