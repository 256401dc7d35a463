import json
import re
from io import BytesIO

import pytest
from babel.messages.pofile import read_po, write_po

from fabrik.game.content import load_content

STORY = """\
language: en
states:
  hall:
    while:
      - objective: Find the key
      - conversation:
          - Mara: I am ready.
          - Tom: I am ready.
    on: {audio.ended: tea}
  tea:
    while: [ask: {speaker: Mara, text: 'Some "tea", 100% hot?', options: [not_today, yes: Gladly]}]
    on: {chose: end}
  end: {final: true, entry: [notice: bye]}
"""


class Translating:
    def __init__(self, command, folder):
        self.command, self.folder, self.count = command, folder, 0

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def run(self, *words):
        return self.command(*words, cwd=self.folder)

    def export(self, language="de"):
        self.count += 1
        done = self.run("translate", language, "-o", f"{self.count}.po")
        assert done.returncode == 0, done.stderr
        return read_po(BytesIO((self.folder / f"{self.count}.po").read_bytes()))

    def filled(self, language="de"):
        catalog = self.export(language)
        for each in filter(lambda each: each.id, catalog):
            each.string = f"Für {each.context or ''} {each.id}".replace("  ", " ")
        return catalog

    def take(self, catalog, language="de"):
        (self.folder / "back.po").write_bytes(catalog if isinstance(catalog, bytes) else saved(catalog))
        return self.run("translate", language, "--from", "back.po")

    def assets(self):
        return load_content(self.folder).assets

    def files(self):
        return {file: file.read_bytes() for file in (self.folder / "assets").rglob("*") if file.is_file()}


def saved(catalog, **how):
    write_po(data := BytesIO(), catalog, **how)
    return data.getvalue()


@pytest.fixture
def game(command, tmp_path):
    game = Translating(command, tmp_path / "mein Spiel")
    game.write("machines/game.yaml", STORY)
    game.write("assets/text/en.json", '{"texts": {"menu.title": "Tea", "bye": "Goodbye"}}')
    return game


def test_every_text_comes_with_its_speaker_and_its_place_and_the_games_own_come_first(game):
    entries = [each for each in game.export() if each.id]
    own = ["Find the key", "Mara", "I am ready.", "Tom", "I am ready."]
    assert [each.id for each in entries[:5]] == own
    assert {"Not today", "Goodbye", "Tea", "New game"} <= {each.id for each in entries}
    tom = next(each for each in entries if each.context == "Tom:")
    assert tom.auto_comments == ["Speaker: Tom", "Used in: `conversation` in game:hall, text 2"]
    assert tom.locations == [("machines/game.yaml", 8)]
    words = [each.id for each in entries]
    assert words.index("Move it by hand") < words.index("New game") < words.index("Pedal, brake")
    assert "such as 9 V" in entries[words.index("should be {}")].auto_comments[-1]
    assert b"python-format" not in (game.folder / "1.po").read_bytes()


def test_a_translation_is_shown_and_offered_once_it_is_taken_in(game, sit):
    assert "not in 'de'" in game.run("simulate", "--lang", "de").stderr
    assert game.take(game.filled()).returncode == 0
    assets = game.assets()
    shown = [assets.cues(line, "de")[0].text for line in assets.lines.values() if "ready" in line.id]
    assert shown == ["Für Mara: I am ready.", "Für Tom: I am ready."]
    assert (assets.texts("de-AT")["not_today"], assets.texts("en")["not_today"]) == (
        "Für not_today Not today",
        "Not today",
    )
    assert game.run("simulate", "--lang", "de").returncode == 0
    assert game.run("check").stderr == ""
    shell = sit(content=load_content(game.folder))
    shell.choose("Settings")
    shell.choose("Sound and language")
    shell.choose("Language")
    assert ("Deutsch",) in [row.values for row in shell.page.rows]
    assert [each.string for each in game.export() if each.id] == [
        each.string for each in game.filled() if each.id
    ]


def as_poedit(data):
    header = (
        b'"Language: de_DE\\n"\n"PO-Revision-Date: 2026-03-01 10:15+0100\\n"\n"X-Generator: Poedit 3.4\\n"\n'
    )
    old = b'\n#, fuzzy\n#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr "Alt"\n'
    return (data.replace(b'"Language: de\\n"\n', header) + old).replace(b"\n", b"\r\n")


@pytest.mark.parametrize(
    "save",
    [
        lambda catalog: as_poedit(saved(catalog, width=30)),
        lambda catalog: saved(catalog, no_location=True, sort_output=True).replace(
            b'msgstr "', b'msgstr\t "'
        ),
        lambda catalog: saved(catalog).decode().encode("utf-8-sig"),
        lambda catalog: saved(catalog).decode().encode("utf-16"),
    ],
)
def test_a_file_as_another_tool_saves_it_reads_the_same(game, save):
    catalog = game.filled()
    game.take(catalog)
    clean = game.files()
    (game.folder / "assets/text/de.json").unlink()
    assert game.take(save(catalog)).returncode == 0
    assert game.files() == clean


@pytest.mark.parametrize("charset", ["KOI8-R", "CP1251"])
def test_a_file_is_read_in_the_encoding_that_it_names_and_refused_if_it_is_in_another(game, charset):
    (catalog := game.export("ru"))["Gladly"].string = "Да"
    text = saved(catalog).decode()
    assert "this is not in utf-8" in game.take(text.encode(charset, "replace"), "ru").stderr
    game.take(text.replace("utf-8", charset).encode(charset, "replace"), "ru")
    assert game.assets().texts("ru")["Gladly"] == "Да"


def test_words_that_have_changed_are_fuzzy_and_nothing_else_is(game):
    game.take(game.filled())
    game.edit("machines/game.yaml", "Tom: I am ready.", "Tom: Wholly other words!")
    game.edit(
        "machines/game.yaml",
        "      - objective: Find the key\n",
        "      - webcam\n      - objective: Find the old key\n",
    )
    game.edit("assets/text/en.json", "Goodbye", "Farewell")
    assert "nor are 2 more" in " ".join(game.run("check").stderr.split())
    assert {each.id: each.string for each in game.export() if each.fuzzy and each.id} == {
        "Wholly other words!": "Für Tom: I am ready.",
        "Find the old key": "Für Find the key",
        "Farewell": "Für bye Goodbye",
    }
    assert '#| msgid "Goodbye"' in (game.folder / "2.po").read_text(encoding="utf-8")
    game.take((game.folder / "2.po").read_bytes())
    assert game.assets().texts("de")["Find the old key"] == "Find the old key"
    assert sum(each.fuzzy for each in game.export() if each.id) == 3
    (catalog := game.export())["Find the old key"].flags = set()
    game.take(catalog)
    assert {"Find the key", "Find the old key"} & {*game.assets().texts("de").by_key} == {"Find the old key"}


def test_a_translation_that_comes_back_after_a_rewording_is_kept_as_fuzzy(game):
    catalog = game.filled()
    game.edit("machines/game.yaml", "Tom: I am ready.", "Tom: Wholly other words!")
    assert "1 are of words that have changed" in game.take(catalog).stdout
    assert [each.string for each in game.export() if each.fuzzy and each.id] == ["Für Tom: I am ready."]


def test_drafts_and_notes_go_back_to_the_translator_and_an_empty_entry_erases_nothing(game):
    game.take(catalog := game.filled())
    catalog["Find the key"].string = ""
    unsure = catalog["Gladly"]
    unsure.string, unsure.flags, unsure.user_comments = "Gern?", {"fuzzy"}, ["Ask Mara"]
    game.take(catalog)
    texts, again = game.assets().texts("de"), game.export()["Gladly"]
    assert (texts["Find the key"], texts["Gladly"]) == ("Für Find the key", "Für Gladly")
    assert (again.string, again.fuzzy, again.user_comments) == ("Gern?", True, ["Ask Mara"])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Für hud.hold Hold {}"', '"Halten"', "drops the placeholder {}"),
        ('"Für hud.hold Hold {}"', '"{0} halten"', "in place of {0}"),
        ('"Für Gladly"', '"Gern {}"', "has none to fill it"),
        ('"Für Gladly"', '"Gern', "straight quotes"),
        ('"Für Gladly"', '"Sehr "gern""', "straight quotes"),
        ('"Für Gladly"', f'"{"x" * 2001}"', "over the limit"),
        ('msgid "Gladly"', 'msgid  "Find the key"', "twice"),
        ('msgid "Gladly"\nmsgstr ', "msgstr  ", "out of order"),
    ],
    ids=range(8),
)
def test_a_bad_entry_is_an_error_at_its_line_and_nothing_is_taken(game, old, new, words):
    text, before = saved(game.filled()).decode().replace(old, new), game.files()
    done = game.take(text.encode())
    assert done.returncode == 1
    assert f"back.po:{text[: text.index(new)].count(chr(10)) + 1}: error" in done.stderr
    assert words in done.stderr
    assert game.files() == before


def test_nothing_of_a_translators_is_overwritten_and_no_language_is_taken_for_another(game):
    catalog = game.filled()
    assert game.run("translate", "de", "-o", "1.po").returncode == 0
    game.edit("1.po", 'Gladly"\nmsgstr ""', 'Gladly"\nmsgstr "Gern"')
    assert "has been changed" in game.run("translate", "de", "-o", "1.po").stderr
    assert "Gern" in (game.folder / "1.po").read_text(encoding="utf-8")
    game.run("translate", "de", "--from", "1.po")
    game.edit("machines/game.yaml", "Gladly", "Very gladly")
    assert game.run("translate", "de", "-o", "1.po").returncode == 0
    assert 'Very gladly"\nmsgstr "Gern"' in (game.folder / "1.po").read_text(encoding="utf-8")
    assert "is in German, not Russian" in game.take(catalog, "ru").stderr
    assert game.run("translate", "../x", "-o", "x.po").returncode == 2


def test_a_game_in_german_needs_no_english_and_its_menus_can_be_translated(game):
    game.edit("machines/game.yaml", "language: en", "language: de")
    (game.folder / "assets/text/en.json").rename(game.folder / "assets/text/de.json")
    catalog = game.filled()
    assert "Find the key" not in catalog
    game.take(catalog)
    assert "New game" not in {each.id for each in game.export("en")}
    game.take(game.filled("en"), "en")
    assets = game.assets()
    assert (assets.languages, assets.texts("fi").language) == (("de", "en"), "de")
    assert [assets.texts(each)["menu.quit"] for each in assets.languages] == ["Für menu.quit Quit", "Quit"]
    assert [assets.texts(each)["Gladly"] for each in assets.languages] == ["Gladly", "Für Gladly"]


def test_a_file_that_is_dropped_in_is_a_language_and_is_checked(game):
    texts = {"Gladly": "Охотно", "I am ready.": "準備できた。", "Find the key": "鍵", "hud.hold": "Держать"}
    game.write("assets/text/ru.json", json.dumps({"texts": texts}, indent=1))
    game.write("assets/text/fr.json", "{}")
    game.write("assets/text/Deutsch.json", "{}")
    found = json.loads(game.run("check", "--json").stdout)["problems"]
    assert [(each["file"].rpartition("/")[2], each["line"], each["severity"]) for each in found] == [
        ("Deutsch.json", 1, "warning"),
        ("ru.json", 4, "error"),
        ("ru.json", 6, "error"),
    ]
    assert "no font has the letter 準 (U+6E96" in found[1]["message"]
    assert [game.assets().texts("fr")[key] for key in ("menu.title", "menu.quit")] == ["Tea", "Quitter"]


def test_a_game_with_a_title_of_its_own_has_none_of_alteras_credits(game, sit):
    def credits():
        shell = sit(content=load_content(game.folder))
        shell.choose("Credits")
        return [heading for row in shell.page.rows for heading in row.values]

    assert credits() == ["Built with"]
    game.edit("machines/game.yaml", "notice: bye", "say: all_fixed")
    assert credits() == ["The voices are synthetic", "Built with"]


def test_a_letter_of_a_machine_that_no_font_has_is_an_error_there(game):
    game.edit("machines/game.yaml", "Tom: I am ready.", "Tom: مرحبا")
    assert "game.yaml:8: error[missing-content]: no font has the letter" in game.run("check").stderr


def test_recorded_lines_are_translated_cue_by_cue_and_in_their_own_subtitle_file_if_they_have_one(
    command, copy
):
    game = Translating(command, copy.folder)
    before = game.files()
    catalog = game.export("fr")
    game.take(catalog, "fr")
    assert [file.name for file, data in game.files().items() if data != before[file]] == ["fr.json"]
    next(each for each in catalog if each.context == "welcome#1").string = "Salut !"
    assert re.search(r"subtitles.fr.narrator\.srt", game.take(catalog, "fr").stdout)
    game.take(game.filled())
    assets = game.assets()
    english, french, german = (assets.cues(assets.lines["welcome"], each)[0] for each in ("en", "fr", "de"))
    assert (french.text, german.text, german.end) == ("Salut !", f"Für welcome#1 {english.text}", english.end)
    assert assets.texts("de")["cooling_core"].startswith("Für")


def test_a_devices_names_are_among_the_texts(command, radio_copy):
    found = {each.id for each in Translating(command, radio_copy.folder).export()}
    (device,) = (each.layout.device for each in radio_copy.load().benches.values() if each.layout)
    texts = radio_copy.load().assets.texts()
    assert {texts[each.label] for each in (*device.controls.values(), *device.parts.values())} <= found
