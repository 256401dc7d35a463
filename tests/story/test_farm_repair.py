"""The third repair, which teaches causes and the gauge."""

import pytest

from fabrik.game.device.clues import Knowledge, done
from fabrik.game.device.diagnosis import next_deed
from fabrik.game.device.flow import works
from fabrik.game.device.procedure import procedure
from fabrik.game.device.setup import Deed, dealt
from fabrik.game.device.states import fresh_state
from fabrik.game.geometry import shortest_turn

OPEN = Deed("set", "valve", 1)
SWAPPED = {
    "clogged": {"pump"},
    "too_dry": set(),
    "silted": set(),
    "stuck": {"check_valve", "pump"},
    "worn_pump": {"pump"},
    "small_pump": {"pump"},
    "split_hose": {"hose"},
    "corroded": {"sensor"},
    "wrong_sensor": {"sensor"},
}


def named(events, prefix):
    return [each.removeprefix(prefix) for each in events if each and each.startswith(prefix)]


def shown(game, kind):
    return {each.name for each in game.sight.effects if (each.mission, each.kind) == ("farm", kind)}


def do(game, *aims):
    """With all that must be undone first."""
    work = game.devices["farm"]
    for deed in procedure(work.device, work.setup, aims)[0]:
        work.do(deed)
        game.wait(0.05)


def test_the_pressure_is_followed_the_causes_are_mended_and_the_valve_ends_it(shipped):
    assert shown(shipped.at("farm:repairing"), "text") == {"farm.straining", "farm.dribbling"}
    game, events = shipped.at("farm:done"), shipped.whole_run[0].events["farm"]
    assert len(set(named(events, "part.measured."))) >= 3
    assert set(named(events, "fault.found.")) == {"clogged", "split_hose", "too_dry"}
    assert named(events, "part.removed.") == ["pump", "hose"]
    assert named(events, "control.")[-1] == "valve.open"
    assert shown(game, "emit") == {"pot_shower", "shelf_shower"}


def test_the_player_sees_the_plants_stand_up_before_the_story_goes_on(shipped):
    game = shipped.at("farm:done")
    game.wait(2.9)
    player, rack = game.world.player, game.content.benches["farm"].origin
    assert game.is_in("farm:done") and game.world.close_up is None
    assert abs(shortest_turn((rack - player.feet).yaw - player.yaw)) < 0.2
    game.wait(0.3)
    assert game.is_in("game:outro")


def test_a_new_pump_stalls_until_the_filter_is_clean_and_the_farmer_asks_why(shipped):
    game = shipped.at("farm:repairing")
    events = game.events_of("farm")
    do(game, Deed("fit", "pump", spare="pump_24v"), OPEN)
    assert "farm.straining" in shown(game, "text")
    assert game.lines[-1] == "farm_stalls" and "farm_thirsty" not in game.lines
    game.wait(game.length_of("farm_stalls"))
    do(game, Deed("set", "dirt", 1), OPEN)
    assert shown(game, "text") == {"farm.dribbling"}
    assert game.lines[-2:] == ["farm_clogged", "farm_thirsty"]
    do(game, Deed("fit", "hose", spare="hose"), Deed("set", "dial", 3), OPEN)
    game.wait(2)
    assert "device.fixed.cleanly" in events


@pytest.mark.parametrize("fault", ["stuck", "split_hose"])
@pytest.mark.slow
def test_autoplay_measures_its_way_to_another_fault(shipped, fault):
    game = shipped.at("farm:repairing")
    game.world.devices["farm"] = fresh_state(game.devices["farm"].device, (fault,))
    events = game.events_of("farm")
    game.play_until("farm:done")
    assert named(events, "part.measured.")
    assert set(named(events, "part.removed.")) == SWAPPED[fault]


def test_each_fault_is_found_with_no_scan_and_no_sound_part_is_swapped(shipped):
    device = shipped.content.benches["farm"].layout.device
    swapped = {fault: set() for fault in device.faults}
    for fault in device.faults:
        known, truth = done(Knowledge.at_first(device), dealt(device, (fault,)), OPEN)
        for _ in range(60):
            if works(device, truth):
                break
            deed = next_deed(known).deed
            swapped[fault] |= {deed.name} if deed.kind == "remove" else set()
            known, truth = done(known, truth, deed)
        assert works(device, truth), fault
    assert swapped == SWAPPED
