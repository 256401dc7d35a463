import pytest

from fabrik.authoring.hot_reload import Reloader

RADIO, MISSION = "machines/devices/radio.yaml", "machines/missions/radio.yaml"
MACHINE = "radio-device[radio]"


@pytest.fixture
def holding(radio, radio_copy):
    """The game with a thing in hand, and what watches its files."""

    def holding(kind, name):
        game = radio.at("radio:at_work", radio_copy.load())
        game.wait_until(lambda: game.world.close_up)
        assert game.run.until(
            lambda: (it := game.world.close_up.grasped) and (it.kind, it.name) == (kind, name)
        )
        for _ in range(8):
            game.run.tick()
        return game, Reloader(game, game.content)

    return holding


@pytest.mark.parametrize(
    ("kind", "name", "old", "new"),
    [
        ("control", "screw_1", "screw_1, ", ""),
        ("part", "fuse", "fuse", "cutout"),
        ("spare", "fuse", "  fuse: {fits", "  new_fuse: {fits"),
    ],
)
def test_a_device_that_is_edited_in_the_middle_of_a_gesture_can_be_finished(
    holding, radio_copy, kind, name, old, new
):
    game, reloader = holding(kind, name)
    text = (radio_copy.folder / RADIO).read_text().replace(old, new)
    radio_copy.write(RADIO, text.replace("after_cutout", "after_fuse").replace("soot}", "soot, node: fuse}"))
    assert reloader.poll() and (reloader.refused, reloader.problems) == (False, [])
    assert game.sight.close_up and game.machines[MACHINE].chart.file == radio_copy.folder / RADIO
    assert set(game.world.devices["radio"].controls) < set(game.machines[MACHINE].chart.states)
    game.play_to_the_end()


def test_a_bad_edit_or_a_missing_file_is_shown_and_the_game_goes_on(holding, radio_copy):
    game, reloader = holding("control", "screw_1")
    digest, file = game.digest(), radio_copy.folder / RADIO
    good = file.read_text()
    radio_copy.edit(RADIO, "back_plate", "back_plat")
    assert reloader.poll() and reloader.refused
    assert [each.line for each in reloader.problems] == [radio_copy.line_of(RADIO, "back_plat")]

    file.unlink()
    assert reloader.poll() and reloader.refused and "no device 'radio'" in reloader.problems[0].message
    assert game.digest() == digest

    radio_copy.write("machines/devices/set.yaml", good)
    radio_copy.edit(MISSION, "device: radio", "device: set")
    assert reloader.poll() and (reloader.refused, reloader.problems) == (False, [])
    assert "set-device[radio]" in game.active and MACHINE not in game.active


def test_an_unfair_edit_is_taken_in_and_shown(holding, radio_copy):
    game, reloader = holding("control", "screw_1")
    radio_copy.edit(RADIO, "  fuse: {fits: fuse}\n", "")
    assert reloader.poll() and not reloader.refused
    assert {each.code for each in reloader.problems} == {"unfair-fault"}
    assert "fuse" not in game.devices["radio"].device.spares
