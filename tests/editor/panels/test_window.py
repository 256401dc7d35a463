"""`fabrik edit` in the real window. The panels' places are those of a window of 1280×720."""

import subprocess
from pathlib import Path

import pytest

from fabrik.game.content import load_content
from fabrik.game.geometry import Vec
from tests.editor.folders import bytes_in, fill, tone, write_radio, write_story
from tests.playing import Playing
from tests.view.person import Person

SUBTITLES_TAB, CINEMATICS_TAB, MACHINES_TAB = (385, 14), (457, 14), (531, 14)
DIALOGUE_TAB, MODELS_TAB = (317, 14), (595, 14)
TREE_SEARCH, FIRST_FOUND = (120, 55), (120, 109)


class Designer(Person):
    observed = Path(__file__).with_name("observed.py"), "edit"

    def do(self, *words):
        super().do(*words)
        self.until(lambda: not self.seen["busy"])
        self.watch()

    def click(self, x, y):
        self.do("mousemove", int(x), int(y), "click", 1)

    def drag(self, x, y, *steps):
        self.do("mousemove", int(x), int(y), "mousedown", 1)
        for across, down in steps:
            self.do("mousemove", int(x + across), int(y + down))
        self.do("mouseup", 1)


@pytest.fixture
def edit(display):
    designers = []
    yield lambda folder: designers.append(Designer(display, folder)) or designers[-1]
    for each in designers:
        each.kill()


def test_a_dragged_node_and_an_accented_subtitle_are_saved_and_played(edit, display, copy, shoot):
    subprocess.run(["setxkbmap", "-display", display, "fr"], check=True)
    before, designer = load_content(copy.folder), edit(copy.folder)
    designer.click(*TREE_SEARCH)
    designer.do("type", "lamp tsr")  # none of which is a shortcut here
    designer.do("key", "--repeat", 4, "BackSpace")
    designer.click(*FIRST_FOUND)
    designer.do("key", "f", "Escape")
    assert (designer.seen["tool"], designer.seen["selection"]) == ("translate", [])

    start, (x, y) = designer.seen["places"]["lamp"], designer.seen["spots"]["lamp"]
    designer.click(x, y - 22)  # above its pin
    assert (designer.seen["selection"], designer.seen["boxed"][0]) == (["lamp"], 1)
    designer.drag(x + 70, y, (40, 0), (90, 3), (150, 0))  # the X arrow
    moved = designer.seen["places"]["lamp"]
    assert (moved[0] > start[0] + 1.5, moved[2], designer.seen["steps"]) == (True, start[2], ["Move lamp"])
    designer.do("key", "ctrl+z")
    assert (designer.seen["places"]["lamp"], designer.seen["unsaved"]) == (start, [])
    designer.do("key", "super+y")
    assert (designer.seen["places"]["lamp"], designer.seen["unsaved"]) == (moved, ["map.json"])

    designer.click(*SUBTITLES_TAB)
    designer.click(1100, 73)  # past the end of the first cue's words
    designer.do("key", "shift+Home", "type", "Ça, c'est l'été".lower())
    designer.do("key", "space", "f", "dead_circumflex", "e", "t", "eacute", "ctrl+s")
    designer.until(lambda: not designer.seen["unsaved"])
    designer.do("mousemove_relative", 0, 0)
    designer.xdotool("key", "ctrl+q")
    assert designer.let_it_end() == (0, "")

    game = Playing(load_content(copy.folder))
    game.wait_until(lambda: game.lines)
    line = game.content.assets.dialogues.lines[game.lines[0]]
    assert (
        game.content.assets.cue_at(line, game.content.assets.first_language, 0.5).text
        == "ça, c'est l'été fêté"
    )
    middle = Vec(*moved).raised(0.5)
    was, now = (
        shoot(each, eye=(middle + Vec(0, 4, 0.5)).xyz, target=middle.xyz)
        for each in (Playing(before), Playing(game.content))
    )
    assert abs(was - now)[24:40, 24:40].mean() > 10


@pytest.mark.slow
def test_work_survives_a_kill_and_quitting_asks_first(edit, tmp_path):
    folder = fill(tmp_path / "décor", nodes=[{"name": "well"}])
    before, designer = bytes_in(folder), edit(tmp_path)
    assert designer.seen["dialog"] == "La Fabrik editor"  # there is no map there
    designer.do("key", "Return")
    designer.do("type", str(folder).replace("é", "e"))
    designer.do("key", "Return")
    assert designer.seen["dialog"] == "Open a folder, or a map"  # which says that there is no such folder
    folder = folder.rename(str(folder).replace("é", "e"))
    designer.do("key", "Return")
    designer.until(lambda: designer.seen.get("problems"))

    designer.click(600, 622)  # the first problem
    assert (designer.seen["tab"], designer.seen["line"]) == ("Dialogue", "mute")
    designer.click(*CINEMATICS_TAB)
    designer.do("mousemove", 800, 300, "key", "space", "v", "keydown", "w")
    assert designer.seen["eye"][1:] == [5, 12]  # on the cinematic's path, with the controls off
    designer.do("key", "Escape")
    designer.until(lambda: designer.seen["eye"][2] < 11.9)
    designer.do("keyup", "w", "key", "k")
    designer.until(lambda: designer.seen["kept"])
    designer.kill()

    designer = edit(folder)
    assert designer.seen["dialog"] == "Unsaved work"
    designer.do("key", "Return", "ctrl+q")
    assert (designer.seen["dialog"], designer.seen["unsaved"], bytes_in(folder)) == (
        "Unsaved work",
        ["cinematics.json"],
        before,
    )
    designer.xdotool("key", "Return")
    assert designer.let_it_end() == (0, "")
    assert [name for name, data in bytes_in(folder).items() if data != before[name]] == ["cinematics.json"]


@pytest.mark.slow
def test_a_line_is_played_with_the_cue_of_the_moment(edit, tmp_path):
    designer = edit(fill(tmp_path / "decor", nodes=[{"name": "well"}]))
    designer.click(*SUBTITLES_TAB)
    (first,) = designer.seen["captions"]
    # Playing and stopping by turns, since a slow machine could miss a cue that went by.
    designer.until(lambda: designer.seen["captions"] != [first], lambda: designer.do("key", "space"))
    assert (first, designer.seen["captions"]) == ("guide: Hello, été.", ["guide: Deux\nlignes."])


@pytest.mark.slow
def test_a_state_that_is_typed_is_drawn_and_leads_back_to_its_line(edit, scene):
    story = "states:\n  first: {after: {1: last}}  #\ta tab\n  last: {final: true}\n"
    designer = edit(folder := scene([], story).content.folder)
    designer.click(*MACHINES_TAB)
    designer.click(400, 400)
    designer.do("type", "  more:")
    designer.until(lambda: "more" in designer.seen["boxes"])
    for state, line in (("first", 2), ("more", 4)):
        designer.click(*designer.seen["boxes"][state])
        assert designer.seen["cursor"] == line
    designer.do("key", "ctrl+s")
    assert (folder / "machines/game.yaml").read_text() == f"{story}  more:"


@pytest.mark.slow
def test_the_tree_a_road_and_the_gallery_are_worked_by_mouse_and_undone_to_the_same_bytes(
    edit, tmp_path, monkeypatch
):
    monkeypatch.setenv("UNCHECKED", "1")
    nodes = [{"name": "well"}, {"name": "lamp", "position": [0, 0, -2]}, {"name": "yard", "role": "group"}]
    folder = fill(tmp_path / "decor", nodes=nodes)
    write_radio(folder / "models/radio")
    (folder / "models/bad").mkdir()
    before, designer = bytes_in(folder), edit(folder)

    designer.drag(90, 80, (0, 20), (0, 42))
    assert designer.seen["tree"] == [[1, "lamp"], [1, "yard"], [2, "well"]]
    designer.drag(90, 101, (0, 10), (0, 21))  # into what it holds
    assert designer.seen["status"] == "Yard cannot go inside itself."
    designer.do("key", "ctrl+Up", "ctrl+g")
    assert designer.seen["tree"] == [[1, "group"], [2, "yard"], [3, "well"], [1, "lamp"]]

    designer.click(1020, 473)  # the palette's road
    for spot in ((400, 500), (600, 500), (800, 480)):
        designer.click(*spot)
    designer.do("key", "Return", "Escape", "Escape")
    drawn = designer.seen["roads"]["road"]["points"]
    designer.click(500, 502)
    assert (designer.seen["selection"], len(drawn)) == (["road"], 3)
    designer.drag(*designer.seen["handles"]["point 2"], (0, -20), (0, -60))
    designer.click(*designer.seen["handles"]["middle 1"])
    first, added, second, moved = designer.seen["roads"]["road"]["points"]
    assert ([first, second], moved[2] < drawn[2][2] - 0.5) == (drawn[:2], True)
    assert added[0] == pytest.approx((first[0] + second[0]) / 2, abs=0.01)
    designer.do("key", "Delete")
    assert designer.seen["roads"]["road"]["points"] == [first, second, moved]

    designer.click(*MODELS_TAB)
    designer.until(lambda: len(designer.seen["gallery"]) > 2)
    assert (designer.seen["gallery"]["bad"], designer.seen["gallery"]["radio"]) == (False, True)
    designer.click(180, 120)
    designer.click(675, 300)
    designer.click(652, 46)  # the end of Explode
    assert designer.seen["model"] == ["door", 1, 0]
    designer.do("key", "ctrl+c")
    assert designer.seen["status"] == "Copied door."
    designer.click(1050, 98)  # Place on the map
    designer.click(800, 250)
    assert (designer.seen["tab"], designer.seen["selection"]) == ("Map", ["radio"])

    designer.do("key", "ctrl+s")
    assert (len(designer.seen["steps"]), bytes_in(folder) == before) == (9, False)
    designer.do("key", *["ctrl+z"] * 9, "ctrl+s")
    assert (designer.seen["steps"], bytes_in(folder)) == ([], before)


@pytest.mark.slow
def test_a_written_line_is_voiced_reworded_and_given_its_clip_again(edit, tmp_path, monkeypatch):
    monkeypatch.setenv("UNCHECKED", "1")
    folder = write_story(tmp_path / "story")
    (folder / "take.wav").write_bytes(tone(0.5))
    before, designer = bytes_in(folder), edit(folder)
    designer.click(*DIALOGUE_TAB)
    designer.click(100, 129)
    designer.click(575, 175)  # Choose…, in Portuguese
    designer.do("key", "End", "type", "/take.wav")
    designer.do("key", "Return")
    assert designer.seen["captions"] == ["Mara: Chá?"]
    assert designer.seen["unsaved"] == [f"{designer.seen['line']}.wav"]

    designer.click(400, 74)  # where it is written
    assert (designer.seen["tab"], designer.seen["text_line"]) == ("Machines", 7)
    designer.click(600, 161)
    designer.do("key", "Left", "Left", "Left", "type", "!")
    designer.click(*DIALOGUE_TAB)
    designer.click(100, 166)
    designer.click(410, 252)  # Attach
    designer.do("key", "ctrl+s")
    assets = load_content(folder).assets
    assert assets.lines[designer.seen["line"]].text == "Tee?!"
    assert assets.length(designer.seen["line"], "pt-BR") == pytest.approx(0.5, abs=0.01)

    designer.click(722, 175)  # Detach
    assert len(designer.seen["steps"]) == 4
    designer.do("key", *["ctrl+z"] * 4, "ctrl+s")
    assert bytes_in(folder) == before
