"""The café's radio and the baker's mixer, what they leave in the square, and the bench's toaster."""

import json
import math
from itertools import combinations

import pytest

from fabrik.authoring.debugging.jump_to_state import jump
from fabrik.game.close_up.spinning import steady_angle
from fabrik.game.device.fairness import why_unfair
from fabrik.game.device.flow import blowing, flow_of
from fabrik.game.device.procedure import procedure
from fabrik.game.device.setup import Deed, after, dealt
from fabrik.game.geometry import Vec
from fabrik.game.state_address import split_state
from fabrik.view.scene.actors import figures_of
from tests.playing import Playing

DRESSING = {"terrace_dressing", "market_wares", "market_shutters"}


def at(shipped, state):
    game = Playing(shipped.content)
    job = state.partition(":")[0]
    game.world.shots.clear()
    game.stand(game.content.benches[job].origin.towards(game.content.benches["ebike"].origin, 0.15))
    jump(game.machines[job], split_state(game.content, state)[1])
    game.wait(0.05)
    return game


def do(game, job, *aims):
    """With all that must be undone first."""
    work = game.devices[job]
    for deed in procedure(work.device, work.setup, aims)[0]:
        work.do(deed)
        game.wait(0)


def test_once_the_valves_glow_the_hiss_clears_as_the_dial_and_the_aerial_come_right(shipped):
    game = at(shipped, "radio:repairing")
    spares = Deed("fit", "capacitor", spare="capacitor"), Deed("fit", "second_valve", spare="valve_90v")
    do(game, "radio", Deed("set", "verdigris", 1), *spares, Deed("set", "power", 1))
    assert game.is_in("radio:tuning") and game.loops["music"].volume == 0
    heard = []
    for deed in (Deed("set", "tuning", 4), Deed("set", "tuning", 6), Deed("set", "aerial", 2)):
        do(game, "radio", deed)
        heard.append(game.loops["radio/waltz"].volume / game.loops["radio/radio_hiss"].volume)
    assert heard[0] < heard[1] < heard[2]
    do(game, "radio", Deed("set", "aerial", 3))
    assert game.is_in("radio:reassembling") and "radio/radio_hiss" not in game.loops


def test_a_new_belt_burns_until_the_bearing_is_oiled_and_slips_until_it_is_set_for_bread(shipped):
    game = at(shipped, "mixer:repairing")
    state, events = game.devices["mixer"].state, game.events_of("mixer")
    belt = Deed("fit", "belt", spare="belt_40mm"), Deed("set", "crank", 2), Deed("set", "lever", 1)
    do(game, "mixer", Deed("fit", "clutch", spare="clutch"), *belt)
    assert state.blown == ["belt"] and "belt_snap" in game.heard
    do(
        game,
        "mixer",
        Deed("set", "shaft_crust", 1),
        Deed("set", "hook_crust", 1),
        *belt,
    )
    assert state.blown == [] and "device.works" not in events
    do(game, "mixer", Deed("set", "weight", 4))
    assert "device.works" in events


@pytest.mark.parametrize(("fault", "smokes_on"), [("dry_shaft", True), ("dry_hook", False)])
def test_whether_the_belt_smokes_with_the_hook_off_says_which_bearing_is_dry(shipped, fault, smokes_on):
    device = shipped.content.benches["mixer"].layout.device
    running = dealt(device, (fault, "worn_clutch", "set_for_cake"))
    assert flow_of(device, running).straining == {"belt"}
    assert not any(part.probe for part in device.parts.values())
    uncoupled = after(device, running, Deed("set", "coupling", 0))
    assert bool(flow_of(device, uncoupled).straining) == smokes_on
    assert (
        bool(blowing(device, after(device, uncoupled, Deed("fit", "belt", spare="belt_40mm")))) == smokes_on
    )


def test_the_mixers_needle_is_short_of_the_green_while_the_hook_is_slow(shipped):
    needle = shipped.content.benches["mixer"].layout.device.parts["spindle"].working
    slow, right = (math.degrees(steady_angle(needle, flow, None)) for flow in (0.75, 0.9))
    assert slow < 75 and right > 82


@pytest.mark.parametrize(
    ("job", "hidden", "sound"),
    [
        ("radio", {"market_wares"}, "waltz/radio"),
        ("mixer", {"terrace_dressing", "market_shutters"}, "market/market_wares"),
    ],
)
def test_what_a_job_leaves_in_the_square_is_kept_by_a_save(shipped, job, hidden, sound):
    played, game = at(shipped, f"{job}:complete"), Playing(shipped.content)
    assert DRESSING & {*game.world.hidden} == {"terrace_dressing", "market_wares"}
    assert sound not in game.loops
    game.restore(json.loads(json.dumps(played.snapshot())))
    assert DRESSING & {*game.world.hidden} == hidden and game.world.facts[f"{job}_mended"]
    assert game.loops[sound].volume > 0 and not game.world.repairs[job].spread


@pytest.mark.slow
def test_any_two_of_the_toasters_faults_are_fair_together(shipped):
    device = shipped.content.queues["bench"].benches["toaster"].layout.device
    deals = list(combinations(device.faults, 2))
    assert all(map(device.can_be_together, deals))
    assert [why for deal in deals if (why := why_unfair(device, deal, deals))] == []


def test_a_person_is_in_a_close_up_only_if_their_face_is(shipped):
    game = at(shipped, "mixer:repairing")
    game.wait(1.2)
    bench, odile = game.content.benches["mixer"], game.world.people["odile"]
    for aside, is_drawn in ((0, True), (4, False)):
        odile.feet = bench.origin + Vec(aside, 0, -1).turned(bench.yaw)
        assert ("odile" in figures_of(game)) == is_drawn
