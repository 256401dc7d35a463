"""`--debug` in the real window. The panels' places are those of a window of 1280×720."""

import pytest

REPAIR = "machines/repair.yaml"


def click(designer, x, y):
    designer.do("mousemove", x, y)
    designer.do("click", 1)


def test_a_saved_machine_changes_the_running_game_and_a_broken_one_is_shown(person, copy):
    designer = person("--debug", "--at", "pylon:repairing", "--content", copy.folder)
    place = designer.seen["eye"], designer.seen["active"]["pylon"]

    copy.edit(REPAIR, "text: stow_the_broken", "text: Tidy up")
    designer.until(lambda: designer.seen["objective"] == "Tidy up")
    assert designer.seen["active"]["pylon"] == place[1]
    assert max(abs(a - b) for a, b in zip(designer.seen["eye"], place[0], strict=True)) < 0.5

    copy.edit(REPAIR, "{parts.stowed: stowed}", "{parts.stowed: stowd}")
    designer.until(lambda: designer.seen["problems"])
    assert "Did you mean 'stowed'?" in designer.seen["problems"][0]
    tick = designer.seen["tick"]
    designer.until(lambda: designer.seen["tick"] > tick)
    assert designer.seen["objective"] == "Tidy up"


@pytest.mark.slow
def test_the_panels_pause_step_send_jump_and_roll_back(person):
    designer = person("--debug", "--playground")
    assert all(designer.is_in(mission, "waiting") for mission in ("ebike", "pylon"))
    designer.do("key", "Tab")

    click(designer, 780, 566)  # Pause
    designer.watch()
    tick = designer.seen["tick"]
    click(designer, 833, 566)  # Step
    designer.watch()
    assert designer.seen["tick"] == tick + 1

    click(designer, 820, 505)  # the field for an event
    designer.do("type", "object.inspected")
    designer.watch(16)  # ImGui takes one key a frame
    designer.do("key", "Return")
    designer.until(lambda: designer.is_in("ebike", "inspected"))

    click(designer, 1040, 42)  # Roll back
    designer.until(lambda: designer.is_in("ebike", "waiting"))

    x, y = designer.seen["boxes"]["focused"]
    click(designer, x, y)
    click(designer, x + 40, y + 18)  # "Jump to", in its menu
    designer.until(lambda: designer.is_in("ebike", "focused.fragmented"))
    assert designer.seen["tick"] == tick + 1
