import pytest

from fabrik.game.device.flow import defects
from tests.game.saving.hurrying import Hurrying
from tests.workbench import AtTheRadio

RADIO, MISSION, STORY = "machines/devices/radio.yaml", "machines/missions/radio.yaml", "machines/game.yaml"
OF_PARTS = """
    use: repair
    with:
      object: radio
      broken: [{node: fuse, line: pylon_relay}, {node: amplifier, line: pylon_relay}]
      spares: [{model: cable_16a, fits: fuse}, {model: cooling_core, fits: amplifier}]
      fixed_line: all_fixed
"""
WITH_CROPS = """
    use: device_repair
    with: {object: radio, device: radio, faults: [shorted]}
    states: {done: {entry: [crops: watered]}}
"""
EDITS = {
    "a screw less": ("screw_1, ", ""),
    "other stops": ("[94, 96, 98, 100]", "[94, 98, 102]"),
    "a renamed spare": ("  fuse: {fits", "  new_fuse: {fits"),
    "another rating": ("rating: 1 A", "rating: 2 A"),
    "a fault with one more cause": ("{dead: amplifier,", "{dead: amplifier, clogged: grille,"),
}


def wrong_with(game, mission="radio"):
    return defects(game.devices[mission].device, game.devices[mission].setup)


@pytest.mark.parametrize("edit", EDITS)
def test_a_finished_repair_stays_mended_whatever_is_edited(radio, radio_copy, edit):
    radio_copy.edit(RADIO, *EDITS[edit])
    content = radio_copy.load()
    for state in ("radio:done", "radio:complete"):
        game = Hurrying(content, radio.at(state).snapshot())
        assert (game.is_in(state), game.devices["radio"].is_fixed, game.detours) == (True, True, [])


def test_what_was_mended_stays_so_and_the_rest_is_closed_up(radio, radio_copy):
    bench = AtTheRadio(radio, "shorted", "dusty")
    bench.open_up()
    bench.press("control", "grille", "lead")
    bench.press("part", "amplifier")
    bench.press("spare", "amplifier")
    bench.grasp("part", "fuse")
    radio_copy.edit(RADIO, *EDITS["a screw less"])
    game = Hurrying(radio_copy.load(), bench.game.snapshot())
    assert (wrong_with(game), game.world.devices["radio"].mat, game.world.close_up.in_hand) == (
        ["fuse"],
        [],
        None,
    )
    assert game.finishes()


def test_new_words_and_sounds_leave_a_repair_as_it_was(radio, radio_copy):
    bench = AtTheRadio(radio)
    bench.open_up()
    radio_copy.edit(RADIO, "sound: hum, text: Music", "sound: sparks, text: A song")
    radio_copy.edit(RADIO, "{slide: latch}", "{slide: latch, label: The catch}")
    assert Hurrying(radio_copy.load(), bench.game.snapshot()).digest() == bench.game.digest()


def test_a_renamed_mission_keeps_its_device_and_what_is_in_hand(radio, radio_copy):
    bench = AtTheRadio(radio)
    bench.open_up()
    bench.grasp("part", "fuse")
    (radio_copy.folder / MISSION).rename(radio_copy.folder / "machines/missions/wireless.yaml")
    radio_copy.edit(STORY, "mission: radio", "mission: wireless")
    game, was = Hurrying(radio_copy.load(), bench.game.snapshot()), bench.game.world
    assert (game.world.devices, game.detours) == ({"wireless": was.devices["radio"]}, [])
    game.wait(0.1, use=True)
    assert (game.sight.close_up.mission, game.sight.close_up.carrying.id.name) == ("wireless", "fuse")
    assert game.finishes()


def test_a_repair_of_parts_that_becomes_a_devices_goes_on_at_the_nearest_step(radio_copy):
    radio_copy.write(MISSION, OF_PARTS)
    radio_copy.edit(STORY, "    while:", "    entry: [crops: wilted]\n    while:")
    old = Hurrying(radio_copy.load())
    radio_copy.write(MISSION, WITH_CROPS)
    content = radio_copy.load()
    steps = [
        ("diagnosing", "scanning", 2),
        ("stowed", "repairing", 2),
        ("ready", "at_work", 0),
        ("holding", "reassembling", 0),
        ("confirming", "done", 0),
    ]
    for was, now, wrong in steps:
        old.play_until(f"radio:{was}")
        game = Hurrying(content, old.snapshot())
        assert (game.is_in(f"radio:{now}"), len(wrong_with(game))) == (True, wrong), was
        if not wrong:
            game.wait_until(lambda game=game: game.finished)
            assert game.world.town.values["crops"].end == 1


@pytest.mark.parametrize(("state", "swapped"), [("repairing", False), ("done", True), ("complete", True)])
def test_a_repair_that_is_a_devices_no_longer_goes_on(radio, radio_copy, state, swapped):
    radio_copy.write(MISSION, OF_PARTS)
    game = Hurrying(radio_copy.load(), radio.at(f"radio:{state}").snapshot())
    assert (game.is_in(f"radio:{state}"), game.world.devices, game.world.close_up) == (True, {}, None)
    assert (game.world.repairs["radio"].parts["fuse"].seat.kind == "slot") == swapped
    assert game.finishes()
