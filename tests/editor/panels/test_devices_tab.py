"""The Devices tab in the real window."""

import pytest

from fabrik.editor.documents.drafts import DraftStore
from tests.editor.folders import bytes_in, opened
from tests.editor.panels.test_window import edit  # noqa: F401

RADIO = """\
# My radio
model: radio

controls:
  power: {press: power_button}  # the red one

parts:
  battery: {gives: 9 V}
  lamp: {from: battery, through: power, working: {glow: dial_lamp}}
"""


@pytest.mark.slow
def test_a_device_is_finished_by_mouse_and_tried_and_undoes_to_the_same_bytes(edit, radio_copy):  # noqa: F811
    (radio_copy.folder / "machines/devices/radio.yaml").write_bytes(RADIO.replace("\n", "\r\n").encode())
    radio_copy.edit("machines/missions/radio.yaml", "faults: [shorted], ", "")
    before, designer = bytes_in(radio_copy.folder), edit(radio_copy.folder)

    def press(*titles):
        for title in titles:
            designer.click(*designer.seen["buttons"][title])

    def drag(start, end):
        designer.drag(*start, (end[0] - start[0], end[1] - start[1]))

    def box(part, side="left", inset=20):
        return designer.seen["flow"][part][side] + inset, designer.seen["flow"][part]["middle"]

    designer.do("key", "ctrl+7")
    assert designer.seen["device problems"] == ["this device has no `faults`. Add at least one."]
    designer.click(*designer.seen["nodes"]["fluff"])
    press("Part")
    drag(box("lamp"), box("fluff"))
    assert "  fluff: {probe: fluff, label: Fluff, from: lamp}\n" in designer.seen["yaml"]
    designer.click(*box("fluff", inset=-12))
    press("Remove the link from lamp")
    assert "  fluff: {probe: fluff, label: Fluff}\n" in designer.seen["yaml"]
    designer.do("key", "Delete")

    designer.click(*designer.seen["nodes"]["tuning_knob"])
    press("Control", "Plug")
    drag(designer.seen["knobs"]["tip"], [at + 5 for at in designer.seen["knobs"]["-x"]])
    drag(end := designer.seen["knobs"]["end"], (end[0] - 30, end[1]))
    assert (
        "  tuning_knob: {plug: tuning_knob, label: Tuning knob, axis: -x, travel: 0." in designer.seen["yaml"]
    )
    drag(designer.seen["buttons"]["tuning_knob"], box("lamp", "inlet", 4))
    press("+ Add a fault", "tuning_knob is unplugged", "Deal tuning_knob_loose")
    assert (designer.seen["device problems"], len(designer.seen["steps"])) == ([], 10)

    press("Try it")
    designer.until(lambda: "trial" in designer.seen)
    assert designer.seen["trial"] == ["power.on", "tuning_knob.out"]
    designer.click(*designer.seen["hotspots"]["power"])
    designer.until(lambda: "power.off" in designer.seen["trial"])
    designer.do("key", "Escape")
    designer.until(lambda: "trial" not in designer.seen)
    assert bytes_in(radio_copy.folder) == before

    designer.do("key", "ctrl+s")
    saved = bytes_in(radio_copy.folder)
    assert b"# the red one\r\n  tuning_knob: {plug:" in saved["machines/devices/radio.yaml"]
    assert b"faults: [tuning_knob_loose]" in saved["machines/missions/radio.yaml"]
    designer.do("key", "--repeat", 10, "ctrl+z")
    assert (designer.seen["steps"], designer.seen["yaml"]) == ([], RADIO)
    designer.do("key", "ctrl+q")
    designer.xdotool("mousemove", *map(int, designer.seen["buttons"]["Keep it for next time"]), "click", 1)
    assert designer.let_it_end() == (0, "")
    project = opened(radio_copy.folder)
    assert RADIO in [draft.text for draft in DraftStore(project).left()]
