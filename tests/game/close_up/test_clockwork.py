"""Wheels, hands and pendulums, and a part that can be either mended or replaced."""

import math

import numpy as np
import pytest

from fabrik.game.device.fairness import problems_of_device
from fabrik.game.device.flow import flow_of, works
from fabrik.game.device.setup import Deed, after, dealt, hindrance
from fabrik.game.device.states import fresh_state
from fabrik.game.environment import HOURS
from fabrik.problems import ContentError
from fabrik.view.scene.picture import Picture
from tests.playing import Copy, Playing

DEVICE = "machines/devices/radio.yaml"
EDITS = {
    "gives: 9 V}": "gives: 9 V, working: {spin: dial_lamp, axis: z, pivot: fumes, hours: 12}}",
    "rating: 1 A,": "rating: 1 A, geared: true, working: {spin: fuse, speed: 6},",
    "through: lead,": "through: lead, working: {spin: latch, sweep: 10, speed: 60},",
    "held_by: lead,": "held_by: lead, carries: tuning, working: {sound: motor, range: 20},",
    "model: cooling_core}": "model: cooling_core, sound: sparks}\n  large_fuse: {fits: fuse, rating: 2 A}",
    "press: power_button": "press: power_button, moves: cabinet, to: fumes",
}


@pytest.fixture(scope="module")
def clockwork(radio, tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("clockwork") / "game", radio.folder)
    for old, new in EDITS.items():
        copy.edit(DEVICE, old, new)
    return copy.load()


@pytest.fixture
def mended(clockwork):
    game = Playing(clockwork)
    game.machines["radio"].start()
    game.world.devices["radio"] = fresh_state(game.devices["radio"].device, ("dusty",))
    game.devices["radio"].mend()
    game.wait(0)
    return game


def angle_of(game, node):
    return next(each.strength for each in game.sight.effects if (each.kind, each.name) == ("spin", node))


def after_all(device, fault, *deeds):
    setup = dealt(device, (fault,))
    for deed in (*deeds, Deed("set", "power", 1)):
        setup = after(device, setup, deed)
    return setup


def test_a_geared_part_that_is_rated_higher_drives_what_follows_too_fast(clockwork):
    device = clockwork.benches["radio"].layout.device
    setup = after_all(device, "blown", Deed("fit", "fuse", spare="large_fuse"))
    assert flow_of(device, setup).levels["wiring"] == 2 and not works(device, setup)


def test_what_a_part_carries_is_mended_or_else_replaced_with_it(clockwork):
    device, spare = clockwork.benches["radio"].layout.device, Deed("fit", "amplifier", spare="amplifier")
    assert not works(device, after_all(device, "detuned"))
    assert works(device, after_all(device, "detuned", Deed("set", "tuning", 2)))
    assert works(device, replaced := after_all(device, "detuned", spare))
    assert hindrance(device, replaced, "tuning").deed == Deed("fit", "amplifier")
    assert not works(device, after_all(device, "detuned", spare, Deed("fit", "amplifier")))
    assert problems_of_device(device, []) == []


def test_a_wheel_keeps_its_speed_a_pendulum_its_sweep_and_a_hand_the_hour(mended):
    first, swings = angle_of(mended, "fuse"), []
    for _ in range(60):
        mended.wait(0)
        swings.append(math.degrees(angle_of(mended, "latch")))
    assert angle_of(mended, "fuse") - first == pytest.approx(math.tau / 10)
    assert (min(swings), max(swings)) == pytest.approx((-10, 10))
    assert angle_of(mended, "dial_lamp") == pytest.approx(HOURS["morning"] / 12 * math.tau)


def test_a_hand_turns_about_its_pivot_and_a_control_takes_a_node_along(mended):
    layout, props = mended.devices["radio"].layout, Picture.of(mended).props
    pivot = layout.points["fumes"][0]
    hand, pulled = (props[f"radio/device/{name}/(own)"].matrix for name in ("dial_lamp", "cabinet"))
    start = mended.content.assets.model("radio").node("cabinet").origin
    assert np.allclose(hand @ (*pivot.xyz, 1), layout.in_world(pivot).xyz, atol=1e-3)
    assert np.allclose(pulled @ (*start, 1), layout.in_world(pivot).xyz, atol=1e-3)


def test_a_spare_brings_its_own_sound(mended):
    assert "motor" in [each.name for each in mended.loops.values()]
    mended.world.devices["radio"].sockets["amplifier"] = "amplifier"
    assert ("sparks", 20) in [(each.name, each.range) for each in mended.loops.values()]


def test_a_part_cannot_carry_what_a_spare_would_need(radio_copy):
    radio_copy.edit(DEVICE, "held_by: lead,", "held_by: lead, carries: power,")
    with pytest.raises(ContentError, match="needs 'power' with a spare too"):
        radio_copy.load()
