import json
from random import Random

import pytest

from fabrik.authoring.debugging.jump_to_state import jump
from fabrik.charts.machine import Machine
from fabrik.game.device.procedure import procedure
from fabrik.game.device.reader import read_device
from fabrik.game.device.setup import Deed, after, dealt, hindrance, in_socket, stop_of
from fabrik.game.device.statechart import device_chart
from fabrik.game.device_state import EMPTY, OWN
from fabrik.game.state_address import split_state
from tests.playing import Playing

RADIO, MACHINE = "machines/devices/radio.yaml", "radio-device[radio]"
SAFE = """
model: safe
isolator: mains
controls:
  mains: {swing: lever}
  dial: {turn: dial, stops: [1, 1.5, 1-5, 2], held_by: {mains: shut}}
  hose: {plug: hose, swapped: other, held_by: clamp.001}
covers:
  door: {swing: door, held_by: {dial: 1.5}, over: [flap, pump]}
  flap: {slide: flap, stops: [shut, ajar, open], over: [hose, relay]}
parts:
  pump: {gives: 3 bar, through: [mains, hose], held_by: [hose, bolt], probe: tap}
  relay: {from: pump, held_by: {dial: 2}, probe: pin}
spares:
  own: {fits: [pump, relay]}
  empty: {fits: pump}
faults:
  dead: {dead: pump}
"""


def deeds_of(device):
    for name, control in device.controls.items():
        yield from (Deed("set", name, stop) for stop in range(len(control.stops)))
    for name in device.removable:
        yield from (Deed("remove", name), Deed("fit", name))
        yield from (Deed("fit", name, spare=spare.name) for spare in device.spares_for(name))
    yield from (Deed("probe", name) for name, part in device.parts.items() if part.probe)


def is_allowed(device, setup, deed):
    if deed.kind == "set" and stop_of(device, setup, deed.name) == deed.stop:
        return False
    if deed.kind in ("remove", "fit") and (in_socket(device, setup, deed.name) == EMPTY) != (
        deed.kind == "fit"
    ):
        return False
    return not hindrance(device, setup, deed.name, touching=deed.kind != "probe")


@pytest.mark.parametrize("name", ["radio", "safe"])
def test_the_chart_takes_exactly_the_deeds_that_the_rules_allow(radio, write, name):
    device = read_device(radio.folder / RADIO if name == "radio" else write(SAFE, "devices/safe.yaml"))
    chart, steps, random, deeds = device_chart(device), [], Random(1), list(deeds_of(device))
    machine, setup, taken = Machine(chart.chart, None, listener=steps.append), dealt(device, ()), set()
    machine.start()
    plan = []
    for turn in range(3000):
        if not plan and turn % 2:  # chance alone seldom undoes all that is in the way of a deed
            found = procedure(device, setup, [random.choice(deeds)])
            plan = found[0] if found and turn % 5 == 0 else []
        is_forced = not plan and turn % 3 == 0
        deed = plan.pop(0) if plan else random.choice(deeds)
        allowed = is_allowed(device, setup, deed)
        machine.send(chart.event_of(deed))
        assert bool(steps[-1].transitions) == allowed, (setup, deed)
        taken |= {deed} if allowed else set()
        setup = after(device, setup, deed) if allowed or is_forced else setup
        for state in chart.states_of(device, setup):
            assert state in machine or (is_forced and not allowed), (setup, deed)
            state in machine or machine.jump(state)
    assert taken == set(deeds)


def test_its_states_point_at_the_lines_of_the_file(radio_copy):
    states = device_chart(read_device(radio_copy.folder / RADIO)).chart.states
    words = {"tuning.96": "tuning_knob", "screw_2.out": "screw_2", "fuse.small_fuse": "500 mA"}
    assert all(states[path].location.line == radio_copy.line_of(RADIO, it) for path, it in words.items())


def is_true(game):
    state = game.world.devices["radio"]
    names = {OWN: "own", EMPTY: "empty"}
    truth = {f"{name}.{each.stop}" for name, each in state.controls.items()}
    truth |= {f"{it}.{names.get(state.sockets[it], state.sockets[it])}" for it in ("fuse", "amplifier")}
    return set(game.active[MACHINE]) == truth


def test_it_runs_while_the_player_is_at_the_device_and_is_sent_each_deed(radio):
    game, moments = radio.whole_run
    assert MACHINE not in Playing(radio.content).active and MACHINE not in game.active
    events = [change.event for change in game.run.changes if change.machine == MACHINE]
    assert (events[0], events[-1]) == ("control.power.on", "control.screw_2.tight") and "jump" not in events
    assert {"control.screw_1.out", "part.removed.fuse", "part.fitted.amplifier.amplifier"} <= set(events)

    restored = Playing(radio.content)
    for snapshot, _, active in [each for each in moments if MACHINE in each[2]][::12]:
        restored.restore(snapshot)
        assert restored.active == active and is_true(restored)


def test_it_shows_the_deal_and_is_put_right_after_a_jump(radio, radio_copy):
    radio_copy.edit("machines/missions/radio.yaml", "[shorted]", "[crossed]")
    game = radio.at("radio:at_work", radio_copy.load())
    game.play_until(f"{MACHINE}:screw_1.out")
    for name, address in (("radio", "radio:trying"), (MACHINE, f"{MACHINE}:amplifier.empty")):
        jump(game.machines[name], split_state(game.content, address)[1])
        game.refresh()
        assert is_true(game) and game.is_in(f"{MACHINE}:screw_1.tight")

    game = Playing(game.content)
    game.play_until("radio:trying")
    assert game.is_in(f"{MACHINE}:lead.reversed")


def test_a_device_is_traced_checked_and_inspected_outside_any_content_folder(command, radio, tmp_path):
    (tmp_path / "set.yml").write_bytes((radio.folder / RADIO).read_bytes())
    steps = "control.back.open control.screw_1.out control.screw_2.out control.latch.open control.back.open"
    traced = json.loads(command("trace", "set.yml", *steps.split(), "--json").stdout)["steps"]
    assert ["back.open" in step["active"] for step in traced] == [False] * 5 + [True]

    checked = json.loads(command("check", "set.yml", "--json").stdout)
    assert (checked["ok"], checked["machines"], len(checked["devices"]["set"])) == (True, [], 7)
    facts = json.loads(command("inspect", "set.yml").stdout)
    assert (facts["kind"], facts["spares"]["small_fuse"]["rating"]["amount"]) == ("device", 0.5)
