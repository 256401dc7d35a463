"""The Devices tab's edits, with no window."""

import random
import re

import pytest

from fabrik.authoring.check import Findings
from fabrik.editor.documents import saving
from fabrik.editor.documents.devices import covers, faults, flow, roles
from fabrik.editor.documents.devices.document import DeviceDocument
from fabrik.editor.documents.devices.faults import Cause
from fabrik.editor.documents.devices.fields import DEVICE, set_field, set_line, spoken
from fabrik.editor.documents.devices.outline import SECTIONS, Address
from fabrik.editor.documents.devices.selection import DeviceSelection
from fabrik.editor.documents.devices.stations import add_station
from fabrik.editor.documents.devices.trial import trial_of
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.controls.control import GESTURES
from fabrik.problems import ContentError
from tests.editor.folders import bytes_in, changed_lines, opened

RADIO, MISSION = "machines/devices/radio.yaml", "machines/missions/radio.yaml"
BY_HAND = """\
# My radio
model: "radio"
isolator: power   # mind it

controls:
    # The front
    power:
        press: 'power_button'
    tuning:
        turn: tuning_knob
        stops:
        - low    # one
        # The right one
        - mid
        - high
    lead: { plug: lead, swapped: other_socket }
covers:
    back:
        swing: back_plate
        held_by: &screws [
            screw_1,  # left
            screw_2,
        ]
        over: [fuse,lead]
parts:
    battery: {gives: 9 V}
    fuse: {from: battery, through: power, held_by: *screws, probe: after_fuse}
    speaker:
        from: [fuse]
        through:
            tuning: mid
            lead:
        # What is heard
        working: Music
spares:
    fuse: fuse
faults:
    blown: fuse
    detuned: {misadjusted: {tuning: low}}
# The end"""


def device_in(copy, text=None, encode=str.encode):
    if text:
        (copy.folder / RADIO).write_bytes(encode(text))
    return DeviceDocument(opened(copy.folder), copy.folder / RADIO)


def remarks(device):
    return [each.remark for each in device.reading.problems]


def random_edit(device, dice):
    """Any that the tab offers."""
    reading, pick = device.reading, dice.choice
    outline, node = reading.outline, pick(reading.model.root.walk()[1:]).name
    part, other, control, fault = (
        pick(list(names) or [None])
        for names in (
            outline.section("parts"),
            outline.section("parts"),
            outline.controls,
            outline.section("faults"),
        )
    )
    address = pick([each for each, _ in outline.entries(*SECTIONS)] or [None])
    cause, its = pick(list(faults.possible_causes(device)) or [None]), control and outline.address_of(control)
    word = pick(["on", "12", "Cube.001", "два слова", "a: b, c", "true", "text", "name", "蓋", "x-1"])
    edits = [
        (roles.make_control, node, pick(list(GESTURES)), pick(["controls", "covers"])),
        (
            roles.make_control,
            its and outline.node_of(its),
            pick(list(GESTURES)),
            pick(["controls", "covers"]),
        ),
        (roles.make_part, node),
        (roles.make_screw, node, pick([control, part])),
        (roles.make_probe, node, part),
        (roles.make_nothing, node),
        (roles.rename, address, word),
        (roles.remove, address),
        (roles.add, "spares", part, part and {"fits": part}),
        (covers.put_under, part, pick([control, ""])),
        (set_line, fault and Address("faults", fault), pick(["Mara", ""]), pick([word, ""])),
        (flow.link, other, part),
        (flow.unlink, other, part),
        (flow.pass_through, part, control),
        (flow.take_off, part, control),
        (faults.add_fault, cause),
        (faults.add_cause, fault, cause),
        (faults.set_deals, reading.missions[0], fault and [*reading.missions[0].deals, (fault,)]),
        (set_field, DEVICE, "isolator", pick([control, ""])),
        (set_field, its, *pick([("stops", f"a, {word}"), ("stops", ""), ("travel", "0,5"), ("axis", "-z")])),
        (set_field, its, *pick([("label", word), ("comes_off", True), ("swapped", ""), ("over", [word])])),
        (set_field, its, "held_by", pick([{}, {node: ""}, {word: "off"}])),
        (
            set_field,
            part and Address("parts", part),
            pick(["working.text", "failing.glow", "gives"]),
            pick([word, ""]),
        ),
    ]
    job, *values = pick([edit for edit in edits if None not in edit])
    job(device, *values)


@pytest.mark.parametrize(
    ("text", "encode"),
    [(None, None), (BY_HAND, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"))],
    ids=["plain", "by hand, with CRLF"],
)
def test_random_edits_keep_the_comments_and_each_undoes_to_the_same_bytes(radio_copy, text, encode):
    device, dice = device_in(radio_copy, text, encode), random.Random(1)
    selection, history = DeviceSelection(device), device.project.history
    documents = device.document, device.reading.missions[0].document
    comments, states = re.findall(r"(?m)^ *(#.*)", device.document.text), [[each.data for each in documents]]
    while len(states) < 26:
        try:
            random_edit(device, dice)
        except ContentError as error:
            assert "as text" not in str(error)
        selection.refresh()
        if (now := [each.data for each in documents]) != states[-1]:
            states.append(now)
        assert len(history.done) == len(states) - 1 and device.reading.source
        assert sorted(re.findall(r"(?m)^ *(#.*)", device.document.text)) == sorted(comments)
        assert now[0].count(b"\r\n") == now[0].count(b"\n") * bool(text)
    for state in reversed(states[:-1]):
        history.undo()
        assert [each.data for each in documents] == state
    assert states[0] == [each.file.read_bytes() for each in documents] and not device.project.unsaved


def test_a_device_is_made_from_nothing_and_mended_before_it_is_saved(radio_copy):
    device = device_in(radio_copy, "# Mine\nmodel: radio\n")
    roles.make_part(device, "fuse")
    roles.make_part(device, "amplifier")
    roles.make_control(device, "power_button", "press")
    roles.make_control(device, "back_plate", "swing", "covers")
    roles.make_screw(device, "screw_1", "back_plate")
    roles.make_probe(device, "after_fuse", "fuse")
    fault = faults.add_fault(device, Cause("dead", "fuse"))
    assert remarks(device)[0].startswith("nothing flows into 'amplifier'")
    with pytest.raises(ContentError, match="nothing flows"):
        trial_of(device, (fault.name,))

    flow.link(device, "fuse", "amplifier")
    with pytest.raises(ContentError, match="that would be a loop"):
        flow.link(device, "amplifier", "fuse")
    flow.pass_through(device, "amplifier", "power_button")
    assert device.reading.unfair["fuse_blown"].startswith("nothing shows whether this device works")
    set_field(device, Address("parts", "amplifier"), "working.glow", "dial_lamp")
    assert (remarks(device), device.reading.unfair) == ([], {})
    assert faults.findings_of(device.reading.device, (fault.name,)) == {
        "fuse": ("off", "0 V", ""),
        "amplifier": ("off", "0 V", "is off"),
    }
    assert device.document.text == (
        "# Mine\nmodel: radio\n\ncontrols:\n  power_button: {press: power_button, label: Power button}\n\n"
        "covers:\n  back_plate: {swing: back_plate, label: Back plate, over: [fuse, amplifier], "
        "held_by: screw_1}\n\n"
        "parts:\n  fuse: {probe: after_fuse, gives: 9 V, label: Fuse}\n"
        "  amplifier: {probe: amplifier, label: Amplifier, from: fuse, through: power_button, "
        "working: {glow: dial_lamp}}\n\n"
        "spares:\n  fuse: {fits: fuse}\n\nfaults:\n  fuse_blown: {dead: fuse}\n"
    )

    before, game = bytes_in(radio_copy.folder), trial_of(device, (fault.name,))  # its mission is out of date
    assert game.sight.at_a_device and game.world.devices["trial"].faults == ["fuse_blown"]
    assert Run(game).until(lambda: game.is_in("trial:done"))
    assert bytes_in(radio_copy.folder) == before

    faults.set_deals(device, device.reading.missions[0], [(fault.name,)])
    saving.save(device.project)
    assert load_content(radio_copy.folder).benches["radio"].deals == (("fuse_blown",),)


def test_what_refers_to_an_entry_follows_it_in_the_same_step(radio_copy):
    radio_copy.edit(
        MISSION, "use:", "on: {control.lead.out fault.found.shorted: {do: [sound: hint]}}  # mine\nuse:"
    )
    device = device_in(radio_copy)
    mission, history = device.reading.missions[0].document, device.project.history
    roles.rename(device, Address("controls", "lead"), "шнур")
    roles.rename(device, Address("faults", "shorted"), "on")
    roles.rename(device, Address("parts", "amplifier"), "12")
    set_field(device, Address("controls", "tuning"), "stops", "low, mid, right, high")
    assert (remarks(device), len(history.done)) == ([], 4)
    assert changed_lines(mission.saved, mission.text) == {
        2: "on: {control.шнур.out fault.found.on: {do: [sound: hint]}}  # mine",
        4: 'with: {object: radio, device: radio, faults: ["on"], wasteful_line: keep_the_old}',
    }
    lines = changed_lines(device.document.saved, device.document.text)
    assert lines[19] == '"12": {from: wiring, held_by: шнур, probe: after_amplifier, node: amplifier}'
    assert (lines[22], len(lines)) == ("through: [grille, tuning: right]", 12)

    roles.make_nothing(device, "amplifier")
    roles.make_nothing(device, "lead")
    loaded = device.reading.device
    assert (loaded.parts["speaker"].sources, list(loaded.spares)) == (("wiring",), ["small_fuse", "fuse"])
    assert (list(loaded.faults), len(history.done)) == (["blown", "bodged", "dusty", "detuned"], 6)
    assert "with: {object: radio, device: radio, wasteful_line" in mission.text
    for name in ("fuse", "two words", ""):
        with pytest.raises(ContentError, match="name"):
            roles.rename(device, Address("controls", "power"), name)


def test_a_control_that_becomes_a_cover_takes_its_lines_along(radio_copy):
    device = device_in(radio_copy, BY_HAND)
    roles.make_control(device, "tuning_knob", "turn", "covers")
    lines = BY_HAND[BY_HAND.index("    tuning:") : BY_HAND.index("    lead: {")]
    assert device.document.text == BY_HAND.replace(lines, "").replace("parts:", f"{lines}parts:")


def test_a_half_made_device_moves_as_the_game_moves_the_whole_one(radio_copy, radio):
    device = device_in(radio_copy)
    flow.unlink(device, "battery", "fuse")
    selection = DeviceSelection(device)
    assert (
        not device.reading.device and selection.layout.mounts == radio.content.benches["radio"].layout.mounts
    )
    selection.choose_node("fuse")
    assert selection.open_covers == {"back", "screw_1", "screw_2", "latch"}
    selection.choose_node("screw_1")
    assert (selection.address, selection.open_covers) == (("screws", "screw_1"), set())


@pytest.mark.parametrize("text", ["", "- a list\n", "model: radio\nparts: [a, b]\n", "model: {radio\n"])
def test_a_file_that_is_no_outline_says_why_and_is_left_alone(radio_copy, text):
    (radio_copy.folder / RADIO).write_text(text)
    device = device_in(radio_copy)
    assert DeviceSelection(device).layout is None and remarks(device)
    with pytest.raises(ContentError):
        roles.make_part(device, "fuse")
    assert not device.project.unsaved


def test_a_new_device_is_one_step_and_its_model_comes_and_goes_with_it(radio_copy):
    before, project = bytes_in(radio_copy.folder), opened(radio_copy.folder)
    file, _ = project.add_device("wireless", project.model_cache.sources["radio"][0])
    project.model_cache.poll()
    assert DeviceDocument(project, file).reading.device.faults and project.map.named("wireless")
    project.history.undo()
    project.follow_copies()
    assert (bytes_in(radio_copy.folder), project.unsaved) == (before, [])

    project.history.redo()
    project.follow_copies()
    saving.save(project)
    project.follow_copies()
    file.rename(file.with_suffix(".yml"))
    project.poll()
    project.follow_copies(closing=True)
    assert not load_content(radio_copy.folder).benches["wireless"].stand_in


def test_a_node_can_have_any_name_that_a_modeller_gives_it(radio_copy):
    names = {"fuse": "Cube.001", "screw_1": "vis à tête", "latch": "on", "fluff": "7", "lead": "蓋: [x]"}
    for old, new in names.items():
        radio_copy.edit("assets/models/radio/model.gltf", f'"name": "{old}"', f'"name": "{new}"')
    device = device_in(radio_copy, "model: radio\n")
    roles.make_part(device, "Cube.001")
    roles.make_screw(device, "vis à tête", "part")
    for node in ("on", "7", "蓋: [x]"):
        roles.make_control(device, node, "slide")
    faults.add_fault(device, Cause("dead", "part"))
    loaded = device.reading.device
    assert {each.node for each in (*loaded.controls.values(), *loaded.parts.values())} == {*names.values()}
    assert list(loaded.controls) == ["on", "control", "蓋", "vis à tête"]


def test_what_a_cover_hides_goes_under_it_and_is_warned_of_if_it_is_taken_out(radio_copy):
    device = device_in(radio_copy)
    roles.make_nothing(device, "lead")
    before = device.document.data
    roles.make_control(device, "lead", "rub")
    roles.make_control(device, "dial_lamp", "press")
    loaded = device.reading.device
    assert (loaded.covers["lead"], loaded.covers.get("dial_lamp")) == (("back",), None)

    covers.put_under(device, "fuse", "")
    saving.save(device.project)
    (findings := Findings()).check_content(radio_copy.folder)
    (problem,) = (each for each in findings.problems if "is hidden behind 'back'" in each.remark)
    assert (problem.severity, device.reading.address_at(problem.line)) == ("warning", ("parts", "fuse"))
    assert problem.remark in remarks(device)
    for _ in range(3):
        device.project.history.undo()
    assert device.document.data == before


def test_the_first_station_keeps_the_sides_from_which_the_rest_is_worked(radio_copy):
    device = device_in(radio_copy, BY_HAND.replace("held_by: *screws, ", ""))

    def turns():
        layout = DeviceSelection(device).layout
        return {name: layout.viewpoints[at].station.turn % 360 for name, at in layout.station_of.items()}

    before = turns()
    assert add_station(device, "tuning_knob", 0.01, 400, 89) == ("stations", "tuning_knob")
    assert (turns(), set(before.values())) == (before | {"tuning": 40}, {0, 180})
    assert device.reading.device.stations[-1].tilt == 80


@pytest.mark.parametrize(
    ("typed", "speaker", "line"),
    [
        ("Vera: Look: fluff.", "", ("Vera", "Look: fluff.")),
        ("Old Tom : Tiens.", "Old Tom", ("Old Tom", "Tiens.")),
        ("Look: fluff.", "Vera", ("Vera", "Look: fluff.")),
        ("At 12:30, it stops.", "", ("", "At 12:30, it stops.")),
        ("There is only one cause: fluff.", "", ("", "There is only one cause: fluff.")),
    ],
)
def test_a_name_before_a_colon_is_the_speaker(typed, speaker, line):
    assert spoken(typed, speaker) == line
