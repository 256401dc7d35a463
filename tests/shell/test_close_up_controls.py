import json

import pytest

from fabrik.devices.hands.protocol import MirroredHand
from fabrik.game.close_up import stage
from fabrik.game.device_state import HotspotId
from fabrik.shell.bindings import DEFAULTS, KEY, PAD
from fabrik.shell.hand_pointing import Glove
from fabrik.shell.settings import SettingsFile
from fabrik.shell.stage_fit import stage_share
from tests.workbench import AtTheRadio


@pytest.fixture
def seat(radio, sit):
    def seat(*, opened=False):
        at = AtTheRadio(radio)
        at.hop_to("control", "latch")
        if opened:
            at.open_up()
        shell = sit(at.game, radio.content)
        shell.wait(0.1)
        return shell

    return seat


def seen(shell):
    return shell.game.sight.close_up


def place(shell, kind, name=""):
    return seen(shell).hotspot(HotspotId(kind, name)).centre


def stop(shell, control):
    return shell.game.devices["radio"].state.controls[control].stop


def test_a_click_lands_where_it_was_made_whatever_the_sensitivity_and_though_the_mouse_goes_on(seat):
    shell = seat()
    shell.change("sensitivity", 300)
    shell.change("invert", True)
    shell.point(place(shell, "control", "latch"))
    shell.tap("mouse:left")
    shell.point(-1 + 0.5j)
    shell.wait(1)
    assert (stop(shell, "latch"), seen(shell).pointer) == ("open", pytest.approx(-1 + 0.5j, abs=1e-3))


def test_a_drag_inside_one_frame_carries_a_part_to_where_it_ends(seat):
    shell = seat(opened=True)
    shell.point(place(shell, "part", "fuse"))
    shell.push("mouse:left", 1)
    shell.point(stage.CASE)
    shell.push("mouse:left", 0)
    shell.wait(0.6)
    assert (seen(shell).hotspot(HotspotId("old", "fuse")).detail, seen(shell).carrying) == (
        "device.ruined",
        None,
    )


def test_the_wheel_zooms_and_the_right_button_turns_as_far_as_the_background_does(seat):
    shell = seat()
    before = seen(shell)
    shell.scroll(-1)
    shell.point(0j)
    shell.push("mouse:right", 1)
    shell.point(-0.2 + 0j)
    shell.wait(1)
    assert seen(shell).distance / before.distance == pytest.approx(0.85, abs=0.02)
    assert shell.game.world.close_up.orbit == pytest.approx(0.26, abs=0.02)


@pytest.mark.parametrize("slot", [KEY, PAD], ids=["keys", "gamepad"])
def test_taps_alone_work_a_screw_ask_for_a_hint_change_sides_and_step_back(seat, slot):
    shell = seat()

    def tap(action, seconds=0.05):
        shell.tap(DEFAULTS[action][slot])
        shell.wait(seconds)

    for _ in seen(shell).hotspots:
        if not (seen(shell).aimed and seen(shell).aimed.id.name == "screw_2"):
            tap("follow")
    tap("previous")
    tap("use", 1.5)
    tap("hint")
    side = seen(shell).station
    tap("turn_right")
    assert (stop(shell, "screw_1"), seen(shell).hints, seen(shell).station) == ("out", 1, 1 - side)
    assert (shell.key_names.on_mouse, shell.key_names.on_pad) == (False, slot == PAD)
    feet = shell.game.world.player.feet
    shell.push(DEFAULTS["jump"][slot], 1)
    shell.wait(0.2)
    assert (shell.pointing, shell.game.world.player.feet) == (False, feet), "a key that is held does not jump"


@pytest.mark.parametrize("slot", [KEY, PAD], ids=["keys", "gamepad"])
def test_looking_moves_the_pointer_the_same_way_though_inverted(seat, slot):
    shell = seat()
    shell.change("invert", True)
    before = seen(shell).pointer
    for action in ("look_up", "look_left"):
        shell.push(DEFAULTS[action][slot], 1)
    shell.wait(0.4)
    moved = seen(shell).pointer - before
    assert (moved.imag > 0.15, moved.real) == (True, pytest.approx(-moved.imag))


def test_hops_inside_one_frame_each_count(seat):
    shell = seat()
    order, start = [each.id for each in seen(shell).hotspots], seen(shell).aimed.id
    shell.tap(*["key:tab"] * 3)
    shell.wait(0.1)
    assert order.index(seen(shell).aimed.id) == order.index(start) + 3


def test_going_forward_without_holding_does_not_zoom_for_ever(seat):
    shell = seat()
    shell.change("toggle_walk", True)
    shell.tap("key:w")
    shell.wait(1)
    assert 0.95 < shell.game.world.close_up.zoom < 1


@pytest.mark.parametrize("by", ["the setting", "a pause"])
def test_a_part_stays_in_hand_until_the_next_press(seat, by):
    shell = seat(opened=True)
    shell.change("toggle_carry", by == "the setting")
    shell.point(place(shell, "spare", "fuse"))
    shell.push("mouse:left", 1)
    shell.wait(0.1)
    if by == "a pause":
        shell.tap("key:escape", "key:escape")
    shell.push("mouse:left", 0)
    shell.wait(2)
    assert seen(shell).carrying
    shell.tap("mouse:left")
    shell.wait(1)
    assert not seen(shell).carrying


@pytest.mark.parametrize("named", [False, True])
def test_a_setting_has_the_scan_name_the_fault(radio, sit, named):
    shell = sit(radio.at("radio:scanning"), radio.content)
    if named:
        shell.tap("key:escape")
        shell.choose("Settings", "Accessibility", "The scan names the fault")
        shell.tap(*["key:escape"] * 3)
    shell.wait(4)
    assert any(step.suspected for step in seen(shell).flow) == named


@pytest.mark.parametrize(("shape", "subtitles"), [(16 / 9, 100), (4 / 3, 100), (21 / 9, 200)])
def test_a_hand_points_where_its_glove_is_and_turns_no_view_at_the_edge(seat, monkeypatch, shape, subtitles):
    shell = seat()
    monkeypatch.setattr(shell.tracking, "_wish", lambda sight: None)
    shell.settings.hands, shell.settings.subtitle_size = True, subtitles
    shell.tracking.gloves = [Glove(MirroredHand("right", False, 0, 0, 0.1, b"", 1, 0.3), 1.0, 0.5)]
    controls = [shell.take_input(shape) for _ in range(60)][-1]
    (hand,) = controls.hands
    on_the_window = complex(hand.across / shape, hand.up) / stage.HALF * stage_share(shape, subtitles)
    assert (on_the_window, hand.roll, controls.yaw) == (pytest.approx(1 + 0.5j), 0.3, 0)


def test_older_settings_gain_the_new_actions_and_keep_their_keys(tmp_path):
    old = {name: keys for name, keys in DEFAULTS.items() if name not in ("hint", "previous")}
    old["view"] = ["key:f", "", "pad:y"]
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "bindings": old}))
    bindings = SettingsFile(tmp_path / "settings.json", pytest.fail).settings.bindings
    assert bindings == old | {"hint": ["", "", "pad:dpup"], "previous": DEFAULTS["previous"]}
