"""The second repair, which teaches the meter."""

import pytest

from fabrik.game.device.clues import Knowledge, done
from fabrik.game.device.diagnosis import next_deed
from fabrik.game.device.flow import defects, reading, works
from fabrik.game.device.setup import Deed, after, dealt, hindrance, is_closed
from fabrik.game.device.states import fresh_state

DEEDS = """
    lever.off measured.panel plug.out panel_screw_1.out panel_screw_2.out removed.panel fitted.panel plug.in
    measured.fuse latch.open door.open measured.relay measured.cable cable_screw_1.out cable_screw_2.out
    removed.cable fitted.cable cable_screw_1.tight cable_screw_2.tight door.shut latch.shut
    panel_screw_1.tight panel_screw_2.tight lever.on
"""
DEAD = {"cracked_panel": "panel", "burnt_cable": "cable", "blown_fuse": "fuse", "burnt_relay": "relay"}
OTHERS = ["loose_plug", "corroded_busbar", "thin_cable", "small_panel"]


@pytest.fixture(scope="module")
def device(shipped):
    return shipped.content.benches["pylon"].layout.device


@pytest.fixture
def game(shipped):
    return shipped.at("pylon:waiting")


def deeds_in(events):
    return [each.partition(".")[2] for each in events if each.startswith(("control.", "part."))]


def sparks(game):
    """Whether they are seen, and whether they are heard."""
    seen = any((each.mission, each.kind) == ("pylon", "emit") for each in game.sight.effects)
    return seen, any(each.name == "sparks" and "pylon" in key for key, each in game.loops.items())


def test_the_current_is_followed_to_both_faults_and_the_town_is_lit_once_the_case_has_gone(shipped):
    game = shipped.at("pylon:packing")
    assert deeds_in(filter(None, shipped.whole_run[0].events["pylon"])) == DEEDS.split()
    assert {it.name for it in game.sight.effects if (it.mission, it.kind) == ("pylon", "glow")} == {
        "pilot",
        "bulb",
    }
    assert game.world.town.value("power").end == 0

    game = shipped.at("pylon:lighting_up")
    assert (game.world.town.value("power").end, game.world.repairs["pylon"].case.size) == (1, 0)


def test_the_sparks_stop_as_the_lever_is_thrown(game):
    events = game.events_of("pylon")
    game.wait(0.1)
    assert sparks(game) == (True, True)
    assert game.run.until(lambda: "control.lever.off" in events)
    assert sparks(game) == (False, False)


@pytest.mark.parametrize("fault", ["blown_fuse", "burnt_relay"])
def test_autoplay_measures_its_way_to_another_fault(game, device, fault):
    game.world.devices["pylon"] = fresh_state(device, (fault,))
    events = game.events_of("pylon")
    game.play_until("pylon:done")
    deeds = [each for each in deeds_in(events) if each.startswith(("measured.", "removed."))]
    assert deeds[0].startswith("measured.")
    assert [each for each in deeds if each.startswith("removed.")] == [f"removed.{DEAD[fault]}"]
    assert "device.fixed.cleanly" in events


def test_every_deal_is_mended_with_no_guess_and_ends_with_the_lever(device):
    assert {*device.faults} == {*DEAD, *OTHERS}
    for deal in device.deals:
        truth, deeds = dealt(device, deal), []
        known = Knowledge.at_first(device).noting(truth, "symptoms")
        while len(deeds) < 80 and (step := next_deed(known)):
            assert step.purpose != "guess", deal
            assert step.deed.kind != "remove" or step.deed.name in defects(device, truth), deal
            known, truth = done(known, truth, step.deed)
            deeds.append(step.deed)
        assert (works(device, truth), is_closed(device, truth)) == (True, True), deal
        assert deeds[-1] == Deed("set", "lever", 1), deal
        assert DEAD.keys().isdisjoint(deal) or any(each.kind == "probe" for each in deeds), deal


@pytest.mark.parametrize(("spare", "volts"), [("cable_6a", 9), ("cable_16a", 24), ("cable_25a", 24)])
def test_either_of_two_cables_is_thick_enough(device, spare, volts):
    setup = after(device, dealt(device, ("burnt_cable",)), Deed("fit", "cable", spare=spare))
    assert (reading(device, setup, "cable"), works(device, setup)) == (volts, volts == 24)


@pytest.mark.parametrize("undone", ["latch", "door", "panel_screw_1", "panel_screw_2"])
def test_the_lever_cannot_go_back_while_anything_is_undone(device, undone):
    safe = after(device, dealt(device, ()), Deed("set", "lever", 0))
    assert hindrance(device, safe, "lever") is None
    assert hindrance(device, after(device, safe, Deed("set", undone, 1)), "lever").deed.name == undone
