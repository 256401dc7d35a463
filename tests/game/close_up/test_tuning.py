"""What tells a player that an adjustment is nearly right."""

import math

import pytest

from fabrik.game.device.setup import Deed
from fabrik.game.device.states import fresh_state


@pytest.fixture
def detuned(radio, radio_copy):
    file = "machines/devices/radio.yaml"
    radio_copy.edit(file, "glow: dial_lamp,", "spin: dial_lamp, needle: 200,")
    radio_copy.edit(file, "sound: sparks,", "sound: sparks, fades: true,")
    radio_copy.edit(file, "probe: after_amplifier", "probe: after_amplifier, working: {text: Warm}")
    radio_copy.edit("machines/game.yaml", "[mission:", "[ambience: {name: motor, is_music: true}, mission:")
    game = radio.at("radio:repairing", radio_copy.load())
    game.world.devices["radio"] = fresh_state(game.devices["radio"].device, ("detuned",))
    return game


def test_a_needle_rises_and_a_noise_fades_as_a_dial_nears_its_stop(detuned):
    game, work, events = detuned, detuned.devices["radio"], detuned.events_of("radio")
    degrees, noise = [], []
    for deed in (Deed("set", "power", 1), Deed("set", "tuning", 1), Deed("set", "tuning", 2)):
        work.do(deed)
        game.wait(1.2)
        degrees.append(math.degrees(work.state.spins["dial_lamp"][0]))
        noise.append(sum(each.volume for each in game.loops.values() if each.name == "sparks"))
    assert degrees == pytest.approx([61, 98, 200], abs=1)
    assert noise == pytest.approx([0.8, 0.6, 0])
    assert [each for each in events if each and each.startswith("part.works")] == ["part.works.amplifier"]


def test_music_in_the_world_gives_way_to_a_close_up(detuned):
    detuned.wait(0.1)
    assert detuned.loops["motor/None"].volume == 0
    detuned.world.close_up = None
    assert detuned.loops["motor/None"].volume == 1
