"""The fountain and the jetty's lamp: what each makes the player work out, and what it leaves behind."""

from functools import partial, reduce
from itertools import product

import pytest

from fabrik.authoring.debugging.play_to_state import arrive
from fabrik.game.device.flow import flow_of, reading, settled, works
from fabrik.game.device.procedure import procedure, settings
from fabrik.game.device.setup import Deed, after, dealt
from tests.playing import Playing

BRANCHES = "frogs", "crown", "fish"


def device_of(shipped, name):
    return shipped.content.benches[name].layout.device


def running(device, setup, *aims):
    for deed in procedure(device, setup, [*aims, *settings(device, device.switches)])[0]:
        setup = settled(device, after(device, setup, deed))
    return setup


def test_only_one_setting_of_the_fountains_valves_balances_it(shipped):
    device = device_of(shipped, "fountain")

    sound = running(device, dealt(device, ()))

    def is_balanced(stops):
        turns = (Deed("set", f"{name}_valve", stop) for name, stop in zip(BRANCHES, stops, strict=True))
        return works(device, reduce(partial(after, device), turns, sound))

    assert list(filter(is_balanced, product(range(6), repeat=3))) == [(3, 4, 2)]


def test_the_fountains_leaks_look_alike_until_a_valve_is_shut(shipped):
    device = device_of(shipped, "fountain")
    setups = [running(device, dealt(device, deal)) for deal in shipped.content.benches["fountain"].deals]
    assert len({tuple(flow_of(device, each).levels.values()) for each in setups}) == 1
    for leaky, setup in zip(BRANCHES, setups, strict=True):
        shut = {name: after(device, setup, Deed("set", f"{name}_valve", 0)) for name in BRANCHES}
        assert [name for name in BRANCHES if not flow_of(device, shut[name]).leaking] == [leaky]
        assert max(BRANCHES, key=lambda name, shut=shut: reading(device, shut[name], "header")) == leaky


def test_the_lamps_short_hides_its_plug_which_hides_that_the_short_is_mended(shipped):
    device = device_of(shipped, "jetty_lamp")
    setup, seen = dealt(device, shipped.content.benches["jetty_lamp"].deals[0]), []
    fuse, cable = (Deed("fit", name, spare=name) for name in ("fuse", "cable"))
    for aims in ([fuse], [cable, fuse], [Deed("set", "plug", 0)]):
        setup = running(device, setup, *aims)
        seen.append((setup.blown, reading(device, setup, "socket"), flow_of(device, setup).status("bulb")))
    assert seen == [(("fuse",), 0, "off"), ((), -12, "off"), ((), 12, "working")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("job", "fact", "revealed", "value"),
    [
        ("fountain", "fountain_mended", "fountain_birds", "fountain"),
        ("jetty_lamp", "lamp_mended", "jetty_lamp_lit", "harbour_light"),
    ],
)
def test_autoplay_mends_it_and_the_result_stays_in_a_save(shipped, job, fact, revealed, value):
    game = Playing(shipped.content)
    assert revealed in game.world.hidden
    assert arrive(game, f"{job}:complete", jump=False)
    (loaded := Playing(shipped.content)).restore(game.snapshot())
    loaded.wait(3)
    world = loaded.world
    assert world.facts[fact] and revealed not in world.hidden
    assert world.town.value(value).at(world.seconds) == 1 and not loaded.devices[job].wasted
