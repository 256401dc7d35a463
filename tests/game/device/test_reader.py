import re
from typing import get_args

import attrs
import pytest

from fabrik.authoring.check import Findings
from fabrik.charts.arguments import is_named, key_of, parameters
from fabrik.game.device.entries import DeviceEntry
from fabrik.game.device.fairness import problems_of_device
from fabrik.game.device.ratings import quantity_of
from fabrik.game.device.reader import read_device
from fabrik.problems import ContentError, merged_problems
from tests.game.device.checking import RADIO, TEXT, edited, only_problem, problems_in
from tests.places import PROJECT

POWER, FUSE = "{press: power_button}", "damage: soot"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("controls:", "control:", "Did you mean 'controls'?"),
        ("version: 1", "version: [1]", "Write 1."),
        ("version: 1", "version: 2", "Update the game."),
        ("isolator: power", "isolator: tuning", "'tuning' switches nothing off"),
        (POWER, "{pres: power_button}", "'power' has no key 'pres'. Did you mean 'press'?"),
        (POWER, "power_button", "between braces, such as {turn: NODE}"),
        (POWER, "{label: Power}", "a control has one gesture"),
        (POWER, "{press: power_buton}", "has no node 'power_buton'. Did you mean 'power_button'?"),
        (POWER, "{press: after_fuse}", "has nothing to draw"),
        (POWER, "{press: power_button, axis: [0, 1, 0]}", "three numbers such as 0 1 0.5"),
        (POWER, "{press: power_button, axis: 0 0 0}", "has no direction"),
        (POWER, "{press: power_button, travel: 90}", "is in metres"),
        (POWER, "{press: power_button, comes_off: true}", "Remove `comes_off`."),
        ("[94, 96, 98, 100]", "4", "as in [low, half, high]"),
        ("tuning: 98", "tuning: 99", "has no stop '99'. Use one of: 94, 96, 98, 100."),
        ("tuning: 98", "tunning: 98", "Did you mean 'tuning'?"),
        ("{slide: latch}", "{slide: latch, held_by: back}", "latch → back → latch"),
        ("screw_1, screw_2", "screw_1, screw_1", "in this list twice"),
        ("swing: back_plate", "rub: back_plate", "dirt cannot be put back"),
        ("from: battery", "from: amplifier", "loop in the flow: fuse → wiring → amplifier → fuse"),
        ("from: battery", "from: power", "'power' is a control, and this needs a part"),
        ("{gives: 9 V}", "{gives: 9}", "a number above 0 and a unit"),
        ("{gives: 9 V}", "{gives: 1,5 V}", "Write 1.5."),
        ("rating: 1 A", 'rating: "1,500 A"', "Write 1500 A, or 1.500 A."),
        ("rating: 1 A", "rating: 0 A", "is no amount"),
        ("500 mA", "500", "'500' has no unit"),
        (FUSE, "node: lead", "the node 'lead' is already that of 'lead'"),
        ("after_amplifier", "after_fuse", "is already the `probe` of 'fuse'"),
        ("emit: fumes", "emit: soot", "emits nothing"),
        ("{glow: dial_lamp, sound: hum, text: Music}", "true", "what the player sees or hears"),
        ("{unplugged: lead}", "{unplugged: wiring}", "'wiring' is a part, and this needs a control"),
        ("{unplugged: lead}", "{unplugged: lead, reversed: lead}", "does two things to 'lead'"),
        ("{tuning: 94}", "{power: off}", "'power' is a switch"),
        ("  wiring: {", "  lead: {from: fuse}\n  wiring: {", "two things of this device are named 'lead'"),
    ],
)
def test_a_slip_is_one_error_on_its_line_with_a_fix(radio, write, old, new, words):
    assert words in only_problem(edited(old, new), new.splitlines()[0], radio, write).message


def test_an_empty_section_is_not_also_told_of_wherever_it_is_missed(radio, write):
    text = re.sub(r"parts:\n(  .*\n)+", "parts:\n", TEXT)
    assert "has no `parts`" in only_problem(text, "parts:", radio, write).message


def test_a_part_needs_a_node_once_a_spare_fits_it(radio, write):
    problem = only_problem(edited("{fits: fuse}", "{fits: [fuse, wiring]}"), "wiring: {", radio, write)
    assert "give the part another `node`" in problem.message


def test_screws_count_towards_the_limit_on_controls(radio, write):
    more = "".join(f"  p{n}: {{from: fuse, held_by: [a{n}, b{n}, c{n}, d{n}]}}\n" for n in range(9))
    assert only_problem(edited("  wiring:", f"{more}  wiring:"), "p8:", radio, write).code == "too-large"


def test_the_ways_in_which_it_can_be_broken_are_limited(radio, write):
    text = f"at_once: 3\n{TEXT}" + "".join(f"  f{n}: {{dead: fuse}}\n" for n in range(9))
    assert only_problem(text, "at_once", radio, write).code == "too-large"


@pytest.mark.parametrize(
    ("text", "amount", "unit"),
    [("1,5 V", 1.5, "V"), ("16A", 16, "A"), ("500 ma", 0.5, "A"), (".8 A", 0.8, "A"), ("2 KW", 2000, "W")],
)
def test_a_rating_is_read_as_it_is_printed(text, amount, unit):
    assert (quantity_of(text).amount, quantity_of(text).unit) == (amount, unit)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_is_the_same_device(radio, radio_copy, encoding):
    (radio_copy.folder / RADIO).unlink()
    (radio_copy.folder / "machines/devices/radio.YML").write_bytes(
        TEXT.replace("\n", "\r\n").encode(encoding)
    )
    assert radio_copy.load().benches["radio"].layout.device.digest == read_device(radio.folder / RADIO).digest


def checked(copy):
    findings = Findings()
    findings.check_content(copy.folder)
    return [(each.file.name, each.line, each.message) for each in merged_problems(findings.problems)]


def test_a_misspelt_model_is_one_error_that_stops_the_game(radio_copy):
    radio_copy.edit(RADIO, "model: radio", "model: radoi")
    assert checked(radio_copy) == [("radio.yaml", 2, "there is no model 'radoi'. Did you mean 'radio'?")]


def test_a_device_that_is_scaled_to_nothing_is_refused(radio_copy):
    radio_copy.edit("assets/map.json", '"radio",', '"radio", "scale": [1, 0, 1],')
    with pytest.raises(ContentError, match=r"map.json:4: .* scaled to nothing"):
        radio_copy.load()


def test_a_device_in_another_folder_is_told_where_to_go(radio_copy):
    radio_copy.write("machines/missions/set.yaml", TEXT)
    ((name, _, message),) = checked(radio_copy)
    assert name == "set.yaml" and "Move it to machines/devices." in message


def test_the_example_in_the_manual_is_fair_on_the_radios_model(radio, write):
    example = re.search(r"```yaml\n(.*?)```", (PROJECT / "docs/devices.md").read_text("utf-8"), re.DOTALL)[1]
    assert problems_in(file := write(example, "devices/radio.yaml"), radio) == []
    assert list(read_device(file).faults) == ["blown", "loose", "shorted"]


def test_a_file_of_version_1_is_read_as_it_always_was():
    file = PROJECT / "tests/fixtures/device-v1.yaml"
    device = read_device(file)
    assert list(problems_of_device(device, [])) == []
    assert (device.switches, device.adjustments) == (
        {"lever": 1, "crank": 1},
        {"hose": 0, "silt": 1, "dial": 1},
    )
    assert (device.nominal("tank").amount, device.nominal("valve").amount) == (1.5, 300_000)
    assert device.holders["door"] == (("screw", 1), ("lever", 0))
    assert keys_of(DeviceEntry) <= set(re.findall(r"(\w+):", file.read_text("utf-8")))


def keys_of(hint):
    if not (isinstance(hint, type) and attrs.has(hint)):
        return set().union(*map(keys_of, get_args(hint)))
    fields = {} if is_named(hint) else parameters(hint)
    return set(map(key_of, fields)).union(*(keys_of(each) for each, _ in fields.values()))
