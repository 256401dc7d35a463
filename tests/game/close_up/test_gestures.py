import math

import pytest

from fabrik.game.close_up.stage import HALF
from fabrik.game.input import Hand


def test_a_screw_follows_the_pointer_round_and_then_goes_to_the_mat(bench):
    at = bench()
    at.grasp("control", "screw_1")
    at.circle(-0.5)
    assert at.value("screw_1") == 0  # clockwise does it up
    at.game.wait(0.5)
    at.grasp("control", "screw_1")
    at.circle(0.5)
    assert at.value("screw_1") == pytest.approx(0.5, abs=0.03)
    assert "turn_tick" in at.game.heard
    assert "turn_stop" not in at.game.heard
    at.rest()
    assert (at.stop("screw_1"), at.work.state.mat) == ("out", ["screw_1"])
    assert {"turn_stop", "screw_out"} <= set(at.game.heard)


def test_turning_a_fist_turns_a_screw(bench):
    at = bench()
    at.hop_to("control", "screw_1")
    place = at.sight.pointer * HALF
    for degrees in (0, 0, 0, 0, *range(0, 75, 3)):
        at.game.wait(0, hands=(Hand("right", place.real, place.imag, fist=True, roll=math.radians(degrees)),))
    assert at.value("screw_1") == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(("control", "undone"), [("latch", []), ("back", ["screw_1", "screw_2", "latch"])])
def test_a_slide_and_a_swing_stay_under_the_hand(bench, control, undone):
    at = bench()
    for name in undone:
        at.press("control", name)
    at.grasp("control", control)
    path = at.sight.motion.path
    offset = at.sight.pointer - path[0]
    for step, value in ((6, 0.5), (3, 0.21), (6, 0.5), (0, 0)):
        at.drag([path[step] + offset])
        assert at.value(control) == pytest.approx(value, abs=0.01)
    at.drag([path[6] + offset])
    at.rest()
    assert at.stop(control) == "open"


def test_a_control_resists_at_its_stop_and_falls_back_if_barely_moved(bench):
    at = bench()
    at.grasp("control", "latch")
    start, way = at.sight.pointer, at.sight.motion.path[-1] - at.sight.motion.path[0]
    at.drag([start + way * 0.05])
    assert at.value("latch") == 0
    at.drag([start + way * 0.25])
    assert at.value("latch") > 0.15
    at.rest()
    assert (at.stop("latch"), at.value("latch")) == ("shut", 0)


def test_a_dial_clicks_through_each_stop_and_one_press_takes_it_to_the_next(bench):
    at = bench("detuned")
    at.grasp("control", "tuning")
    at.circle(-0.75)
    at.rest()
    assert [each for each in at.events if "tuning" in each] == [
        f"control.tuning.{it}" for it in (96, 98, 100)
    ]
    at.press("control", "tuning", "tuning")
    assert at.stop("tuning") == "96"


def test_dirt_comes_off_only_where_it_is_rubbed_and_stays_half_done(bench):
    at = bench("dusty")
    at.grasp("control", "grille")
    middle = at.sight.pointer
    at.drag([middle + 0.1, middle - 0.1] * 3)
    half = at.value("grille")
    at.drag([middle - 1.2, middle - 1.3] * 9)
    at.rest()
    assert 0.3 < half == at.value("grille") < 0.7
    at.press("control", "grille")
    assert at.stop("grille") == "clean"
    assert not at.hotspot("control", "grille")


def test_a_reversed_plug_is_dragged_across_to_its_own_socket(bench):
    at = bench("crossed")
    at.open_up()
    at.grasp("control", "lead")
    path = at.sight.motion.path
    offset = at.sight.pointer - path[-1]
    at.drag(point + offset for point in reversed(path))
    at.rest()
    assert at.stop("lead") == "in"


def test_a_probe_tells_the_truth_and_follows_the_switch(bench):
    at = bench("loose")
    at.open_up()
    at.press("control", "power")
    at.press("probe", "wiring", "fuse")
    assert [(it.part, it.text, it.expected) for it in at.sight.readings] == [
        ("wiring", "0 V", "9 V"),
        ("fuse", "9 V", "9 V"),
    ]
    at.press("control", "power")
    assert [(it.part, it.text) for it in at.sight.readings] == [("wiring", "0 V"), ("fuse", "0 V")]


def test_a_whole_repair_takes_single_presses_and_no_gesture_is_long(bench):
    at = bench()
    began = at.game.world.seconds
    at.open_up()
    assert at.game.world.seconds - began < 4 * 1.5
    at.press("part", "fuse")
    at.press("spare", "fuse")
    at.close_up()
    assert at.game.is_in("radio:testing")
    at.press("control", "power")
    at.game.wait_until(lambda: at.game.finished)
    assert "device.fixed.cleanly" in at.events
    assert "alive" in at.game.heard
