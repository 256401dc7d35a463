"""The tests' own game, so that a change to the shipped story breaks no test of the engine.

Its machines, map, cinematics and texts are the files beside this one. `models` and `sounds` write the rest,
apart from the built-in defaults and the shipped bike, whose rig fits the built-in person's clips.
"""

import shutil
from pathlib import Path

from tests.places import PROJECT
from tests.small_game.models import write_models
from tests.small_game.sounds import write_lines, write_sounds

_BIKE = "assets/models/ebike"


def write_small_game(folder):
    for name in ("machines", "assets"):
        shutil.copytree(Path(__file__).parent / name, folder / name)
    shutil.copytree(PROJECT / _BIKE, folder / _BIKE)
    write_models(folder / "assets/models")
    write_sounds(folder / "assets/sounds")
    write_lines(folder / "assets")
    return folder


def write_radio_game(folder):
    """The same town, with a story of one repair: the device in `radio/`."""
    write_small_game(folder)
    shutil.rmtree(folder / "machines")
    shutil.copytree(Path(__file__).parent / "radio", folder, dirs_exist_ok=True)
    return folder
