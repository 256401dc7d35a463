import json

import pytest

from fabrik.shell.bindings import DEFAULTS
from fabrik.shell.settings import CHOICES, Settings


def test_each_setting_is_kept_for_the_next_start(sit, monkeypatch):
    monkeypatch.setattr("fabrik.devices.hands.cameras.cameras", lambda: {0: "Lid", 2: "Desk"})
    shell = sit()
    shell.tracking.unplugged = True
    shell.choose("Settings")
    for page in ("Display", "Controls", "Hands", "Accessibility", "Sound and language"):
        shell.choose(page)
        for index, row in enumerate(shell.page.rows[:-1]):
            if row.name and getattr(shell.settings, row.name) == getattr(Settings(language="en"), row.name):
                shell.menu_input.point(index)
                shell.tap("key:left")
        shell.tap("key:escape")
    assert shell.page.heading == "Réglages"
    unchanged = [name for name in CHOICES if getattr(shell.settings, name) == getattr(Settings(), name)]
    assert unchanged == ["hands_offered", "notebook_taught"]
    assert sit().settings == shell.settings


def test_two_copies_keep_each_others_settings_and_keys(sit):
    one, other = sit(), sit()
    one.change("music", 30)
    one.change("bindings", DEFAULTS | {"use": ["key:g", "", "pad:x"], "hands": ["key:c", "", ""]})
    other.change("invert", True)
    other.change("bindings", DEFAULTS | {"view": ["key:t", "", "pad:y"]})
    settings = sit().settings
    assert (settings.music, settings.invert) == (30, True)
    assert [settings.bindings[action][0] for action in ("use", "view")] == ["key:g", "key:t"]


def test_settings_of_a_newer_version_are_left_to_it(sit, home):
    home.mkdir()
    (home / "settings.json").write_text(text := '{"version": 99, "music": "quiet"}')
    shell = sit()
    shell.change("music", 10)
    assert ("Update La Fabrik" in shell.told[0], sit().settings.music) == (True, 10)
    assert (home / "settings.json").read_text() == text


@pytest.mark.parametrize(
    ("name", "value", "language"),
    [
        ("LANG", "fr_CA.UTF-8", "fr"),
        ("LC_ALL", "de_DE", "en"),
        ("LANG", "C", "en"),
        ("LANG", "French_France.1252", "fr"),
    ],
)
def test_the_language_starts_as_the_systems(sit, monkeypatch, name, value, language):
    for each in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(each, raising=False)
    monkeypatch.setenv(name, value)
    assert sit().texts.language == language


def test_a_wrong_value_is_told_with_its_line_and_the_rest_is_kept(sit, home):
    home.mkdir()
    (home / "settings.json").write_text(
        '{"music": 30,\n"voice": "loud",\n"bindings": {"use": [1]}, "mine": 1}'
    )
    shell = sit()
    assert shell.settings == Settings(music=30, language="en")
    assert ("settings.json:2:" in str(shell.told[0]), "settings.json:3:" in str(shell.told[1])) == (
        True,
        True,
    )
    shell.change("invert", True)
    assert json.loads((home / "settings.json").read_text())["mine"] == 1


@pytest.mark.parametrize("text", ['{"music": 3', "[]"])
def test_a_file_that_cannot_be_read_is_never_written_over(sit, home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    shell = sit()
    shell.change("music", 10)
    assert (len(shell.told), sit().settings.music) == (1, 10)
    assert [file.read_text() for file in home.glob("settings-unread-*")] == [text]


def test_rebinding_takes_effect_swaps_a_clash_and_shows_in_prompts(sit):
    shell = sit()
    shell.choose("Settings", "Keys and buttons", "Use, carry")
    shell.tap("pad:x", "key:space")
    assert (shell.settings.bindings["use"][0], shell.settings.bindings["jump"][0]) == ("key:space", "key:e")
    assert shell.key_names.of_gesture("hold", shell.texts) == "Hold Space"
    shell.tap("key:left", "pad:a", "pad:x")
    assert (
        shell.key_names.of_gesture("press", shell.texts),
        shell.key_names.of_control("walk", shell.texts),
    ) == (
        "X",
        "Left stick",
    )
    assert sit().settings.bindings["use"] == ["key:space", "mouse:left", "pad:x"]
    shell.choose("Restore the usual keys")
    assert sit().settings.bindings == DEFAULTS


def test_no_action_can_be_left_without_a_key_and_waiting_cancels(sit):
    shell = sit()
    shell.choose("Settings", "Keys and buttons")
    shell.go_to("Jump, step back")
    shell.tap("key:right", "key:enter", "key:v")
    assert (shell.settings.bindings, "only key" in shell.toast) == (DEFAULTS, True)
    shell.tap("key:enter")
    shell.wait(6.1)
    assert (shell.page.awaiting, shell.settings.bindings) == (False, DEFAULTS)
