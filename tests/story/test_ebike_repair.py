"""The first repair, which teaches the hands."""

import pytest

from fabrik.game.device.clues import Knowledge, done
from fabrik.game.device.diagnosis import next_deed
from fabrik.game.device.flow import defects, was_killed, works
from fabrik.game.device.setup import Deed, dealt, is_switched_on

DEEDS = """
    power.on pedal.turned
    power.off screw_1.out screw_2.out screw_3.out cover.open plug.out clip.open
    removed.cooling_core fitted.cooling_core
    plug.in clip.shut cover.shut screw_1.tight screw_2.tight screw_3.tight power.on pedal.turned
"""


def shown(game):
    return {(it.kind, it.name) for it in game.sight.effects if it.mission == "ebike" and it.kind != "text"}


def wheel_speeds(game):
    speeds = []
    for _ in range(30):
        game.wait(0)
        speeds.append(game.world.devices["ebike"].spins["rear_hub"][1])
    return speeds


@pytest.mark.slow
def test_it_is_tried_opened_mended_closed_and_tried_again_and_each_deed_is_marked(shipped):
    game = shipped.at("ebike:waiting")
    events, marked = game.events_of("ebike"), set()
    while not game.is_in("ebike:done") and game.world.seconds < 300:
        game.run.tick()
        if (close_up := game.sight.close_up) and close_up.hint and close_up.hint.marks:
            marked.add(close_up.hint.marks.name)
    deeds = [each.partition(".")[2] for each in events if each.startswith(("control.", "part."))]
    assert [
        each for each in deeds if each != "pedal.still" and not each.startswith("works.")
    ] == DEEDS.split()
    assert marked >= {"power", "pedal", "screw_1", "screw_3", "cover", "plug", "clip", "cooling_core"}
    assert {"ebike_cooler", "ebike_lesson", "ebike_fixed"} <= {*game.world.speech.log, *game.lines}
    assert shown(game) == {("glow", "charge_lights"), ("glow", "headlamp")}
    assert min(wheel_speeds(game)) > 5


def test_it_smokes_while_it_waits(shipped):
    assert shown(shipped.at("ebike:waiting")) == {("emit", "smoke")}


def test_its_wheel_judders_when_it_is_tried(shipped):
    game = shipped.at("ebike:trying")
    assert game.run.until(lambda: any(each.name == "ebike.judders" for each in game.sight.effects))
    assert game.is_in("ebike:trying") and game.devices["ebike"].values["pedal"] > 0
    speeds = wheel_speeds(game)
    assert min(speeds) < -1 < 1 < max(speeds)
    assert ("emit", "smoke") in shown(game)


@pytest.mark.parametrize("fault", ["cooked", "blown", "loose", "corroded", "bodged", "shorted"])
def test_each_fault_is_found_with_no_scan_and_no_sound_part_is_swapped(shipped, fault):
    device = shipped.content.benches["ebike"].layout.device
    truth, known = dealt(device, (fault,)), Knowledge.at_first(device)
    for _ in range(80):
        if not (step := next_deed(known)):
            break
        if step.deed.kind == "remove":
            assert was_killed(device, truth, step.deed.name) or step.deed.name in defects(device, truth)
        known, truth = done(known, truth, step.deed)
        if is_switched_on(device, truth) and not works(device, truth):
            known, truth = done(known, truth, Deed("set", "pedal", 0))
    assert works(device, truth)
