"""Branches that compete for one flow, and parts that pass it only one way."""

import pytest

from fabrik.game.device.clues import Knowledge, done
from fabrik.game.device.diagnosis import next_deed
from fabrik.game.device.fairness import problems_of_device
from fabrik.game.device.flow import flow_of, reading, works
from fabrik.game.device.reader import read_device
from fabrik.game.device.setup import Deed, after, dealt
from fabrik.problems import ContentError
from tests.game.device.checking import edited

ON = Deed("set", "tap", 1)
JETS = """
model: radio
isolator: tap
controls:
  tap: {turn: tap}
  a: {turn: a, stops: [0, 1, 2, 3, 4]}
  b: {turn: b, stops: [0, 1, 2, 3, 4]}
parts:
  spring: {gives: 2 bar}
  header: {from: spring, through: tap, shares: true, probe: header}
  left: {from: header, through: {a: 2}, leaking: Drain}
  right: {from: header, through: {b: 2}, leaking: Drain}
  left_jet: {from: left, working: Right, failing: Low, excess: High}
  right_jet: {from: right, working: Right, failing: Low, excess: High}
spares:
  pipe: {fits: [left, right]}
faults:
  left_leak: {dead: left}
  right_leak: {dead: right}
  meddled: {misadjusted: {a: 4}}
"""


@pytest.fixture
def device(write):
    return read_device(write(JETS, "devices/jets.yaml"))


def seen(device, setup):
    flow = flow_of(device, setup)
    return [each.text for part in device.parts.values() for each in flow.complaints(part)]


def test_a_valve_that_is_too_far_open_robs_the_other_branch(device):
    setup = after(device, dealt(device, ("meddled",)), ON)
    assert (reading(device, setup, "header"), seen(device, setup)) == (1.6, ["High", "Low"])
    assert works(device, after(device, setup, Deed("set", "a", 2)))
    assert {"header", "right_jet"} <= device.downstream("a")


@pytest.mark.parametrize(("valve", "bar", "drains"), [("a", 2.67, False), ("b", 1.33, True)])
def test_a_leak_stops_when_its_own_valve_is_shut(device, valve, bar, drains):
    setup = after(device, dealt(device, ("left_leak",)), ON)
    assert reading(device, setup, "header") == 1.14
    setup = after(device, setup, Deed("set", valve, 0))
    assert (reading(device, setup, "header"), "Drain" in seen(device, setup)) == (bar, drains)


@pytest.mark.parametrize("side", ["left", "right"])
def test_hints_find_the_leak_by_shutting_a_valve_and_balance_last(device, side):
    known, truth = done(Knowledge.at_first(device), dealt(device, (f"{side}_leak",)), ON)
    steps = []
    while not works(device, truth) and len(steps) < 20:
        steps.append(next_deed(known))
        known, truth = done(known, truth, steps[-1].deed)
    assert works(device, truth) and not list(problems_of_device(device, []))
    assert [each.deed.name for each in steps if each.deed.kind == "remove"] == [side]
    shut = next(each.subject for each in steps if each.purpose == "shut")
    assert steps[-1].deed == Deed("set", shut, 2)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{a: 2}", "{a: 0}", "first stop shuts it"),
        ("left, working", "left, shares: true, working", "nothing is fed"),
    ],
)
def test_sharing_that_cannot_be_meant_is_refused(write, old, new, words):
    with pytest.raises(ContentError) as error:
        read_device(write(JETS.replace(old, new), "devices/jets.yaml"))
    assert words in str(error.value.problems[0])


def test_a_one_way_part_passes_nothing_backwards(write):
    text = edited("held_by: lead,", "held_by: lead, one_way: true,")
    device = read_device(write(text, "devices/radio.yaml"))
    setup = after(device, dealt(device, ("crossed",)), Deed("set", "power", 1))
    assert [reading(device, setup, part) for part in ("wiring", "amplifier")] == [-9, 0]
