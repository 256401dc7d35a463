"""The radio's story in five more languages, to test and to look at.

    python -m tests.small_game.translated FOLDER [FONT ...]
    fabrik play --content FOLDER --lang ar

The tests' Japanese font lacks many Chinese letters. To see those, name a font such as Noto Sans CJK.
"""

import json
import shutil
import sys
from pathlib import Path

from ruamel.yaml import YAML

from tests.places import DEJAVU, DEJAVU_BOLD, JAPANESE
from tests.small_game import write_radio_game

LANGUAGES = "ru", "ja", "zh", "ar", "he"
TRANSLATIONS = YAML(typ="safe").load(Path(__file__).with_name("translations.yaml"))

_STORY = """\
version: 1
states:
  telling:
    while: [say: {speaker: Mara, text: My radio is silent.}]
    on: {audio.ended: asking}
  asking:
    while:
      - ask:
          speaker: Mara
          text: Shall we look at it?
          options: [now: {text: At once}, later: {text: After tea}]
    on: {chose: mending}
  mending:
    while: [mission: radio]
    on: {mission.done: the_end}
  the_end: {final: true}
"""


def translated(key, language):
    return TRANSLATIONS[key][LANGUAGES.index(language)]


def add_translations(folder, fonts=()):
    (folder / "machines/game.yaml").write_text(_STORY)
    (folder / "assets/fonts").mkdir()
    for font in fonts or (DEJAVU, DEJAVU_BOLD, JAPANESE):
        shutil.copy(font, folder / "assets/fonts")
    for language in LANGUAGES:
        texts = {key: translated(key, language) for key in TRANSLATIONS}
        (folder / f"assets/text/{language}.json").write_text(json.dumps({"version": 1, "texts": texts}))
    return folder


if __name__ == "__main__":
    add_translations(write_radio_game(Path(sys.argv[1])), sys.argv[2:])
