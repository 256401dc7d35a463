import random

import pytest

from fabrik.game.device.clues import Knowledge, done
from fabrik.game.device.diagnosis import next_deed
from fabrik.game.device.flow import works
from fabrik.game.device.setup import Deed, dealt, hindrance, in_socket, is_closed, is_switched_on
from fabrik.game.device_state import EMPTY, OWN


@pytest.fixture
def device(radio):
    return radio.content.benches["radio"].layout.device


def begun(device, deal):
    truth = dealt(device, deal)
    return Knowledge.at_first(device).noting(truth, "symptoms"), truth


def finish(known, truth):
    device, deeds = known.device, []
    while not (is_closed(device, truth) and is_switched_on(device, truth) and works(device, truth)):
        deeds.append(deed := next_deed(known).deed)
        assert not hindrance(device, truth, deed.name, touching=deed.kind not in ("look", "probe"))
        assert len(deeds) < 60
        known, truth = done(known, truth, deed)
        assert truth.faults in known.suspects
    return deeds


def allowed(device, truth):
    deeds = [Deed("probe", name) for name, part in device.parts.items() if part.probe]
    for name, control in device.controls.items():
        stops = [1] if control.gesture == "rub" else range(len(control.stops))
        deeds += [Deed("set", name, stop) for stop in stops]
    for name in device.removable:
        has_its_own = in_socket(device, dealt(device, truth.faults), name) == OWN
        items = [each.name for each in device.spares_for(name)] + [OWN] * has_its_own
        is_empty = in_socket(device, truth, name) == EMPTY
        deeds += [Deed("fit", name, spare=item) for item in items] if is_empty else [Deed("remove", name)]
    return [deed for deed in deeds if not hindrance(device, truth, deed.name, touching=deed.kind != "probe")]


def test_every_mix_of_faults_is_mended_with_no_sound_part_swapped(device):
    for deal in device.deals:
        swapped = {deed.name for deed in finish(*begun(device, deal)) if deed.kind == "remove"}
        faults = [device.faults[name] for name in deal]
        assert swapped == {name for it in faults for name in (*it.killed, *dict(it.wrong))}, deal


def test_a_part_is_read_before_it_is_swapped_and_its_spare_after(device):
    deeds = [deed.kind for deed in finish(*begun(device, ("blown",))) if deed.name == "fuse"]
    assert [kind for kind in deeds if kind != "look"] == ["probe", "remove", "fit", "probe"]


def test_what_is_done_next_depends_only_on_what_has_been_shown(device):
    """With no power, these two look the same."""
    blown, shorted = (finish(*begun(device, (name,))) for name in ("blown", "shorted"))
    first_sign = blown.index(Deed("fit", "fuse", spare="fuse")) + 1
    assert blown[:first_sign] == shorted[:first_sign]
    assert blown != shorted


@pytest.mark.parametrize("seed", range(30))
def test_no_order_of_deeds_is_a_trap_or_misleads(device, seed):
    dice = random.Random(seed)
    known, truth = begun(device, dice.choice(device.deals))
    for name in ("screw_1", "screw_2", "latch", "back")[: seed % 6]:
        known, truth = done(known, truth, Deed("set", name, 1))
    for _ in range(60):
        known, truth = done(known, truth, dice.choice(allowed(device, truth)))
        assert truth.faults in known.suspects
    finish(known, truth)
