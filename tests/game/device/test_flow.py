import pytest

from fabrik.game.device.flow import defects, flow_of, reading, settled, works
from fabrik.game.device.ratings import quantity_of
from fabrik.game.device.setup import Deed, after, dealt

ON = Deed("set", "power", 1)


@pytest.fixture
def device(radio):
    return radio.content.benches["radio"].layout.device


def having(device, faults, *deeds):
    setup = dealt(device, tuple(faults.split()))
    for deed in deeds:
        setup = settled(device, after(device, setup, deed))
    return setup


@pytest.mark.parametrize(
    ("faults", "volts", "speaker"),
    [
        ("", [9, 9, 9], "working"),
        ("blown", [0, 0, 0], "off"),
        ("loose", [9, 0, 0], "off"),
        ("crossed", [9, -9, -9], "weak"),
        ("bodged", [4.5, 4.5, 4.5], "weak"),
        ("bodged crossed", [4.5, -4.5, -4.5], "weak"),
        ("dusty", [9, 9, 9], "weak"),
        ("detuned", [9, 9, 9], "weak"),
    ],
)
def test_readings_and_symptoms_follow_from_the_flow(device, faults, volts, speaker):
    setup = having(device, faults, ON)
    assert [reading(device, setup, part) for part in ("fuse", "wiring", "amplifier")] == volts
    assert flow_of(device, setup).status("speaker") == speaker
    assert works(device, setup) == (not faults)


def test_nothing_is_failing_until_it_is_switched_on(device):
    assert not flow_of(device, having(device, "blown")).is_failing(device.parts["speaker"])
    assert flow_of(device, having(device, "blown", ON)).is_failing(device.parts["speaker"])


def test_a_symptom_that_needs_flow_does_not_show_with_none(radio_copy):
    radio_copy.edit("machines/devices/radio.yaml", "text: A crackle", "text: A crackle, needs_flow: true")
    device = radio_copy.load().benches["radio"].layout.device
    flows = (flow_of(device, having(device, fault, ON)) for fault in ("blown", "dusty"))
    assert [flow.is_failing(device.parts["speaker"]) for flow in flows] == [False, True]


def test_a_new_fuse_blows_until_its_cause_is_mended(device):
    fuse, amplifier = Deed("fit", "fuse", spare="fuse"), Deed("fit", "amplifier", spare="amplifier")
    assert having(device, "shorted", fuse).blown == ()
    assert having(device, "shorted", fuse, ON).blown == ("fuse",)
    assert not works(device, having(device, "shorted", fuse, ON, amplifier))
    assert works(device, having(device, "shorted", fuse, amplifier, ON))
    assert defects(device, having(device, "shorted")) == ["amplifier", "fuse"]


def test_a_stalled_part_is_unharmed_and_runs_once_its_cause_is_gone(radio_copy):
    radio_copy.edit(
        "machines/devices/radio.yaml", "{clogged: grille}", "{clogged: grille, stalls: amplifier}"
    )
    device = radio_copy.load().benches["radio"].layout.device
    new = Deed("fit", "amplifier", spare="amplifier")
    assert reading(device, having(device, "dusty", new, ON), "amplifier") == 0
    assert works(device, having(device, "dusty", new, ON, Deed("set", "grille", 1)))
    assert not works(device, having(device, "dusty", ON, Deed("set", "grille", 1)))


@pytest.mark.parametrize(
    ("rating", "is_right"), [("2 A", True), ("1000mA", True), ("0,5 A", False), ("1 V", False)]
)
def test_any_spare_that_makes_the_flow_work_is_right(radio_copy, rating, is_right):
    radio_copy.edit("machines/devices/radio.yaml", "rating: 500 mA", f'rating: "{rating}"')
    device = radio_copy.load().benches["radio"].layout.device
    assert works(device, having(device, "blown", Deed("fit", "fuse", spare="small_fuse"), ON)) == is_right


def test_a_rating_that_is_a_word_has_no_amount():
    assert quantity_of("humidity").amount is None
