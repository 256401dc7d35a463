import json

import pytest

from fabrik.game.autoplay.fumbling import Fumbling
from fabrik.game.autoplay.luck import Luck
from fabrik.game.close_up.stage import HALF
from fabrik.game.device.chores import closing
from fabrik.game.device.setup import Deed, after, dealt, is_closed
from fabrik.game.device_state import HotspotId
from fabrik.game.input import Hand, Input
from fabrik.game.manager import GameManager
from tests.workbench import AtTheRadio

OPEN = {"screw_1": 1, "screw_2": 1, "latch": 1, "back": 1}


@pytest.fixture
def opened(bench):
    def opened(*deal):
        at = bench(*deal)
        at.work.place(OPEN)
        at.game.wait(0.4)
        return at

    return opened


def moved(at):
    return [each.removeprefix("control.") for each in at.events if each.startswith("control.")]


def by_hand(at):
    place = at.hotspot("close").centre * HALF
    for fist in (False, True):
        at.game.wait(0, hands=(Hand("right", place.real, place.imag, fist=fist),))


@pytest.mark.parametrize(
    "way", [lambda at: at.click("close"), lambda at: at.game.wait(0, close=True), by_hand]
)
def test_one_press_closes_it_up_in_order_and_leaves_the_puzzle_and_the_switch_alone(opened, way):
    at = opened("loose", "detuned")
    began = at.game.world.seconds
    way(at)
    at.rest()
    assert moved(at) == ["back.shut", "latch.shut", "screw_1.tight", "screw_2.tight"]
    assert 1 < at.game.world.seconds - began < 2
    assert at.game.is_in("radio:testing") and not at.hotspot("close")
    assert at.work.values == {"lead": 0.5, "grille": 1}
    assert not any(each.aside for each in at.work.state.controls.values())


def test_it_is_not_offered_over_an_empty_socket(opened):
    at = opened()
    at.work.do(Deed("remove", "fuse"))
    at.game.wait(0.1, close=True)
    assert not (at.hotspot("close") or at.sight.grasped)


def test_it_is_not_offered_over_a_suspect_plug_that_the_player_has_pulled(opened):
    at = opened("detuned")
    assert at.hotspot("close")
    at.work.do(Deed("set", "lead", 1))
    at.game.wait(0.1)
    assert not at.hotspot("close")


def test_a_save_in_the_middle_of_closing_goes_on_alike(opened):
    at = opened()
    at.game.wait(0, close=True)
    at.game.wait(0.8)
    assert 0 < at.work.state.controls["screw_1"].aside < 1
    (twin := GameManager(at.game.content)).restore(json.loads(json.dumps(at.game.snapshot())))
    assert twin.digest() == at.game.digest()


def test_the_careless_player_uses_the_button_at_times_and_the_next_step_marks_it(opened):
    at = opened("shorted")
    at.press("probe", "fuse")
    spells = (Fumbling(at.work.layout, at.sight, Luck(1), 0, turn) for turn in range(12))
    assert {each.controls("rush", Input).close for each in spells} == {True, False}
    at.press("part", "fuse")
    at.press("spare", "fuse")
    at.press("control", "back")
    assert at.sight.hint.marks == HotspotId("close")


def test_once_a_screw_is_out_a_press_on_its_cover_takes_out_the_rest(bench):
    at = bench()
    at.press("control", "latch", "screw_2")
    assert at.hotspot("control", "back").action == "device.deed.unscrew_rest"
    at.press("control", "back")
    assert moved(at)[2:] == ["screw_1.out", "back.open"]


def test_a_press_takes_the_next_screws_too_or_a_dial_to_the_stop_that_is_asked_for(radio, radio_copy):
    file = "machines/devices/radio.yaml"
    radio_copy.edit(file, "  latch: {slide: latch}\n", "")
    radio_copy.edit(file, "screw_2, latch]", "screw_2, latch, tuning: 94]")
    radio_copy.edit(file, "  loose: {unplugged: lead}\n  crossed: {reversed: lead}\n", "")
    at = AtTheRadio(radio, content=radio_copy.load())
    at.press("control", "screw_1", "latch")
    assert moved(at) == ["screw_1.out", "latch.out", "screw_2.out"]
    at.press("control", "back")
    assert [(it.label, it.stop) for it in at.sight.reason.steps] == [("tuning", "94")]
    at.press("control", "tuning")
    assert (moved(at)[3:], at.sight.remark) == (["tuning.96", "tuning.94"], None)

    device = at.work.device
    setup = dealt(device, ())
    for name, stop in (OPEN | {"tuning": 0, "lead": 1}).items():
        setup = after(device, setup, Deed("set", name, stop))
    for deed in (deeds := closing(device, setup)):
        setup = after(device, setup, deed)
    assert deeds[0] == Deed("set", "lead", 0), "no fault is in that plug now"
    assert is_closed(device, setup) and "tuning" not in [each.name for each in deeds]


def test_measuring_it_switched_off_points_to_a_button_that_works_from_any_side(opened):
    at = opened("loose")
    at.press("probe", "fuse")
    assert not (at.hotspot("control", "power") or at.sight.switched_on)
    assert (at.sight.hint.why, at.sight.hint.marks) == ("device.hint.switch_on", HotspotId("switch"))
    at.click("switch")
    assert at.sight.switched_on and [each.text for each in at.sight.readings] == ["9 V"]
    at.game.wait(0, view=True)
    at.rest()
    assert (moved(at), at.sight.station) == (["power.on", "power.off"], 1)
