import json
import shutil

import pytest

from fabrik import defaults
from fabrik.authoring.check import Findings
from fabrik.game import menu_verbs
from fabrik.shell.settings import CHOICES
from tests.sitting import saves_in


def rows(shell):
    return [row.text for row in shell.page.rows]


@pytest.mark.parametrize(
    ("down", "enter", "back"), [("key:down", "key:enter", "key:escape"), ("pad:dpdown", "pad:a", "pad:b")]
)
def test_the_title_leads_to_each_page_and_to_the_game_by_keys_or_by_pad(sit, down, enter, back):
    shell = sit()
    assert rows(shell) == ["New game", "Settings", "Credits", "Quit"]
    shell.choose("Settings", "Display", down=down, enter=enter)
    assert shell.page.heading == "Display"
    shell.tap(back, back)
    assert rows(shell)[shell.page.chosen] == "Settings"
    shell.choose("Credits", "Back", "New game", down=down, enter=enter)
    shell.wait(0.1)
    assert (shell.page, shell.game.world.tick) == (None, 6)


@pytest.mark.parametrize("cause", ["key:escape", "pad:start", "unfocus"])
def test_a_pause_stops_time_and_keeps_the_part_in_the_hand(sit, at, cause):
    shell = sit(at("part[relay]:held"))
    shell.push("mouse:left", 1)
    shell.wait(0.2)
    shell.menus.send(cause) if cause == "unfocus" else shell.tap(cause)
    shell.push("mouse:left", 0)
    tick = shell.game.world.tick
    shell.wait(1)
    assert (shell.state, shell.game.world.tick, shell.menus.loops) == ("game.paused", tick, {})
    shell.tap("key:escape")
    shell.wait(1)
    assert shell.game.is_in("part[relay]:held")
    shell.tap("key:e")
    shell.wait(0.1)
    assert not shell.game.is_in("part[relay]:held")


def test_a_new_game_asks_first_and_keeps_the_game_that_it_replaces(sit, at, home):
    digest = sit(at("game:to_farm")).leave()
    shell = sit()
    shell.choose("New game")
    shell.tap("key:enter")
    assert (shell.state, shell.leave()) == ("title.home.saved", digest)
    before = (saves_in(home) / "save.json").read_bytes()
    shell = sit()
    shell.choose("New game", "Start again")
    shell.wait(0.1)
    shell.leave()
    assert shell.game.is_in("game:flight")
    assert [file.read_bytes() for file in saves_in(home).glob("replaced-*")] == [before]


def test_the_chapters_that_were_reached_can_be_played_again(sit, at):
    first = sit(at("ebike:done"))
    first.wait(2)
    assert first.game.is_in("game:fetching")
    began = at("game:fetching").world.tick
    first.leave()
    shell = sit()
    shell.choose("Chapters")
    assert [row.kind for row in shell.page.rows] == [
        "locked",
        "button",
        "button",
        "locked",
        "locked",
        "button",
    ]
    shell.choose("The key", "Play this chapter")
    assert (shell.playing, shell.game.world.tick) == (True, began)


def test_a_game_with_no_chapters_offers_them_only_once_a_game_has_been_set_aside(sit, radio):
    first = sit(None, radio.content)
    first.choose("New game")
    first.wait(0.5)
    first.leave()
    second = sit(None, radio.content)
    assert rows(second) == ["Continue", "New game", "Settings", "Credits", "Quit"]
    second.menus.send("new")
    second.wait(0.1)
    second.leave()
    assert "Chapters" in rows(sit(None, radio.content))


def test_the_log_has_the_lines_that_were_spoken_in_the_players_language(sit, at):
    shell = sit(at("game:breakdown"))
    shell.change("language", "fr")
    shell.tap("key:h")
    assert (shell.page.rows[0].values, rows(shell)[0][:20]) == (("Narratrice",), "Bienvenue au village")
    assert rows(shell)[-2] == "Roule jusqu’à la place."
    shell.tap("key:h")
    assert shell.playing


def test_a_key_that_is_held_repeats(sit):
    shell = sit()
    shell.choose("Settings", "Sound and language")
    shell.push("key:left", 1)
    shell.wait(0.4)
    assert shell.settings.music == 90
    shell.wait(2)
    assert shell.settings.music == 0


def test_every_setting_is_on_a_page_and_every_page_has_words_in_both_languages(content):
    verbs = [call.value for _, call in content.menus.calls()]
    names = {name for verb in verbs if isinstance(verb, menu_verbs.Options) for name in verb.names}
    assert any(isinstance(verb, menu_verbs.CameraView) for verb in verbs)
    names.add("camera")
    assert names == {*CHOICES, "language"} - {"hands_offered", "notebook_taught"}
    keys = {f"setting.{name}" for name in names}
    for verb in verbs:
        keys |= {
            getattr(verb, "text", "menu.back"),
            getattr(verb, "heading", "menu.back"),
            *getattr(verb, "texts", ()),
        }
    for language in ("en", "fr"):
        assert keys <= json.loads((defaults.ASSETS / f"text/{language}.json").read_bytes())["texts"].keys()


def test_a_folder_with_no_menus_and_no_words_for_them_has_the_shipped_ones(sit, copy):
    (copy.folder / "assets/text/fr.json").unlink()
    shell = sit(content=copy.load())
    shell.change("language", "fr")
    shell.wait(0)
    assert rows(shell)[0] == "Nouvelle partie"


def test_the_menus_are_proven_and_take_only_their_own_verbs(copy):
    shutil.copy(defaults.MACHINES / "menus.yaml", copy.folder / "machines")
    copy.edit("machines/menus.yaml", "*back]\n            on: {back: home.fresh}", "say: welcome]")
    copy.edit("machines/menus.yaml", "      continue: game\n      new: {to: game, do: [begin: new]}\n", "")
    copy.edit("machines/game.yaml", "  - music: calm", "  - backdrop")
    findings = Findings()
    findings.check_content(copy.folder)
    said = " ".join(map(str, findings.problems))
    assert all(
        words in said for words in ("soft-lock", "cannot work in the menus", "Use it in machines/menus.yaml")
    )
