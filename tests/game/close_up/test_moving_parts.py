from fabrik.game.close_up import stage
from fabrik.game.device.setup import Deed
from fabrik.game.device_state import EMPTY, OWN, HotspotId
from tests.playing import SharedGame
from tests.workbench import AtTheRadio


def test_what_is_in_the_way_is_named_and_marked(bench):
    at = bench()
    at.press("control", "back")
    assert [(it.action, it.times) for it in at.sight.reason.steps] == [
        ("device.deed.unscrew", 2),
        ("device.deed.open", 1),
    ]
    assert [each.name for each in at.sight.marked] == ["screw_1", "screw_2", "latch"]
    at.press("control", "screw_1")
    assert [each.name for each in at.sight.marked] == ["screw_2", "latch"]
    assert not at.hotspot("part", "fuse")
    at.press("control", "screw_2", "latch", "back")
    at.press("aside", "screw_1")
    assert (at.sight.remark.text, at.sight.remark.subject) == ("device.hindered.holds", "back")
    at.press("control", "power")
    at.press("part", "fuse")
    assert (at.sight.remark.text, at.sight.remark.subject) == ("device.hindered.live", "power")
    assert at.work.state.sockets["fuse"] == OWN
    assert {"stuck", "zap"} <= set(at.game.heard)


def test_what_is_locked_says_why_before_it_is_pressed_and_a_screw_keeps_its_place_on_the_mat(bench):
    at = bench()
    at.hop_to("control", "back")
    assert at.sight.aimed.hindered.text == "device.hindered.several"
    at.press("control", "screw_1", "screw_2")
    place = at.hotspot("aside", "screw_2").centre
    at.press("aside", "screw_1")
    assert (at.work.state.mat, at.hotspot("aside", "screw_2").centre) == (["screw_2"], place)


def test_a_full_socket_and_one_for_another_part_say_why_they_refuse(bench):
    at = bench()
    at.open_up()
    assert at.carry("spare", "fuse", at.hotspot("part", "fuse").centre) == "device.drop.full"
    assert at.sight.remark.text == "device.refused.full"
    assert at.carry("part", "fuse", stage.CASE) == "device.drop.case"
    socket = at.hotspot("socket", "fuse").centre + 0.1
    assert at.carry("spare", "amplifier", socket) == "device.drop.not_here"
    assert (at.sight.remark.text, at.work.state.sockets["fuse"]) == ("device.refused.kind", EMPTY)
    assert at.carry("spare", "fuse", socket) == "device.drop.fit"
    assert at.work.state.sockets["fuse"] == "fuse"


def test_a_part_that_is_out_shows_whether_it_is_ruined_and_its_fault_is_explained(bench):
    for fault, verdict, lines in (("blown", "device.ruined", ["pylon_relay"]), ("loose", "device.sound", [])):
        at = bench(fault)
        at.open_up()
        at.game.spoken.clear()
        at.press("part", "fuse")
        assert (at.hotspot("old", "fuse").detail, at.game.spoken) == (verdict, lines)


def test_a_spare_that_is_too_weak_fails_the_test_and_the_player_goes_back_in(bench):
    at = bench()
    at.open_up()
    at.press("part", "fuse")
    at.press("spare", "small_fuse")
    at.close_up()
    at.press("control", "power")
    assert at.game.is_in("radio:repairing")
    assert "pylon_cable_thin" in at.game.spoken + at.game.lines
    assert "A crackle" in [each.name for each in at.game.sight.effects]
    at.game.play_to_the_end()


def test_swapping_a_sound_part_works_and_is_noticed(bench):
    at = bench()
    at.open_up()
    at.press("control", "lead")
    at.press("part", "fuse", "amplifier")
    at.press("spare", "fuse", "amplifier")
    at.game.play_to_the_end()
    assert "device.fixed.wastefully" in at.events
    assert "keep_the_old" in at.game.spoken + at.game.lines


def test_a_blown_spare_stays_blown_when_it_is_put_back(bench):
    at = bench("shorted")
    at.open_up()
    at.press("part", "fuse")
    at.press("spare", "fuse")
    at.press("control", "power")
    assert at.sight.remark.text == "device.blown"
    at.press("control", "power")
    at.hop_to("part", "fuse")
    assert at.carry("part", "fuse", at.sight.pointer) == "device.drop.fit"
    assert at.work.state.blown == ["fuse"]


def test_a_new_part_that_stalls_is_remarked_on_and_the_ruined_one_is_not(radio_copy):
    radio_copy.edit("machines/devices/radio.yaml", "blows: fuse", "stalls: fuse")
    at = AtTheRadio(SharedGame(radio_copy.folder), "shorted")
    at.press("control", "power", "power")
    assert "device.failed" in at.events and "part.stalled.fuse" not in at.events
    at.open_up()
    at.press("part", "fuse")
    at.press("spare", "fuse")
    at.press("control", "power")
    assert "part.stalled.fuse" in at.events
    assert (at.sight.remark.text, at.work.state.blown) == ("device.stalled", [])


def test_a_change_outdates_only_the_readings_after_it(bench):
    at = bench("loose")
    at.open_up()
    at.press("control", "power")
    at.press("probe", "amplifier", "fuse")
    at.work.state.probe = ""
    at.work.do(Deed("set", "lead", 0))
    assert at.work.state.readings == {"fuse": 9}


def test_a_remark_about_what_is_out_of_view_marks_the_way_to_it(bench):
    at = bench()
    at.press("control", "power")
    at.open_up()
    at.press("part", "fuse")
    assert at.sight.marked == [HotspotId("switch")]
    at.game.wait(0, turn=1.0)
    at.rest()
    assert at.sight.marked == [HotspotId("control", "power")]
    at.press("aside", "screw_1")
    assert at.sight.marked == [HotspotId("station", "back")]


def test_a_tool_can_be_brought_from_the_lid_and_the_view_stays_still(bench):
    at = bench()
    at.hop_to("control", "screw_1")
    screw = at.sight.pointer
    at.move_to(stage.CASE + 0.6j)
    at.game.wait(0.05, use=True)
    assert at.sight.remark.text == "device.tools"
    at.drag([screw])
    at.rest()
    assert (at.stop("screw_1"), at.game.world.close_up.orbit) == ("out", 0)


def test_a_part_is_blamed_only_when_the_flow_is_seen_to_reach_it(bench):
    at = bench()
    at.open_up()
    at.press("probe", "fuse")
    assert not at.sight.readings[0].blames
    at.press("control", "power")
    at.press("probe", "amplifier")
    assert {each.part: each.blames for each in at.sight.readings} == {"fuse": True, "amplifier": False}


def test_closing_over_a_loose_end_says_what_was_left_undone(bench):
    at = bench()
    at.open_up()
    at.press("part", "fuse")
    at.press("control", "back")
    assert (at.sight.hint.why, at.sight.hint.why_about) == ("device.hint.left_undone", "fuse")
